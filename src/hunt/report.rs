//! What a hunt found, and what it covered.

use std::time::Duration;

use super::Run;
use crate::{Mistake, Puzzle};

/// The result of a hunt.
pub struct Report<P: Puzzle> {
    /// What was tried.
    pub coverage: Coverage,
    /// A failure that was seen in a process of its own, if there was any.
    pub failure: Option<Failure<P>>,
    /// The known mistake that explains every answer that the program gave.
    pub mistake: Option<Mistake<P>>,
}

/// The cases that a search tried. Runs made for shrinking or diagnosis do not count.
#[derive(Clone, Debug, Default)]
pub struct Coverage {
    /// The cases that the program was given.
    pub tried: u64,
    /// Those that it got right.
    pub passed: u64,
    /// How many of them were samples, edge cases or hardest known cases.
    pub fixed: u64,
    /// What the cases are, if the search was to try all of a kind.
    pub space: Option<String>,
    /// The cases left out because their right answer could not be proven in time.
    pub unproven: u64,
    /// The failures that did not repeat in a fresh process. Their cases count as passed.
    pub unrepeated: u64,
    /// The longest run that passed.
    pub slowest: Option<Timing>,
    /// The run with the most cases that passed, and of those the longest.
    pub fullest: Option<Timing>,
}

/// The time of one run.
#[derive(Clone, Debug)]
pub struct Timing {
    /// Its input.
    pub input: String,
    /// The number of cases in the input.
    pub cases: usize,
    /// How long it took.
    pub time: Duration,
}

/// An input on which a program goes wrong.
pub struct Failure<P: Puzzle> {
    /// The cases of the input.
    pub cases: Vec<P::Case>,
    /// Their right answers.
    pub answers: Vec<P::Answer>,
    /// What the program did.
    pub run: Run,
    /// The kind of failure.
    pub verdict: Verdict,
    /// The case that went wrong, counted from 0. It is the first unless the output shows better.
    pub index: usize,
    /// What went wrong, as a clause.
    pub cause: String,
}

/// A kind of failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// A wrong answer, or endless output.
    Wrong,
    /// An exception, a signal or an exit code other than 0.
    Crash,
    /// Too much time.
    Timeout,
    /// Too much memory.
    Memory,
}

/// What a hunt is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Stage {
    /// Looking for a failure.
    Searching {
        /// The cases tried so far.
        tried: u64,
        /// The number to try, if that is known.
        total: Option<u64>,
    },
    /// Making a failure smaller.
    Shrinking,
    /// Comparing the program with known mistakes.
    Diagnosing,
}

impl Coverage {
    /// Notes the time of a run that passed.
    pub(super) fn time(&mut self, input: &str, cases: usize, time: Duration) {
        let timing = || Some(Timing { input: input.to_owned(), cases, time });
        if self.slowest.as_ref().is_none_or(|slowest| time > slowest.time) {
            self.slowest = timing();
        }
        if self.fullest.as_ref().is_none_or(|fullest| (cases, time) > (fullest.cases, fullest.time))
        {
            self.fullest = timing();
        }
    }
}
