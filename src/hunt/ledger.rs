//! The account of a search, and what it sets aside for the later stages.

use std::sync::Arc;
use std::time::Duration;

use itertools::Itertools;

use super::report::keep_larger;
use super::trial::Question;
use super::{Coverage, Failure, Lengths, Run};
use crate::problem::Problem;

/// The load of the machine is in a shared run's time, so so many of the slowest are timed again.
const RETIMED: usize = 3;
/// The passes that are kept for the sanitizers, and their total length.
const MOST_KEPT: usize = 2000;
const MOST_KEPT_BYTES: usize = 32 << 20;
/// Inputs that come so many times each, on average, are worth a remark.
const REPETITION: usize = 10;

pub(super) struct Ledger<P: Problem> {
    pub coverage: Coverage,
    /// The number of cases to try, if that is known.
    pub total: Option<u64>,
    /// The time spent on repeating passes alone.
    pub audits: Duration,
    /// Passes to run under the sanitizers, each with the given input that it came from.
    pub kept: Vec<(Arc<Question<P>>, Option<usize>)>,
    /// The largest inputs that passed.
    pub largest: Vec<Arc<Question<P>>>,
    kept_bytes: usize,
    pub slowest_shared: Vec<(Duration, Arc<Question<P>>)>,
    /// A failure on an input that the judge may never give.
    pub doubtful: Option<Failure<P>>,
    pub reference_crash: Option<Failure<P>>,
}

impl<P: Problem> Ledger<P> {
    pub fn new() -> Self {
        Self {
            coverage: Coverage::default(),
            total: None,
            audits: Duration::ZERO,
            kept: Vec::new(),
            largest: Vec::new(),
            kept_bytes: 0,
            slowest_shared: Vec::new(),
            doubtful: None,
            reference_crash: None,
        }
    }

    /// The passes that are kept are the first, which is enough to show that they repeat.
    pub fn few_different(&self) -> Option<u64> {
        let different = self.kept.iter().map(|(question, _)| &question.text).unique().count();
        (different * REPETITION < self.kept.len()).then_some(different as u64)
    }

    /// Notes a pass.
    pub fn keep(
        &mut self,
        question: &Arc<Question<P>>,
        run: &Run,
        lengths: Lengths,
        source: Option<usize>,
    ) {
        keep_larger(&mut self.coverage.compared, lengths);
        if self.kept.len() < MOST_KEPT && self.kept_bytes < MOST_KEPT_BYTES {
            self.kept.push((question.clone(), source));
            self.kept_bytes += question.text.len();
        }
        let place = self.slowest_shared.partition_point(|(time, _)| *time > run.time);
        if run.was_shared && place < RETIMED {
            self.slowest_shared.insert(place, (run.time, question.clone()));
            self.slowest_shared.truncate(RETIMED);
        }
    }
}
