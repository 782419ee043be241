//! Pairs that cannot all be taken by their shortest routes, because each waits for another.
//!
//! A pair in one line has one route of one move. Any other has two routes of two moves, round either
//! corner. A route works only after the cards on it have gone, and while the card that stops Ctrl
//! at its corner is still there. So a pair *waits* for the pairs in the way of one of its routes,
//! and for those whose only route turns on its cards.
//!
//! A *knot* is a set in which every pair waits for another, whichever route it takes. Some pair of
//! a knot must go first all the same, and then it, or the pair that it strands, takes a move more
//! than its relaxed distance. Knots that share no pair each add a move.
//!
//! ```text
//! 1 2 1 2    Each pair is one relaxed move apart, but has a card of the other in its way.
//!            Whichever goes first takes two.
//! ```

use super::set::Set;
use crate::pairs::Board;
use crate::pairs::board::{Cell, cell, row_and_column};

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

/// Who waits for whom in one set of pairs. It is scratch space, kept to save clearing it.
pub(super) struct Graph<T> {
    /// For each pair, by route: the pairs that it waits for.
    waits: [[T; 2]; 128],
    /// For each pair, those that wait for it by either route.
    awaited_by: [T; 128],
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

    /// Finds knots that share no pair, small ones first, and stops at `enough`. Returns their number
    /// and their pairs.
    #[inline(always)]
    pub fn knots(&self, set: T, enough: u32, graph: &mut Graph<T>) -> (u32, T) {
        if enough == 0 {
            return (0, T::zero());
        }
        self.link(set, graph);
        let (mut count, mut free) = (0, set);
        for pair in set.members() {
            let [first, second] = graph.waits[pair];
            let mutual = first & second & graph.awaited_by[pair] & free;
            if !mutual.is_zero() && free.has(pair) {
                free = free ^ T::only(pair) ^ T::only(mutual.trailing_zeros() as usize);
                count += 1;
            }
        }
        let mut stuck = free;
        while count < enough {
            stuck = graph.largest_knot(stuck);
            if stuck.is_zero() {
                break;
            }
            count += 1;
            let knot = if count < enough { graph.tightened(stuck) } else { stuck };
            (stuck, free) = (stuck ^ knot, free ^ knot);
        }
        (count, set ^ free)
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
            let (if_first, if_second) = (all_if(only_first), all_if(only_second));
            // A pair with one route has it twice, and one with none is not held to any.
            let (way_a, way_b) = (a.in_the_way & all_if(first), b.in_the_way & all_if(second));
            let stranded = serves_a.at_corner & only_first | serves_b.at_corner & only_second;
            graph.waits[pair] =
                [stranded | way_a | way_b & if_second, stranded | way_b | way_a & if_first];
            graph.awaited_by[pair] = (serves_a.in_the_way & only_first
                | serves_b.in_the_way & only_second
                | serves_a.in_the_way & serves_b.in_the_way & both)
                | (a.at_corner & if_first | b.at_corner & if_second);
        }
    }
}

impl<T: Set> Graph<T> {
    pub fn new() -> Self {
        Self { waits: [[T::zero(); 2]; 128], awaited_by: [T::zero(); 128] }
    }

    /// What is left of `set` when pairs that wait for none of it go, one after another.
    #[inline(always)]
    fn largest_knot(&self, mut set: T) -> T {
        loop {
            let before = set;
            for pair in before.members() {
                let [first, second] = self.waits[pair];
                let can_go = (first & set).is_zero() | (second & set).is_zero();
                set = set ^ if can_go { T::only(pair) } else { T::zero() };
            }
            if set == before {
                return set;
            }
        }
    }

    /// A knot within this one that holds no smaller knot.
    #[inline(always)]
    fn tightened(&self, mut knot: T) -> T {
        for pair in knot.members() {
            if knot.has(pair) {
                let smaller = self.largest_knot(knot ^ T::only(pair));
                knot = if smaller.is_zero() { knot } else { smaller };
            }
        }
        knot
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
