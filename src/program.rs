//! Someone else's program, as a hunt or a problem sees it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::text::human;
use crate::{Message, Result, message};

/// What a harness prints before the first argument of a function that returned nothing.
const VOID: &str = "void ";

/// A program that answers a problem's input.
pub trait Program: Sync {
    /// Runs the program on one input, with fresh static and global state. Any thread may call this.
    ///
    /// A program that goes wrong is an [`Outcome`]. An error means that it cannot be run at all,
    /// and ends the hunt.
    fn run(&self, input: &str, terms: Terms) -> Result<Run>;

    /// The same program, built so that undefined behaviour ends it with [`Outcome::Undefined`].
    fn sanitized(&self) -> Option<&dyn Program> {
        None
    }
}

/// How to make one run.
#[derive(Clone, Copy, Debug)]
pub struct Terms<'a> {
    /// Whether the run must have a plain process to itself. Otherwise, runs may share one for speed.
    pub alone: bool,
    /// The processor time after which to stop it with [`Outcome::Timeout`].
    pub time: Duration,
    /// The bytes of output beyond which it may be stopped with [`Outcome::EndlessOutput`].
    pub output: u64,
    /// Its command line, as a checker or a generator has one.
    pub arguments: &'a [Argument<'a>],
    /// Set once the result no longer matters, so that a long run may end as [`Outcome::Cancelled`].
    pub cancel: Option<&'a AtomicBool>,
}

/// A word of a command line.
#[derive(Clone, Copy, Debug)]
pub enum Argument<'a> {
    /// A number, such as a seed.
    Number(u64),
    /// The name of a file that holds this text.
    File(&'a str),
}

/// What a program did with one input.
#[derive(Clone, Debug)]
pub struct Run {
    /// How it ended.
    pub outcome: Outcome,
    /// Its answer. A function's is a JSON value.
    pub output: String,
    /// Its error output.
    pub errors: String,
    /// The processor time that it used. For a shared run, the time that passed.
    pub time: Duration,
    /// Whether it was served by a process that serves other runs too.
    pub was_shared: bool,
    /// Whether it is known to have read none of its input.
    pub left_input_unread: bool,
    /// Whether it is a function that returned nothing, so that its first argument is its answer.
    pub returned_nothing: bool,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// By itself, with no error.
    Ended,
    /// With an exit code other than 0.
    Exited(i32),
    /// With a signal or an exception.
    Crashed(Message),
    /// With a sanitizer's finding: its place, and what happened there.
    Undefined(Message),
    /// At the time limit.
    Timeout,
    /// Long after the time limit, having hardly used the processor.
    Asleep,
    /// At the memory limit.
    OutOfMemory,
    /// With far more output than any answer needs.
    EndlessOutput,
    /// Early, because nobody wanted the result.
    Cancelled,
}

impl Terms<'_> {
    /// The judge's terms, with output enough for a short answer.
    pub const fn strict(time: Duration) -> Self {
        Self { alone: true, time, output: 4 << 20, arguments: &[], cancel: None }
    }

    /// Adds room for an answer of this many bytes, however it is spaced.
    pub fn with_room_for(self, answer: usize) -> Self {
        Self { output: self.output + 4 * answer as u64, ..self }
    }

    /// Adds room for any answer that a judge could want.
    pub fn with_room_for_any(self) -> Self {
        self.with_room_for(32 << 20)
    }

    /// Whether the result no longer matters.
    pub fn is_cancelled(&self) -> bool {
        self.cancel.is_some_and(|cancel| cancel.load(Ordering::Relaxed))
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
            returned_nothing: false,
        }
    }

    /// A call of a function, from what its harness printed: the result as JSON, or else the word
    /// `void` and the first argument.
    pub fn of_call(outcome: Outcome, printed: &str, time: Duration) -> Self {
        let argument = printed.strip_prefix(VOID);
        let run = Self::new(outcome, argument.unwrap_or(printed), time);
        Self { returned_nothing: argument.is_some(), ..run }
    }

    /// How it ended, as a clause that follows the program's name.
    pub fn ending(&self) -> Message {
        match &self.outcome {
            Outcome::Ended => message!("ending-well"),
            // Windows gives a crash as a code that is known by its hexadecimal form.
            Outcome::Exited(code @ ..0) => message!("ending-code", code = format!("{code:#x}")),
            Outcome::Exited(code) => message!("ending-code", code = code.to_string()),
            Outcome::Crashed(how) | Outcome::Undefined(how) => message!("ending-crash", how),
            Outcome::Timeout => {
                message!("ending-timeout", time = human::seconds(self.time.as_secs_f64()))
            }
            Outcome::Asleep => message!("ending-asleep"),
            Outcome::OutOfMemory => message!("ending-memory"),
            Outcome::EndlessOutput => message!("ending-output"),
            Outcome::Cancelled => message!("ending-cancelled"),
        }
    }
}
