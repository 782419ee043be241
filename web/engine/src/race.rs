//! A race that reports each lap as it starts and ends.

use parlor::race::lap;
use parlor::text::human;
use parlor::{Limits, Method, Puzzle, Result};
use serde::Serialize;
use serde_json::json;

use crate::host::report;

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
    let (cases, mut laps) = ([case], Vec::new());
    let lane = |method: Method, state| {
        report(json!({ "lane": { "method": method.to_string(), "state": state } }));
    };
    puzzle.methods().iter().for_each(|&method| lane(method, json!({ "is": "waiting" })));
    // The quick ones go first, so that there is something to see at once.
    for &method in puzzle.methods().iter().rev() {
        lane(method, json!({ "is": "running" }));
        match lap(puzzle, &cases, method, limits) {
            Ok(lap) => {
                let (time, steps) = (human::seconds(lap.seconds), human::grouped(lap.steps));
                let seconds = lap.seconds;
                lane(
                    method,
                    json!({ "is": "done", "seconds": seconds, "time": time, "steps": steps }),
                );
                laps.push(lap);
            }
            Err(refusal) if refusal.is_limit() && method != Method::Tuned => {
                lane(method, json!({ "is": "refused", "reason": refusal.to_string() }));
            }
            Err(error) => return Err(error),
        }
    }
    let (tuned, plain) = laps.split_first().expect("the tuned method ran");
    Ok(if plain.iter().any(|lap| lap.disagreement(tuned, puzzle).is_some()) {
        Finish::Disagreed
    } else if !puzzle.is_proven(&tuned.answers[0]) {
        Finish::Unproven
    } else if plain.is_empty() {
        Finish::Alone
    } else {
        Finish::Agreed
    })
}
