//! Whether some solution has exactly so many presses.
//!
//! The buttons are decided in order, and a cell must be right once its last button is. For a cross
//! that leaves only the first row free: about colours^columns × cells steps.

use itertools::Itertools;

use crate::judges::lights::position::Position;

const MOST_BUTTONS: usize = 400;
const MOST_STEPS: u32 = 2_000_000;

struct Search {
    colors: u8,
    /// The cells that each button changes.
    effects: Vec<Vec<usize>>,
    /// The last button that changes each cell.
    last: Vec<usize>,
    shortfall: Vec<u8>,
    steps_left: u32,
}

impl Position {
    /// Nothing, if the board is too large to say.
    pub(super) fn has_solution_of(&self, count: u64) -> Option<bool> {
        let buttons =
            Some(self.moves.buttons(self.size)).filter(|all| all.len() <= MOST_BUTTONS)?;
        let effects = buttons.into_iter().map(|it| self.moves.effect(self.size, it)).collect_vec();
        let mut last = vec![0; self.cells.len()];
        for (button, cells) in effects.iter().enumerate() {
            cells.iter().for_each(|&cell| last[cell] = button);
        }
        let colors = self.colors;
        let mut search =
            Search { colors, effects, last, shortfall: Vec::new(), steps_left: MOST_STEPS };
        for target in 0..self.targets.len() {
            search.shortfall = self.shortfall(target);
            if search.finds(0, count)? {
                return Some(true);
            }
        }
        Some(false)
    }
}

impl Search {
    fn finds(&mut self, button: usize, count: u64) -> Option<bool> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        if button == self.effects.len() {
            return Some(count == 0 && self.shortfall.iter().all(|&lack| lack == 0));
        }
        // A full round of presses leaves the cells as they were.
        for times in 0..u64::from(self.colors) {
            let is_fine = |&cell: &usize| self.last[cell] > button || self.shortfall[cell] == 0;
            if times <= count
                && self.effects[button].iter().all(is_fine)
                && self.finds(button + 1, count - times)?
            {
                return Some(true);
            }
            for &cell in &self.effects[button] {
                self.shortfall[cell] = (self.shortfall[cell] + self.colors - 1) % self.colors;
            }
        }
        Some(false)
    }
}
