//! Boards made to order: with no answer, or whose fewest presses are a given number.
//!
//! Any part of a shortest answer is the shortest answer to its own board, or the whole could be
//! shortened. So it is enough to climb to a board that takes at least so many presses, and then to
//! make the surplus ones. Where climbing fails and the boards are few, a census settles the matter.

use std::time::Duration;

use itertools::Itertools;
use num_bigint::BigUint;
use rand::prelude::*;
use web_time::Instant;

use super::census::Table;
use super::rules::Game;
use super::{Answer, Board, Memo, Solution, Toggle};
use crate::{Error, Limits, Method, Puzzle, Random, Result, message, seeded};

/// A census takes two bytes a board.
const MOST_COUNTED_BOARDS: f64 = (1 << 28) as f64;
/// A climb is given up after so many steps in a row that gain nothing.
const IDLE_STEPS: usize = 300;
/// Counted in climbs and not in time, so that a seed always gives the same boards.
const CLIMBS_BEFORE_CENSUS: usize = 10;

/// What is asked of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    /// Its fewest presses are exactly so many.
    Presses(u64),
    /// It has no answer.
    Impossible,
}

struct Designer<'a> {
    toggle: &'a Toggle,
    limits: &'a Limits,
    random: Random,
    memo: Memo,
    pressable: Vec<usize>,
    /// Once there has been a census: its table, and the numbers of the boards that suit.
    counted: Option<(Table<'a>, Vec<u32>)>,
}

impl Toggle {
    /// Random boards of one difficulty, without end. The same seed gives the same boards.
    ///
    /// It is an error if there is no such board. Where that is not known and none is found within
    /// the limits, which hold for each board, the error is [`Error::Stopped`].
    ///
    /// ```
    /// use parlor::toggle::{Difficulty, Shape, Toggle};
    ///
    /// let (lights, limits) = (Toggle::lights(Shape::cross()), parlor::Limits::default());
    /// for level in lights.levels(Difficulty::Presses(12), 7, &limits)?.take(3) {
    ///     assert_eq!(level?.solve(&lights)?.optimal().map(|presses| presses.count()), Some(12));
    /// }
    /// # Ok::<(), parlor::Error>(())
    /// ```
    pub fn levels<'a>(
        &'a self,
        difficulty: Difficulty,
        seed: u64,
        limits: &'a Limits,
    ) -> Result<impl Iterator<Item = Result<Board>> + 'a> {
        let mut designer = Designer {
            toggle: self,
            limits,
            random: seeded(seed),
            memo: self.prepared(limits)?,
            pressable: Game::new(self, &self.goal()).pressable().collect(),
            counted: None,
        };
        match difficulty {
            Difficulty::Impossible if designer.solves_every_board()? => {
                return Err(Error::invalid(message!("gen-all-solvable", size = self.usual_size())));
            }
            Difficulty::Presses(presses) if presses > designer.every_press() => {
                let (size, most) = (self.usual_size(), designer.every_press());
                return Err(Error::invalid(message!("gen-beyond-buttons", size, presses, most)));
            }
            _ => {}
        }
        Ok(std::iter::repeat_with(move || match difficulty {
            Difficulty::Presses(presses) => designer.taking(presses),
            Difficulty::Impossible => designer.impossible(),
        }))
    }
}

