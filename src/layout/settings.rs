//! The `key: value` lines of a problem file.

use std::time::Duration;

use super::syntax::{Parsed, Spot};
use crate::message;
use crate::text::human::quoted;

const KEYS: [&str; 9] = [
    "reference",
    "checker",
    "validator",
    "generator",
    "samples",
    "tolerance",
    "order",
    "time",
    "memory",
];
const LONGEST_SECONDS: f64 = 86_400.0;

/// How a problem's programs are judged. Paths are as written, and relative to the problem file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    /// The program that is taken to be right.
    pub reference: Option<String>,
    /// The program that judges an output, where several are right.
    pub checker: Option<String>,
    /// The program that judges an input, for limits that the file cannot state.
    pub validator: Option<String>,
    /// The user's own generator.
    pub generator: Option<String>,
    /// A folder of `NAME.in` and `NAME.out`.
    pub samples: Option<String>,
    /// The absolute or relative error that a real number may have.
    pub tolerance: Option<f64>,
    /// Whether the output's lines, or the items of a returned list, may come in any order.
    pub any_order: bool,
    /// The judge's time limit.
    pub time: Option<Duration>,
    /// The judge's memory limit, in MiB.
    pub memory: Option<u64>,
}

impl Settings {
    /// Takes a line if it is a setting. `text` is `written` in plain signs, without its comment.
    pub(super) fn take(&mut self, line: usize, text: &str, written: &str) -> Parsed<bool> {
        let Some((before, after)) = text.split_once(':') else { return Ok(false) };
        let key = before.trim().to_lowercase();
        if key.is_empty()
            || !key.chars().all(char::is_alphabetic)
            || ["either", "repeat"].contains(&&*key)
        {
            return Ok(false);
        }
        let start = Spot { line, column: before.len() - before.trim_start().len() };
        let column = text.chars().count() - after.trim_start().chars().count();
        let spot = Spot { line, column };
        let value = after.trim().to_lowercase();
        let path: String =
            written.chars().skip(column).take(after.trim().chars().count()).collect();
        let path = path.trim_matches(['"', '“', '”']).to_owned();
        let amount = |units: &[&str]| {
            let number = units.iter().find_map(|unit| value.strip_suffix(unit)).unwrap_or(&value);
            number.trim().parse::<f64>().ok().filter(|amount| amount.is_finite() && *amount >= 0.0)
        };
        let wrong =
            |example: &str| spot.fault(message!("layout-setting-value", key = &key, example));
        let was_set = match &*key {
            _ if !KEYS.contains(&&*key) => {
                let known = KEYS.join(", ");
                return start.fault(message!("layout-unknown-setting", key = quoted(&key), known));
            }
            "tolerance" => match amount(&[]) {
                Some(tolerance) => self.tolerance.replace(tolerance).is_some(),
                None => return wrong("1e-6"),
            },
            "order" if value == "any" => std::mem::replace(&mut self.any_order, true),
            "order" => return wrong("any"),
            "time" => match amount(&["seconds", "second", "sec", "s", "초", "秒"]) {
                Some(seconds) if seconds > 0.0 && seconds <= LONGEST_SECONDS => {
                    self.time.replace(Duration::from_secs_f64(seconds)).is_some()
                }
                _ => return wrong("2"),
            },
            "memory" => match amount(&["megabytes", "mib", "mb"]) {
                Some(size) if size >= 1.0 && size <= f64::from(u32::MAX) => {
                    self.memory.replace(size as u64).is_some()
                }
                _ => return wrong("256"),
            },
            "samples" if path.is_empty() => return wrong("tests"),
            _ if path.is_empty() => return wrong("program.py"),
            "samples" => self.samples.replace(path).is_some(),
            "reference" => self.reference.replace(path).is_some(),
            "checker" => self.checker.replace(path).is_some(),
            "validator" => self.validator.replace(path).is_some(),
            _ => self.generator.replace(path).is_some(),
        };
        if was_set { start.fault(message!("layout-setting-twice", key)) } else { Ok(true) }
    }
}
