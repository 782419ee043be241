//! An input that is opened when it is needed.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Lines;
use crate::Result;

/// Text, or a way to open it. The library opens no file itself.
#[derive(Clone)]
pub enum Source {
    /// Text that is at hand.
    Text(String),
    /// A file or the like.
    Stream {
        /// What to call it.
        name: String,
        /// Opens it from its start.
        open: Arc<dyn Fn() -> Result<Lines<'static>> + Send + Sync>,
    },
}

impl Source {
    /// `name` is what errors will call text that has no name of its own.
    pub(crate) fn lines(&self, name: &str) -> Result<Lines<'_>> {
        match self {
            Self::Text(text) => Ok(Lines::of_text(name, text)),
            Self::Stream { open, .. } => open(),
        }
    }

    fn as_typed(&self) -> &str {
        let (Self::Text(typed) | Self::Stream { name: typed, .. }) = self;
        typed
    }
}

impl From<&str> for Source {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.as_typed().fmt(f)
    }
}

impl Serialize for Source {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.as_typed().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Source {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(Self::Text)
    }
}
