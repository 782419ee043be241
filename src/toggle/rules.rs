//! What a press does.

use std::sync::Arc;

use super::board::Cells;
use super::ring::{Ring, total};
use super::{Board, Shape, Switches, Toggle, Window, hex, inside, lines};
use crate::Size;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Rule {
    Fridge,
    Shape { shape: Shape, wrap: bool },
    Inside(Window),
    Hex { must_fit: bool },
    Lines,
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
    /// The colour that each cell must reach, or one for all.
    pub goal: &'a [u8],
}

#[derive(Clone, Copy)]
pub(super) enum Action<'a> {
    Fridge,
    Shape(&'a Shape, bool),
    Inside { window: &'a Window, has_holes: bool },
    Hex { must_fit: bool },
    Lines,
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
            (None, Rule::Inside(window)) => Action::Inside { window, has_holes: board.has_holes() },
            (None, &Rule::Hex { must_fit }) => Action::Hex { must_fit },
            (None, Rule::Lines) => Action::Lines,
            (None, Rule::Fridge) => Action::Fridge,
        };
        Self {
            toggle,
            board,
            ring: toggle.ring,
            size: board.size,
            action,
            goal: &toggle.target.cells,
        }
    }

    /// The number of places to press, holes included.
    pub fn buttons(self) -> usize {
        match self.action {
            Action::Switches(switches) => switches.count(),
            Action::Lines => self.size.rows + self.size.columns,
            _ => self.size.cells(),
        }
    }

    /// Whether buttons are cells, and so are named by row and column.
    pub fn presses_cells(self) -> bool {
        match self.action {
            Action::Switches(switches) => switches.are_cells,
            Action::Lines => false,
            _ => true,
        }
    }

    /// Whether the puzzle's buttons leave a cell out.
    #[inline]
    pub fn is_locked(self, cell: usize) -> bool {
        self.toggle.buttons.as_ref().is_some_and(|buttons| buttons.cells[cell] != 1)
    }

    #[inline]
    pub fn can_press(self, button: usize) -> bool {
        let has_room = match self.action {
            _ if !self.presses_cells() => return true,
            Action::Inside { window, has_holes } => {
                window.stays_within(self.size, button)
                    && !(has_holes && window.covers_hole(self.board, button))
            }
            Action::Hex { must_fit: true } => {
                !hex::reached(self.board, button, true).contains(&None)
            }
            _ => self.board.cells[button] != Board::HOLE,
        };
        has_room && !self.is_locked(button)
    }

    /// The buttons that can be pressed.
    #[inline]
    pub fn pressable(self) -> impl Iterator<Item = usize> + Clone {
        (0..self.buttons()).filter(move |&button| self.can_press(button))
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
            Action::Inside { window, .. } => {
                window.spans(columns).flatten().for_each(|cell| change(button + cell, 1));
            }
            Action::Hex { must_fit } => {
                let cells = hex::reached(self.board, button, must_fit);
                cells.into_iter().flatten().for_each(|cell| change(cell, 1));
            }
            Action::Lines => {
                lines::crossings(self.size, button).for_each(|(cell, _)| change(cell, 1));
            }
            Action::Switches(switches) => switches.apply(button, change),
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
        } else if let Action::Inside { window, .. } = self.action {
            inside::press_all(self, window, &mut cells, times);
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

    /// A lower bound on the presses: together they must add at least the whole shortfall.
    pub fn fewest_conceivable(self, need: &[u8]) -> u64 {
        let most = match self.action {
            Action::Fridge => (self.size.rows + self.size.columns - 1) as u64,
            Action::Shape(shape, _) => shape.offsets.len() as u64,
            Action::Inside { window, .. } => window.area() as u64,
            Action::Hex { must_fit } => hex::flower(must_fit).len() as u64,
            Action::Lines => self.size.rows.max(self.size.columns) as u64,
            Action::Switches(switches) => switches.strongest().max(1),
        };
        total(need).div_ceil(most)
    }
}
