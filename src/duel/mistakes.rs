//! The mistakes that learners make, each as a change to the right tally.

use itertools::Itertools;
use num_bigint::BigUint;

use super::{Duel, Hand, Tally, tuned};
use crate::{Limits, Mistake, Observed, Puzzle};

pub(super) const ALL: [Mistake<Duel>; 4] = [
    Mistake {
        name: "counters-kept",
        sentence: "The program keeps its counts from one hand to the next. Reset them for each \
                   case.",
        allows: counters_kept,
    },
    Mistake {
        name: "half-wins",
        sentence: "The program counts half of all points, rounded down (85 of 171), as a win. It \
                   takes one more.",
        allows: half_wins,
    },
    Mistake {
        name: "sides-swapped",
        sentence: "The program prints the opponent's wins first. The hand in the input is the \
                   first player's.",
        allows: |duel, run| miscounted(duel, run, |_, tally| [tally.lose, tally.win]),
    },
    Mistake {
        name: "draws-as-losses",
        sentence: "The program counts a draw as a loss. It is neither a win nor a loss.",
        allows: |duel, run| miscounted(duel, run, |_, tally| [tally.win, tally.lose + tally.draw]),
    },
];

fn counters_kept(duel: &Duel, run: &Observed<Duel>) -> bool {
    [[1u8, 1], [1, 0], [0, 1]].into_iter().any(|[keeps_wins, keeps_losses]| {
        let [mut wins, mut losses] = [BigUint::ZERO; 2];
        miscounted(duel, run, |_, tally| {
            wins = &wins * keeps_wins + tally.win;
            losses = &losses * keeps_losses + tally.lose;
            [wins.clone(), losses.clone()]
        })
    })
}

fn half_wins(duel: &Duel, run: &Observed<Duel>) -> bool {
    miscounted(duel, run, |hand, tally| {
        let spread = tuned::margins(hand, duel.scoring, &Limits::default()).ok();
        let narrow =
            spread.and_then(|solved| solved.answer.margins?.remove(&-1)).unwrap_or_default();
        [tally.win + tally.draw + &narrow, tally.lose - narrow]
    })
}

/// Whether the program printed, for each hand, the wins and losses that `change` gives.
fn miscounted(
    duel: &Duel,
    run: &Observed<Duel>,
    mut change: impl FnMut(&Hand, Tally) -> [BigUint; 2],
) -> bool {
    let counts = run.cases.iter().zip(run.answers).map(|(hand, tally)| change(hand, tally.clone()));
    run.printed(&duel.output(&counts.map(|[win, lose]| Tally::new(win, lose, 0u8)).collect_vec()))
}
