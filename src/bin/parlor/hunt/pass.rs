//! The report of a hunt that found no failure. It claims no more than was tried.

use anstyle::AnsiColor;
use parlor::hunt::Coverage;
use parlor::problem::Problem;
use parlor::runner::Redirect;
use parlor::{Message, Result, message};

use super::findings::{Findings, lengths, seconds};
use super::screen::{self, COLUMNS, Section, cut, excerpt, wrapped};
use crate::Exit;

const WARNING_LINES: usize = 10;
/// The slowest input is shown only if it is this small.
const SLOWEST_LINES: usize = 6;

pub fn print<P: Problem>(findings: &Findings<P>) -> Result<()> {
    let covered = covered(findings);
    let (color, verdict) = match (findings.exit(), findings.slow_time(), &findings.fails_as_saved) {
        (Exit::Interrupted, ..) => (AnsiColor::Yellow, message!("pass-interrupted", covered)),
        (_, Some(time), _) => {
            let (time, limit) = (seconds(time), seconds(findings.judges_limit));
            (AnsiColor::Yellow, message!("pass-slow", time, limit, covered))
        }
        (Exit::Unproven, ..) => (AnsiColor::Yellow, message!("pass-undecided", covered)),
        (.., Some(file)) => (AnsiColor::Yellow, message!("pass-line-ends", file, covered)),
        _ => (AnsiColor::Green, message!("pass-clean", covered)),
    };
    let verdict = Section::verdict(color, &verdict).and(findings.growth()).and(extent(findings));
    screen::print(&[verdict, timing(findings), redirects(findings), warnings(findings)])
}

pub fn redirects<P: Problem>(findings: &Findings<P>) -> Section {
    let line = |Redirect { line, text }: &Redirect| {
        message!("report-line", line = line.to_string(), text = cut(text, COLUMNS - 12)).to_string()
    };
    let mut lines: Vec<_> = findings.redirects.iter().map(line).collect();
    let (heading, why) = match findings.judges_files {
        Some(name) => (message!("judge-files"), message!("judge-files-why", name)),
        None => (message!("report-redirects"), message!("report-redirects-why")),
    };
    if !lines.is_empty() {
        lines.extend(wrapped(&why));
    }
    Section::titled(heading, lines)
}

pub fn warnings<P: Problem>(findings: &Findings<P>) -> Section {
    Section::titled(message!("report-warnings"), excerpt(&findings.warnings, WARNING_LINES))
}

fn covered<P: Problem>(findings: &Findings<P>) -> Message {
    let Coverage { tried, fixed, ref space, unproven, .. } = findings.report.coverage;
    match space {
        Some(space) if findings.exit() == Exit::Answered => message!("covered-all", tried, space),
        Some(space) => message!("covered-some", tried, space),
        None if findings.is_retest => message!("covered-given", tried, total = tried + unproven),
        None if fixed == 0 => message!("covered-made", tried),
        None => message!("covered-mixed", tried, fixed, random = tried - fixed),
    }
}

/// How far the tests went, and what they left out.
fn extent<P: Problem>(findings: &Findings<P>) -> impl Iterator<Item = Message> {
    let Coverage { unproven, sanitized, compared, largest, space, .. } = &findings.report.coverage;
    let Coverage { disallowed, few_different, .. } = findings.report.coverage;
    let has_statement = !findings.can_explain;
    let is_beyond = !largest.is_empty() && largest != compared;
    [
        (!compared.is_empty()).then(|| message!("extent-compared", sizes = lengths(compared))),
        (*unproven > 0).then(|| message!("extent-unproven", cases = *unproven)),
        (has_statement && disallowed > 0)
            .then(|| message!("extent-disallowed", inputs = disallowed)),
        few_different.filter(|_| has_statement).map(|inputs| message!("extent-repeated", inputs)),
        is_beyond.then(|| message!("extent-largest", sizes = lengths(largest))),
        findings.is_capped.then(|| message!("extent-capped")),
        (*sanitized > 0).then(|| message!("extent-sanitized", runs = *sanitized)),
        (space.is_none() && !findings.is_retest).then(|| message!("extent-no-proof")),
    ]
    .into_iter()
    .flatten()
}

fn timing<P: Problem>(findings: &Findings<P>) -> Section {
    let Coverage { slowest: Some(slowest), fullest: Some(fullest), .. } = &findings.report.coverage
    else {
        return Section::default();
    };
    let most = findings.most_cases();
    let is_small = slowest.input.lines().map(screen::rows).sum::<usize>() <= SLOWEST_LINES;
    let time = seconds(slowest.time);
    match findings.full_input_time().map(seconds) {
        Some(time) if fullest.cases == most => {
            Section::prose([message!("timing-full", most, time)])
        }
        Some(time) => {
            let (cases, measured) = (fullest.cases, seconds(fullest.time));
            Section::prose([message!("timing-scaled", most, time, cases, measured)])
        }
        None if is_small => Section::titled(
            message!("timing-slowest", time),
            excerpt(&slowest.input, SLOWEST_LINES),
        ),
        None => Section::prose([message!("timing-slowest-large", time)]),
    }
}
