//! Looking for a first failure: among the fixed inputs, the smallest, and then growing ones.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use itertools::Itertools;
use web_time::Instant;

use super::examine::{Candidate, Examined, Examiner, Role};
use super::ladder::{Ladder, Ticket};
use super::report::Origin;
use super::{Failure, Scope};
use crate::problem::Problem;
use crate::{Error, Result, lock};

/// Slow inputs wait during the opening, so that the hardest cannot hide a failure on an easy one.
const OPENING: Duration = Duration::from_secs(2);
const GLANCE: Duration = Duration::from_millis(250);
const MOST_POSTPONED: usize = 8;
/// So many of the smallest inputs come before any random one.
const FIRST_SMALLEST: usize = 24;
/// The time to aim at when a run can hold many cases.
const FULL_RUN: Duration = Duration::from_millis(250);
/// A search gives up when this much has gone by with nothing judged. An input that the reference
/// cannot answer counts for more than one that is not allowed.
const MOST_IDLING: u32 = 3000;
const UNANSWERED_IDLING: u32 = 60;

/// One case to come. A random one is drawn only by the thread that will try it.
enum Plan<P: Problem> {
    Ready(Candidate<P>, Option<Ticket>),
    Drawn(Origin, Ticket),
}

/// A search in progress.
struct Search<'a, P: Problem> {
    examiner: &'a Examiner<'a, P>,
    ladder: Mutex<Ladder>,
    /// The time of one case, at the last run.
    pace: Mutex<Option<Duration>>,
    idling: AtomicU32,
    postponed: Mutex<Vec<Candidate<P>>>,
}

pub(super) fn search<P: Problem>(
    examiner: &Examiner<P>,
    scope: Scope,
) -> Result<Option<Failure<P>>> {
    let problem = examiner.session.problem;
    let search = Search {
        examiner,
        ladder: Mutex::new(Ladder::new(&problem.sizes())),
        pace: Mutex::new(None),
        idling: AtomicU32::new(0),
        postponed: Mutex::new(Vec::new()),
    };
    match scope {
        Scope::Random { time, cases } => search.at_random(time, cases),
        Scope::All => {
            let space = problem.every_input()?;
            lock(&examiner.ledger).coverage.space = Some(space.description);
            lock(&examiner.ledger).total = Some(space.count);
            search.among(
                &mut space.cases.map(|input| Plan::Ready(Candidate::made(input, None), None)),
            )
        }
    }
}

/// Tries every input, and returns the earliest failure.
pub(super) fn retest<P: Problem>(
    examiner: &Examiner<P>,
    inputs: &[P::Input],
) -> Result<Option<Failure<P>>> {
    let session = examiner.session;
    let total = inputs.iter().map(|input| session.count(input) as u64).sum();
    lock(&examiner.ledger).total = Some(total);
    let runs = inputs.iter().enumerate().flat_map(|(source, input)| {
        let parts = session.problem.cases().map_or(vec![input.clone()], |all| all.divide(input));
        parts.into_iter().map(move |part| (source, part))
    });
    let earliest = Mutex::new(None);
    session.first(runs.enumerate(), |(number, (source, input)), cancel| {
        if let Some(objection) = session.problem.objection(&input, session.hastily())? {
            return Err(Error::Invalid(objection));
        }
        let candidate =
            Candidate { role: Role::Given(source), ..Candidate::made(input.clone(), None) };
        let failure = match examiner.examine(candidate, None, cancel)? {
            Examined::Failed(failure) => Some(*failure),
            // With no answer to compare, it can still crash or be too slow.
            Examined::Outgrown => {
                examiner.alone(&session.unanswered(input, None).into(), cancel)?.failure()
            }
            _ => None,
        };
        let mut earliest = lock(&earliest);
        if let Some(failure) = failure
            && earliest.as_ref().is_none_or(|&(other, _)| number < other)
        {
            *earliest = Some((number, Failure { source: Some(source), ..failure }));
        }
        Ok(None::<()>)
    })?;
    Ok(lock(&earliest).take().map(|(_, failure)| failure))
}

