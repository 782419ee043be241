//! Presses that follow no shape.

use super::Board;
use crate::{Error, Message, Result, Size, message};

/// Switches that each change any cells of a board.
#[derive(Debug, PartialEq, Eq)]
pub struct Switches {
    pub(super) size: Size,
    /// What each switch adds to each cell, one switch after another.
    pub(super) effects: Vec<u8>,
    /// Whether switch i is cell i, as in Flip.
    pub(super) are_cells: bool,
}

impl Switches {
    /// Each board is one switch, and holds what that switch adds to each cell.
    pub fn new(boards: impl IntoIterator<Item = Board>) -> Result<Self> {
        let mut switches = None;
        for board in boards {
            Self::append(&mut switches, &board).map_err(Error::invalid)?;
        }
        switches.ok_or_else(|| Error::invalid(message!("toggle-no-switches")))
    }

    pub(super) fn append(switches: &mut Option<Self>, board: &Board) -> Result<(), Message> {
        let all = switches.get_or_insert(Self {
            size: board.size,
            effects: Vec::new(),
            are_cells: false,
        });
        if all.size != board.size {
            return Err(message!(
                "toggle-switch-not-as-first",
                size = board.size,
                first = all.size
            ));
        }
        all.effects
            .extend(board.cells.iter().map(|&cell| if cell == Board::HOLE { 0 } else { cell }));
        Ok(())
    }

    pub(super) fn count(&self) -> usize {
        self.effects.len() / self.size.cells()
    }

    pub(super) fn effect(&self, switch: usize) -> &[u8] {
        &self.effects[switch * self.size.cells()..][..self.size.cells()]
    }
}
