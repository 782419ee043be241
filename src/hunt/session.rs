//! What every stage of a hunt does: pose a question, run the program, and judge the run.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use web_time::Instant;

use super::report::Origin;
use super::{Failure, Hunt, Outcome, Program, Run, Stage, Terms, Verdict};
use crate::problem::{Answered, Judging, Problem, stream};
use crate::{Flaw, Limits, Message, Result, lock, message};

/// The least time that parlor's own solvers, and a user's helping programs, get for one input.
const HELPING: Duration = Duration::from_secs(5);
/// A reference gets at least this long, and more as the hunt goes on.
const LEAST_PATIENCE: Duration = Duration::from_millis(100);
const PATIENCE_SHARE: u32 = 10;
/// The passes, and the failures, that a search and its shrinking keep for diagnosis.
pub(super) const MOST_RECORDS: usize = 300;
const LONGEST_RECORD: usize = 1 << 16;

/// One hunt in progress.
pub(super) struct Session<'a, P: Problem> {
    pub hunt: &'a Hunt,
    pub problem: &'a P,
    pub program: &'a dyn Program,
    pub started: Instant,
    pub evidence: Mutex<Evidence<P>>,
    /// How many of the smallest inputs the search has taken.
    pub smallest_tried: AtomicUsize,
    limits: Limits,
    may_share: AtomicBool,
    quickest_answer: Mutex<Option<Duration>>,
}

/// An input, with its right answer if that is known.
pub(super) struct Question<P: Problem> {
    pub input: P::Input,
    pub text: String,
    pub answer: Option<P::Answer>,
    pub origin: Option<Origin>,
}

/// What came of asking for an input's answer.
pub(super) enum Posed<P: Problem> {
    Question(Arc<Question<P>>),
    Disallowed(Message),
    ReferenceCrashed(Box<Failure<P>>),
}

/// A judged run.
pub(super) enum Trial<P: Problem> {
    Passed(Run),
    Failed(Box<Failure<P>>),
    Cancelled,
}

/// Runs on distinct inputs.
pub(super) struct Evidence<P: Problem> {
    pub inputs: HashSet<String>,
    pub passes: Vec<(Arc<Question<P>>, Run)>,
    pub failures: Vec<(Arc<Question<P>>, Run)>,
}

impl<P: Problem> Trial<P> {
    pub fn failure(self) -> Option<Failure<P>> {
        if let Self::Failed(failure) = self { Some(*failure) } else { None }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        if let Self::Failed(failure) = self { Some(failure.verdict) } else { None }
    }
}

impl<P: Problem> Posed<P> {
    /// The question, if its answer is known.
    pub fn answered(self) -> Option<Arc<Question<P>>> {
        match self {
            Self::Question(question) if question.answer.is_some() => Some(question),
            _ => None,
        }
    }
}

impl<'a, P: Problem> Session<'a, P> {
    pub fn new(hunt: &'a Hunt, problem: &'a P, program: &'a dyn Program) -> Self {
        let time = HELPING.max(hunt.time_limit);
        let evidence = Evidence { inputs: HashSet::new(), passes: vec![], failures: vec![] };
        Self {
            hunt,
            problem,
            program,
            started: Instant::now(),
            evidence: Mutex::new(evidence),
            smallest_tried: AtomicUsize::new(0),
            limits: Limits { time, cancel: hunt.cancel.clone(), ..Limits::default() },
            may_share: AtomicBool::new(true),
            quickest_answer: Mutex::new(None),
        }
    }

    pub fn announce(&self, stage: Stage) {
        if let Some(listener) = &self.hunt.progress {
            listener(stage);
        }
    }

    pub fn is_cancelled(&self) -> bool {
        self.limits.is_cancelled()
    }

    /// Gives every later run its own process. Returns whether they could share one until now.
    pub fn stop_sharing(&self) -> bool {
        self.may_share.swap(false, Relaxed)
    }

