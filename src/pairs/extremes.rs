//! Positions that take many keys.

use std::cmp::Reverse;

use itertools::Itertools;
use rand::prelude::*;

use super::board::{Cell, cells};
use super::testing::placed;
use super::{Pairs, Position, small};
use crate::testable::climb;
use crate::{Random, Result, Testable, seeded};

/// The steps of a climb: for a fixed case, and at most for a random hard one.
const LONG_CLIMB: usize = 2000;
const SHORT_CLIMB: usize = 256;

impl Pairs {
    /// A position without a gap in its labels, made harder if its size is quick to solve.
    pub(super) fn extreme_position(&self, random: &mut Random, fullness: f64) -> Result<Position> {
        // Most climbs are far shorter, since a case must cost less to make than to run.
        let steps = SHORT_CLIMB >> random.random_range(0..=SHORT_CLIMB.ilog2());
        self.hard_position(random, fullness, steps)
    }

    /// What so many seeded searches find, hardest first. There are none if boards are slow to solve.
    pub(super) fn hardest_positions(&self, searches: usize) -> Result<Vec<Position>> {
        if !self.is_quick_to_solve()? {
            return Ok(Vec::new());
        }
        let mut random = seeded(0);
        let found = (0..searches).map(|_| self.hard_position(&mut random, 1.0, LONG_CLIMB));
        let mut found: Vec<_> = found.try_collect()?;
        found.sort_by_cached_key(|position| Reverse(keys(position)));
        Ok(found)
    }

    fn is_quick_to_solve(&self) -> Result<bool> {
        Ok(self.usual()?.0.cells() <= small::MOST_CELLS)
    }

    fn hard_position(&self, random: &mut Random, fullness: f64, steps: usize) -> Result<Position> {
        let mut start = self.random_case(random, fullness)?;
        let by_label = start.board.pairs.iter_mut().sorted_unstable_by_key(|pair| pair.label);
        by_label.zip(1..).for_each(|(pair, label)| pair.label = label);
        if !self.is_quick_to_solve()? {
            return Ok(start);
        }
        let places = cells(start.board.size).collect_vec();
        let nudged = |position: &Position| {
            let [a, b] = [(); 2].map(|()| *places.choose(random).expect("a board has a cell"));
            match random.random_ratio(1, 4) {
                true => Position { cursor: a, ..position.clone() },
                false => exchanged(position, a, b),
            }
        };
        climb(start, steps, nudged, |position| Ok(keys(position)))
    }
}

fn keys(position: &Position) -> u64 {
    small::solve(position).answer.best().count()
}

/// The position with the contents of two cells exchanged.
fn exchanged(Position { board, cursor }: &Position, a: Cell, b: Cell) -> Position {
    let moved = |card| if card == a || card == b { a ^ b ^ card } else { card };
    placed(board.size, board.pairs.iter().map(|pair| (pair.label, pair.cells.map(moved))), *cursor)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pairs::tuned;
    use crate::{Countable, Limits, Puzzle, Size};

    #[test]
    fn the_search_finds_a_position_as_hard_as_the_census_does() {
        for (size, pairs) in [(Size::square(4), 2), (Size::square(4), 3), (Size::square(3), 4)] {
            let puzzle = Pairs { size: Some(size), pairs: Some(pairs) };
            let counted = puzzle.census(&Limits::default()).unwrap().hardest;
            assert_eq!(keys(&puzzle.hardest_positions(1).unwrap()[0]), keys(&counted));
        }
    }

    #[test]
    fn extreme_positions_are_valid_and_harder_than_random_ones() {
        let puzzle = Pairs::default();
        let mut random = seeded(1);
        let mut surplus = 0;
        for _ in 0..100 {
            let extreme = puzzle.extreme_case(&mut random, 1.0).unwrap();
            let usual = puzzle.random_case(&mut random, 1.0).unwrap();
            assert_eq!(puzzle.caveat(&extreme), None);
            surplus += keys(&extreme) as i64 - keys(&usual) as i64;
            let cases = [extreme];
            assert_eq!(puzzle.parse(&puzzle.input(&cases)).unwrap(), cases);
        }
        assert!(surplus > 200, "{surplus}");
    }

    #[test]
    fn a_gap_comes_last_with_a_caveat_and_shrinking_opens_none() {
        let puzzle = Pairs::default();
        let cases = puzzle.fixed_cases().unwrap();
        let has_caveat = |position: &Position| puzzle.caveat(position).is_some();
        let caveats = cases.iter().map(|(_, position)| has_caveat(position));
        assert_eq!(caveats.dedup().collect_vec(), [false, true]);
        for (name, position) in cases.iter().filter(|(_, position)| !has_caveat(position)) {
            let answer = tuned(position, &Limits::default()).answer;
            assert!(!puzzle.simpler(position, &answer).iter().any(has_caveat), "{name}");
        }
    }
}
