//! Boards of up to 16 cells, with one vector lane a cell. O(2^pairs) vector operations.
//!
//! A wrong second card never helps, so a solution is an order of the pairs and a direction for each.
//! For every set of remaining pairs, smallest first, find the fewest moves that clear it from each
//! cell. A key is a table from cell to cell, so one byte shuffle tries it from all 16 at once.

use fearless_simd::{prelude::*, u8x16, u8x32};

use super::answer::Route;
use super::board::cells;
use super::rules::Direction;
use super::{Answer, Board, JUDGE_PAIRS, JUDGE_SIZE, Position, Solution};
use crate::simd::vectorized;
use crate::{Size, Solved};

pub(super) const MOST_CELLS: usize = 16;
/// More moves than any board needs, with room to add more.
const FAR: u8 = 100;

/// Where each of the eight moves leads from each cell. Cells are numbered in reading order.
#[derive(Clone, Copy)]
struct Moves<S: Simd> {
    tables: [u8x16<S>; 8],
    size: Size,
}

pub(super) fn solve(position: &Position) -> Solved<Answer> {
    let Board { size, pairs } = &position.board;
    // A constant size lets the judge's boards have their loops unrolled.
    let (route, moves) = vectorized!(simd => match *size == JUDGE_SIZE && pairs.len() <= JUDGE_PAIRS {
        true => search::<_, { 1 << JUDGE_PAIRS }>(simd, JUDGE_SIZE, position),
        false => search::<_, { 1 << (MOST_CELLS / 2) }>(simd, *size, position),
    });
    Solved {
        answer: Answer::Optimal(Solution::new(position, route, moves.into())),
        steps: 1 << position.board.pairs(),
    }
}

#[inline(always)]
fn search<S: Simd, const SETS: usize>(simd: S, size: Size, position: &Position) -> (Route, u8) {
    let (board, splat) = (&position.board, |value| u8x16::splat(simd, value));
    let lane = |cell: u8| usize::from(cell / 16) * size.columns + usize::from(cell % 16);
    // For each card: its pair's bit, its partner's lane, and a mark in the half for its direction.
    let (mut bits, mut partners, mut marks) = ([0; 16], [0; 16], [[0; 16]; 2]);
    for (index, pair) in board.pairs.iter().enumerate() {
        let lanes = pair.cells.map(lane);
        for side in 0..2 {
            (bits[lanes[side]], partners[lanes[side]]) = (1 << index, lanes[1 - side] as u8);
            marks[side][lanes[side]] = 1 << index;
        }
    }
    let (bits, partners) = (u8x16::load_array(simd, bits), u8x16::load_array(simd, partners));
    let marks = [u8x16::load_array(simd, marks[0]), u8x16::load_array(simd, marks[1])];
    let arrows = Moves::empty(simd, size);

    // `onward[set]` is the fewest moves from each cell, and `starting[set]` from each card if it is next.
    let (mut onward, mut starting) = ([splat(0); SETS], [splat(0); SETS]);
    let all = (1usize << board.pairs()) - 1;
    for set in 1..=all {
        let moves = arrows.among((bits & set as u8).simd_eq(0));
        let (mut after, mut rest) = (splat(FAR), set);
        while rest != 0 {
            let pair = rest & rest.wrapping_neg();
            after = bits.simd_eq(pair as u8).select(onward[(set ^ pair) % SETS], after);
            rest ^= pair;
        }
        let after = bits.simd_eq(0).select(splat(FAR), after.swizzle_dyn(partners));
        starting[set % SETS] = after + moves.to_partners(simd, marks);
        onward[set % SETS] = moves.relax(starting[set % SETS]);
    }

    let (mut route, mut set, mut at) = (Route::new(), all, lane(position.cursor));
    let total = onward[all][at];
    let cell = |lane: usize| super::board::cell(lane / size.columns, lane % size.columns);
    while set != 0 {
        let (moves, left) = (arrows.among((bits & set as u8).simd_eq(0)), onward[set]);
        let downhill = moves.downhill(left);
        while left[at] != starting[set][at] {
            at = downhill[at].into();
        }
        route.extend([cell(at), cell(partners[at].into())]);
        (set, at) = (set ^ usize::from(bits[at]), partners[at].into());
    }
    (route, total)
}

impl<S: Simd> Moves<S> {
    /// Only the arrows are right until [`among`](Self::among) adds the cards.
    #[inline(always)]
    fn empty(simd: S, size: Size) -> Self {
        let mut tables = [[0; 16]; 4];
        for (lane, cell) in cells(size).enumerate() {
            for (table, way) in tables.iter_mut().zip(Direction::ALL) {
                let next = way.step(size, cell);
                table[lane] = next / 16 * size.columns as u8 + next % 16;
            }
        }
        let mut moves = Self { tables: [u8x16::splat(simd, 0); 8], size };
        for (table, lanes) in moves.tables.iter_mut().zip(tables) {
            *table = u8x16::load_array(simd, lanes);
        }
        moves
    }

    /// The moves when just these cells are empty.
    #[inline(always)]
    fn among(mut self, is_empty: <u8x16<S> as SimdBase<S>>::Mask) -> Self {
        let simd = self.tables[0].token();
        let own = u8x16::from_fn(simd, |lane| lane as u8);
        for way in 0..4 {
            // Ctrl takes one step, then slides on from each empty cell.
            let slide = is_empty.select(self.tables[way], own);
            self.tables[4 + way] = slide.swizzle_dyn(self.tables[way]);
            for _ in 3..self.size.rows.max(self.size.columns) {
                self.tables[4 + way] = slide.swizzle_dyn(self.tables[4 + way]);
            }
        }
        self
    }

    /// For each cell, the least sum of a cost and the moves to that cost's cell.
    #[inline(always)]
    fn relax(&self, mut costs: u8x16<S>) -> u8x16<S> {
        for _ in 0..self.diameter() {
            let mut nearest = costs;
            for &table in &self.tables {
                nearest = nearest.min(costs.swizzle_dyn(table));
            }
            costs = costs.min(nearest + 1);
        }
        costs
    }

    /// The moves from each card to its partner. Each cell gathers the marks that it can reach.
    #[inline(always)]
    fn to_partners(self, simd: S, [first, second]: [u8x16<S>; 2]) -> u8x16<S> {
        let (mut reached, wanted) = (first.combine(second), second.combine(first));
        let mut arrivals = u8x32::splat(simd, 0);
        for _ in 1..self.diameter() {
            let before = reached;
            for &table in &self.tables {
                reached |= before.swizzle_dyn_within_blocks(table.combine(table));
            }
            arrivals += (reached & wanted).min(1);
        }
        let (low, high) = arrivals.split();
        u8x16::splat(simd, self.diameter() as u8) - low - high
    }

    /// For each cell, a move to a cell of lower cost, if there is one.
    #[inline(always)]
    fn downhill(&self, costs: u8x16<S>) -> u8x16<S> {
        let mut next = self.tables[0];
        for &table in &self.tables {
            next = costs.swizzle_dyn(table).simd_lt(costs).select(table, next);
        }
        next
    }

    #[inline(always)]
    fn diameter(&self) -> usize {
        self.size.rows + self.size.columns - 2
    }
}
