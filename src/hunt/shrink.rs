//! Making a failure small enough to trace by hand.
//!
//! A step of the problem's is kept if the program still fails in the same way. Such steps stop at a
//! local minimum, so the smallest inputs and small random ones get a turn too.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use itertools::Itertools;
use web_time::Instant;

use super::report::Origin;
use super::session::Session;
use super::trial::{Posed, Question, Trial};
use super::{Failure, Terms, Verdict, sanitize};
use crate::problem::{Draw, Judging, Problem, Weight};
use crate::{Result, lock};

const SHRINKING: Duration = Duration::from_secs(15);
/// Each step that keeps a timeout costs a whole brief run, so there is less to gain.
const SHRINKING_A_TIMEOUT: Duration = Duration::from_secs(4);
/// A run that outlasts this stands in for a timeout, until the last one is confirmed in full.
pub(super) const BRIEF_RUN: Duration = Duration::from_secs(1);
const OTHERS_TIME: Duration = Duration::from_millis(700);
const OTHER_INPUTS: usize = 3000;
/// Small random inputs have so many of the lowest sizes, and streams that no search reaches.
const SMALL_SIZES: usize = 4;
const SMALL_STREAMS: u64 = 1 << 61;

/// Returns a confirmed failure of the same kind: `found` itself, if no smaller one holds up.
pub(super) fn shrink<P: Problem>(
    session: &Session<P>,
    found: Failure<P>,
    may_draw: bool,
) -> Result<Failure<P>> {
    let is_limit = matches!(found.verdict, Verdict::Timeout | Verdict::Memory);
    // A harness may hide what a plain process shows.
    if !is_limit && Shrinker::new(session, &found).fails(found.cases.clone(), None)?.is_none() {
        session.stop_sharing();
    }
    loop {
        let shrinker = Shrinker::new(session, &found);
        let Some(small) = shrinker.smallest(may_draw)? else { return Ok(found) };
        match shrinker.confirm(small.cases)? {
            Some(small) => {
                // Without steps, it is only the shortest of the inputs that were drawn.
                let was_shrunk = session.problem.steps(&found.cases).next().is_some();
                return Ok(Failure { was_shrunk, source: found.source, ..small });
            }
            None if is_limit || session.is_cancelled() => return Ok(found),
            None if session.stop_sharing() => {}
            // It failed alone on the smaller input, and then did not.
            None => return Ok(Failure { is_repeatable: false, ..found }),
        }
    }
}

/// Endless small random inputs, most of them of the lowest sizes.
pub(super) fn small_origins<P: Problem>(
    session: &Session<P>,
) -> impl Iterator<Item = Origin> + Send {
    let sizes = session.problem.sizes();
    let rungs = (1..=SMALL_SIZES).flat_map(|top| 0..top).chain([1, 1, 2]).cycle();
    (SMALL_STREAMS..).zip(rungs).map(move |(stream, rung)| {
        let size = sizes[rung.min(sizes.len() - 1)];
        Origin { stream, draw: Draw { size, is_full: false, is_extreme: stream % 4 == 3 } }
    })
}

struct Shrinker<'a, P: Problem> {
    session: &'a Session<'a, P>,
    found: &'a Failure<P>,
    started: Instant,
}

impl<'a, P: Problem> Shrinker<'a, P> {
    fn new(session: &'a Session<'a, P>, found: &'a Failure<P>) -> Self {
        Self { session, found, started: Instant::now() }
    }

    fn smallest(&self, may_draw: bool) -> Result<Option<Failure<P>>> {
        let (session, problem) = (self.session, self.session.problem);
        let allowed = match self.found.verdict {
            Verdict::Timeout => SHRINKING_A_TIMEOUT,
            _ => SHRINKING,
        };
        let mut best = self.rescaled()?;
        // The search may have left off among the smallest inputs.
        let untried = problem.smallest().skip(session.smallest_tried.load(Relaxed)).map(Ok);
        let drawn = small_origins(session).map(|origin| session.draw(origin));
        let mut others = untried.interleave(drawn).take(if may_draw { OTHER_INPUTS } else { 0 });
        let mut drawing = Duration::ZERO;
        // The steps before one that worked have just failed, so they wait for the next round.
        let mut resume = 0;
        loop {
            let present = &best.as_ref().unwrap_or(self.found).cases;
            let weight = problem.weight(present);
            let steps = problem.steps(present).enumerate().skip(resume);
            let in_time = steps.take_while(|_| self.started.elapsed() < allowed);
            let stepped = session.first(in_time, |(index, step), cancel| {
                let Some(input) = step() else { return Ok(None) };
                Ok(self.fails_lighter(input, weight, cancel)?.map(|failure| (index, failure)))
            })?;
            if let Some((index, smaller)) = stepped {
                (resume, best) = (index, Some(smaller));
            } else if resume > 0 {
                resume = 0;
            } else {
                let resumed = Instant::now();
                let in_time =
                    others.by_ref().take_while(|_| drawing + resumed.elapsed() < OTHERS_TIME);
                let drawn = session
                    .first(in_time, |input, cancel| self.fails_lighter(input?, weight, cancel))?;
                drawing += resumed.elapsed();
                if drawn.is_none() {
                    return Ok(best);
                }
                best = drawn;
            }
        }
    }

