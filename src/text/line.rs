//! One line of an input, and errors that point into it.

use super::{InputError, human, is_separator};
use crate::{Error, Message, message};

/// One line. Offsets are into `text`.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    /// The line after [`fold`].
    pub text: &'a str,
    pub(super) original: &'a str,
    pub(super) file: &'a str,
    pub(super) number: usize,
}

/// A line kept for an error that may come to light later.
pub(crate) struct OwnedLine {
    text: String,
    original: String,
    file: String,
    number: usize,
}

/// The ASCII character that a full-width form or an unusual space stands for.
pub(crate) fn fold(character: char) -> char {
    match character {
        '\u{2212}' => '-',
        '\u{3001}' => ',',
        '\u{feff}' | '\u{200b}' => ' ',
        // Not NFKC, which would also turn 1² into 12.
        '！'..='～' => char::from(b'!' + (u32::from(character) - u32::from('！')) as u8),
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

impl Line<'_> {
    /// The fence of a block of Markdown, which comes along with pasted text, counts as blank.
    #[inline]
    pub fn is_blank(&self) -> bool {
        let rest = &self.text.as_bytes()[self.indent()..];
        match rest {
            [b'`', b'`', b'`', language @ ..] => {
                language.trim_ascii().iter().all(u8::is_ascii_alphabetic)
            }
            _ => rest.is_empty(),
        }
    }

    /// The offset of the line's first value.
    pub fn indent(&self) -> usize {
        self.text.bytes().take_while(|&byte| is_separator(byte)).count()
    }

    #[cold]
    pub fn error(&self, offset: usize, cause: impl Into<Message>) -> Error {
        // Folding maps each character to one character, so columns carry over.
        let skipped = self.text[..self.text.floor_char_boundary(offset)].chars().count();
        let error = InputError::new(self.file, self.number, self.original, skipped, cause.into());
        Error::Input(Box::new(error))
    }

    /// An error at the end of the line.
    pub fn error_after(&self, cause: impl Into<Message>) -> Error {
        self.error(self.text.trim_end().len(), cause)
    }

    /// An error for the word at `offset`, which `complaint` gets in quotes.
    #[cold]
    pub fn unexpected(&self, offset: usize, complaint: impl FnOnce(String) -> Message) -> Error {
        if self.text.contains('\0') {
            return self.error(offset, message!("input-not-text"));
        }
        let ends_word = |c: char| c.is_ascii() && is_separator(c as u8) || "[]{}/".contains(c);
        let rest = &self.text[offset..];
        let end = rest.char_indices().skip(1).find(|&(_, c)| ends_word(c));
        let word = &rest[..end.map_or(rest.len(), |(end, _)| end)];
        self.error(offset, complaint(human::quoted(word)))
    }

    pub fn keep(&self) -> OwnedLine {
        OwnedLine {
            text: self.text.to_owned(),
            original: self.original.to_owned(),
            file: self.file.to_owned(),
            number: self.number,
        }
    }
}

impl OwnedLine {
    pub fn line(&self) -> Line<'_> {
        Line { text: &self.text, original: &self.original, file: &self.file, number: self.number }
    }
}
