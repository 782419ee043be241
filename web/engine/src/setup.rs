//! The page's form, and the puzzle that it describes.

use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use parlor::duel::{Duel, Scoring};
use parlor::pairs::Pairs;
use parlor::text::Lines;
use parlor::text::human::quoted;
use parlor::toggle::{self, Toggle};
use parlor::{Error, Limits, Result, Size};
use serde::Deserialize;
use serde_json::Value;

use crate::host;
use crate::verb::Verb;

const USUAL_SECONDS: f64 = 10.0;
const MOST_SECONDS: f64 = 86_400.0;
const USUAL_MEBIBYTES: u16 = 1024;
/// WebAssembly has 4 GiB of addresses in all.
const MOST_MEBIBYTES: u16 = 2048;

/// A puzzle, its options as they were typed, and its input. Options have the command's names.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Setup {
    puzzle: Name,
    #[serde(default)]
    pub input: String,
    size: Option<String>,
    scoring: Option<String>,
    colors: Option<String>,
    symbols: Option<String>,
    target: Option<String>,
    shape: Option<String>,
    wrap: Option<String>,
    switches: Option<String>,
    pairs: Option<String>,
    time_limit: Option<String>,
    memory_limit: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Name {
    Duel,
    Fridge,
    Lights,
    Pairs,
}

impl Setup {
    pub fn run(&self, verb: &Verb) -> Result<Value> {
        let size = self.size.as_deref().map(Size::from_str).transpose()?;
        match self.puzzle {
            Name::Duel => verb.run(&self.duel(size)?, self),
            Name::Fridge | Name::Lights => verb.run(&self.toggle(size)?, self),
            Name::Pairs => verb.run(&Pairs { size, pairs: number("pairs", &self.pairs)? }, self),
        }
    }

    pub fn limits(&self) -> Result<Limits> {
        let seconds = number("time-limit", &self.time_limit)?.unwrap_or(USUAL_SECONDS);
        let mebibytes = number("memory-limit", &self.memory_limit)?.unwrap_or(USUAL_MEBIBYTES);
        if !(1..=MOST_MEBIBYTES).contains(&mebibytes) {
            return Err(Error::invalid(format!("--memory-limit is 1 to {MOST_MEBIBYTES} here")));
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

    fn duel(&self, size: Option<Size>) -> Result<Duel> {
        let scoring = match self.scoring.as_deref() {
            None | Some("sum") => Scoring::Sum,
            Some("rounds") => Scoring::Rounds,
            Some(other) => return Err(refusal("scoring", other)),
        };
        Ok(Duel { scoring, size: size.map(|size| size.rows), ..Duel::default() })
    }

    fn toggle(&self, size: Option<Size>) -> Result<Toggle> {
        let options = toggle::Options {
            colors: number("colors", &self.colors)?,
            symbols: self.symbols.as_deref(),
            switches: self.switches.as_ref().map(|text| Lines::of_text("switches", text)),
            target: self.target.as_deref(),
            size,
        };
        match self.puzzle {
            Name::Fridge => options.fridge(),
            _ => options
                .lights(self.shape.as_deref().map(str::parse).transpose()?, self.wrap.is_some()),
        }
    }
}

pub fn duration(seconds: f64) -> Result<Duration> {
    (seconds > 0.0)
        .then(|| Duration::from_secs_f64(seconds.min(MOST_SECONDS)))
        .ok_or_else(|| Error::invalid("--time-limit is a positive number of seconds"))
}

fn number<T: FromStr>(option: &str, text: &Option<String>) -> Result<Option<T>> {
    text.as_deref().map(|text| text.trim().parse().map_err(|_| refusal(option, text))).transpose()
}

fn refusal(option: &str, text: &str) -> Error {
    Error::invalid(format!("--{option} cannot be {}", quoted(text)))
}
