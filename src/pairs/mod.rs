//! Programmers 72415: clear a board of card pairs in the fewest keys.
//!
//! Arrows move the cursor one cell, Ctrl with an arrow jumps to the next card or the edge, and Enter
//! turns up a card. Two upturned cards vanish if they match.
//!
//! ```
//! use parlor::pairs::{Board, Play};
//!
//! let board = Board::new([[1, 0, 0, 3], [2, 0, 0, 0], [0, 0, 0, 2], [3, 0, 1, 0]])?;
//! let answer = board.solve((1, 0))?;
//! let fewest = answer.optimal().expect("a small board is proven at once");
//! assert_eq!(fewest.count(), 14);
//!
//! let mut play = Play::from(board.with_cursor((1, 0))?);
//! fewest.keys().into_iter().for_each(|key| play.press(key));
//! assert!(play.is_cleared());
//! # Ok::<(), parlor::Error>(())
//! ```

mod answer;
mod board;
mod census;
mod extremes;
mod judge;
mod large;
mod mistakes;
mod picture;
mod plain;
mod rules;
mod small;
mod testing;
#[cfg(test)]
mod tests;
mod text;

pub use answer::{Answer, Solution};
pub use board::{Board, Position};
use rules::Paths;
pub use rules::{Direction, Key, Play};

use crate::text::Lines;
use crate::{Limits, Message, Method, Puzzle, Result, Size, Solved, message};

const JUDGE_SIZE: Size = Size::square(4);
const JUDGE_PAIRS: usize = 6;

/// The puzzle, with its options. The default is the judge's problem.
#[derive(Clone, Debug, Default)]
pub struct Pairs {
    /// The size of every board that is read or made. Otherwise any size is read, and the judge's
    /// is made.
    pub size: Option<Size>,
    /// The number of pairs on the boards that are made, and the most on those that are read.
    pub pairs: Option<usize>,
}

impl Board {
    /// Finds the fewest keys from a cursor's row and column, within the default limits.
    pub fn solve(&self, cursor: (usize, usize)) -> Result<Answer> {
        Ok(tuned(&self.clone().with_cursor(cursor)?, &Limits::default()).answer)
    }
}

impl Play {
    /// Finds the fewest keys that finish the game from here.
    pub fn solve(&self, limits: &Limits) -> Answer {
        let Position { board, cursor } = &self.position;
        let Some(upturned) = self.upturned else { return tuned(&self.position, limits).answer };
        // The next Enter either matches the upturned card, or turns it back on some other card.
        let paths = Paths::new(board.size, &board.occupied(), *cursor, None);
        let cards =
            || board.pairs.iter().flat_map(|pair| pair.cells).filter(|&card| card != upturned);
        let share =
            Limits { time: limits.time / cards().count() as u32, progress: None, ..limits.clone() };
        let finish = |card| {
            let (mut opening, mut play) = (Vec::new(), self.clone());
            paths.turn_up(card, &mut opening);
            opening.iter().for_each(|&key| play.press(key));
            let (rest, extra) = (tuned(&play.position, &share).answer, opening.len() as u64);
            let count = rest.best().count + extra;
            (
                Solution { opening, count, ..rest.best().clone() },
                rest.lower_bound().map_or(count, |lower| lower + extra),
            )
        };
        let better = |a: (Solution, u64), b: (Solution, u64)| {
            (if b.0.count < a.0.count { b.0 } else { a.0 }, a.1.min(b.1))
        };
        let (best, lower_bound) =
            cards().map(finish).reduce(better).expect("an upturned card has a partner");
        Answer::bounded(best, lower_bound)
    }
}

#[inline]
fn tuned(position: &Position, limits: &Limits) -> Solved<Answer> {
    if position.board.size.cells() <= small::MOST_CELLS {
        small::solve(position)
    } else {
        large::solve(position, limits)
    }
}

impl Puzzle for Pairs {
    type Case = Position;
    type Answer = Answer;
    type Memo = ();

    fn name(&self) -> &'static str {
        "pairs"
    }

    fn methods(&self) -> &'static [Method] {
        &[Method::Bfs, Method::Tuned]
    }

    fn read<'a>(&'a self, lines: Lines<'a>) -> impl Iterator<Item = Result<Position>> + Send + 'a {
        let mut reader = text::Reader::new(self, lines);
        std::iter::from_fn(move || reader.next_position().transpose())
    }

    fn write_case(&self, _: u64, _: u64, position: &Position, out: &mut Vec<u8>) {
        text::write_position(position, out);
    }

    fn bulk(&self, position: &Position) -> usize {
        position.board.size.cells()
    }

    fn unexpected_size(&self, Position { board, .. }: &Position) -> Option<Message> {
        (self.size.is_none()
            && (board.size != JUDGE_SIZE || board.pairs() > self.pairs.unwrap_or(JUDGE_PAIRS)))
        .then(|| message!("pairs-unexpected-size", size = board.size, pairs = board.pairs()))
    }

    fn solve_sharing(
        &self,
        position: &Position,
        method: Method,
        limits: &Limits,
        (): &(),
    ) -> Result<Solved<Answer>> {
        match method {
            Method::Tuned => Ok(tuned(position, limits)),
            Method::Bfs => Ok(plain::bfs(position, limits)?.0),
            _ => Err(method.unknown_to(self)),
        }
    }

    fn is_proven(&self, answer: &Answer) -> bool {
        answer.optimal().is_some()
    }

    fn write_text(&self, _: u64, answer: &Answer, out: &mut Vec<u8>) {
        text::write_text(answer, out);
    }

    fn write_json(&self, number: u64, answer: &Answer, out: &mut Vec<u8>) {
        text::write_json(number, answer, out);
    }
}
