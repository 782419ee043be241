//! A rectangle of colours.

use std::sync::Arc;

use smallvec::SmallVec;

use super::Switches;
use crate::{Error, Result, Size, message};

/// The most rows or columns in a board.
pub(super) const LONGEST_SIDE: usize = 10_000;
/// The most cells in a board of one row.
pub(super) const LONGEST_ROW: usize = 1_000_000;
pub(super) const MOST_CELLS: usize = LONGEST_SIDE * LONGEST_SIDE;
pub(super) const MOST_COLORS: u8 = 10;

/// One byte a cell, in reading order. Boards of up to 5 x 6 need no allocation.
pub(super) type Cells = SmallVec<[u8; 32]>;

/// The colour of each cell, from 0 up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) size: Size,
    pub(super) cells: Cells,
    /// A Flip game brings its own rule.
    pub(super) switches: Option<Arc<Switches>>,
    /// For hexagons: the half cells before each row, unless these are 0, 1, 0, 1 and so on.
    pub(super) indents: Option<Arc<Vec<usize>>>,
}

impl Board {
    /// The value of a cell that has no light and cannot be pressed.
    pub const HOLE: u8 = u8::MAX;

    /// In a [target](super::Toggle::target), the value of a cell that may end in any colour.
    pub const ANY: u8 = 0xfc;

    /// A board from equally long rows of colours, each below 10, [`Board::HOLE`] or [`Board::ANY`].
    pub fn new(rows: impl IntoIterator<Item: AsRef<[u8]>>) -> Result<Self> {
        let rows: Vec<_> = rows.into_iter().collect();
        let size = allowed(Size::of_rows(&rows)?)?;
        let mut cells = Cells::with_capacity(size.cells());
        rows.iter().for_each(|row| cells.extend_from_slice(row.as_ref()));
        match cells.iter().find(|cell| !matches!(**cell, ..MOST_COLORS | Self::HOLE | Self::ANY)) {
            Some(color) => {
                Err(Error::invalid(message!("toggle-color-too-high", color = color.to_string())))
            }
            None => Ok(Self::of(size, cells)),
        }
    }

    /// The numbers of rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cells in reading order.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    pub(super) fn of(size: Size, cells: Cells) -> Self {
        Self { size, cells, switches: None, indents: None }
    }

    /// The half cells before a row of hexagons.
    pub(super) fn indent(&self, row: usize) -> usize {
        self.indents.as_ref().map_or(row % 2, |indents| indents[row])
    }

    pub(super) fn has_holes(&self) -> bool {
        self.cells.contains(&Self::HOLE)
    }
}

/// Refuses a size that no board may have.
pub(super) fn allowed(size: Size) -> Result<Size> {
    size.within(if size.rows == 1 { LONGEST_ROW } else { LONGEST_SIDE })
}

/// One more than the highest colour among some cells.
#[inline]
pub(super) fn colors_in(cells: &[u8]) -> u8 {
    // A hole wraps round to 0.
    cells.iter().fold(0, |colors, cell| colors.max(cell.wrapping_add(1)))
}

/// The cells of a board of `size`, read down the columns.
pub(super) fn transposed(cells: &[u8], size: Size) -> Vec<u8> {
    // A band of rows at a time, so that both sides stay in the cache.
    const BAND: usize = 64;
    let mut turned = vec![0; cells.len()];
    for (band, rows) in cells.chunks(BAND * size.columns).enumerate() {
        for (column, line) in turned.chunks_exact_mut(size.rows).enumerate() {
            for (to, row) in line[band * BAND..].iter_mut().zip(rows.chunks_exact(size.columns)) {
                *to = row[column];
            }
        }
    }
    turned
}
