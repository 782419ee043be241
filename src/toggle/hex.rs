//! Boards of hexagons.
//!
//! The cells are kept as they are typed, row by row, and holes fill out the shorter rows. Each row
//! is indented by some number of half cells, which is odd where its neighbours' is even.
//!
//! ```text
//! typed      kept     indent    slanted
//!  a b       a b _      1        _ a b
//! c d e      c d e      0        c d e
//!  f g       f g _      1        f g _
//! ```
//!
//! Once slanted, every cell has its neighbours at the same offsets, like any other shape.

use super::Board;
use super::rules::Game;
use crate::Size;

/// A hexagon and its six neighbours on a slanted board, in rows down and columns right.
const FLOWER: [(isize, isize); 7] = [(-1, 0), (-1, 1), (0, -1), (0, 0), (0, 1), (1, -1), (1, 0)];

/// Where the cells of a board lie once it is slanted.
pub(super) struct Slant {
    pub size: Size,
    width: usize,
    /// The slanted column of the first cell of each row.
    starts: Vec<usize>,
}

/// The cells that a press changes. One that must fit is named by its top left cell.
pub(super) fn flower(must_fit: bool) -> [(isize, isize); 7] {
    FLOWER.map(|(down, right)| (down + isize::from(must_fit), right))
}

/// The cell at each offset of the flower, unless that is a hole or off the board.
pub(super) fn reached(board: &Board, button: usize, must_fit: bool) -> [Option<usize>; 7] {
    let Size { rows, columns } = board.size;
    let (row, column) = (button / columns, button % columns);
    flower(must_fit).map(|(down, right)| {
        let other = row.checked_add_signed(down).filter(|&other| other < rows)?;
        let shift = right + start(board, row) - start(board, other);
        let column = column.checked_add_signed(shift).filter(|&column| column < columns)?;
        Some(other * columns + column).filter(|&cell| board.cells[cell] != Board::HOLE)
    })
}

/// The slanted column of a row's first cell, give or take a constant.
fn start(board: &Board, row: usize) -> isize {
    (board.indent(row) as isize - row as isize).div_euclid(2)
}

/// Whether each cell was typed, and does not merely fill out its row.
fn typed(board: &Board) -> impl Iterator<Item = bool> {
    board.cells.chunks(board.size.columns).flat_map(|row| {
        let length = typed_length(row);
        (0..row.len()).map(move |column| column < length)
    })
}

/// The length of a row without the holes at its end. A row of holes keeps one.
pub(super) fn typed_length(row: &[u8]) -> usize {
    row.iter().rposition(|&cell| cell != Board::HOLE).unwrap_or(0) + 1
}

impl Game<'_> {
    /// Drops the weights of the holes that fill out rows of hexagons, which nobody typed.
    pub fn unpad(self, weights: &mut Vec<u8>) {
        if self.toggle.is_hex() {
            let mut typed = typed(self.board);
            weights.retain(|_| typed.next() == Some(true));
        }
    }

    /// The reverse of [`unpad`](Self::unpad).
    pub fn padded(self, weights: &[u8]) -> Vec<u8> {
        if !self.toggle.is_hex() {
            return weights.to_vec();
        }
        let mut weights = weights.iter().copied();
        let weight = |is_typed| if is_typed { weights.next().unwrap_or(0) } else { 0 };
        typed(self.board).map(weight).collect()
    }
}

impl Slant {
    pub fn of(board: &Board) -> Self {
        let Size { rows, columns: width } = board.size;
        let least = (0..rows).map(|row| start(board, row)).min().unwrap_or(0);
        let starts: Vec<_> = (0..rows).map(|row| start(board, row).abs_diff(least)).collect();
        let columns = starts.iter().max().unwrap_or(&0) + width;
        Self { size: Size { rows, columns }, width, starts }
    }

    /// A value for each cell of the slanted board, with `filler` where there is no cell.
    pub fn spread(&self, cells: &[u8], filler: u8) -> Vec<u8> {
        let mut slanted = vec![filler; self.size.cells()];
        let rows = slanted.chunks_mut(self.size.columns);
        for (to, from, &start) in itertools::izip!(rows, cells.chunks(self.width), &self.starts) {
            to[start..][..self.width].copy_from_slice(from);
        }
        slanted
    }

    /// The reverse of [`spread`](Self::spread).
    pub fn gather(&self, slanted: &[u8]) -> Vec<u8> {
        let rows = slanted.chunks(self.size.columns).zip(&self.starts);
        rows.flat_map(|(row, &start)| &row[start..][..self.width]).copied().collect()
    }
}