impl Designer<'_> {
    /// No shortest answer presses a button K times.
    fn every_press(&self) -> u64 {
        self.pressable.len() as u64 * u64::from(self.toggle.ring.colors - 1)
    }

    /// Every solvable board has as many solutions, so they can be counted against all patterns.
    fn solves_every_board(&self) -> Result<bool> {
        let goal = self.toggle.goal();
        let game = Game::new(self.toggle, &goal);
        let lights = (0..goal.cells.len()).filter(|&cell| game.matters(cell)).count();
        let conditions = lights.saturating_sub(self.toggle.takes_any_color.into());
        let Some(spare) = self.pressable.len().checked_sub(conditions) else { return Ok(false) };
        let share = BigUint::from(game.ring.colors).pow(spare as u32);
        Ok(self.toggle.unsearched(&goal, &self.memo)?.best().map(Solution::solutions)
            == Some(&share))
    }

    /// If any board is impossible, then at least half are.
    fn impossible(&mut self) -> Result<Board> {
        while !self.limits.is_cancelled() {
            let board = self.toggle.any_board(&mut self.random, 1.0);
            if let Answer::Impossible { .. } = self.toggle.unsearched(&board, &self.memo)? {
                return Ok(board);
            }
        }
        Err(Error::Stopped)
    }

    fn taking(&mut self, presses: u64) -> Result<Board> {
        let started = Instant::now();
        for climbs in 0.. {
            if climbs == CLIMBS_BEFORE_CENSUS && self.toggle.board_count() <= MOST_COUNTED_BOARDS {
                self.count(presses, started)?;
            }
            if let Some((table, suitable)) = &self.counted {
                let drawn = suitable[self.random.random_range(0..suitable.len() as u32) as usize];
                return Ok(table.board(drawn as usize));
            }
            if let Some(board) = self.climb(presses, started)? {
                return Ok(board);
            }
        }
        Err(Error::Stopped)
    }

    /// Takes a census, unless the limits are too tight for one.
    fn count(&mut self, presses: u64, started: Instant) -> Result<()> {
        let table = match Table::new(self.toggle, &self.left(started)?) {
            Err(error) if error.is_limit() => return Ok(()),
            table => table?,
        };
        let most = table.most();
        if presses > most.into() {
            let size = self.toggle.usual_size();
            return Err(Error::invalid(message!("gen-beyond-hardest", size, presses, most)));
        }
        let suitable = memchr::memchr_iter(presses as u8, &table.fewest);
        let suitable = suitable.map(|number| number as u32).collect();
        self.counted = Some((table, suitable));
        Ok(())
    }

    /// Adds presses to a shortest answer, and keeps each board that is no easier.
    fn climb(&mut self, presses: u64, started: Instant) -> Result<Option<Board>> {
        let goal = self.toggle.random_goal(&mut self.random);
        let mut shortest = vec![0; Game::new(self.toggle, &goal).buttons()];
        let mut height = 0;
        let mut idle = 0;
        let mut stride = presses;
        while idle < IDLE_STEPS {
            let board = self.toggle.solved_by(&goal, self.with_more(&shortest, stride));
            let solution = self.shortest(&board, started)?;
            if solution.count() >= presses {
                return Ok(Some(self.eased(&board, &solution, solution.count() - presses)));
            }
            idle = if solution.count() > height { 0 } else { idle + 1 };
            if solution.count() >= height {
                height = solution.count();
                shortest = solution.times.into_vec();
            }
            // A second press leads out of a board that no single press makes harder.
            stride = self.random.random_range(1..=(presses - height).max(2));
        }
        Ok(None)
    }

    fn with_more(&mut self, times: &[u8], presses: u64) -> Vec<u8> {
        let highest = self.toggle.ring.colors - 1;
        let room = |&button: &usize| std::iter::repeat_n(button, (highest - times[button]).into());
        let mut spare = self.pressable.iter().flat_map(room).collect_vec();
        let mut more = times.to_vec();
        for &mut button in spare.partial_shuffle(&mut self.random, presses as usize).0 {
            more[button] += 1;
        }
        more
    }

    /// The board after some of the presses that solve it.
    fn eased(&mut self, board: &Board, solution: &Solution, surplus: u64) -> Board {
        let mut presses = solution.buttons().collect_vec();
        let mut made = vec![0; solution.times.len()];
        for &mut button in presses.partial_shuffle(&mut self.random, surplus as usize).0 {
            made[button] += 1;
        }
        Board { cells: Game::new(self.toggle, board).after(&made), ..board.clone() }
    }

    fn shortest(&self, board: &Board, started: Instant) -> Result<Solution> {
        let limits = Limits { progress: None, ..self.left(started)? };
        match self.toggle.solve_sharing(board, Method::Tuned, &limits, &self.memo)?.answer {
            Answer::Optimal(solution) => Ok(solution),
            _ => Err(Error::Stopped),
        }
    }

    /// What remains of the limits for one board.
    fn left(&self, started: Instant) -> Result<Limits> {
        match self.limits.time.saturating_sub(started.elapsed()) {
            time if time == Duration::ZERO || self.limits.is_cancelled() => Err(Error::Stopped),
            time => Ok(Limits { time, ..self.limits.clone() }),
        }
    }
}
