//! A shape that must fit on the board.

use std::ops::Range;
use std::str::FromStr;

use itertools::Itertools;

use super::board::allowed;
use super::shape::drawing;
use super::{Board, Shape};
use crate::{Error, Result, Size, message};

/// The cells that a press changes, where all of them must be on the board.
///
/// It parses from a [`Shape`]'s name, a block such as `1x3`, or a drawing with any sides.
///
/// ```
/// use parlor::toggle::{Board, Toggle, Window};
///
/// let threes = Toggle::inside(Window::block(1, 3)?).target(Board::new([[1]])?)?;
/// let answer = Board::new([[0, 1, 1, 1, 0, 0]])?.solve(&threes)?;
/// assert_eq!(answer.optimal().map(|flips| flips.count()), Some(3));
/// # Ok::<(), parlor::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Window {
    /// The smallest rectangle that holds it.
    pub(super) size: Size,
    /// Each stretch of cells side by side, as a row and its columns, in reading order. Never empty.
    runs: Vec<(usize, Range<usize>)>,
}

impl Window {
    /// A full rectangle.
    pub fn block(rows: usize, columns: usize) -> Result<Self> {
        let size = allowed(Size { rows, columns })?;
        Ok(Self { size, runs: (0..rows).map(|row| (row, 0..columns)).collect() })
    }

    /// From the row and column of at least one cell, in reading order.
    fn covering(cells: impl Iterator<Item = (isize, isize)> + Clone) -> Self {
        let (top, left) =
            cells.clone().fold((isize::MAX, isize::MAX), |a, b| (a.0.min(b.0), a.1.min(b.1)));
        let runs = cells
            .map(|(row, column)| (row.abs_diff(top), column.abs_diff(left)))
            .map(|(row, column)| (row, column..column + 1))
            .coalesce(|run, next| match run.0 == next.0 && run.1.end == next.1.start {
                true => Ok((run.0, run.1.start..next.1.end)),
                false => Err((run, next)),
            })
            .collect_vec();
        let rows = runs.last().map_or(0, |(row, _)| row + 1);
        let columns = runs.iter().map(|(_, columns)| columns.end).fold(0, usize::max);
        Self { size: Size { rows, columns }, runs }
    }

    /// The runs as cells of a board, counted in reading order from the top left one.
    #[inline]
    pub(super) fn spans(&self, width: usize) -> impl Iterator<Item = Range<usize>> {
        self.runs.iter().map(move |(row, run)| row * width + run.start..row * width + run.end)
    }

    /// Rows down and columns right of the top left cell.
    pub(super) fn offsets(&self) -> impl Iterator<Item = (isize, isize)> {
        let runs = self.runs.iter().cloned();
        runs.flat_map(|(row, run)| run.map(move |column| (row as isize, column as isize)))
    }

    pub(super) fn area(&self) -> usize {
        self.runs.iter().map(|(_, run)| run.len()).sum()
    }

    /// Whether it stays within the edges, with its top left at this cell.
    #[inline]
    pub(super) fn stays_within(&self, board: Size, corner: usize) -> bool {
        corner / board.columns + self.size.rows <= board.rows
            && corner % board.columns + self.size.columns <= board.columns
    }

    pub(super) fn covers_hole(&self, board: &Board, corner: usize) -> bool {
        let cells = &board.cells[corner..];
        self.spans(board.size.columns).any(|span| cells[span].contains(&Board::HOLE))
    }
}

impl From<Shape> for Window {
    fn from(shape: Shape) -> Self {
        Self::covering(shape.offsets.iter().copied())
    }
}

impl FromStr for Window {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Some(shape) = Shape::named(text) {
            return Ok(shape.into());
        }
        if let Some(size) = text.parse::<Size>().ok().filter(|_| text.parse::<usize>().is_err()) {
            return Self::block(size.rows, size.columns);
        }
        let Board { size, cells, .. } = drawing(text)?;
        if !cells.contains(&1) {
            return Err(Error::invalid(message!("toggle-shape-empty")));
        }
        let place = |cell: usize| ((cell / size.columns) as isize, (cell % size.columns) as isize);
        Ok(Self::covering((0..cells.len()).filter(|&cell| cells[cell] == 1).map(place)))
    }
}
