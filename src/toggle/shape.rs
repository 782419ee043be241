//! The shape of a press in `lights`.

use std::str::FromStr;

use super::{Board, Toggle};
use crate::{Error, Result, message};

/// The most rows or columns in a drawn shape.
const LONGEST_SHAPE: usize = 99;

/// The cells that a press changes, around the pressed cell.
///
/// It parses from `cross`, `star`, or a drawing with odd sides such as `010/111/000`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    /// Rows down and columns right, in reading order. Never empty.
    pub(super) offsets: Vec<(isize, isize)>,
}

impl Shape {
    /// The cell and its four neighbours.
    pub fn cross() -> Self {
        Self { offsets: vec![(-1, 0), (0, -1), (0, 0), (0, 1), (1, 0)] }
    }

    /// The 3 x 3 block.
    pub fn star() -> Self {
        Self { offsets: itertools::iproduct!(-1..=1, -1..=1).collect() }
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        match name {
            "cross" => Some(Self::cross()),
            "star" => Some(Self::star()),
            _ => None,
        }
    }
}

/// A shape's drawing, as a board of 0 and 1.
pub(super) fn drawing(text: &str) -> Result<Board> {
    let board = Toggle::lights(Shape::cross()).board(text).ok();
    let drawing = board.filter(|drawing| !drawing.has_holes());
    drawing.ok_or_else(|| Error::invalid(message!("toggle-shape-malformed")))
}

impl FromStr for Shape {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Some(shape) = Self::named(text) {
            return Ok(shape);
        }
        let Board { size, cells, .. } = drawing(text)?;
        if size.within(LONGEST_SHAPE)?.cells() % 2 == 0 {
            return Err(Error::invalid(message!("toggle-shape-even", size)));
        }
        let from_centre = |index: usize, side: usize| index as isize - (side / 2) as isize;
        let offsets: Vec<_> = (0..cells.len())
            .filter(|&cell| cells[cell] == 1)
            .map(|cell| {
                (
                    from_centre(cell / size.columns, size.rows),
                    from_centre(cell % size.columns, size.columns),
                )
            })
            .collect();
        if offsets.is_empty() {
            return Err(Error::invalid(message!("toggle-shape-empty")));
        }
        Ok(Self { offsets })
    }
}
