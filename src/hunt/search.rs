//! Looking for a first failure.
//!
//! A case is tried quickly, perhaps in a process that has served others. Whatever does not pass
//! there is tried again on the judge's terms, and only that run can fail.

use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use itertools::Itertools;
use rand::RngExt;
use web_time::Instant;

use super::session::{Question, Session, Trial, lock};
use super::{Failure, Outcome, Scope, Stage, Verdict};
use crate::testable::output_lines;
use crate::{Error, Result, Testable, seeded};

/// A run that takes longer than this gains nothing from sharing a process.
const QUICK_RUN: Duration = Duration::from_secs(1);
/// Slow cases wait during the opening, so that the hardest cannot hide a failure on an easy one.
const OPENING: Duration = Duration::from_secs(2);
const OPENING_RUN: Duration = Duration::from_millis(250);
const MOST_POSTPONED: usize = 8;
/// The time to aim at when a run can hold many cases.
const FULL_RUN: Duration = Duration::from_millis(500);
/// The number of random cases over which they grow to full size.
const GROWTH: f64 = 200.0;
/// The number of inputs that must all get one output before a program is said to ignore them.
const PROBES: usize = 4;

/// The cases of one run.
struct Input<C> {
    cases: Vec<C>,
    fixed: usize,
}

impl<P: Testable> Session<'_, P> {
    pub fn search(&self, scope: Scope) -> Result<Option<Failure<P>>> {
        match scope {
            Scope::Random { time, cases } => {
                let fixed = self.puzzle.fixed_cases()?.into_iter().map(|(_, case)| Ok(case));
                let (started, mut random) = (Instant::now(), seeded(self.hunt.seed));
                let has_time = |_: &u64| time.is_none_or(|time| started.elapsed() < time);
                let drawn = (0..).take_while(has_time).map(|number| {
                    // Half stay smaller, since some mistakes show only on a sparse board.
                    let scale = if number % 2 == 0 { 1.0 } else { random.random() };
                    self.puzzle.random_case(&mut random, scale * (number as f64 / GROWTH).min(1.0))
                });
                let most = cases.and_then(|cases| cases.try_into().ok()).unwrap_or(usize::MAX);
                self.search_among(fixed.len(), fixed.chain(drawn).take(most), cases)
            }
            Scope::All => {
                let space = self.puzzle.every_case()?;
                lock(&self.coverage).space = Some(space.description.to_string());
                self.search_among(0, space.cases.map(Ok), Some(space.count))
            }
        }
    }

    pub fn retest(&self, inputs: &[Vec<P::Case>]) -> Result<Option<Failure<P>>> {
        let total = inputs.iter().map(|cases| cases.len() as u64).sum();
        let runs = inputs.iter().flat_map(|cases| cases.chunks(P::CASES_A_RUN));
        let earliest = Mutex::new(None);
        self.first(runs.enumerate(), |(number, cases), needless| {
            let input = Input { cases: cases.to_vec(), fixed: 0 };
            if let Some(failure) = self.settle(input, Some(total), needless)? {
                let mut earliest = lock(&earliest);
                if earliest.as_ref().is_none_or(|&(other, _)| number < other) {
                    *earliest = Some((number, failure));
                }
            }
            Ok(None::<()>)
        })?;
        Ok(lock(&earliest).take().map(|(_, failure)| failure))
    }

    /// Refuses to blame a case for the answer of a program that never looks at it.
    pub fn require_reading(&self, failure: &Failure<P>) -> Result<()> {
        if failure.run.outcome != Outcome::Ended || !failure.run.left_input_unread {
            return Ok(());
        }
        let mut random = seeded(self.hunt.seed);
        let probes = (0..PROBES).map(|_| self.puzzle.random_case(&mut random, 1.0));
        let difference = self.first(probes, |case, needless| {
            let run = self.run(&self.puzzle.input(&[case?]), self.strictly(Some(needless)))?;
            Ok((run.output != failure.run.output || !run.left_input_unread).then_some(()))
        })?;
        difference.or(self.is_cancelled().then_some(())).ok_or(Error::invalid(
            "the program ignores its input: it does not read standard input, and prints the same \
             for every case. If a sample is written into it, read standard input instead",
        ))
    }

    /// Tries the cases, of which the first `fixed` are fixed ones.
    fn search_among(
        &self,
        mut fixed: usize,
        cases: impl Iterator<Item = Result<P::Case>> + Send,
        total: Option<u64>,
    ) -> Result<Option<Failure<P>>> {
        let mut inputs = cases.batching(|cases| {
            let cases: Result<Vec<_>> = cases.take(self.cases_a_run()).collect();
            let input = cases.map(|cases| Input { fixed: fixed.min(cases.len()), cases });
            fixed -= input.as_ref().map_or(0, |input| input.fixed);
            input.map(|input| (!input.cases.is_empty()).then_some(input)).transpose()
        });

        let (started, postponed) = (Instant::now(), Mutex::new(Vec::new()));
        let is_opening = || {
            let has_room = lock(&postponed).len() < MOST_POSTPONED;
            P::CASES_A_RUN == 1 && has_room && started.elapsed() < OPENING
        };
        let opening = std::iter::from_fn(|| is_opening().then(|| inputs.next())?);
        let found = self.first(opening, |input, needless| {
            let Input { cases, fixed } = input?;
            let Some(question) = self.pose_or_skip(cases)? else { return Ok(None) };
            match self.attempt(&question, self.quickly(OPENING_RUN, needless))? {
                Trial::Failed(failure) if failure.verdict == Verdict::Timeout => {
                    lock(&postponed).push((question, fixed));
                    Ok(None)
                }
                quick => {
                    let trial = self.confirm(&question, quick, needless)?;
                    Ok(self.count(&question, fixed, trial, total))
                }
            }
        })?;
        if found.is_some() {
            return Ok(found);
        }

        let postponed = std::mem::take(&mut *lock(&postponed));
        let found = self.first(postponed.into_iter(), |(question, fixed), needless| {
            let trial = self.attempt(&question, self.strictly(Some(needless)))?;
            Ok(self.count(&question, fixed, trial, total))
        })?;
        if found.is_some() {
            return Ok(found);
        }
        self.first(inputs, |input, needless| self.settle(input?, total, needless))
    }

    /// At least two where the judge gives several, since state can leak from one into the next.
    fn cases_a_run(&self) -> usize {
        let Some(fullest) = &lock(&self.coverage).fullest else { return P::CASES_A_RUN.min(2) };
        let aim = FULL_RUN.min(self.hunt.time_limit / 4);
        let fitting = fullest.cases as f64 * aim.div_duration_f64(fullest.time);
        (fitting as usize).max(2).min(P::CASES_A_RUN)
    }

    fn pose_or_skip(&self, cases: Vec<P::Case>) -> Result<Option<Question<P>>> {
        let count = cases.len() as u64;
        let question = self.pose(cases)?;
        lock(&self.coverage).unproven += if question.is_none() { count } else { 0 };
        Ok(question)
    }

    fn settle(
        &self,
        input: Input<P::Case>,
        total: Option<u64>,
        needless: &AtomicBool,
    ) -> Result<Option<Failure<P>>> {
        let Some(question) = self.pose_or_skip(input.cases)? else { return Ok(None) };
        let slowest = lock(&self.coverage).slowest.as_ref().map(|slowest| slowest.time);
        let trial = if slowest > Some(QUICK_RUN) {
            self.attempt(&question, self.strictly(Some(needless)))?
        } else {
            let quick = self.attempt(&question, self.quickly(QUICK_RUN, needless))?;
            self.confirm(&question, quick, needless)?
        };
        Ok(self.count(&question, input.fixed, trial, total))
    }

    /// Repeats a quick run on the judge's terms if it failed.
    fn confirm(
        &self,
        question: &Question<P>,
        quick: Trial<P>,
        needless: &AtomicBool,
    ) -> Result<Trial<P>> {
        let Trial::Failed(suspect) = quick else { return Ok(quick) };
        let trial = self.attempt(question, self.strictly(Some(needless)))?;
        if matches!(trial, Trial::Passed(_)) && suspect.verdict != Verdict::Timeout {
            if suspect.run.was_shared {
                self.stop_sharing();
            } else {
                lock(&self.coverage).unrepeated += 1;
            }
        }
        Ok(trial)
    }

    /// Adds a trial to the coverage and the evidence.
    fn count(
        &self,
        question: &Question<P>,
        fixed: usize,
        trial: Trial<P>,
        total: Option<u64>,
    ) -> Option<Failure<P>> {
        lock(&self.evidence).add(self.puzzle, question, &trial);
        let (mut coverage, cases) = (lock(&self.coverage), question.cases.len());
        match &trial {
            Trial::Abandoned => return None,
            Trial::Failed(failure) => coverage.passed += self.right_answers(failure) as u64,
            Trial::Passed(run) => {
                coverage.passed += cases as u64;
                coverage.time(&question.input, cases, run.time);
            }
        }
        coverage.tried += cases as u64;
        coverage.fixed += fixed as u64;
        let tried = coverage.tried;
        drop(coverage);
        self.announce(Stage::Searching { tried, total });
        trial.failure()
    }

    /// The cases of a failed run that were answered rightly all the same.
    fn right_answers(&self, failure: &Failure<P>) -> usize {
        let Failure { cases, answers, run, .. } = failure;
        let mut lines = output_lines(&run.output);
        let right = (1..).zip(cases.iter().zip(answers)).filter(|&(number, (case, answer))| {
            self.puzzle.judge(number, case, answer, &mut lines, self.hunt.any_order).is_ok()
        });
        right.count().min(cases.len() - 1)
    }
}
