//! Pasted code as a program.

use std::time::Duration;

use parlor::hunt::{Outcome, Program, Run, Terms};
use parlor::{Error, Result};
use serde::Deserialize;

use crate::host;

pub struct Pasted;

#[derive(Deserialize)]
struct Call {
    end: End,
    /// What it returned or threw.
    text: String,
    /// Where it threw.
    line: Option<u32>,
    milliseconds: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum End {
    Returned,
    Threw,
    Stopped,
    /// The call could not be made, and the worker knows why.
    Abandoned,
}

impl Program for Pasted {
    fn run(&self, input: &str, terms: Terms) -> Result<Run> {
        let call = host::run_solution(input, terms.time.as_secs_f64() * 1e3);
        let Call { end, text, line, milliseconds } =
            serde_json::from_str(&call).map_err(std::io::Error::from)?;
        let time = Duration::from_secs_f64(milliseconds / 1e3);
        let run = match end {
            End::Returned => Run::of_call(Outcome::Ended, &text, time),
            End::Threw => Run::new(Outcome::Crashed(text.into()), "", time),
            End::Stopped => Run::new(Outcome::Timeout, "", time),
            End::Abandoned => return Err(Error::Stopped),
        };
        Ok(Run { errors: line.map(|line| line.to_string()).unwrap_or_default(), ..run })
    }
}

/// The line at which a run threw, which is all of its error output.
pub fn line_of(run: &Run) -> Option<u32> {
    run.errors.parse().ok()
}
