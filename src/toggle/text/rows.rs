//! One board, from its rows.

use std::ops::Range;

use super::{LONGEST_LINE, Symbols, divider, hex};
use crate::text::{Line, Lines};
use crate::toggle::Board;
use crate::toggle::board::{Cells, LONGEST_ROW, LONGEST_SIDE};
use crate::{Result, Size, message};

/// The rows of a board, as they come.
#[derive(Default)]
pub(super) struct Rows {
    pub cells: Cells,
    pub count: usize,
    pub width: Option<usize>,
}

/// A board that is typed by itself.
pub(in crate::toggle) fn lone_board(symbols: &Symbols, text: &str, is_hex: bool) -> Result<Board> {
    if !is_hex {
        return as_line(text.trim(), |line| one_line(&symbols.or_digits(), line, false));
    }
    as_line(text, |line| {
        let rows = hex::Rows::on_one_line(&symbols.or_digits(), line)?;
        rows.board().map_err(|cause| line.error(0, cause))
    })
}

/// A value for each cell of some other board, such as its target.
pub(in crate::toggle) fn overlay(symbols: &Symbols, text: &str, is_hex: bool) -> Result<Board> {
    if !is_hex {
        return lone_board(symbols, text, false);
    }
    as_line(text, |line| Ok(hex::Rows::on_one_line(&symbols.or_digits(), line)?.overlay()))
}

fn as_line(text: &str, read: impl FnOnce(Line) -> Result<Board>) -> Result<Board> {
    let text = text.trim_end().trim_start_matches(['\n', '\r']);
    let text = text.replace("\r\n", "/").replace(['\n', '\r'], "/");
    let mut lines = Lines::of_text("board", &text).with_longest(LONGEST_LINE);
    lines.advance()?;
    read(lines.line())
}

pub(super) fn one_line(symbols: &Symbols, line: Line, is_fridge: bool) -> Result<Board> {
    let mut rows = Rows::default();
    for span in row_spans(symbols, line) {
        rows.push(symbols, line, span, is_fridge)?;
    }
    Ok(rows.board())
}

/// Where each row lies, if a whole board stands on this line.
#[inline]
pub(super) fn row_spans<'a>(
    symbols: &Symbols,
    line: Line<'a>,
) -> impl Iterator<Item = Range<usize>> + use<'a> {
    // A closing `/` is how a board of one row stands alone.
    let text = line.text.trim_end_matches([' ', '\t', ',', ';', '"']);
    let divider = divider(symbols, line).unwrap_or('/');
    text.strip_suffix(divider).unwrap_or(text).split(divider).scan(0, |start, row| {
        let span = *start..*start + row.len();
        *start = span.end + 1;
        Some(span)
    })
}

/// Appends the cells in a part of a line.
#[inline]
pub(super) fn read_cells(
    symbols: &Symbols,
    line: Line,
    span: Range<usize>,
    cells: &mut Cells,
) -> Result<()> {
    let text = &line.text[span.clone()];
    symbols.read_row(text, cells).map_err(|offset| match text[offset..].chars().next() {
        Some(character) if !text.contains('\0') => {
            line.error(span.start + offset, symbols.complaint(character))
        }
        _ => line.error(span.start + offset, message!("input-not-text")),
    })
}

impl Rows {
    #[inline]
    pub fn push(
        &mut self,
        symbols: &Symbols,
        line: Line,
        span: Range<usize>,
        is_fridge: bool,
    ) -> Result<()> {
        let (text, before) = (&line.text[span.clone()], self.cells.len());
        read_cells(symbols, line, span.clone(), &mut self.cells)?;
        let row = &self.cells[before..];
        if is_fridge && row.contains(&Board::HOLE) {
            return Err(line
                .error(span.start + text.find('_').unwrap_or(0), message!("toggle-fridge-hole")));
        }
        self.count += 1;
        let width = *self.width.get_or_insert(row.len());
        let widest = if self.count == 1 { LONGEST_ROW } else { LONGEST_SIDE };
        let cause = if row.len() != width {
            message!("toggle-row-not-as-wide", cells = row.len(), width = width.to_string())
        } else if width == 0 {
            message!("input-empty-row")
        } else if width > widest {
            message!("toggle-row-too-long", cells = width, most = widest)
        } else if self.count > LONGEST_SIDE {
            message!("toggle-too-many-rows", most = LONGEST_SIDE)
        } else {
            return Ok(());
        };
        Err(line.error(span.start, cause))
    }

    pub fn size(&self) -> Size {
        Size { rows: self.count, columns: self.width.unwrap_or(0) }
    }

    pub fn is_square(&self) -> bool {
        self.width == Some(self.count)
    }

    pub fn board(self) -> Board {
        Board::of(self.size(), self.cells)
    }
}
