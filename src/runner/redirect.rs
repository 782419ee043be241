//! Pointing a program's own files at the run's input and output, with every line keeping its number.
//!
//! Pointing a call elsewhere, and not removing it, keeps the code around it valid: Java insists that
//! a `catch` has something to catch.

use std::ops::Range;

use itertools::Itertools;

use super::source::{Source, pattern};

/// A line that opens a file in place of standard input or output.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Redirect {
    /// Its number, counted from 1.
    pub line: usize,
    /// The line as its author wrote it.
    pub text: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stream {
    Input,
    Output,
}

/// A call that opens a file. Of those that match a call, the first decides.
pub struct Opening {
    /// A pattern for what comes before the parenthesis.
    pub callee: &'static str,
    /// A pattern that the arguments must match.
    pub arguments: &'static str,
    /// What the file stands in for, if anything.
    pub stream: Option<Stream>,
    /// What takes the place of the first argument, if not the path of the run's own file.
    pub stand_in: Option<&'static str>,
}

impl Opening {
    pub const fn input(callee: &'static str, arguments: &'static str) -> Self {
        Self { callee, arguments, stream: Some(Stream::Input), stand_in: None }
    }

    pub const fn output(callee: &'static str, arguments: &'static str) -> Self {
        Self { callee, arguments, stream: Some(Stream::Output), stand_in: None }
    }

    pub const fn other(callee: &'static str, arguments: &'static str) -> Self {
        Self { callee, arguments, stream: None, stand_in: None }
    }

    /// The first argument of each such call.
    fn find(&self, Source { text, code, .. }: &Source) -> Vec<Range<usize>> {
        let wanted = pattern(self.arguments);
        let calls = pattern(&format!(r"(?:{})\s*\(", self.callee));
        let first_argument = |start: usize| {
            let arguments = &text[start..end_of(code, start, b")")?];
            wanted.is_match(arguments).then_some(start..end_of(code, start, b",)")?)
        };
        calls.find_iter(code).filter_map(|call| first_argument(call.end())).collect()
    }
}

/// The source with one stream redirected, and the lines that its author should know about.
pub fn redirect(source: &Source, stream: Stream) -> Option<(Source, Vec<Redirect>)> {
    let mut claims: Vec<(Range<usize>, &Opening)> = Vec::new();
    for opening in source.language.openings {
        for place in opening.find(source) {
            if claims.iter().all(|(taken, _)| taken.end <= place.start || place.end <= taken.start)
            {
                claims.push((place, opening));
            }
        }
    }
    claims.retain(|(_, opening)| opening.stream == Some(stream));
    claims.sort_by_key(|(place, _)| place.start);
    let path = if stream == Stream::Input { r#""../input""# } else { r#""../output""# };
    let mut text = source.text.clone();
    for (place, opening) in claims.iter().rev() {
        let breaks = "\n".repeat(text[place.clone()].matches('\n').count());
        text.replace_range(place.clone(), &format!("{}{breaks}", opening.stand_in.unwrap_or(path)));
    }
    // That name works at the judge, and only some systems lack it.
    let is_sound = stream == Stream::Input && source.text.contains("/dev/stdin");
    let numbers = claims.iter().map(|(place, _)| source.text[..place.start].matches('\n').count());
    let lines = numbers.dedup().filter(|_| !is_sound).map(|index| {
        let text = source.text.lines().nth(index).unwrap_or_default();
        Redirect { line: index + 1, text: text.trim().to_owned() }
    });
    (!claims.is_empty()).then(|| (source.with_text(text), lines.collect()))
}

/// The first of these bytes from `start` on that is outside any brackets.
fn end_of(code: &str, start: usize, ends: &[u8]) -> Option<usize> {
    let mut depth = 0;
    let is_end = |byte| {
        let is_end = depth == 0 && ends.contains(&byte);
        depth += i32::from(b"([{".contains(&byte)) - i32::from(b")]}".contains(&byte));
        is_end
    };
    Some(start + code[start..].bytes().position(is_end)?)
}
