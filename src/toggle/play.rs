//! Playing and editing a board, a step at a time.

use super::{Board, Press, Toggle};
use crate::{Error, Result, message};

impl Toggle {
    /// The board after one press.
    pub fn press(&self, board: &Board, press: Press) -> Result<Board> {
        let game = self.game(board)?;
        let button = game.button(press).map_err(Error::invalid)?;
        let mut pressed = board.clone();
        game.press(&mut pressed.cells, button, 1);
        Ok(pressed)
    }

    /// Whether a board is at the target.
    pub fn is_solved(&self, board: &Board) -> Result<bool> {
        Ok(self.game(board)?.is_goal(&board.cells))
    }

    /// The number of switches, if a press on this board is a switch and not a cell.
    pub fn switch_count(&self, board: &Board) -> Result<Option<usize>> {
        let game = self.game(board)?;
        Ok((!game.presses_cells()).then(|| game.buttons()))
    }

    /// The colour that each cell must reach, in reading order, without end. It is
    /// [`Board::ANY`] for a cell that may end as it likes, and 0 where any one colour will do.
    pub fn target_colors(&self) -> impl Iterator<Item = u8> {
        self.target.cells.iter().copied().cycle()
    }

    /// The board with one cell, counted in reading order, changed to its next colour. After the
    /// last colour comes a hole, where the board can have one.
    pub fn repaint(&self, board: &Board, cell: usize) -> Result<Board> {
        let takes_holes = !self.is_fridge() && board.switches.is_none();
        let mut painted = self.game(board)?.board.clone();
        let unknown = || Error::invalid(message!("toggle-no-such-cell"));
        let color = painted.cells.get_mut(cell).ok_or_else(unknown)?;
        *color = match color.wrapping_add(1) {
            next if next < self.ring.colors => next,
            _ if takes_holes => Board::HOLE,
            _ => 0,
        };
        Ok(painted)
    }
}
