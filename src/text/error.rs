//! An error that points into the input.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::human::printable;
use crate::{Message, message};

/// How much of a long line is shown on each side of the column.
const CONTEXT: usize = 40;
/// The least width of the line's number.
const GUTTER: usize = 5;

/// What is wrong with an input, and where. It prints as `FILE:LINE:COLUMN: cause` above the line.
#[derive(Clone, Debug, thiserror::Error)]
pub struct InputError {
    /// The input's name.
    pub file: String,
    /// The line, counted from 1.
    pub line: usize,
    /// The column in characters, counted from 1.
    pub column: usize,
    /// What is wrong, in the puzzle's own words.
    pub cause: Message,
    before: String,
    after: String,
}

impl InputError {
    /// An error on line number `line`, which is `text`, after `skipped` of its characters.
    pub(crate) fn new(file: &str, line: usize, text: &str, skipped: usize, cause: Message) -> Self {
        let start = skipped.saturating_sub(CONTEXT);
        let mut rest = text.chars().skip(start).map(printable);
        let mut before: String = rest.by_ref().take(skipped - start).collect();
        let mut after: String = rest.by_ref().take(2 * CONTEXT - (skipped - start)).collect();
        if start > 0 {
            before.insert(0, '…');
        }
        after.extend(rest.next().map(|_| '…'));
        Self { file: file.to_owned(), line, column: skipped + 1, cause, before, after }
    }

    /// The place, the cause and the line. The error prints as this does.
    pub fn message(&self) -> Message {
        let Self { file, line, column, cause, before, after } = self;
        let line = line.to_string();
        let gutter = " ".repeat(line.len().max(GUTTER));
        let indent = " ".repeat(before.width());
        let excerpt = format!("{line:>GUTTER$} | {before}{after}\n{gutter} | {indent}^");
        message!("input-error", file, line, column = column.to_string(), cause, excerpt)
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(f)
    }
}
