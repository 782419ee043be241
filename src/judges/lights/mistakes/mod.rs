//! The ways in which programs get these puzzles wrong. Each is written once, for every judge.

mod attempt;
mod lengths;

use attempt::Attempt;
use itertools::Itertools;

use super::position::{Position, Presses};
use super::{Lights, Moves};
use crate::judges::format::{Case, Mistake, Rules, has_same_words};
use crate::{Behaviour, Message, message};

const MISTYPED: [&str; 10] = [
    "switch-0", "switch-1", "switch-2", "switch-3", "switch-4", "switch-5", "switch-6", "switch-7",
    "switch-8", "switch-9",
];

/// See the sentence of each in the catalogue.
#[derive(Clone, Copy)]
pub(in crate::judges) enum Slip {
    NotLeast,
    OtherTie,
    /// Its name, and the only colour that is tried.
    OneColor(&'static str, u8),
    OppositeTarget,
    TargetIgnored,
    TurnedBackwards,
    NoDiagonals,
    LinksReversed,
    /// The statement's number for the first switch.
    Mistyped(usize),
    CapOneLower,
    CapOneHigher,
    NoCap,
    Unchecked,
    Overhang,
    NoRoom,
    FirstRowUntried,
    HalvedSum,
    SolvedAsImpossible,
    SeveralAsImpossible,
    WrongRank,
    Sentinel,
    Endless,
}

/// Whether the mistake allows an attempt, if that is small enough to say.
type Model = fn(Attempt) -> Option<bool>;

impl Slip {
    pub(super) fn mistakes(self, lights: &Lights) -> Vec<Mistake<'_>> {
        let (name, sentence, model): (_, _, Model) = match self {
            Self::NotLeast => {
                ("not-the-least", message!("mistake-not-least"), |it| it.is_some_solution())
            }
            Self::OtherTie => ("other-tie-break", message!("mistake-other-tie"), |it| {
                let count = it.numbers().map(|times| times.iter().sum::<u64>());
                Some(it.is_some_solution()? && count == it.best.as_ref().map(Presses::count))
            }),
            Self::OneColor(name, color) => {
                let sentence = message!("mistake-one-color");
                return vec![modelled(lights, name, sentence, move |it| {
                    it.solves(|position| {
                        position.targets = vec![position.targets.remove(color.into())]
                    })
                })];
            }
            Self::OppositeTarget => {
                ("opposite-target", message!("mistake-opposite-target"), |it| {
                    it.solves(|position| position.targets[0].iter_mut().for_each(|cell| *cell ^= 1))
                })
            }
            Self::TargetIgnored => {
                ("target-ignored", message!("mistake-target-ignored"), |mut it| {
                    it.position.targets[0].fill(0);
                    it.sweeps(false)
                })
            }
            Self::TurnedBackwards => {
                ("turned-backwards", message!("mistake-turned-backwards"), |it| {
                    it.solves(|position| position.cells = position.shortfall(0))
                })
            }
            Self::NoDiagonals => ("no-diagonals", message!("mistake-no-diagonals"), |it| {
                it.solves(|position| position.moves = Moves::Lines)
            }),
            Self::LinksReversed => ("links-reversed", message!("mistake-links-reversed"), |it| {
                it.solves(|Position { size, moves, .. }| {
                    let links = |from| {
                        moves.effect(*size, from).into_iter().map(move |to| (to + 1, from + 1))
                    };
                    *moves = Moves::linked(*size, (0..size.cells()).flat_map(links).collect_vec());
                })
            }),
            Self::Mistyped(first) => {
                return (first..MISTYPED.len())
                    .map(|number| mistyped(lights, number, number - first))
                    .collect();
            }
            Self::CapOneLower => (
                "cap-too-low",
                message!("mistake-cap-low", most = lights.most.unwrap_or(0)),
                |it| Some(it.has_cap(it.lights.most? - 1)),
            ),
            Self::CapOneHigher => (
                "cap-too-high",
                message!("mistake-cap-high", most = lights.most.unwrap_or(0)),
                |it| Some(it.has_cap(it.lights.most? + 1)),
            ),
            Self::NoCap => {
                ("no-cap", message!("mistake-no-cap", most = lights.most.unwrap_or(0)), |it| {
                    Some(it.has_cap(u64::MAX))
                })
            }
            Self::Unchecked => {
                ("end-unchecked", message!("mistake-unchecked"), |it| it.sweeps(false))
            }
            Self::Overhang => ("overhang", message!("mistake-overhang"), |it| it.sweeps(true)),
            Self::NoRoom => ("small-board", message!("mistake-no-room"), |it| {
                let has_room = !it.position.moves.buttons(it.position.size).is_empty();
                Some(if has_room { it.is_right() } else { it.says_impossible() })
            }),
            Self::FirstRowUntried => ("first-row-untried", message!("mistake-first-row"), |it| {
                it.solves(|Position { size, moves, .. }| {
                    let below = (size.columns..size.cells()).map(|cell| moves.effect(*size, cell));
                    *moves = Moves::Switches(below.collect());
                })
            }),
            Self::HalvedSum => {
                ("halved-sum", message!("mistake-halved-sum"), |it| Some(it.halves_sums()))
            }
            Self::SolvedAsImpossible => {
                ("solved-as-impossible", message!("mistake-solved-impossible"), |it| {
                    Some(if it.position.wrong_cells() == 0 {
                        it.says_impossible()
                    } else {
                        it.is_right()
                    })
                })
            }
            Self::SeveralAsImpossible => {
                ("several-as-impossible", message!("mistake-several-impossible"), |it| {
                    let has_several = it.best.as_ref().is_some_and(|best| best.ways > 1u8.into());
                    Some(it.is_right() || has_several && it.says_impossible())
                })
            }
            Self::WrongRank => ("wrong-rank", message!("mistake-wrong-rank"), |it| {
                Some(
                    it.is_right()
                        || it.best.is_some() && it.number().is_some_and(u64::is_power_of_two),
                )
            }),
            Self::Sentinel => ("sentinel-printed", message!("mistake-sentinel"), |it| {
                let Position { size, colors, moves, .. } = &it.position;
                let most = moves.places(*size) as u64 * u64::from(colors - 1);
                Some(if it.best.is_some() { it.is_right() } else { it.number() > Some(most) })
            }),
            Self::Endless => return vec![endless(lights)],
        };
        vec![modelled(lights, name, sentence, model)]
    }
}

