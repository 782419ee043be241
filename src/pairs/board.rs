//! Cards on cells, and the cursor.

use smallvec::SmallVec;

use crate::{Error, Message, Result, Size, message};

pub(super) const LONGEST_SIDE: usize = 16;

/// `16 * row + column`.
pub(super) type Cell = u8;

/// The cards on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) size: Size,
    /// In reading order of their first cards.
    pub(super) pairs: SmallVec<[Pair; 6]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pair {
    pub label: u64,
    pub cells: [Cell; 2],
}

/// A board with every card face down, and the cursor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) board: Board,
    pub(super) cursor: Cell,
}

/// Why some labels are no board, and the index of the label at fault.
pub(super) struct Fault(pub usize, pub Message);

pub(super) fn cell(row: usize, column: usize) -> Cell {
    (row * LONGEST_SIDE + column) as Cell
}

pub(super) fn row_and_column(cell: Cell) -> (usize, usize) {
    (usize::from(cell) / LONGEST_SIDE, usize::from(cell) % LONGEST_SIDE)
}

/// The cells of a board in reading order.
pub(super) fn cells(size: Size) -> impl Iterator<Item = Cell> + Clone {
    (0..size.rows).flat_map(move |row| (0..size.columns).map(move |column| cell(row, column)))
}

impl Board {
    /// A board from equally long rows, with 0 for an empty cell and each other label exactly twice.
    pub fn new(rows: impl IntoIterator<Item: AsRef<[u64]>>) -> Result<Self> {
        let rows: Vec<_> = rows.into_iter().collect();
        let size = Size::of_rows(&rows)?.within(LONGEST_SIDE)?;
        let labels = rows.iter().flat_map(|row| row.as_ref()).copied();
        Self::checked(size, labels).map_err(|Fault(_, cause)| Error::invalid(cause))
    }

    /// The position with the cursor at this row and column, counted from 0.
    pub fn with_cursor(self, (row, column): (usize, usize)) -> Result<Position> {
        if row >= self.size.rows || column >= self.size.columns {
            let [row, column] = [row, column].map(|place| place.to_string());
            return Err(Error::invalid(message!(
                "pairs-cursor-outside",
                row,
                column,
                size = self.size
            )));
        }
        Ok(Position { board: self, cursor: cell(row, column) })
    }

    /// The numbers of rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of pairs.
    pub fn pairs(&self) -> usize {
        self.pairs.len()
    }

    /// The labels row by row, with 0 for an empty cell.
    pub fn rows(&self) -> Vec<Vec<u64>> {
        let mut rows = vec![vec![0; self.size.columns]; self.size.rows];
        for pair in &self.pairs {
            pair.cells
                .map(row_and_column)
                .iter()
                .for_each(|&(row, column)| rows[row][column] = pair.label);
        }
        rows
    }

    #[inline]
    pub(super) fn checked(size: Size, labels: impl Iterator<Item = u64>) -> Result<Self, Fault> {
        let mut pairs: SmallVec<[Pair; 6]> = SmallVec::new();
        let index = |cell| row_and_column(cell).0 * size.columns + row_and_column(cell).1;
        for (cell, label) in cells(size).zip(labels).filter(|&(_, label)| label != 0) {
            match pairs.iter_mut().find(|pair| pair.label == label) {
                None => pairs.push(Pair { label, cells: [cell; 2] }),
                Some(Pair { cells: [first, second], .. }) if first == second => *second = cell,
                Some(_) => {
                    return Err(Fault(
                        index(cell),
                        message!("pairs-card-thrice", card = label.to_string()),
                    ));
                }
            }
        }
        match pairs.iter().find(|pair| pair.cells[0] == pair.cells[1]) {
            Some(lone) => Err(Fault(
                index(lone.cells[0]),
                message!("pairs-card-once", card = lone.label.to_string()),
            )),
            None => Ok(Self { size, pairs }),
        }
    }

    /// The index of the pair that has a card on this cell.
    pub(super) fn pair_at(&self, cell: Cell) -> Option<usize> {
        self.pairs.iter().position(|pair| pair.cells.contains(&cell))
    }

    /// Whether each cell holds a card.
    pub(super) fn occupied(&self) -> [bool; 256] {
        let mut occupied = [false; 256];
        self.pairs
            .iter()
            .flat_map(|pair| pair.cells)
            .for_each(|cell| occupied[usize::from(cell)] = true);
        occupied
    }
}

impl Pair {
    pub fn other(self, card: Cell) -> Cell {
        self.cells[0] ^ self.cells[1] ^ card
    }
}

impl Position {
    /// The cards.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The cursor's row and column, counted from 0.
    pub fn cursor(&self) -> (usize, usize) {
        row_and_column(self.cursor)
    }
}
