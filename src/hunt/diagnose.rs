//! Naming the mistake behind a program's answers.
//!
//! A wrong guess would send its author the wrong way. So a mistake is named only if it allows every
//! run on record, the right ones too, and several different inputs failed.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use rayon::prelude::*;
use web_time::Instant;

use super::session::{Question, Session, Trial, lock};
use super::shrink::BRIEF_RUN;
use super::{Outcome, Run, Verdict};
use crate::{Behaviour, Mistake, Observed, Puzzle, Result, Testable, seeded};

const FEWEST_FAILURES: usize = 5;
/// Shrinking yields failures that are much alike, so this many fresh ones are sought.
const FRESH_FAILURES: usize = 12;
const GATHERING: Duration = Duration::from_secs(1);
/// The time allowed while there are still too few failures to name a mistake.
const LONG_GATHERING: Duration = Duration::from_secs(4);
/// A fixed case may be among the hardest, and is not waited for any longer.
const GLANCE: Duration = Duration::from_millis(250);
const MOST_DRAWS: usize = 5000;
const MOST_KEPT: usize = 300;

/// Runs on distinct inputs.
pub(super) struct Evidence<P: Puzzle> {
    inputs: HashSet<String>,
    passes: Vec<Record<P>>,
    failures: Vec<Record<P>>,
}

struct Record<P: Puzzle> {
    cases: Vec<P::Case>,
    answers: Vec<P::Answer>,
    outcome: Outcome,
    output: String,
}

impl<P: Puzzle> Default for Evidence<P> {
    fn default() -> Self {
        Self { inputs: HashSet::new(), passes: Vec::new(), failures: Vec::new() }
    }
}

impl<P: Testable> Evidence<P> {
    pub fn add(&mut self, puzzle: &P, question: &Question<P>, trial: &Trial<P>) {
        if !question.cases.iter().all(|case| puzzle.suits_mistakes(case)) {
            return;
        }
        let (records, Run { outcome, output, .. }) = match trial {
            Trial::Passed(run) => (&mut self.passes, run),
            Trial::Failed(failure) => (&mut self.failures, &failure.run),
            Trial::Abandoned => return,
        };
        if records.len() < MOST_KEPT && self.inputs.insert(question.input.clone()) {
            let (cases, answers) = (question.cases.clone(), question.answers.clone());
            let output = if *outcome == Outcome::Ended { output.clone() } else { String::new() };
            records.push(Record { cases, answers, outcome: outcome.clone(), output });
        }
    }

    /// Adds a run that had little time. Running out of it says nothing about a program that is
    /// suspected of something else.
    pub fn add_brief(
        &mut self,
        puzzle: &P,
        question: &Question<P>,
        trial: &Trial<P>,
        suspected: Verdict,
    ) {
        let was_cut =
            matches!(trial, Trial::Failed(failure) if failure.verdict == Verdict::Timeout);
        if !was_cut || matches!(suspected, Verdict::Timeout | Verdict::Memory) {
            self.add(puzzle, question, trial);
        }
    }

    /// A program that never prints anything shows nothing of how it thinks, unless it runs out.
    fn is_enough(&self) -> bool {
        let is_telling = |record: &Record<P>| {
            !record.output.trim().is_empty() || record.observed().behaviour == Behaviour::Exhausted
        };
        self.failures.len() >= FEWEST_FAILURES
            && self.failures.iter().chain(&self.passes).any(is_telling)
    }

    fn allow(&self, puzzle: &P, mistake: &Mistake<P>) -> bool {
        let allows = |record: &Record<P>| (mistake.allows)(puzzle, &record.observed());
        self.failures.par_iter().all(allows) && self.passes.par_iter().all(allows)
    }
}

impl<P: Puzzle> Record<P> {
    fn observed(&self) -> Observed<'_, P> {
        let behaviour = match self.outcome {
            Outcome::Ended => Behaviour::Printed(&self.output),
            Outcome::Crashed(_) => Behaviour::Crashed,
            _ => Behaviour::Exhausted,
        };
        Observed { cases: &self.cases, answers: &self.answers, behaviour }
    }
}

impl<P: Testable> Session<'_, P> {
    /// Tries more small cases, if some mistake is still in question.
    pub fn gather_evidence(&self, suspected: Verdict) -> Result<()> {
        if self.first_mistake_allowed().is_none() {
            return Ok(());
        }
        let try_out = |cases: Result<Vec<P::Case>>, time, needless: &AtomicBool| {
            let question =
                self.pose(cases?)?.filter(|new| !lock(&self.evidence).inputs.contains(&new.input));
            if let Some(question) = question {
                let trial = self.attempt(&question, self.quickly(time, needless))?;
                lock(&self.evidence).add_brief(self.puzzle, &question, &trial, suspected);
            }
            Ok(None::<()>)
        };
        // Some mistakes allow almost anything on a random case, but not on these.
        if matches!(suspected, Verdict::Wrong | Verdict::Crash) {
            let fixed = self.puzzle.fixed_cases()?.into_iter().map(|(_, case)| Ok(vec![case]));
            self.first(fixed, |cases, needless| try_out(cases, GLANCE, needless))?;
        }
        let failures = || lock(&self.evidence).failures.len();
        let (started, wanted) = (Instant::now(), failures() + FRESH_FAILURES);
        let needs_more = |_: &_| match failures() {
            ..FEWEST_FAILURES => started.elapsed() < LONG_GATHERING,
            failures => failures < wanted && started.elapsed() < GATHERING,
        };
        let random = seeded(self.hunt.seed.wrapping_add(1));
        let inputs = self.small_inputs(random, P::CASES_A_RUN.min(2)).take(MOST_DRAWS);
        self.first(inputs.take_while(needs_more), |cases, needless| {
            try_out(cases, BRIEF_RUN, needless)
        })?;
        Ok(())
    }

    pub fn diagnose(&self) -> Option<Mistake<P>> {
        let is_enough = lock(&self.evidence).is_enough();
        is_enough.then(|| self.first_mistake_allowed()).flatten()
    }

    fn first_mistake_allowed(&self) -> Option<Mistake<P>> {
        let evidence = lock(&self.evidence);
        self.puzzle.mistakes().into_iter().find(|mistake| evidence.allow(self.puzzle, mistake))
    }
}
