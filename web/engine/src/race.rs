//! A race that reports each lap as it starts and ends.

use parlor::race::{Event, Race};
use parlor::text::human;
use parlor::{Limits, Method, Puzzle, Result};
use serde::Serialize;
use serde_json::json;

use crate::host::report;
use crate::words::reason;

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Finish {
    Agreed,
    Disagreed,
    /// Only the tuned method ran.
    Alone,
    Unproven,
}

pub fn run<P: Puzzle>(puzzle: &P, case: P::Case, limits: &Limits) -> Result<Finish> {
    let lane = |method: Method, state| {
        report(json!({ "lane": { "method": method.to_string(), "state": state } }));
    };
    puzzle.methods().iter().for_each(|&method| lane(method, json!({ "is": "waiting" })));
    let race = Race::run(puzzle, &[case], puzzle.methods(), limits, |method, event| {
        let state = match event {
            Event::Started => json!({ "is": "running" }),
            Event::Finished(lap) => {
                let (time, steps) =
                    (human::seconds(lap.seconds).to_string(), human::grouped(lap.steps));
                json!({ "is": "done", "seconds": lap.seconds, "time": time, "steps": steps })
            }
            Event::LeftOut(refusal) => json!({ "is": "refused", "reason": reason(refusal) }),
        };
        lane(method, state);
    })?;
    Ok(if race.disagreement(puzzle).is_some() {
        Finish::Disagreed
    } else if !race.is_proven(puzzle) {
        Finish::Unproven
    } else if race.plain.is_empty() {
        Finish::Alone
    } else {
        Finish::Agreed
    })
}
