//! The puzzles as games. A game is a case and a list of moves, each a number.
//!
//! Links store those numbers, so their meanings must not change. Scores and cards travel as text,
//! because they can pass 2^53.

mod duel;
mod pairs;
mod toggle;

use parlor::{Error, Limits, Result, Testable};
use serde::Serialize;
use serde_json::Value;

pub trait Playable: Testable {
    /// Whether a case is small enough to draw, and to replay at every move.
    fn is_playable(&self, case: &Self::Case) -> Result<bool>;

    /// What there is to see after these moves.
    fn view(&self, case: &Self::Case, moves: &[usize]) -> Result<Value>;

    /// The best way to finish after these moves.
    fn plan(&self, case: &Self::Case, moves: &[usize], limits: &Limits) -> Result<Plan>;

    /// The case after the editor has picked two places, or one place twice.
    fn edited(&self, case: &Self::Case, picks: [usize; 2]) -> Result<Self::Case>;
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
    Error::invalid(format!("move {number} cannot be played here"))
}

fn require_places(picks: [usize; 2], places: usize) -> Result<()> {
    let are_known = picks.iter().all(|&pick| pick < places);
    are_known.then_some(()).ok_or_else(|| Error::invalid("there is no such place"))
}
