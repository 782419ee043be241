//! Finding the positions in a text: literals as code writes them, plain rows, or the short form.

use super::case::Case;
use super::console::Console;
use super::rows;
use super::tokens::{Token, Tokens};
use crate::pairs::{Pairs, Position};
use crate::text::human::not_a_card;
use crate::text::{Lines, OwnedLine, has_barred_rows, is_separator, is_title, refuse_hidden_row};
use crate::{Message, Result, message};

pub(in crate::pairs) struct Reader<'a> {
    puzzle: &'a Pairs,
    lines: Lines<'a>,
    /// How the last case was written.
    last: Option<Form>,
    console: Console,
    title: Option<OwnedLine>,
    case: Case,
}

/// A way to write a case.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Literal,
    /// One line, with this between its rows.
    Short(u8),
    Rows,
}

impl<'a> Reader<'a> {
    pub fn new(puzzle: &'a Pairs, lines: Lines<'a>) -> Self {
        Self {
            puzzle,
            lines,
            last: None,
            console: Console::default(),
            title: None,
            case: Case::default(),
        }
    }

    pub fn next_position(&mut self) -> Result<Option<Position>> {
        while self.lines.advance_between_cases()? {
            let Some(form) = self.form() else { continue };
            let title = self.title.take();
            self.case.clear();
            match form {
                Form::Literal => self.literal()?,
                Form::Short(divider) => self.case.short_form(self.lines.line(), divider)?,
                Form::Rows => {
                    rows::read(&mut self.lines, self.puzzle.size, &mut self.case)?;
                    // A square vouches for its rows, so a problem's number can stand above one.
                    if let Some(title) = title.filter(|_| self.case.rows != self.case.width) {
                        refuse_hidden_row(title.line(), self.case.size(), |c| c.is_ascii_digit())?;
                    }
                }
            }
            self.last = Some(form);
            return self.case.position(self.lines.line(), self.puzzle).map(Some);
        }
        match self.last {
            None => Err(self.lines.line().error_after(message!("input-no-board"))),
            Some(_) => Ok(None),
        }
    }

    /// The form of the case that starts on the present line, if one does.
    #[inline]
    fn form(&mut self) -> Option<Form> {
        let line = self.lines.line();
        if self.console.skips(line.text) {
            None
        } else if opens_literal(line.text) {
            if self.last.is_none() {
                self.console.open(line.text);
            }
            Some(Form::Literal)
        } else if is_decoration(line.text) {
            None
        } else if self.takes_title(line.text) {
            self.title = Some(line.keep());
            None
        } else if line.text.contains('/') {
            Some(Form::Short(b'/'))
        } else if is_barred_short_form(line.text) {
            Some(Form::Short(b'|'))
        } else {
            Some(Form::Rows)
        }
    }

    /// Words such as `Output: 14` may also follow a literal, unless they could be a mistyped one.
    fn takes_title(&self, text: &str) -> bool {
        match self.last {
            None => is_title(text),
            Some(Form::Literal) => is_title(text) && !text.contains(['[', ']', '{', '}']),
            Some(_) => false,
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
}

/// Whether a line is like `10|01 1 0`. A table's row has no cursor after its last bar.
fn is_barred_short_form(text: &str) -> bool {
    text.rsplit_once('|').is_some_and(|(_, last)| {
        has_barred_rows(text)
            && last.split([' ', '\t', ',']).filter(|word| !word.is_empty()).count() > 2
    })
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
