//! Naming the mistake behind a program's answers.
//!
//! A wrong guess would send its author the wrong way. So a mistake is named only if it allows every
//! run on record, the right ones too, and several different inputs failed. Before that, each mistake
//! still in question must come true on inputs where it foretells a wrong answer.

use std::sync::Arc;
use std::time::Duration;

use rayon::prelude::*;
use web_time::Instant;

use super::report::Origin;
use super::session::Session;
use super::shrink::{BRIEF_RUN, small_origins};
use super::trial::Question;
use super::{Diagnosis, Failure, Outcome, Run, Stage, Verdict};
use crate::problem::{Draw, KnownMistake, Problem};
use crate::testable::output_lines;
use crate::{Behaviour, Error, Result, lock, message};

const FEWEST_FAILURES: usize = 5;
/// Shrinking yields failures that are much alike, so this many fresh ones are sought.
const FRESH_FAILURES: usize = 12;
/// The foretold failures to seek for each mistake.
const FORETOLD_FAILURES: usize = 24;
const GATHERING: Duration = Duration::from_millis(700);
/// The time allowed while there are still too few failures to name a mistake.
const LONG_GATHERING: Duration = Duration::from_secs(4);
/// A fixed case may be among the hardest, and is not waited for any longer.
const GLANCE: Duration = Duration::from_millis(250);
const MOST_DRAWS: usize = 5000;
/// Fresh inputs come from streams that shrinking has not used, and have the lowest sizes.
const DRAWS_BEFORE: usize = 10_000;
const MOST_SIZES: usize = 6;
/// The number of inputs that must all get one output before a program is said to ignore them.
const PROBES: usize = 4;

/// The mistake that explains the program. Unless it `may_draw`, the runs so far must show it.
pub(super) fn diagnose<P: Problem>(
    session: &Session<P>,
    failure: &Failure<P>,
    may_draw: bool,
) -> Result<Option<Diagnosis>> {
    if !failure.is_repeatable || matches!(failure.verdict, Verdict::Undefined | Verdict::Untested) {
        return Ok(None);
    }
    let mut mistakes = of_any_problem(session.problem, failure);
    mistakes.extend(session.problem.known_mistakes());
    let is_fair = session.problem.doubt(&failure.cases).is_none();
    let mut inquiry = Inquiry { session, suspected: failure.verdict, is_fair, mistakes };
    lock(&session.evidence).passes.retain(|(question, _)| inquiry.heeds(question));
    lock(&session.evidence).failures.retain(|(question, _)| inquiry.heeds(question));
    inquiry.rule_out();
    if may_draw && !inquiry.mistakes.is_empty() {
        session.announce(Stage::Diagnosing);
        lock(&session.evidence).keep_all_from_now();
        inquiry.gather()?;
    }
    let first = inquiry.mistakes.iter().find(|mistake| inquiry.is_shown(mistake));
    Ok(first.map(|mistake| Diagnosis { name: mistake.name, sentence: mistake.sentence.clone() }))
}

/// Refuses to blame a case for the answer of a program that never looks at it.
pub(super) fn require_reading<P: Problem>(
    session: &Session<P>,
    failure: &Failure<P>,
) -> Result<()> {
    let Run { outcome, left_input_unread, output, .. } = &failure.run;
    if *outcome != Outcome::Ended || !left_input_unread || output.trim().is_empty() {
        return Ok(());
    }
    let difference = session.first(small_origins(session).take(PROBES), |origin, cancel| {
        let question = session.unanswered(session.draw(origin)?, None);
        let run = session.run(session.program, &question, session.strictly(Some(cancel)))?;
        Ok((run.output != *output || !run.left_input_unread).then_some(()))
    })?;
    match difference.is_some() || session.is_cancelled() {
        true => Ok(()),
        false => Err(Error::invalid(message!("hunt-ignores-input"))),
    }
}

fn of_any_problem<'a, P: Problem>(
    problem: &'a P,
    failure: &'a Failure<P>,
) -> Vec<KnownMistake<'a, P>> {
    let printed = failure.run.output.trim();
    let always = KnownMistake::<P> {
        name: if printed.is_empty() { "no-output" } else { "same-output" },
        sentence: match printed {
            "" => message!("mistake-no-output"),
            _ => message!("mistake-same-output"),
        },
        allows: Box::new(move |_, _, behaviour| {
            Some(matches!(behaviour, Behaviour::Printed(output) if output.trim() == printed))
        }),
    };
    let debug_print = KnownMistake::<P> {
        name: "debug-print",
        sentence: message!("mistake-debug-print"),
        allows: Box::new(move |_, answer, behaviour| {
            let Behaviour::Printed(output) = behaviour else { return Some(false) };
            let mut lines = output_lines(output);
            let is_printed = |wanted: &str| {
                lines.any(|line| line.split_whitespace().eq(wanted.split_whitespace()))
            };
            Some(output_lines(&problem.expected(answer)).all(is_printed))
        }),
    };
    // A checker may need no answer, and a judge may reject the right lines for their spacing alone.
    let lines = |output| output_lines(output).count();
    let right_lines = failure.expected.as_deref().map_or(0, lines);
    let has_more = (1..lines(printed)).contains(&right_lines);
    [always].into_iter().chain(has_more.then_some(debug_print)).collect()
}

/// The mistakes that are still in question.
struct Inquiry<'a, P: Problem> {
    session: &'a Session<'a, P>,
    suspected: Verdict,
    /// Whether the failure is on an input that the judge's tests may well hold.
    is_fair: bool,
    mistakes: Vec<KnownMistake<'a, P>>,
}

