//! The mistakes that learners make, each as the counts that it allows.

mod leads;
#[cfg(test)]
mod tests;

use itertools::{Itertools, iproduct, izip};
use leads::{MOST_CARDS, Tie, leads};
use num_bigint::BigUint;

use super::{Duel, Hand, JUDGE_SIZE, Tally, tuned};
use crate::testable::{natural, output_lines};
use crate::{Behaviour, Limits, Mistake, Observed, message};

/// Wins and losses.
type Counts = [BigUint; 2];

/// What stands in for the cards that the opponent lacks, once earlier hands have used them up.
#[derive(Clone, Copy)]
enum Filler {
    /// The array is new for each hand.
    Zeros,
    /// The array still holds the last hand's cards.
    OldCards,
    /// There is no array, and no game reaches its last round.
    Nothing,
}

pub(super) fn all(duel: &Duel) -> Vec<Mistake<Duel>> {
    // The models know nothing of the further lines that these options ask for.
    if duel.distribution || duel.replies {
        return Vec::new();
    }
    let mut mistakes = Vec::from(of_the_tally());
    if duel.size.unwrap_or(JUDGE_SIZE) <= MOST_CARDS {
        mistakes.extend(of_the_game());
    }
    mistakes
}

fn of_the_tally() -> [Mistake<Duel>; 4] {
    [
        Mistake {
            name: "counters-kept",
            sentence: message!("mistake-counters-kept"),
            allows: counters_kept,
        },
        Mistake { name: "half-wins", sentence: message!("mistake-half-wins"), allows: half_wins },
        Mistake {
            name: "sides-swapped",
            sentence: message!("mistake-sides-swapped"),
            allows: |_, run| miscounted(run, |_, tally| Some([tally.lose, tally.win])),
        },
        Mistake {
            name: "draws-as-losses",
            sentence: message!("mistake-draws-as-losses"),
            allows: |_, run| miscounted(run, |_, tally| Some([tally.win, tally.lose + tally.draw])),
        },
    ]
}

fn of_the_game() -> [Mistake<Duel>; 3] {
    [
        Mistake {
            name: "every-node-counted",
            sentence: message!("mistake-every-node-counted"),
            allows: |duel, run| adds_up_to_the_nodes(run) || every_lead_counted(duel, run),
        },
        Mistake {
            name: "used-flags-kept",
            sentence: message!("mistake-used-flags-kept"),
            allows: used_flags_kept,
        },
        Mistake {
            name: "opponent-kept",
            sentence: message!("mistake-opponent-kept"),
            allows: opponent_kept,
        },
    ]
}

fn counters_kept(_: &Duel, run: &Observed<Duel>) -> bool {
    [[1u8, 1], [1, 0], [0, 1]].into_iter().any(|[keeps_wins, keeps_losses]| {
        let [mut wins, mut losses] = [BigUint::ZERO; 2];
        miscounted(run, |_, tally| {
            wins = &wins * keeps_wins + tally.win;
            losses = &losses * keeps_losses + tally.lose;
            Some([wins.clone(), losses.clone()])
        })
    })
}

fn half_wins(duel: &Duel, run: &Observed<Duel>) -> bool {
    miscounted(run, |hand, tally| {
        let spread = tuned::margins(hand, duel.scoring, &Limits::default()).ok()?;
        let narrow = spread.answer.margins?.remove(&-1).unwrap_or_default();
        Some([tally.win + tally.draw + &narrow, tally.lose - narrow])
    })
}

/// A program that judges something at each node of its search, be it a whole order or a part of
/// one, gives itself away by its total. The root may be left out.
fn adds_up_to_the_nodes(run: &Observed<Duel>) -> bool {
    let Behaviour::Printed(output) = run.behaviour else { return false };
    let fits = |answer: &str, hand: &Hand, tally: &Tally| {
        let [_, wins, losses] = answer.split_whitespace().collect_array()?;
        let [wins, losses]: Counts = [natural(wins)?.into(), natural(losses)?.into()];
        let nodes = (1..=hand.size()).fold(BigUint::from(1u8), |below, cards| below * cards + 1u8);
        let total = &wins + &losses;
        Some(wins >= tally.win && losses >= tally.lose && (total == nodes || total + 1u8 == nodes))
    };
    let answers = output.split('#').skip(1).collect_vec();
    answers.len() == run.cases.len()
        && izip!(answers, run.cases, run.answers)
            .all(|(answer, hand, tally)| fits(answer, hand, tally) == Some(true))
}

/// The count is made on entering a node, which takes in the root, or after each round.
fn every_lead_counted(duel: &Duel, run: &Observed<Duel>) -> bool {
    iproduct!(Tie::ALL, [0, 1]).any(|(level, first_round)| {
        miscounted(run, |hand, _| {
            let rounds = leads(hand.mine(), &hand.theirs(), duel.scoring, Tie::Nobody)?;
            Some(level.counts(&rounds[first_round..]))
        })
    })
}

/// The opponent gets only the cards that no hand so far has held.
fn used_flags_kept(duel: &Duel, run: &Observed<Duel>) -> bool {
    let fillers = [Filler::Zeros, Filler::OldCards, Filler::Nothing];
    iproduct!(fillers, Tie::ALL, Tie::ALL).any(|(filler, equal_cards, level)| {
        let mut unused = run.cases[0].theirs().into_owned();
        let mut theirs = unused.clone();
        miscounted(run, |hand, tally| {
            unused.retain(|card| !hand.mine().contains(card));
            if unused == *hand.theirs() {
                return Some([tally.win, tally.lose]);
            }
            match filler {
                Filler::Zeros => theirs.fill(0),
                Filler::OldCards => {}
                Filler::Nothing => return Some(Counts::default()),
            }
            theirs[..unused.len()].copy_from_slice(&unused);
            let rounds = leads(hand.mine(), &theirs, duel.scoring, equal_cards)?;
            Some(level.counts(&rounds[hand.size()..]))
        })
    })
}

/// Each hand's opponent is added to one list, of which only the start is played.
fn opponent_kept(duel: &Duel, run: &Observed<Duel>) -> bool {
    let theirs = run.cases[0].theirs();
    iproduct!(Tie::ALL, Tie::ALL).any(|(equal_cards, level)| {
        miscounted(run, |hand, tally| {
            if theirs == hand.theirs() {
                return Some([tally.win, tally.lose]);
            }
            let rounds = leads(hand.mine(), &theirs, duel.scoring, equal_cards)?;
            Some(level.counts(&rounds[hand.size()..]))
        })
    })
}

/// Whether the program printed, for each hand, the counts that `change` gives.
fn miscounted(
    run: &Observed<Duel>,
    mut change: impl FnMut(&Hand, Tally) -> Option<Counts>,
) -> bool {
    let Behaviour::Printed(output) = run.behaviour else { return false };
    let mut lines = output_lines(output);
    let is_as_changed = izip!(1u64.., run.cases, run.answers).all(|(number, hand, tally)| {
        let Some(line) = lines.next() else { return false };
        change(hand, tally.clone()).is_some_and(|[wins, losses]| {
            line.split_whitespace().eq(format!("#{number} {wins} {losses}").split(' '))
        })
    });
    is_as_changed && lines.next().is_none()
}
