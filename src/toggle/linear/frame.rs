//! A board as the chase sees it: a rectangle with the same shape at every place.

use std::borrow::Cow;

use super::chase::{Chase, FREE, HOLE, LOCKED};
use crate::limits::Cost;
use crate::toggle::board::transposed;
use crate::toggle::hex::Slant;
use crate::toggle::rules::{Action, Game};
use crate::{Result, Size};

/// Listing a shape's offsets for each row, before the chase can say what it costs.
const SECONDS_AN_OFFSET: f64 = 1e-9;

pub(super) struct Frame {
    slant: Option<Slant>,
    /// After slanting, and before turning.
    size: Size,
    /// A wide board is chased down its columns, which leaves fewer unknowns.
    is_turned: bool,
}

impl Frame {
    /// The frame for a shape with these offsets, and the chase within it.
    pub fn with_chase(
        game: Game,
        mut offsets: Vec<(isize, isize)>,
        admit: impl Fn(Cost) -> Result<()>,
    ) -> Result<(Self, Chase)> {
        let wrap = matches!(game.action, Action::Shape(_, true));
        let slant = matches!(game.action, Action::Hex { .. }).then(|| Slant::of(game.board));
        let size = slant.as_ref().map_or(game.size, |slant| slant.size);
        // A lone row is chased along itself, which is quicker than as many rows of one cell.
        let is_lone_row = size.rows == 1 && !wrap && offsets.iter().any(|offset| offset.0 == 0);
        if is_lone_row {
            offsets.retain(|offset| offset.0 == 0);
        }
        admit(Cost::time(
            size.rows.max(size.columns) as f64 * offsets.len() as f64 * SECONDS_AN_OFFSET,
        ))?;
        let frame = Self { slant, size, is_turned: size.columns > size.rows && !is_lone_row };
        if frame.is_turned {
            offsets.iter_mut().for_each(|(down, right)| std::mem::swap(down, right));
            offsets.sort_unstable();
        }
        let marks = marks(game).map(|marks| frame.filled_with(HOLE, &marks).into_owned());
        let chase = Chase::new(game.ring, frame.inner_size(), offsets, wrap, marks, admit)?;
        Ok((frame, chase))
    }

    /// From the board's order of cells to the chase's.
    pub fn inward<'a>(&self, cells: &'a [u8]) -> Cow<'a, [u8]> {
        self.filled_with(0, cells)
    }

    pub fn outward(&self, cells: Vec<u8>) -> Vec<u8> {
        let cells = if self.is_turned { transposed(&cells, self.inner_size()) } else { cells };
        match &self.slant {
            Some(slant) => slant.gather(&cells),
            None => cells,
        }
    }

    fn filled_with<'a>(&self, filler: u8, cells: &'a [u8]) -> Cow<'a, [u8]> {
        let cells: Cow<_> = match &self.slant {
            Some(slant) => slant.spread(cells, filler).into(),
            None => cells.into(),
        };
        if self.is_turned { transposed(&cells, self.size).into() } else { cells }
    }

    fn inner_size(&self) -> Size {
        let Size { rows, columns } = self.size;
        if self.is_turned { Size { rows: columns, columns: rows } } else { self.size }
    }
}

/// `None` if every cell can be pressed, and must reach its colour.
fn marks(game: Game) -> Option<Vec<u8>> {
    let is_plain = matches!(game.action, Action::Shape(..))
        && game.toggle.buttons.is_none()
        && !game.toggle.has_free_cells
        && !game.board.has_holes();
    let mark =
        |cell| LOCKED * u8::from(!game.can_press(cell)) + FREE * u8::from(!game.matters(cell));
    (!is_plain).then(|| (0..game.size.cells()).map(mark).collect())
}
