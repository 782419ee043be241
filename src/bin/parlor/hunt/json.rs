//! A hunt's report for other programs.

use std::collections::BTreeMap;
use std::io::Write;

use parlor::hunt::{Lengths, Verdict};
use parlor::problem::Problem;
use parlor::runner::Redirect;
use parlor::{Error, Message, Result, message};
use serde::Serialize;

use super::findings::Findings;
use crate::Exit;

/// Of a longer output, only the start is given.
const MOST_CHARACTERS: usize = 1 << 16;

#[derive(Default, Serialize)]
struct Line<'a> {
    verdict: Word,
    cases: u64,
    input: Option<String>,
    expected: Option<&'a str>,
    got: Option<String>,
    mistake: Option<&'a str>,
    cause: Option<String>,
    finding: Option<String>,
    caveat: Option<String>,
    repeatable: Option<bool>,
    shrunk: bool,
    errors: Option<String>,
    file: Option<&'a str>,
    passed: u64,
    unproven: u64,
    disallowed: u64,
    sanitized: u64,
    compared: BTreeMap<&'a str, u64>,
    largest: BTreeMap<&'a str, u64>,
    capped: bool,
    complete: bool,
    slow: bool,
    slowest_seconds: Option<f64>,
    full_input_seconds: Option<f64>,
    growth: Option<Growth<'a>>,
    warnings: &'a str,
    redirected: &'a [Redirect],
    fails_with_crlf: Option<&'a str>,
    repeat: String,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "lowercase")]
enum Word {
    Ok,
    #[default]
    Untested,
    #[serde(untagged)]
    Failed(Verdict),
}

#[derive(Serialize)]
struct Growth<'a> {
    name: &'a str,
    exponent: f64,
    limit_size: u64,
}

pub fn print<P: Problem>(findings: &Findings<P>) -> Result<()> {
    let Findings { problem, report, .. } = findings;
    let failure = report.failure.as_ref();
    let coverage = &report.coverage;
    let start = |text: &str| text.chars().take(MOST_CHARACTERS).collect();
    let say = |message: &Message| message.to_string();
    let is_untested = failure.is_none() && coverage.tried == 0;
    // The run of an untested failure is the reference's.
    let own_run = failure.filter(|it| it.verdict != Verdict::Untested).map(|it| &it.run);
    write(&Line {
        verdict: match failure {
            Some(failure) => Word::Failed(failure.verdict),
            None if is_untested => Word::Untested,
            None => Word::Ok,
        },
        cases: coverage.tried,
        input: failure.map(|failure| problem.text(&failure.cases).into_owned()),
        expected: failure.and_then(|it| it.expected.as_deref()).filter(|_| findings.has_answers),
        got: own_run.map(|run| start(&run.output)),
        mistake: report.mistake.as_ref().map(|mistake| mistake.name),
        cause: failure
            .map(|it| say(&it.cause))
            .or(is_untested.then(|| say(&message!("hunt-interrupted-early")))),
        finding: failure.and_then(|failure| failure.finding.as_ref()).map(say),
        caveat: findings.caveat().as_ref().map(say),
        repeatable: failure.map(|failure| failure.is_repeatable),
        shrunk: failure.is_some_and(|failure| failure.was_shrunk),
        errors: failure.map(|failure| start(&failure.run.errors)),
        file: findings.file.as_deref(),
        passed: coverage.passed,
        unproven: coverage.unproven,
        disallowed: coverage.disallowed,
        sanitized: coverage.sanitized,
        compared: by_name(&coverage.compared),
        largest: by_name(&coverage.largest),
        capped: findings.is_capped,
        complete: !findings.was_interrupted && findings.exit() != Exit::Unproven,
        slow: failure.is_none() && findings.slow_time().is_some(),
        slowest_seconds: coverage.slowest.as_ref().map(|slowest| slowest.time.as_secs_f64()),
        full_input_seconds: findings.full_input_time().map(|time| time.as_secs_f64()),
        growth: report.growth.as_ref().map(|it| Growth {
            name: &it.name,
            exponent: it.exponent,
            limit_size: it.limit_size,
        }),
        warnings: &findings.warnings,
        redirected: &findings.redirects,
        fails_with_crlf: findings.fails_as_saved.as_deref(),
        repeat: findings.repeat.clone(),
    })
}

/// The line for a hunt that could judge no case.
pub fn print_untested(error: &Error) -> Result<()> {
    write(&Line {
        cause: Some(error.to_string()),
        repeat: super::repeat_command(),
        ..Line::default()
    })
}

fn by_name(lengths: &Lengths) -> BTreeMap<&str, u64> {
    lengths.iter().map(|(name, length)| (name.as_str(), *length)).collect()
}

fn write(line: &Line) -> Result<()> {
    let line = serde_json::to_string(line).map_err(std::io::Error::from)?;
    Ok(writeln!(std::io::stdout(), "{line}")?)
}
