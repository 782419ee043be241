//! A place in an input's text. Blank lines are skipped only when a word is wanted, since an empty
//! array or text is a blank line too.

use crate::text::human::quoted;
use crate::{Message, message};

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub text: &'a str,
    pub at: usize,
    /// Whether nothing of this line has been taken.
    pub is_fresh: bool,
    /// In a call, line breaks are only spaces.
    pub is_call: bool,
}

fn is_space(character: char) -> bool {
    character != '\n' && character.is_ascii_whitespace()
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, is_call: bool) -> Self {
        Self { text, at: 0, is_fresh: true, is_call }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub fn rest_of_line(&self) -> &'a str {
        let rest = self.rest();
        &rest[..memchr::memchr(b'\n', rest.as_bytes()).unwrap_or(rest.len())]
    }

    pub fn next_word_start(&self) -> usize {
        self.text.len() - self.rest().trim_ascii_start().len()
    }

    pub fn skip_blanks(&mut self) {
        self.at = self.next_word_start();
    }

    /// Moves to where the next word of this line would start.
    pub fn seek_word(&mut self) {
        if std::mem::take(&mut self.is_fresh) || self.is_call {
            self.skip_blanks();
        } else {
            self.at = self.text.len() - self.rest().trim_start_matches(is_space).len();
        }
    }

    /// What stands here, up to the next space, or in a call up to the next sign.
    pub fn word(&self) -> &'a str {
        let ends = |byte: u8| {
            byte.is_ascii_whitespace() || self.is_call && matches!(byte, b',' | b']' | b'"')
        };
        let rest = self.rest();
        &rest[..rest.bytes().position(ends).unwrap_or(rest.len())]
    }

    pub fn is_between_words(&self) -> bool {
        self.word().is_empty()
            || self.text[..self.at].bytes().last().is_none_or(|byte| byte.is_ascii_whitespace())
    }

    pub fn is_at_line_end(&self) -> bool {
        matches!(self.rest().trim_start_matches(is_space).as_bytes().first(), None | Some(b'\n'))
    }

    /// Takes some text, with any spaces for each of its own. If it is not here, stops where it differs.
    pub fn eat(&mut self, text: &str) -> bool {
        text.split_ascii_whitespace().enumerate().all(|(index, word)| {
            self.seek_word();
            let is_here = self.rest().starts_with(word) && (index == 0 || self.is_between_words());
            self.at += if is_here { word.len() } else { 0 };
            is_here
        })
    }

    /// Moves to the next line, unless this one holds more. An empty line may be missing.
    pub fn end_line(&mut self) -> bool {
        if self.is_at_line_end() {
            self.at = (self.at + self.rest_of_line().len() + 1).min(self.text.len());
            self.is_fresh = true;
        } else if !self.is_fresh {
            self.seek_word();
        }
        self.is_fresh
    }

    /// Passes the comma and the `name =` that may stand before an argument.
    pub fn start_argument(&mut self, index: usize) {
        // LeetCode's statements put a word before the first.
        let openings: &[&str] = if index > 0 { &[","] } else { &["Input:", "输入:"] };
        _ = openings.iter().any(|opening| self.eat(opening));
        self.seek_word();
        let unnamed = self
            .rest()
            .trim_start_matches(|character: char| character.is_alphanumeric() || character == '_');
        if let Some(value) = unnamed.trim_start_matches(is_space).strip_prefix('=') {
            self.at = self.text.len() - value.len();
        }
    }

    /// What stands here, for a message.
    pub fn found(&self) -> Message {
        let rest = self.rest();
        match self.word() {
            _ if rest.trim_ascii_start().is_empty() => message!("layout-input-end"),
            _ if self.is_at_line_end() => message!("layout-input-line-end"),
            "" => quoted(&rest[..rest.ceil_char_boundary(1)]).into(),
            word => quoted(word).into(),
        }
    }
}
