//! Someone else's program, as a hunt sees it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::Verdict;
use crate::text::human;
use crate::{Flaw, Message, Result};

/// A program that answers a puzzle's input.
pub trait Program: Sync {
    /// Runs the program on one input, with fresh static and global state. Any thread may call this.
    ///
    /// A program that goes wrong is an [`Outcome`]. An error means that it cannot be run at all,
    /// and ends the hunt.
    fn run(&self, input: &str, terms: Terms) -> Result<Run>;
}

/// How to make one run.
#[derive(Clone, Copy, Debug)]
pub struct Terms<'a> {
    /// Whether the run must have a process to itself. Otherwise, runs may share one for speed.
    pub alone: bool,
    /// When to stop it with [`Outcome::Timeout`].
    pub time: Duration,
    /// The bytes of output beyond which it may be stopped with [`Outcome::EndlessOutput`].
    pub output: u64,
    /// Set once the result no longer matters, so that a long run may end as [`Outcome::Abandoned`].
    pub needless: Option<&'a AtomicBool>,
}

/// What a program did with one input.
#[derive(Clone, Debug)]
pub struct Run {
    /// How it ended.
    pub outcome: Outcome,
    /// Its answer.
    pub output: String,
    /// Its error output.
    pub errors: String,
    /// How long it took.
    pub time: Duration,
    /// Whether it shared a process with other runs. Such a run is never evidence on its own.
    pub was_shared: bool,
    /// Whether it is known to have read none of its input.
    pub left_input_unread: bool,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// By itself, with no error.
    Ended,
    /// With an error, such as "exit code 1".
    Crashed(String),
    /// At the time limit.
    Timeout,
    /// At the memory limit.
    OutOfMemory,
    /// With far more output than any answer needs.
    EndlessOutput,
    /// Early, because nobody wanted the result.
    Abandoned,
}

impl Terms<'_> {
    /// The judge's terms, with output enough for a short answer.
    pub const fn strict(time: Duration) -> Self {
        Self { alone: true, time, output: 4 << 20, needless: None }
    }

    /// Adds room for an answer of this many bytes, however it is spaced.
    pub fn with_room_for(self, answer: usize) -> Self {
        Self { output: self.output + 4 * answer as u64, ..self }
    }

    /// Whether the result no longer matters.
    pub fn is_needless(&self) -> bool {
        self.needless.is_some_and(|needless| needless.load(Ordering::Relaxed))
    }
}

impl Run {
    /// A run that shared nothing and wrote no errors.
    pub fn new(outcome: Outcome, output: impl Into<String>, time: Duration) -> Self {
        Self {
            outcome,
            output: output.into(),
            errors: String::new(),
            time,
            was_shared: false,
            left_input_unread: false,
        }
    }

    /// What is wrong with the run, if anything. `check` judges the output of one that ended well.
    pub fn fault(&self, check: impl FnOnce(&str) -> Result<(), Flaw>) -> Option<(Verdict, Flaw)> {
        let (verdict, cause) = match &self.outcome {
            Outcome::Abandoned => return None,
            Outcome::Ended => return Some((Verdict::Wrong, check(&self.output).err()?)),
            Outcome::EndlessOutput => (Verdict::Wrong, "the output does not end".into()),
            Outcome::Crashed(how) => match check(&self.output) {
                Ok(()) => (
                    Verdict::Crash,
                    format!(
                        "the output is right, but the program ends with {how}, where a judge \
                         wants 0"
                    ),
                ),
                Err(_) => (Verdict::Crash, format!("the program ends with {how}")),
            },
            Outcome::OutOfMemory => (Verdict::Memory, "the program runs out of memory".into()),
            Outcome::Timeout => {
                let time = human::seconds(self.time.as_secs_f64());
                (Verdict::Timeout, format!("the program is still running after {time}"))
            }
        };
        Some((verdict, Flaw { index: 0, cause: Message::Verbatim(cause) }))
    }
}
