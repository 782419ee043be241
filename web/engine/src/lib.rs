//! The library as the page sees it: one function from a request to a reply, both in JSON.
//!
//! Nothing is kept between requests, so the page can stop a worker at any moment and start another.
//! `page/engine/protocol.ts` describes the same messages from the other side.

mod host;
mod hunt;
mod play;
mod race;
mod setup;
mod verb;

use parlor::Result;
use wasm_bindgen::prelude::*;

use setup::Setup;
use verb::Verb;

/// Runs a verb on the puzzle of a setup. An error has the same words as the command's.
#[wasm_bindgen]
pub fn ask(setup: &str, verb: &str) -> Result<String, JsError> {
    let (setup, verb): (Setup, Verb) = (serde_json::from_str(setup)?, serde_json::from_str(verb)?);
    Ok(setup.run(&verb)?.to_string())
}
