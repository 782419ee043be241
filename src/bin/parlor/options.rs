//! The options that every verb shares, and the puzzle that they describe.

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueEnum};
use parlor::duel::{Duel, Scoring};
use parlor::pairs::Pairs;
use parlor::toggle::{self, Shape, Toggle};
use parlor::{Countable, Error, Limits, Method, Puzzle, Result, Size, Testable};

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
    /// Cards in a hand, or rows and columns of a board
    #[arg(long, value_name = "N|RxC")]
    pub size: Option<Size>,

    /// What the higher card scores [default: sum]
    #[arg(long, help_heading = "Duel")]
    scoring: Option<Scoring>,
    /// Also count the orders for each margin
    #[arg(long, help_heading = "Duel")]
    distribution: bool,
    /// Also give the opponent's best and worst orders
    #[arg(long, help_heading = "Duel")]
    replies: bool,

    /// The number of colours, from 2 to 10 [default: 2]
    #[arg(long, alias = "colours", value_name = "K", help_heading = "Fridge and lights")]
    colors: Option<u8>,
    /// The board to reach, with / between rows; one digit fills it [default: 0]
    #[arg(
        long,
        value_name = "BOARD",
        allow_hyphen_values = true,
        help_heading = "Fridge and lights"
    )]
    target: Option<String>,
    /// The characters for colour 0, colour 1 and so on
    #[arg(
        long,
        value_name = "TEXT",
        allow_hyphen_values = true,
        help_heading = "Fridge and lights"
    )]
    symbols: Option<String>,

    /// What a press changes: cross, star, or a drawing such as 010/111/000 [default: cross]
    #[arg(long, allow_hyphen_values = true, help_heading = "Lights")]
    shape: Option<Shape>,
    /// Join opposite edges
    #[arg(long, help_heading = "Lights")]
    wrap: bool,
    /// Switches in place of a shape, each a line that draws the cells it changes
    #[arg(long, value_name = "FILE", conflicts_with_all = ["shape", "wrap"], help_heading = "Lights")]
    switches: Option<PathBuf>,

    /// Pairs on each board that is made [default: 6]
    #[arg(long, value_name = "N", help_heading = "Pairs")]
    pairs: Option<usize>,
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
        self.refuse_strays()?;
        if let Some(threads) = self.threads {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build_global();
            pool.map_err(|error| {
                Error::invalid(format!("cannot start {threads} threads: {error}"))
            })?;
        }
        match self.puzzle {
            Name::Duel => self.run_on(verb, &self.duel()?),
            Name::Fridge | Name::Poj | Name::Lights => self.run_on(verb, &self.toggle()?),
            Name::Pairs => self.run_on(verb, &Pairs { size: self.size, pairs: self.pairs }),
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

    /// An option of another puzzle would otherwise be ignored, and the answer silently not the one meant.
    fn refuse_strays(&self) -> Result<()> {
        let (duel, toggles, lights) =
            (&[Name::Duel][..], &[Name::Fridge, Name::Poj, Name::Lights][..], &[Name::Lights][..]);
        let options = [
            ("--scoring", self.scoring.is_some(), duel, "duel"),
            ("--distribution", self.distribution, duel, "duel"),
            ("--replies", self.replies, duel, "duel"),
            ("--colors", self.colors.is_some(), toggles, "fridge and lights"),
            ("--target", self.target.is_some(), toggles, "fridge and lights"),
            ("--symbols", self.symbols.is_some(), toggles, "fridge and lights"),
            ("--shape", self.shape.is_some(), lights, "lights"),
            ("--wrap", self.wrap, lights, "lights"),
            ("--switches", self.switches.is_some(), lights, "lights"),
            ("--pairs", self.pairs.is_some(), &[Name::Pairs], "pairs"),
        ];
        match options
            .iter()
            .find(|(_, is_given, puzzles, _)| *is_given && !puzzles.contains(&self.puzzle))
        {
            Some((option, .., owners)) => {
                Err(Error::invalid(format!("{option} applies only to {owners}")))
            }
            None => Ok(()),
        }
    }

    fn duel(&self) -> Result<Duel> {
        if self.size.is_some_and(|size| size.rows != size.columns) {
            return Err(Error::invalid("for duel, --size is the number of cards in a hand"));
        }
        let (scoring, size) = (self.scoring.unwrap_or_default(), self.size.map(|size| size.rows));
        Ok(Duel { scoring, distribution: self.distribution, replies: self.replies, size })
    }

    fn toggle(&self) -> Result<Toggle> {
        let options = toggle::Options {
            colors: self.colors,
            symbols: self.symbols.as_deref(),
            switches: self.switches.as_deref().map(input::file).transpose()?,
            target: self.target.as_deref(),
            size: self.size,
        };
        match self.puzzle {
            Name::Lights => options.lights(self.shape.clone(), self.wrap),
            _ => options.fridge(),
        }
    }
}
