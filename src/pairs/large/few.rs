//! A few pairs on a large board: depth-first branch and bound, with nothing to set up.
//!
//! The bound is the simplest part of [`bound`](super::bound), taken once: for each pair, a move to
//! reach it and its relaxed distance on the full board. O(2^pairs · pairs) searches on bitboards
//! for each improvement, and usually a few dozen in all.

use fearless_simd::Simd;
use smallvec::SmallVec;

use super::bitboard::{Bits, LONGEST_WAY, Terrain, on_bitboards};

use crate::Solved;
use crate::pairs::answer::Route;
use crate::pairs::{Answer, Position, Solution};

pub(super) const MOST_PAIRS: usize = 8;

/// A card that the cursor can reach, and so start a pair from. Card `2 * pair + side` is that side
/// of that pair.
#[derive(Clone, Copy)]
struct Opening {
    /// The cards that opened each pair so far, four bits each, with this one lowest.
    cards: u32,
    /// The pairs that remain, this one included.
    set: u8,
    moves: u16,
    /// The bound for the pairs that remain, once at this card.
    rest: u16,
}

pub(super) fn solve(position: &Position) -> Solved<Answer> {
    let (best, steps) =
        on_bitboards!(position.board.size, simd, empty => search(simd, empty, position));
    let pairs = &position.board.pairs;
    let mut route = Route::new();
    for turn in (0..pairs.len()).rev() {
        let card = (best.cards >> (4 * turn)) as usize % 16;
        route.extend_from_slice(&[
            pairs[card / 2].cells[card % 2],
            pairs[card / 2].cells[1 - card % 2],
        ]);
    }
    Solved { answer: Answer::Optimal(Solution::new(position, route, best.moves.into())), steps }
}

#[inline(always)]
fn search<S: Simd, B: Bits<S>>(simd: S, empty: &Terrain<B>, position: &Position) -> (Opening, u64) {
    let pairs = &position.board.pairs[..];
    let mut at = Opening { cards: 0, set: ((1u16 << pairs.len()) - 1) as u8, moves: 0, rest: 0 };
    let (all, mut bounds) = (B::of_pairs(simd, pairs, u64::from(at.set)), [0; MOST_PAIRS]);
    for (bound, pair) in bounds.iter_mut().zip(pairs) {
        *bound = 1 + empty.relaxed(simd, all, pair, LONGEST_WAY) as u16;
        at.rest += *bound;
    }
    // For each set and card, the fewest moves in which it has been reached.
    let mut arrivals: SmallVec<[u8; 1024]> =
        smallvec::smallvec![u8::MAX; (2 * MOST_PAIRS) << pairs.len()];
    let mut stack: SmallVec<[Opening; 64]> = SmallVec::new();
    let (mut best, mut cursor, mut steps) = (Opening { moves: u16::MAX, ..at }, position.cursor, 1);
    loop {
        if at.set == 0 {
            best = at;
        } else {
            let (cards, older) = (B::of_pairs(simd, pairs, u64::from(at.set)), stack.len());
            let (terrain, mut reached) = (empty.with(simd, cards), B::one(simd, cursor));
            let mut waiting = cards;
            // The move that reaches the next pair is now counted in `moves`.
            let (rest, mut moves) = (at.rest - 1, at.moves);
            while moves + rest < best.moves && !waiting.is_none() {
                for (word, mut bits) in (reached & waiting).words().into_iter().enumerate() {
                    while bits != 0 {
                        let cell = B::cell(word, bits.trailing_zeros());
                        bits &= bits - 1;
                        let pair = position.board.pair_at(cell).expect("a card is waiting there");
                        let card = 2 * pair + usize::from(pairs[pair].cells[1] == cell);
                        let known = &mut arrivals[usize::from(at.set) * 2 * MOST_PAIRS + card];
                        if moves < u16::from(*known) || *known == u8::MAX {
                            *known = moves.min(u8::MAX.into()) as u8;
                            stack.push(Opening {
                                cards: at.cards << 4 | card as u32,
                                moves,
                                rest,
                                ..at
                            });
                        }
                    }
                }
                (waiting, reached, moves) =
                    (waiting & !reached, terrain.spread(reached), moves + 1);
            }
            stack[older..].reverse();
        }
        (at, cursor) = loop {
            let Some(next) = stack.pop() else { return (best, steps) };
            if next.moves + next.rest >= best.moves {
                continue;
            }
            steps += 1;
            let (pair, side) = (next.cards as usize % 16 / 2, next.cards as usize % 2);
            let (from, to) = (pairs[pair].cells[side], pairs[pair].cells[1 - side]);
            let rest = next.rest + 1 - bounds[pair];
            let terrain = empty.with(simd, B::of_pairs(simd, pairs, u64::from(next.set)));
            let room = u32::from(best.moves - 1 - next.moves - rest);
            if let Some(distance) = terrain.distance(simd, from, to, room) {
                let (set, moves) = (next.set ^ 1 << pair, next.moves + distance as u16);
                break (Opening { set, moves, rest, ..next }, to);
            }
        };
    }
}
