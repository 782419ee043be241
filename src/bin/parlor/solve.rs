//! `parlor solve`

use std::io::Write;
use std::path::PathBuf;

use parlor::judges::JudgesProblem;
use parlor::{Batch, Result, Testable, message};

use crate::options::Options;
use crate::watch::{Answers, Watch};
use crate::{Exit, Verb, input, note};

const EXAMPLES: &str = "\
Examples:
  parlor solve duel examples/duel.txt
  echo '[[0,0],[0,1]]' | parlor solve leetcode-1284
  echo '3 3 10 vs 2 3 12' | parlor solve duel --distribution --replies
  echo '3323/3300/0021/3100' | parlor solve lights --colors 4
  echo '[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]], 1, 0' | parlor solve pairs --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    #[command(flatten)]
    options: Options,
    /// The input [default: standard input]
    #[arg(help_heading = None)]
    file: Option<PathBuf>,
}

impl Verb for Solve {
    fn options(&self) -> &Options {
        &self.options
    }

    fn run<P: Testable>(&self, puzzle: &P) -> Result<Exit> {
        let (options, watch) = (&self.options, Watch::default());
        let batch = Batch {
            method: options.method,
            json: options.json,
            limits: watch.limits(options.limits()),
        };
        let cases = input::live_cases(puzzle, self.file.as_deref())?;
        let is_proven = batch.run(puzzle, cases, &mut Answers(&watch))?;
        if is_proven {
            return Ok(Exit::Answered);
        }
        if !batch.limits.is_cancelled() {
            note(message!("solve-unproven"));
        }
        Ok(Exit::Unproven)
    }

    fn run_judged(&self, problem: &JudgesProblem) -> Result<Exit> {
        let input = input::whole(problem, self.file.as_deref())?;
        let mut outputs = problem.outputs(&input, &self.options.limits())?;
        if self.options.json {
            for (case, output) in (1..).zip(&mut outputs) {
                *output = format!("{}\n", serde_json::json!({ "case": case, "output": output }));
            }
        }
        std::io::stdout().write_all(outputs.concat().as_bytes())?;
        Ok(Exit::Answered)
    }
}
