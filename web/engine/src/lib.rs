//! The library as the page sees it: one function from a request in JSON to a reply.
//!
//! Nothing is kept between requests, so the page can stop a worker at any moment and start another.
//! `page/engine/protocol.ts` describes the same messages from the other side.

mod host;
mod play;
mod race;
mod setup;
mod verb;
mod words;

use parlor::Result;
use serde_json::Value;
use wasm_bindgen::prelude::*;

use setup::Setup;
use verb::Verb;

/// Runs a verb on the puzzle of a setup. An error has the command's words, but names a field.
#[wasm_bindgen]
pub fn ask(setup: &str, verb: &str) -> Result<JsValue, JsError> {
    let (setup, verb): (Setup, Verb) = (serde_json::from_str(setup)?, serde_json::from_str(verb)?);
    Ok(match verb.run(&setup).map_err(|error| JsError::new(&words::reason(&error)))? {
        // Answers can run to megabytes, which are not worth escaping and parsing again.
        Value::String(text) => text.into(),
        reply => host::parse_json(&reply.to_string()),
    })
}
