//! Boards that have no solution, and boards that take many presses.

use std::time::Duration;

use rand::prelude::*;

use super::linear::System;
use super::rules::Game;
use super::{Answer, Board, Memo, Toggle, tuned};
use crate::testable::climb;
use crate::{Countable, Limits, Method, Puzzle, Random, Result, Testable, seeded};

/// A census of this many boards takes a few milliseconds.
const MOST_COUNTED_BOARDS: f64 = (1 << 18) as f64;
/// A board is solved over and over only if it has no more cells, and no more solutions, than these.
const MOST_CLIMBED_CELLS: usize = 400;
const MOST_CLIMBED_SOLUTIONS: f64 = 1024.0;
/// The cells that one climb may solve: for the hardest board, and for a random hard one.
const LONG_CLIMB: usize = 50_000;
const SHORT_CLIMB: usize = 1000;
/// Larger boards are not solved just to find an impossible one.
const MOST_PROBED_CELLS: usize = 1 << 16;
/// If any board is impossible, then at least half are, so this many draws do not miss.
const PROBES: usize = 32;

impl Toggle {
    /// Any board, solvable or not, or else one that takes many presses.
    pub(super) fn extreme_board(&self, random: &mut Random, fullness: f64) -> Result<Board> {
        let board = if random.random_bool(fullness.clamp(0.0, 1.0) / 2.0) {
            let start = self.random_case(random, 1.0)?;
            self.harder(&start, random, SHORT_CLIMB)?.unwrap_or(start)
        } else {
            self.any_board(random, fullness)
        };
        if self.is_fair(&board) { Ok(board) } else { self.random_case(random, fullness) }
    }

    /// A board that no presses solve, if there is one.
    pub(super) fn impossible_board(&self) -> Option<Board> {
        let goal = self.goal();
        if goal.cells.len() > MOST_PROBED_CELLS {
            return None;
        }
        let memo = self.prepared(&Limits::default()).ok()?;
        let is_impossible =
            |board: &Board| matches!(self.unsearched(board, &memo), Ok(Answer::Impossible { .. }));
        let mut one_wrong_cell = goal;
        let cell = one_wrong_cell.cells.iter_mut().find(|cell| **cell != Board::HOLE)?;
        *cell = self.ring.add(*cell, 1);
        let mut random = seeded(0);
        let drawn = (0..PROBES).map(|_| self.any_board(&mut random, 1.0));
        std::iter::once(one_wrong_cell).chain(drawn).find(is_impossible)
    }

    /// A memo that holds the equations of the boards to make.
    pub(super) fn prepared(&self, limits: &Limits) -> Result<Memo> {
        let memo = Memo::default();
        if !self.is_fridge() || self.buttons.is_some() || self.has_free_cells {
            Game::new(self, &self.goal()).solve(limits, &memo)?;
        }
        Ok(memo)
    }

    /// Whether a board has solutions, and how many, with no search for the shortest.
    pub(super) fn unsearched(&self, board: &Board, prepared: &Memo) -> Result<Answer> {
        // Once the equations are solved, only that search heeds the time.
        let at_once = Limits { time: Duration::ZERO, ..Limits::default() };
        Ok(tuned::solve(Game::new(self, board), &at_once, prepared)?.answer)
    }

    /// A hardest board where all can be counted, and else the hardest that a seeded search finds.
    /// There is none if boards are slow to solve.
    pub(super) fn hardest_board(&self) -> Result<Option<Board>> {
        if self.board_count() <= MOST_COUNTED_BOARDS
            && let Ok(census) = self.census(&Limits::default())
        {
            return Ok(Some(census.hardest));
        }
        // Where each board has one solution, none takes more than every press.
        let goal = self.goal();
        let every_press = vec![self.ring.colors - 1; Game::new(self, &goal).buttons()];
        self.harder(&self.solved_by(&goal, every_press), &mut seeded(0), LONG_CLIMB)
    }

    /// The target, with about this share of its cells in a random colour.
    pub(super) fn any_board(&self, random: &mut Random, share: f64) -> Board {
        let mut board = self.goal();
        let share = share.max(2.0 / board.cells.len() as f64).min(1.0);
        for cell in board.cells.iter_mut().filter(|cell| **cell != Board::HOLE) {
            if random.random_bool(share) {
                *cell = random.random_range(0..self.ring.colors);
            }
        }
        board
    }

