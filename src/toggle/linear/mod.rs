//! `lights`: solve the linear equations once for each outline of board, then find the lightest solution.

mod band;
mod chase;
mod echelon;
mod frame;
mod meet;
mod narrow;
mod system;
#[cfg(test)]
mod tests;
mod words;

use std::sync::{Arc, Mutex, OnceLock};

use meet::Meeting;
use narrow::Narrow;
pub(super) use system::System;
use words::Words;

use super::minimum::{self, Block, Minimum};
use super::ring::total;
use super::rules::{Game, Rule};
use super::{Answer, Board};
use crate::limits::Clock;
use crate::{Limits, Progress, Result, Solved};

/// A search holds up to this many copies of its quiet patterns, at a byte a button.
const COPIES_OF_PATTERNS: f64 = 4.0;
/// Its other tables take about this many bytes a button.
const BYTES_A_BUTTON: f64 = 32.0;
/// More bytes of quiet patterns than this could not be searched in any useful time.
const MOST_PATTERN_BYTES: f64 = (1 << 29) as f64;
/// Making and arranging this many takes about a second, and cannot be cut short.
const PATTERN_BYTES_A_SECOND: f64 = 5e7;

/// The equations that a run has solved: those of its first board, and of the latest other outline.
#[derive(Default)]
pub struct Memo {
    first: OnceLock<Outline>,
    latest: Mutex<Option<Arc<Outline>>>,
}

/// What boards of one size, with the same rule, colours and holes, have in common.
struct Outline {
    rule: Rule,
    colors: u8,
    buttons: Option<Board>,
    /// The target, if it leaves cells free.
    loose_target: Option<Board>,
    example: Board,
    has_holes: bool,
    system: System,
    meeting: OnceLock<Option<Meeting>>,
    blocks: OnceLock<Vec<Block>>,
    words: OnceLock<Option<Words>>,
}

impl Memo {
    pub(super) fn solve(&self, game: Game, limits: &Limits) -> Result<Solved<Answer>> {
        if Narrow::suits(game, limits)
            && let Some(answer) = Narrow::new(game).and_then(|narrow| narrow.solve(&limits.start()))
        {
            return Ok(Solved { answer, steps: 1 });
        }
        if let Some(first) = self.first.get().filter(|first| first.suits(game)) {
            return Ok(first.solve_again(game, limits));
        }
        let latest = || self.latest.lock().expect("the lock is held only to copy");
        let known = latest().clone();
        if let Some(known) = known.filter(|known| known.suits(game)) {
            return Ok(known.solve_again(game, limits));
        }
        let clock = limits.start();
        let outline = Outline::new(game, &clock)?;
        let solved = outline.solve(game, &clock);
        if let Err(outline) = self.first.set(outline) {
            *latest() = Some(Arc::new(outline));
        }
        Ok(solved)
    }
}

impl Outline {
    fn new(game: Game, clock: &Clock) -> Result<Self> {
        let (example, system) = (game.board.clone(), System::new(game, clock)?);
        Ok(Self {
            rule: game.toggle.rule.clone(),
            colors: game.ring.colors,
            buttons: game.toggle.buttons.clone(),
            loose_target: game.toggle.has_free_cells.then(|| game.toggle.target.clone()),
            has_holes: example.has_holes(),
            example,
            system,
            meeting: OnceLock::new(),
            blocks: OnceLock::new(),
            words: OnceLock::new(),
        })
    }

    #[inline]
    fn suits(&self, Game { toggle, board, ring, .. }: Game) -> bool {
        let same_holes = || {
            self.example
                .cells
                .iter()
                .zip(&board.cells)
                .all(|(&a, &b)| (a == Board::HOLE) == (b == Board::HOLE))
        };
        self.example.size == board.size
            && self.colors == ring.colors
            && self.rule == toggle.rule
            && self.buttons == toggle.buttons
            && self.loose_target.as_ref() == toggle.has_free_cells.then_some(&toggle.target)
            && self.example.indents == board.indents
            && self.example.switches == board.switches
            && if self.has_holes { same_holes() } else { !board.has_holes() }
    }

