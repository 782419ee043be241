//! The report of a failure. Its last screen holds the verdict, the input and both answers.

use std::io::Write;

use anstyle::AnsiColor;
use itertools::Itertools;
use parlor::hunt::{Coverage, Failure, Verdict};
use parlor::problem::Problem;
use parlor::text::human::printable_line;
use parlor::{Message, Result, message};
use serde_json::value::RawValue;

use super::findings::{Findings, lengths};
use super::pass;
use super::screen::{self, COLUMNS, MOST_LINES, ROWS, Section, cut, excerpt};
use crate::input;

/// A longer input is saved to a file, since nobody could copy it from a terminal.
const LONGEST_SHOWN: usize = 400;
/// The last screen shows so many words before the first that differs.
const WORDS_BEFORE: usize = 6;
const ERROR_LINES: usize = 12;
const THROWN: [&str; 5] = ["Error", "Exception", "Assertion", "terminate called", "panicked at"];

pub fn print<P: Problem>(findings: &Findings<P>, failure: &Failure<P>) -> Result<()> {
    let input = findings.problem.text(&failure.cases);
    let texts = Texts::new(&input, failure, findings.has_answers);
    let headline = headline(findings, failure);
    let mistake = findings.report.mistake.as_ref().map_or_else(Section::default, |mistake| {
        let heading = message!("report-mistake", name = mistake.name);
        Section::titled(heading, screen::wrapped(&mistake.sentence))
    });
    let repeat = Section::titled(message!("report-repeat"), vec![printable_line(&findings.repeat)]);
    let errors = excerpt(&failure.run.errors, ERROR_LINES);
    let details = [
        Section::prose(remarks(findings, failure, &input)),
        Section::titled(message!("report-form"), form(findings.problem, &input, failure)),
        pass::redirects(findings),
        pass::warnings(findings),
        match failure.verdict {
            Verdict::Untested => Section::titled(message!("report-reference-errors"), errors),
            _ => Section::titled(message!("report-errors"), errors),
        },
    ];
    let rows = |sections: &[&Section]| sections.iter().map(|section| section.rows()).sum::<usize>();

    let whole = texts.whole();
    let plain = [&headline].into_iter().chain(&whole).chain(&details).chain([&mistake, &repeat]);
    if rows(&plain.clone().collect_vec()) <= ROWS + 1 {
        return screen::print(plain);
    }
    // The screen's room goes first to the texts, as they are if possible, and then to the rest.
    let room = (ROWS + 1).saturating_sub(headline.rows() + repeat.rows().min(4));
    let is_whole = rows(&whole.iter().collect_vec()) + mistake.rows() <= room;
    let brief =
        if is_whole { whole.clone() } else { texts.brief(room.saturating_sub(mistake.rows())) };
    let mut last = [&headline].into_iter().chain(&brief).collect_vec();
    let mut first = [&headline]
        .into_iter()
        .chain(whole.iter().filter(|_| !is_whole))
        .chain(&details)
        .collect_vec();
    for section in [&mistake, &repeat] {
        let fits = rows(&last) + section.rows() <= ROWS + 1;
        if fits { &mut last } else { &mut first }.push(section);
    }
    screen::print(first.into_iter().chain(last))
}

fn headline<P: Problem>(findings: &Findings<P>, failure: &Failure<P>) -> Section {
    let cause = &failure.cause;
    let has_many = findings.problem.cases().is_some_and(|cases| cases.count(&failure.cases) > 1);
    let sentence = match failure.verdict {
        Verdict::Wrong if has_many => {
            message!("report-wrong-case", case = (failure.index + 1).to_string(), cause)
        }
        Verdict::Wrong => message!("report-wrong", cause),
        Verdict::Crash => message!("report-crash", cause),
        Verdict::Timeout => message!("report-timeout", cause),
        Verdict::Memory => message!("report-memory", cause),
        Verdict::Undefined => message!("report-undefined", cause),
        Verdict::Untested => message!("report-untested", cause),
    };
    let notes = [
        exception(failure).map(|line| cut(line, 2 * COLUMNS).into()),
        failure.finding.as_ref().map(|finding| message!("report-finding", finding)),
        (!failure.is_repeatable).then(|| message!("report-unrepeatable")),
        findings.caveat().map(|caveat| message!("report-caveat", caveat)),
        findings.growth(),
    ];
    let color =
        if failure.verdict == Verdict::Untested { AnsiColor::Yellow } else { AnsiColor::Red };
    Section::verdict(color, &sentence).and(notes.into_iter().flatten())
}

/// The line of the error output that says what was thrown.
fn exception<P: Problem>(failure: &Failure<P>) -> Option<&str> {
    let has_crashed = matches!(failure.verdict, Verdict::Crash | Verdict::Untested);
    let names_one =
        |line: &&str| !line.starts_with([' ', '\t']) && THROWN.iter().any(|it| line.contains(it));
    failure.run.errors.lines().rfind(names_one).filter(|_| has_crashed)
}