    /// The terms of a run that is made for speed: it may be shared, and cut short.
    pub fn quickly<'t>(&self, time: Duration, cancel: Option<&'t AtomicBool>) -> Terms<'t> {
        let alone = !self.may_share.load(Relaxed);
        Terms { alone, cancel, ..Terms::strict(time.min(self.hunt.time_limit)) }
    }

    /// The judge's own terms.
    pub fn strictly<'t>(&self, cancel: Option<&'t AtomicBool>) -> Terms<'t> {
        Terms { cancel, ..Terms::strict(self.hunt.time_limit) }
    }

    /// Conditions under which a slow reference is soon given up, once it has shown its best.
    pub fn hastily(&self) -> Judging<'_> {
        let patience = lock(&self.quickest_answer).map_or(self.limits.time, |quickest| {
            (self.started.elapsed() / PATIENCE_SHARE).max(3 * quickest).max(LEAST_PATIENCE)
        });
        let alone = !self.may_share.load(Relaxed);
        Judging { patience: patience.min(self.limits.time), alone, ..self.carefully() }
    }

    /// Conditions that leave no doubt about an answer.
    pub fn carefully(&self) -> Judging<'_> {
        Judging { any_order: self.hunt.any_order, ..Judging::strict(&self.limits) }
    }

    pub fn draw(&self, origin: Origin) -> Result<P::Input> {
        self.problem.draw(&mut stream(self.hunt.seed, origin.stream), origin.draw, self.hastily())
    }

    pub fn count(&self, input: &P::Input) -> usize {
        self.problem.cases().map_or(1, |cases| cases.count(input))
    }

    /// A question on which only a crash or a limit can show.
    pub fn unanswered(&self, input: P::Input, origin: Option<Origin>) -> Question<P> {
        Question { text: self.problem.text(&input).into_owned(), input, answer: None, origin }
    }

    pub fn pose(
        &self,
        input: P::Input,
        origin: Option<Origin>,
        judging: Judging,
    ) -> Result<Posed<P>> {
        if let Some(objection) = self.problem.objection(&input, judging)? {
            return Ok(Posed::Disallowed(objection));
        }
        let asked = Instant::now();
        let answered = self.problem.answer(&input, judging)?;
        let mut question = self.unanswered(input, origin);
        match answered {
            Answered::Known(answer) => {
                let quickest = &mut *lock(&self.quickest_answer);
                *quickest = Some(asked.elapsed().min(quickest.unwrap_or(Duration::MAX)));
                question.answer = Some(answer);
            }
            Answered::OutOfReach => {}
            Answered::Crashed(run) => {
                let flaw =
                    Flaw { index: 0, cause: message!("cause-reference", ending = run.ending()) };
                return Ok(Posed::ReferenceCrashed(self.failure(
                    &question,
                    *run,
                    Verdict::Untested,
                    flaw,
                )));
            }
        }
        Ok(Posed::Question(Arc::new(question)))
    }

    pub fn attempt(&self, question: &Question<P>, terms: Terms) -> Result<Trial<P>> {
        let run = self.run(self.program, question, terms)?;
        self.judge(question, run)
    }

    pub fn run(&self, program: &dyn Program, question: &Question<P>, terms: Terms) -> Result<Run> {
        let terms = match &question.answer {
            Some(answer) => terms.with_room_for(self.problem.expected(answer).len()),
            None => terms.with_room_for_any(),
        };
        program.run(&question.text, terms)
    }

    pub fn judge(&self, question: &Question<P>, run: Run) -> Result<Trial<P>> {
        let judging = Judging { alone: !run.was_shared, ..self.carefully() };
        let flaw = || match &question.answer {
            Some(answer) => self.problem.flaw(&question.input, answer, &run.output, judging),
            None => Ok(None),
        };
        let ending = || Flaw { index: 0, cause: message!("cause-ending", ending = run.ending()) };
        let (verdict, flaw) = match &run.outcome {
            Outcome::Cancelled => return Ok(Trial::Cancelled),
            Outcome::Ended => match flaw()? {
                None => return Ok(Trial::Passed(run)),
                Some(Flaw { index, .. }) if run.returned_nothing => {
                    (Verdict::Wrong, Flaw { index, cause: message!("cause-void") })
                }
                Some(flaw) => (Verdict::Wrong, flaw),
            },
            Outcome::Exited(_) if question.answer.is_some() && flaw()?.is_none() => {
                let cause = message!("cause-right-but", ending = run.ending());
                (Verdict::Crash, Flaw { index: 0, cause })
            }
            Outcome::Exited(_) | Outcome::Crashed(_) => (Verdict::Crash, ending()),
            Outcome::Undefined(cause) => {
                (Verdict::Undefined, Flaw { index: 0, cause: cause.clone() })
            }
            Outcome::EndlessOutput => {
                (Verdict::Wrong, Flaw { index: 0, cause: message!("cause-endless") })
            }
            Outcome::OutOfMemory => (Verdict::Memory, ending()),
            Outcome::Timeout | Outcome::Asleep => (Verdict::Timeout, ending()),
        };
        Ok(Trial::Failed(self.failure(question, run, verdict, flaw)))
    }

    pub fn failure(
        &self,
        question: &Question<P>,
        run: Run,
        verdict: Verdict,
        Flaw { index, cause }: Flaw,
    ) -> Box<Failure<P>> {
        Box::new(Failure {
            cases: question.input.clone(),
            answers: question.answer.clone().unwrap_or_default(),
            expected: question.answer.as_ref().map(|it| self.problem.expected(it).into_owned()),
            run,
            verdict,
            index,
            cause,
            finding: None,
            is_repeatable: true,
            was_shrunk: false,
            source: None,
            origin: question.origin,
        })
    }

    /// The question that a failure came from.
    pub fn question(&self, failure: &Failure<P>) -> Question<P> {
        let answer = failure.expected.is_some().then(|| failure.answers.clone());
        Question { answer, ..self.unanswered(failure.cases.clone(), failure.origin) }
    }

    /// Keeps a run for diagnosis, unless `most` of its kind are kept already.
    pub fn record(&self, question: &Arc<Question<P>>, trial: &Trial<P>, most: usize) {
        let Evidence { inputs, passes, failures } = &mut *lock(&self.evidence);
        let (records, run) = match trial {
            Trial::Passed(run) => (passes, run),
            Trial::Failed(failure) => (failures, &failure.run),
            Trial::Cancelled => return,
        };
        let is_short = question.text.len().max(run.output.len()) <= LONGEST_RECORD;
        let has_room = is_short && records.len() < most;
        if has_room && question.answer.is_some() && inputs.insert(question.text.clone()) {
            records.push((question.clone(), Run { errors: String::new(), ..run.clone() }));
        }
    }

    /// Keeps a run that had little time. Running out of it says nothing about a program that is
    /// suspected of something else.
    pub fn record_brief(
        &self,
        question: &Arc<Question<P>>,
        trial: &Trial<P>,
        suspected: Verdict,
        most: usize,
    ) {
        let is_exhausted = matches!(suspected, Verdict::Timeout | Verdict::Memory);
        if is_exhausted || trial.verdict() != Some(Verdict::Timeout) {
            self.record(question, trial, most);
        }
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
        let items = Mutex::new(items.enumerate());
        let settled = AtomicBool::new(false);
        let finds = Mutex::new(Vec::new());
        on_every_thread(&|| {
            while !settled.load(Relaxed) && !self.is_cancelled() {
                let Some((index, item)) = lock(&items).next() else { return };
                if let Some(find) = test(item, &settled).transpose() {
                    settled.store(true, Relaxed);
                    lock(&finds).push((index, find));
                }
            }
        });
        let finds = std::mem::take(&mut *lock(&finds));
        finds.into_iter().min_by_key(|find| find.0).map(|find| find.1).transpose()
    }
}

/// A broadcast job cannot be stolen by a thread that is waiting inside a solver.
fn on_every_thread(work: &(dyn Fn() + Sync)) {
    rayon::broadcast(|_| work());
}
