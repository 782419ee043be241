//! What the cells must become.

use itertools::Itertools;

use super::Board;
use super::board::{Cells, MOST_COLORS};
use super::rules::Game;

static COLORS: [u8; MOST_COLORS as usize] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

impl Game<'_> {
    /// The same game, to be ended all in this colour.
    pub fn towards(self, color: u8) -> Self {
        Self { goal: std::slice::from_ref(&COLORS[usize::from(color)]), ..self }
    }

    /// The same game, but where any colour will do, towards the one that most of `cells` have.
    pub fn nearest(self, cells: &[u8]) -> Self {
        if self.toggle.takes_any_color { self.towards(self.commonest(cells)) } else { self }
    }

    /// Of equally common colours, the lowest.
    pub fn commonest(self, cells: &[u8]) -> u8 {
        let count = |color: &u8| cells.iter().filter(|&cell| cell == color).count();
        (0..self.ring.colors).rev().max_by_key(count).unwrap_or(0)
    }

    /// Whether a cell has a light whose colour counts.
    #[inline]
    pub fn matters(self, cell: usize) -> bool {
        self.board.cells[cell] != Board::HOLE && self.goal.get(cell) != Some(&Board::ANY)
    }

    /// What each cell of `cells` must still gain to reach the goal.
    #[inline]
    pub fn shortfall(self, cells: &[u8]) -> Cells {
        let gap = |cell: u8, goal: u8| {
            if cell == Board::HOLE { 0 } else { self.ring.subtract(goal, cell) }
        };
        let mut gaps = Cells::from_slice(cells);
        match self.goal {
            &[fill] => gaps.iter_mut().for_each(|cell| *cell = gap(*cell, fill)),
            goals => gaps.iter_mut().zip(goals).for_each(|(cell, &goal)| {
                *cell = if goal == Board::ANY { 0 } else { gap(*cell, goal) }
            }),
        }
        gaps
    }

    #[inline]
    pub fn is_goal(self, cells: &[u8]) -> bool {
        if self.toggle.takes_any_color {
            return cells.iter().filter(|&&cell| cell != Board::HOLE).all_equal();
        }
        let is_right = |(&cell, &goal)| cell == goal || cell == Board::HOLE || goal == Board::ANY;
        cells.iter().zip(self.goal.iter().cycle()).all(is_right)
    }
}
