use super::*;

/// Hunts `parlor solve` under the same options, with its output passed through a filter.
fn hunt_solve(options: &str, filter: &str, scope: &str) -> serde_json::Value {
    let mut hunt = command(&format!("hunt {options} {scope} --json --cmd"));
    hunt.arg(format!("\"$PARLOR\" solve {options} {filter}"))
        .env("PARLOR", env!("CARGO_BIN_EXE_parlor"));
    let ended = run(&mut hunt, "");
    assert!(ended.code < 2, "{options}: {}", ended.errors);
    json_lines(&ended.out).remove(0)
}

#[test]
fn every_option_of_a_puzzle_reaches_the_hunt() {
    for options in [
        "duel --size 12 --scoring rounds",
        "duel --size 4 --distribution --replies",
        "fridge --size 3x5 --colors 3 --target 1",
        "fridge --symbols .X",
        "lights --size 3x4 --shape star --wrap",
        "lights --target 1_1/000",
        "pairs --size 3x7 --pairs 9",
    ] {
        assert_eq!(hunt_solve(options, "", "--cases 20")["passed"], 20, "{options}");
    }
}

#[test]
fn a_hunt_for_poj_accepts_another_order() {
    let backwards = "| (read count; echo $count; sort -r)";
    assert_eq!(hunt_solve("2965", backwards, "--cases 20")["verdict"], "ok");
    assert_eq!(hunt_solve("116", backwards, "--cases 20")["verdict"], "wrong");
}

#[test]
fn all_includes_boards_with_no_answer() {
    let report = hunt_solve("fridge --size 1x3", "| sed s/impossible/-1/", "--all");
    assert_eq!((&report["expected"], &report["got"]), (&"impossible\n".into(), &"-1\n".into()));
}

#[test]
fn a_signal_is_a_crash_and_an_unknown_command_is_not() {
    let ended = parlor("hunt fridge --input examples/fridge.txt --cmd 'kill -ABRT $$'", "");
    assert_says(&ended.out, &["Crash: the program ends with signal 6"]);
    assert_says(&refusal("hunt fridge --cmd ./absent", ""), &["cannot run the program", "absent"]);
}
