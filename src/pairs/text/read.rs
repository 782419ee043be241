//! Finding the positions in a text: literals as code writes them, plain rows, or the short form.

use super::case::{Case, axis};
use super::tokens::{Token, Tokens};
use crate::pairs::Position;
use crate::text::human::not_a_card;
use crate::text::{Lines, OwnedLine, is_separator, is_title, refuse_hidden_row};
use crate::{Message, Result, Size, message};

pub(in crate::pairs) struct Reader<'a> {
    lines: Lines<'a>,
    asked_size: Option<Size>,
    is_first: bool,
    title: Option<OwnedLine>,
    case: Case,
}

impl<'a> Reader<'a> {
    pub fn new(lines: Lines<'a>, asked_size: Option<Size>) -> Self {
        Self { lines, asked_size, is_first: true, title: None, case: Case::default() }
    }

    pub fn next_position(&mut self) -> Result<Option<Position>> {
        while self.lines.advance_to_content()? {
            let line = self.lines.line();
            self.case.clear();
            if opens_literal(line.text) {
                self.literal()?;
            } else if is_decoration(line.text) {
                continue;
            } else if self.is_first && is_title(line.text) {
                self.title = Some(line.keep());
                continue;
            } else if line.text.contains('/') {
                self.case.short_form(line)?;
            } else {
                self.plain_rows()?;
                // A square vouches for its rows, so a problem's number can stand above one.
                if let Some(title) = self.title.take().filter(|_| self.case.rows != self.case.width)
                {
                    refuse_hidden_row(title.line(), self.case.size(), |c| c.is_ascii_digit())?;
                }
            }
            self.is_first = false;
            return self.case.position(self.lines.line(), self.asked_size).map(Some);
        }
        if self.is_first {
            Err(self.lines.line().error_after(message!("input-no-board")))
        } else {
            Ok(None)
        }
    }

    /// Moves on to the next line of this case, or fails with `cause` at the end of the input.
    fn go_on(&mut self, cause: Message) -> Result<()> {
        let last = self.lines.line().keep();
        if self.case.earlier.len() > 1000 || !self.lines.advance_to_content()? {
            return Err(last.line().error_after(cause));
        }
        self.case.earlier.push(last);
        Ok(())
    }

    /// A board in brackets or braces, then the cursor, and perhaps the result from the judge's table.
    fn literal(&mut self) -> Result<()> {
        let (mut depth, mut cursor) = (0, 0);
        loop {
            let (line, case) = (self.lines.line(), &mut self.case);
            let mut tokens = Tokens::new(line);
            while let Some((token, at)) = tokens.next()? {
                match (token, depth, case.rows) {
                    (Token::Number(value), 2, _) => case.push(value, at),
                    (Token::Open, 0, 0) | (Token::Open, 1, _) => depth += 1,
                    (Token::Close, 2, _) => {
                        case.end_row(line, at)?;
                        depth = 1;
                    }
                    (Token::Close, 1, 1..) => depth = 0,
                    (Token::Number(value), 0, 1..) if cursor < 3 => {
                        case.push(value, at);
                        cursor += 1;
                    }
                    (Token::Word(word), 0, 1..) if cursor < 2 => {
                        case.name_cursor(word, cursor, line, at)?
                    }
                    (Token::Word(_), 0, _) => {}
                    (Token::Word("new" | "int" | "vec"), 1, _) => {}
                    (Token::Open, 0, _) if cursor < 2 => {
                        return Err(line.error(at, message!("pairs-cursor-in-brackets")));
                    }
                    (_, 0, 1..) => {
                        return Err(line.error(at, message!("pairs-after-cursor")));
                    }
                    (_, 2, _) => return Err(line.unexpected(at, not_a_card)),
                    _ => {
                        return Err(line.error(at, message!("pairs-not-a-list")));
                    }
                }
            }
            if cursor >= 2 {
                case.numbers.truncate(case.rows * case.width + 2);
                return Ok(());
            }
            self.go_on(if depth > 0 {
                message!("pairs-unclosed")
            } else {
                message!("pairs-no-cursor")
            })?;
        }
    }

    /// Rows of numbers, and then a line with the cursor.
    fn plain_rows(&mut self) -> Result<()> {
        let mut is_spaced = false;
        loop {
            let (line, case) = (self.lines.line(), &mut self.case);
            let before = case.numbers.len();
            let mut tokens = Tokens::new(line);
            while let Some((token, at)) = tokens.next()? {
                match token {
                    Token::Number(value) => case.push(value, at),
                    Token::Word(word) if case.rows > 0 && axis(word).is_some() => {
                        case.name_cursor(word, case.numbers.len() - before, line, at)?
                    }
                    Token::Open if before == 1 => {
                        return Err(case.earlier[0].line().error(0, message!("pairs-count-line")));
                    }
                    _ => return Err(line.unexpected(at, not_a_card)),
                }
            }
            let may_be_cursor = case.numbers.len() - before == 2 && case.rows > 0;
            if may_be_cursor
                && self
                    .asked_size
                    .map_or(case.width != 2, |size| case.width != 2 || size.rows == case.rows)
            {
                return case.split_digit_rows(line);
            }
            // On a board two cells wide, the cursor's line is the one before a gap or the end.
            let kept = line.keep();
            let goes_on = self.lines.advance()?;
            let at_gap = goes_on && self.lines.line().is_blank();
            is_spaced |= at_gap && case.rows == 0;
            let at_end = !goes_on || at_gap && !self.lines.advance_to_content()?;
            if may_be_cursor && (at_end || at_gap && !is_spaced) {
                case.earlier.push(kept);
                if !at_end {
                    self.lines.put_back();
                }
                return Ok(());
            }
            if at_end && case.rows == 0 && case.numbers.len() == 3 {
                case.clear();
                let read = case.short_form(kept.line());
                case.earlier.push(kept);
                return read;
            }
            case.end_row(kept.line(), kept.line().indent())?;
            if at_end {
                return Err(kept.line().error_after(message!("pairs-no-cursor")));
            }
            case.earlier.push(kept);
        }
    }
}

/// Whether a line has a bracket that is more than the `[]` of a type or the `[1]` of a title.
#[inline]
fn opens_literal(text: &str) -> bool {
    let is_open = |byte: u8| byte == b'[' || byte == b'{';
    let mut marks = text
        .bytes()
        .filter(|&byte| !is_separator(byte))
        .skip_while(|&byte| !is_open(byte))
        .peekable();
    while let Some(byte) = marks.next() {
        if is_open(byte)
            && marks.peek().is_none_or(|&next| is_open(next) || next == b'n' && byte == b'{')
        {
            return true;
        }
    }
    // A bare row is no title, and the literal's error suits it.
    text.trim_start().starts_with(['[', '{']) && !is_title(text)
}

/// A table's rule, stray backticks, or the end of a call.
fn is_decoration(text: &str) -> bool {
    text.bytes().all(|byte| is_separator(byte) || b"|-:`)".contains(&byte))
}
