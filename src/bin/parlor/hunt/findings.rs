//! All that a report tells, whatever its format.

use std::time::Duration;

use parlor::Testable;
use parlor::hunt::{Coverage, Report};

use crate::Exit;

pub struct Findings<'a, P: Testable> {
    pub puzzle: &'a P,
    pub report: Report<P>,
    /// Whether the cases were given, and not searched for.
    pub is_retest: bool,
    /// The given file that holds the failure.
    pub file: Option<String>,
    pub time_limit: Duration,
    pub was_interrupted: bool,
    /// What the compiler had to say.
    pub warnings: String,
    /// The command that repeats the hunt.
    pub repeat: String,
}

impl<P: Testable> Findings<'_, P> {
    pub fn exit(&self) -> Exit {
        let Coverage { tried, unproven, space, .. } = &self.report.coverage;
        let wanted_all = self.is_retest || space.is_some();
        if self.report.failure.is_some() {
            Exit::Wrong
        } else if self.was_interrupted {
            Exit::Interrupted
        } else if *tried == 0 || wanted_all && *unproven > 0 {
            Exit::Unproven
        } else {
            Exit::Answered
        }
    }

    /// The seconds for the judge's longest input, where that has many cases. If no run held as many,
    /// they are scaled up from the fullest.
    pub fn full_input_seconds(&self) -> Option<f64> {
        let fullest = self.report.coverage.fullest.as_ref().filter(|_| P::CASES_A_RUN > 1)?;
        Some(fullest.time.as_secs_f64() * P::CASES_A_RUN as f64 / fullest.cases as f64)
    }
}
