//! What a press does.

use std::sync::Arc;

use super::board::Cells;
use super::ring::{Ring, total};
use super::{Board, Press, Shape, Switches, Toggle};
use crate::{Message, Size, message};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Rule {
    Fridge,
    Shape { shape: Shape, wrap: bool },
    Switches(Arc<Switches>),
}

/// A board that suits its puzzle, with the rule that applies to it.
#[derive(Clone, Copy)]
pub(super) struct Game<'a> {
    pub toggle: &'a Toggle,
    pub board: &'a Board,
    pub ring: Ring,
    pub size: Size,
    pub action: Action<'a>,
}

#[derive(Clone, Copy)]
pub(super) enum Action<'a> {
    Fridge,
    Shape(&'a Shape, bool),
    Switches(&'a Arc<Switches>),
}

/// A row or column moved by `offset`, if it is still on a side of this length.
#[inline]
pub(super) fn shifted(index: usize, offset: isize, side: usize, wrap: bool) -> Option<usize> {
    let moved = index as isize + offset;
    match usize::try_from(moved) {
        Ok(inside) if inside < side => Some(inside),
        _ => wrap.then(|| moved.rem_euclid(side as isize) as usize),
    }
}

impl<'a> Game<'a> {
    /// For a board that is known to suit the puzzle.
    pub fn new(toggle: &'a Toggle, board: &'a Board) -> Self {
        let action = match (&board.switches, &toggle.rule) {
            (Some(switches), _) | (None, Rule::Switches(switches)) => Action::Switches(switches),
            (None, Rule::Shape { shape, wrap }) => Action::Shape(shape, *wrap),
            (None, Rule::Fridge) => Action::Fridge,
        };
        Self { toggle, board, ring: toggle.ring, size: board.size, action }
    }

    /// The number of places to press, holes included.
    pub fn buttons(self) -> usize {
        match self.action {
            Action::Switches(switches) => switches.count(),
            _ => self.size.cells(),
        }
    }

    /// Whether buttons are cells, and so are named by row and column.
    pub fn presses_cells(self) -> bool {
        !matches!(self.action, Action::Switches(switches) if !switches.are_cells)
    }

    pub fn can_press(self, button: usize) -> bool {
        !self.presses_cells() || self.board.cells[button] != Board::HOLE
    }

    /// The button that a press names, or why there is none. Messages count from 1.
    pub fn button(self, press: Press) -> Result<usize, Message> {
        let named = |index: usize| index.wrapping_add(1).to_string();
        match (press, self.presses_cells()) {
            (Press::Cell(row, column), true) => {
                if row >= self.size.rows || column >= self.size.columns {
                    return Err(message!(
                        "toggle-press-outside",
                        row = named(row),
                        column = named(column)
                    ));
                }
                let button = row * self.size.columns + column;
                if self.can_press(button) {
                    Ok(button)
                } else {
                    Err(message!("toggle-press-on-hole", row = named(row), column = named(column)))
                }
            }
            (Press::Switch(switch), false) if switch < self.buttons() => Ok(switch),
            (Press::Switch(switch), false) => Err(message!(
                "toggle-no-such-switch",
                switch = named(switch),
                last = self.buttons().to_string()
            )),
            (_, true) => Err(message!("toggle-press-is-cell")),
            (_, false) => Err(message!("toggle-press-is-switch")),
        }
    }

    /// The rule itself: presses a button so many times.
    #[inline]
    pub fn press(self, cells: &mut [u8], button: usize, times: u8) {
        let Size { rows, columns } = self.size;
        let (row, column) = (button / columns, button % columns);
        let mut change = |cell: usize, amount: u8| {
            if cells[cell] != Board::HOLE {
                cells[cell] = self.ring.reduce(cells[cell] + amount * times);
            }
        };
        match self.action {
            Action::Fridge => {
                (0..columns).for_each(|other| change(row * columns + other, 1));
                (0..rows)
                    .filter(|&other| other != row)
                    .for_each(|other| change(other * columns + column, 1));
            }
            Action::Shape(shape, wrap) => {
                for &(down, right) in &shape.offsets {
                    if let Some((row, column)) =
                        shifted(row, down, rows, wrap).zip(shifted(column, right, columns, wrap))
                    {
                        change(row * columns + column, 1);
                    }
                }
            }
            Action::Switches(switches) => {
                switches
                    .effect(button)
                    .iter()
                    .enumerate()
                    .for_each(|(cell, &amount)| change(cell, amount));
            }
        }
    }

    /// The board after each button is pressed as often as `times` says.
    pub fn after(self, times: &[u8]) -> Cells {
        let mut cells = self.board.cells.clone();
        if let Action::Fridge = self.action {
            // One press at a time would take cubic time.
            let [by_row, by_column] = self.line_totals(times);
            for (cell, (color, &own)) in cells.iter_mut().zip(times).enumerate() {
                let lines = by_row[cell / self.size.columns] + by_column[cell % self.size.columns];
                *color = self.ring.reduce(*color + lines + self.ring.colors - own);
            }
        } else {
            for (button, &times) in times.iter().enumerate().filter(|(_, times)| **times > 0) {
                self.press(&mut cells, button, times);
            }
        }
        cells
    }

    /// The total of each row and of each column, modulo K.
    #[inline]
    pub fn line_totals(self, cells: &[u8]) -> [Cells; 2] {
        let mut by_column: Cells = smallvec::smallvec![0; self.size.columns];
        let by_row = cells.chunks_exact(self.size.columns).map(|row| {
            self.ring.add_times(&mut by_column, row, 1);
            self.ring.of(total(row))
        });
        [by_row.collect(), by_column]
    }

    /// What each cell of `cells` must still gain to reach the target.
    #[inline]
    pub fn shortfall(self, cells: &[u8]) -> Cells {
        let gap = |cell: u8, goal: u8| {
            if cell == Board::HOLE { 0 } else { self.ring.subtract(goal, cell) }
        };
        let mut gaps = Cells::from_slice(cells);
        match self.toggle.target.cells() {
            &[fill] => gaps.iter_mut().for_each(|cell| *cell = gap(*cell, fill)),
            goals => gaps.iter_mut().zip(goals).for_each(|(cell, &goal)| *cell = gap(*cell, goal)),
        }
        gaps
    }

    pub fn is_goal(self, cells: &[u8]) -> bool {
        let goals = self.toggle.target_colors();
        cells.iter().zip(goals).all(|(&cell, goal)| cell == goal || cell == Board::HOLE)
    }

    /// A lower bound on the presses: together they must add at least the whole shortfall.
    pub fn fewest_conceivable(self, need: &[u8]) -> u64 {
        let most = match self.action {
            Action::Fridge => (self.size.rows + self.size.columns - 1) as u64,
            Action::Shape(shape, _) => shape.offsets.len() as u64,
            Action::Switches(switches) => {
                switches.effects.chunks(need.len()).map(total).fold(1, u64::max)
            }
        };
        total(need).div_ceil(most)
    }
}
