//! `parlor hunt`

mod failure;
mod findings;
mod given;
mod json;
mod pass;
mod progress;
mod screen;

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::thread::ScopedJoinHandle;
use std::time::Duration;

use findings::Findings;
use given::Given;
use itertools::Itertools;
use parlor::hunt::Scope;
use parlor::problem::Problem;
use parlor::runner::{self, Role, Runner};
use parlor::{Error, Result, message};
use progress::Progress;

use crate::Exit;
use crate::options::{Options, seconds};
use crate::output::ignoring_closed_pipe;
use crate::program::{ProgramOptions, TIME_LIMIT};
use crate::signals::Interrupt;
use crate::statement::{Needs, StatementOptions};
use crate::subject::{Job, Subject};

const EXAMPLES: &str = "\
Examples:
  parlor hunt roads.problem mine.cpp --against brute.py
  parlor hunt mine.cpp --against brute.py --generator gen.py
  parlor hunt leetcode-1284 Solution.java
  parlor hunt pairs Solution.java
  parlor hunt fridge main.cpp --all --any-order
  parlor hunt duel solution.py --input tests
  parlor hunt fridge --cmd 'ruby fridge.rb' --seconds 30

The programs run with your own rights. Hunt only programs that you would run yourself.";

/// A judge's machine is not this one, so a run is stopped only at so many times a problem file's limit.
const LENIENCE: u32 = 2;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_args(unless_generated))]
pub struct Hunt {
    #[command(flatten)]
    options: Options,
    /// A source file, or an executable
    #[arg(value_name = "PROGRAM", help_heading = None)]
    file: Option<PathBuf>,
    /// A shell command that reads the input and prints the answer, in place of PROGRAM
    #[arg(long, value_name = "COMMAND", help_heading = None)]
    #[arg(conflicts_with_all = ["file", "language", "flags"])]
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
    /// Run the cases of this file, or of the .in files in this folder, and shrink the first failure
    #[arg(long, value_name = "FILE|DIR", help_heading = None)]
    #[arg(conflicts_with_all = ["seconds", "cases", "all"])]
    input: Option<PathBuf>,
    /// The seed of the random cases
    #[arg(long, value_name = "N", default_value_t = 0, help_heading = None)]
    seed: u64,
    #[command(flatten)]
    program: ProgramOptions,
    #[command(flatten)]
    statement: StatementOptions,
}

/// A hunt whose program is being built.
struct Chase<'a> {
    hunt: &'a Hunt,
    subject: &'a Subject,
    building: ScopedJoinHandle<'a, Result<Runner>>,
    interrupt: &'a Interrupt,
    progress: Progress,
}

impl Hunt {
    pub fn start(self) -> Result<Exit> {
        self.chase().inspect_err(|error| {
            if self.options.json {
                _ = json::print_untested(error);
            }
        })
    }

    fn chase(&self) -> Result<Exit> {
        let (problem_file, program_file) = self.files();
        let subject = Subject::new(&self.options, &self.statement, problem_file)?;
        subject.refuse_rules(&self.options.rules)?;
        if self.program.any_order {
            subject.refuse("any-order")?;
        }
        let interrupt = Interrupt::catch()?;
        let mut options =
            self.program.runner(&self.options, subject.call(), Role::Suspect, &interrupt);
        if let Subject::Described(statement) = &subject {
            if !statement.can_judge() {
                return Err(Error::invalid(message!("needs-reference")));
            }
            let judges_memory =
                statement.settings.memory.map(|mebibytes| mebibytes.saturating_mul(1 << 20));
            options.memory_limit =
                self.options.memory_bytes().or(judges_memory).unwrap_or(options.memory_limit);
        }
        let build = || match (program_file, &self.cmd) {
            (Some(path), _) => Runner::of_file(path, &options),
            (None, Some(line)) => Runner::of_command(line, &options),
            (None, None) => Err(Error::invalid(message!("hunt-needs-program"))),
        };
        std::thread::scope(|scope| {
            let chase = Chase {
                hunt: self,
                subject: &subject,
                building: scope.spawn(build),
                interrupt: &interrupt,
                progress: Progress::start(),
            };
            let needs = Needs { inputs: self.input.is_none(), answers: true };
            subject.run(needs, Some(interrupt.flag()), chase)
        })
    }

    /// The problem file and the program. With a generator, a lone file is the program.
    fn files(&self) -> (Option<&Path>, Option<&Path>) {
        let first = self.options.problem.as_deref();
        match self.statement.generator.is_some() && self.file.is_none() && self.cmd.is_none() {
            true => (None, first),
            false => (first, self.file.as_deref()),
        }
    }

    fn scope(&self) -> Scope {
        match (self.seconds, self.cases) {
            _ if self.all => Scope::All,
            (None, None) => Scope::default(),
            (time, cases) => Scope::Random { time, cases: cases.map(NonZero::get) },
        }
    }
}

impl Job for Chase<'_> {
    fn run<P: Problem>(self, problem: &P) -> Result<Exit> {
        let Self { hunt: asked, subject, building, interrupt, progress } = self;
        let given = asked.input.as_deref().map(|path| Given::read(problem, path)).transpose()?;
        let runner = building.join().expect("building does not panic")?;
        let judges_time = subject.judges_time();
        let usual_limit = match (subject, judges_time) {
            (Subject::Described(_), Some(time)) => time.saturating_mul(LENIENCE),
            _ => TIME_LIMIT,
        };
        let hunt = parlor::hunt::Hunt {
            time_limit: asked.options.time_limit.unwrap_or(usual_limit),
            judges_time,
            any_order: asked.program.any_order || subject.any_order(),
            seed: asked.seed,
            cancel: Some(interrupt.flag()),
            progress: Some(progress.listener()),
        };
        let report = match &given {
            Some(given) => hunt.retest(problem, &runner, &given.inputs),
            None => hunt.search(problem, &runner, asked.scope()),
        }?;
        let passed = given.as_ref().filter(|_| report.failure.is_none());
        let source = report.failure.as_ref().and_then(|failure| failure.source);
        let findings = Findings {
            problem,
            fails_as_saved: passed
                .map(|it| it.failure_as_saved(problem, &runner, &hunt))
                .transpose()?
                .flatten(),
            is_retest: given.is_some(),
            file: given.zip(source).map(|(given, source)| given.names[source].clone()),
            report,
            judges_limit: hunt.judges_limit(),
            is_capped: matches!(subject, Subject::Described(statement) if statement.is_capped()),
            has_answers: !matches!(subject, Subject::Described(it) if !it.has_reference()),
            can_explain: !matches!(subject, Subject::Described(_)),
            judges_files: subject.files(),
            was_interrupted: interrupt.has_come(),
            warnings: runner.warnings().to_owned(),
            redirects: runner.redirects().to_vec(),
            repeat: repeat_command(),
        };
        drop((hunt, runner, progress));
        findings.require_a_case()?;
        ignoring_closed_pipe(match &findings.report.failure {
            _ if asked.options.json => json::print(&findings),
            Some(failure) => failure::print(&findings, failure),
            None => pass::print(&findings),
        })?;
        Ok(findings.exit())
    }
}

/// A generator can stand in for the problem.
fn unless_generated(argument: clap::Arg) -> clap::Arg {
    match argument.get_id() == "problem" {
        true => argument.required(false).required_unless_present("generator"),
        false => argument,
    }
}

/// The seed has a fixed default, so the same arguments make the same search.
fn repeat_command() -> String {
    let arguments = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    runner::command_line(&["parlor".to_owned()].into_iter().chain(arguments).collect_vec())
}
