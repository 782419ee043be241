//! What presses are called.

use std::borrow::Cow;
use std::sync::Arc;

use super::rules::{Action, Game};
use super::{Board, Press};
use crate::{Message, message};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Naming {
    /// By row and column.
    Cells { columns: usize },
    /// Switches by number.
    Numbers,
    /// Switches by the player's names.
    Given(Arc<[String]>),
    /// The rows, then the columns.
    Lines { rows: usize },
}

impl Naming {
    /// A switch's name in an answer, if it has more than a number.
    pub fn name(&self, switch: usize) -> Option<Cow<'_, str>> {
        match *self {
            Self::Given(ref names) => Some(names[switch].as_str().into()),
            Self::Lines { rows } if switch < rows => Some(format!("row {}", switch + 1).into()),
            Self::Lines { rows } => Some(format!("column {}", switch - rows + 1).into()),
            Self::Cells { .. } | Self::Numbers => None,
        }
    }

    pub fn has_names(&self) -> bool {
        matches!(self, Self::Given(_) | Self::Lines { .. })
    }
}

impl Game<'_> {
    #[inline]
    pub fn naming(self) -> Naming {
        match self.action {
            Action::Lines => Naming::Lines { rows: self.size.rows },
            Action::Switches(switches) if !switches.are_cells => {
                switches.names.clone().map_or(Naming::Numbers, Naming::Given)
            }
            _ => Naming::Cells { columns: self.size.columns },
        }
    }

    /// The switch that an answer calls by this name.
    #[inline]
    pub fn named(self, name: &str) -> Option<Press> {
        let switch = match self.action {
            Action::Switches(switches) => {
                let is_same = |own: &String| own.split_whitespace().eq(name.split_whitespace());
                switches.names.as_ref()?.iter().position(is_same)?
            }
            Action::Lines => {
                let (first, count, number) = match name.split_once(char::is_whitespace)? {
                    ("row", number) => (0, self.size.rows, number),
                    ("column", number) => (self.size.rows, self.size.columns, number),
                    _ => return None,
                };
                let index = number.trim().parse::<usize>().ok()?.checked_sub(1)?;
                (index < count).then_some(first + index)?
            }
            _ => return None,
        };
        Some(Press::Switch(switch))
    }

    /// The button that a press names, or why there is none. Messages count from 1.
    #[inline]
    pub fn button(self, press: Press) -> Result<usize, Message> {
        match (press, self.presses_cells()) {
            (Press::Cell(row, column), true) => {
                let is_on_board = row < self.size.rows && column < self.size.columns;
                let button = is_on_board.then(|| row * self.size.columns + column);
                let refusal = || self.refusal(button, [row, column].map(from_one));
                button.filter(|&button| self.can_press(button)).ok_or_else(refusal)
            }
            (Press::Switch(switch), false) if switch < self.buttons() => Ok(switch),
            (Press::Switch(_), false) if self.buttons() == 0 => Err(message!("toggle-no-switches")),
            (Press::Switch(switch), false) => Err(message!(
                "toggle-no-such-switch",
                switch = from_one(switch),
                last = self.buttons().to_string()
            )),
            (_, true) => Err(message!("toggle-press-is-cell")),
            (_, false) => Err(message!("toggle-press-is-switch")),
        }
    }

    /// Why a cell cannot be pressed.
    #[cold]
    fn refusal(self, cell: Option<usize>, [row, column]: [String; 2]) -> Message {
        let must_fit =
            matches!(self.action, Action::Inside { .. } | Action::Hex { must_fit: true });
        match cell {
            None => message!("toggle-press-outside", row, column),
            Some(cell) if !must_fit && self.board.cells[cell] == Board::HOLE => {
                message!("toggle-press-on-hole", row, column)
            }
            Some(cell) if self.is_locked(cell) => message!("toggle-press-locked", row, column),
            Some(_) => message!("toggle-press-does-not-fit", row, column),
        }
    }
}

fn from_one(index: usize) -> String {
    index.wrapping_add(1).to_string()
}
