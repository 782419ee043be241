//! The options that every verb shares, and the puzzle that they describe.

use std::num::NonZero;
use std::time::Duration;

use clap::{Args, ValueEnum};
use parlor::{
    AnyPuzzle, Countable, Error, Limits, Method, Puzzle, PuzzleName, PuzzleOptions, Result,
    Testable,
};

use crate::{Exit, Verb, input};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Name {
    /// SWEA 6808, 규영이와 인영이의 카드게임: count a hand's wins and losses
    #[value(alias = "6808")]
    Duel,
    /// AcWing 116, 飞行员兄弟: open every handle in the fewest turns
    #[value(alias = "116")]
    Fridge,
    /// POJ 2965: fridge, where any shortest answer is right, in any order
    #[value(name = "2965")]
    Poj,
    /// Lights Out and its relatives: clear a grid in the fewest presses
    Lights,
    /// Programmers 72415, 카드 짝 맞추기: clear a card board in the fewest keys
    #[value(alias = "72415")]
    Pairs,
}

#[derive(Args)]
#[command(mut_arg("switches", |switches| switches.value_parser(input::source_parser())))]
pub struct Options {
    /// The puzzle, by name or by a judge's number
    #[arg(ignore_case = true)]
    pub puzzle: Name,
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

/// Parses a positive number of seconds.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    // A century stands for "no limit", and can still be added to a clock.
    let seconds = text.parse::<f64>().ok().filter(|&seconds| seconds > 0.0);
    seconds
        .map(|seconds| Duration::from_secs_f64(seconds.min(3e9)))
        .ok_or("expected a positive number of seconds")
}

impl Options {
    /// Runs a verb on the puzzle that these options describe.
    pub fn run(&self, verb: &impl Verb) -> Result<Exit> {
        let puzzle = self.rules.puzzle(self.puzzle.into())?;
        if let Some(threads) = self.threads {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build_global();
            pool.map_err(|error| {
                Error::invalid(format!("cannot start {threads} threads: {error}"))
            })?;
        }
        match puzzle {
            AnyPuzzle::Duel(duel) => self.run_on(verb, &duel),
            AnyPuzzle::Toggle(toggle) => self.run_on(verb, &toggle),
            AnyPuzzle::Pairs(pairs) => self.run_on(verb, &pairs),
        }
    }

    /// The limits on parlor's own solving.
    pub fn limits(&self) -> Limits {
        let standard = Limits::default();
        let memory =
            self.memory_limit.map_or(standard.memory, |mebibytes| u64::from(mebibytes.get()) << 20);
        Limits { time: self.time_limit.unwrap_or(standard.time), memory, ..standard }
    }

    /// Whether any shortest answer passes, in any order: by request, or by the judge that was named.
    pub fn takes_any_order(&self, is_asked: bool) -> bool {
        is_asked || self.puzzle == Name::Poj
    }

    fn run_on<P: Testable + Countable>(&self, verb: &impl Verb, puzzle: &P) -> Result<Exit> {
        if !Puzzle::methods(puzzle).contains(&self.method) {
            return Err(self.method.unknown_to(puzzle));
        }
        verb.run(puzzle)
    }
}

impl From<Name> for PuzzleName {
    fn from(name: Name) -> Self {
        match name {
            Name::Duel => Self::Duel,
            Name::Fridge | Name::Poj => Self::Fridge,
            Name::Lights => Self::Lights,
            Name::Pairs => Self::Pairs,
        }
    }
}
