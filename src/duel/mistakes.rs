//! The mistakes that learners make, each as a change to the right tally.

use itertools::Itertools;
use num_bigint::BigUint;

use super::{Duel, Hand, Tally, tuned};
use crate::{Limits, Mistake, Observed, Puzzle, message};

pub(super) fn all() -> Vec<Mistake<Duel>> {
    vec![
        Mistake {
            name: "counters-kept",
            sentence: message!("mistake-counters-kept"),
            allows: counters_kept,
        },
        Mistake { name: "half-wins", sentence: message!("mistake-half-wins"), allows: half_wins },
        Mistake {
            name: "sides-swapped",
            sentence: message!("mistake-sides-swapped"),
            allows: |duel, run| miscounted(duel, run, |_, tally| [tally.lose, tally.win]),
        },
        Mistake {
            name: "draws-as-losses",
            sentence: message!("mistake-draws-as-losses"),
            allows: |duel, run| {
                miscounted(duel, run, |_, tally| [tally.win, tally.lose + tally.draw])
            },
        },
    ]
}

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
