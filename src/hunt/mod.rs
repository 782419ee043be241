//! Finding the smallest input on which someone's program goes wrong.
//!
//! A hunt searches until a run fails, repeats that run in a process of its own, shrinks the input,
//! and compares the program's answers with known mistakes. Before it lets a program pass, it runs
//! it under its sanitizers and on the largest inputs. It does no I/O: a [`Program`] does that.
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

mod diagnose;
mod evidence;
mod examine;
mod ladder;
mod largest;
mod ledger;
mod report;
mod sanitize;
mod search;
mod session;
mod shrink;
#[cfg(test)]
mod tests;
mod trial;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use examine::Examiner;
pub use report::{Coverage, Diagnosis, Failure, Growth, Lengths, Report, Stage, Timing, Verdict};
use session::Session;

use crate::Result;
use crate::problem::Problem;
pub use crate::problem::{Checked, Test, check, suite};
pub use crate::program::{Argument, Outcome, Program, Run, Terms};

/// How to test a program. It runs on every thread of the current rayon pool.
#[derive(Clone)]
pub struct Hunt {
    /// The processor time that the program may take for one input.
    pub time_limit: Duration,
    /// The judge's own limit, where that is known and lower. A pass above it is called slow.
    pub judges_time: Option<Duration>,
    /// Whether the parts of an answer may come in any order. For a puzzle, any shortest one passes.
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
    /// The fixed cases, then the smallest, then random ones of growing size, until either bound
    /// is reached.
    Random {
        /// When to stop making random cases.
        time: Option<Duration>,
        /// The most cases to try, fixed ones included.
        cases: Option<u64>,
    },
    /// [Every input](Problem::every_input) of the problem.
    All,
}

impl Default for Hunt {
    /// 10 seconds a run, and seed 0.
    fn default() -> Self {
        Self {
            time_limit: Duration::from_secs(10),
            judges_time: None,
            any_order: false,
            seed: 0,
            cancel: None,
            progress: None,
        }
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
    pub fn search<P: Problem>(
        &self,
        problem: &P,
        program: &dyn Program,
        scope: Scope,
    ) -> Result<Report<P>> {
        let session = Session::new(self, problem, program);
        let examiner = Examiner::new(&session);
        let mut found = search::search(&examiner, scope)?;
        if found.is_none() && scope != Scope::All {
            found = largest::try_largest(&examiner)?;
        }
        conclude(&examiner, found, true)
    }

    /// Runs every one of these inputs, and shrinks and diagnoses the first that fails.
    ///
    /// An input with more cases than the judge would give is divided among several runs.
    pub fn retest<P: Problem>(
        &self,
        problem: &P,
        program: &dyn Program,
        inputs: &[P::Input],
    ) -> Result<Report<P>> {
        let session = Session::new(self, problem, program);
        let examiner = Examiner::new(&session);
        conclude(&examiner, search::retest(&examiner, inputs)?, false)
    }

    /// As [`retest`](Self::retest), but only finds the first input that fails.
    pub fn first_failure<P: Problem>(
        &self,
        problem: &P,
        program: &dyn Program,
        inputs: &[P::Input],
    ) -> Result<Option<Failure<P>>> {
        search::retest(&Examiner::new(&Session::new(self, problem, program)), inputs)
    }

    /// The limit that a judge would hold the program to.
    pub fn judges_limit(&self) -> Duration {
        self.judges_time.unwrap_or(self.time_limit).min(self.time_limit)
    }
}

/// Turns the end of a search into a report. Unless it `may_draw`, no random input is made.
fn conclude<P: Problem>(
    examiner: &Examiner<P>,
    mut found: Option<Failure<P>>,
    may_draw: bool,
) -> Result<Report<P>> {
    let session = examiner.session;
    if found.is_none() {
        found = examiner.retime()?;
    }
    if found.is_none() {
        found = sanitize::replay(examiner)?;
    }
    let found = found.or_else(|| examiner.take_held_back());
    let coverage = examiner.coverage();
    let Some(found) = found else {
        let slow = coverage.slowest.as_ref().filter(|run| run.time > session.hunt.judges_limit());
        let origin = slow.and_then(|run| run.origin);
        let growth = largest::growth(session, origin)?;
        return Ok(Report { coverage, failure: None, mistake: None, growth });
    };

    let is_slow = found.run.outcome == Outcome::Timeout;
    let growth = largest::growth(session, found.origin.filter(|_| is_slow))?;
    let mut failure = found;
    if failure.is_repeatable && growth.is_none() {
        diagnose::require_reading(session, &failure)?;
        session.announce(Stage::Shrinking);
        // A sanitizer sees the first step past an array's end, long before anything crashes.
        if failure.verdict == Verdict::Crash {
            failure = sanitize::inspect(session, failure)?;
        }
        failure = shrink::shrink(session, failure, may_draw)?;
    }
    let failure = sanitize::inspect(session, failure)?;
    let mistake = diagnose::diagnose(session, &failure, may_draw)?;
    Ok(Report { coverage, failure: Some(failure), mistake, growth })
}
