//! Counting every position of one size by its answer.

use std::collections::BTreeMap;

use crate::{Limits, Message, Puzzle, Result};

/// A puzzle whose positions can be counted.
///
/// ```
/// use parlor::{Countable, Limits, toggle::Toggle};
///
/// let census = Toggle::fridge().census(&Limits::default())?;
/// assert_eq!((census.total(), census.histogram[&8]), (65_536, 12_870));
/// # Ok::<(), parlor::Error>(())
/// ```
pub trait Countable: Puzzle {
    /// Says what is counted and by what, as in "48,620 hands, by wins".
    fn census_title(&self, total: u64) -> Message;

    /// Counts the positions of the size that the puzzle's options ask for, or else the usual size.
    /// A space that would pass the limits is refused at once.
    fn census(&self, limits: &Limits) -> Result<Census<Self::Case>>;
}

/// Every position of one size, by its answer.
#[derive(Clone, Debug)]
pub struct Census<C> {
    /// The number of positions with each answer.
    pub histogram: BTreeMap<u64, u64>,
    /// A position with the longest answer or, for `duel`, the most even hand.
    pub hardest: C,
}

impl<C> Census<C> {
    /// The number of positions.
    pub fn total(&self) -> u64 {
        self.histogram.values().sum()
    }

    /// From the counts of the answers 0, 1, 2 and so on.
    pub(crate) fn from_counts(counts: impl IntoIterator<Item = u64>, hardest: C) -> Self {
        Self { histogram: (0..).zip(counts).filter(|&(_, count)| count > 0).collect(), hardest }
    }
}
