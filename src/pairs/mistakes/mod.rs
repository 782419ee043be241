//! The mistakes that learners make, each as the answers that it allows.

mod model;
mod shallow_copy;
#[cfg(test)]
mod simulated;
#[cfg(test)]
mod tests;

use model::{Choice, Ctrl, Habits, Measure, Model, Nearness};

use super::board::row_and_column;
use super::{Pairs, Position};
use crate::testable::{natural, output_lines};
use crate::{Behaviour, Mistake, Observed, message};

/// Above this, the models would take too long.
pub(super) const MOST_PAIRS: usize = 8;

/// Round numbers that pass for infinity on the samples. A run is judged alone, so to allow every
/// number here would be to allow every answer that is too low.
const SMALL_INFINITIES: [u64; 6] = [16, 20, 24, 25, 30, 32];

/// How a program that takes distances as symmetric measures the way to a pair, and across it.
const SYMMETRIC_MEASURES: [(Measure, Measure); 5] = [
    (Measure::Forwards, Measure::FromEarlierCell),
    (Measure::Forwards, Measure::FromLaterCell),
    (Measure::FromEarlierCell, Measure::FromEarlierCell),
    (Measure::FromLaterCell, Measure::FromLaterCell),
    (Measure::Backwards, Measure::Backwards),
];

/// Those that allow one answer to a case come before those that allow several.
pub(super) fn all() -> Vec<Mistake<Pairs>> {
    [of_counting(), of_ctrl(), of_choice(), of_bookkeeping()].into_iter().flatten().collect()
}

fn of_counting() -> Vec<Mistake<Pairs>> {
    vec![
        Mistake {
            name: "enters-not-counted",
            sentence: message!("mistake-enters-not-counted"),
            allows: |_, run| answer(run) == Some(fewest_keys(run) - enters(&run.cases[0])),
        },
        Mistake {
            name: "cursor-swapped",
            sentence: message!("mistake-cursor-swapped"),
            allows: |_, run| {
                let position = &run.cases[0];
                let (row, column) = position.cursor();
                let swapped = position.board.clone().with_cursor((column, row));
                let swapped = swapped.as_ref().unwrap_or(position);
                has_moves(run, |_| Model::new(swapped, Habits::default()).totals())
            },
        },
    ]
}

fn of_ctrl() -> Vec<Mistake<Pairs>> {
    vec![
        Mistake {
            name: "ctrl-skips-neighbour",
            sentence: message!("mistake-ctrl-skips-neighbour"),
            allows: |_, run| moves_by(run, Ctrl::SkipsNeighbour),
        },
        Mistake {
            name: "removed-cards-stop-ctrl",
            sentence: message!("mistake-removed-cards-stop-ctrl"),
            allows: |_, run| moves_by(run, Ctrl::StopsAtRemovedCards),
        },
        Mistake {
            name: "ctrl-needs-card",
            sentence: message!("mistake-ctrl-needs-card"),
            allows: |_, run| moves_by(run, Ctrl::NeedsCard),
        },
        Mistake {
            name: "ctrl-ignores-cards",
            sentence: message!("mistake-ctrl-ignores-cards"),
            allows: |_, run| moves_by(run, Ctrl::IgnoresCards),
        },
        Mistake {
            name: "ctrl-stops-at-ones",
            sentence: message!("mistake-ctrl-stops-at-ones"),
            allows: |_, run| moves_by(run, Ctrl::StopsOnlyAtOnes),
        },
        Mistake {
            name: "no-ctrl",
            sentence: message!("mistake-no-ctrl"),
            allows: |_, run| moves_by(run, Ctrl::Unused),
        },
    ]
}

fn of_choice() -> Vec<Mistake<Pairs>> {
    vec![
        Mistake {
            name: "cursor-card-first",
            sentence: message!("mistake-cursor-card-first"),
            allows: |_, run| chooses(run, &[Choice::CardUnderCursor]),
        },
        Mistake {
            name: "greedy-direction",
            sentence: message!("mistake-greedy-direction"),
            allows: |_, run| chooses(run, &[Choice::CheaperDirection]),
        },
        Mistake {
            name: "nearer-card-first",
            sentence: message!("mistake-nearer-card-first"),
            allows: |_, run| chooses(run, &Nearness::ALL.map(Choice::NearerCard)),
        },
        Mistake {
            name: "cheapest-pair-first",
            sentence: message!("mistake-cheapest-pair-first"),
            allows: |_, run| chooses(run, &[Choice::CheapestPair]),
        },
        Mistake {
            name: "nearest-first",
            sentence: message!("mistake-nearest-first"),
            allows: |_, run| chooses(run, &Nearness::ALL.map(Choice::NearestCard)),
        },
    ]
}

fn of_bookkeeping() -> Vec<Mistake<Pairs>> {
    vec![
        Mistake {
            name: "symmetric-distances",
            sentence: message!("mistake-symmetric-distances"),
            allows: |_, run| {
                SYMMETRIC_MEASURES.into_iter().any(|(approach, across)| {
                    follows(run, Habits { approach, across, ..Habits::default() })
                })
            },
        },
        Mistake {
            name: "shallow-copy",
            sentence: message!("mistake-shallow-copy"),
            allows: |_, run| has_moves(run, shallow_copy::totals),
        },
        Mistake {
            name: "small-infinity",
            sentence: message!("mistake-small-infinity"),
            allows: |_, run| {
                let capped = SMALL_INFINITIES.map(|infinity| infinity.min(fewest_keys(run)));
                answer(run).is_some_and(|keys| capped.contains(&keys))
            },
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
            allows: |_, run| fails_just_when(run, run.cases[0].board.has_label_gap()),
        },
    ]
}

/// The number that the program printed, if that is all that it printed.
fn answer(run: &Observed<Pairs>) -> Option<u64> {
    let Behaviour::Printed(output) = run.behaviour else { return None };
    let mut lines = output_lines(output);
    natural(lines.next()?).filter(|_| lines.next().is_none())
}

fn fewest_keys(run: &Observed<Pairs>) -> u64 {
    run.answers[0].best().count()
}

fn enters(position: &Position) -> u64 {
    2 * position.board.pairs() as u64
}

fn fails_just_when(run: &Observed<Pairs>, condition: bool) -> bool {
    (answer(run) != Some(fewest_keys(run))) == condition
}

/// Whether the program's answer is the Enters and one of these numbers of moves.
fn has_moves(run: &Observed<Pairs>, totals: impl FnOnce(&Position) -> model::Totals) -> bool {
    let position = &run.cases[0];
    let moves = answer(run).and_then(|keys| keys.checked_sub(enters(position)));
    position.board.pairs() <= MOST_PAIRS
        && moves.is_some_and(|moves| totals(position).contains(&moves))
}

fn follows(run: &Observed<Pairs>, habits: Habits) -> bool {
    has_moves(run, |position| Model::new(position, habits).totals())
}

fn moves_by(run: &Observed<Pairs>, ctrl: Ctrl) -> bool {
    follows(run, Habits { ctrl, ..Habits::default() })
}

fn chooses(run: &Observed<Pairs>, choices: &[Choice]) -> bool {
    choices.iter().any(|&choice| follows(run, Habits { choice, ..Habits::default() }))
}
