//! What a key does.

use std::collections::VecDeque;

use super::board::{Cell, Position, cell, row_and_column};
use crate::text::human::quoted;
use crate::{Error, Result, Size, message};

/// A game in progress, in which one card may be face up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    pub(super) position: Position,
    pub(super) upturned: Option<Cell>,
}

/// Where an arrow points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// One keystroke. It prints and parses as `up`, `ctrl+left`, `enter` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Moves one cell, unless the edge is in the way.
    Arrow(Direction),
    /// Moves to the nearest card in that direction, or to the edge if there is none.
    Ctrl(Direction),
    /// Turns up the card under the cursor.
    Enter,
}

/// The fewest moves from one cell to the others, and the last move of each way.
pub(super) struct Paths {
    pub lengths: [u8; 256],
    last: [(Cell, Key); 256],
}

impl Direction {
    pub(super) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The next cell this way, or the same cell at the edge.
    #[inline]
    pub(super) fn step(self, size: Size, from: Cell) -> Cell {
        let (row, column) = row_and_column(from);
        match self {
            Self::Up => cell(row.saturating_sub(1), column),
            Self::Down => cell((row + 1).min(size.rows - 1), column),
            Self::Left => cell(row, column.saturating_sub(1)),
            Self::Right => cell(row, (column + 1).min(size.columns - 1)),
        }
    }
}

impl Key {
    /// Every key: the eight moves, then Enter.
    pub const ALL: [Self; 9] = {
        use Direction::*;
        use Key::*;
        [
            Arrow(Up),
            Arrow(Down),
            Arrow(Left),
            Arrow(Right),
            Ctrl(Up),
            Ctrl(Down),
            Ctrl(Left),
            Ctrl(Right),
            Enter,
        ]
    };

    /// The key's name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Arrow(way) => ["up", "down", "left", "right"][way as usize],
            Self::Ctrl(way) => ["ctrl+up", "ctrl+down", "ctrl+left", "ctrl+right"][way as usize],
            Self::Enter => "enter",
        }
    }

    /// The rule itself: where this key takes the cursor.
    #[inline]
    pub(super) fn moved(self, size: Size, from: Cell, has_card: impl Fn(Cell) -> bool) -> Cell {
        match self {
            Self::Enter => from,
            Self::Arrow(way) => way.step(size, from),
            Self::Ctrl(way) => {
                let mut at = way.step(size, from);
                while !has_card(at) && way.step(size, at) != at {
                    at = way.step(size, at);
                }
                at
            }
        }
    }
}

impl std::fmt::Display for Key {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.pad(self.name())
    }
}

impl std::str::FromStr for Key {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let unknown = || Error::invalid(message!("pairs-not-a-key", word = quoted(name)));
        Self::ALL.into_iter().find(|key| key.name() == name).ok_or_else(unknown)
    }
}

impl From<Position> for Play {
    fn from(position: Position) -> Self {
        Self { position, upturned: None }
    }
}

impl Play {
    /// The cards that are left, and the cursor.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The row and column of the card that is face up.
    pub fn upturned(&self) -> Option<(usize, usize)> {
        self.upturned.map(row_and_column)
    }

    /// Whether no card is left.
    pub fn is_cleared(&self) -> bool {
        self.position.board.pairs.is_empty()
    }

    /// Plays one key.
    pub fn press(&mut self, key: Key) {
        let Position { board, cursor } = &mut self.position;
        *cursor = key.moved(board.size, *cursor, |cell| board.pair_at(cell).is_some());
        let Some(pair) =
            board.pair_at(*cursor).filter(|_| key == Key::Enter && self.upturned != Some(*cursor))
        else {
            return;
        };
        match self.upturned.take() {
            None => self.upturned = Some(*cursor),
            Some(first) if board.pairs[pair].cells.contains(&first) => _ = board.pairs.remove(pair),
            Some(_) => {}
        }
    }
}

impl Paths {
    /// Searches breadth-first under any rule for moves, until `goal` is reached if there is one.
    pub fn by(from: Cell, goal: Option<Cell>, moved: impl Fn(Cell, Key) -> Cell) -> Self {
        let mut paths = Self { lengths: [u8::MAX; 256], last: [(from, Key::Enter); 256] };
        paths.lengths[usize::from(from)] = 0;
        let mut queue = VecDeque::with_capacity(16);
        queue.push_back(from);
        while let Some(at) =
            queue.pop_front().filter(|_| goal.is_none_or(|goal| paths.length(goal) == u8::MAX))
        {
            for &key in &Key::ALL[..8] {
                let next = moved(at, key);
                if paths.length(next) == u8::MAX {
                    paths.lengths[usize::from(next)] = paths.length(at) + 1;
                    paths.last[usize::from(next)] = (at, key);
                    queue.push_back(next);
                }
            }
        }
        paths
    }

    pub fn new(size: Size, occupied: &[bool; 256], from: Cell, goal: Option<Cell>) -> Self {
        Self::by(from, goal, |at, key| key.moved(size, at, |cell| occupied[usize::from(cell)]))
    }

    pub fn length(&self, to: Cell) -> u8 {
        self.lengths[usize::from(to)]
    }

    /// Appends the moves to a card, and the Enter that turns it up.
    pub fn turn_up(&self, mut card: Cell, keys: &mut Vec<Key>) {
        let start = keys.len();
        for _ in 0..self.length(card) {
            let (before, key) = self.last[usize::from(card)];
            keys.push(key);
            card = before;
        }
        keys[start..].reverse();
        keys.push(Key::Enter);
    }
}
