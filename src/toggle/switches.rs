//! Presses that follow no shape.

use std::sync::Arc;

use super::Board;
use super::board::{MOST_CELLS, colors_in};
use super::ring::total;
use crate::{Error, Message, Result, Size, message};

/// Switches that each change any cells of a board. There may be none.
///
/// They parse from lists of cells, such as `1 3; 1 2 3` or `A: A C; B: A B C`.
///
/// ```
/// use parlor::toggle::{Board, Switches, Toggle};
///
/// let cubes = Toggle::switches("A C; A B C; A C E; C D E; C E".parse()?).colors(4)?;
/// let answer = Board::new([[3, 0, 2, 1, 2]])?.solve(&cubes)?;
/// assert_eq!(answer.optimal().map(|presses| presses.count()), Some(6));
///
/// let pairs = Toggle::switches(Switches::links([[0, 1], [1, 2]])?);
/// let answer = Board::new([[1, 0, 1]])?.solve(&pairs)?;
/// assert_eq!(answer.optimal().map(|presses| presses.times()), Some(&[1, 1][..]));
/// # Ok::<(), parlor::Error>(())
/// ```
#[derive(Debug, PartialEq, Eq)]
pub struct Switches {
    pub(super) wiring: Wiring,
    /// What the player calls each one.
    pub(super) names: Option<Arc<[String]>>,
    /// Whether switch i is cell i, as in Flip.
    pub(super) are_cells: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Wiring {
    /// What each switch adds to each cell, one switch after another.
    Drawn { size: Size, effects: Vec<u8> },
    /// The cells that each switch adds 1 to, which suit a board of any outline that has them.
    Listed { links: Vec<Vec<usize>>, cells: CellCount },
}

/// What lists of cells say about the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CellCount {
    AtLeast(usize),
    /// Each cell has the name of a switch.
    Exactly(usize),
}

impl Switches {
    /// Each board is one switch, and holds what that switch adds to each cell.
    pub fn new(boards: impl IntoIterator<Item = Board>) -> Result<Self> {
        let mut switches = Self::none();
        for board in boards {
            switches.append(&board).map_err(Error::invalid)?;
        }
        Ok(switches)
    }

    /// Each list is one switch, and holds the cells that it changes, counted from 0 in reading
    /// order. A cell that is listed twice changes twice.
    pub fn links(lists: impl IntoIterator<Item: IntoIterator<Item = usize>>) -> Result<Self> {
        let links: Vec<_> = lists.into_iter().map(Vec::from_iter).collect();
        let cells = match links.iter().flatten().max() {
            None => 0,
            Some(&last @ ..MOST_CELLS) => last + 1,
            Some(_) => return Err(Error::invalid(message!("toggle-no-such-cell"))),
        };
        Ok(Self::of(Wiring::Listed { links, cells: CellCount::AtLeast(cells) }))
    }

    pub(super) fn of(wiring: Wiring) -> Self {
        Self { wiring, names: None, are_cells: false }
    }

    pub(super) fn none() -> Self {
        Self::of(Wiring::Listed { links: Vec::new(), cells: CellCount::AtLeast(0) })
    }

    /// Adds a drawn switch to drawn ones, or to none.
    pub(super) fn append(&mut self, board: &Board) -> Result<(), Message> {
        let effect = board.cells.iter().map(|&cell| if cell >= Board::ANY { 0 } else { cell });
        match &mut self.wiring {
            Wiring::Drawn { size, effects } if *size == board.size => effects.extend(effect),
            Wiring::Drawn { size: first, .. } => {
                let size = board.size;
                return Err(message!("toggle-switch-not-as-first", size, first = *first));
            }
            none => *none = Wiring::Drawn { size: board.size, effects: effect.collect() },
        }
        Ok(())
    }

    pub(super) fn count(&self) -> usize {
        match &self.wiring {
            Wiring::Drawn { size, effects } => effects.len() / size.cells(),
            Wiring::Listed { links, .. } => links.len(),
        }
    }

    /// The size of the drawings, if they are drawn.
    pub(super) fn size(&self) -> Option<Size> {
        if let Wiring::Drawn { size, .. } = self.wiring { Some(size) } else { None }
    }

    /// The drawings end to end, or nothing for lists.
    pub(super) fn drawings(&self) -> &[u8] {
        if let Wiring::Drawn { effects, .. } = &self.wiring { effects } else { &[] }
    }

    /// The shortest row that has every listed cell.
    pub(super) fn row(&self) -> Option<Size> {
        let Wiring::Listed { cells, .. } = self.wiring else { return None };
        let (CellCount::AtLeast(columns) | CellCount::Exactly(columns)) = cells;
        (columns > 0).then_some(Size { rows: 1, columns })
    }

    /// Why the listed cells are not those of a board of this size.
    pub(super) fn misfit(&self, size: Size) -> Option<Message> {
        let cells = size.cells();
        match self.wiring {
            Wiring::Listed { cells: CellCount::AtLeast(last), .. } if last > cells => {
                Some(message!("toggle-link-beyond-board", last = last.to_string(), cells))
            }
            Wiring::Listed { cells: CellCount::Exactly(names), .. } if names != cells => {
                Some(message!("toggle-names-against-board", names, cells))
            }
            _ => None,
        }
    }

    /// The fewest colours that they can be played with.
    pub(super) fn colors(&self) -> u8 {
        colors_in(self.drawings())
    }

    /// The most that one switch adds to all the cells together.
    pub(super) fn strongest(&self) -> u64 {
        match &self.wiring {
            Wiring::Drawn { size, effects } => effects.chunks(size.cells()).map(total).max(),
            Wiring::Listed { links, .. } => links.iter().map(|cells| cells.len() as u64).max(),
        }
        .unwrap_or(0)
    }

    /// Calls `change` with each cell of a switch, and what it adds there.
    #[inline]
    pub(super) fn apply(&self, switch: usize, mut change: impl FnMut(usize, u8)) {
        match &self.wiring {
            Wiring::Drawn { size, effects } => {
                let effect = &effects[switch * size.cells()..][..size.cells()];
                effect.iter().enumerate().for_each(|(cell, &amount)| change(cell, amount));
            }
            Wiring::Listed { links, .. } => links[switch].iter().for_each(|&cell| change(cell, 1)),
        }
    }
}
