//! Bytes to lines, in bounded memory.

use std::io::{BufRead, BufReader, Read};
use std::ops::Range;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{InputError, human, is_separator};
use crate::{Error, Message, Result, message};

const BLOCK: usize = 1 << 16;

/// A named input, read a line at a time.
///
/// It is UTF-8, or UTF-16 with a byte order mark. Lines end in LF, CRLF or CR.
pub struct Lines<'a> {
    name: String,
    source: Box<dyn BufRead + Send + 'a>,
    longest: usize,
    /// Whole lines only.
    block: String,
    block_is_ascii: bool,
    /// Where the present line is in `block`, and where the next one starts.
    span: Range<usize>,
    next: usize,
    after_cr: bool,
    folded: String,
    number: usize,
    repeat: bool,
    ended: bool,
}

/// One line. Offsets are into `text`.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    /// The line after [`fold`].
    pub text: &'a str,
    original: &'a str,
    file: &'a str,
    number: usize,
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

impl<'a> Lines<'a> {
    /// `name` is what errors will call the input.
    pub fn new(name: impl Into<String>, bytes: impl Read + Send + 'a) -> Self {
        let text = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding_rs::UTF_8))
            .bom_override(true)
            // The decoder reads again after the end, and a terminal would wait for a second Ctrl-D.
            .build(bytes.chain(std::io::empty()));
        Self::decoded(name.into(), text)
    }

    /// As [`new`](Self::new), for text that needs no decoding.
    pub fn of_text(name: impl Into<String>, text: &'a str) -> Self {
        Self::decoded(name.into(), text.trim_start_matches('\u{feff}').as_bytes())
    }

    fn decoded(name: String, text: impl Read + Send + 'a) -> Self {
        Self {
            name,
            source: Box::new(BufReader::with_capacity(BLOCK, text)),
            longest: 1 << 20,
            block: String::new(),
            block_is_ascii: true,
            span: 0..0,
            next: 0,
            after_cr: false,
            folded: String::new(),
            number: 0,
            repeat: false,
            ended: false,
        }
    }

    /// Allows lines of up to this many bytes.
    pub(crate) fn with_longest(self, longest: usize) -> Self {
        Self { longest, ..self }
    }

    /// Moves to the next line. At the end it returns false, and the last line stays current.
    #[inline]
    pub(crate) fn advance(&mut self) -> Result<bool> {
        if std::mem::take(&mut self.repeat) {
            return Ok(true);
        }
        loop {
            if self.next == self.block.len() && !self.refill()? {
                return Ok(false);
            }
            if !(std::mem::take(&mut self.after_cr) && self.block.as_bytes()[self.next] == b'\n') {
                break;
            }
            self.next += 1;
        }
        let rest = &self.block.as_bytes()[self.next..];
        let length = memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        self.after_cr = rest.get(length) == Some(&b'\r');
        self.span = self.next..self.next + length;
        self.next = (self.span.end + 1).min(self.block.len());
        self.number += 1;
        if !self.block_is_ascii {
            self.folded.clear();
            self.folded.extend(self.block[self.span.clone()].chars().map(fold));
        }
        if length > self.longest {
            let most = human::bytes(self.longest as f64);
            return Err(self.line().error(0, message!("input-line-too-long", most)));
        }
        Ok(true)
    }

    /// Moves to the next line that is not blank.
    #[inline]
    pub(crate) fn advance_to_content(&mut self) -> Result<bool> {
        while self.advance()? {
            if !self.line().is_blank() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Makes the next [`advance`](Self::advance) stay on this line.
    pub(crate) fn put_back(&mut self) {
        self.repeat = true;
    }

    #[inline]
    pub(crate) fn line(&self) -> Line<'_> {
        let original = &self.block[self.span.clone()];
        let text = if self.block_is_ascii { original } else { &self.folded };
        Line { text, original, file: &self.name, number: self.number.max(1) }
    }

    /// Reads on to the last line ending in sight, or far enough to show that a line is too long.
    fn refill(&mut self) -> Result<bool> {
        let mut bytes = Vec::new();
        while !self.ended && bytes.len() <= self.longest {
            let ready = self.source.fill_buf().map_err(|error| {
                let cause = error.to_string();
                std::io::Error::new(
                    error.kind(),
                    message!("input-unreadable", file = &self.name, cause),
                )
            })?;
            let line_end = memchr::memrchr2(b'\n', b'\r', ready);
            let taken = line_end.map_or(ready.len(), |end| end + 1);
            bytes.extend_from_slice(&ready[..taken]);
            self.source.consume(taken);
            self.ended = taken == 0;
            if line_end.is_some() {
                break;
            }
        }
        if bytes.is_empty() {
            return Ok(false);
        }
        self.block_is_ascii = bytes.is_ascii();
        // Only an overlong line can end inside a character.
        self.block = String::from_utf8(bytes)
            .unwrap_or_else(|cut| String::from_utf8_lossy(cut.as_bytes()).into_owned());
        (self.span, self.next) = (0..0, 0);
        self.folded.clear();
        Ok(true)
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

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(bytes: impl Read + Send) -> Vec<String> {
        let mut lines = Lines::new("test", bytes);
        std::iter::from_fn(|| lines.advance().unwrap().then(|| lines.line().text.to_owned()))
            .collect()
    }

    #[test]
    fn every_line_ending_ends_one_line_wherever_a_read_stops() {
        let text = "ab\r\n\r\n１\u{a0}c\rd\n\ne".as_bytes();
        for cut in 0..text.len() {
            assert_eq!(lines(text[..cut].chain(&text[cut..])), ["ab", "", "1 c", "d", "", "e"]);
        }
    }

    #[test]
    fn the_first_end_of_input_is_the_end() {
        /// Gives each of its pieces to one read, as a terminal gives what is typed.
        struct Terminal(std::vec::IntoIter<&'static [u8]>);

        impl Read for Terminal {
            fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
                self.0.next().unwrap_or_default().read(buffer)
            }
        }

        assert_eq!(lines(Terminal(vec![&b"ab\n"[..], b"", b"late\n"].into_iter())), ["ab"]);
    }

    #[test]
    fn an_endless_line_is_refused() {
        let error = Lines::new("zeros", std::io::repeat(b'0')).advance().unwrap_err();
        assert!(error.to_string().starts_with("zeros:1:1: this line is longer than 1.00 MiB"));
    }
}
