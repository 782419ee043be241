//! What every stage of a hunt does: pose a question, run the program, and judge the run.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::diagnose::Evidence;
use super::{Coverage, Failure, Hunt, Outcome, Program, Report, Run, Stage, Terms};
use crate::{Error, Flaw, Limits, Method, Mistake, Puzzle, Result, Testable};

/// The time to find the right answer to one case.
const REFERENCE_TIME: Duration = Duration::from_secs(5);

/// One hunt in progress.
pub(super) struct Session<'a, P: Testable> {
    pub hunt: &'a Hunt,
    pub puzzle: &'a P,
    pub coverage: Mutex<Coverage>,
    pub evidence: Mutex<Evidence<P>>,
    program: &'a dyn Program,
    reference: Limits,
    memo: P::Memo,
    may_share: AtomicBool,
}

/// An input with its proven answers.
pub(super) struct Question<P: Puzzle> {
    pub cases: Vec<P::Case>,
    pub answers: Vec<P::Answer>,
    pub input: String,
}

/// A judged run.
pub(super) enum Trial<P: Puzzle> {
    Passed(Run),
    Failed(Failure<P>),
    Abandoned,
}

impl<P: Puzzle> Trial<P> {
    pub fn failure(self) -> Option<Failure<P>> {
        if let Self::Failed(failure) = self { Some(failure) } else { None }
    }
}

impl<'a, P: Testable> Session<'a, P> {
    pub fn new(hunt: &'a Hunt, puzzle: &'a P, program: &'a dyn Program) -> Self {
        let reference =
            Limits { time: REFERENCE_TIME, cancel: hunt.cancel.clone(), ..Limits::default() };
        Self {
            hunt,
            puzzle,
            coverage: Mutex::default(),
            evidence: Mutex::default(),
            program,
            reference,
            memo: P::Memo::default(),
            may_share: AtomicBool::new(true),
        }
    }

    pub fn report(self, failure: Option<Failure<P>>, mistake: Option<Mistake<P>>) -> Report<P> {
        Report { coverage: lock(&self.coverage).clone(), failure, mistake }
    }

    pub fn announce(&self, stage: Stage) {
        if let Some(listener) = &self.hunt.progress {
            listener(stage);
        }
    }

    pub fn is_cancelled(&self) -> bool {
        self.reference.is_cancelled()
    }

    /// Gives every later run its own process. Returns whether they could share one until now.
    pub fn stop_sharing(&self) -> bool {
        self.may_share.swap(false, Ordering::Relaxed)
    }

    /// The terms of a run that nobody will be accused on: it may be shared, and cut short.
    pub fn quickly<'t>(&self, time: Duration, needless: &'t AtomicBool) -> Terms<'t> {
        let alone = !self.may_share.load(Ordering::Relaxed);
        Terms { alone, needless: Some(needless), ..Terms::strict(time.min(self.hunt.time_limit)) }
    }

    /// The judge's own terms.
    pub fn strictly<'t>(&self, needless: Option<&'t AtomicBool>) -> Terms<'t> {
        Terms { needless, ..Terms::strict(self.hunt.time_limit) }
    }

    /// Solves the cases. There is no question if an answer cannot be proven in time.
    pub fn pose(&self, cases: Vec<P::Case>) -> Result<Option<Question<P>>> {
        let mut answers = Vec::with_capacity(cases.len());
        for case in &cases {
            match self.puzzle.solve_sharing(case, Method::Tuned, &self.reference, &self.memo) {
                Ok(solved) if self.puzzle.is_proven(&solved.answer) => answers.push(solved.answer),
                Ok(_) | Err(Error::Stopped) => return Ok(None),
                Err(error) => return Err(error),
            }
        }
        Ok(Some(Question { input: self.puzzle.input(&cases), cases, answers }))
    }

    pub fn run(&self, input: &str, terms: Terms) -> Result<Run> {
        self.program.run(input, terms)
    }

    pub fn attempt(&self, question: &Question<P>, terms: Terms) -> Result<Trial<P>> {
        let Question { cases, answers, input } = question;
        let run = self.run(input, terms.with_room_for(self.puzzle.output(answers).len()))?;
        if run.outcome == Outcome::Abandoned {
            return Ok(Trial::Abandoned);
        }
        let check = |output: &str| self.puzzle.check(cases, answers, output, self.hunt.any_order);
        let Some((verdict, Flaw { index, cause })) = run.fault(check) else {
            return Ok(Trial::Passed(run));
        };
        let (cases, answers) = (cases.clone(), answers.clone());
        Ok(Trial::Failed(Failure { cases, answers, run, verdict, index, cause: cause.to_string() }))
    }

    /// Hands the items to all threads in order, until `test` finds something in one.
    ///
    /// Earlier items still finish, unless they are slow and heed the flag, so the result seldom
    /// depends on timing.
    pub fn first<I, T: Send>(
        &self,
        items: impl Iterator<Item = I> + Send,
        test: impl Fn(I, &AtomicBool) -> Result<Option<T>> + Sync,
    ) -> Result<Option<T>> {
        let (items, settled) = (Mutex::new(items.enumerate()), AtomicBool::new(false));
        // A broadcast job cannot be stolen by a thread that is waiting inside a solver.
        let finds = rayon::broadcast(|_| {
            while !settled.load(Ordering::Relaxed) && !self.is_cancelled() {
                let (index, item) = lock(&items).next()?;
                if let Some(find) = test(item, &settled).transpose() {
                    settled.store(true, Ordering::Relaxed);
                    return Some((index, find));
                }
            }
            None
        });
        finds.into_iter().flatten().min_by_key(|find| find.0).map(|find| find.1).transpose()
    }
}

pub(super) fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
