//! Text as people save it: lines, titles, and errors that point at their cause.

mod decode;
mod error;
pub mod human;
mod line;
mod lines;
mod live;
mod output;
mod source;
mod title;

pub use decode::decode;
pub use error::InputError;
pub(crate) use line::{Line, OwnedLine, fold};
pub use lines::{Lines, Text};
pub(crate) use output::Output;
pub use source::Source;
pub(crate) use title::{is_title, refuse_hidden_row};

/// Whether a byte only stands between values. Quotes are here because spreadsheets add them.
#[inline]
pub(crate) fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b'"' | b'\x0c' | b'\x1a')
}

/// Whether `|` parts the rows of a board on this line, as in `110|011`, and not a table's cells.
#[cold]
pub(crate) fn has_barred_rows(text: &str) -> bool {
    let first = text.split_once('|').map_or("", |(first, _)| first);
    first.chars().filter(|&c| !(c.is_ascii() && is_separator(c as u8))).count() > 1
}

/// The run of digits at `start` and its end. The value is `None` if it does not fit.
#[inline]
pub(crate) fn digits_at(text: &[u8], start: usize) -> (Option<u64>, usize) {
    let (mut value, mut end) = (Some(0u64), start);
    while let Some(digit @ b'0'..=b'9') = text.get(end) {
        value = value.and_then(|value| value.checked_mul(10)?.checked_add(u64::from(digit - b'0')));
        end += 1;
    }
    (value, end)
}
