//! What the page can ask about a puzzle. Each verb is written once, for all of them.

use parlor::{AnyPuzzle, Batch, Error, Limits, Method, Puzzle, Result, message, seeded};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::play::{Edit, Playable};
use crate::setup::Setup;
use crate::words::CATALOGUE;
use crate::{race, words};

const TEXT_COLUMNS: usize = 72;
const MOST_SIZES_NAMED: usize = 5;

/// `read`, `edit` and `solve` take every case of the input. The other verbs take the first.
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
    /// Gives the input with one case changed.
    Edit {
        index: usize,
        change: Edit,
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
            Self::Edit { index, change } => {
                let mut cases = puzzle.read(setup.lines()).collect::<Result<Vec<_>>>()?;
                let case = cases.get_mut(*index).ok_or_else(|| no_case(*index))?;
                *case = puzzle.edited(case, *change)?;
                json!(puzzle.input(&cases))
            }
            Self::View { moves } => puzzle.view(&case()?, moves)?,
            Self::Plan { moves } => json!(puzzle.plan(&case()?, moves, &limits)?),
            Self::Solve {} => {
                let mut output = Vec::new();
                let batch = Batch { limits, ..Batch::default() };
                batch.run(puzzle, puzzle.read(setup.lines()), &mut output)?;
                String::from_utf8(output).expect("answers are text").into()
            }
            Self::Explain { working, width } => {
                explain(puzzle, &case()?, *working, *width, &limits)?
            }
            Self::Race {} => json!(race::run(puzzle, case()?, &limits)?),
        })
    }
}

fn read<P: Playable>(puzzle: &P, setup: &Setup, index: usize) -> Result<Value> {
    let mut chosen = None;
    let mut count = 0;
    let mut sizes = Vec::new();
    for case in puzzle.read(setup.lines()) {
        let case = case?;
        let size = P::size_of(&case);
        if sizes.len() <= MOST_SIZES_NAMED && !sizes.contains(&size) {
            sizes.push(size);
        }
        chosen = Some(case).filter(|_| count == index).or(chosen);
        count += 1;
    }
    let mut sizes = Vec::from_iter(sizes.iter().map(ToString::to_string));
    if let Some(others) = sizes.get_mut(MOST_SIZES_NAMED) {
        *others = "…".to_owned();
    }
    let case = chosen.ok_or_else(|| no_case(index))?;
    let is_playable = puzzle.is_playable(&case)?;
    let input = puzzle.input(&[case]);
    Ok(json!({ "input": input, "count": count, "isPlayable": is_playable, "sizes": sizes }))
}

/// A plain method that would pass the limits is left out, and the answer is drawn all the same.
fn explain<P: Playable>(
    puzzle: &P,
    case: &P::Case,
    working: bool,
    width: usize,
    limits: &Limits,
) -> Result<Value> {
    let method = Puzzle::methods(puzzle).iter().rev().nth(usize::from(working));
    let method = *method.expect("every puzzle has a plain method before the tuned one");
    let (explanation, omission) = match puzzle.explain(case, method, limits) {
        Err(refusal) if working && refusal.is_limit() => {
            (puzzle.explain(case, Method::Tuned, limits)?, Some(words::reason(&refusal)))
        }
        explained => (explained?, None),
    };
    let picture = explanation.picture.worded(&CATALOGUE);
    Ok(
        json!({ "svg": picture.svg(width), "text": picture.plain(TEXT_COLUMNS), "omission": omission }),
    )
}

fn no_case(index: usize) -> Error {
    Error::invalid(message!("page-no-case", number = index.saturating_add(1)))
}
