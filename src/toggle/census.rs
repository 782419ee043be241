//! Every solvable board by its fewest presses. O(K^cells · buttons · K).
//!
//! A table holds, for every board, the fewest presses that solve it with the buttons so far. Each
//! further press is one pass: a board is solved as before, or by that press and the rest as before.

use rayon::prelude::*;

use super::rules::{Game, Rule};
use super::{Board, Toggle};
use crate::limits::Cost;
use crate::text::human;
use crate::{Census, Countable, Limits, Message, Progress, Result, message};

const UNSOLVED: u8 = u8::MAX;
const SECONDS_A_LOOKUP: f64 = 6e-10;

impl Countable for Toggle {
    fn census_title(&self, total: u64) -> Message {
        message!("toggle-census", total)
    }

    fn census(&self, limits: &Limits) -> Result<Census<Board>> {
        let (size, colors) = (self.usual_size(), usize::from(self.ring.colors));
        let boards = self.board_count();
        let buttons = if let Rule::Switches(all) = &self.rule { all.count() } else { size.cells() };
        let seconds = boards * (buttons * (colors - 1)) as f64 * SECONDS_A_LOOKUP
            / rayon::current_num_threads() as f64;
        limits.admit(Cost { seconds, bytes: 2.0 * boards }, || {
            message!("work-toggle-census", boards = human::figure(boards), size)
        })?;
        let goal = self.goal();
        let game = Game::new(self, &goal);
        let lights: Vec<usize> =
            (0..goal.cells.len()).filter(|&cell| goal.cells[cell] != Board::HOLE).collect();

        // A board's number has a digit for each light: how far it is past its goal.
        let (low, high) = lights.split_at(lights.len().div_ceil(2));
        let width = colors.pow(low.len() as u32);
        let (mut fewest, mut next) = (vec![UNSOLVED; boards as usize], vec![0; boards as usize]);
        fewest[0] = 0;
        let clock = limits.start();
        for button in (0..game.buttons()).filter(|&button| game.can_press(button)) {
            let mut effect = vec![0; goal.cells.len()];
            game.press(&mut effect, button, 1);
            let [lows, highs] = [low, high].map(|lights| self.after_press(lights, &effect));
            for _ in 1..colors {
                clock.check()?;
                next.par_chunks_mut(width).zip(fewest.par_chunks(width)).zip(&highs).for_each(
                    |((next, own), &high)| {
                        let pressed = &fewest[high * width..][..width];
                        for (next, &own, &low) in itertools::izip!(next, own, &lows) {
                            *next = own.min(pressed[low].saturating_add(1));
                        }
                    },
                );
                std::mem::swap(&mut fewest, &mut next);
            }
            limits.report(Progress::Share((button + 1) as f64 / game.buttons() as f64));
        }

        let mut counts = [0; 256];
        fewest.iter().for_each(|&presses| counts[usize::from(presses)] += 1);
        let counts = &counts[..UNSOLVED.into()];
        let most = counts.iter().rposition(|&count| count > 0).unwrap_or(0);
        let mut number = memchr::memchr(most as u8, &fewest).unwrap_or(0);
        let mut hardest = goal.clone();
        for &cell in &lights {
            (hardest.cells[cell], number) =
                (self.ring.add(goal.cells[cell], (number % colors) as u8), number / colors);
        }
        Ok(Census::from_counts(counts.iter().copied(), hardest))
    }
}

impl Toggle {
    /// For each number made of the digits of `lights`, what it becomes under `effect`.
    fn after_press(&self, lights: &[usize], effect: &[u8]) -> Vec<usize> {
        lights.iter().fold(vec![0], |lower, &cell| {
            let digits =
                (0..self.ring.colors).map(|digit| usize::from(self.ring.add(digit, effect[cell])));
            itertools::iproduct!(digits, &lower)
                .map(|(digit, rest)| digit * lower.len() + rest)
                .collect()
        })
    }
}
