//! The library's hunt, on the `solution` for pairs that the worker holds.

use std::sync::Arc;
use std::time::Duration;

use parlor::hunt::{Failure, Hunt, Outcome, Program, Run, Scope, Terms};
use parlor::pairs::Pairs;
use parlor::{Error, Puzzle, Result};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{host, setup};

const SEARCH: Duration = Duration::from_secs(10);

struct Pasted;

#[derive(Deserialize)]
struct Call {
    end: End,
    /// What it returned or threw, or why it cannot be called.
    text: String,
    milliseconds: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum End {
    Returned,
    Threw,
    Stopped,
    Unusable,
}

impl Program for Pasted {
    fn run(&self, input: &str, terms: Terms) -> Result<Run> {
        let call = host::run_solution(input, terms.time.as_secs_f64() * 1e3);
        let Call { end, text, milliseconds } =
            serde_json::from_str(&call).map_err(std::io::Error::from)?;
        let (outcome, output) = match end {
            End::Returned => (Outcome::Ended, text),
            End::Threw => (Outcome::Crashed(text.into()), String::new()),
            End::Stopped => (Outcome::Timeout, String::new()),
            End::Unusable => return Err(Error::invalid(text)),
        };
        Ok(Run::of_call(outcome, &output, Duration::from_secs_f64(milliseconds / 1e3)))
    }
}

/// Gives each run so many `seconds`, and searches up to so many `cases`.
pub fn run(seconds: f64, cases: u64) -> Result<Value> {
    let puzzle = Pairs::default();
    let hunt = Hunt {
        time_limit: setup::duration(seconds)?,
        progress: Some(Arc::new(|stage| host::report(json!({ "stage": stage })))),
        ..Hunt::default()
    };
    let scope = Scope::Random { time: Some(SEARCH), cases: Some(cases) };
    let report = hunt.search(&puzzle, &Pasted, scope)?;
    let describe = |Failure { cases, expected, run, verdict, cause, is_repeatable, .. }: Failure<Pairs>| {
        let (input, cause) = (puzzle.input(&cases), cause.to_string());
        json!({
            "verdict": verdict, "cause": cause, "input": input, "expected": expected,
            "got": run.output, "repeatable": is_repeatable,
        })
    };
    Ok(json!({
        "tried": report.coverage.tried,
        "failure": report.failure.map(describe),
        "mistake": report.mistake.map(|it| json!({ "name": it.name, "sentence": it.sentence.to_string() })),
    }))
}
