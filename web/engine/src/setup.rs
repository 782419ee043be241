//! The page's form, and the puzzle that it describes.

use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use parlor::text::Lines;
use parlor::text::human::quoted;
use parlor::{AnyPuzzle, Error, Limits, PuzzleName, PuzzleOptions, Result, message};
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::host;

const USUAL_SECONDS: f64 = 10.0;
const MOST_SECONDS: f64 = 86_400.0;
const USUAL_MEBIBYTES: u16 = 1024;
/// WebAssembly has 4 GiB of addresses in all.
const MOST_MEBIBYTES: u16 = 2048;

/// A puzzle, its options as they were typed, and its input. Options have the command's names.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Setup {
    puzzle: PuzzleName,
    #[serde(default)]
    pub input: String,
    time_limit: Option<String>,
    memory_limit: Option<String>,
    #[serde(flatten)]
    options: Map<String, Value>,
}

impl Setup {
    pub fn puzzle(&self) -> Result<AnyPuzzle> {
        PuzzleOptions::from_fields(&self.options)?.puzzle(self.puzzle)
    }

    pub fn limits(&self) -> Result<Limits> {
        let seconds = number("time-limit", &self.time_limit)?.unwrap_or(USUAL_SECONDS);
        let mebibytes = number("memory-limit", &self.memory_limit)?.unwrap_or(USUAL_MEBIBYTES);
        if !(1..=MOST_MEBIBYTES).contains(&mebibytes) {
            return Err(Error::invalid(message!(
                "page-memory-limit",
                most = MOST_MEBIBYTES.to_string()
            )));
        }
        Ok(Limits {
            time: duration(seconds)?,
            memory: u64::from(mebibytes) << 20,
            cancel: None,
            progress: Some(Arc::new(host::report)),
        })
    }

    pub fn lines(&self) -> Lines<'_> {
        Lines::of_text("input", &self.input)
    }
}

fn duration(seconds: f64) -> Result<Duration> {
    (seconds > 0.0)
        .then(|| Duration::from_secs_f64(seconds.min(MOST_SECONDS)))
        .ok_or_else(|| Error::invalid(message!("page-time-limit")))
}

fn number<T: FromStr>(option: &str, text: &Option<String>) -> Result<Option<T>> {
    text.as_deref().map(|text| text.trim().parse().map_err(|_| refusal(option, text))).transpose()
}

fn refusal(option: &str, text: &str) -> Error {
    Error::invalid(message!("option-bad-value", option, value = quoted(text)))
}
