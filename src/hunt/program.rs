//! Someone else's program, as a hunt sees it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::Result;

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
}