fn modelled<'a>(
    lights: &'a Lights,
    name: &'static str,
    sentence: Message,
    model: impl Fn(Attempt) -> Option<bool> + Sync + 'a,
) -> Mistake<'a> {
    Mistake::allowing(name, sentence, move |case, got| {
        let position = lights.position(case);
        let best = position.solve(case).ok()?;
        model(Attempt { lights, case, position, best, got })
    })
}

/// Where each board has one answer at most, a wrong switch spoils just the answers that use it.
fn mistyped(lights: &Lights, number: usize, switch: usize) -> Mistake<'_> {
    let sentence = message!("mistake-mistyped", switch = number.to_string());
    modelled(lights, MISTYPED[number], sentence, move |it| match &it.best {
        Some(best) if best.times[switch] == 0 => Some(it.is_right()),
        Some(_) => Some(!it.is_right()),
        // A wrong table reaches a few boards that the right one cannot.
        None => it.is_right().then_some(true),
    })
}

fn endless(lights: &Lights) -> Mistake<'_> {
    let allows = |case: &Case, behaviour: Behaviour| {
        let is_solvable = lights.position(case).solve(case).ok()?.is_some();
        Some(match behaviour {
            Behaviour::Printed(got) => {
                is_solvable && has_same_words(&lights.output(case).ok()?, got)
            }
            Behaviour::Exhausted => !is_solvable,
            Behaviour::Crashed => false,
        })
    };
    Mistake {
        name: "endless-search",
        sentence: message!("mistake-endless"),
        allows: Box::new(allows),
    }
}
