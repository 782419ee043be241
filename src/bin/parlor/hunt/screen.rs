//! The parts of a report, and the rows that they take on a small terminal.

use std::io::Write;

use anstyle::{AnsiColor, Style};
use itertools::Itertools;
use parlor::text::human::{printable, printable_line};
use parlor::{Message, Result, message};
use unicode_width::UnicodeWidthStr;

/// The terminal that a beginner has, less a row for the prompt.
pub const ROWS: usize = 23;
pub const COLUMNS: usize = 80;
/// A text that is shown apart from the last screen gets so many lines, each so long.
pub const MOST_LINES: usize = 40;
const LONGEST_LINE: usize = 400;
const BOLD: Style = Style::new().bold();

/// Lines that belong together. A blank line parts them from the next.
#[derive(Clone, Default)]
pub struct Section {
    heading: Option<(String, Style)>,
    lines: Vec<String>,
}

impl Section {
    /// A sentence whose opening, up to its colon, stands out.
    pub fn verdict(color: AnsiColor, sentence: &Message) -> Self {
        let mut lines = wrapped(sentence);
        Self { heading: Some((lines.remove(0), color.on_default().bold())), lines }
    }

    /// Text to paste or to compare, unindented and unwrapped. It is left out if it has no lines.
    pub fn titled(heading: Message, lines: Vec<String>) -> Self {
        let heading = (!lines.is_empty()).then(|| (heading.to_string(), BOLD));
        Self { heading, lines }
    }

    pub fn prose(sentences: impl IntoIterator<Item = Message>) -> Self {
        Self::default().and(sentences)
    }

    pub fn and(mut self, sentences: impl IntoIterator<Item = Message>) -> Self {
        self.lines.extend(sentences.into_iter().flat_map(|sentence| wrapped(&sentence)));
        self
    }

    /// With the blank line above it.
    pub fn rows(&self) -> usize {
        let lines = self.heading.iter().map(|(heading, _)| heading).chain(&self.lines);
        match lines.map(|line| rows(line)).sum() {
            0 => 0,
            rows => rows + 1,
        }
    }
}

pub fn print<'a>(sections: impl IntoIterator<Item = &'a Section>) -> Result<()> {
    let text = |Section { heading, lines }: &Section| {
        let heading = heading.iter().map(|(heading, style)| format!("{style}{heading}{style:#}"));
        heading.chain(lines.iter().cloned()).join("\n")
    };
    let report = sections.into_iter().filter(|section| section.rows() > 0).map(text).join("\n\n");
    Ok(writeln!(anstream::stdout(), "{report}")?)
}

pub fn rows(line: &str) -> usize {
    line.width().div_ceil(COLUMNS).max(1)
}

pub fn wrapped(sentence: &Message) -> Vec<String> {
    let line = printable_line(&sentence.to_string());
    let options =
        textwrap::Options::new(COLUMNS).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&line, options.break_words(false)).into_iter().map(Into::into).collect()
}

/// A text of any length as a few lines, from its start and its end.
pub fn excerpt(text: &str, most: usize) -> Vec<String> {
    let lines = text.trim_end().lines();
    let shorten = |line| cut(line, LONGEST_LINE);
    let Some(left_out @ 2..) = lines.clone().count().checked_sub(most) else {
        return lines.map(shorten).collect();
    };
    let first = lines.clone().take(most.div_ceil(2)).map(shorten);
    let last = lines.skip(most.div_ceil(2) + left_out).map(shorten);
    first.chain([message!("report-gap", lines = left_out).to_string()]).chain(last).collect()
}

/// The start of a line, safe to print, in at most so many columns.
pub fn cut(line: &str, columns: usize) -> String {
    let mut shown: String = line.chars().take(columns + 1).map(printable).collect();
    if shown.width() > columns {
        while shown.width() >= columns && shown.pop().is_some() {}
        shown.push('…');
    }
    shown
}
