//! Looks for cliffs: solves many kinds of `fridge` and `lights` board under a short limit, and prints
//! the share that is proven and the smallest that are not.
//!
//! `cargo bench --bench sweep -- [FILTER] [--every N] [--seconds S] [--against OTHER-PARLOR]`

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use clap::Parser;
use itertools::{Itertools, iproduct};
use parlor::toggle::{Board, Options, Press};
use parlor::{Puzzle, Size, seeded};
use rand::prelude::*;

const LONGEST_SIDE: usize = 64;
const COLORS: std::ops::RangeInclusive<u8> = 2..=6;
const SHAPES: [&str; 2] = ["cross", "star"];
const NARROW_WIDTHS: std::ops::RangeInclusive<usize> = 2..=8;
const NARROW_LENGTHS: [usize; 3] = [80, 201, 500];
const SHARE_OF_HOLES: f64 = 0.05;
const FEW_PRESSES: usize = 20;
const FAILURES_SHOWN: usize = 5;

#[derive(Parser)]
struct Arguments {
    /// Only the cases whose description has this in it.
    #[arg(default_value = "")]
    filter: String,
    /// Only about one case in so many.
    #[arg(long, default_value_t = 1)]
    every: u32,
    /// The time limit of a case.
    #[arg(long, default_value = "0.5")]
    seconds: String,
    /// Another build of parlor, which gets the same boards and must agree.
    #[arg(long)]
    against: Option<PathBuf>,
    /// Cargo passes this to every benchmark.
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Square,
    Holes,
    Narrow,
    NarrowWithHoles,
    FewPresses,
}

struct Case {
    kind: Kind,
    size: Size,
    colors: u8,
    /// `None` for the fridge.
    shape: Option<&'static str>,
    wrap: bool,
}

/// What one build made of a case.
struct Outcome {
    is_proven: bool,
    lower: u64,
    upper: u64,
    json: serde_json::Value,
}

fn main() {
    let arguments = Arguments::parse();
    let mut random = seeded(0);
    let mut cases = cases();
    cases.retain(|case| {
        random.random_ratio(1, arguments.every) && case.description().contains(&arguments.filter)
    });
    let own = PathBuf::from(env!("CARGO_BIN_EXE_parlor"));
    let builds = [own].into_iter().chain(arguments.against).collect_vec();
    let solve = |case: &Case| {
        let input = case.input();
        let outcomes = builds.iter().map(|build| case.solve(build, &input, &arguments.seconds));
        let outcomes = outcomes.collect_vec();
        assert!(outcomes[0].agrees_with(&outcomes[builds.len() - 1]), "{}", case.description());
        outcomes
    };
    let outcomes = cases.iter().map(solve).collect_vec();
    for (index, build) in builds.iter().enumerate() {
        println!("{}", build.display());
        report(&cases.iter().zip(outcomes.iter().map(|all| &all[index])).collect_vec());
    }
}

/// Kind by kind, smallest first.
fn cases() -> Vec<Case> {
    let squares = (2..=LONGEST_SIDE).map(Size::square).collect_vec();
    let narrow =
        iproduct!(NARROW_WIDTHS, NARROW_LENGTHS).map(|(rows, columns)| Size { rows, columns });
    let narrow = narrow.sorted_by_key(|size| size.cells()).collect_vec();
    let rules = iproduct!(SHAPES.map(Some), [false, true]).chain([(None, false)]).collect_vec();
    let mut cases = Vec::new();
    for (kind, sizes) in [
        (Kind::Square, &squares),
        (Kind::Holes, &squares),
        (Kind::Narrow, &narrow),
        (Kind::NarrowWithHoles, &narrow),
        (Kind::FewPresses, &squares),
    ] {
        let case = |(&size, colors, &(shape, wrap))| Case { kind, size, colors, shape, wrap };
        cases.extend(iproduct!(sizes, COLORS, &rules).map(case));
    }
    cases.retain(|case| case.shape.is_some() || !case.has_holes());
    cases
}

fn report(results: &[(&Case, &Outcome)]) {
    let share = |results: &[(&Case, &Outcome)]| {
        let proven = results.iter().filter(|(_, outcome)| outcome.is_proven).count();
        let percent = 100.0 * proven as f64 / results.len() as f64;
        format!("{proven} of {} proven ({percent:.1}%)", results.len())
    };
    for kind in results.chunk_by(|one, other| one.0.kind == other.0.kind) {
        println!("  {:?}: {}", kind[0].0.kind, share(kind));
        let failures = kind.iter().filter(|(_, outcome)| !outcome.is_proven);
        for (case, Outcome { lower, upper, .. }) in failures.take(FAILURES_SHOWN) {
            println!("    {}: at most {upper}, at least {lower}", case.options());
        }
    }
    println!("  All: {}", share(results));
}

impl Case {
    fn has_holes(&self) -> bool {
        matches!(self.kind, Kind::Holes | Kind::NarrowWithHoles)
    }

    fn options(&self) -> String {
        let rule = self.shape.map_or("fridge".into(), |shape| format!("lights --shape {shape}"));
        let (Size { rows, columns }, wrap) = (self.size, if self.wrap { " --wrap" } else { "" });
        format!("{rule}{wrap} --colors {} --size {rows}x{columns}", self.colors)
    }

    fn description(&self) -> String {
        format!("{:?} {}", self.kind, self.options())
    }

    /// A board that random presses have made, so that it has a solution.
    fn input(&self) -> String {
        let Size { rows, columns } = self.size;
        let options = Options {
            colors: Some(self.colors),
            shape: self.shape,
            wrap: self.wrap,
            ..Options::default()
        };
        let toggle =
            if self.shape.is_some() { options.lights() } else { options.fridge() }.unwrap();
        let mut random = seeded(self.size.cells() as u64);
        let mut cells = vec![vec![0; columns]; rows];
        let mut buttons = iproduct!(0..rows, 0..columns).collect_vec();
        buttons.shuffle(&mut random);
        let holes = if self.has_holes() { SHARE_OF_HOLES * buttons.len() as f64 } else { 0.0 };
        for (row, column) in buttons.drain(..holes as usize) {
            cells[row][column] = Board::HOLE;
        }
        let mut board = Board::new(cells).unwrap();
        for (index, (row, column)) in buttons.into_iter().enumerate() {
            let times = match self.kind {
                Kind::FewPresses if index < FEW_PRESSES => self.colors - 1,
                Kind::FewPresses => 0,
                _ => random.random_range(0..self.colors),
            };
            for _ in 0..times {
                board = toggle.press(&board, Press::Cell(row, column)).unwrap();
            }
        }
        toggle.input(&[board])
    }

    fn solve(&self, build: &Path, input: &str, seconds: &str) -> Outcome {
        let mut command = Command::new(build);
        command.arg("solve").args(self.options().split(' ')).args([
            "--json",
            "--time-limit",
            seconds,
        ]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(matches!(output.status.code(), Some(0 | 2 | 3)), "{command:?}: {}", output.status);
        // Equations that would not fit the limit are refused, with no answer at all.
        let json: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap_or_default();
        let (is_proven, upper) =
            (output.status.success(), json["count"].as_u64().unwrap_or(u64::MAX));
        let lower = if is_proven { upper } else { json["lower_bound"].as_u64().unwrap_or(0) };
        Outcome { is_proven, lower, upper, json }
    }
}

impl Outcome {
    fn agrees_with(&self, other: &Self) -> bool {
        if self.is_proven && other.is_proven {
            self.json == other.json
        } else {
            self.lower <= other.upper && other.lower <= self.upper
        }
    }
}
