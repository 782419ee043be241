//! Finding the smallest input on which someone's program goes wrong.
//!
//! A hunt searches until a run fails, repeats that run in a process of its own, shrinks the input,
//! and compares the program's answers with known mistakes. It does no I/O: a [`Program`] does that.
//!
//! ```
//! use std::time::Duration;
//!
//! use parlor::hunt::{Hunt, Outcome, Program, Run, Scope, Terms};
//! use parlor::{Puzzle, toggle::Toggle};
//!
//! /// Always turns the first handle.
//! struct Hopeful;
//!
//! impl Program for Hopeful {
//!     fn run(&self, _input: &str, _: Terms) -> parlor::Result<Run> {
//!         Ok(Run::new(Outcome::Ended, "1\n1 1\n", Duration::ZERO))
//!     }
//! }
//!
//! let fridge = Toggle::fridge();
//! let report = Hunt::default().search(&fridge, &Hopeful, Scope::default())?;
//! let failure = report.failure.expect("other boards need other turns");
//! assert_eq!(fridge.output(&failure.answers).lines().next(), Some("1"));
//! # Ok::<(), parlor::Error>(())
//! ```

mod check;
mod diagnose;
mod program;
mod report;
mod search;
mod session;
mod shrink;
mod suite;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub use check::{Checked, check};
pub use program::{Outcome, Program, Run, Terms};
pub use report::{Coverage, Failure, Report, Stage, Timing, Verdict};
use session::Session;
pub use suite::{Test, suite};

use crate::{Result, Testable};

/// How to test a program. It runs on every thread of the current rayon pool.
#[derive(Clone)]
pub struct Hunt {
    /// The time that the program may take for one input.
    pub time_limit: Duration,
    /// Whether any shortest answer passes, in any order.
    pub any_order: bool,
    /// The seed of the random cases.
    pub seed: u64,
    /// Set this from any thread to end the hunt with what it has found so far.
    pub cancel: Option<Arc<AtomicBool>>,
    /// Called after each run of the search and at each later stage, from any thread.
    pub progress: Option<Arc<dyn Fn(Stage) + Send + Sync>>,
}

/// The cases to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// The fixed cases, then random ones of growing size, until either bound is reached.
    Random {
        /// When to stop making random cases.
        time: Option<Duration>,
        /// The most cases to try, fixed ones included.
        cases: Option<u64>,
    },
    /// [Every case](Testable::every_case) of the puzzle.
    All,
}

impl Default for Hunt {
    /// 10 seconds a run, and seed 0.
    fn default() -> Self {
        let time_limit = Duration::from_secs(10);
        Self { time_limit, any_order: false, seed: 0, cancel: None, progress: None }
    }
}

impl Default for Scope {
    /// 10 seconds.
    fn default() -> Self {
        Self::Random { time: Some(Duration::from_secs(10)), cases: None }
    }
}

impl Hunt {
    /// Searches for a failure, and shrinks and diagnoses the first that it finds.
    ///
    /// A program that ignores its input is an error, since no case is to blame.
    pub fn search<P: Testable>(
        &self,
        puzzle: &P,
        program: &dyn Program,
        scope: Scope,
    ) -> Result<Report<P>> {
        let session = Session::new(self, puzzle, program);
        let Some(found) = session.search(scope)? else { return Ok(session.report(None, None)) };
        session.require_reading(&found)?;
        session.announce(Stage::Shrinking);
        let smallest = session.shrink(found)?;
        session.announce(Stage::Diagnosing);
        session.gather_evidence(smallest.verdict)?;
        let mistake = session.diagnose();
        Ok(session.report(Some(smallest), mistake))
    }

    /// Runs every one of these inputs, and reports the first that fails as it stands.
    ///
    /// An input with more cases than the judge would give is divided among several runs.
    pub fn retest<P: Testable>(
        &self,
        puzzle: &P,
        program: &dyn Program,
        inputs: &[Vec<P::Case>],
    ) -> Result<Report<P>> {
        let session = Session::new(self, puzzle, program);
        let failure = session.retest(inputs)?;
        failure.iter().try_for_each(|failure| session.require_reading(failure))?;
        let mistake = failure.as_ref().and_then(|_| session.diagnose());
        Ok(session.report(failure, mistake))
    }
}
