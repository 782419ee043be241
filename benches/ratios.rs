//! The command against the baselines: whole-process wall times on the same inputs, in one run.
//!
//! `cargo bench --bench ratios -- [FILTER] [--fridge-original main.cpp] [--seed N]`

mod common;

use std::path::{Path, PathBuf};
use std::process::Command;

use clap::Parser;
use common::{Scratch, parlor};
use itertools::Itertools;
use parlor::text::human;
use parlor::toggle::Toggle;
use parlor::{Puzzle, Testable};

#[derive(Parser)]
struct Arguments {
    /// Run only the rows whose names contain this
    #[arg(default_value = "")]
    filter: String,
    /// The C++ source or the executable of the published depth-first fridge program
    #[arg(long)]
    fridge_original: Option<PathBuf>,
    /// The first seed of the random inputs
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,
}

/// `parlor gen` with `options` makes `inputs` inputs, each with a seed of its own.
struct Row {
    options: &'static str,
    inputs: u64,
    /// The baseline's command, and the options for its input if it could not finish the same one.
    against: Option<(&'static str, Option<&'static str>)>,
    target: Option<f64>,
}

const fn versus(options: &'static str, inputs: u64, baseline: &'static str, target: f64) -> Row {
    Row { options, inputs, against: Some((baseline, None)), target: Some(target) }
}

const fn beyond(
    options: &'static str,
    inputs: u64,
    baseline: &'static str,
    smaller: &'static str,
    target: f64,
) -> Row {
    Row { options, inputs, against: Some((baseline, Some(smaller))), target: Some(target) }
}

const fn alone(options: &'static str, inputs: u64) -> Row {
    Row { options, inputs, against: None, target: None }
}

const ROWS: &[Row] = &[
    versus("duel --count 48620", 1, "duel_subset_dp", 50.0),
    versus("duel --size 12 --count 20000", 1, "duel_sweep", 2.0),
    versus("duel --size 20 --count 2000", 1, "duel_sweep", 2.0),
    versus("duel --size 50 --count 50", 1, "duel_sweep", 2.0),
    versus("duel --size 100", 2, "duel_sweep", 25.0),
    versus("duel --size 150", 1, "duel_sweep", 25.0),
    alone("duel --size 300", 1),
    versus("fridge --size 31", 2, "fridge_rows", 200.0),
    beyond("fridge --size 41", 10, "fridge_rows", "fridge --size 31", 8.0),
    alone("fridge --size 51", 3),
    alone("fridge --size 2000x2001", 1),
    alone("fridge --size 21x1001", 1),
    alone("fridge --size 7 --colors 4", 3),
    alone("fridge --size 13 --colors 4", 3),
    alone("fridge --size 21 --colors 4", 3),
    versus("lights --size 39", 1, "toggle_gray cross", 25.0),
    versus("lights --size 47", 1, "toggle_gray cross", 25.0),
    beyond("lights --size 2000", 1, "toggle_gray cross", "lights --size 100", 5.0),
    alone("lights --size 61", 3),
    alone("lights --size 5 --count 1000000", 1),
    alone("lights --size 1000 --shape star", 1),
    alone("lights --size 1001 --wrap", 1),
    alone("lights --size 1000 --wrap --time-limit 5", 1),
    versus("pairs --count 100000", 1, "pairs_subset_dp", 5.0),
    versus("pairs --size 5 --pairs 10 --count 2000", 1, "pairs_subset_dp", 2.0),
    versus("pairs --size 8 --pairs 3 --count 20000", 1, "pairs_subset_dp", 2.0),
    versus("pairs --size 6 --pairs 18", 10, "pairs_subset_dp", 10.0),
    versus("pairs --size 8 --pairs 20", 10, "pairs_subset_dp", 10.0),
    beyond("pairs --size 8 --pairs 32", 10, "pairs_subset_dp", "pairs --size 8 --pairs 20", 1.0),
    alone("pairs --size 1x16 --pairs 8 --count 1000", 1),
    alone("pairs --size 2x16 --pairs 16", 10),
    alone("pairs --size 16 --pairs 16", 3),
    alone("pairs --size 9 --pairs 40", 10),
    alone("pairs --size 10 --pairs 50", 1),
];

struct Bench {
    scratch: Scratch,
    seed: u64,
}

fn main() {
    let arguments = Arguments::parse();
    let bench = Bench { scratch: Scratch(tempfile::tempdir().unwrap()), seed: arguments.seed };
    println!("| Work | parlor | Against | Its time | Ratio | Target |\n|---|---|---|---|---|---|");
    if let Some(original) = &arguments.fridge_original {
        bench.against_original(original);
    }
    ROWS.iter()
        .filter(|row| row.options.contains(&arguments.filter))
        .for_each(|row| bench.measure(row));
}

