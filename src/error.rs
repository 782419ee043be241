//! Why a question got no answer.

use crate::text::{InputError, human};
use crate::{Message, Method};

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a question got no answer.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Text that is not a case of the puzzle, with the place where it goes wrong.
    #[error(transparent)]
    Input(Box<InputError>),
    /// Values that break the puzzle's rules, or options that contradict each other.
    #[error("{0}")]
    Invalid(Message),
    /// The puzzle has no such method.
    #[error("{puzzle} has no method `{method}`; it has {known}")]
    NoSuchMethod {
        /// The puzzle's name.
        puzzle: &'static str,
        /// The method that was asked for.
        method: Method,
        /// The methods that it has.
        known: String,
    },
    /// The work was refused before it started, because it would pass the time limit.
    #[error(
        "{work} would take about {}, and the limit is {}; --time-limit raises it",
        human::seconds(*.seconds),
        human::seconds(*.limit)
    )]
    TooSlow {
        /// What was refused.
        work: String,
        /// The estimate.
        seconds: f64,
        /// The limit, in seconds.
        limit: f64,
    },
    /// The work was refused before it started, because it would pass the memory limit.
    #[error(
        "{work} would need about {}, and the limit is {}; --memory-limit raises it",
        human::bytes(*.bytes),
        human::bytes(*.limit)
    )]
    TooLarge {
        /// What was refused.
        work: String,
        /// The estimate.
        bytes: f64,
        /// The limit, in bytes.
        limit: f64,
    },
    /// The time ran out, or the work was cancelled, before there was any answer to give.
    #[error("stopped before there was an answer; --time-limit allows more time")]
    Stopped,
    /// Reading or writing failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

impl Error {
    /// Values or options that are wrong, for this reason.
    pub fn invalid(message: impl Into<Message>) -> Self {
        Self::Invalid(message.into())
    }

    /// Whether higher limits might have given an answer.
    pub fn is_limit(&self) -> bool {
        matches!(self, Self::TooSlow { .. } | Self::TooLarge { .. } | Self::Stopped)
    }
}
