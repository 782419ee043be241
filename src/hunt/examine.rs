//! Examining one input of a search, so that speed never changes a verdict.
//!
//! An input is tried quickly, perhaps in a process that has served others. Whatever fails there is
//! tried again as the judge would run it, and so are the samples and a share of all that pass.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use web_time::Instant;

use super::ledger::Ledger;
use super::report::Origin;
use super::session::Session;
use super::trial::{Posed, Question, Trial};
use super::{Coverage, Failure, Outcome, Run, Stage, Timing, Verdict};
use crate::problem::{Judging, Problem};
use crate::{Result, lock};

/// A run that takes longer than this gains nothing from sharing a process.
const QUICK_RUN: Duration = Duration::from_millis(500);
/// Passes are repeated alone for one part in this many of the time.
const AUDIT_SHARE: u32 = 12;
/// A harness is to blame for a failure that it alone shows in any of so many more runs.
const RETRIES: usize = 3;

/// An input to examine.
pub(super) struct Candidate<P: Problem> {
    pub input: P::Input,
    pub origin: Option<Origin>,
    /// The number of its cases that are samples, edge cases or hardest known cases.
    pub fixed: usize,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// The search made it.
    Made,
    /// It is one of the statement's samples.
    Sample,
    /// The user gave it, as this one of several.
    Given(usize),
}

/// What came of a candidate.
pub(super) enum Examined<P: Problem> {
    /// It passed, and the program took this long.
    Passed(Duration),
    Failed(Box<Failure<P>>),
    /// The quick run ran out of time, and no other was made.
    Slow(Candidate<P>),
    /// The reference is too slow for it.
    Outgrown,
    /// It is not allowed, or no longer wanted.
    Skipped,
    /// Its failure is held back, in the hope of a better one.
    HeldBack,
}

/// Examines inputs, and keeps the account of them.
pub(super) struct Examiner<'a, P: Problem> {
    pub session: &'a Session<'a, P>,
    pub ledger: Mutex<Ledger<P>>,
}

impl<P: Problem> Candidate<P> {
    pub fn made(input: P::Input, origin: Option<Origin>) -> Self {
        Self { input, origin, fixed: 0, role: Role::Made }
    }

    fn source(&self) -> Option<usize> {
        if let Role::Given(source) = self.role { Some(source) } else { None }
    }
}

impl<'a, P: Problem> Examiner<'a, P> {
    pub fn new(session: &'a Session<'a, P>) -> Self {
        Self { session, ledger: Mutex::new(Ledger::new()) }
    }

    pub fn coverage(&self) -> Coverage {
        let ledger = lock(&self.ledger);
        Coverage { few_different: ledger.few_different(), ..ledger.coverage.clone() }
    }

    pub fn take_held_back(&self) -> Option<Failure<P>> {
        let ledger = &mut *lock(&self.ledger);
        ledger.doubtful.take().or(ledger.reference_crash.take())
    }

