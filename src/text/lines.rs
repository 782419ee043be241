//! Bytes to lines, in bounded memory.

use std::io::{BufReader, Read};
use std::ops::Range;

use super::decode::{BLOCK, decoding};
use super::live::{Feed, Live};
use super::{Line, fold, human};
use crate::{Error, Result, message};

/// The most bytes of an input that is read whole.
const LONGEST_TEXT: u64 = 1 << 30;

/// A named input that has been read whole.
#[derive(Clone, Debug)]
pub struct Text {
    /// What errors will call it.
    pub name: String,
    /// What it holds.
    pub text: String,
}

impl Text {
    /// Reads it again, a line at a time.
    pub fn lines(&self) -> Lines<'_> {
        Lines::of_text(&self.name, &self.text)
    }
}

/// A named input, read a line at a time.
///
/// It is UTF-8, or UTF-16 with a byte order mark. Lines end in LF, CRLF or CR.
pub struct Lines<'a> {
    name: String,
    source: Box<dyn Feed + 'a>,
    longest: usize,
    /// Whole lines only.
    block: String,
    block_is_ascii: bool,
    /// Where the present line is in `block`, and where the next one starts.
    span: Range<usize>,
    next: usize,
    /// Whether the last block ended in a CR, whose LF may open the next.
    after_cr: bool,
    folded: String,
    number: usize,
    repeat: bool,
    ended: bool,
}

impl<'a> Lines<'a> {
    /// `name` is what errors will call the input.
    pub fn new(name: impl Into<String>, bytes: impl Read + Send + 'a) -> Self {
        Self::fed(name.into(), BufReader::with_capacity(BLOCK, decoding(bytes)))
    }

    /// As [`new`](Self::new), for a pipe whose writer may wait for answers. When it falls silent
    /// between cases, the reader gives [`Error::Pending`], and a [`Batch`](crate::Batch) answers
    /// what it has.
    pub fn live(name: impl Into<String>, bytes: impl Read + Send + 'static) -> Result<Self> {
        Ok(Self::fed(name.into(), Live::new(BufReader::with_capacity(BLOCK, decoding(bytes)))?))
    }

    /// As [`new`](Self::new), for text that needs no decoding.
    pub fn of_text(name: impl Into<String>, text: &'a str) -> Self {
        let text = text.trim_start_matches('\u{feff}').as_bytes();
        Self::fed(name.into(), BufReader::with_capacity(BLOCK, text))
    }

    fn fed(name: String, source: impl Feed + 'a) -> Self {
        Self {
            name,
            source: Box::new(source),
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

    /// The name, and the whole text with its line ends as they are.
    pub fn into_text(self) -> Result<Text> {
        let mut bytes = Vec::new();
        let read = self.source.take(LONGEST_TEXT + 1).read_to_end(&mut bytes);
        let file = &self.name;
        match read {
            Ok(length) if length as u64 <= LONGEST_TEXT => {
                Ok(Text { text: String::from_utf8_lossy(&bytes).into_owned(), name: self.name })
            }
            Ok(_) => {
                let most = human::bytes(LONGEST_TEXT as f64);
                Err(Error::invalid(message!("input-too-long", file, most)))
            }
            Err(error) => Err(unreadable(file, &error).into()),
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
        while self.is_block_spent() {
            if !self.refill()? {
                return Ok(false);
            }
        }
        let rest = &self.block.as_bytes()[self.next..];
        let length = memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
        self.span = self.next..self.next + length;
        self.next += length;
        match rest[length..] {
            [] => {}
            [b'\r', b'\n', ..] => self.next += 2,
            [b'\r'] => {
                self.next += 1;
                self.after_cr = true;
            }
            _ => self.next += 1,
        }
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

    /// As [`advance_to_content`](Self::advance_to_content), where no case is half read, so that
    /// the reader can report a silence and be called again.
    #[inline]
    pub(crate) fn advance_between_cases(&mut self) -> Result<bool> {
        loop {
            if !self.is_block_spent() {
                if self.advance()? && !self.line().is_blank() {
                    return Ok(true);
                }
            } else if self.source.falls_silent() {
                return Err(Error::Pending);
            } else if !self.refill()? {
                return Ok(false);
            }
        }
    }

    #[inline]
    fn is_block_spent(&self) -> bool {
        !self.repeat && self.next == self.block.len()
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
            let ready = self.source.fill_buf().map_err(|error| unreadable(&self.name, &error))?;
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
        self.span = 0..0;
        self.next = usize::from(std::mem::take(&mut self.after_cr) && self.block.starts_with('\n'));
        self.folded.clear();
        Ok(true)
    }
}

fn unreadable(file: &str, error: &std::io::Error) -> std::io::Error {
    std::io::Error::new(error.kind(), message!("input-unreadable", file, cause = error.to_string()))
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
