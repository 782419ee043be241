//! Finding the positions in a text: literals as code writes them, plain rows, or the short form.

use super::tokens::{Token, Tokens};
use crate::pairs::rules::{Fault, LONGEST_SIDE};
use crate::pairs::{Board, Position};
use crate::text::human::counted;
use crate::text::{Line, Lines, OwnedLine, is_separator, is_title, refuse_hidden_row};
use crate::{Error, Result, Size};

const NO_CURSOR: &str = "the cursor's row and column are missing after the board";

pub(in crate::pairs) struct Reader<'a> {
    lines: Lines<'a>,
    asked_size: Option<Size>,
    is_first: bool,
    title: Option<OwnedLine>,
    case: Case,
}

/// The numbers of one case, and where each stands.
#[derive(Default)]
struct Case {
    /// The labels, and then the cursor.
    numbers: Vec<Number>,
    rows: usize,
    width: usize,
    /// Whether the cursor's column comes before its row, if a name has told.
    is_column_first: Option<bool>,
    /// The case's lines before the present one.
    earlier: Vec<OwnedLine>,
}

#[derive(Clone, Copy)]
struct Number {
    value: u64,
    line: usize,
    offset: usize,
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
            Err(self.lines.line().error_after("the input holds no board"))
        } else {
            Ok(None)
        }
    }

    /// Moves on to the next line of this case, or fails with `cause` at the end of the input.
    fn go_on(&mut self, cause: &str) -> Result<()> {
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
                        return Err(line.error(
                            at,
                            "the cursor's row and column must follow the board, without brackets",
                        ));
                    }
                    (_, 0, 1..) => {
                        return Err(line.error(at, "nothing more was expected after the cursor"));
                    }
                    (_, 2, _) => return Err(line.unexpected(at, "a card")),
                    _ => {
                        return Err(
                            line.error(at, "a board is a list of rows, such as [[1,0],[0,1]]")
                        );
                    }
                }
            }
            if cursor >= 2 {
                case.numbers.truncate(case.rows * case.width + 2);
                return Ok(());
            }
            self.go_on(if depth > 0 {
                "the board's brackets are never closed"
            } else {
                NO_CURSOR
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
                        return Err(case.earlier[0]
                            .line()
                            .error(0, "pairs input has no count line; remove it"));
                    }
                    _ => return Err(line.unexpected(at, "a card")),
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
                return Err(kept.line().error_after(NO_CURSOR));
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

/// 0 for a name of the cursor's row, and 1 for a name of its column.
fn axis(name: &str) -> Option<usize> {
    let name = name.to_ascii_lowercase();
    ["row", "col"].iter().position(|axis| name.contains(axis) || name == axis[..1])
}

/// A table's rule, a code fence, or the end of a call.
fn is_decoration(text: &str) -> bool {
    text.bytes().all(|byte| is_separator(byte) || b"|-:`)".contains(&byte))
}

impl Case {
    fn clear(&mut self) {
        self.numbers.clear();
        self.earlier.clear();
        (self.rows, self.width, self.is_column_first) = (0, 0, None);
    }

    /// Heeds a word that stands after so many of the cursor's numbers.
    fn name_cursor(&mut self, word: &str, numbers: usize, line: Line, at: usize) -> Result<()> {
        // A name or a type leads on to a value. A word that ends at a comma stands in place of one.
        let Some(axis) = axis(word) else {
            let is_value = line.text[at + word.len()..].trim_start().starts_with(',');
            return if is_value { Err(line.unexpected(at, "a row or a column")) } else { Ok(()) };
        };
        if *self.is_column_first.get_or_insert(axis != numbers) == (axis != numbers) {
            return Ok(());
        }
        Err(line.error(at, "the cursor needs one row and one column"))
    }

    #[inline]
    fn push(&mut self, value: u64, offset: usize) {
        // Enough is kept of an endless row to refuse it when it ends.
        if self.numbers.len() < 1 << 16 {
            self.numbers.push(Number { value, line: self.earlier.len(), offset });
        }
    }

    #[inline]
    fn end_row(&mut self, line: Line, at: usize) -> Result<()> {
        let length = self.numbers.len() - self.rows * self.width;
        if self.rows == 0 {
            self.width = length;
        }
        self.rows += 1;
        let cause = if length != self.width {
            format!("this row has {}, but the first has {}", counted(length, "cell"), self.width)
        } else if length == 0 {
            "this row has no cells".into()
        } else if length.max(self.rows) > LONGEST_SIDE {
            format!("a board has at most {LONGEST_SIDE} rows and {LONGEST_SIDE} columns")
        } else {
            return Ok(());
        };
        Err(line.error(at, cause))
    }

    /// `1003/2000/0002/3010 1 0`
    fn short_form(&mut self, line: Line) -> Result<()> {
        let (text, mut at) = (line.text.as_bytes(), line.indent());
        loop {
            while let Some(digit @ b'0'..=b'9') = text.get(at) {
                self.push((digit - b'0').into(), at);
                at += 1;
            }
            if text.get(at).is_some_and(|&next| next != b'/' && !is_separator(next)) {
                return Err(line.unexpected(at, "a card"));
            }
            self.end_row(line, at)?;
            let gap =
                |at: usize| at + text[at..].iter().take_while(|&&byte| is_separator(byte)).count();
            match text.get(gap(at)) {
                Some(b'/') => at = gap(gap(at) + 1),
                _ => break,
            }
        }
        let mut tokens = Tokens::after(line, at);
        while let Some((token, at)) = tokens.next()? {
            match token {
                Token::Number(value) if self.numbers.len() < self.rows * self.width + 2 => {
                    self.push(value, at)
                }
                Token::Word("cursor") => {}
                _ => {
                    return Err(line.error(
                        at,
                        "the short form is the rows, then the cursor: 1003/2000/0002/3010 1 0",
                    ));
                }
            }
        }
        if self.numbers.len() < self.rows * self.width + 2 {
            Err(line.error_after(NO_CURSOR))
        } else {
            Ok(())
        }
    }

    /// Reads one number a line, such as `0102`, as a row of digits unless it works as a label.
    fn split_digit_rows(&mut self, cursor_line: Line) -> Result<()> {
        if self.width != 1 {
            return Ok(());
        }
        let digits = |number: &Number| &self.earlier[number.line].line().text[number.offset..];
        let labels = &self.numbers[..self.rows];
        let is_padded =
            labels.iter().any(|label| matches!(digits(label).as_bytes(), [b'0', b'0'..=b'9', ..]));
        if !is_padded && Board::checked(self.size(), labels.iter().map(|label| label.value)).is_ok()
        {
            return Ok(());
        }
        let (numbers, earlier) =
            (std::mem::take(&mut self.numbers), std::mem::take(&mut self.earlier));
        (self.rows, self.width) = (0, 0);
        for (number, kept) in numbers.iter().zip(earlier) {
            let row = kept.line().text.bytes().enumerate().skip(number.offset);
            row.take_while(|(_, byte)| byte.is_ascii_digit())
                .for_each(|(at, digit)| self.push((digit - b'0').into(), at));
            self.end_row(kept.line(), number.offset)?;
            self.earlier.push(kept);
        }
        self.numbers.extend_from_slice(
            numbers.last_chunk::<2>().ok_or_else(|| cursor_line.error_after(NO_CURSOR))?,
        );
        Ok(())
    }

    fn size(&self) -> Size {
        Size { rows: self.rows, columns: self.width }
    }

    #[inline]
    fn position(&self, present: Line, asked_size: Option<Size>) -> Result<Position> {
        let error = |index: usize, cause: String| -> Error {
            let Number { line, offset, .. } = self.numbers[index];
            self.earlier.get(line).map_or(present, OwnedLine::line).error(offset, cause)
        };
        let size = self.size();
        if let Some(asked) = asked_size.filter(|&asked| asked != size) {
            return Err(error(0, format!("this board is {size}, but --size is {asked}")));
        }
        let (labels, cursor) = self.numbers.split_at(size.cells());
        let board = Board::checked(size, labels.iter().map(|label| label.value));
        let board = board.map_err(|Fault(index, cause)| error(index, cause))?;
        let places = if self.is_column_first == Some(true) { [1, 0] } else { [0, 1] };
        let [row, column] =
            places.map(|place| cursor[place].value.try_into().unwrap_or(usize::MAX));
        board.with_cursor((row, column)).map_err(|cause| {
            error(labels.len() + places[usize::from(row < size.rows)], cause.to_string())
        })
    }
}
