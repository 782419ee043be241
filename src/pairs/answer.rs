//! What solving a position finds.

use smallvec::SmallVec;

use super::board::Cell;
use super::rules::Paths;
use super::{Key, Position};

/// The cards in the order in which they are turned up.
pub(super) type Route = SmallVec<[Cell; 16]>;

/// The answer for one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The fewest keys.
    Optimal(Solution),
    /// A limit ended the search.
    Unproven {
        /// The shortest solution found.
        best: Solution,
        /// No solution has fewer keys.
        lower_bound: u64,
    },
}

/// Keys that clear a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// Keys that deal with an upturned card, and lead to `start`.
    pub(super) opening: Vec<Key>,
    pub(super) start: Position,
    pub(super) route: Route,
    pub(super) count: u64,
}

impl Answer {
    /// The keys, if they are proven to be the fewest.
    pub fn optimal(&self) -> Option<&Solution> {
        self.lower_bound().is_none().then(|| self.best())
    }

    /// The shortest keys found, proven or not.
    pub fn best(&self) -> &Solution {
        let (Self::Optimal(best) | Self::Unproven { best, .. }) = self;
        best
    }

    /// If the answer is unproven, the fewest keys that the minimum could be.
    pub fn lower_bound(&self) -> Option<u64> {
        match *self {
            Self::Unproven { lower_bound, .. } => Some(lower_bound),
            Self::Optimal(_) => None,
        }
    }

    pub(super) fn bounded(best: Solution, lower_bound: u64) -> Self {
        if lower_bound >= best.count {
            Self::Optimal(best)
        } else {
            Self::Unproven { best, lower_bound }
        }
    }
}

impl Solution {
    /// The number of keys.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The keys in order.
    pub fn keys(&self) -> Vec<Key> {
        let Position { board, mut cursor } = self.start.clone();
        let (mut keys, mut occupied) = (self.opening.clone(), board.occupied());
        for pair in self.route.chunks_exact(2) {
            for &card in pair {
                Paths::new(board.size, &occupied, cursor, Some(card)).turn_up(card, &mut keys);
                cursor = card;
            }
            pair.iter().for_each(|&card| occupied[usize::from(card)] = false);
        }
        keys
    }

    /// Each card of the route costs an Enter as well.
    pub(super) fn new(start: &Position, route: Route, moves: u64) -> Self {
        Self { opening: Vec::new(), start: start.clone(), count: moves + route.len() as u64, route }
    }
}
