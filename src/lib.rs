//! Exact answers for three contest puzzles and their larger relatives.
//!
//! The judge's problem is one call:
//!
//! ```
//! use parlor::{duel, pairs, toggle};
//!
//! let tally = duel::Hand::new([1, 3, 5, 7, 9, 11, 13, 15, 17])?.solve()?;
//! assert_eq!(tally.win, 112_097u32.into());
//!
//! let fridge = toggle::Toggle::fridge();
//! let answer = fridge.board("-+--/----/----/-+--")?.solve(&fridge)?;
//! assert_eq!(answer.optimal().map(|turns| turns.count()), Some(6));
//!
//! let board = pairs::Board::new([[1, 0, 0, 3], [2, 0, 0, 0], [0, 0, 0, 2], [3, 0, 1, 0]])?;
//! assert_eq!(board.solve((1, 0))?.optimal().map(|keys| keys.count()), Some(14));
//! # Ok::<(), parlor::Error>(())
//! ```
//!
//! For other methods, limits and text formats, each puzzle implements [`Puzzle`]. [`Batch`] answers
//! a stream of cases on all cores.

mod batch;
mod census;
pub mod duel;
mod error;
pub mod hunt;
pub mod judges;
pub mod layout;
mod limits;
pub mod message;
mod options;
pub mod pairs;
pub mod picture;
pub mod problem;
mod program;
mod puzzle;
pub mod race;
#[cfg(feature = "runner")]
pub mod runner;
mod simd;
mod testable;
pub mod text;
pub mod toggle;

pub use batch::Batch;
pub use census::{Census, Countable};
pub use error::{Error, Result};
pub use limits::{Limits, Progress};
pub use message::Message;
pub use options::{AnyPuzzle, PuzzleName, PuzzleOptions};
pub use puzzle::{Method, Puzzle, Size, Solved};
pub use testable::{Behaviour, Flaw, Mistake, Observed, Random, Space, Testable, seeded};

/// A thread that panics ends the work anyway, so what it left behind may as well be used.
fn lock<T>(shared: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
