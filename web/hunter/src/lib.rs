//! The library's hunt, on the `solution` for pairs that the worker holds.
//!
//! It is a module of its own so that the page loads it only for a reader who hunts.
//! `page/hunt/protocol.ts` describes the same messages from the other side.

mod host;
mod pasted;

use std::sync::Arc;
use std::time::Duration;

use parlor::Puzzle;
use parlor::hunt::{Failure, Hunt, Scope};
use parlor::message::Catalogue;
use parlor::pairs::Pairs;
use parlor::problem::Problem;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use pasted::Pasted;

const SEARCH: Duration = Duration::from_secs(10);

/// Gives each call so many `seconds`, searches up to so many `cases`, and reports in JSON.
#[wasm_bindgen]
pub fn hunt(seconds: f64, cases: u32, seconds_label: String) -> Result<String, JsError> {
    // The time limit is the one option that the hunt has a field for.
    let words = Catalogue::english(move |_| format!("“{seconds_label}”"));
    let puzzle = Pairs::default();
    let hunt = Hunt {
        time_limit: Duration::try_from_secs_f64(seconds)?,
        progress: Some(Arc::new(|stage| host::report_stage(&json!(stage).to_string()))),
        ..Hunt::default()
    };
    let scope = Scope::Random { time: Some(SEARCH), cases: Some(cases.into()) };
    let report = hunt.search(&puzzle, &Pasted, scope);
    let report = report.map_err(|error| JsError::new(&words.say(&error.message())))?;
    let mistake = report
        .mistake
        .map(|mistake| json!({ "name": mistake.name, "sentence": words.say(&mistake.sentence) }));
    let failure = report.failure.map(|failure| describe(&puzzle, &failure, &words));
    Ok(json!({ "tried": report.coverage.tried, "failure": failure, "mistake": mistake })
        .to_string())
}

fn describe(puzzle: &Pairs, failure: &Failure<Pairs>, words: &Catalogue) -> Value {
    let run = &failure.run;
    json!({
        "verdict": failure.verdict,
        "cause": words.say(&failure.cause),
        "input": puzzle.input(&failure.cases),
        "expected": failure.expected.as_deref().unwrap_or_default(),
        "got": if run.returned_nothing { "undefined" } else { &run.output },
        "doubt": Problem::doubt(puzzle, &failure.cases).map(|doubt| words.say(&doubt)),
        "line": pasted::line_of(run),
        "repeatable": failure.is_repeatable,
    })
}
