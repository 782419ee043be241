//! What solving a board finds.

use num_bigint::BigUint;

use super::board::Cells;
use super::names::Naming;
use super::ring::total;
use super::rules::Game;

/// The answer for one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The fewest presses. Of several such lists, the one that comes first in reading order.
    Optimal(Solution),
    /// A limit ended the search.
    Unproven {
        /// The shortest solution found.
        best: Solution,
        /// No solution has fewer presses.
        lower_bound: u64,
    },
    /// No presses reach the target.
    Impossible {
        /// The reason: a weight for each cell, in reading order. No press changes the weighted
        /// total of the colours modulo K, and the board's total is not the target's. Where
        /// any colour will do, every board of one colour has a total of 0. A row of hexagons has
        /// no weights for the holes at its end.
        weights: Vec<u8>,
    },
}

/// Presses that reach the target. Their order makes no difference.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(super) times: Cells,
    pub(super) naming: Naming,
    pub(super) color: Option<u8>,
    pub(super) patterns: BigUint,
}

/// One press, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    /// A cell's row and column.
    Cell(usize, usize),
    /// A switch's place among the [`Switches`](super::Switches), or a line's among the rows and
    /// then the columns.
    Switch(usize),
}

impl Answer {
    /// The presses, if they are proven to be the fewest.
    pub fn optimal(&self) -> Option<&Solution> {
        match self {
            Self::Optimal(solution) => Some(solution),
            _ => None,
        }
    }

    /// The shortest presses found, proven or not.
    pub fn best(&self) -> Option<&Solution> {
        match self {
            Self::Optimal(best) | Self::Unproven { best, .. } => Some(best),
            Self::Impossible { .. } => None,
        }
    }

    /// If the answer is unproven, the fewest presses that the minimum could be.
    pub fn lower_bound(&self) -> Option<u64> {
        match *self {
            Self::Unproven { lower_bound, .. } => Some(lower_bound),
            _ => None,
        }
    }

    /// Puts another answer that is as short in the place of this one.
    pub(crate) fn prefer(&mut self, times: &[u8]) {
        if let Self::Optimal(solution) = self {
            solution.times = times.into();
        }
    }

    /// `lower_bound` is `None` for a proven minimum.
    pub(super) fn found(
        game: Game,
        times: Cells,
        patterns: BigUint,
        lower_bound: Option<u64>,
    ) -> Self {
        let best = Solution { times, naming: game.naming(), color: None, patterns };
        match lower_bound {
            None => Self::Optimal(best),
            Some(lower_bound) => Self::Unproven { best, lower_bound },
        }
    }
}

impl Solution {
    /// The number of presses.
    pub fn count(&self) -> u64 {
        total(&self.times)
    }

    /// The presses in reading order. One that is made t times comes t times.
    pub fn presses(&self) -> impl Iterator<Item = Press> {
        self.buttons().map(|button| match self.naming {
            Naming::Cells { columns } => Press::Cell(button / columns, button % columns),
            _ => Press::Switch(button),
        })
    }

    /// How often each cell, in reading order, or each switch is pressed.
    pub fn times(&self) -> &[u8] {
        &self.times
    }

    /// The colour that the board ends in, where [any](super::Toggle::any_color) would do.
    pub fn color(&self) -> Option<u8> {
        self.color
    }

    /// The number of press patterns that reach the target, of any length.
    pub fn solutions(&self) -> &BigUint {
        &self.patterns
    }

    pub(super) fn buttons(&self) -> impl Iterator<Item = usize> {
        self.times
            .iter()
            .enumerate()
            .flat_map(|(button, &times)| std::iter::repeat_n(button, times.into()))
    }
}
