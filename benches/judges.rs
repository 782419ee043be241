//! `solve` on the largest input of each judge's problem, against the start of the process and, where
//! the input is large, against the plain solution in `benches/judges/`.
//!
//! `cargo bench --bench judges -- [FILTER]`

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use itertools::Itertools;
use parlor::judges::{JUDGES, Named, Task};

const PARLOR: &str = env!("CARGO_BIN_EXE_parlor");
const RUNS: usize = 100;
/// The target is to be this many times as fast as the plain solution, or else near the start.
const RATIO: f64 = 2.0;
const NEAR_MILLISECONDS: f64 = 1.0;

fn main() {
    let scratch = tempfile::tempdir().unwrap();
    std::env::set_current_dir(&scratch).unwrap();
    let filter = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    println!("Milliseconds, as the fastest of {RUNS} runs.\n");
    println!("| Problem | Bytes | solve | Over the start | C++ | Ratio | Target |");
    println!("|---|--:|--:|--:|--:|--:|---|");
    for &judge in JUDGES.iter().filter(|judge| judge.name.contains(&filter)) {
        if let Task::Format(_) = (Named { judge, name: judge.name }).task() {
            measure(judge.name);
        }
    }
}

fn measure(name: &str) {
    let input = output(&mut parlor(&["gen", name, "--largest", "--seed", "1"]));
    fs::write("input", &input).unwrap();
    let mut commands = vec![parlor(&["--version"]), parlor(&["solve", name])];
    if let Some(mut plain) = plain_solution(name) {
        agree(name, &mut plain);
        commands.push(plain);
    }
    let times = fastest(&mut commands);
    let own = times[1];
    let over = own - times[0];
    let plain = times.get(2);
    let is_met = over <= NEAR_MILLISECONDS || plain.is_some_and(|plain| plain / own >= RATIO);
    let against = plain.map_or("|".into(), |plain| format!("{plain:.2} | {:.2}x", plain / own));
    let verdict = if is_met { "met" } else { "missed" };
    println!("| {name} | {} | {own:.2} | {over:.2} | {against} | {verdict} |", input.len());
}

/// Where several outputs are right, the judge's checker decides.
fn agree(name: &str, plain: &mut Command) {
    let [own, other] = [&mut parlor(&["solve", name]), plain].map(|it| output(fed(it)));
    if own != other {
        fs::write("output", other).unwrap();
        output(&mut parlor(&["check", name, "input", "output"]));
    }
}

fn plain_solution(name: &str) -> Option<Command> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("benches/judges/{name}.cpp"));
    source.exists().then(|| {
        let options = ["-O2", "-std=c++17", "-Wall", "-Wextra", "-Werror", "-o", "plain"];
        output(Command::new("g++").args(options).arg(&source));
        Command::new("./plain")
    })
}

/// The least milliseconds of each. They take turns, so that other load falls on all alike.
fn fastest(commands: &mut [Command]) -> Vec<f64> {
    let mut least = vec![f64::INFINITY; commands.len()];
    for _ in 0..RUNS {
        for (command, least) in commands.iter_mut().zip_eq(&mut least) {
            fed(command).stdout(Stdio::null());
            let started = Instant::now();
            assert!(command.status().unwrap().success());
            *least = least.min(started.elapsed().as_secs_f64() * 1e3);
        }
    }
    least
}

fn parlor(arguments: &[&str]) -> Command {
    let mut command = Command::new(PARLOR);
    command.args(arguments);
    command
}

fn fed(command: &mut Command) -> &mut Command {
    command.stdin(File::open("input").unwrap())
}

fn output(command: &mut Command) -> Vec<u8> {
    let ended = command.output().unwrap();
    assert!(ended.status.success(), "{command:?}: {}", String::from_utf8_lossy(&ended.stderr));
    ended.stdout
}
