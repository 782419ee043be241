//! The largest inputs, on which a program may run out of time or memory, and how its time grows.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::examine::Examiner;
use super::report::{Origin, keep_larger};
use super::session::Session;
use super::trial::{Posed, Trial};
use super::{Failure, Growth, Lengths, Outcome, Stage, Terms, Verdict};
use crate::problem::{Draw, Judging, Problem};
use crate::{Result, lock};

/// Each has a style of its own. Once this much time is spent, no more than the fewest are tried.
const MOST_LARGEST: u64 = 16;
const FEWEST_LARGEST: u64 = 4;
const ENOUGH: Duration = Duration::from_secs(1);
/// These streams are beyond any that a search reaches.
const FIRST_STREAM: u64 = 1 << 62;
/// A reference that has kept up so far gets this long for one of them.
const PATIENCE: Duration = Duration::from_secs(2);
/// A time this far above the program's start says something about its method.
const MEASURABLE: Duration = Duration::from_millis(15);
const REFINEMENTS: usize = 3;

/// Runs the program alone on the largest inputs. Its answers are judged while the reference keeps up.
pub(super) fn try_largest<P: Problem>(examiner: &Examiner<P>) -> Result<Option<Failure<P>>> {
    let session = examiner.session;
    let coverage = examiner.coverage();
    let size = session.problem.sizes().pop();
    let Some(size) = size.filter(|_| session.problem.has_largest() && coverage.tried > 0) else {
        return Ok(None);
    };
    session.announce(Stage::Timing);
    let keeps_up = AtomicBool::new(coverage.unproven == 0);
    let deadline = session.started.elapsed() + ENOUGH;
    let has_time = |&number: &u64| number < FEWEST_LARGEST || session.started.elapsed() < deadline;
    session.first((0..MOST_LARGEST).take_while(has_time), |number, cancel| {
        let draw = Draw { size, is_full: true, is_extreme: number % 4 != 3 };
        let origin = Origin { stream: FIRST_STREAM + number, draw };
        let input = session.draw(origin)?;
        let judging = Judging { patience: PATIENCE, ..session.hastily() };
        if session.problem.objection(&input, judging)?.is_some() {
            return Ok(None);
        }
        let mut question = session.unanswered(input.clone(), Some(origin)).into();
        if keeps_up.load(Relaxed) {
            // A brute force may well crash on an input that it was never meant for.
            match session.pose(input.clone(), Some(origin), judging)?.answered() {
                Some(answered) => question = answered,
                None => keeps_up.store(false, Relaxed),
            }
        }
        let failure = match examiner.alone(&question, cancel)? {
            Trial::Failed(failure) => *failure,
            Trial::Cancelled => return Ok(None),
            Trial::Passed(_) => {
                let lengths = session.problem.lengths(&input);
                let ledger = &mut *lock(&examiner.ledger);
                if question.answer.is_some() {
                    keep_larger(&mut ledger.coverage.compared, lengths.clone());
                }
                keep_larger(&mut ledger.coverage.largest, lengths);
                ledger.largest.push(question);
                return Ok(None);
            }
        };
        // If the reference crashes too, the limits may well be looser than the statement's.
        if failure.verdict == Verdict::Crash
            && failure.expected.is_none()
            && let Posed::ReferenceCrashed(crash) =
                session.pose(input, Some(origin), session.hastily())?
        {
            return examiner.hold_reference_crash(*crash, None).map(|()| None);
        }
        Ok(Some(failure))
    })
}

/// Times the program on ever larger inputs like a slow one, until it passes the judge's limit.
///
/// There is no growth if the time jumps from nothing to the limit, as in an endless loop.
pub(super) fn growth<P: Problem>(
    session: &Session<P>,
    slow: Option<Origin>,
) -> Result<Option<Growth>> {
    let Some(slow) = slow.filter(|_| session.problem.has_largest()) else { return Ok(None) };
    session.announce(Stage::Timing);
    let mut climb = Climb { session, slow, start: Duration::MAX, points: Vec::new() };
    let (mut finished, mut too_large) = (0, slow.draw.size);
    for size in session.problem.sizes().into_iter().take_while(|&size| size < slow.draw.size) {
        if !climb.finishes(size)? {
            too_large = size;
            break;
        }
        finished = size;
    }
    for _ in 0..REFINEMENTS {
        let middle = (finished as f64 * too_large as f64).sqrt().round() as u64;
        if climb.measurable().len() >= 2 || middle <= finished || middle >= too_large {
            break;
        }
        *if climb.finishes(middle)? { &mut finished } else { &mut too_large } = middle;
    }
    let lengths = session.problem.lengths(&session.draw(slow)?);
    Ok(climb.fit(lengths.into_iter().rev().max_by_key(|(_, length)| *length)))
}

struct Climb<'a, P: Problem> {
    session: &'a Session<'a, P>,
    slow: Origin,
    /// The least time seen, which is that of starting the program.
    start: Duration,
    points: Vec<(Lengths, Duration)>,
}

impl<P: Problem> Climb<'_, P> {
    fn finishes(&mut self, size: u64) -> Result<bool> {
        let session = self.session;
        let draw = Draw { size, is_full: true, ..self.slow.draw };
        let question = session.unanswered(session.draw(Origin { draw, ..self.slow })?, None);
        if session.problem.objection(&question.input, session.hastily())?.is_some() {
            return Ok(true);
        }
        let terms = Terms::strict(session.hunt.judges_limit());
        let run = session.run(session.program, &question, terms)?;
        if run.outcome == Outcome::Ended {
            self.start = self.start.min(run.time);
            self.points.push((session.problem.lengths(&question.input), run.time));
        }
        Ok(run.outcome == Outcome::Ended)
    }

    fn measurable(&self) -> Vec<&(Lengths, Duration)> {
        let least = MEASURABLE.max(self.start / 2);
        self.points.iter().filter(|(_, time)| *time - self.start >= least).collect()
    }

    /// Fits a power of one length to the last two times.
    fn fit(&self, slow_length: Option<(String, u64)>) -> Option<Growth> {
        let (name, slow_length) = slow_length?;
        let point = |(lengths, time): &(Lengths, Duration)| {
            Some((lengths.iter().find(|(other, _)| *other == name)?.1, *time))
        };
        let [.., lower, upper] = self.measurable()[..] else { return None };
        let points = [point(lower)?, point(upper)?];
        let [(small, quick), (large, slow)] =
            points.map(|(length, time)| (length as f64, (time - self.start).as_secs_f64()));
        let exponent = (slow / quick).ln() / (large / small).ln();
        let limit = self.session.hunt.judges_limit().saturating_sub(self.start).as_secs_f64();
        let limit_size =
            ((large * (limit / slow).powf(1.0 / exponent)).ceil() as u64).min(slow_length);
        (large > small && exponent > 0.0).then_some(Growth { name, points, exponent, limit_size })
    }
}
