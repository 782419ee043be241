//! The numbers of one position as they are read, each with its place for an error to point at.

use super::tokens::{Token, Tokens};
use crate::pairs::board::{Fault, LONGEST_SIDE};
use crate::pairs::{Board, Pairs, Position};
use crate::text::human::not_a_card;
use crate::text::{Line, OwnedLine, is_separator};
use crate::{Error, Message, Result, Size, message};

/// The numbers of one case, and where each stands.
#[derive(Default)]
pub(super) struct Case {
    /// The labels, and then the cursor.
    pub numbers: Vec<Number>,
    pub rows: usize,
    pub width: usize,
    /// Whether the cursor's column comes before its row, if a name has told.
    is_column_first: Option<bool>,
    /// The case's lines before the present one.
    pub earlier: Vec<OwnedLine>,
}

#[derive(Clone, Copy)]
pub(super) struct Number {
    value: u64,
    line: usize,
    offset: usize,
}

impl Case {
    pub fn clear(&mut self) {
        self.numbers.clear();
        self.earlier.clear();
        (self.rows, self.width, self.is_column_first) = (0, 0, None);
    }

    /// Heeds a word that stands after so many of the cursor's numbers.
    pub fn name_cursor(&mut self, word: &str, numbers: usize, line: Line, at: usize) -> Result<()> {
        // A name or a type leads on to a value. A word that ends at a comma stands in place of one.
        let Some(axis) = axis(word) else {
            let is_value = line.text[at + word.len()..].trim_start().starts_with(',');
            let complaint = |word| message!("pairs-not-row-or-column", word);
            return if is_value { Err(line.unexpected(at, complaint)) } else { Ok(()) };
        };
        if *self.is_column_first.get_or_insert(axis != numbers) == (axis != numbers) {
            return Ok(());
        }
        Err(line.error(at, message!("pairs-cursor-named-twice")))
    }

    #[inline]
    pub fn push(&mut self, value: u64, offset: usize) {
        // Enough is kept of an endless row to refuse it when it ends.
        if self.numbers.len() < 1 << 16 {
            self.numbers.push(Number { value, line: self.earlier.len(), offset });
        }
    }

    #[inline]
    pub fn end_row(&mut self, line: Line, at: usize) -> Result<()> {
        let length = self.numbers.len() - self.rows * self.width;
        if self.rows == 0 {
            self.width = length;
        }
        self.rows += 1;
        let cause = if length != self.width {
            message!("pairs-row-not-as-first", cells = length, first = self.width)
        } else if length == 0 {
            message!("input-empty-row")
        } else if length.max(self.rows) > LONGEST_SIDE {
            message!("pairs-board-too-large", most = LONGEST_SIDE)
        } else {
            return Ok(());
        };
        Err(line.error(at, cause))
    }

    /// `1003/2000/0002/3010 1 0`, where `divider` is the `/`.
    pub fn short_form(&mut self, line: Line, divider: u8) -> Result<()> {
        let (text, mut at) = (line.text.as_bytes(), line.indent());
        loop {
            while let Some(digit @ b'0'..=b'9') = text.get(at) {
                self.push((digit - b'0').into(), at);
                at += 1;
            }
            if text.get(at).is_some_and(|&next| next != divider && !is_separator(next)) {
                return Err(line.unexpected(at, not_a_card));
            }
            self.end_row(line, at)?;
            let gap =
                |at: usize| at + text[at..].iter().take_while(|&&byte| is_separator(byte)).count();
            match text.get(gap(at)) {
                Some(&next) if next == divider => at = gap(gap(at) + 1),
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
                    return Err(line.error(at, message!("pairs-short-form")));
                }
            }
        }
        if self.numbers.len() < self.rows * self.width + 2 {
            Err(line.error_after(message!("pairs-no-cursor")))
        } else {
            Ok(())
        }
    }

    /// Reads one number a line, such as `0102`, as a row of digits unless it works as a label.
    pub fn split_digit_rows(&mut self, cursor_line: Line) -> Result<()> {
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
            numbers
                .last_chunk::<2>()
                .ok_or_else(|| cursor_line.error_after(message!("pairs-no-cursor")))?,
        );
        Ok(())
    }

    pub fn size(&self) -> Size {
        Size { rows: self.rows, columns: self.width }
    }

    #[inline]
    pub fn position(&self, present: Line, asked: &Pairs) -> Result<Position> {
        let error = |index: usize, cause: Message| -> Error {
            let Number { line, offset, .. } = self.numbers[index];
            self.earlier.get(line).map_or(present, OwnedLine::line).error(offset, cause)
        };
        let size = self.size();
        if let Some(asked) = asked.size.filter(|&asked| asked != size) {
            return Err(error(0, message!("size-not-as-asked", size, asked)));
        }
        let (labels, cursor) = self.numbers.split_at(size.cells());
        let board = Board::checked(size, labels.iter().map(|label| label.value));
        let board = board.map_err(|Fault(index, cause)| error(index, cause))?;
        if let Some(asked) = asked.pairs.filter(|&asked| board.pairs() > asked) {
            return Err(error(0, message!("pairs-more-than-asked", pairs = board.pairs(), asked)));
        }
        let places = if self.is_column_first == Some(true) { [1, 0] } else { [0, 1] };
        let [row, column] =
            places.map(|place| cursor[place].value.try_into().unwrap_or(usize::MAX));
        board.with_cursor((row, column)).map_err(|cause| {
            error(labels.len() + places[usize::from(row < size.rows)], cause.message())
        })
    }
}

/// 0 for a name of the cursor's row, and 1 for a name of its column.
pub(super) fn axis(name: &str) -> Option<usize> {
    let name = name.to_ascii_lowercase();
    ["row", "col"].iter().position(|axis| name.contains(axis) || name == axis[..1])
}