    /// The same style at the least size that fails, which saves many steps on a large input.
    fn rescaled(&self) -> Result<Option<Failure<P>>> {
        let Session { problem, .. } = self.session;
        let Some(origin) = self.found.origin.filter(|_| problem.has_largest()) else {
            return Ok(None);
        };
        let weight = problem.weight(&self.found.cases);
        let sizes =
            problem.sizes().into_iter().filter(|&size| size < origin.draw.size).collect_vec();
        self.session.first(sizes.into_iter(), |size, cancel| {
            let input =
                self.session.draw(Origin { draw: Draw { size, ..origin.draw }, ..origin })?;
            self.fails_lighter(input, weight, cancel)
        })
    }

    /// An input that the judge may never give is no better than the one that was found.
    fn fails_lighter(
        &self,
        input: P::Input,
        weight: Weight,
        cancel: &AtomicBool,
    ) -> Result<Option<Failure<P>>> {
        let problem = self.session.problem;
        let is_fair = problem.doubt(&input).is_none() || problem.doubt(&self.found.cases).is_some();
        match is_fair && problem.weight(&input) < weight {
            true => self.fails(input, Some(cancel)),
            false => Ok(None),
        }
    }

    fn fails(&self, input: P::Input, cancel: Option<&AtomicBool>) -> Result<Option<Failure<P>>> {
        let time = match self.found.verdict {
            Verdict::Timeout => BRIEF_RUN,
            _ => BRIEF_RUN.max(3 * self.found.run.time),
        };
        let session = self.session;
        let (terms, judging) = (session.quickly(time, cancel), session.hastily());
        if self.found.expected.is_some() || self.found.verdict == Verdict::Untested {
            return self.fails_under(input, terms, judging);
        }
        // A reference that is too slow for the failure is not asked again until the end.
        if session.problem.objection(&input, judging)?.is_some() {
            return Ok(None);
        }
        Ok(self.alike(self.attempt(&session.unanswered(input, None), terms)?))
    }

    fn confirm(&self, input: P::Input) -> Result<Option<Failure<P>>> {
        let session = self.session;
        let judging = match self.found.expected {
            Some(_) => session.carefully(),
            None => Judging { alone: true, ..session.hastily() },
        };
        self.fails_under(input, session.strictly(None), judging)
    }

    /// The failure on an input, if it is of the same kind as the one that was found.
    fn fails_under(
        &self,
        input: P::Input,
        terms: Terms,
        judging: Judging,
    ) -> Result<Option<Failure<P>>> {
        let (session, verdict) = (self.session, self.found.verdict);
        Ok(match session.pose(input, None, judging)? {
            Posed::ReferenceCrashed(crash) => self.alike(Trial::Failed(crash)),
            Posed::Question(question) if verdict != Verdict::Untested => {
                let trial = self.attempt(&question, terms)?;
                lock(&session.evidence).add_brief(&question, &trial, verdict);
                self.alike(trial)
            }
            _ => None,
        })
    }

    /// Runs the build that showed the failure.
    fn attempt(&self, question: &Question<P>, terms: Terms) -> Result<Trial<P>> {
        let is_undefined = self.found.verdict == Verdict::Undefined;
        match is_undefined.then(|| self.session.program.sanitized()).flatten() {
            Some(sanitized) => sanitize::attempt(self.session, sanitized, question, terms),
            None => self.session.attempt(question, terms),
        }
    }

    fn alike(&self, trial: Trial<P>) -> Option<Failure<P>> {
        trial.failure().filter(|failure| failure.verdict == self.found.verdict)
    }
}
