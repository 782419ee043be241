//! A lower bound on the moves that a set of remaining pairs still needs.
//!
//! Each pair costs a move to reach, since the cursor then stands where a card has just vanished.
//! It also costs the moves between its cards, on a board that holds some of today's cards. Let Ctrl
//! stop at any of today's cards or pass over it: every real move on any later board is then still
//! allowed, so this *relaxed* distance is never too high. Removing cards only takes stops away, so
//! it never falls either, and a state's bound holds for all that follow from it.

use fearless_simd::Simd;
use num_traits::PrimInt;

use super::bitboard::{Bits, Terrain};
use crate::pairs::Board;

/// A set of pairs, by their indices.
pub(super) trait Set: PrimInt + Send + Sync {
    #[inline(always)]
    fn only(pair: usize) -> Self {
        Self::one() << pair
    }

    #[inline(always)]
    fn members(self) -> impl Iterator<Item = usize> {
        let mut rest = self;
        std::iter::from_fn(move || {
            let pair = (!rest.is_zero()).then(|| rest.trailing_zeros() as usize)?;
            rest = rest & (rest - Self::one());
            Some(pair)
        })
    }
}

impl Set for u64 {}
impl Set for u128 {}

/// Tables that settle most relaxed distances without a search.
pub(super) struct Bound<T> {
    /// The pairs within 1, 2 and 3 moves with no other card to stop at.
    alone: [T; 3],
    /// For each pair, the further pairs that its cards bring within 2 and 3 moves.
    helps: Vec<[T; 2]>,
}

/// The bound for one set of pairs.
pub(super) struct Estimate<T, B> {
    pub cards: B,
    pub moves: u32,
    /// Pairs that are two moves apart thanks to exactly one other pair.
    fragile: T,
    /// Pairs that are more than 1 and 2 moves apart, and those that took a search.
    beyond: [T; 3],
}

impl<T: Set> Bound<T> {
    #[inline(always)]
    pub fn new<S: Simd, B: Bits<S>>(simd: S, board: &Board, empty: &Terrain<B>) -> Self {
        let (mut alone, mut helps) = ([T::zero(); 3], vec![[T::zero(); 2]; board.pairs()]);
        for pair in 0..board.pairs() {
            let own = relaxed(simd, board, empty, pair, cards(simd, board, pair), 3);
            alone
                .iter_mut()
                .skip(own as usize - 1)
                .for_each(|within| *within = *within | T::only(pair));
            for (other, helps) in helps.iter_mut().enumerate().filter(|_| own > 2) {
                let both = cards::<S, B>(simd, board, pair) | cards(simd, board, other);
                let helped = relaxed(simd, board, empty, pair, both, 3);
                helps
                    .iter_mut()
                    .skip(helped as usize - 2)
                    .for_each(|within| *within = *within | T::only(pair));
            }
        }
        Self { alone, helps }
    }

    /// Also writes each remaining pair's relaxed distance to `distances`.
    #[inline(always)]
    pub fn estimate<S: Simd, B: Bits<S>>(
        &self,
        simd: S,
        board: &Board,
        empty: &Terrain<B>,
        set: T,
        distances: &mut [u8; 128],
    ) -> Estimate<T, B> {
        let (mut all, mut once, mut twice, mut within_three) =
            (B::none(simd), T::zero(), T::zero(), self.alone[2]);
        for pair in set.members() {
            let [two, three] = self.helps[pair];
            (twice, once, within_three) = (twice | once & two, once | two, within_three | three);
            all = all | cards(simd, board, pair);
        }
        // A path of two moves has one stop, so the tables know them all.
        let (beyond_one, beyond_two) = (set & !self.alone[0], set & !(self.alone[1] | once));
        let mut moves = 2 * set.count_ones() + beyond_one.count_ones() + beyond_two.count_ones();
        for pair in (set & !within_three).members() {
            let distance = relaxed(simd, board, empty, pair, all, 30);
            distances[pair] = distance as u8;
            moves += distance - 3;
        }
        Estimate {
            cards: all,
            moves,
            fragile: once & !twice & set,
            beyond: [beyond_one, beyond_two, set & !within_three],
        }
    }

    /// A bound for the set without `pair`, and that pair's relaxed distance.
    #[inline(always)]
    pub fn without<B>(
        &self,
        estimate: &Estimate<T, B>,
        distances: &[u8; 128],
        pair: usize,
    ) -> (u32, u32) {
        let [one, two, three] =
            estimate.beyond.map(|beyond| u32::from(!(beyond & T::only(pair)).is_zero()));
        let own = if three == 1 { distances[pair].into() } else { 1 + one + two };
        (estimate.moves - 1 - own + (self.helps[pair][0] & estimate.fragile).count_ones(), own)
    }
}

#[inline(always)]
fn cards<S: Simd, B: Bits<S>>(simd: S, board: &Board, pair: usize) -> B {
    let [first, second] = board.pairs[pair].cells;
    B::one(simd, first) | B::one(simd, second)
}

/// A pair's relaxed distance in its better direction, or one more than `most`.
#[inline(always)]
fn relaxed<S: Simd, B: Bits<S>>(
    simd: S,
    board: &Board,
    empty: &Terrain<B>,
    pair: usize,
    stops: B,
    most: u32,
) -> u32 {
    let (terrain, [first, second]) = (empty.with_optional(stops), board.pairs[pair].cells);
    let there = terrain.distance(simd, first, second, most).unwrap_or(most + 1);
    terrain.distance(simd, second, first, there - 1).unwrap_or(there)
}
