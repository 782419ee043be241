//! The options that every verb shares.

use std::ffi::OsStr;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PathBufValueParser, PossibleValue, TypedValueParser};
use clap::{Arg, Args, Command};
use parlor::judges::JUDGES;
use parlor::{
    AnyPuzzle, Countable, Error, Limits, Method, Puzzle, PuzzleName, PuzzleOptions, Result,
    Testable, message,
};

use crate::subject::Subject;
use crate::{Exit, Verb, input};

#[derive(Args)]
#[command(mut_arg("switches", |switches| switches.value_parser(input::source_parser())))]
pub struct Options {
    /// A puzzle (duel, fridge, lights, pairs), a judge's problem (poj-1222; see `parlor list`), or a problem file
    #[arg(required = true, value_parser = NameOrFile, hide_possible_values = true)]
    pub problem: Option<PathBuf>,
    /// Print JSON Lines
    #[arg(long)]
    pub json: bool,
    /// How to solve
    #[arg(long, value_name = "NAME", default_value = "tuned")]
    pub method: Method,
    /// Threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// Seconds for one case [default: 60; for a program under hunt, 10 a run]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// Memory for one case [default: 4096; for a program under hunt, 512]
    #[arg(long, value_name = "MIB")]
    pub memory_limit: Option<NonZero<u32>>,
    #[command(flatten)]
    pub rules: PuzzleOptions,
}

/// Takes any path, and offers the names to a shell's completion.
#[derive(Clone)]
struct NameOrFile;

impl TypedValueParser for NameOrFile {
    type Value = PathBuf;

    fn parse_ref(
        &self,
        verb: &Command,
        arg: Option<&Arg>,
        word: &OsStr,
    ) -> Result<PathBuf, clap::Error> {
        PathBufValueParser::new().parse_ref(verb, arg, word)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue>>> {
        let puzzles = PuzzleName::ALL.into_iter().map(PuzzleName::as_str);
        Some(Box::new(puzzles.chain(JUDGES.iter().map(|judge| judge.name)).map(PossibleValue::new)))
    }
}

/// Parses a positive number of seconds.
pub fn seconds(text: &str) -> Result<Duration, String> {
    // A century stands for "no limit", and can still be added to a clock.
    let seconds = text.parse::<f64>().ok().filter(|&seconds| seconds > 0.0);
    seconds
        .map(|seconds| Duration::from_secs_f64(seconds.min(3e9)))
        .ok_or_else(|| message!("expected-seconds").to_string())
}

impl Options {
    /// Runs a verb on the puzzle that these options describe.
    pub fn run(&self, verb: &impl Verb) -> Result<Exit> {
        let subject = Subject::named(self)?;
        self.start_threads()?;
        let known = match &subject {
            Some(Subject::Known(known)) => known,
            Some(subject @ Subject::Judged(problem)) => {
                subject.refuse_rules(&self.rules)?;
                if self.method != Method::Tuned {
                    let name = problem.named().name;
                    return Err(Error::invalid(message!("judge-needs-puzzle", name)));
                }
                return verb.run_judged(problem);
            }
            _ => return Err(Error::invalid(message!("needs-solver"))),
        };
        match &known.puzzle {
            AnyPuzzle::Duel(duel) => self.run_on(verb, duel),
            AnyPuzzle::Toggle(toggle) => self.run_on(verb, toggle),
            AnyPuzzle::Pairs(pairs) => self.run_on(verb, pairs),
        }
    }

    pub fn start_threads(&self) -> Result<()> {
        let Some(threads) = self.threads else { return Ok(()) };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build_global();
        pool.map_err(|error| {
            Error::invalid(message!("no-threads", threads, cause = error.to_string()))
        })
    }

    /// The limits on parlor's own solving.
    pub fn limits(&self) -> Limits {
        let standard = Limits::default();
        let memory = self.memory_bytes().unwrap_or(standard.memory);
        Limits { time: self.time_limit.unwrap_or(standard.time), memory, ..standard }
    }

    pub fn memory_bytes(&self) -> Option<u64> {
        self.memory_limit.map(|mebibytes| u64::from(mebibytes.get()) << 20)
    }

    fn run_on<P: Testable + Countable>(&self, verb: &impl Verb, puzzle: &P) -> Result<Exit> {
        if !Puzzle::methods(puzzle).contains(&self.method) {
            return Err(self.method.unknown_to(puzzle));
        }
        verb.run(puzzle)
    }
}