    /// A second board shows that this is a batch, which is worth a table.
    #[inline]
    fn solve_again(&self, game: Game, limits: &Limits) -> Solved<Answer> {
        let Some(words) =
            self.words.get_or_init(|| Words::new(game, &self.system, &limits.start()))
        else {
            return self.solve(game, &limits.start());
        };
        let answer = match words.solve(&game.shortfall(&game.board.cells)) {
            Ok(times) => Answer::found(game, times, self.system.patterns.clone(), None),
            Err(weights) => Answer::Impossible { weights },
        };
        Solved { answer, steps: 1 }
    }

    fn solve(&self, game: Game, clock: &Clock) -> Solved<Answer> {
        let need = game.shortfall(&game.board.cells);
        let any = match self.system.solve(&need) {
            Ok(times) => times,
            Err(weights) => return Solved { answer: Answer::Impossible { weights }, steps: 1 },
        };
        let Minimum { times, lower_bound, steps } = self.lightest(game, any, clock);
        let lower_bound = lower_bound.map(|lower| lower.max(game.fewest_conceivable(&need)));
        let answer = Answer::found(game, times.into(), self.system.patterns.clone(), lower_bound);
        Solved { answer, steps: steps + 1 }
    }

    fn lightest(&self, game: Game, any: Vec<u8>, clock: &Clock) -> Minimum {
        let proven = |times| Minimum { times, lower_bound: None, steps: 0 };
        if self.system.nullity() == 0 || total(&any) == 0 {
            return proven(any);
        }
        let meeting = self.meeting.get_or_init(|| self.system.meeting());
        let lower = match meeting.as_ref().map_or(Err(0), |boards| boards.lightest(&any, clock)) {
            Ok(times) => return proven(times),
            Err(lower) => lower,
        };
        let found = self.lightest_by_patterns(game, any, clock);
        Minimum { lower_bound: found.lower_bound.map(|own| own.max(lower)), ..found }
    }

    fn lightest_by_patterns(&self, game: Game, any: Vec<u8>, clock: &Clock) -> Minimum {
        let nullity = self.system.nullity();
        let columns = game.presses_cells().then_some(game.size.columns);
        if let Some(blocks) = self.blocks.get() {
            return minimum::lightest(game.ring, any, blocks, columns, clock);
        }
        clock.limits.report(Progress::Bounds { lower: 0, upper: total(&any) });
        let count = affordable_patterns(nullity, any.len(), clock.limits);
        let patterns = self.system.quiet_patterns(count, clock);
        if clock.is_up() {
            return Minimum { times: any, lower_bound: Some(0), steps: 0 };
        }
        let is_whole = patterns.len() == nullity;
        let blocks = minimum::blocks(patterns);
        if is_whole {
            return minimum::lightest(
                game.ring,
                any,
                self.blocks.get_or_init(|| blocks),
                columns,
                clock,
            );
        }
        // Some of the patterns still shorten the answer, but prove nothing.
        let unheard = Limits { progress: None, ..clock.limits.clone() };
        let some = minimum::lightest(game.ring, any, &blocks, columns, &clock.under(&unheard));
        Minimum { lower_bound: Some(0), ..some }
    }
}

/// All the quiet patterns if the limits allow, or else a few, since no proof can come of those.
fn affordable_patterns(nullity: usize, buttons: usize, limits: &Limits) -> usize {
    let buttons = buttons as f64;
    let bytes = ((limits.memory as f64 - BYTES_A_BUTTON * buttons) / COPIES_OF_PATTERNS)
        .min(PATTERN_BYTES_A_SECOND * limits.time.as_secs_f64())
        .min(MOST_PATTERN_BYTES);
    if nullity as f64 * buttons <= bytes {
        nullity
    } else {
        (bytes.min(PATTERN_BYTES_A_SECOND) / buttons) as usize
    }
}
