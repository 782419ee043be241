//! The hunt against starting a program once a case, and the time to a counterexample, in one run.
//!
//! `cargo bench --bench hunt`

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use parlor::text::human::figure;
use serde_json::Value;

const WINDOW: Duration = Duration::from_secs(8);
const BOARD: &str = "-+--\n----\n----\n-+--\n";

/// A right and quick fridge program.
struct Row {
    file: &'static str,
    /// What to change so that it runs without parlor's help.
    changes: &'static [(&'static str, &'static str)],
    /// Compiles the file, and returns the words that run it.
    build: fn(&Path) -> Vec<String>,
    target: f64,
}

const ROWS: [Row; 3] = [
    Row {
        file: "Handles.java",
        changes: &[("飞行员兄弟", "Handles"), ("\"res/input (1).txt\"", "\"/dev/stdin\"")],
        build: |file| {
            output(Command::new("javac").args(["-encoding", "UTF-8", "-d", "."]), file);
            vec!["java".into(), "acwing.search.Handles".into()]
        },
        target: 20.0,
    },
    Row {
        file: "handles.py",
        changes: &[("res/input.txt", "/dev/stdin")],
        // A version manager's launcher would slow each start, and flatter the hunt.
        build: |file| {
            let ask = ["-c", "import sys; print(sys.executable)"];
            vec![output(Command::new("python3").args(ask), file).trim().into(), "handles.py".into()]
        },
        target: 20.0,
    },
    Row {
        file: "handles.c",
        changes: &[("!freopen(\"input.txt\", \"r\", stdin)", "0")],
        build: |file| {
            output(Command::new("gcc").args(["-O2", "-o", "handles"]), file);
            vec![file.with_extension("").display().to_string()]
        },
        target: 1.5,
    },
];

fn main() {
    let scratch = tempfile::tempdir().unwrap();
    let cores = std::thread::available_parallelism().unwrap().get();
    println!("Cases a second over {WINDOW:?}, compiling included. Both sides use {cores} cores.\n");
    println!("| Program | Started once a case | hunt | Ratio | Target |\n|---|--:|--:|--:|--:|");
    for Row { file, changes, build, target } in ROWS {
        let copy = changed(&format!("fridge/{file}"), changes, scratch.path());
        let started = Instant::now();
        let words = build(&copy);
        let runs: u32 = std::thread::scope(|scope| {
            let work = || scope.spawn(|| start_repeatedly(&words, scratch.path(), started));
            let workers: Vec<_> = std::iter::repeat_with(work).take(cores).collect();
            workers.into_iter().map(|worker| worker.join().unwrap()).sum()
        });
        let plain = f64::from(runs) / started.elapsed().as_secs_f64();

        // The hunt's clock starts after compiling, so a hunt of one case shows how much to take off.
        let (_, setup) = hunt("fridge", &copy, &["--cases", "1"]);
        let (report, seconds) =
            hunt("fridge", &copy, &["--seconds", &(WINDOW.as_secs_f64() - setup).to_string()]);
        assert_eq!(report["verdict"], "ok");
        let hunted = report["cases"].as_f64().unwrap() / seconds;
        let [ratio, plain, hunted] = [hunted / plain, plain, hunted].map(figure);
        println!("| {file} | {plain} | {hunted} | {ratio}x | {target}x |");
    }

    println!("\n| Wrong pairs program | Mistake | Seconds to a shrunk counterexample | Target |");
    println!("|---|---|--:|--:|");
    let nearest_first = [("in options)", "in sorted(options)[:1])")];
    for (file, changes) in [("Solution.java", &[][..]), ("cards.py", &nearest_first)] {
        let (report, seconds) =
            hunt("pairs", &changed(&format!("pairs/{file}"), changes, scratch.path()), &[]);
        assert_eq!(report["verdict"], "wrong");
        println!(
            "| {file} | {} | {} | 5 |",
            report["mistake"].as_str().unwrap_or("-"),
            figure(seconds)
        );
    }
}

/// A copy of a learner's program, with some words replaced.
fn changed(name: &str, changes: &[(&str, &str)], folder: &Path) -> PathBuf {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/learners").join(name);
    let text = fs::read_to_string(&path).unwrap();
    let copy = folder.join(path.file_name().unwrap());
    fs::write(&copy, changes.iter().fold(text, |text, (old, new)| text.replace(old, new))).unwrap();
    copy
}

/// What a tool prints when it is run on a file, in that file's folder.
fn output(tool: &mut Command, file: &Path) -> String {
    let ended = tool.arg(file).current_dir(file.parent().unwrap()).output().unwrap();
    assert!(ended.status.success(), "{}", String::from_utf8_lossy(&ended.stderr));
    String::from_utf8(ended.stdout).unwrap()
}

/// The number of runs before the window closes.
fn start_repeatedly(words: &[String], folder: &Path, started: Instant) -> u32 {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).current_dir(folder).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut runs = 0;
    while started.elapsed() < WINDOW {
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(BOARD.as_bytes()).unwrap();
        assert!(child.wait_with_output().unwrap().stdout.starts_with(b"6"));
        runs += 1;
    }
    runs
}

/// A hunt's report, and the seconds that the whole command took.
fn hunt(puzzle: &str, file: &Path, options: &[&str]) -> (Value, f64) {
    let (mut parlor, started) = (Command::new(env!("CARGO_BIN_EXE_parlor")), Instant::now());
    let ended = parlor.args(["hunt", puzzle, "--json"]).arg(file).args(options).output().unwrap();
    (serde_json::from_slice(&ended.stdout).unwrap(), started.elapsed().as_secs_f64())
}