impl<P: Problem> Inquiry<'_, P> {
    /// A second mistake that shows only where the judge never looks must not hide the first.
    fn heeds(&self, question: &Question<P>) -> bool {
        !self.is_fair || self.session.problem.doubt(&question.input).is_none()
    }

    fn rule_out(&mut self) {
        let evidence = lock(&self.session.evidence);
        self.mistakes.retain(|mistake| {
            let fits = |(question, run): &(Arc<Question<P>>, Run)| {
                allows(mistake, question, behaviour(run)) != Some(false)
            };
            evidence.failures.par_iter().all(fits) && evidence.passes.par_iter().all(fits)
        });
    }

    /// A program that only crashes shows nothing of how it thinks.
    fn is_shown(&self, mistake: &KnownMistake<P>) -> bool {
        let evidence = lock(&self.session.evidence);
        let shown = evidence
            .failures
            .iter()
            .filter(|(question, run)| allows(mistake, question, behaviour(run)).is_some());
        let is_telling = |(_, run): &(_, Run)| behaviour(run) != Behaviour::Crashed;
        shown.take(FEWEST_FAILURES).count() == FEWEST_FAILURES
            && evidence.failures.iter().chain(&evidence.passes).any(is_telling)
    }

    fn gather(&mut self) -> Result<()> {
        let session = self.session;
        // Some mistakes allow almost anything on a random case, but not on these.
        if matches!(self.suspected, Verdict::Wrong | Verdict::Crash) {
            let fixed = session.problem.fixed_inputs()?.into_iter().map(|(_, input)| Ok(input));
            self.try_out(fixed, GLANCE, |_| true)?;
            self.rule_out();
        }
        let mut origins = small_origins(session).skip(DRAWS_BEFORE);
        if !self.mistakes.is_empty() {
            self.seek(FRESH_FAILURES, &mut origins, |_| true)?;
            self.rule_out();
        }
        // Neighbouring mistakes part ways on larger inputs.
        let sizes = session.problem.sizes().into_iter().take(MOST_SIZES).cycle();
        let mut origins = origins.zip(sizes).map(|(origin, size)| Origin {
            draw: Draw { size: size.max(origin.draw.size), ..origin.draw },
            ..origin
        });
        let mut tested = Vec::new();
        while let Some(mistake) = self.mistakes.iter().find(|it| !tested.contains(&it.name)) {
            tested.push(mistake.name);
            self.seek(FORETOLD_FAILURES, &mut origins, |question| {
                let right = question.answer.as_ref().map(|answer| session.problem.expected(answer));
                allows(mistake, question, Behaviour::Printed(&right.unwrap_or_default()))
                    == Some(false)
            })?;
            self.rule_out();
        }
        Ok(())
    }

    /// Tries random inputs that are wanted, until so many more have failed.
    fn seek(
        &self,
        more: usize,
        origins: &mut (dyn Iterator<Item = Origin> + Send),
        is_wanted: impl Fn(&Question<P>) -> bool + Sync,
    ) -> Result<()> {
        let session = self.session;
        let failures = || lock(&session.evidence).failures.len();
        let wanted = failures() + more;
        let started = Instant::now();
        let needs_more = |_: &_| match failures() {
            ..FEWEST_FAILURES => started.elapsed() < LONG_GATHERING,
            failures => failures < wanted && started.elapsed() < GATHERING,
        };
        // State can leak from one case into the next, so there are two where the judge gives several.
        let draw = |origin: Origin| match session.problem.cases().filter(|all| all.most() > 1) {
            Some(all) => {
                let other = Origin { stream: !origin.stream, ..origin };
                Ok(all.join(vec![session.draw(origin)?, session.draw(other)?]))
            }
            None => session.draw(origin),
        };
        let inputs = origins.take(MOST_DRAWS).take_while(needs_more).map(draw);
        self.try_out(inputs, BRIEF_RUN, is_wanted)
    }

    fn try_out(
        &self,
        inputs: impl Iterator<Item = Result<P::Input>> + Send,
        time: Duration,
        is_wanted: impl Fn(&Question<P>) -> bool + Sync,
    ) -> Result<()> {
        let session = self.session;
        let is_new =
            |question: &Question<P>| !lock(&session.evidence).inputs.contains(&question.text);
        session.first(inputs, |input, cancel| {
            let question = session.pose(input?, None, session.hastily())?.answered();
            if let Some(question) =
                question.filter(|it| is_new(it) && self.heeds(it) && is_wanted(it))
            {
                let trial = session.attempt(&question, session.quickly(time, Some(cancel)))?;
                lock(&session.evidence).add_brief(&question, &trial, self.suspected);
            }
            Ok(None::<()>)
        })?;
        Ok(())
    }
}

fn allows<P: Problem>(
    mistake: &KnownMistake<P>,
    question: &Question<P>,
    behaviour: Behaviour,
) -> Option<bool> {
    (mistake.allows)(&question.input, question.answer.as_ref()?, behaviour)
}

fn behaviour(run: &Run) -> Behaviour<'_> {
    match run.outcome {
        Outcome::Ended => Behaviour::Printed(&run.output),
        Outcome::Exited(_) | Outcome::Crashed(_) | Outcome::Undefined(_) => Behaviour::Crashed,
        _ => Behaviour::Exhausted,
    }
}
