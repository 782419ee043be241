//! `parlor hunt`

mod findings;
mod json;
mod progress;
mod text;

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::ArgGroup;
use findings::Findings;
use itertools::Itertools;
use parlor::hunt::Scope;
use parlor::{Error, Result, Testable};
use progress::Progress;

use crate::options::{Options, seconds};
use crate::output::ignoring_closed_pipe;
use crate::runner::{self, Origin, ProgramOptions, Runner};
use crate::{Exit, Verb, input};

const EXAMPLES: &str = "\
Examples:
  parlor hunt pairs Solution.java
  parlor hunt fridge main.cpp --all --any-order
  parlor hunt duel solution.py --input tests
  parlor hunt fridge --cmd 'ruby fridge.rb' --seconds 30

The program runs with your own rights. Hunt only programs that you would run yourself.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group = ArgGroup::new("origin").required(true))]
pub struct Hunt {
    #[command(flatten)]
    options: Options,
    /// A Java, Python, C, C++, JavaScript or Rust file, or an executable
    #[arg(group = "origin", value_name = "PROGRAM", help_heading = None)]
    file: Option<PathBuf>,
    /// A shell command that reads what `solve` reads and prints what it prints
    #[arg(long, group = "origin", value_name = "COMMAND", help_heading = None)]
    #[arg(conflicts_with_all = ["language", "flags"])]
    cmd: Option<String>,
    /// Search for this long [default: 10, unless --cases is given]
    #[arg(long, value_name = "S", value_parser = seconds, help_heading = None)]
    seconds: Option<Duration>,
    /// Try this many cases
    #[arg(long, value_name = "N", help_heading = None)]
    cases: Option<NonZero<u64>>,
    /// Try every hand, every board, or every position of up to two pairs
    #[arg(long, conflicts_with_all = ["seconds", "cases"], help_heading = None)]
    all: bool,
    /// Run exactly the cases of this file, or of the .in files in this folder
    #[arg(long, value_name = "FILE|DIR", help_heading = None)]
    #[arg(conflicts_with_all = ["seconds", "cases", "all"])]
    input: Option<PathBuf>,
    /// The seed of the random cases
    #[arg(long, value_name = "N", default_value_t = 0, help_heading = None)]
    seed: u64,
    #[command(flatten)]
    program: ProgramOptions,
}

impl Verb for Hunt {
    fn options(&self) -> &Options {
        &self.options
    }

    fn run<P: Testable>(&self, puzzle: &P) -> Result<Exit> {
        let files = self.input.as_deref().map(input_files).transpose()?.unwrap_or_default();
        let read = |path: &PathBuf| input::cases(puzzle, Some(path))?.collect::<Result<Vec<_>>>();
        let inputs: Vec<_> = files.iter().map(read).try_collect()?;

        let progress = Progress::start();
        let runner = Runner::new::<P>(self.origin(), &self.program, &self.options)?;
        let hunt = parlor::hunt::Hunt {
            time_limit: runner.time_limit,
            any_order: runner.any_order,
            seed: self.seed,
            cancel: Some(runner.interruption()),
            progress: Some(progress.listener()),
        };
        let report = match self.input {
            Some(_) => hunt.retest(puzzle, &runner, &inputs),
            None => hunt.search(puzzle, &runner, self.scope()),
        }?;
        let holder = report.failure.as_ref().and_then(|failure| {
            let holds = |cases: &Vec<_>| cases.chunks(P::CASES_A_RUN).contains(&failure.cases[..]);
            inputs.iter().position(holds)
        });
        let findings = Findings {
            puzzle,
            report,
            is_retest: self.input.is_some(),
            file: holder.map(|index| input::name(&files[index])),
            time_limit: runner.time_limit,
            was_interrupted: runner.is_interrupted(),
            warnings: runner.warnings(),
            repeat: repeat_command(),
        };
        drop((hunt, runner, progress));

        let print = if self.options.json { json::print } else { text::print };
        ignoring_closed_pipe(print(&findings))?;
        Ok(findings.exit())
    }
}

impl Hunt {
    fn origin(&self) -> Origin<'_> {
        let (file, command) = (self.file.as_deref(), self.cmd.as_deref());
        file.map(Origin::File).or(command.map(Origin::Command)).expect("clap requires one of them")
    }

    fn scope(&self) -> Scope {
        match (self.seconds, self.cases) {
            _ if self.all => Scope::All,
            (None, None) => Scope::default(),
            (time, cases) => Scope::Random { time, cases: cases.map(NonZero::get) },
        }
    }
}

fn input_files(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let entries: Vec<_> =
        path.read_dir().and_then(Iterator::collect).map_err(input::cannot_open(path))?;
    let is_input =
        |path: &PathBuf| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("in"));
    let files = entries.iter().map(std::fs::DirEntry::path).filter(is_input).sorted().collect_vec();
    if files.is_empty() {
        return Err(Error::invalid(format!("{} holds no .in files", input::name(path))));
    }
    Ok(files)
}

/// The seed has a fixed default, so the same arguments make the same search.
fn repeat_command() -> String {
    let arguments = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    runner::command_line(&["parlor".to_owned()].into_iter().chain(arguments).collect_vec())
}
