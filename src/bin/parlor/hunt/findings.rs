//! All that a report tells, whatever its format.

use std::time::Duration;

use itertools::Itertools;
use parlor::hunt::{Coverage, Growth, Lengths, Report, Verdict};
use parlor::problem::Problem;
use parlor::runner::Redirect;
use parlor::text::human::{self, grouped};
use parlor::{Error, Message, Result, message};

use crate::Exit;

/// A shorter run is mostly the start of its process, which must not be multiplied.
const WORTH_SCALING: Duration = Duration::from_millis(500);
/// Time that grows by a higher power than this is more likely exponential.
const HIGHEST_POWER: f64 = 5.5;

pub struct Findings<'a, P: Problem> {
    pub problem: &'a P,
    pub report: Report<P>,
    /// Whether the cases were given, and not searched for.
    pub is_retest: bool,
    /// The given file that holds the failure.
    pub file: Option<String>,
    /// A given file that passes with line feeds, and fails with its own line ends.
    pub fails_as_saved: Option<String>,
    pub judges_limit: Duration,
    /// Whether the limits allow larger inputs than are ever drawn.
    pub is_capped: bool,
    /// False if a checker judges with no reference.
    pub has_answers: bool,
    pub can_explain: bool,
    pub was_interrupted: bool,
    /// What the compiler had to say.
    pub warnings: String,
    pub redirects: Vec<Redirect>,
    /// The NAME of the files NAME.in and NAME.out, if one of the problem's judges wants them.
    pub judges_files: Option<&'static str>,
    /// The command that repeats the hunt.
    pub repeat: String,
}

impl<P: Problem> Findings<'_, P> {
    pub fn exit(&self) -> Exit {
        let Coverage { unproven, space, .. } = &self.report.coverage;
        let wanted_all = self.is_retest || space.is_some();
        match &self.report.failure {
            Some(failure) if failure.verdict == Verdict::Untested => Exit::Refused,
            Some(_) => Exit::Wrong,
            None if self.was_interrupted => Exit::Interrupted,
            None if wanted_all && *unproven > 0 => Exit::Unproven,
            None => Exit::Answered,
        }
    }

    /// A hunt that judged nothing has nothing to say for the program.
    pub fn require_a_case(&self) -> Result<()> {
        let Coverage { tried, unproven, objection, .. } = &self.report.coverage;
        match objection {
            _ if *tried > 0 || self.report.failure.is_some() || self.was_interrupted => Ok(()),
            Some(objection) if *unproven == 0 => {
                Err(Error::invalid(message!("validator-allows-nothing", objection)))
            }
            _ => Err(Error::invalid(message!("hunt-no-answer"))),
        }
    }

    /// The most cases in one of the judge's inputs.
    pub fn most_cases(&self) -> usize {
        self.problem.cases().map_or(1, |cases| cases.most())
    }

    /// The time for the judge's longest input, where that has many cases. If no run held as many,
    /// it is scaled up from the fullest.
    pub fn full_input_time(&self) -> Option<Duration> {
        let fullest = self.report.coverage.fullest.as_ref().filter(|_| self.most_cases() > 1)?;
        Some(fullest.time.mul_f64(self.most_cases() as f64 / fullest.cases as f64))
    }

    /// The time of a pass that is over the judge's limit.
    pub fn slow_time(&self) -> Option<Duration> {
        let slowest = self.report.coverage.slowest.as_ref()?.time;
        let scaled = self.full_input_time().filter(|_| slowest > WORTH_SCALING);
        Some(slowest.max(scaled.unwrap_or_default())).filter(|&time| time > self.judges_limit)
    }

    /// Why the judge's own tests may lack the failing input.
    pub fn caveat(&self) -> Option<Message> {
        self.problem.doubt(&self.report.failure.as_ref()?.cases).filter(|_| !self.is_retest)
    }

    pub fn growth(&self) -> Option<Message> {
        let Growth { name, points, exponent, limit_size } = self.report.growth.as_ref()?;
        let [(small, quick), (large, slow)] = points.map(|(size, time)| (size, seconds(time)));
        let rate = match exponent {
            ..HIGHEST_POWER => message!("growth-power", name, power = format!("{exponent:.1}")),
            _ => message!("growth-steep", name),
        };
        let (size, limit) = (*limit_size, seconds(self.judges_limit));
        Some(message!("growth", rate, name, small, quick, large, slow, size, limit))
    }
}

pub fn seconds(time: Duration) -> Message {
    human::seconds(time.as_secs_f64())
}

/// Such as `n = 1,000, m = 30`.
pub fn lengths(lengths: &Lengths) -> String {
    lengths.iter().map(|(name, length)| format!("{name} = {}", grouped(length))).join(", ")
}
