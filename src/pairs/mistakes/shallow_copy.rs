//! A program whose copies of the board share their rows.
//!
//! Its first attempt removes the cards for good. It knows where they were, so every later attempt
//! still visits them, but on a bare board, where nothing stops Ctrl.

use itertools::{Itertools, iproduct};

use super::model::{Ctrl, Habits, Model, PairSet, Totals};
use crate::pairs::Position;
use crate::pairs::board::Cell;

/// When the program copies the board, which decides how much of it runs before the cards are gone.
#[derive(Clone, Copy, PartialEq, Eq)]
enum CopyPer {
    /// A copy for each order and choice of directions.
    Route,
    /// A copy for each order, which is played in all its directions at once.
    Order,
    /// A recursion, with a copy for each turn.
    Turn,
    /// A recursion that measures both directions of a pair before it removes the pair.
    Pair,
}

struct Attempts<'a> {
    real: Model<'a>,
    bare: Model<'a>,
}

/// How far the first attempt has come, and what that took on each board.
#[derive(Clone, Copy)]
struct Progress {
    left: PairSet,
    cursor: Cell,
    real_moves: u64,
    bare_moves: u64,
}

/// The moves that such a program may report. It starts by label or in reading order.
pub(super) fn totals(position: &Position) -> Totals {
    let pairs = &position.board.pairs;
    let as_read = (0..pairs.len()).collect_vec();
    let by_label = (0..pairs.len()).sorted_by_key(|&pair| pairs[pair].label).collect_vec();
    let mut attempts = Attempts {
        real: Model::new(position, Habits::default()),
        bare: Model::new(position, Habits { ctrl: Ctrl::IgnoresCards, ..Habits::default() }),
    };
    let left = attempts.real.every_pair();
    let start = Progress { left, cursor: position.cursor, real_moves: 0, bare_moves: 0 };
    let ways = [CopyPer::Route, CopyPer::Order, CopyPer::Turn, CopyPer::Pair];
    iproduct!(ways, [&by_label, &as_read])
        .map(|(copy_per, order)| attempts.fewest(copy_per, order, start))
        .collect()
}

impl Attempts<'_> {
    /// The best of the first attempt, which has `order` still to clear, and all that branch off it.
    fn fewest(&mut self, copy_per: CopyPer, order: &[usize], so_far: Progress) -> u64 {
        let Some((&next, later)) = order.split_first() else { return so_far.real_moves };
        let Progress { left, cursor, real_moves, bare_moves } = so_far;
        let turns = self.real.turns(left, cursor).into_iter().zip(self.bare.turns(left, cursor));
        let totals = turns.map(|(real, bare)| {
            let after = Progress {
                left: left ^ 1 << real.pair,
                cursor: real.second,
                real_moves: real_moves + real.moves,
                bare_moves: bare_moves + bare.moves,
            };
            if real.pair == next && (real.first < real.second || copy_per == CopyPer::Order) {
                return self.fewest(copy_per, later, after);
            }
            let spent = match copy_per {
                CopyPer::Route | CopyPer::Order => after.bare_moves,
                CopyPer::Pair if real.pair == next => after.real_moves,
                CopyPer::Pair | CopyPer::Turn => real_moves + bare.moves,
            };
            spent + self.bare.totals_from(after.left, after.cursor)[0]
        });
        totals.fold(u64::MAX, u64::min)
    }
}
