//! Every solvable board by its fewest presses. O(K^cells · buttons · K).
//!
//! A table holds, for every board, the fewest presses that solve it with the buttons so far. Each
//! further press is one pass: a board is solved as before, or by that press and the rest as before.

use itertools::Itertools;
use rayon::prelude::*;

use super::rules::Game;
use super::{Board, Toggle};
use crate::limits::Cost;
use crate::text::human;
use crate::{Census, Countable, Limits, Message, Progress, Result, message};

const UNSOLVED: u8 = u8::MAX;
const SECONDS_A_LOOKUP: f64 = 6e-10;

/// The fewest presses for every board, by its number. That has a digit for each light: how far it
/// is past its goal.
pub(super) struct Table<'a> {
    toggle: &'a Toggle,
    goal: Board,
    pub fewest: Vec<u8>,
}

impl Countable for Toggle {
    fn census_title(&self, total: u64) -> Message {
        message!("toggle-census", total)
    }

    fn census(&self, limits: &Limits) -> Result<Census<Board>> {
        let table = Table::new(self, limits)?;
        let mut counts = [0; 256];
        table.fewest.iter().for_each(|&presses| counts[usize::from(presses)] += 1);
        let counts = &counts[..UNSOLVED.into()];
        let hardest = table.board(memchr::memchr(table.most(), &table.fewest).unwrap_or(0));
        Ok(Census::from_counts(counts.iter().copied(), hardest))
    }
}

impl<'a> Table<'a> {
    pub fn new(toggle: &'a Toggle, limits: &Limits) -> Result<Self> {
        let (size, colors) = (toggle.usual_size(), usize::from(toggle.ring.colors));
        let boards = toggle.board_count();
        let goal = toggle.goal();
        let game = Game::new(toggle, &goal);
        let seconds = boards * (game.buttons().max(1) * (colors - 1)) as f64 * SECONDS_A_LOOKUP
            / rayon::current_num_threads() as f64;
        limits.admit(Cost { seconds, bytes: 2.0 * boards }, || {
            message!("work-toggle-census", boards = human::figure(boards), size)
        })?;
        let lights: Vec<usize> =
            (0..goal.cells.len()).filter(|&cell| goal.cells[cell] != Board::HOLE).collect();

        let (low, high) = lights.split_at(lights.len().div_ceil(2));
        let width = colors.pow(low.len() as u32);
        let (mut fewest, mut next) = (vec![UNSOLVED; boards as usize], vec![0; boards as usize]);
        fewest[0] = 0;
        let clock = limits.start();
        let moves = moves(game);
        for (done, (effect, price)) in (1..).zip(&moves) {
            let [lows, highs] = [low, high].map(|lights| toggle.after_press(lights, effect));
            for _ in 1..colors {
                clock.check()?;
                next.par_chunks_mut(width).zip(fewest.par_chunks(width)).zip(&highs).for_each(
                    |((next, own), &high)| {
                        let pressed = &fewest[high * width..][..width];
                        let price = *price;
                        for (next, &own, &low) in itertools::izip!(next, own, &lows) {
                            *next = own.min(pressed[low].saturating_add(price));
                        }
                    },
                );
                std::mem::swap(&mut fewest, &mut next);
            }
            limits.report(Progress::Share(f64::from(done) / moves.len() as f64));
        }
        Ok(Self { toggle, goal, fewest })
    }

    /// The presses of the hardest board.
    pub fn most(&self) -> u8 {
        // An unsolved board wraps round to 0, and the solved one is always there.
        self.fewest.iter().fold(0, |most, presses| most.max(presses.wrapping_add(1))) - 1
    }

    pub fn board(&self, mut number: usize) -> Board {
        let ring = self.toggle.ring;
        let colors = usize::from(ring.colors);
        let mut board = self.goal.clone();
        for cell in board.cells.iter_mut().filter(|cell| **cell != Board::HOLE) {
            *cell = ring.add(*cell, (number % colors) as u8);
            number /= colors;
        }
        board
    }
}

/// What each move adds to the cells, and the presses that it takes. A change that leaves a solved
/// board solved is a move that takes none.
fn moves(game: Game) -> Vec<(Vec<u8>, u8)> {
    let cells = game.size.cells();
    let press = |button| {
        let mut effect = vec![0; cells];
        game.press(&mut effect, button, 1);
        (effect, 1)
    };
    let repaint = |free| ((0..cells).map(|cell| u8::from(cell == free)).collect(), 0);
    let free_cells = game.goal.iter().positions(|&goal| goal == Board::ANY).map(repaint);
    let all_cells = game.toggle.takes_any_color.then(|| (vec![1; cells], 0));
    game.pressable().map(press).chain(free_cells).chain(all_cells).collect()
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
