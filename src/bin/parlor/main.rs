//! The `parlor` command.

mod census;
mod check;
mod explain;
mod generate;
mod hunt;
mod input;
mod list;
mod new;
mod options;
mod output;
mod program;
mod race;
mod show;
mod signals;
mod solve;
mod statement;
mod subject;
mod watch;

use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use anstyle::AnsiColor;
use clap::{CommandFactory, Parser};
use options::Options;
use parlor::judges::JudgesProblem;
use parlor::{Countable, Error, Result, Testable, message};

const EXAMPLES: &str = "\
Examples:
  parlor hunt roads.problem mine.cpp --against brute.py
                                           the smallest input on which two programs differ
  parlor hunt leetcode-1284 Solution.java  the same for a judge's problem, with nothing to write
  parlor solve duel examples/duel.txt      the judge's output for each case
  parlor explain pairs examples/pairs.txt  the answer, step by step
  parlor race fridge                       compare the methods on a built-in example
  parlor hunt pairs Solution.java          the smallest board that a program gets wrong
  parlor gen lights --size 39 | parlor solve lights

Puzzles:
  duel    SWEA 6808, 규영이와 인영이의 카드게임
  fridge  AcWing 116, 飞行员兄弟; POJ 2965
  lights  Lights Out and its relatives
  pairs   Programmers 72415, 카드 짝 맞추기
`parlor list` shows the other judges' problems.

Exit codes: 0 answered, 1 a wrong answer found, 2 bad input or work refused, 3 unproven";

/// The smallest counterexample to a wrong contest program, and exact answers to three puzzles and
/// their relatives
#[derive(Parser)]
// Setting up the options of every verb would take longer than most answers.
#[command(version, after_help = EXAMPLES, defer = true)]
enum Parlor {
    /// Print the exact answer of each case, in the judge's format
    Solve(solve::Solve),
    /// Show the answer step by step, and how a method finds it
    Explain(explain::Explain),
    /// Run every method on the same input, check that they agree, and compare their times
    Race(race::Race),
    /// Find the smallest input on which a program goes wrong
    Hunt(hunt::Hunt),
    /// List the judges' problems that parlor knows, or find one by number or title
    List(list::List),
    /// Draft a problem file from sample inputs
    New(new::New),
    /// Judge an input or an output, and say what is wrong with it
    Check(check::Check),
    /// Write random inputs, or a whole test suite
    Gen(generate::Generate),
    /// Count every position of one size by its answer, and show a hardest one
    Census(census::Census),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    Manual,
}

/// How a verb ended, short of an error.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Exit {
    Answered = 0,
    Wrong = 1,
    Refused = 2,
    Unproven = 3,
    Interrupted = 130,
}

/// A verb that needs parlor's own solvers, written once for every puzzle.
trait Verb: Sized {
    fn options(&self) -> &Options;

    fn run<P: Testable + Countable>(&self, puzzle: &P) -> Result<Exit>;

    fn run_judged(&self, problem: &JudgesProblem) -> Result<Exit> {
        Err(Error::invalid(message!("judge-needs-puzzle", name = problem.named().name)))
    }

    fn start(self) -> Result<Exit> {
        self.options().run(&self)
    }
}

fn main() -> ExitCode {
    match run() {
        Ok(exit) => ExitCode::from(exit as u8),
        Err(Error::Io(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Error::Io(error)) if error.kind() == ErrorKind::Interrupted => {
            ExitCode::from(Exit::Interrupted as u8)
        }
        Err(error) => {
            say("error", AnsiColor::Red, &error);
            ExitCode::from(if matches!(error, Error::Stopped) {
                Exit::Unproven
            } else {
                Exit::Refused
            } as u8)
        }
    }
}

fn run() -> Result<Exit> {
    let mut text = Vec::new();
    match Parlor::parse() {
        Parlor::Solve(verb) => return verb.start(),
        Parlor::Explain(verb) => return verb.start(),
        Parlor::Race(verb) => return verb.start(),
        Parlor::Hunt(verb) => return verb.start(),
        Parlor::List(verb) => return verb.start(),
        Parlor::New(verb) => return verb.start(),
        Parlor::Check(verb) => return verb.start(),
        Parlor::Gen(verb) => return verb.start(),
        Parlor::Census(verb) => return verb.start(),
        Parlor::Completions { shell } => {
            clap_complete::generate(shell, &mut Parlor::command(), "parlor", &mut text)
        }
        Parlor::Manual => write_manual(&mut text)?,
    }
    std::io::stdout().write_all(&text)?;
    Ok(Exit::Answered)
}

/// One page, with a section for each verb's options.
fn write_manual(out: &mut Vec<u8>) -> Result<()> {
    let mut parlor = Parlor::command().disable_help_subcommand(true);
    parlor.build();
    clap_mangen::Man::new(parlor.clone()).render(out)?;
    for verb in parlor.get_subcommands().filter(|verb| verb.get_arguments().count() > 2) {
        let heading = format!("parlor {}", verb.get_name()).to_uppercase();
        clap_mangen::Man::new(verb.clone().mut_args(|argument| argument.help_heading(&heading)))
            .render_options_section(out)?;
    }
    Ok(())
}

/// Tells the user something that is not the answer.
fn note(message: impl std::fmt::Display) {
    say("note", AnsiColor::Cyan, message);
}

fn say(label: &str, color: AnsiColor, message: impl std::fmt::Display) {
    let style = color.on_default().bold();
    // If standard error is gone too, there is nobody left to tell.
    _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {message}");
}
