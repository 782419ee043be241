//! `parlor check`

use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use parlor::hunt::{Checked, check};
use parlor::text::human::counted;
use parlor::{Error, Flaw, Result, Testable};
use serde_json::json;

use crate::options::Options;
use crate::output::ignoring_closed_pipe;
use crate::watch::Watch;
use crate::{Exit, Verb, input};

const EXAMPLES: &str = "\
Examples:
  parlor check fridge board.txt answer.txt
  ./a.out < board.txt | parlor check fridge board.txt - --any-order
  oj test -c ./a.out --judge-command 'parlor check fridge --any-order'";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Check {
    #[command(flatten)]
    options: Options,
    /// The input, or - for standard input
    #[arg(help_heading = None)]
    input: PathBuf,
    /// The output to judge, or - for standard input
    #[arg(help_heading = None)]
    output: PathBuf,
    /// Ignored; `oj test` passes it to a special judge
    #[arg(help_heading = None)]
    expected: Option<PathBuf>,
    /// Accept any shortest answer in any order, as POJ does
    #[arg(long, help_heading = None)]
    any_order: bool,
}

impl Verb for Check {
    fn options(&self) -> &Options {
        &self.options
    }

    fn run<P: Testable>(&self, puzzle: &P) -> Result<Exit> {
        let output = parlor::text::decode(&self.read_output()?);
        let (cases, watch) = (input::cases(puzzle, Some(&self.input))?, Watch::default());
        let limits = watch.limits(self.options.limits());
        let any_order = self.options.takes_any_order(self.any_order);
        let checked = check(puzzle, cases, &output, any_order, &limits)?;
        watch.clear();
        let (exit, text, json) = match checked {
            Checked::Right { cases } => (
                Exit::Answered,
                format!("Right: {}.", counted(cases, "case")),
                json!({ "verdict": "ok", "cases": cases }),
            ),
            Checked::Wrong(Flaw { index, cause }) => (
                Exit::Wrong,
                format!("Wrong answer in case {}: {cause}.", index + 1),
                json!({ "verdict": "wrong", "case": index + 1, "cause": cause.to_string() }),
            ),
            Checked::Undecided { index } => (
                Exit::Unproven,
                format!(
                    "Undecided: a limit ended the search for the answer to case {}.",
                    index + 1
                ),
                json!({ "verdict": "unproven", "case": index + 1 }),
            ),
        };
        let line = if self.options.json { json.to_string() } else { text };
        ignoring_closed_pipe(writeln!(std::io::stdout(), "{line}").map_err(Error::Io))?;
        Ok(exit)
    }
}

impl Check {
    fn read_output(&self) -> Result<Vec<u8>> {
        let dash = Path::new("-");
        if self.output != dash {
            return input::bytes(&self.output);
        }
        if self.input == dash {
            return Err(Error::invalid("INPUT and OUTPUT cannot both be standard input"));
        }
        let mut bytes = Vec::new();
        std::io::stdin().read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
