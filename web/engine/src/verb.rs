//! What the page can ask about a puzzle. Each verb is written once, for all of them.

use parlor::{AnyPuzzle, Batch, Error, Puzzle, Result, seeded};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::play::Playable;
use crate::setup::Setup;
use crate::{hunt, race};

const TEXT_COLUMNS: usize = 72;

/// `read` and `solve` take every case of the input. The other verbs take the first.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verb {
    /// Checks the whole input, and gives one case of it, counted from 0.
    Read {
        index: usize,
    },
    Deal {
        seed: u32,
    },
    Edit {
        picks: [usize; 2],
    },
    View {
        moves: Vec<usize>,
    },
    Plan {
        moves: Vec<usize>,
    },
    Solve {},
    /// `working` adds how the puzzle's plain search goes about it.
    Explain {
        working: bool,
        width: usize,
    },
    Race {},
    Hunt {
        seconds: f64,
        cases: u64,
    },
}

impl Verb {
    pub fn run(&self, setup: &Setup) -> Result<Value> {
        match setup.puzzle()? {
            AnyPuzzle::Duel(duel) => self.run_on(&duel, setup),
            AnyPuzzle::Toggle(toggle) => self.run_on(&toggle, setup),
            AnyPuzzle::Pairs(pairs) => self.run_on(&pairs, setup),
        }
    }

    fn run_on<P: Playable>(&self, puzzle: &P, setup: &Setup) -> Result<Value> {
        let limits = setup.limits()?;
        let case = || puzzle.read(setup.lines()).next().unwrap_or_else(|| Err(no_case(0)));
        Ok(match self {
            Self::Read { index } => read(puzzle, setup, *index)?,
            Self::Deal { seed } => {
                json!(puzzle.input(&[puzzle.random_case(&mut seeded((*seed).into()), 1.0)?]))
            }
            Self::Edit { picks } => json!(puzzle.input(&[puzzle.edited(&case()?, *picks)?])),
            Self::View { moves } => puzzle.view(&case()?, moves)?,
            Self::Plan { moves } => json!(puzzle.plan(&case()?, moves, &limits)?),
            Self::Solve {} => {
                let mut output = Vec::new();
                let batch = Batch { limits, ..Batch::default() };
                batch.run(puzzle, puzzle.read(setup.lines()), &mut output)?;
                String::from_utf8(output).expect("answers are text").into()
            }
            Self::Explain { working, width } => {
                let method = Puzzle::methods(puzzle).iter().rev().nth(usize::from(*working));
                let method = *method.expect("every puzzle has a plain method before the tuned one");
                let picture = puzzle.explain(&case()?, method, &limits)?.picture;
                json!({ "svg": picture.svg(*width), "text": picture.plain(TEXT_COLUMNS) })
            }
            Self::Race {} => json!(race::run(puzzle, case()?, &limits)?),
            Self::Hunt { seconds, cases } => hunt::run(*seconds, *cases)?,
        })
    }
}

fn read<P: Playable>(puzzle: &P, setup: &Setup, index: usize) -> Result<Value> {
    let (mut chosen, mut count) = (None, 0);
    for case in puzzle.read(setup.lines()) {
        chosen = Some(case?).filter(|_| count == index).or(chosen);
        count += 1;
    }
    let case = chosen.ok_or_else(|| no_case(index))?;
    let is_playable = puzzle.is_playable(&case)?;
    Ok(json!({ "input": puzzle.input(&[case]), "count": count, "isPlayable": is_playable }))
}

fn no_case(index: usize) -> Error {
    Error::invalid(format!("there is no case {}", index.saturating_add(1)))
}
