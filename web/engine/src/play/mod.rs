//! The puzzles as games. A game is a case and a list of moves, each a number.
//!
//! Links store those numbers, so their meanings must not change. Scores and cards travel as text,
//! because they can pass 2^53.

mod duel;
mod pairs;
mod toggle;

use std::fmt::Display;

use parlor::{Error, Limits, Result, Testable, message};
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub trait Playable: Testable {
    type Size: Display + PartialEq;

    /// Whether a case is small enough to draw, and to replay at every move.
    fn is_playable(&self, case: &Self::Case) -> Result<bool>;

    /// What there is to see after these moves.
    fn view(&self, case: &Self::Case, moves: &[usize]) -> Result<Value>;

    /// The best way to finish after these moves.
    fn plan(&self, case: &Self::Case, moves: &[usize], limits: &Limits) -> Result<Plan>;

    /// The case after one step of the editor.
    fn edited(&self, case: &Self::Case, edit: Edit) -> Result<Self::Case>;

    /// The size of a case, as it is typed.
    fn size_of(case: &Self::Case) -> Self::Size;
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Edit {
    /// Two places, or one place twice.
    Picks([usize; 2]),
    /// Makes a cell a hole, or fills one.
    Hole(usize),
    Clear {},
}

/// A whole game: the moves that were made, then those that finish it.
#[derive(Serialize)]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum Plan {
    Optimal { moves: Vec<usize>, score: String },
    Unproven { moves: Vec<usize>, score: String, lower: u64 },
    Impossible,
}

impl Plan {
    /// For a game that is scored by its length. `lower` bounds a `rest` that is not proven.
    fn shortest(made: &[usize], rest: impl Iterator<Item = usize>, lower: Option<u64>) -> Self {
        let moves: Vec<_> = made.iter().copied().chain(rest).collect();
        let score = moves.len().to_string();
        match lower {
            None => Self::Optimal { moves, score },
            Some(lower) => Self::Unproven { moves, score, lower: lower + made.len() as u64 },
        }
    }
}

fn illegal(number: usize) -> Error {
    Error::invalid(message!("page-illegal-move", number = number.to_string()))
}

fn no_such_edit() -> Error {
    Error::invalid(message!("page-no-edit"))
}

fn require_places(picks: [usize; 2], places: usize) -> Result<()> {
    let are_known = picks.iter().all(|&pick| pick < places);
    are_known.then_some(()).ok_or_else(|| Error::invalid(message!("page-no-place")))
}
