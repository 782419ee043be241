//! Comparing an output with the reference's, where there is no checker.

use std::collections::VecDeque;

use itertools::{EitherOrBoth, Itertools};
use serde_json::value::RawValue;

use crate::text::human::quoted;
use crate::{Message, message};

/// Two ways of computing a real number may differ by this share, through rounding alone.
const ROUNDING: f64 = 1e-9;
const LARGE_WHOLE: u128 = 100_000_000;
/// Real numbers as close as this suggest that the problem has a tolerance.
const NEARLY: f64 = 1e-3;

/// What counts as the same answer.
#[derive(Clone, Copy, Debug, Default)]
pub struct Comparison {
    /// The absolute or relative error that a real number may have.
    pub tolerance: Option<f64>,
    /// Whether the lines, or the items of a returned list, may come in any order.
    pub any_order: bool,
}

/// A function's result. A number keeps its text, since it may have any number of digits.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Value<'a> {
    Nothing,
    Boolean(bool),
    Number(&'a str),
    Text(String),
    List(Vec<Value<'a>>),
}

impl Comparison {
    /// The first difference between two printed outputs, word by word.
    pub fn words(self, right: &str, got: &str) -> Option<Message> {
        if right == got {
            return None;
        }
        let lines = [right, got].map(|output| self.numbered_lines(output));
        let is_same_line = |(_, right): &(_, &str), (_, got): &(_, &str)| {
            let mut pairs = right.split_whitespace().zip_longest(got.split_whitespace());
            pairs.all(|pair| pair.both().is_some_and(|(right, got)| self.is_same_word(right, got)))
        };
        if self.any_order && pair_off(&lines[0], &lines[1], is_same_line) {
            return None;
        }
        let [right, got] = lines.map(|lines| {
            let words =
                |(number, line)| str::split_whitespace(line).map(move |word| (number, word));
            lines.into_iter().flat_map(words).collect_vec()
        });
        if got.is_empty() && !right.is_empty() {
            return Some(message!("compare-nothing"));
        }
        right.into_iter().zip_longest(got).find_map(|pair| match pair {
            EitherOrBoth::Both((_, right), (_, got)) if self.is_same_word(right, got) => None,
            EitherOrBoth::Both((_, right), (line, got)) => {
                let (line, is_near) = (line.to_string(), is_close(right, got, NEARLY));
                let is_real = right.contains('.') && self.tolerance.is_none();
                let [right, got] = [right, got].map(quoted);
                Some(match is_near && is_real {
                    true => message!("compare-near", line, right, got),
                    false => message!("compare-word", line, right, got),
                })
            }
            EitherOrBoth::Left((_, right)) => {
                Some(message!("compare-short", right = quoted(right)))
            }
            EitherOrBoth::Right((line, got)) => {
                Some(message!("compare-long", line = line.to_string(), got = quoted(got)))
            }
        })
    }

    /// The first difference between two results of a function, which are JSON.
    pub fn values(self, right: &str, got: &str) -> Option<Message> {
        let Some(mut right_value) = Value::parse(right) else { return self.words(right, got) };
        let differ = || {
            let [right, got] = [right, got].map(|text| quoted(text.trim()));
            message!("compare-value", right, got)
        };
        let Some(mut got_value) = Value::parse(got) else { return Some(differ()) };
        for value in [&mut right_value, &mut got_value] {
            if let (Value::List(items), true) = (value, self.any_order) {
                items.sort_unstable();
            }
        }
        if let (Value::List(right), Value::List(got), true) =
            (&right_value, &got_value, self.any_order)
            && pair_off(right, got, |right, got| self.first_difference(right, got).is_none())
        {
            return None;
        }
        let (right, got) = self.first_difference(&right_value, &got_value)?;
        let [right, got] = [right, got].map(Value::kind);
        Some(if right == got { differ() } else { message!("compare-type", right, got) })
    }

    /// The lines that hold a word, each with its number.
    fn numbered_lines(self, output: &str) -> Vec<(usize, &str)> {
        let lines = (1..).zip(output.trim_start_matches('\u{feff}').lines());
        let mut lines = lines.filter(|(_, line)| !line.trim().is_empty()).collect_vec();
        if self.any_order {
            lines.sort_by(|a, b| a.1.split_whitespace().cmp(b.1.split_whitespace()));
        }
        lines
    }

    fn is_same_word(self, right: &str, got: &str) -> bool {
        // A tolerance is for real numbers: it must not hide a count that is off by one.
        let is_real = |word: &str| word.contains(['.', 'e', 'E']);
        let is_near = |error| (is_real(right) || is_real(got)) && is_close(right, got, error);
        right == got || self.tolerance.is_some_and(is_near)
    }

    fn is_same_number(self, right: &str, got: &str) -> bool {
        match (self.tolerance, right.parse::<i128>()) {
            // Rounding is no excuse where it could reach the next whole number.
            (None, Ok(whole)) if whole.unsigned_abs() > LARGE_WHOLE => match got.parse::<i128>() {
                Ok(got) => got == whole,
                Err(_) => {
                    got.parse().is_ok_and(|got: f64| got.fract() == 0.0 && got as i128 == whole)
                }
            },
            (tolerance, _) => {
                Self { tolerance: tolerance.or(Some(ROUNDING)), ..self }.is_same_word(right, got)
            }
        }
    }

    fn first_difference<'v, 'a>(
        self,
        right: &'v Value<'a>,
        got: &'v Value<'a>,
    ) -> Option<(&'v Value<'a>, &'v Value<'a>)> {
        let is_same = match (right, got) {
            (Value::List(right), Value::List(got)) if right.len() == got.len() => {
                return right.iter().zip(got).find_map(|(a, b)| self.first_difference(a, b));
            }
            (Value::Number(right), Value::Number(got)) => self.is_same_number(right, got),
            _ => right == got,
        };
        (!is_same).then_some((right, got))
    }
}

/// Whether each item has a partner. Both lists are sorted, so it is seldom far from the front.
fn pair_off<T>(right: &[T], got: &[T], is_same: impl Fn(&T, &T) -> bool) -> bool {
    let mut unpaired: VecDeque<_> = got.iter().collect();
    let takes_partner = |item| {
        let partner = unpaired.iter().position(|other| is_same(item, other));
        partner.and_then(|place| unpaired.remove(place)).is_some()
    };
    right.len() == got.len() && right.iter().all(takes_partner)
}

fn is_close(right: &str, got: &str, error: f64) -> bool {
    let (Ok(right), Ok(got)) = (right.parse::<f64>(), got.parse::<f64>()) else { return false };
    // The slack keeps an error of exactly the tolerance from failing by its own rounding.
    right.is_finite() && (right - got).abs() <= error * right.abs().max(1.0) + 1e-15
}

impl<'a> Value<'a> {
    /// Lists nest no deeper than this, so that an output cannot exhaust the stack.
    const DEEPEST: usize = 64;

    fn parse(text: &'a str) -> Option<Self> {
        Self::of(serde_json::from_str(text.trim_start_matches('\u{feff}')).ok()?, Self::DEEPEST)
    }

    fn of(raw: &'a RawValue, depth: usize) -> Option<Self> {
        let text = raw.get();
        Some(match text.as_bytes()[0] {
            b'n' => Self::Nothing,
            b't' | b'f' => Self::Boolean(text == "true"),
            b'"' => Self::Text(serde_json::from_str(text).ok()?),
            b'[' => {
                let items: Vec<&RawValue> = serde_json::from_str(text).ok()?;
                let depth = depth.checked_sub(1)?;
                Self::List(
                    items.into_iter().map(|item| Self::of(item, depth)).collect::<Option<_>>()?,
                )
            }
            b'{' => return None,
            _ => Self::Number(text),
        })
    }

    fn kind(&self) -> Message {
        match self {
            Self::Nothing => message!("kind-nothing"),
            Self::Boolean(_) => message!("kind-boolean"),
            Self::Number(_) => message!("kind-number"),
            Self::Text(_) => message!("kind-string"),
            Self::List(_) => message!("kind-list"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const EXACT: Comparison = Comparison { tolerance: None, any_order: false };
    const TOLERANT: Comparison = Comparison { tolerance: Some(1e-6), any_order: false };
    const LOOSE: Comparison = Comparison { tolerance: Some(1e-6), any_order: true };
    const UNORDERED: Comparison = Comparison { tolerance: None, any_order: true };

    #[test]
    fn printed_outputs_are_compared_word_by_word() {
        for (comparison, right, got, cause) in [
            (EXACT, "1 2\n3\n", "\u{feff}1\r\n2  3 \n\n", ""),
            (EXACT, "1 2\n3\n", "1 2\n4", "on line 2 the program prints `4`"),
            (EXACT, "1 2", "1", "ends where the right answer goes on with `2`"),
            (EXACT, "1", "1\n0", "on line 2 the program goes on with `0`"),
            (EXACT, "1", " \n", "prints nothing"),
            (EXACT, "0.333333", "0.3333333", "--tolerance"),
            (TOLERANT, "0.333333", "0.333334", ""),
            (TOLERANT, "2000000.0", "2000001", ""),
            (TOLERANT, "2000000", "2000001", "`2000001`"),
            (TOLERANT, "0.5", "0.500002", "`0.500002`"),
            (TOLERANT, "0.5", "nan", "`nan`"),
            (UNORDERED, "1 2\n3 4\n", "3  4\n1 2", ""),
            (LOOSE, "0.0\n-1.0\n10.0", "-0.0\n9.9999999\n-1.0", ""),
            (LOOSE, "0.0\n0.0", "0.0\n1.0", "`1.0`"),
            (UNORDERED, "1 2\n3 4\n", "2 1\n3 4", "`2`"),
        ] {
            assert_cause(comparison.words(right, got), cause);
        }
    }

    #[test]
    fn results_are_compared_as_values() {
        for (comparison, right, got, cause) in [
            (EXACT, "[1,[2,\"é\"]]", " [1, [2.0, \"\\u00e9\"]]\n", ""),
            (EXACT, "0.3", "0.30000000000000004", ""),
            (EXACT, "36893488147419103232", "36893488147419103233", "returns `3689"),
            (EXACT, "14", "\"14\"", "a string, where the right answer has a number"),
            (EXACT, "[true]", "[1]", "a number, where the right answer has a boolean"),
            (EXACT, "\"a b\"", "\"a  b\"", "returns `\"a  b\"`"),
            (EXACT, "1", "Infinity", "returns `Infinity`"),
            (EXACT, "[1,2]", "[2,1]", "returns `[2,1]`"),
            (UNORDERED, "[[1,2],[3]]", "[[3],[1,2]]", ""),
            (UNORDERED, "[1,1,2]", "[1,2,2]", "returns `[1,2,2]`"),
            (EXACT, "499999998500000001", "4.999999985e+17", "returns `4.99"),
            (EXACT, "123456789012", "1.23456789012E11", ""),
            (LOOSE, "[10.0,2.5]", "[2.5,9.9999999]", ""),
            (TOLERANT, "[0.5]", "[0.5000001]", ""),
        ] {
            assert_cause(comparison.values(right, got), cause);
        }
    }

    #[track_caller]
    fn assert_cause(found: Option<Message>, cause: &str) {
        let found = found.map(|message| message.to_string()).unwrap_or_default();
        assert!(found.contains(cause) && found.is_empty() == cause.is_empty(), "{found:?}");
    }
}