    /// With a `glance`, a run that outlasts it is left for later.
    pub fn examine(
        &self,
        candidate: Candidate<P>,
        glance: Option<Duration>,
        cancel: &AtomicBool,
    ) -> Result<Examined<P>> {
        let session = self.session;
        let is_doubtful = session.problem.doubt(&candidate.input).is_some();
        if is_doubtful && lock(&self.ledger).doubtful.is_some() {
            return Ok(Examined::Skipped);
        }
        let judging = match candidate.role {
            Role::Given(_) => {
                Judging { patience: session.carefully().patience, ..session.hastily() }
            }
            _ => session.hastily(),
        };
        let question = match self.pose(&candidate, judging)? {
            Ok(question) => question,
            Err(end) => return Ok(end),
        };
        let slowest = lock(&self.ledger).coverage.slowest.as_ref().map(|slowest| slowest.time);
        let is_always_slow = slowest > Some(QUICK_RUN) && !session.problem.has_largest();
        let terms = match glance {
            None if is_always_slow => session.strictly(Some(cancel)),
            _ => session.quickly(glance.unwrap_or(QUICK_RUN), Some(cancel)),
        };
        let is_final = terms.alone && terms.time == session.hunt.time_limit;
        let trial = match session.attempt(&question, terms)? {
            // It may be waiting for something that only a plain process has.
            Trial::Failed(failure)
                if failure.run.was_shared && failure.run.outcome == Outcome::Asleep =>
            {
                session.stop_sharing();
                self.alone(&question, cancel)?
            }
            Trial::Failed(failure) if failure.verdict == Verdict::Timeout => match glance {
                _ if is_final => Trial::Failed(failure),
                Some(_) => return Ok(Examined::Slow(candidate)),
                None => self.alone(&question, cancel)?,
            },
            Trial::Failed(suspect) => self.confirm(&question, *suspect, cancel)?,
            Trial::Passed(run) if run.was_shared => {
                self.audit(&question, run, &candidate, cancel)?
            }
            other => other,
        };
        Ok(match self.count(&question, &candidate, trial) {
            Examined::Failed(failure) if is_doubtful && candidate.source().is_none() => {
                lock(&self.ledger).doubtful.get_or_insert(*failure);
                Examined::HeldBack
            }
            other => other,
        })
    }

    /// Runs a question as the judge would, and confirms a failure.
    pub fn alone(&self, question: &Arc<Question<P>>, cancel: &AtomicBool) -> Result<Trial<P>> {
        match self.session.attempt(question, self.session.strictly(Some(cancel)))? {
            Trial::Failed(suspect) if suspect.verdict != Verdict::Timeout => {
                self.confirm(question, *suspect, cancel)
            }
            Trial::Passed(run) => {
                self.time(question, &run);
                Ok(Trial::Passed(run))
            }
            other => Ok(other),
        }
    }

    /// Runs the slowest shared passes alone, for their true times.
    pub fn retime(&self) -> Result<Option<Failure<P>>> {
        let slowest = std::mem::take(&mut lock(&self.ledger).slowest_shared);
        self.session.first(slowest.into_iter(), |(_, question), cancel| {
            Ok(self.alone(&question, cancel)?.failure())
        })
    }

    /// Keeps the reference's first crash, if that also happens when it runs alone.
    pub fn hold_reference_crash(&self, crash: Failure<P>, source: Option<usize>) -> Result<()> {
        if lock(&self.ledger).reference_crash.is_none() {
            match self.session.pose(crash.cases, crash.origin, self.session.carefully())? {
                Posed::ReferenceCrashed(crash) => {
                    lock(&self.ledger).reference_crash.get_or_insert(Failure { source, ..*crash });
                }
                _ => _ = self.session.stop_sharing(),
            }
        }
        Ok(())
    }

    /// The question for a candidate, or else what becomes of it.
    fn pose(
        &self,
        candidate: &Candidate<P>,
        judging: Judging,
    ) -> Result<Result<Arc<Question<P>>, Examined<P>>> {
        let session = self.session;
        Ok(match session.pose(candidate.input.clone(), candidate.origin, judging)? {
            Posed::Question(question) if question.answer.is_some() => Ok(question),
            Posed::Question(_) if session.is_cancelled() => Err(Examined::Skipped),
            Posed::Question(question) => {
                lock(&self.ledger).coverage.unproven += session.count(&question.input) as u64;
                Err(Examined::Outgrown)
            }
            Posed::Disallowed(objection) => {
                let coverage = &mut lock(&self.ledger).coverage;
                coverage.disallowed += 1;
                coverage.objection = Some(objection);
                Err(Examined::Skipped)
            }
            Posed::ReferenceCrashed(crash) => {
                self.hold_reference_crash(*crash, candidate.source())?;
                Err(Examined::HeldBack)
            }
        })
    }

