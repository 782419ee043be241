//! From a set of remaining pairs to the sets with one pair fewer.

use fearless_simd::Simd;

use super::bitboard::{Bits, LONGEST_WAY, Terrain, on_bitboards};
use super::bound::{Bound, Scratch};
use super::set::Set;
use crate::pairs::Board;
use crate::pairs::board::Cell;

/// The pairs that remain and the cursor, with the moves that it took to get there.
#[derive(Clone, Copy)]
pub(super) struct State<T> {
    pub set: T,
    /// Where the previous layer's states with the parent set begin.
    pub parent: u32,
    pub moves: u16,
    pub cursor: Cell,
    /// How far `moves` and the bound together are above the previous layer's least such sum.
    pub excess: u8,
}

/// Which children to keep.
#[derive(Clone, Copy)]
pub(super) struct Window {
    /// What their excess is measured from.
    pub floor: u32,
    /// The most that moves and bound may add up to.
    pub limit: u32,
}

pub(super) struct Expander<'a, T> {
    board: &'a Board,
    bound: Bound<T>,
    /// For each card, its pair and its partner.
    cards: [(u8, Cell); 256],
}

impl<'a, T: Set> Expander<'a, T> {
    pub fn new(board: &'a Board) -> Self {
        let mut cards = [(0, 0); 256];
        for (index, pair) in (0..).zip(&board.pairs) {
            pair.cells
                .iter()
                .for_each(|&card| cards[usize::from(card)] = (index, pair.other(card)));
        }
        Self {
            board,
            bound: on_bitboards!(board.size, simd, empty => Bound::new(simd, board, empty)),
            cards,
        }
    }

    /// The bound for a set, from a cursor that is not on one of its cards.
    pub fn bound(&self, set: T) -> u32 {
        let (board, scratch) = (self.board, &mut Scratch::new());
        on_bitboards!(board.size, simd, empty => {
            self.bound.estimate(simd, board, empty, set, u16::MAX.into(), scratch).moves
        })
    }

    /// The fewest moves between two cells while the pairs of `set` remain.
    pub fn distance(&self, set: T, from: Cell, to: Cell) -> u16 {
        let found = on_bitboards!(self.board.size, simd, empty => {
            let cards = Bits::of_pairs(simd, &self.board.pairs, set);
            empty.with(simd, cards).distance(simd, from, to, LONGEST_WAY)
        });
        if from == to { 0 } else { found.expect("arrows reach every cell") as u16 }
    }

    /// The children of `states`, which are sorted by set and then by moves, and begin at `offset`.
    pub fn children(&self, states: &[State<T>], offset: usize, window: Window) -> Vec<State<T>> {
        let mut children = Vec::with_capacity(2 * states.len());
        let (mut parent, mut scratch) = (offset as u32, Scratch::new());
        let groups = states.chunk_by(|a, b| a.set == b.set);
        on_bitboards!(self.board.size, simd, empty => for group in groups {
            self.expand(simd, empty, group, parent, window, &mut scratch, &mut children);
            parent += group.len() as u32;
        });
        children
    }

    /// One search from all the cursors of a set, each joining at its own number of moves, gives the
    /// fewest moves to every card. So no child is made twice.
    #[inline(always)]
    #[expect(clippy::too_many_arguments, reason = "one loop body, split out for its length")]
    fn expand<S: Simd, B: Bits<S>>(
        &self,
        simd: S,
        empty: &Terrain<B>,
        mut group: &[State<T>],
        parent: u32,
        Window { floor, limit }: Window,
        scratch: &mut Scratch<T>,
        children: &mut Vec<State<T>>,
    ) {
        let (set, first) = (group[0].set, u32::from(group[0].moves));
        // The bound includes a move to reach the next pair, which only the first cursor may be spared.
        let most = (limit + u32::from(first == 0)).saturating_sub(first);
        let estimate = self.bound.estimate(simd, self.board, empty, set, most, scratch);
        if estimate.moves > most {
            return;
        }
        let terrain = empty.with(simd, estimate.cards);
        let (mut reached, mut waiting) = (B::none(simd), estimate.cards);
        for moves in first..(limit + 2).saturating_sub(estimate.moves) {
            if moves > first {
                reached = terrain.spread(reached);
            }
            while let Some((state, rest)) =
                group.split_first().filter(|(state, _)| u32::from(state.moves) == moves)
            {
                (reached, group) = (reached | B::one(simd, state.cursor), rest);
            }
            for (word, mut bits) in (reached & waiting).words().into_iter().enumerate() {
                while bits != 0 {
                    let card = B::cell(word, bits.trailing_zeros());
                    bits &= bits - 1;
                    let (pair, cursor) = self.cards[usize::from(card)];
                    let (rest, nearest) = self.bound.without(&estimate, scratch, pair.into());
                    let room = limit.saturating_sub(moves + rest);
                    if room >= nearest
                        && let Some(distance) = terrain.distance(simd, card, cursor, room)
                    {
                        let (set, moves) = (set ^ T::only(pair.into()), moves + distance);
                        let excess = (moves + rest).saturating_sub(floor).min(u8::MAX.into()) as u8;
                        children.push(State { set, parent, moves: moves as u16, cursor, excess });
                    }
                }
            }
            waiting = waiting & !reached;
            if waiting.is_none() {
                break;
            }
        }
    }
}