impl Bench {
    fn measure(&self, row: &Row) {
        let (mut own, mut other, mut unproven) = (Vec::new(), Vec::new(), Vec::new());
        for seed in self.seed..self.seed + row.inputs {
            let input = self.scratch.generate(row.options, seed);
            let (seconds, answers) = self.scratch.time(&mut parlor("solve", row.options), &input);
            own.push(seconds);
            unproven.extend(
                answers.lines().find(|line| line.starts_with("unproven")).map(String::from),
            );
            let Some((baseline, smaller)) =
                row.against.filter(|(_, smaller)| smaller.is_none() || other.len() < 3)
            else {
                continue;
            };
            let (input, answers) = smaller.map_or((input, answers), |smaller| {
                let input = self.scratch.generate(smaller, seed);
                (input.clone(), self.scratch.time(&mut parlor("solve", smaller), &input).1)
            });
            let mut words = baseline.split(' ');
            let source = Path::new(env!("CARGO_MANIFEST_DIR"))
                .join(format!("benches/baselines/{}.cpp", words.next().unwrap()));
            let (seconds, expected) =
                self.scratch.time(Command::new(self.build(&source)).args(words), &input);
            // The grid baselines print the count without the presses.
            let lines = if row.options.starts_with(['f', 'l']) { 1 } else { usize::MAX };
            assert!(
                answers.lines().take(lines).eq(expected.lines()),
                "the answers differ on {}",
                row.options
            );
            other.push(seconds);
        }
        let mean_of = (row.inputs > 1).then(|| format!("mean of {}", row.inputs));
        let work =
            [format!("`{}`", row.options)].into_iter().chain(mean_of).chain(unproven).join(", ");
        let against = row.against.map(|(baseline, smaller)| {
            format!(
                "`{baseline}`{}",
                smaller.map_or(String::new(), |smaller| format!(" on `{smaller}`"))
            )
        });
        print_row(
            &work,
            mean(&own),
            against.as_deref().map(|against| (against, mean(&other))),
            row.target,
        );
    }

    /// The original reads one board, so it is timed on a sample of them and scaled up.
    fn against_original(&self, original: &Path) {
        let program = if original.extension().is_some_and(|ending| ending == "cpp") {
            self.build(original)
        } else {
            original.into()
        };
        let fridge = Toggle::fridge();
        let boards = fridge.every_case().unwrap().cases.collect_vec();
        let input = self.scratch.0.path().join("boards");
        let (mut own, mut other) = (Vec::new(), Vec::new());
        for board in boards.chunks(1).step_by(boards.len() / 20) {
            std::fs::write(&input, fridge.input(board)).unwrap();
            let (ours, theirs) = (
                self.scratch.time(&mut parlor("solve", "fridge"), &input),
                self.scratch.time(&mut Command::new(&program), &input),
            );
            assert_eq!(ours.1, theirs.1);
            own.push(ours.0);
            other.push(theirs.0);
        }
        print_row(
            "`fridge`, one board",
            mean(&own),
            Some(("the original", mean(&other))),
            Some(1.5),
        );
        std::fs::write(&input, fridge.input(&boards)).unwrap();
        let against = ("the original, once a board", mean(&other) * boards.len() as f64);
        print_row(
            "`fridge`, all 65,535 boards",
            self.scratch.time(&mut parlor("solve", "fridge"), &input).0,
            Some(against),
            Some(5000.0),
        );
    }

    fn build(&self, source: &Path) -> PathBuf {
        let program = self.scratch.0.path().join(source.file_stem().unwrap());
        if !program.exists() {
            let mut compile = Command::new("g++");
            compile.args(["-O3", "-march=native", "-std=c++17", "-o"]).arg(&program).arg(source);
            assert!(compile.status().expect("the baselines need g++").success());
        }
        program
    }
}

fn mean(times: &[f64]) -> f64 {
    times.iter().sum::<f64>() / times.len() as f64
}

fn print_row(work: &str, seconds: f64, against: Option<(&str, f64)>, target: Option<f64>) {
    let comparison = against.zip(target).map_or("| | |".into(), |((name, other), target)| {
        let (ratio, time) = (other / seconds, human::seconds(other));
        format!(
            "{name} | {time} | {}x | {target}x{}",
            human::figure(ratio),
            if ratio < target { ", missed" } else { "" }
        )
    });
    println!("| {work} | {} | {comparison} |", human::seconds(seconds));
}
