//! A hunt's report for its reader. Inputs stand unindented and unwrapped, ready to paste.

use std::io::Write;

use anstyle::{AnsiColor, Style};
use parlor::hunt::{Coverage, Failure, Verdict};
use parlor::text::human::{self, counted, grouped, printable, printable_line};
use parlor::{Limits, Result, Testable};

use super::findings::Findings;
use crate::{Exit, show};

const BOLD: Style = Style::new().bold();
const MOST_LINES: usize = 24;
const LONGEST_LINE: usize = 400;
const WIDTH: usize = 80;

pub fn print<P: Testable>(findings: &Findings<P>) -> Result<()> {
    match &findings.report.failure {
        Some(failure) => print_failure(findings, failure),
        None => print_coverage(findings),
    }
}

fn print_failure<P: Testable>(findings: &Findings<P>, failure: &Failure<P>) -> Result<()> {
    let (Findings { puzzle, report, .. }, Failure { cases, answers, run, index, .. }) =
        (findings, failure);
    let verdict = match failure.verdict {
        Verdict::Wrong => "Wrong answer",
        Verdict::Crash => "Crash",
        Verdict::Timeout => "Too slow",
        Verdict::Memory => "Too much memory",
    };
    let is_placed = cases.len() > 1 && failure.verdict == Verdict::Wrong;
    let place = if is_placed { format!(" in case {}", index + 1) } else { String::new() };
    headline(AnsiColor::Red, &format!("{verdict}{place}"), &failure.cause)?;
    let Coverage { tried, passed, .. } = report.coverage;
    say(&match &findings.file {
        Some(file) => format!(
            "{} of {} passed. The first failure is in {file}.",
            grouped(passed),
            counted(tried, "case")
        ),
        None if findings.was_interrupted => {
            format!("Found within {}. Ctrl-C stopped the shrinking.", counted(tried, "case"))
        }
        None => format!("Found within {}, then shrunk.", counted(tried, "case")),
    })?;

    let (input, expected) = (puzzle.input(cases), puzzle.output(answers));
    section("Input", input.lines())?;
    section("As the judge's form for a test case wants it", form::<P>(&input, &expected))?;
    section("Right answer", excerpt(&expected))?;
    let output = if run.output.trim().is_empty() { "(nothing)" } else { &run.output };
    section("The program's answer", excerpt(output))?;
    section("The program's error output", excerpt(&run.errors))?;
    section("The compiler's warnings", excerpt(&findings.warnings))?;
    if let Some(mistake) = &report.mistake {
        section(
            &format!("Likely mistake: {}", mistake.name),
            textwrap::wrap(&mistake.sentence.to_string(), WIDTH),
        )?;
    }
    say("")?;
    show::print(&puzzle.picture(&cases[*index], &answers[*index], &Limits::default())?)?;
    section("To repeat this hunt", findings.repeat.lines().map(printable_line))
}

/// A line for each field, where the judge calls a function.
fn form<P: Testable>(input: &str, expected: &str) -> Vec<String> {
    if P::PARAMETERS.is_empty() {
        return Vec::new();
    }
    let values: Vec<serde_json::Value> =
        serde_json::from_str(&format!("[{input},{expected}]")).unwrap_or_default();
    P::PARAMETERS
        .iter()
        .chain(&["Return"])
        .zip(values)
        .map(|(name, value)| format!("{name:7} {value}"))
        .collect()
}

fn print_coverage<P: Testable>(findings: &Findings<P>) -> Result<()> {
    let Coverage { tried, fixed, space, unproven, unrepeated, slowest, fullest, .. } =
        &findings.report.coverage;
    let (exit, cases) = (findings.exit(), counted(tried, "case"));
    let covered = match space {
        Some(space) if exit == Exit::Answered => format!("all {} {space} passed", grouped(tried)),
        Some(space) => format!("{} of the {space} passed", grouped(tried)),
        None if findings.is_retest => {
            format!("{} of {} passed", grouped(tried), counted(tried + unproven, "case"))
        }
        None => format!(
            "{cases} passed ({} samples and edge cases, {} random)",
            grouped(fixed),
            grouped(tried - fixed)
        ),
    };
    match exit {
        Exit::Interrupted => headline(AnsiColor::Yellow, "Interrupted", &covered),
        Exit::Unproven => headline(AnsiColor::Yellow, "Undecided", &covered),
        _ => headline(AnsiColor::Green, "Nothing wrong found", &covered),
    }?;
    if *unproven > 0 {
        say(&format!("Left out, with no answer proven in time: {}.", counted(unproven, "case")))?;
    }
    if *unrepeated > 0 {
        let runs = counted(unrepeated, "run");
        say(&format!(
            "{runs} failed and then passed on the same input. Look for a variable that is never \
             set."
        ))?;
    }
    if let (Some(seconds), Some(fullest)) = (findings.full_input_seconds(), fullest) {
        let (most, time) = (P::CASES_A_RUN, human::seconds(seconds));
        say(&match fullest.cases {
            cases if cases == most => format!("An input of {most} cases took {time}."),
            cases => format!(
                "An input of {most} cases would take up to {time}, going by one of {cases}."
            ),
        })?;
        if seconds > findings.time_limit.as_secs_f64() {
            say(
                "That is above the time limit: the program is right, but may be too slow for the \
                 judge.",
            )?;
        }
    }
    let Some(slowest) = slowest else { return Ok(()) };
    let time = slowest.time.as_secs_f64();
    match slowest.cases {
        1 => section(
            &format!("The slowest case took {}", human::seconds(time)),
            excerpt(&slowest.input),
        ),
        cases => {
            say(&format!("The slowest run took {} a case.", human::seconds(time / cases as f64)))
        }
    }
}

fn headline(color: AnsiColor, verdict: &str, clause: &str) -> Result<()> {
    let style = color.on_default().bold();
    say(&format!("{style}{verdict}:{style:#} {clause}."))
}

/// A section with no lines is left out.
fn section(heading: &str, lines: impl IntoIterator<Item: AsRef<str>>) -> Result<()> {
    let mut lines = lines.into_iter().peekable();
    if lines.peek().is_some() {
        say(&format!("\n{BOLD}{heading}{BOLD:#}"))?;
    }
    lines.try_for_each(|line| say(line.as_ref()))
}

fn say(line: &str) -> Result<()> {
    Ok(writeln!(anstream::stdout(), "{line}")?)
}

/// A text of any length as a few lines, from its start and its end.
fn excerpt(text: &str) -> Vec<String> {
    let shorten = |line: &str| {
        let cut = line.chars().nth(LONGEST_LINE).map(|_| '…');
        line.chars().take(LONGEST_LINE).map(printable).chain(cut).collect()
    };
    let lines = text.trim_end().lines();
    let Some(left_out @ 2..) = lines.clone().count().checked_sub(MOST_LINES) else {
        return lines.map(shorten).collect();
    };
    let (first, last) = (lines.clone().take(MOST_LINES / 2), lines.skip(MOST_LINES / 2 + left_out));
    let gap = format!("… {} more …", counted(left_out, "line"));
    first.map(shorten).chain([gap]).chain(last.map(shorten)).collect()
}