    /// Repeats a shared pass alone if it is a sample, or if its turn has come.
    fn audit(
        &self,
        question: &Arc<Question<P>>,
        shared: Run,
        candidate: &Candidate<P>,
        cancel: &AtomicBool,
    ) -> Result<Trial<P>> {
        let is_due = lock(&self.ledger).audits * AUDIT_SHARE <= self.session.started.elapsed();
        if is_due || candidate.role == Role::Sample {
            let begun = Instant::now();
            let trial = self.alone(question, cancel)?;
            lock(&self.ledger).audits += begun.elapsed();
            if !matches!(trial, Trial::Passed(_)) {
                return Ok(trial);
            }
        }
        Ok(Trial::Passed(shared))
    }

    /// Repeats a failure with every program alone, and works out who is to blame if it then passes.
    fn confirm(
        &self,
        question: &Arc<Question<P>>,
        suspect: Failure<P>,
        cancel: &AtomicBool,
    ) -> Result<Trial<P>> {
        let session = self.session;
        let again = match question.answer {
            Some(_) => session
                .pose(question.input.clone(), question.origin, session.carefully())?
                .answered(),
            None => Some(question.clone()),
        };
        let Some(again) = again else {
            session.stop_sharing();
            return Ok(Trial::Cancelled);
        };
        let trial = session.attempt(&again, session.strictly(Some(cancel)))?;
        let Trial::Passed(run) = &trial else { return Ok(trial) };
        if suspect.verdict == Verdict::Memory && suspect.run.was_shared {
            return Ok(trial);
        }
        // The same output may have been misjudged by a reference or a checker that shared a process.
        let alone = Run { was_shared: false, ..suspect.run.clone() };
        let rejudged = session.judge(&again, alone)?.failure();
        match rejudged {
            Some(failure) if !(suspect.run.was_shared && self.fails_shared(&again)?) => {
                Ok(Trial::Failed(Box::new(Failure { is_repeatable: false, ..failure })))
            }
            _ => {
                session.stop_sharing();
                self.time(&again, run);
                Ok(trial)
            }
        }
    }

    fn fails_shared(&self, question: &Question<P>) -> Result<bool> {
        for _ in 0..RETRIES {
            let terms = self.session.quickly(QUICK_RUN, None);
            let trial = self.session.attempt(question, terms)?;
            if !matches!(trial, Trial::Passed(Run { was_shared: true, .. })) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn time(&self, question: &Question<P>, run: &Run) {
        let cases = self.session.count(&question.input);
        let timing =
            Timing { input: question.text.clone(), cases, time: run.time, origin: question.origin };
        lock(&self.ledger).coverage.time(timing);
    }

    /// Adds a trial to the coverage and the evidence.
    fn count(
        &self,
        question: &Arc<Question<P>>,
        candidate: &Candidate<P>,
        trial: Trial<P>,
    ) -> Examined<P> {
        let Session { problem, hunt, .. } = self.session;
        let cases = self.session.count(&question.input);
        lock(&self.session.evidence).add(question, &trial);
        let (passed, examined) = match trial {
            Trial::Cancelled => return Examined::Skipped,
            Trial::Passed(run) => {
                if !run.was_shared {
                    self.time(question, &run);
                }
                let lengths = problem.lengths(&question.input);
                lock(&self.ledger).keep(question, &run, lengths, candidate.source());
                (cases, Examined::Passed(run.time))
            }
            Trial::Failed(mut failure) => {
                failure.source = candidate.source();
                let right = problem.cases().map_or(0, |all| {
                    all.right(&failure.cases, &failure.answers, &failure.run.output, hunt.any_order)
                });
                (right.min(cases.saturating_sub(1)), Examined::Failed(failure))
            }
        };
        let mut ledger = lock(&self.ledger);
        ledger.coverage.tried += cases as u64;
        ledger.coverage.passed += passed as u64;
        ledger.coverage.fixed += candidate.fixed as u64;
        let stage = Stage::Searching { tried: ledger.coverage.tried, total: ledger.total };
        drop(ledger);
        self.session.announce(stage);
        examined
    }
}
