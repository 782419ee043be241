//! Making a failure small enough to trace by hand.
//!
//! A step drops cases from the input or makes one of them simpler, and is kept if the program still
//! fails in the same way. Such steps stop at a local minimum, so small random cases get a turn too.

use std::time::Duration;

use itertools::Itertools;
use rand::RngExt;
use web_time::Instant;

use super::session::{Question, Session, lock};
use super::{Failure, Verdict};
use crate::{Random, Result, Testable, seeded};

const SHRINKING: Duration = Duration::from_secs(15);
/// Each step that keeps a timeout costs a whole brief run, so there is less to gain.
const SHRINKING_A_TIMEOUT: Duration = Duration::from_secs(4);
/// A run that outlasts this stands in for a timeout, until the last one is confirmed in full.
pub(super) const BRIEF_RUN: Duration = Duration::from_secs(1);
const RANDOM_TIME: Duration = Duration::from_secs(1);
const RANDOM_CASES: usize = 3000;

/// Fewer cases come first, then less complex ones.
type Weight = (usize, u64);

impl<P: Testable> Session<'_, P> {
    /// Returns a confirmed failure of the same kind: `found` itself, if no smaller one holds up.
    pub fn shrink(&self, found: Failure<P>) -> Result<Failure<P>> {
        loop {
            let Some(small) = self.smallest_below(&found)? else { return Ok(found) };
            let Some(question) = self.pose(small.cases)? else { return Ok(found) };
            match self.attempt(&question, self.strictly(None))?.failure() {
                Some(confirmed) if confirmed.verdict == found.verdict => return Ok(confirmed),
                _ if found.verdict != Verdict::Timeout && self.stop_sharing() => {}
                _ => return Ok(found),
            }
        }
    }

    /// Endless random inputs, most of them small.
    pub fn small_inputs(
        &self,
        mut random: Random,
        length: usize,
    ) -> impl Iterator<Item = Result<Vec<P::Case>>> + Send {
        let puzzle = self.puzzle;
        std::iter::repeat_with(move || {
            let fullness = 0.6 * random.random::<f64>().powi(2);
            (0..length).map(|_| puzzle.random_case(&mut random, fullness)).collect()
        })
    }

    fn smallest_below(&self, found: &Failure<P>) -> Result<Option<Failure<P>>> {
        let allowed = match found.verdict {
            Verdict::Timeout => SHRINKING_A_TIMEOUT,
            _ => SHRINKING,
        };
        let (started, mut best) = (Instant::now(), None);
        let mut draws = self.small_inputs(seeded(!self.hunt.seed), 1).take(RANDOM_CASES);
        let mut drawing = Duration::ZERO;
        loop {
            let present = best.as_ref().unwrap_or(found);
            let steps = self.steps(present).take_while(|_| started.elapsed() < allowed);
            let mut smaller = self.first_smaller(present, steps.map(Ok))?;
            if smaller.is_none() {
                let resumed = Instant::now();
                let has_time = |_: &_| drawing + resumed.elapsed() < RANDOM_TIME;
                smaller = self.first_smaller(present, draws.by_ref().take_while(has_time))?;
                drawing += resumed.elapsed();
            }
            if smaller.is_none() {
                return Ok(best);
            }
            best = smaller;
        }
    }

    /// Inputs one step from a failure's, boldest first.
    fn steps(&self, failure: &Failure<P>) -> impl Iterator<Item = Vec<P::Case>> + Send {
        let (puzzle, Failure { cases, answers, index, .. }) = (self.puzzle, failure);
        let count = cases.len();
        // The case that went wrong: alone, after the one before it, and with all before it.
        let kept = [*index..index + 1, index.saturating_sub(1)..index + 1, 0..index + 1];
        let lengths = std::iter::successors(Some(count / 2), |length| Some(length / 2));
        let dropped = lengths.take_while(|&length| length > 0).flat_map(move |length| {
            let without = move |start: usize| {
                [&cases[..start], &cases[(start + length).min(count)..]].concat()
            };
            (0..count).step_by(length).map(without)
        });
        let simplified = (0..count).flat_map(move |place| {
            let replace = move |case| [&cases[..place], &[case], &cases[place + 1..]].concat();
            puzzle.simpler(&cases[place], &answers[place]).into_iter().map(replace)
        });
        kept.into_iter().dedup().map(|range| cases[range].to_vec()).chain(dropped).chain(simplified)
    }

    fn first_smaller(
        &self,
        present: &Failure<P>,
        inputs: impl Iterator<Item = Result<Vec<P::Case>>> + Send,
    ) -> Result<Option<Failure<P>>> {
        let weight = self.weigh(&present.cases, &present.answers);
        let time = match present.verdict {
            Verdict::Timeout => BRIEF_RUN,
            _ => BRIEF_RUN.max(3 * present.run.time),
        };
        self.first(inputs, |cases, needless| {
            let is_lighter = |new: &Question<P>| self.weigh(&new.cases, &new.answers) < weight;
            let Some(question) = self.pose(cases?)?.filter(is_lighter) else { return Ok(None) };
            let trial = self.attempt(&question, self.quickly(time, needless))?;
            lock(&self.evidence).add_brief(self.puzzle, &question, &trial, present.verdict);
            Ok(trial.failure().filter(|failure| failure.verdict == present.verdict))
        })
    }

    fn weigh(&self, cases: &[P::Case], answers: &[P::Answer]) -> Weight {
        let each = cases.iter().zip(answers);
        let complexities = each.map(|(case, answer)| self.puzzle.complexity(case, answer));
        (cases.len(), complexities.fold(0, u64::saturating_add))
    }
}