    /// Makes a board harder, a press at a time, until `effort` cells have been solved.
    fn harder(&self, start: &Board, random: &mut Random, effort: usize) -> Result<Option<Board>> {
        if Game::new(self, start).buttons() == 0 || !self.is_quick_to_solve() {
            return Ok(None);
        }
        let steps = effort / start.cells.len();
        let nudged = |board: &Board| {
            let game = Game::new(self, board);
            let mut next = board.clone();
            // A second press leads out of a board that no single press makes harder.
            for _ in 0..random.random_range(1..=2u8) {
                let button = random.random_range(0..game.buttons() as u32) as usize;
                if game.can_press(button) {
                    game.press(&mut next.cells, button, random.random_range(1..self.ring.colors));
                }
            }
            next
        };
        let memo = Memo::default();
        let limits = Limits::default();
        let presses = |board: &Board| {
            let answer = self.solve_sharing(board, Method::Tuned, &limits, &memo)?.answer;
            Ok(answer.best().map_or(0, |best| best.count()))
        };
        climb(start.clone(), steps, nudged, presses).map(Some)
    }

    /// Goes by the size of the search and not by a clock, so that a seed always gives one board.
    fn is_quick_to_solve(&self) -> bool {
        let size = self.usual_size();
        let free_choices = || match self.is_plain_fridge() {
            true => Some(size.rows.min(size.columns)),
            false => Some(self.system(&self.goal())?.nullity()),
        };
        let solutions = |choices: usize| f64::from(self.ring.colors).powf(choices as f64);
        size.cells() <= MOST_CLIMBED_CELLS
            && free_choices().is_some_and(|choices| solutions(choices) <= MOST_CLIMBED_SOLUTIONS)
    }

    fn system(&self, goal: &Board) -> Option<System> {
        System::new(Game::new(self, goal), &Limits::default().start()).ok()
    }
}

#[cfg(test)]
mod tests {
    use itertools::{Itertools, iproduct};

    use super::*;
    use crate::Size;
    use crate::toggle::Shape;

    fn presses(toggle: &Toggle, board: &Board) -> Option<u64> {
        board.solve(toggle).unwrap().best().map(|best| best.count())
    }

    #[test]
    fn the_fixed_cases_of_a_small_space_hold_its_extremes() {
        let rules = [
            Toggle::fridge(),
            Toggle::lights(Shape::cross()),
            Toggle::wrapped_lights(Shape::cross()),
        ];
        for (rule, colors, rows, columns) in iproduct!(rules, [2, 3, 4], 1..=2, 1..=3) {
            let toggle = rule.colors(colors).unwrap().size(Size { rows, columns }).unwrap();
            let extremes = |boards: &mut dyn Iterator<Item = Board>| {
                let all = boards.map(|board| presses(&toggle, &board)).collect_vec();
                (all.contains(&None), all.into_iter().max())
            };
            let mut fixed = toggle.fixed_cases().unwrap().into_iter().map(|(_, board)| board);
            let mut every = toggle.every_case().unwrap().cases;
            assert_eq!(extremes(&mut fixed), extremes(&mut every), "{toggle:?}");
        }
    }

    #[test]
    fn the_usual_lights_have_an_impossible_board_and_one_of_fifteen_presses() {
        let lights = Toggle::lights(Shape::cross());
        let cases = lights.fixed_cases().unwrap();
        let named = |wanted| &cases.iter().find(|&&(name, _)| name == wanted).unwrap().1;
        assert_eq!(presses(&lights, named("impossible")), None);
        assert_eq!(presses(&lights, named("hardest")), Some(15));
    }

    #[test]
    fn the_hardest_board_of_an_even_fridge_takes_every_press() {
        let fridge = Toggle::fridge().size(Size::square(10)).unwrap();
        assert_eq!(presses(&fridge, &fridge.hardest_board().unwrap().unwrap()), Some(100));
    }

    #[test]
    fn a_size_that_is_slow_to_solve_still_has_an_impossible_board() {
        for toggle in [Toggle::fridge(), Toggle::lights(Shape::cross())] {
            let toggle = toggle.size(Size::square(39)).unwrap();
            assert_eq!(presses(&toggle, &toggle.impossible_board().unwrap()), None);
            assert_eq!(toggle.hardest_board().unwrap(), None);
        }
    }

    #[test]
    fn extreme_boards_are_impossible_or_hard_but_never_unfair() {
        let draws = |toggle: Toggle, fullness| {
            let mut random = seeded(1);
            let mut draw = || toggle.extreme_case(&mut random, fullness).unwrap();
            (0..200).map(|_| presses(&toggle, &draw())).collect_vec()
        };
        let lights = draws(Toggle::lights(Shape::cross()), 1.0);
        assert!(lights.iter().filter(|presses| presses.is_none()).count() > 50);
        assert!(lights.iter().filter(|&&presses| presses >= Some(13)).count() > 50);
        assert!(draws(Toggle::fridge(), 0.0).iter().all(|&presses| presses > Some(0)));
    }
}
