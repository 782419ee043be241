//! Known mistakes, as variations of the plain method over orders and directions.

use std::collections::HashMap;

use itertools::Itertools;

use super::board::{Cell, row_and_column};
use super::rules::Paths;
use super::{Key, Pairs, Position};
use crate::{Behaviour, Mistake, Observed, message};

/// Above this, the models would take too long.
pub(super) const MOST_PAIRS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slip {
    GreedyDirection,
    NearestFirst,
    CtrlSkipsNeighbour,
    RemovedCardsStop,
    CtrlNeedsCard,
    NoCtrl,
    CursorSwapped,
}

/// A set of numbers of moves, in ascending order.
type Totals = Vec<u64>;

struct Model<'a> {
    position: &'a Position,
    slip: Slip,
    known: HashMap<(u32, Cell), Totals>,
}

pub(super) fn all() -> Vec<Mistake<Pairs>> {
    vec![
        Mistake {
            name: "enters-not-counted",
            sentence: message!("mistake-enters-not-counted"),
            allows: |_, run| {
                let enters = 2 * run.cases[0].board.pairs() as u64;
                run.printed(&(run.answers[0].best().count() - enters).to_string())
            },
        },
        Mistake {
            name: "greedy-direction",
            sentence: message!("mistake-greedy-direction"),
            allows: |_, run| Slip::GreedyDirection.allows(run),
        },
        Mistake {
            name: "nearest-first",
            sentence: message!("mistake-nearest-first"),
            allows: |_, run| Slip::NearestFirst.allows(run),
        },
        Mistake {
            name: "ctrl-skips-neighbour",
            sentence: message!("mistake-ctrl-skips-neighbour"),
            allows: |_, run| Slip::CtrlSkipsNeighbour.allows(run),
        },
        Mistake {
            name: "removed-cards-stop-ctrl",
            sentence: message!("mistake-removed-cards-stop-ctrl"),
            allows: |_, run| Slip::RemovedCardsStop.allows(run),
        },
        Mistake {
            name: "ctrl-needs-card",
            sentence: message!("mistake-ctrl-needs-card"),
            allows: |_, run| Slip::CtrlNeedsCard.allows(run),
        },
        Mistake {
            name: "no-ctrl",
            sentence: message!("mistake-no-ctrl"),
            allows: |_, run| Slip::NoCtrl.allows(run),
        },
        Mistake {
            name: "cursor-swapped",
            sentence: message!("mistake-cursor-swapped"),
            allows: |_, run| Slip::CursorSwapped.allows(run),
        },
        Mistake {
            name: "same-line-refused",
            sentence: message!("mistake-same-line-refused"),
            allows: |_, run| {
                let mut places =
                    run.cases[0].board.pairs.iter().map(|pair| pair.cells.map(row_and_column));
                fails_just_when(run, places.any(|[a, b]| a.0 == b.0 || a.1 == b.1))
            },
        },
        Mistake {
            name: "label-gaps",
            sentence: message!("mistake-label-gaps"),
            allows: |_, run| {
                let board = &run.cases[0].board;
                fails_just_when(
                    run,
                    board.pairs.iter().any(|pair| pair.label > board.pairs() as u64),
                )
            },
        },
    ]
}

fn fails_just_when(run: &Observed<Pairs>, condition: bool) -> bool {
    run.printed(&run.answers[0].best().count().to_string()) != condition
}

impl Slip {
    fn allows(self, run: &Observed<Pairs>) -> bool {
        let (position, pairs) = (&run.cases[0], run.cases[0].board.pairs());
        let (Behaviour::Printed(output), ..=MOST_PAIRS) = (run.behaviour, pairs) else {
            return false;
        };
        let (row, column) = position.cursor();
        let swapped = position
            .board
            .clone()
            .with_cursor((column, row))
            .ok()
            .filter(|_| self == Self::CursorSwapped);
        let mut model = Model { position, slip: self, known: HashMap::new() };
        let totals = model.totals((1 << pairs) - 1, swapped.as_ref().unwrap_or(position).cursor);
        totals.iter().any(|moves| output.trim() == (moves + 2 * pairs as u64).to_string())
    }
}

impl Model<'_> {
    /// The moves that the program may report for a set of pairs, over all ways of breaking ties.
    fn totals(&mut self, set: u32, cursor: Cell) -> Totals {
        if set == 0 {
            return vec![0];
        }
        if let Some(known) = self.known.get(&(set, cursor)) {
            return known.clone();
        }
        let (board, approach) = (&self.position.board, self.paths(set, cursor, None));
        // Each option is a pair, the moves to its first card, the moves in all, and its second card.
        let options = (0..board.pairs()).filter(|pair| set >> pair & 1 == 1).flat_map(|pair| {
            board.pairs[pair].cells.map(|first| {
                let second = board.pairs[pair].other(first);
                let between = self.paths(set, first, Some(second)).length(second);
                (pair, approach.length(first), approach.length(first) + between, second)
            })
        });
        // The program takes the best of its candidates, but each candidate is any one of its ties.
        let options = options.collect_vec();
        let candidates: Vec<Vec<_>> = match self.slip {
            Slip::NearestFirst => vec![options.iter().min_set_by_key(|option| option.1)],
            Slip::GreedyDirection => options
                .chunks(2)
                .map(|both| both.iter().min_set_by_key(|option| option.2))
                .collect(),
            _ => options.iter().map(|option| vec![option]).collect(),
        };
        let (mut totals, mut at_most) = (Totals::new(), u64::MAX);
        for ties in candidates {
            let start = totals.len();
            for &(pair, _, moves, second) in ties {
                totals.extend(
                    self.totals(set ^ 1 << pair, second).iter().map(|rest| rest + u64::from(moves)),
                );
            }
            at_most = at_most.min(totals[start..].iter().copied().fold(0, u64::max));
        }
        let totals = totals
            .into_iter()
            .filter(|&total| total <= at_most)
            .sorted_unstable()
            .dedup()
            .collect_vec();
        self.known.insert((set, cursor), totals.clone());
        totals
    }

    fn paths(&self, set: u32, from: Cell, goal: Option<Cell>) -> Paths {
        let (board, size) = (&self.position.board, self.position.board.size);
        let has_card = |cell| {
            board
                .pair_at(cell)
                .is_some_and(|pair| set >> pair & 1 == 1 || self.slip == Slip::RemovedCardsStop)
        };
        Paths::by(from, goal, |at, key| match (key, self.slip) {
            (Key::Ctrl(_), Slip::NoCtrl) => at,
            (Key::Ctrl(way), Slip::CtrlSkipsNeighbour) => {
                key.moved(size, way.step(size, at), has_card)
            }
            (Key::Ctrl(_), Slip::CtrlNeedsCard) => {
                Some(key.moved(size, at, has_card)).filter(|&to| has_card(to)).unwrap_or(at)
            }
            _ => key.moved(size, at, has_card),
        })
    }
}
