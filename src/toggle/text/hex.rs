//! Boards of hexagons, whose rows are indented by half a cell from one to the next.

use std::ops::Range;

use itertools::Itertools;

use super::Symbols;
use super::rows::{read_cells, row_spans};
use crate::text::{Line, Output};
use crate::toggle::Board;
use crate::toggle::board::{Cells, LONGEST_SIDE};
use crate::toggle::hex::typed_length;
use crate::{Message, Result, Size, message};

/// Enough for the largest rhombus, with two characters to half a cell.
const DEEPEST_INDENT: usize = 2 * LONGEST_SIDE;

/// The rows of a board, as they come.
#[derive(Default)]
pub(super) struct Rows {
    cells: Vec<Cells>,
    /// The characters before each row's first cell.
    margins: Vec<usize>,
    /// The characters from one cell to the next.
    pitch: Option<usize>,
}

impl Rows {
    pub fn on_one_line(symbols: &Symbols, line: Line) -> Result<Self> {
        let mut rows = Self::default();
        let mut is_spaced_out = false;
        for span in row_spans(symbols, line) {
            is_spaced_out |= line.text[span.clone()].ends_with(' ');
            rows.push(symbols, line, span)?;
        }
        // Spaces on both sides of the `/` are there for the eye.
        if is_spaced_out && rows.margins[1..].iter().all_equal() {
            rows.margins.fill(0);
        }
        Ok(rows)
    }

    pub fn count(&self) -> usize {
        self.cells.len()
    }

    pub fn push(&mut self, symbols: &Symbols, line: Line, span: Range<usize>) -> Result<()> {
        let mut cells = Cells::new();
        read_cells(symbols, line, span.clone(), &mut cells)?;
        let places =
            line.text[span.clone()].chars().positions(|c| symbols.is_cell(c)).collect_vec();
        let mut pitches = places.iter().tuple_windows().map(|(left, right)| right - left);
        let cause = if cells.is_empty() {
            message!("input-empty-row")
        } else if cells.len() > LONGEST_SIDE {
            message!("toggle-row-too-long", cells = cells.len(), most = LONGEST_SIDE)
        } else if places[0] > DEEPEST_INDENT {
            message!("toggle-hex-too-deep", most = DEEPEST_INDENT)
        } else if self.count() == LONGEST_SIDE {
            message!("toggle-too-many-rows", most = LONGEST_SIDE)
        } else if pitches.any(|pitch| pitch != *self.pitch.get_or_insert(pitch)) {
            message!("toggle-hex-uneven")
        } else {
            self.cells.push(cells);
            self.margins.push(places[0]);
            return Ok(());
        };
        Err(line.error(span.start, cause))
    }

    /// A board to play, which must show how its rows lie.
    pub fn board(self) -> Result<Board, Message> {
        let indents = self.indents()?;
        Ok(self.laid_out(Some(indents)))
    }

    /// A target or the like, which may leave that to the board.
    pub fn overlay(self) -> Board {
        let indents = self.indents().ok();
        self.laid_out(indents)
    }

    fn laid_out(self, indents: Option<Vec<usize>>) -> Board {
        let columns = self.cells.iter().map(|row| row.len()).fold(0, usize::max);
        let size = Size { rows: self.count(), columns };
        let rows = self.cells.into_iter();
        let cells = rows.flat_map(|row| row.into_iter().pad_using(columns, |_| Board::HOLE));
        let indents = indents
            .filter(|indents| !indents.iter().copied().eq((0..size.rows).map(|row| row % 2)));
        Board { indents: indents.map(Into::into), ..Board::of(size, cells.collect()) }
    }

    /// In half cells. Rows that are not indented at all are centred.
    fn indents(&self) -> Result<Vec<usize>, Message> {
        let longest = self.cells.iter().map(|row| row.len()).fold(0, usize::max);
        let least = self.margins.iter().copied().fold(usize::MAX, usize::min);
        let (half, margins) = match self.margins.iter().all_equal() {
            true => (1, self.cells.iter().map(|row| longest - row.len()).collect_vec()),
            false => (
                (self.pitch.unwrap_or(0) / 2).max(1),
                self.margins.iter().map(|margin| margin - least).collect(),
            ),
        };
        let interlock =
            |(above, below): (&usize, &usize)| above.abs_diff(*below) % (2 * half) == half;
        match margins.iter().tuple_windows().position(|rows| !interlock(rows)) {
            Some(above) => Err(message!("toggle-hex-not-indented", row = (above + 2).to_string())),
            None => Ok(margins.iter().map(|margin| margin / half).collect()),
        }
    }
}

pub(in crate::toggle) fn write(symbols: &Symbols, number: u64, board: &Board, out: &mut Vec<u8>) {
    if number > 1 {
        out.text("\n");
    }
    let rows = board.cells.chunks(board.size.columns);
    // The longest row gives the board its size, even if it ends in holes.
    let is_narrow = rows.clone().all(|row| typed_length(row) < row.len());
    for (index, row) in rows.enumerate() {
        let length = if is_narrow { row.len() } else { typed_length(row) };
        let cells = row[..length].iter().map(|&cell| symbols.character(cell));
        out.text(&" ".repeat(board.indent(index))).display(cells.format(" "));
        out.text(if board.size.rows == 1 { "/\n" } else { "\n" });
    }
}
