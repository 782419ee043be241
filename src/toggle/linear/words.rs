//! Batches of small two-colour boards, in one word each. O(cells + solutions) a board.
//!
//! Presses are linear in the board, so a board's solution is the sum of those of its single lights.

use super::system::System;
use crate::limits::Clock;
use crate::toggle::board::Cells;
use crate::toggle::rules::Game;

const MOST_QUIET_PATTERNS: usize = 10;

/// The first cell or button is the highest bit, so of two patterns the greater reads first.
pub(super) struct Words {
    buttons: usize,
    by_light: Vec<u64>,
    reasons: Vec<u64>,
    /// Every sum of quiet patterns.
    quiet: Vec<u64>,
}

impl Words {
    pub fn new(game: Game, system: &System, clock: &Clock) -> Option<Self> {
        let (cells, buttons) = (game.size.cells(), game.buttons());
        if !game.ring.is_binary()
            || cells.max(buttons) > 64
            || system.nullity() > MOST_QUIET_PATTERNS
        {
            return None;
        }
        let solve_light =
            |cell: usize| word(&system.solve_regardless(&bits(1 << (cells - 1 - cell), cells)));
        let mut quiet = vec![0];
        for pattern in system.quiet_patterns(system.nullity(), clock) {
            quiet = quiet.iter().flat_map(|&sum| [sum, sum ^ word(&pattern.times)]).collect();
        }
        let reasons = system.reasons().map(|weights| word(&weights)).collect();
        Some(Self { buttons, by_light: (0..cells).map(solve_light).collect(), reasons, quiet })
    }

    /// The first shortest presses that supply `need`, or weights that show why none do.
    #[inline]
    pub fn solve(&self, need: &[u8]) -> Result<Cells, Vec<u8>> {
        let lights = word(need);
        if let Some(&weights) =
            self.reasons.iter().find(|&weights| (weights & lights).count_ones() % 2 == 1)
        {
            return Err(bits(weights, need.len()).into_vec());
        }
        let any = self
            .by_light
            .iter()
            .zip(need)
            .fold(0, |sum, (presses, &is_lit)| sum ^ (presses * u64::from(is_lit)));
        let best = self
            .quiet
            .iter()
            .map(|quiet| any ^ quiet)
            .min_by_key(|&presses| (presses.count_ones(), !presses));
        Ok(bits(best.unwrap_or(any), self.buttons))
    }
}

fn word(bits: &[u8]) -> u64 {
    bits.iter().fold(0, |word, &bit| word << 1 | u64::from(bit))
}

fn bits(word: u64, count: usize) -> Cells {
    let mut bits: Cells = smallvec::smallvec![0; count];
    bits.iter_mut().rev().enumerate().for_each(|(place, bit)| *bit = (word >> place & 1) as u8);
    bits
}
