//! `parlor gen`

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::common::{Ended, assert_says, command, json_lines, output, refusal, run};

fn write_suite(options: &str, home: &Path) -> Ended {
    run(command(&format!("gen {options} --out new/suite")).current_dir(home), "")
}

fn files(home: &Path) -> BTreeMap<String, String> {
    let read = |file: fs::DirEntry| {
        (file.file_name().into_string().unwrap(), fs::read_to_string(file.path()).unwrap())
    };
    home.join("new/suite").read_dir().unwrap().map(|file| read(file.unwrap())).collect()
}

fn suite(options: &str) -> BTreeMap<String, String> {
    let home = tempfile::tempdir().unwrap();
    let ended = write_suite(options, home.path());
    assert_eq!(ended.code, 0, "{options}: {}", ended.errors);
    files(home.path())
}

#[test]
fn a_seed_gives_these_bytes_on_every_platform() {
    assert_eq!(output("gen duel --seed 1", ""), "1\n16 9 6 3 8 14 12 13 5\n");
    assert_eq!(output("gen fridge --seed 1", ""), "++-+\n++--\n--++\n+-+-\n");
    assert_eq!(
        output("gen pairs --seed 1", ""),
        "[[2,1,6,0],[0,5,3,3],[0,1,2,4],[0,4,5,6]], 2, 0\n"
    );
}

#[test]
fn the_bytes_depend_on_the_seed_and_not_on_the_threads() {
    let hands = |options: &str| output(&format!("gen duel --count 40000 {options}"), "");
    let one = hands("--threads 1");
    assert_eq!(one.lines().count(), 40_001);
    assert!(one == hands("--threads 3") && one != hands("--seed 1"));
}

#[test]
fn every_case_can_be_read_back_and_solved() {
    let home = tempfile::tempdir().unwrap();
    let switches = home.path().join("switches");
    fs::write(&switches, "110/100\n011/001\n000/111\n").unwrap();
    let switches =
        format!("lights --switches {}", shlex::try_quote(switches.to_str().unwrap()).unwrap());
    for options in [
        "duel --size 1",
        "fridge --size 3x7 --colors 4",
        "fridge --size 1x5",
        "lights --symbols .# --wrap --shape star",
        "lights --target 1_1/010",
        &switches,
        "pairs --size 2x9 --pairs 9",
    ] {
        let input = output(&format!("gen {options} --count 30"), "");
        let answers = json_lines(&output(&format!("solve {options} --json"), input));
        assert_eq!(answers.len(), 30, "{options}");
        assert!(answers.iter().all(|answer| answer["status"] != "impossible"), "{options}");
        assert!(suite(&format!("{options} --count 1")).contains_key("random-1.out"));
    }
}

#[test]
fn json_gives_each_case_as_an_input() {
    let lines = json_lines(&output("gen fridge --count 2 --json", ""));
    let inputs: Vec<_> = lines.iter().map(|line| line["input"].as_str().unwrap()).collect();
    assert_eq!(inputs.join("\n"), output("gen fridge --count 2", ""));
}

#[test]
fn a_suite_has_samples_hard_cases_and_a_case_against_each_mistake() {
    for (puzzle, mistakes, name, answer) in [
        ("duel", 6, "sample-1", "#1 112097 250783\n"),
        ("fridge", 5, "every-press", "16\n"),
        ("pairs", 18, "hardest", "33\n"),
    ] {
        let files = suite(&format!("{puzzle} --count 2"));
        let named = |start: &str| files.keys().filter(|name| name.starts_with(start)).count() / 2;
        assert_eq!((named("mistake-"), named("random-")), (mistakes, 2), "{:?}", files.keys());
        let against =
            files.iter().filter(|(name, _)| name.starts_with("mistake-") && name.ends_with(".in"));
        assert!(itertools::Itertools::all_unique(&mut against.map(|(_, input)| input)));
        assert!(files[&format!("{name}.out")].starts_with(answer));
        for (name, input) in files.iter().filter(|(name, _)| name.ends_with(".in")) {
            assert_eq!(
                output(&format!("solve {puzzle}"), input),
                files[&name.replace(".in", ".out")]
            );
        }
    }
}

#[test]
fn a_suite_overwrites_nothing() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir_all(home.path().join("new/suite")).unwrap();
    fs::write(home.path().join("new/suite/random-1.out"), "mine").unwrap();
    let ended = write_suite("fridge --count 1", home.path());
    assert_eq!(ended.code, 2);
    assert_says(&ended.errors, &["random-1.out already exists"]);
    assert_eq!(files(home.path()), [("random-1.out".into(), "mine".into())].into());
}

#[cfg(unix)]
#[test]
fn a_suite_that_does_not_fit_leaves_nothing() {
    // The small files are written, and then `longest-input.in` passes the limit on a file's size.
    let (home, mut shell) = (tempfile::tempdir().unwrap(), std::process::Command::new("sh"));
    shell.args(["-c", "trap '' XFSZ; ulimit -f 1; exec \"$0\" gen duel --out new/suite"]);
    let ended = run(shell.arg(env!("CARGO_BIN_EXE_parlor")).current_dir(&home), "");
    assert_says(&ended.errors, &["cannot write new/suite"]);
    assert_eq!((ended.code, home.path().read_dir().unwrap().count()), (2, 0));
}

#[test]
fn what_cannot_be_made_is_refused() {
    assert_says(&refusal("gen duel --count 0", ""), &["at least one case"]);
    assert_says(&refusal("gen pairs --pairs 9", ""), &["room for 8"]);
    assert_says(&refusal("gen fridge --out Cargo.toml/suite", ""), &["cannot write"]);
}
