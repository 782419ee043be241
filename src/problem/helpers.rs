//! Running the programs that help to judge, and quoting what they say.

use itertools::Itertools;

use super::Judging;
use crate::program::{Argument, Outcome, Program, Run, Terms};
use crate::text::human::printable_line;
use crate::{Error, Message, Result, message};

const MOST_ERROR_LINES: usize = 12;
/// An exception ends a program as a rejection does, but these can only be its own bugs.
const OWN_BUGS: [&str; 6] = [
    "NameError",
    "UnboundLocalError",
    "AttributeError",
    "ImportError",
    "ReferenceError",
    "ClassCastException",
];
const LONGEST_LINE: usize = 200;

/// As testlib has it: 0 accepts, 1 and 2 reject, and all else is the checker's own failure.
pub(super) fn ask_checker(
    checker: &dyn Program,
    files: [&str; 3],
    judging: Judging,
) -> Result<Option<Message>> {
    let is_verdict = |outcome: &Outcome| matches!(outcome, Outcome::Ended | Outcome::Exited(1 | 2));
    let run = help(checker, "", &files.map(Argument::File), judging, is_verdict)?;
    match run.outcome {
        Outcome::Ended => Ok(None),
        _ if is_verdict(&run.outcome) && !has_own_bug(&run) => {
            let said = [&run.errors, &run.output]
                .into_iter()
                .find_map(|words| words.trim().lines().last());
            Ok(Some(match said {
                Some(said) => message!("checker-says", said = printable_line(said)),
                None => message!("checker-rejects"),
            }))
        }
        _ => {
            let input = opening(files[0]);
            let (ending, errors) = (run.ending(), last_words(&run));
            Err(Error::invalid(message!("checker-fails", ending, input, errors)))
        }
    }
}

/// Runs a program that helps. One that misbehaves in a shared process gets another chance alone.
pub(super) fn help(
    program: &dyn Program,
    input: &str,
    arguments: &[Argument],
    judging: Judging,
    is_proper: impl Fn(&Outcome) -> bool,
) -> Result<Run> {
    let terms = Terms { arguments, ..judging.terms(judging.limits.time) };
    let mut run = program.run(input, terms)?;
    if run.was_shared && !is_proper(&run.outcome) {
        run = program.run(input, Terms { alone: true, ..terms })?;
    }
    match run.outcome {
        Outcome::Cancelled => Err(Error::Io(std::io::ErrorKind::Interrupted.into())),
        _ => Ok(run),
    }
}

pub(super) fn has_own_bug(run: &Run) -> bool {
    OWN_BUGS.iter().any(|sign| run.errors.contains(sign))
}

/// The end of a run's error output, safe to print, with each line on a new one.
pub(super) fn last_words(run: &Run) -> String {
    let lines = run.errors.trim().lines().tail(MOST_ERROR_LINES);
    lines.map(|line| format!("\n{}", shortened(line))).collect()
}

pub(super) fn opening(input: &str) -> String {
    input.lines().take(MOST_ERROR_LINES).map(shortened).join("\n")
}

fn shortened(line: &str) -> String {
    printable_line(&line[..line.floor_char_boundary(LONGEST_LINE)])
}
