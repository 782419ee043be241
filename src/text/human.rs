//! Quantities as a person would say them.

use crate::{Message, message};

const MINUTE: f64 = 60.0;
const HOUR: f64 = 60.0 * MINUTE;
const DAY: f64 = 24.0 * HOUR;
const YEAR: f64 = 365.25 * DAY;
const KIBIBYTE: f64 = 1024.0;
const MEBIBYTE: f64 = 1024.0 * KIBIBYTE;
const GIBIBYTE: f64 = 1024.0 * MEBIBYTE;
const TEBIBYTE: f64 = 1024.0 * GIBIBYTE;

/// A duration to three figures: `4.12 ms`, `3.50 hours`.
pub fn seconds(seconds: f64) -> Message {
    let of = |unit: f64| figure(seconds / unit);
    match seconds {
        ..1e-6 => message!("unit-nanoseconds", amount = of(1e-9)),
        ..1e-3 => message!("unit-microseconds", amount = of(1e-6)),
        ..1.0 => message!("unit-milliseconds", amount = of(1e-3)),
        // Units above the second take over at two of themselves.
        _ => match seconds / 2.0 {
            ..MINUTE => message!("unit-seconds", amount = of(1.0)),
            ..HOUR => message!("unit-minutes", amount = of(MINUTE)),
            ..DAY => message!("unit-hours", amount = of(HOUR)),
            ..YEAR => message!("unit-days", amount = of(DAY)),
            _ => message!("unit-years", amount = of(YEAR)),
        },
    }
}

/// An amount of memory to three figures: `512 MiB`.
pub fn bytes(bytes: f64) -> Message {
    let of = |unit: f64| figure(bytes / unit);
    match bytes {
        ..KIBIBYTE => message!("unit-bytes", amount = of(1.0)),
        ..MEBIBYTE => message!("unit-kibibytes", amount = of(KIBIBYTE)),
        ..GIBIBYTE => message!("unit-mebibytes", amount = of(MEBIBYTE)),
        ..TEBIBYTE => message!("unit-gibibytes", amount = of(GIBIBYTE)),
        _ => message!("unit-tebibytes", amount = of(TEBIBYTE)),
    }
}

/// A positive number to three figures, or to the unit where that is finer.
pub fn figure(value: f64) -> Message {
    match value {
        ..10.0 => format!("{value:.2}").into(),
        ..100.0 => format!("{value:.1}").into(),
        ..1e12 => grouped(value.round()).into(),
        ..=f64::MAX => format!("{value:.1e}").into(),
        _ => message!("figure-beyond-reach"),
    }
}

/// A whole number with commas: `48,620`.
pub fn grouped(number: impl ToString) -> String {
    let digits = number.to_string();
    if let Some(digits) = digits.strip_prefix('-') {
        return format!("-{}", grouped(digits.to_owned()));
    }
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// A whole number of any size: in full up to 18 digits, and above that cut short, as `2.4e18`.
pub fn count(number: impl ToString) -> String {
    match number.to_string() {
        digits if digits.len() <= 18 => grouped(digits),
        digits => format!("{}.{}e{}", &digits[..1], &digits[1..2], digits.len() - 1),
    }
}

/// A margin: `+3`, `0`, `-12`.
pub fn signed(margin: i128) -> String {
    if margin == 0 { "0".to_owned() } else { format!("{margin:+}") }
}

/// `3 to 5`, or just `3` if both ends are the same.
pub fn range(from: String, to: String) -> Message {
    if from == to { from.into() } else { message!("picture-range", from, to) }
}

/// The complaint about a word that stands where a card should.
pub(crate) fn not_a_card(word: String) -> Message {
    message!("input-not-a-card", word)
}

/// Someone else's text, made short and safe to print.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let shown: String = text.chars().take(LONGEST).map(printable).collect();
    format!("`{shown}{}`", if text.chars().nth(LONGEST).is_some() { "…" } else { "" })
}

/// Someone else's line, whole and safe to print.
pub fn printable_line(line: &str) -> String {
    line.chars().map(printable).collect()
}

/// A stand-in for a character that would move the cursor or command a terminal.
pub fn printable(character: char) -> char {
    match character {
        '\t' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quantities_take_the_nearest_unit() {
        let times = [2.5e-8, 0.00412, 60.0, 600.0, 1e30, f64::INFINITY]
            .map(|time| seconds(time).to_string());
        let want =
            ["25.0 ns", "4.12 ms", "60.0 s", "10.0 minutes", "3.2e22 years", "1e308 or more years"];
        assert_eq!(times, want);
        assert_eq!(
            [100.0, 4096.0 * MEBIBYTE].map(|size| bytes(size).to_string()),
            ["100 bytes", "4.00 GiB"]
        );
    }
}
