//! Pairs that cannot all be taken by their shortest routes, because each waits for the next.
//!
//! A pair in one line has one route of one move. Any other has two routes of two moves, round either
//! corner. A route works only after the cards on it have gone, and while the card that stops Ctrl
//! at its corner is still there. What all of a pair's routes demand gives "this pair before that"
//! edges. No order obeys a whole cycle of them, so one of its pairs takes a move more than its
//! relaxed distance. Cycles that share no pair each add a move.

use super::bound::Set;
use crate::pairs::Board;
use crate::pairs::rules::{Cell, cell, row_and_column};

pub(super) struct Routes<T> {
    /// For each pair, by corner: the pairs that its route depends on.
    needs: Vec<[Link<T>; 2]>,
    /// For each pair, by corner: the pairs whose routes depend on it.
    serves: Vec<[Link<T>; 2]>,
    /// By corner, the pairs whose routes need no card to stop at.
    free: [T; 2],
}

#[derive(Clone, Copy)]
struct Link<T> {
    in_the_way: T,
    at_corner: T,
}

/// The edges of one set of pairs. It is scratch space, kept to save clearing it.
pub(super) struct Graph<T> {
    earlier: [T; 128],
    later: [T; 128],
}

impl<T: Set> Routes<T> {
    pub fn new(board: &Board) -> Self {
        let links = vec![[Link { in_the_way: T::zero(), at_corner: T::zero() }; 2]; board.pairs()];
        let mut routes = Self { needs: links.clone(), serves: links, free: [T::zero(); 2] };
        for (index, pair) in board.pairs.iter().enumerate() {
            let [a, b] = pair.cells;
            let [(row_a, column_a), (row_b, column_b)] = pair.cells.map(row_and_column);
            let in_line = row_a == row_b || column_a == column_b;
            let corners = [cell(row_a, column_b), cell(row_b, column_a)];
            for (side, corner) in corners.into_iter().enumerate().take(if in_line { 1 } else { 2 })
            {
                for other in between(a, corner)
                    .chain(between(b, corner))
                    .filter_map(|cell| board.pair_at(cell))
                {
                    routes.needs[index][side].in_the_way |= T::only(other);
                    routes.serves[other][side].in_the_way |= T::only(index);
                }
                if in_line || stops_anyway(board, a, corner) || stops_anyway(board, b, corner) {
                    routes.free[side] |= T::only(index);
                } else if let Some(other) = board.pair_at(corner) {
                    routes.needs[index][side].at_corner = T::only(other);
                    routes.serves[other][side].at_corner |= T::only(index);
                }
            }
        }
        routes
    }

    /// Finds cycles that share no pair, short ones first, and stops at `enough`. Returns their number
    /// and their pairs.
    #[inline(always)]
    pub fn cycles(&self, set: T, enough: u32, graph: &mut Graph<T>) -> (u32, T) {
        self.link(set, graph);
        let (mut count, mut unused) = (0, set);
        for length in 2..=4 {
            for pair in unused.members() {
                if count == enough {
                    return (count, set ^ unused);
                }
                let cycle =
                    if unused.has(pair) { graph.cycle(pair, length, unused) } else { T::zero() };
                count += u32::from(!cycle.is_zero());
                unused = unused ^ cycle;
            }
        }
        (count, set ^ unused)
    }

    #[inline(always)]
    fn link(&self, set: T, graph: &mut Graph<T>) {
        let [mut first, mut second] = self.free;
        for pair in set.members() {
            first |= self.serves[pair][0].at_corner;
            second |= self.serves[pair][1].at_corner;
        }
        let (only_first, only_second, both) = (first & !second, second & !first, first & second);
        for pair in set.members() {
            let ([a, b], [serves_a, serves_b]) = (self.needs[pair], self.serves[pair]);
            let all_if = |pairs: T| if pairs.has(pair) { !T::zero() } else { T::zero() };
            let (if_first, if_second, if_both) =
                (all_if(only_first), all_if(only_second), all_if(both));
            graph.earlier[pair] = (a.in_the_way & if_first
                | b.in_the_way & if_second
                | a.in_the_way & b.in_the_way & if_both)
                | (serves_a.at_corner & only_first | serves_b.at_corner & only_second);
            graph.later[pair] = (serves_a.in_the_way & only_first
                | serves_b.in_the_way & only_second
                | serves_a.in_the_way & serves_b.in_the_way & both)
                | (a.at_corner & if_first | b.at_corner & if_second);
        }
    }
}

impl<T: Set> Graph<T> {
    pub fn new() -> Self {
        Self { earlier: [T::zero(); 128], later: [T::zero(); 128] }
    }

    /// The pairs of a cycle of 2, 3 or 4 in which `pair` has the lowest index, or none.
    #[inline(always)]
    fn cycle(&self, pair: usize, length: u32, unused: T) -> T {
        let others = unused & !T::one() << pair;
        let (earlier, later) = (self.earlier[pair] & others, self.later[pair] & others);
        let closed =
            |path: T, ends: T| path | T::only(pair) | T::only(ends.trailing_zeros() as usize);
        if earlier.is_zero() || later.is_zero() {
            return T::zero();
        }
        if length == 2 {
            return if (earlier & later).is_zero() {
                T::zero()
            } else {
                closed(T::zero(), earlier & later)
            };
        }
        for second in earlier.members() {
            let thirds = self.earlier[second] & others;
            if !(thirds & later).is_zero() {
                return closed(T::only(second), thirds & later);
            }
            for third in (if length == 4 { thirds } else { T::zero() }).members() {
                if !(self.earlier[third] & later).is_zero() {
                    return closed(T::only(second) | T::only(third), self.earlier[third] & later);
                }
            }
        }
        T::zero()
    }
}

/// The cells strictly between two that are in line.
fn between(a: Cell, b: Cell) -> impl Iterator<Item = Cell> {
    let stride = if row_and_column(a).0 == row_and_column(b).0 { 1 } else { cell(1, 0) };
    (a.min(b)..a.max(b)).step_by(stride.into()).skip(1)
}

/// Whether a move can end on `to` with no card there: it is the next cell, or at the far edge.
fn stops_anyway(board: &Board, from: Cell, to: Cell) -> bool {
    let ((row, column), (to_row, to_column)) = (row_and_column(from), row_and_column(to));
    let (from, to, side) = if row == to_row {
        (column, to_column, board.size.columns)
    } else {
        (row, to_row, board.size.rows)
    };
    from.abs_diff(to) == 1 || to == 0 || to == side - 1
}
