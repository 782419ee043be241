//! A hunt's report for other programs.

use std::io::Write;

use parlor::hunt::Verdict;
use parlor::{Result, Testable};

use super::findings::Findings;
use crate::Exit;

/// Of a longer output, only the start is given.
const MOST_CHARACTERS: usize = 1 << 16;

#[derive(serde::Serialize)]
struct Line<'a> {
    verdict: &'a str,
    cases: u64,
    input: Option<String>,
    expected: Option<String>,
    got: Option<String>,
    mistake: Option<&'a str>,
    cause: Option<&'a str>,
    errors: Option<String>,
    file: Option<&'a str>,
    passed: u64,
    unproven: u64,
    complete: bool,
    slowest_seconds: Option<f64>,
    full_input_seconds: Option<f64>,
    repeat: &'a str,
}

pub fn print<P: Testable>(findings: &Findings<P>) -> Result<()> {
    let Findings { puzzle, report, .. } = findings;
    let (failure, coverage) = (report.failure.as_ref(), &report.coverage);
    let start = |text: &str| text.chars().take(MOST_CHARACTERS).collect();
    let line = Line {
        verdict: failure.map_or("ok", |failure| match failure.verdict {
            Verdict::Wrong => "wrong",
            Verdict::Crash => "crash",
            Verdict::Timeout => "timeout",
            Verdict::Memory => "memory",
        }),
        cases: coverage.tried,
        input: failure.map(|failure| puzzle.input(&failure.cases)),
        expected: failure.map(|failure| puzzle.output(&failure.answers)),
        got: failure.map(|failure| start(&failure.run.output)),
        mistake: report.mistake.as_ref().map(|mistake| mistake.name),
        cause: failure.map(|failure| failure.cause.as_str()),
        errors: failure.map(|failure| start(&failure.run.errors)),
        file: findings.file.as_deref(),
        passed: coverage.passed,
        unproven: coverage.unproven,
        complete: !findings.was_interrupted && findings.exit() != Exit::Unproven,
        slowest_seconds: coverage.slowest.as_ref().map(|slowest| slowest.time.as_secs_f64()),
        full_input_seconds: findings.full_input_seconds(),
        repeat: &findings.repeat,
    };
    let line = serde_json::to_string(&line).map_err(std::io::Error::from)?;
    Ok(writeln!(std::io::stdout(), "{line}")?)
}
