//! A lower bound on the moves that a set of remaining pairs still needs.
//!
//! Each pair costs a move to reach, since the cursor then stands where a card has just vanished.
//! It also costs the moves between its cards, on a board that holds some of today's cards. Let Ctrl
//! stop at any of today's cards or pass over it: every real move on any later board is then still
//! allowed, so this *relaxed* distance is never too high. Removing cards only takes stops away, so
//! it never falls either. To these costs the bound adds one move for each of the [`knots`](super::knots).

use fearless_simd::Simd;

use super::bitboard::{Bits, LONGEST_WAY, Terrain};
use super::knots::{Graph, Routes};
use super::set::Set;
use crate::pairs::Board;

/// Tables that settle most relaxed distances without a search.
pub(super) struct Bound<T> {
    /// The pairs within 1, 2 and 3 moves with no other card to stop at.
    alone: [T; 3],
    /// For each pair, the further pairs that its cards bring within 2 and 3 moves.
    helps: Vec<[T; 2]>,
    routes: Routes<T>,
}

/// The bound for one set of pairs.
pub(super) struct Estimate<T, B> {
    pub cards: B,
    pub moves: u32,
    /// Pairs that are two moves apart thanks to exactly one other pair.
    fragile: T,
    /// Pairs that are more than 1 and 2 moves apart, and those that took a search.
    beyond: [T; 3],
    in_knots: T,
}

/// Room for the work on one set, kept to save clearing it.
pub(super) struct Scratch<T> {
    /// The relaxed distances that took a search.
    distances: [u8; 128],
    graph: Graph<T>,
}

impl<T: Set> Scratch<T> {
    pub fn new() -> Self {
        Self { distances: [0; 128], graph: Graph::new() }
    }
}

impl<T: Set> Bound<T> {
    #[inline(always)]
    pub fn new<S: Simd, B: Bits<S>>(simd: S, board: &Board, empty: &Terrain<B>) -> Self {
        let (mut alone, mut helps) = ([T::zero(); 3], vec![[T::zero(); 2]; board.pairs()]);
        for pair in 0..board.pairs() {
            let cards = B::none(simd).with_pair(simd, &board.pairs[pair]);
            let own = empty.relaxed(simd, cards, &board.pairs[pair], 3);
            alone.iter_mut().skip(own as usize - 1).for_each(|within| *within |= T::only(pair));
            for (other, helps) in helps.iter_mut().enumerate().filter(|_| own > 2) {
                let both = cards.with_pair(simd, &board.pairs[other]);
                let helped = empty.relaxed(simd, both, &board.pairs[pair], 3);
                helps
                    .iter_mut()
                    .skip(helped as usize - 2)
                    .for_each(|within| *within |= T::only(pair));
            }
        }
        Self { alone, helps, routes: Routes::new(board) }
    }

    /// The bound for `set`. It may stop short once it is above `most`.
    #[inline(always)]
    pub fn estimate<S: Simd, B: Bits<S>>(
        &self,
        simd: S,
        board: &Board,
        empty: &Terrain<B>,
        set: T,
        most: u32,
        scratch: &mut Scratch<T>,
    ) -> Estimate<T, B> {
        let (mut all, mut once, mut twice, mut within_three) =
            (B::none(simd), T::zero(), T::zero(), self.alone[2]);
        for pair in set.members() {
            let [two, three] = self.helps[pair];
            (twice, once, within_three) = (twice | once & two, once | two, within_three | three);
            all = all.with_pair(simd, &board.pairs[pair]);
        }
        // A path of two moves has one stop, so the tables know them all.
        let (beyond_one, beyond_two) = (set & !self.alone[0], set & !(self.alone[1] | once));
        let mut moves = 2 * set.count_ones() + beyond_one.count_ones() + beyond_two.count_ones();
        for pair in (set & !within_three).members() {
            let distance = empty.relaxed(simd, all, &board.pairs[pair], LONGEST_WAY);
            scratch.distances[pair] = distance as u8;
            moves += distance - 3;
        }
        let (knots, in_knots) =
            self.routes.knots(set, (most + 1).saturating_sub(moves), &mut scratch.graph);
        Estimate {
            cards: all,
            moves: moves + knots,
            in_knots,
            fragile: once & !twice & set,
            beyond: [beyond_one, beyond_two, set & !within_three],
        }
    }

    /// A bound for the set without `pair`, and that pair's relaxed distance.
    #[inline(always)]
    pub fn without<B>(
        &self,
        estimate: &Estimate<T, B>,
        scratch: &Scratch<T>,
        pair: usize,
    ) -> (u32, u32) {
        let [one, two, searched] = estimate.beyond;
        let own = if searched.has(pair) {
            scratch.distances[pair].into()
        } else {
            1 + u32::from(one.has(pair)) + u32::from(two.has(pair))
        };
        // The pair's own knot is broken. A pair in a knot may already be paying its extra move.
        let stranded = (self.helps[pair][0] & estimate.fragile & !estimate.in_knots).count_ones();
        (estimate.moves + stranded - 1 - own - u32::from(estimate.in_knots.has(pair)), own)
    }
}
