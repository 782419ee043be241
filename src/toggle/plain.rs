//! The published methods, which try all K^n press patterns.
//!
//! `brute` plays each pattern on a fresh board, in O(n²) a pattern. `dfs` shares the presses that
//! patterns start with, by undoing them on the way back, in O(n) a pattern.

use std::ops::ControlFlow;

use super::board::Cells;
use super::ring::total;
use super::rules::Game;
use super::{Answer, Solution};
use crate::limits::{Clock, Cost};
use crate::{Error, Limits, Method, Result, Solved, message};

const SECONDS_A_CELL: f64 = 3e-9;

/// What `dfs` does next.
#[derive(Clone, Copy)]
pub(super) enum Move {
    Press(usize),
    Undo(usize),
}

/// The solving patterns seen so far.
#[derive(Default)]
struct Found {
    best: Option<Cells>,
    patterns: u64,
    steps: u64,
}

struct Descent<'a, W> {
    game: Game<'a>,
    clock: Clock<'a>,
    buttons: Vec<usize>,
    cells: Cells,
    times: Cells,
    found: Found,
    watch: W,
}

/// The answer is `None` if the board is impossible.
pub(super) fn brute(game: Game, limits: &Limits) -> Result<Solved<Option<Answer>>> {
    let buttons = admit(game, Method::Brute, limits)?;
    let mut times: Cells = smallvec::smallvec![0; game.buttons()];
    let mut found = Found::default();
    let clock = limits.start();
    for pattern in 0.. {
        if clock.poll(pattern).is_break() {
            return Err(Error::Stopped);
        }
        let mut cells = game.board.cells.clone();
        for &button in buttons.iter().filter(|&&button| times[button] > 0) {
            game.press(&mut cells, button, times[button]);
            found.steps += 1;
        }
        if game.is_goal(&cells) {
            found.add(&times);
        }
        // Count upwards in base K.
        let Some(digit) = buttons.iter().position(|&button| times[button] + 1 < game.ring.colors)
        else {
            break;
        };
        times[..buttons[digit]].fill(0);
        times[buttons[digit]] += 1;
    }
    Ok(found.solved(game))
}

pub(super) fn dfs(
    game: Game,
    limits: &Limits,
    watch: impl FnMut(Move),
) -> Result<Solved<Option<Answer>>> {
    let buttons = admit(game, Method::Dfs, limits)?;
    let mut descent = Descent {
        game,
        clock: limits.start(),
        buttons,
        cells: game.board.cells.clone(),
        times: smallvec::smallvec![0; game.buttons()],
        found: Found::default(),
        watch,
    };
    if descent.decide(0).is_break() {
        return Err(Error::Stopped);
    }
    Ok(descent.found.solved(game))
}

/// The buttons that can be pressed, unless they are too many.
fn admit(game: Game, method: Method, limits: &Limits) -> Result<Vec<usize>> {
    let buttons = game.pressable();
    let count = buttons.clone().count() as f64;
    let presses = if method == Method::Brute { count / 2.0 + 1.0 } else { 2.0 };
    let seconds = f64::from(game.ring.colors).powf(count)
        * presses
        * game.size.cells() as f64
        * SECONDS_A_CELL;
    limits
        .admit(Cost::time(seconds), || message!("work-toggle-plain", method, size = game.size))?;
    Ok(buttons.collect())
}

impl<W: FnMut(Move)> Descent<'_, W> {
    /// Breaks off when the time is up.
    fn decide(&mut self, depth: usize) -> ControlFlow<()> {
        self.clock.poll(self.found.steps)?;
        let Some(&button) = self.buttons.get(depth) else {
            if self.game.is_goal(&self.cells) {
                self.found.add(&self.times);
            }
            return ControlFlow::Continue(());
        };
        for times in 1..self.game.ring.colors {
            self.game.press(&mut self.cells, button, 1);
            self.times[button] = times;
            self.found.steps += 1;
            (self.watch)(Move::Press(button));
            self.decide(depth + 1)?;
        }
        // One press more brings every cell back to its colour.
        self.game.press(&mut self.cells, button, 1);
        self.times[button] = 0;
        self.found.steps += 1;
        (self.watch)(Move::Undo(button));
        self.decide(depth + 1)
    }
}

impl Found {
    fn add(&mut self, times: &Cells) {
        self.patterns += 1;
        // Of two equally long lists, the one with more presses on an earlier button comes first.
        if self.best.as_ref().is_none_or(|best| (total(times), best) < (total(best), times)) {
            self.best = Some(times.clone());
        }
    }

    fn solved(self, game: Game) -> Solved<Option<Answer>> {
        let answer = self.best.map(|times| {
            let color = game.toggle.takes_any_color.then(|| game.commonest(&game.after(&times)));
            let patterns = self.patterns.into();
            Answer::Optimal(Solution { times, naming: game.naming(), color, patterns })
        });
        Solved { answer, steps: self.steps }
    }
}