fn remarks<P: Problem>(findings: &Findings<P>, failure: &Failure<P>, input: &str) -> Vec<Message> {
    let Coverage { tried, passed, .. } = findings.report.coverage;
    let is_blamed = failure.verdict != Verdict::Untested;
    let sizes = findings.problem.lengths(&failure.cases);
    let remarks = [
        Some(match &findings.file {
            Some(file) => message!("report-in-file", passed, tried, file),
            None => message!("report-found", tried, passed),
        }),
        failure.was_shrunk.then(|| message!("report-shrunk")),
        findings.was_interrupted.then(|| message!("report-interrupted")),
        (input.len() > LONGEST_SHOWN && !sizes.is_empty())
            .then(|| message!("report-sizes", sizes = lengths(&sizes))),
        (is_blamed && !findings.is_retest).then(|| message!("report-judge-may-accept")),
        findings.can_explain.then(|| message!("report-explain")),
    ];
    remarks.into_iter().flatten().collect()
}

/// A line for each field, where the judge calls a function.
fn form<P: Problem>(problem: &P, input: &str, failure: &Failure<P>) -> Vec<String> {
    let Some(call) = problem.call().filter(|_| input.len() <= LONGEST_SHOWN) else {
        return Vec::new();
    };
    let values = format!("[{}]", [input].into_iter().chain(failure.expected.as_deref()).join(","));
    let values: Vec<&RawValue> = serde_json::from_str(&values).unwrap_or_default();
    let names = call.parameters.iter().map(String::as_str).chain(["Return"]);
    names
        .zip(values)
        .map(|(name, value)| cut(&format!("{name:7} {value}"), LONGEST_SHOWN))
        .collect()
}

/// The input and the answers.
struct Texts<'a> {
    input: &'a str,
    input_heading: Message,
    /// Each with its heading, and what to say if it is blank.
    answers: Vec<(Message, &'a str, Message)>,
}

impl<'a> Texts<'a> {
    fn new<P: Problem>(input: &'a str, failure: &'a Failure<P>, has_answers: bool) -> Self {
        let is_long = input.lines().count() > MOST_LINES
            || input.lines().any(|line| line.len() > LONGEST_SHOWN);
        let input_heading = match is_long.then(|| save(input)) {
            Some(Ok(file)) => message!("report-input-saved", file),
            _ => message!("report-input"),
        };
        let blank = match failure.expected {
            _ if !has_answers => message!("report-any-accepted"),
            Some(_) => message!("report-nothing"),
            None => message!("report-unknown"),
        };
        let answers = match failure.verdict {
            Verdict::Untested => Vec::new(),
            _ => vec![
                (message!("report-right"), failure.expected.as_deref().unwrap_or_default(), blank),
                (message!("report-got"), &failure.run.output, message!("report-nothing")),
            ],
        };
        Self { input, input_heading, answers }
    }

    fn whole(&self) -> Vec<Section> {
        self.sections(excerpt(self.input, MOST_LINES), |text| excerpt(text, MOST_LINES))
    }

    /// In so many rows. An answer's lines run on, from a little before the first difference.
    fn brief(&self, rows: usize) -> Vec<Section> {
        let frame = self.sections(vec![String::new()], |_| vec![String::new()]);
        let spare = rows.saturating_sub(frame.iter().map(Section::rows).sum());
        let wanted: usize = self.input.lines().take(ROWS).map(screen::rows).sum();
        let input = match wanted <= spare + 1 {
            true => excerpt(self.input, ROWS),
            false => {
                excerpt(self.input, spare.max(1)).iter().map(|line| cut(line, COLUMNS)).collect()
            }
        };
        let answer_rows = 1 + (spare + 1).saturating_sub(wanted) / 2;
        let run_on = |text: &'a str| {
            let lines = text.lines().filter(|line| !line.trim().is_empty());
            Itertools::intersperse(lines, "/").flat_map(str::split_whitespace)
        };
        let agreed = match self.answers[..] {
            [(_, right, _), (_, got, _)] => {
                run_on(right).zip(run_on(got)).take_while(|(a, b)| a == b).count()
            }
            _ => 0,
        };
        let columns = answer_rows * COLUMNS;
        let is_long = self
            .answers
            .iter()
            .any(|(_, text, _)| run_on(text).take(columns).join(" ").len() > columns);
        let skipped = if is_long { agreed.saturating_sub(WORDS_BEFORE) } else { 0 };
        self.sections(input, |text| {
            let mut words = (skipped > 0)
                .then_some("…")
                .into_iter()
                .chain(run_on(text).skip(skipped).take(columns));
            vec![cut(&words.join(" "), columns)]
        })
    }

    fn sections(&self, input: Vec<String>, show: impl Fn(&'a str) -> Vec<String>) -> Vec<Section> {
        let input =
            if input.is_empty() { vec![message!("report-nothing").to_string()] } else { input };
        let answers = self.answers.iter().map(|(heading, text, blank)| {
            let lines = if text.trim().is_empty() { vec![blank.to_string()] } else { show(text) };
            Section::titled(heading.clone(), lines)
        });
        [Section::titled(self.input_heading.clone(), input)].into_iter().chain(answers).collect()
    }
}

/// Returns the name of a new file among the system's temporary ones.
fn save(text: &str) -> std::io::Result<String> {
    let mut file = tempfile::Builder::new().prefix("parlor-").suffix(".in").tempfile()?;
    file.write_all(text.as_bytes())?;
    Ok(input::name(&file.keep()?.1))
}
