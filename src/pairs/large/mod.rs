//! Boards of any size: beam searches of growing width, the last of which drops nothing.
//!
//! A layer holds the states with one number of pairs removed. A state is kept only if its moves and
//! a lower bound on the rest add up to less than the best solution so far, and a beam keeps only
//! the states with the lowest such sums. Narrow beams find good solutions quickly. The least sum that
//! a beam drops is a lower bound on all that it missed, so a beam that drops nothing is a proof.
//! O(2^pairs) at worst, and in practice exponential in the gap between the bound and the answer.

mod beam;
mod bitboard;
mod bound;
mod expand;
mod few;
mod knots;
mod set;

use beam::Beam;
use expand::Expander;
use set::Set;

use super::{Answer, Position, Solution};
use crate::{Limits, Progress, Solved};

const FIRST_WIDTH: usize = 4;

pub(super) fn solve(position: &Position, limits: &Limits) -> Solved<Answer> {
    match position.board.pairs() {
        pairs if pairs <= few::MOST_PAIRS => few::solve(position),
        ..=64 => search::<u64>(position, limits),
        _ => search::<u128>(position, limits),
    }
}

pub(super) fn search<T: Set>(position: &Position, limits: &Limits) -> Solved<Answer> {
    let (clock, expander) = (limits.start(), Expander::<T>::new(&position.board));
    let enters = 2 * position.board.pairs() as u64;
    let mut beam = Beam::new(position, &expander, &clock);
    let (mut width, mut lower) = (FIRST_WIDTH, 0);
    let mut best: Option<Solution> = None;
    loop {
        let upper = best.as_ref().map(|best| (best.count - enters) as u32);
        let pass = beam.run(width, upper);
        // Once a wider beam finds nothing better, what is left is mostly the proof.
        width = width.saturating_mul(if pass.found.is_some() || width < 1000 { 4 } else { 16 });
        let found = pass.found.or(best).expect("the first beam always ends in a solution");
        lower = (u64::from(pass.lower) + enters).clamp(lower, found.count);
        limits.report(Progress::Bounds { lower, upper: found.count });
        if lower == found.count || pass.filled_memory || clock.is_up() {
            return Solved { answer: Answer::bounded(found, lower), steps: beam.steps };
        }
        best = Some(found);
    }
}

/// The bound for a set of pairs and the quick bounds for its children, each beside its set.
#[cfg(test)]
pub(super) fn bounds(board: &super::Board, set: u64) -> Vec<(u64, u32)> {
    let (simd, mut scratch) = (fearless_simd::Fallback::new(), bound::Scratch::new());
    let empty = bitboard::Terrain::<fearless_simd::u16x16<_>>::empty(simd, board.size);
    let bound = bound::Bound::new(simd, board, &empty);
    let estimate = bound.estimate(simd, board, &empty, set, u16::MAX.into(), &mut scratch);
    let child = |pair| (set ^ u64::only(pair), bound.without(&estimate, &scratch, pair).0);
    set.members().map(child).chain([(set, estimate.moves)]).collect()
}
