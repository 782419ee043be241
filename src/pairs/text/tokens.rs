//! The pieces of a pasted line.

use crate::text::{Line, digits_at, is_separator};
use crate::{Result, message};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Open,
    Close,
    Number(u64),
    /// A name or keyword in pasted code.
    Word(&'a str),
}

/// Skips the punctuation of code and tables, and stops at a comment.
pub(super) struct Tokens<'a> {
    line: Line<'a>,
    at: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(line: Line<'a>) -> Self {
        Self::after(line, 0)
    }

    pub fn after(line: Line<'a>, at: usize) -> Self {
        Self { line, at }
    }

    /// The next token and its offset.
    #[inline(always)]
    pub fn next(&mut self) -> Result<Option<(Token<'a>, usize)>> {
        let text = self.line.text.as_bytes();
        let is_name =
            |byte: &u8| byte.is_ascii_alphanumeric() || b"_.".contains(byte) || !byte.is_ascii();
        while let Some(&byte) = text.get(self.at) {
            let start = self.at;
            self.at += 1;
            let token = match byte {
                b'0'..=b'9' => {
                    let number;
                    (number, self.at) = digits_at(text, start);
                    match number.filter(|_| !text.get(self.at).is_some_and(is_name)) {
                        Some(number) => Token::Number(number),
                        None => {
                            return Err(self
                                .line
                                .unexpected(start, |word| message!("pairs-not-a-number", word)));
                        }
                    }
                }
                _ if is_separator(byte) => continue,
                // As in `int[][] board`.
                b'[' if text.get(self.at) == Some(&b']') => {
                    self.at += 1;
                    continue;
                }
                b'[' | b'{' => Token::Open,
                b']' | b'}' => Token::Close,
                b'(' | b')' | b'=' | b':' | b'|' | b'<' | b'>' | b'`' | b'\'' => continue,
                b'#' => break,
                b'/' if text.get(self.at) == Some(&b'/') => break,
                _ if is_name(&byte) => {
                    self.at += text[self.at..].iter().take_while(|byte| is_name(byte)).count();
                    Token::Word(&self.line.text[start..self.at])
                }
                _ => {
                    return Err(self
                        .line
                        .unexpected(start, |word| message!("pairs-not-card-or-cursor", word)));
                }
            };
            return Ok(Some((token, start)));
        }
        self.at = text.len();
        Ok(None)
    }
}
