//! The fastest method for each rule.

use super::board::Cells;
use super::rules::{Action, Game};
use super::{Answer, Memo, any_color, fridge, inside, lines};
use crate::{Limits, Result, Solved};

#[inline]
pub(super) fn solve(game: Game, limits: &Limits, memo: &Memo) -> Result<Solved<Answer>> {
    let mut solved = match game.toggle.takes_any_color {
        true => any_color::solve(game, limits, memo)?,
        false => game.solve(limits, memo)?,
    };
    if let Answer::Impossible { weights } = &mut solved.answer {
        game.unpad(weights);
    }
    Ok(solved)
}

impl Game<'_> {
    /// Reaches this game's own goal. Only the general equations take every mixture of rules.
    #[inline]
    pub fn solve(self, limits: &Limits, memo: &Memo) -> Result<Solved<Answer>> {
        let toggle = self.toggle;
        match self.action {
            Action::Fridge if toggle.buttons.is_none() && !toggle.has_free_cells => {
                Ok(fridge::solve(self, limits))
            }
            Action::Lines => Ok(lines::solve(self)),
            Action::Inside { window, .. } if !toggle.has_free_cells => {
                Ok(inside::solve(self, window))
            }
            _ if self.pressable().next().is_none() => Ok(self.without_buttons()),
            _ => memo.solve(self, limits),
        }
    }

    /// Any cell that is wrong is a reason by itself.
    fn without_buttons(self) -> Solved<Answer> {
        let need = self.shortfall(&self.board.cells);
        let answer = match need.iter().position(|&need| need > 0) {
            Some(wrong) => Answer::Impossible {
                weights: (0..need.len()).map(|cell| u8::from(cell == wrong)).collect(),
            },
            None => Answer::found(self, Cells::from_elem(0, self.buttons()), 1u8.into(), None),
        };
        Solved { answer, steps: 1 }
    }
}
