//! What a hunt found, and what it covered.

use std::time::Duration;

use crate::Message;
use crate::problem::{Draw, Problem};
use crate::program::Run;

/// The sizes of an input, under the statement's own names.
pub type Lengths = Vec<(String, u64)>;

/// The result of a hunt.
pub struct Report<P: Problem> {
    /// What was tried.
    pub coverage: Coverage,
    /// What went wrong, if anything did.
    pub failure: Option<Failure<P>>,
    /// The known mistake that explains every answer that the program gave.
    pub mistake: Option<Diagnosis>,
    /// How the program's time grows, if it is too slow and that could be measured.
    pub growth: Option<Growth>,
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
    pub space: Option<Message>,
    /// The cases left out because their right answer could not be found in time.
    pub unproven: u64,
    /// The inputs left out as not allowed.
    pub disallowed: u64,
    /// How many of the first passes were on different inputs, if that is under a tenth.
    pub few_different: Option<u64>,
    /// The last objection to an input, if any was left out as not allowed.
    pub objection: Option<Message>,
    /// The runs that were also made under sanitizers.
    pub sanitized: u64,
    /// The sizes of the longest input on which answers were compared.
    pub compared: Lengths,
    /// The sizes of the longest input that the program got through, whether or not it was judged.
    pub largest: Lengths,
    /// The longest run that passed in a process of its own.
    pub slowest: Option<Timing>,
    /// Of those runs, the one with the most cases, and of those the longest.
    pub fullest: Option<Timing>,
}

/// The time of one run.
#[derive(Clone, Debug)]
pub struct Timing {
    /// Its input.
    pub input: String,
    /// The number of cases in the input.
    pub cases: usize,
    /// The processor time that it used.
    pub time: Duration,
    pub(super) origin: Option<Origin>,
}

/// An input on which a program goes wrong.
pub struct Failure<P: Problem> {
    /// The input. For a puzzle, it is a list of cases.
    pub cases: P::Input,
    /// Its right answer, if [`expected`](Self::expected) is known.
    pub answers: P::Answer,
    /// A right output. There is none if the reference could not give one.
    pub expected: Option<String>,
    /// What the program did, or under [`Verdict::Untested`] what the reference did.
    pub run: Run,
    /// The kind of failure.
    pub verdict: Verdict,
    /// The case that went wrong, counted from 0. It is the first unless the output shows better.
    pub index: usize,
    /// What went wrong, as a clause.
    pub cause: Message,
    /// What a sanitizer found on this input, beside a wrong answer.
    pub finding: Option<Message>,
    /// False if the program has also passed on the same input.
    pub is_repeatable: bool,
    /// Whether the input is smaller than the one that was found.
    pub was_shrunk: bool,
    /// In a retest, the input that it came from, counted from 0.
    pub source: Option<usize>,
    pub(super) origin: Option<Origin>,
}

/// How an input was drawn, so that its like can be drawn at another size.
#[derive(Clone, Copy, Debug)]
pub(super) struct Origin {
    pub stream: u64,
    pub draw: Draw,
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
    /// Undefined behaviour, though no answer was wrong.
    Undefined,
    /// The reference crashes, which is no fault of the program.
    Untested,
}

/// A known mistake that a program was found to make.
#[derive(Clone, Debug)]
pub struct Diagnosis {
    /// A short name, such as `nearest-first`.
    pub name: &'static str,
    /// A sentence that tells the author what the program does.
    pub sentence: Message,
}

/// A program's time against one size of its input.
#[derive(Clone, Debug)]
pub struct Growth {
    /// The size's name in the statement.
    pub name: String,
    /// The two largest sizes that it finished, with their times.
    pub points: [(u64, Duration); 2],
    /// The power of the size that fits those times.
    pub exponent: f64,
    /// About where it passes the judge's limit.
    pub limit_size: u64,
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
    /// Running the largest inputs, or measuring how the time grows.
    Timing,
    /// Looking for undefined behaviour.
    Sanitizing,
    /// Making a failure smaller.
    Shrinking,
    /// Comparing the program with known mistakes.
    Diagnosing,
}

impl Coverage {
    /// Notes the time of a run that passed alone.
    pub(super) fn time(&mut self, timing: Timing) {
        let Timing { cases, time, .. } = timing;
        if self.fullest.as_ref().is_none_or(|fullest| (cases, time) > (fullest.cases, fullest.time))
        {
            self.fullest = Some(timing.clone());
        }
        if self.slowest.as_ref().is_none_or(|slowest| time > slowest.time) {
            self.slowest = Some(timing);
        }
    }
}

/// Keeps the lengths whose product is larger.
pub(super) fn keep_larger(kept: &mut Lengths, new: Lengths) {
    let volume = |lengths: &Lengths| lengths.iter().map(|(_, n)| *n as f64 + 1.0).product::<f64>();
    if volume(&new) > volume(kept) || kept.is_empty() {
        *kept = new;
    }
}
