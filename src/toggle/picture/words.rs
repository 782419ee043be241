//! The presses in words: "C once, D three times".

use super::MOST_STEPS;
use crate::toggle::Solution;
use crate::toggle::names::Naming;
use crate::toggle::rules::Game;
use crate::{Message, Puzzle, message};

impl Game<'_> {
    /// The row and column of a cell, counted from 1.
    pub(super) fn place(self, cell: usize) -> [String; 2] {
        [cell / self.size.columns, cell % self.size.columns].map(|index| (index + 1).to_string())
    }

    pub(super) fn listing(self, solution: &Solution) -> Message {
        // With two colours nothing is pressed twice, but a bare name would say too little.
        let says_times = !self.ring.is_binary() || matches!(solution.naming, Naming::Given(_));
        let pressed = solution.times.iter().enumerate().filter(|(_, times)| **times > 0);
        let shown = pressed.take(MOST_STEPS);
        let more =
            solution.count() - shown.clone().map(|(_, &times)| u64::from(times)).sum::<u64>();
        let list = Message::list(shown.map(|(button, &times)| match says_times {
            true => message!("toggle-listed-times", press = self.name(button), times),
            false => self.name(button),
        }));
        match (self.presses_cells(), more) {
            (true, 0) => message!("toggle-all-cells", list),
            (true, more) => message!("toggle-some-cells", list, more, puzzle = self.toggle.name()),
            (false, 0) => message!("toggle-all-switches", list),
            (false, more) => {
                message!("toggle-some-switches", list, more, puzzle = self.toggle.name())
            }
        }
    }

    pub(super) fn caption(self, step: usize, button: usize) -> Message {
        let step = step.to_string();
        if !self.presses_cells() {
            return message!("toggle-step-switch", step, switch = self.name(button));
        }
        let [row, column] = self.place(button);
        message!("toggle-step-cell", puzzle = self.toggle.name(), step, row, column)
    }

    fn name(self, button: usize) -> Message {
        let from_one = |index: usize| (index + 1).to_string();
        match self.naming() {
            Naming::Cells { .. } => {
                let [row, column] = self.place(button);
                message!("toggle-listed-cell", row, column)
            }
            Naming::Numbers => message!("toggle-listed-switch", switch = from_one(button)),
            Naming::Given(names) => (&names[button]).into(),
            Naming::Lines { rows } => match button.checked_sub(rows) {
                None => message!("toggle-listed-row", row = from_one(button)),
                Some(column) => message!("toggle-listed-column", column = from_one(column)),
            },
        }
    }
}
