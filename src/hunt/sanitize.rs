//! Looking for undefined behaviour, with the program's sanitized build.
//!
//! That build is slower and needs more memory and stack, so only two things count against it: a
//! sanitizer's finding, and an answer that changes. Its unset variables start with other values.

use std::time::Duration;

use itertools::Itertools;

use super::examine::Examiner;
use super::session::Session;
use super::trial::{Question, Trial};
use super::{Failure, Outcome, Program, Stage, Terms, Verdict};
use crate::problem::Problem;
use crate::{Flaw, Result, lock, message};

const LONGEST_RUN: Duration = Duration::from_secs(1);
/// Passes are replayed for this long, or for this share of the search's time if that is longer.
const REPLAYING: Duration = Duration::from_millis(700);
const REPLAYING_SHARE: u32 = 16;
/// The first passes are replayed whatever the time, unless they are slow.
const ALWAYS_REPLAYED: usize = 32;
const LONG_REPLAYING: Duration = Duration::from_secs(3);
const LARGEST_REPLAYED: usize = 2;
/// A longer run may have answered otherwise because it watches the clock.
const UNHURRIED: Duration = Duration::from_millis(100);

/// Runs passes again under the sanitizers.
pub(super) fn replay<P: Problem>(examiner: &Examiner<P>) -> Result<Option<Failure<P>>> {
    let session = examiner.session;
    let kept = lock(&examiner.ledger).kept.clone();
    let largest = std::mem::take(&mut lock(&examiner.ledger).largest);
    if kept.is_empty() || session.is_cancelled() {
        return Ok(None);
    }
    let allowed = REPLAYING.max(session.started.elapsed() / REPLAYING_SHARE);
    let Some(sanitized) = session.program.sanitized() else { return Ok(None) };
    session.announce(Stage::Sanitizing);
    let begun = session.started.elapsed();

    // The early passes are the fixed and the smallest. The late ones cover the sizes.
    let (early, late) = kept.split_at(kept.len().min(ALWAYS_REPLAYED));
    let largest = largest.into_iter().take(LARGEST_REPLAYED).map(|it| (it, None)).collect_vec();
    let always = early.len() + largest.len();
    let passes = early
        .iter()
        .chain(&largest)
        .chain(late.iter().interleave(late.iter().rev()).take(late.len()));
    let has_time = |(number, _): &(usize, _)| {
        let spent = session.started.elapsed() - begun;
        spent < if *number < always { LONG_REPLAYING } else { allowed }
    };
    session.first(passes.enumerate().take_while(has_time), |(_, (question, source)), cancel| {
        let trial =
            attempt(session, sanitized, question, session.quickly(LONGEST_RUN, Some(cancel)))?;
        lock(&examiner.ledger).coverage.sanitized += u64::from(!matches!(trial, Trial::Cancelled));
        let Some(suspect) = trial.failure() else { return Ok(None) };
        let again = attempt(session, sanitized, question, Terms::strict(LONGEST_RUN))?.failure();
        let failure = match (again, &suspect.run.outcome) {
            (Some(failure), _) => failure,
            (None, Outcome::Ended) => {
                let wrong = session.judge(question, suspect.run)?.failure();
                return Ok(wrong.map(|it| Failure { is_repeatable: false, source: *source, ..it }));
            }
            (None, _) => Failure { is_repeatable: false, ..suspect },
        };
        Ok(Some(Failure { source: *source, ..failure }))
    })
}

/// A run of the sanitized build, which can fail only with [`Verdict::Undefined`].
pub(super) fn attempt<P: Problem>(
    session: &Session<P>,
    sanitized: &dyn Program,
    question: &Question<P>,
    terms: Terms,
) -> Result<Trial<P>> {
    let run = session.run(sanitized, question, terms)?;
    Ok(match run.outcome {
        Outcome::Undefined(_) => session.judge(question, run)?,
        Outcome::Ended if run.time < UNHURRIED => match session.judge(question, run)? {
            Trial::Failed(wrong) => {
                let flaw = Flaw { index: wrong.index, cause: message!("cause-unset") };
                Trial::Failed(session.failure(question, wrong.run, Verdict::Undefined, flaw))
            }
            other => other,
        },
        Outcome::Ended => Trial::Passed(run),
        _ => Trial::Cancelled,
    })
}

/// Joins what the plain and the sanitized builds do on a failure's input into one account.
pub(super) fn inspect<P: Problem>(session: &Session<P>, failure: Failure<P>) -> Result<Failure<P>> {
    let has_cause = matches!(failure.verdict, Verdict::Wrong | Verdict::Crash | Verdict::Undefined);
    let wanted = has_cause && !session.is_cancelled();
    let Some(sanitized) = wanted.then(|| session.program.sanitized()).flatten() else {
        return Ok(failure);
    };
    let question = session.question(&failure);
    if failure.verdict == Verdict::Undefined {
        let Failure { was_shrunk, source, .. } = failure;
        let finding = matches!(failure.run.outcome, Outcome::Undefined(_));
        return Ok(match session.attempt(&question, session.strictly(None))? {
            Trial::Failed(wrong) if wrong.verdict == Verdict::Wrong => {
                Failure { finding: finding.then_some(failure.cause), was_shrunk, source, ..*wrong }
            }
            Trial::Passed(mut run) if finding => {
                run.errors = failure.run.errors.clone();
                Failure { run, ..failure }
            }
            _ => failure,
        });
    }
    let checked = session.run(sanitized, &question, Terms::strict(LONGEST_RUN))?;
    let Outcome::Undefined(finding) = checked.outcome else { return Ok(failure) };
    let mut failure = failure;
    failure.run.errors = checked.errors;
    Ok(match failure.verdict {
        Verdict::Crash => Failure { verdict: Verdict::Undefined, cause: finding, ..failure },
        _ => Failure { finding: Some(finding), ..failure },
    })
}
