//! The file that is being drafted: its lines, its names, and what was seen under each name.

use std::collections::BTreeSet;

use itertools::Itertools;

use crate::message;

/// A few words that keep coming back are a choice between them.
const MOST_CHOICES: usize = 6;
/// Beyond this, a number is described as text.
const MOST_DIGITS: usize = 19;

/// What a name is for, which decides the letter that it gets.
#[derive(Clone, Copy)]
pub enum Purpose {
    Cases,
    Count,
    Counter,
    Number,
    Array,
    Grid,
    Vertex,
    Text,
}

#[derive(Default)]
pub struct Sheet {
    pub lines: Vec<String>,
    limits: Vec<String>,
    /// Limits that are kept if every sample keeps them.
    pub hunches: Vec<String>,
    names: BTreeSet<String>,
}

impl Sheet {
    pub fn name(&mut self, purpose: Purpose) -> String {
        let letters = match purpose {
            Purpose::Cases => "t",
            Purpose::Count => "nmqkr",
            Purpose::Counter => "ij",
            Purpose::Number => "xyzwpd",
            Purpose::Array => "abcdef",
            Purpose::Grid => "gh",
            Purpose::Vertex => "uv",
            Purpose::Text => "s",
        };
        let numbered = (2..).map(|number| format!("{}{number}", &letters[..1]));
        let mut names = letters.chars().map(String::from).chain(numbered);
        names.find(|name| self.reserve(name)).expect("there is no last number")
    }

    pub fn reserve(&mut self, name: &str) -> bool {
        self.names.insert(name.to_owned())
    }

    /// A hidden name for these lengths.
    pub fn hidden_length(&mut self, lengths: impl Iterator<Item = usize>) -> String {
        let name = self.name(Purpose::Count);
        let (least, most) = lengths.minmax().into_option().unwrap_or_default();
        self.limits.push(format!("{least} <= {name} <= {most}"));
        name
    }

    /// Adds the limit of a name that stood for these words. A text may have a known `length`.
    pub fn describe(&mut self, name: &str, words: &[&str], length: Option<&str>) {
        match number_range(words).filter(|_| length.is_none()) {
            Some(range) => self.limits.push(range.replace('_', name)),
            None => self.describe_text(name, words, length),
        }
    }

    pub fn describe_text(&mut self, name: &str, words: &[&str], length: Option<&str>) {
        let choices = words.iter().unique().take(MOST_CHOICES + 1).collect_vec();
        let is_choice = length.is_none()
            && choices.len() <= MOST_CHOICES
            && 2 * choices.len() <= words.len()
            && choices
                .iter()
                .all(|word| (2..10).contains(&word.len()) && word.chars().all(char::is_alphabetic));
        let pattern =
            if is_choice { choices.iter().join("|") } else { class(words) + &count(words, length) };
        self.limits.push(format!("{name} ~ {pattern}"));
    }

    pub fn limit(&mut self, limit: String) {
        self.limits.push(limit);
    }

    pub fn write(mut self, is_good: impl Fn(&str) -> bool) -> String {
        let file = |limits: &[String]| {
            let (lines, limits) = (self.lines.join("\n"), limits.join("\n"));
            format!(
                "# {}\n{lines}\n\n# {}\n{limits}\n",
                message!("layout-draft-lines"),
                message!("layout-draft-limits")
            )
        };
        for hunch in self.hunches {
            self.limits.push(hunch);
            if !is_good(&file(&self.limits)) {
                self.limits.pop();
            }
        }
        file(&self.limits)
    }
}

/// Whether a word is a number as a program would print it. `007` is text.
pub fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, "0"));
    let are_digits = |run: &str| !run.is_empty() && run.bytes().all(|byte| byte.is_ascii_digit());
    are_digits(whole)
        && are_digits(fraction)
        && (whole == "0" || !whole.starts_with('0'))
        && digits.bytes().filter(u8::is_ascii_digit).count() <= MOST_DIGITS
}

/// `-3 <= _ <= 9`, if the words are numbers.
fn number_range(words: &[&str]) -> Option<String> {
    let fraction = |word: &str| word.split_once('.').map_or(0, |(_, fraction)| fraction.len());
    let decimals = words
        .iter()
        .map(|word| is_number(word).then(|| fraction(word)))
        .try_fold(0, |most, next| Some(next?.max(most)))?;
    let padded = |word: &str| {
        let point = if decimals > 0 && !word.contains('.') { "." } else { "" };
        format!("{word}{point}{}", "0".repeat(decimals - fraction(word)))
    };
    let value = |word: &&&str| padded(word).replace('.', "").parse::<i128>().unwrap_or_default();
    let (least, most) = words.iter().minmax_by_key(value).into_option().unwrap_or((&"0", &"0"));
    Some(format!("{} <= _ <= {}", padded(least), padded(most)))
}

/// The characters that were seen, with runs of letters or digits as ranges.
fn class(words: &[&str]) -> String {
    let seen: BTreeSet<char> = words.iter().flat_map(|word| word.chars()).collect();
    let runs = seen.into_iter().map(|character| (character, character)).coalesce(|a, b| {
        let is_next =
            a.1 as u32 + 1 == b.0 as u32 && a.1.is_alphanumeric() && b.0.is_alphanumeric();
        if is_next { Ok((a.0, b.1)) } else { Err((a, b)) }
    });
    let written: String = runs
        .map(|(first, last)| match last as u32 - first as u32 {
            0 if "[]\\^-&~".contains(first) => format!("\\{first}"),
            0 if !first.is_ascii() && !first.is_alphanumeric() => {
                format!("\\x{{{:x}}}", first as u32)
            }
            0 => first.into(),
            1 => format!("{first}{last}"),
            _ => format!("{first}-{last}"),
        })
        .collect();
    format!("[{}]", if written.is_empty() { "a" } else { &written })
}

fn count(words: &[&str], length: Option<&str>) -> String {
    match (
        length,
        words.iter().map(|word| word.chars().count()).minmax().into_option().unwrap_or((1, 1)),
    ) {
        (Some(length), _) => format!("{{{length}}}"),
        (None, (1, 1)) => String::new(),
        (None, (least, most)) if least == most => format!("{{{most}}}"),
        (None, (least, most)) => format!("{{{least},{most}}}"),
    }
}
