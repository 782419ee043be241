//! Hunts on problem files against the usual stress loop, and drawing against a Python generator.
//!
//! `cargo bench --bench problems -- [loop|draw|shrink]`

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use itertools::Itertools;
use parlor::text::human::figure;
use serde_json::Value;

const PARLOR: &str = env!("CARGO_BIN_EXE_parlor");
const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const WINDOW: Duration = Duration::from_secs(10);
const DRAWS: u64 = 7;

fn main() {
    let scratch = tempfile::tempdir().unwrap();
    for entry in Path::new(ROOT).join("benches/stress").read_dir().unwrap().map(Result::unwrap) {
        fs::copy(entry.path(), scratch.path().join(entry.file_name())).unwrap();
    }
    std::env::set_current_dir(&scratch).unwrap();
    // A version manager's launcher would slow each start, and flatter parlor.
    let python = output(&["python3", "-c", "import sys; print(sys.executable)"]);
    let filter = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    let is_wanted = |name| filter.as_deref().is_none_or(|filter| filter == name);
    if is_wanted("loop") {
        against_the_loop(python.trim());
    }
    if is_wanted("draw") {
        against_a_generator(python.trim());
    }
    if is_wanted("shrink") {
        shrink_the_examples();
    }
}

fn against_the_loop(python: &str) {
    println!("Cases a second over {WINDOW:?}, compiling included. Both sides use every core.\n");
    println!(
        "| Program | Reference | The usual loop | hunt | Ratio | Target |\n|---|---|--:|--:|--:|--:|"
    );
    for (program, reference, target) in
        [("Main.java", "brute.py", 50), ("mine.py", "brute.py", 50), ("mine.cpp", "brute.cpp", 20)]
    {
        let started = Instant::now();
        let commands = [program, reference].map(|file| built(file, python));
        let cases: u32 = std::thread::scope(|scope| {
            let cores = std::thread::available_parallelism().unwrap().get();
            let commands = &commands;
            let worker = |core| scope.spawn(move || stress(core, python, commands, started));
            (0..cores).map(worker).collect_vec().into_iter().map(|it| it.join().unwrap()).sum()
        });
        let plain = f64::from(cases) / started.elapsed().as_secs_f64();

        // A hunt of one case shows how much of the window goes on other things than the search.
        let files = ["small.problem", program, "--against", reference];
        let (_, setup) = hunt(&[&files[..], &["--cases", "1"]].concat());
        let search = (WINDOW.as_secs_f64() - setup).to_string();
        let (report, seconds) = hunt(&[&files[..], &["--seconds", &search]].concat());
        assert_eq!(report["verdict"], "ok");
        let hunted = report["cases"].as_f64().unwrap() / seconds;
        let [ratio, plain, hunted] = [hunted / plain, plain, hunted].map(figure);
        println!("| {program} | {reference} | {plain} | {hunted} | {ratio}x | {target}x |");
    }
}

/// Compiles a file, and returns the words that run it.
fn built(file: &str, python: &str) -> Vec<String> {
    let (stem, extension) = file.split_once('.').unwrap();
    let executable = format!("./{stem}");
    let (compiler, words) = match extension {
        "java" => (vec!["javac", file], vec!["java", stem]),
        "cpp" => (vec!["g++", "-O2", "-o", stem, file], vec![executable.as_str()]),
        _ => (vec![], vec![python, file]),
    };
    if !compiler.is_empty() {
        output(&compiler);
    }
    words.into_iter().map(String::from).collect()
}

/// The usual loop: a generator and both programs, each started once a case. Returns the cases run.
fn stress(core: usize, python: &str, commands: &[Vec<String>; 2], started: Instant) -> u32 {
    let input = format!("input-{core}");
    let mut cases = 0;
    while started.elapsed() < WINDOW {
        fs::write(&input, output(&[python, "generate.py", "small", &cases.to_string()])).unwrap();
        let [got, right] = commands.each_ref().map(|words| {
            let mut command = Command::new(&words[0]);
            command.args(&words[1..]).stdin(File::open(&input).unwrap()).output().unwrap().stdout
        });
        assert!(got == right && !got.is_empty());
        cases += 1;
    }
    cases
}

fn against_a_generator(python: &str) {
    println!("\nMilliseconds for the largest input, as the mean of {DRAWS} seeds.\n");
    println!("| Input | Python | parlor | Ratio | Target |\n|---|--:|--:|--:|--:|");
    let mean = |words: &[&str]| {
        let started = Instant::now();
        for seed in 1..=DRAWS {
            let mut command = Command::new(words[0]);
            command.args(&words[1..]).arg(seed.to_string()).stdout(Stdio::null());
            assert!(command.status().unwrap().success());
        }
        started.elapsed().as_secs_f64() * 1e3 / DRAWS as f64
    };
    for name in ["array", "tree", "grid"] {
        let plain = mean(&[python, "generate.py", name]);
        let drawn = mean(&[PARLOR, "gen", &format!("{name}.problem"), "--largest", "--seed"]);
        let [ratio, plain, drawn] = [plain / drawn, plain, drawn].map(figure);
        println!("| {name} | {plain} | {drawn} | {ratio}x | 20x |");
    }
}

fn shrink_the_examples() {
    println!("\n| Wrong example | Seconds, compiling included | Counterexample |\n|---|--:|---|");
    let paths = |folder: &Path| folder.read_dir().unwrap().map(|it| it.unwrap().path()).sorted();
    for folder in paths(&Path::new(ROOT).join("examples/problems")).filter(|it| it.is_dir()) {
        let name = folder.file_name().unwrap().display();
        let wrong = paths(&folder).find(|file| file.file_stem().unwrap() == "wrong").unwrap();
        let problem = folder.join(format!("{name}.problem"));
        let (report, seconds) = hunt(&[problem.to_str().unwrap(), wrong.to_str().unwrap()]);
        assert_eq!(report["verdict"], "wrong");
        let input = report["input"].as_str().unwrap().lines().join(" / ");
        println!("| {name} | {} | `{input}` |", figure(seconds));
    }
}

/// A hunt's report, and the seconds that the whole command took.
fn hunt(arguments: &[&str]) -> (Value, f64) {
    let started = Instant::now();
    let ended = Command::new(PARLOR).args(["hunt", "--json"]).args(arguments).output().unwrap();
    (serde_json::from_slice(&ended.stdout).unwrap(), started.elapsed().as_secs_f64())
}

fn output(words: &[&str]) -> String {
    let ended = Command::new(words[0]).args(&words[1..]).output().unwrap();
    assert!(ended.status.success(), "{}", String::from_utf8_lossy(&ended.stderr));
    String::from_utf8(ended.stdout).unwrap()
}