impl<P: Problem> Search<'_, P> {
    fn at_random(&self, time: Option<Duration>, cases: Option<u64>) -> Result<Option<Failure<P>>> {
        let (examiner, session) = (self.examiner, self.examiner.session);
        lock(&examiner.ledger).total = cases;
        let fixed = session.problem.fixed_inputs()?.into_iter().map(|(name, input)| {
            let role = if name.starts_with("sample") { Role::Sample } else { Role::Made };
            Plan::Ready(Candidate { input, origin: None, fixed: 1, role }, None)
        });
        let has_time = || time.is_none_or(|time| session.started.elapsed() < time);
        let may_go_on = || self.idling.load(Relaxed) < MOST_IDLING && !session.is_cancelled();
        // However short the time, at least one case is judged.
        let has_begun = || {
            let coverage = &lock(&examiner.ledger).coverage;
            coverage.tried + coverage.unproven > 0
        };
        let is_open = || may_go_on() && (has_time() || !has_begun());
        let mut smallest = session.problem.smallest().map(|input| {
            session.smallest_tried.fetch_add(1, Relaxed);
            Candidate::made(input, None)
        });
        let made = (0..).take_while(|_| is_open()).map(|stream| {
            if stream < FIRST_SMALLEST as u64
                && let Some(candidate) = smallest.next()
            {
                return Plan::Ready(candidate, None);
            }
            loop {
                let ticket = lock(&self.ladder).choose();
                if let Some(draw) = ticket.draw {
                    return Plan::Drawn(Origin { stream, draw }, ticket);
                } else if let Some(candidate) = smallest.next() {
                    return Plan::Ready(candidate, Some(ticket));
                }
                lock(&self.ladder).close_smallest();
            }
        });
        let mut plans = fixed.chain(made);
        // Inputs that were left out do not count, so others are needed in their place.
        loop {
            let tried = lock(&examiner.ledger).coverage.tried;
            let left = cases.map_or(usize::MAX, |cases| cases.saturating_sub(tried) as usize);
            let found = self.among(&mut plans.by_ref().take(left))?;
            if found.is_some() || cases.is_none() || left == 0 || !is_open() {
                return Ok(found);
            }
        }
    }

    fn among(
        &self,
        plans: &mut (dyn Iterator<Item = Plan<P>> + Send),
    ) -> Result<Option<Failure<P>>> {
        let session = self.examiner.session;
        let mut runs = plans.batching(|plans| {
            Some(plans.take(self.cases_a_run()).collect_vec()).filter(|run| !run.is_empty())
        });
        let is_opening = || {
            let has_room = lock(&self.postponed).len() < MOST_POSTPONED;
            has_room && self.most_cases() == 1 && session.started.elapsed() < OPENING
        };
        let opening = std::iter::from_fn(|| is_opening().then(|| runs.next())?);
        let mut found =
            session.first(opening, |run, cancel| self.run(run, Some(GLANCE), cancel))?;
        if found.is_none() {
            let postponed = std::mem::take(&mut *lock(&self.postponed));
            let again = postponed.into_iter().map(|candidate| vec![Plan::Ready(candidate, None)]);
            found = session.first(again.chain(runs), |run, cancel| self.run(run, None, cancel))?;
        }
        Ok(found)
    }

    fn run(
        &self,
        plans: Vec<Plan<P>>,
        glance: Option<Duration>,
        cancel: &AtomicBool,
    ) -> Result<Option<Failure<P>>> {
        let cases = plans.len() as u32;
        let tickets = plans.iter().filter_map(Plan::ticket).collect_vec();
        let audits = lock(&self.examiner.ledger).audits;
        let begun = Instant::now();
        let examined = self.examiner.examine(self.candidate(plans)?, glance, cancel)?;
        // An audit is no cost of this size. Another thread's may be taken off too, which is harmless.
        let audited = lock(&self.examiner.ledger).audits - audits;
        let cost = begun.elapsed().saturating_sub(audited) / cases;
        let was_answered = !matches!(examined, Examined::Outgrown | Examined::Slow(_));
        for ticket in tickets {
            lock(&self.ladder).settle(ticket, cost, was_answered);
        }
        match examined {
            Examined::Failed(failure) => return Ok(Some(*failure)),
            Examined::Passed(time) => {
                *lock(&self.pace) = Some(time / cases);
                self.idling.store(0, Relaxed);
            }
            Examined::Slow(candidate) => lock(&self.postponed).push(candidate),
            Examined::Skipped => _ = self.idling.fetch_add(1, Relaxed),
            // Until a first answer, the reference gets all the time that there is.
            Examined::Outgrown if lock(&self.pace).is_none() => {
                self.idling.fetch_add(MOST_IDLING / 2, Relaxed);
            }
            Examined::Outgrown | Examined::HeldBack => {
                self.idling.fetch_add(UNANSWERED_IDLING, Relaxed);
            }
        }
        Ok(None)
    }

    /// The cases of one run, as one input.
    fn candidate(&self, plans: Vec<Plan<P>>) -> Result<Candidate<P>> {
        let session = self.examiner.session;
        let made = plans.into_iter().map(|plan| match plan {
            Plan::Ready(candidate, _) => Ok(candidate),
            Plan::Drawn(origin, _) => Ok(Candidate::made(session.draw(origin)?, Some(origin))),
        });
        let mut parts = made.collect::<Result<Vec<_>>>()?;
        let Some(cases) = session.problem.cases().filter(|_| parts.len() > 1) else {
            return Ok(parts.remove(0));
        };
        let (fixed, role) = (parts.iter().map(|part| part.fixed).sum(), parts[0].role);
        let input = cases.join(parts.into_iter().map(|part| part.input).collect());
        Ok(Candidate { input, origin: None, fixed, role })
    }

    fn most_cases(&self) -> usize {
        self.examiner.session.problem.cases().map_or(1, |cases| cases.most())
    }

    /// At least two where the judge gives several, since state can leak from one into the next.
    fn cases_a_run(&self) -> usize {
        let aim = FULL_RUN.min(self.examiner.session.hunt.time_limit / 4);
        let fitting = lock(&self.pace).map_or(0.0, |pace| aim.div_duration_f64(pace));
        (fitting as usize).max(2).min(self.most_cases())
    }
}

impl<P: Problem> Plan<P> {
    fn ticket(&self) -> Option<Ticket> {
        match *self {
            Self::Ready(_, ticket) => ticket,
            Self::Drawn(_, ticket) => Some(ticket),
        }
    }
}
