//! Every verb on every puzzle, at the judge's size, at ten times that, and in a long batch.
//!
//! `cargo bench --bench verbs`

mod common;

use std::fs;

use common::{PARLOR, Scratch, parlor};
use itertools::Itertools;
use parlor::text::human;

const SEED: u64 = 2;
const SIZES: [&str; 8] = [
    "duel",
    "duel --size 90",
    "fridge",
    "fridge --size 40",
    "lights --size 4",
    "lights --size 50",
    "pairs",
    "pairs --size 16 --pairs 16",
];
const BATCHES: [&str; 4] = ["duel", "fridge", "lights", "pairs"];
const CENSUSES: [&str; 7] =
    ["duel", "duel --size 12", "fridge", "lights", "pairs", "pairs --pairs 7", "pairs --pairs 8"];

fn main() {
    let scratch = Scratch(tempfile::tempdir().unwrap());
    println!(
        "| Input | gen | solve | check | explain | race | hunt, 20 cases |\n{}|",
        "|---".repeat(7)
    );
    SIZES.iter().for_each(|options| print_row(options, &one_input(&scratch, options, true)));
    for options in BATCHES.map(|puzzle| format!("{puzzle} --count 1000000")) {
        print_row(&options, &one_input(&scratch, &options, false));
    }
    println!("\n| census | Time |\n|---|---|");
    let nothing = tempfile::NamedTempFile::new().unwrap();
    for options in CENSUSES {
        print_row(options, &[scratch.time(&mut parlor("census", options), nothing.path()).0]);
    }
}

/// The seconds for each verb. The hunt's program is `parlor solve`.
fn one_input(scratch: &Scratch, options: &str, is_one_case: bool) -> Vec<f64> {
    let (input, answers) = (scratch.generate(options, SEED), scratch.0.path().join("answers"));
    fs::write(&answers, scratch.time(&mut parlor("solve", options), &input).1).unwrap();
    let [mut generate, solve, mut check, explain, race, mut hunt] =
        ["gen", "solve", "check", "explain", "race", "hunt"].map(|verb| parlor(verb, options));
    generate.args(options.find("--count").iter().flat_map(|&at| options[at..].split(' ')));
    check.arg("-").arg(answers);
    hunt.args(["--cases", "20", "--cmd", &format!("\"{PARLOR}\" solve {options}")]);
    let verbs = [generate, solve, check, explain].into_iter();
    let verbs = verbs.chain([race, hunt].into_iter().filter(|_| is_one_case));
    verbs.map(|mut verb| scratch.time(&mut verb, &input).0).collect()
}

fn print_row(options: &str, seconds: &[f64]) {
    println!("| `{options}` | {} |", seconds.iter().copied().map(human::seconds).join(" | "));
}
