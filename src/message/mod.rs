//! What parlor says, as values. A [`Catalogue`] turns them into sentences.

mod catalogue;
#[cfg(test)]
mod tests;

use std::fmt;

pub use catalogue::Catalogue;

/// Makes a [`Message`] from the name of a sentence in `locales/`, and the values that it needs.
///
/// A bare name stands for `name = name`.
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::Named {
            id: $id,
            arguments: vec![$(
                (stringify!($name), $crate::message::Argument::from($crate::message!(@ $name $($value)?)))
            ),*],
        }
    };
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}

/// Something to tell a person, in no language yet. It prints in English, as the command says it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// A sentence of the catalogue.
    Named {
        /// Its name there.
        id: &'static str,
        /// The values of its variables.
        arguments: Vec<(&'static str, Argument)>,
    },
    /// Text that is the same in every language, such as a compiler's own words.
    Verbatim(String),
}

/// The value of a variable in a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// A quantity: it chooses the plural, and its digits are grouped. Pass a card or a line as text.
    Count(i128),
    /// Text, or a part of the sentence that is a message itself.
    Part(Message),
}

impl Message {
    /// Some items, one after another: `a, b, c`.
    pub fn list(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        let joined = |earlier, last| crate::message!("list-continued", earlier, last);
        items.into_iter().map(Into::into).reduce(joined).unwrap_or_else(|| "".into())
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Verbatim(text) => f.pad(text),
            Self::Named { .. } => f.pad(&Catalogue::standard().say(self)),
        }
    }
}

/// So that an I/O error can carry one.
impl std::error::Error for Message {}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self::Verbatim(text)
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        Self::Verbatim(text.to_owned())
    }
}

impl From<&String> for Message {
    fn from(text: &String) -> Self {
        Self::Verbatim(text.clone())
    }
}

impl From<&Self> for Message {
    fn from(message: &Self) -> Self {
        message.clone()
    }
}

impl<T: Into<Message>> From<T> for Argument {
    fn from(part: T) -> Self {
        Self::Part(part.into())
    }
}

macro_rules! counts {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Argument {
            fn from(count: $integer) -> Self {
                Self::Count(count as i128)
            }
        }
    )*};
}

counts!(u8, u16, u32, u64, usize, i32, i64, i128);
