//! Why a question got no answer.

use std::fmt;

use crate::text::{InputError, human};
use crate::{Message, Method, message};

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a question got no answer.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// Text that is not a case of the puzzle, with the place where it goes wrong.
    Input(Box<InputError>),
    /// Values that break the puzzle's rules, or options that contradict each other.
    Invalid(Message),
    /// The puzzle has no such method.
    NoSuchMethod {
        /// The puzzle's name.
        puzzle: &'static str,
        /// The method that was asked for.
        method: Method,
        /// The methods that it has.
        known: String,
    },
    /// The work was refused before it started, because it would pass the time limit.
    TooSlow {
        /// What was refused.
        work: Message,
        /// The estimate.
        seconds: f64,
        /// The limit, in seconds.
        limit: f64,
    },
    /// The work was refused before it started, because it would pass the memory limit.
    TooLarge {
        /// What was refused.
        work: Message,
        /// The estimate.
        bytes: f64,
        /// The limit, in bytes.
        limit: f64,
    },
    /// The time ran out, or the work was cancelled, before there was any answer to give.
    Stopped,
    /// A [live](crate::text::Lines::live) input has no further case yet. It may be asked again.
    Pending,
    /// Reading or writing failed.
    Io(std::io::Error),
}

impl Error {
    /// Values or options that are wrong, for this reason.
    pub fn invalid(message: impl Into<Message>) -> Self {
        Self::Invalid(message.into())
    }

    /// What to tell a person. The error prints as this does.
    pub fn message(&self) -> Message {
        match self {
            Self::Input(error) => error.message(),
            Self::Invalid(message) => message.clone(),
            Self::NoSuchMethod { puzzle, method, known } => {
                message!("error-no-such-method", puzzle = *puzzle, method = *method, known)
            }
            Self::TooSlow { work, seconds, limit } => {
                let [time, limit] = [*seconds, *limit].map(human::seconds);
                message!("error-too-slow", work, time, limit)
            }
            Self::TooLarge { work, bytes, limit } => {
                let [memory, limit] = [*bytes, *limit].map(human::bytes);
                message!("error-too-large", work, memory, limit)
            }
            Self::Stopped => message!("error-stopped"),
            Self::Pending => message!("error-pending"),
            Self::Io(error) => {
                let carried = error.get_ref().and_then(|inner| inner.downcast_ref::<Message>());
                carried.cloned().unwrap_or_else(|| error.to_string().into())
            }
        }
    }

    /// Whether higher limits might have given an answer.
    pub fn is_limit(&self) -> bool {
        matches!(self, Self::TooSlow { .. } | Self::TooLarge { .. } | Self::Stopped)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for Error {}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<Error> for Message {
    fn from(error: Error) -> Self {
        error.message()
    }
}
