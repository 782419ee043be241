//! What every stage of a hunt does: pose a question, run the program, and judge the run.

use std::sync::Arc;

use web_time::Instant;

use super::report::Origin;
use super::session::Session;
use super::{Failure, Outcome, Program, Run, Terms, Verdict};
use crate::problem::{Answered, Judging, Problem};
use crate::{Flaw, Message, Result, message};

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

impl<P: Problem> Session<'_, P> {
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
                self.note_answer(asked.elapsed());
                question.answer = Some(answer);
            }
            Answered::OutOfReach => {}
            Answered::Crashed(run) => {
                let flaw =
                    Flaw { index: 0, cause: message!("cause-reference", ending = run.ending()) };
                let crash = self.failure(&question, *run, Verdict::Untested, flaw);
                return Ok(Posed::ReferenceCrashed(crash));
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
            Outcome::Exited(_) if question.answer.is_some() && matches!(flaw(), Ok(None)) => {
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
}
