//! The rules of games and judges, through every verb.

use std::fs;

use itertools::Itertools;
use serde_json::json;

use crate::common::{assert_says, command, json_lines, output, parlor, refusal, run};

const CUBES: &str = "lights --links 'A: A C; B: A B C; C: A C E; D: C D E; E: C E' --symbols NESW";

#[test]
fn a_player_is_told_the_presses_in_their_own_names() {
    let solved = &json_lines(&output(&format!("solve {CUBES} --json"), "W N S E S"))[0];
    assert_eq!(solved["count"], 6);
    let names = solved["names"].as_array().unwrap().iter().map(|name| name.as_str().unwrap());
    let words = ["once", "twice", "three times"];
    let told = names.dedup_with_count().map(|(times, name)| format!("{name} {}", words[times - 1]));
    let sentence = format!("In any order: {}.", told.format(", "));
    assert_says(&output(&format!("explain {CUBES}"), "W N S E S"), &[&sentence]);
}

#[test]
fn any_color_says_which_it_took() {
    let solved = &json_lines(&output("solve lights --target any --json", "111/110/100"))[0];
    assert_eq!((&solved["color"], &solved["presses"]), (&json!(1), &json!([[3, 3]])));
    let explained = output("explain lights --target any --symbols wb", "bwbw/wwww/bbwb/bwwb");
    assert_says(&explained, &["every board of one colour has remainder 0"]);
}

#[test]
fn every_verb_takes_every_rule() {
    let home = tempfile::tempdir().unwrap();
    for rules in [
        "fridge --target any --buttons 110/011 --colors 3",
        "fridge --target 0?/?1",
        "lights --shape lines --size 2x3 --target any",
        "lights --shape hex --target 00/0?0/00 --buttons 11/101/11",
        "lights --shape 11 --inside --size 2x3 --colors 3",
        "lights --shape star --inside --size 2",
        "lights --links '' --size 2",
        CUBES,
    ] {
        let input = output(&format!("gen {rules} --count 3"), "");
        let answer = output(&format!("solve {rules}"), &input);
        assert_eq!(output(&format!("solve {rules} --method brute"), &input), answer, "{rules}");
        fs::write(home.path().join("in"), &input).unwrap();
        let check = |answer: &str| {
            run(command(&format!("check {rules} in -")).current_dir(home.path()), answer).code
        };
        assert_eq!([check(&answer), check("1\n9 9\n")], [0, 1], "{rules}");
        assert_says(&output(&format!("explain {rules}"), &input), &["The fewest"]);
        assert_says(&output(&format!("census {rules}"), ""), &["solvable boards"]);
    }
}

#[test]
fn an_explanation_says_if_nothing_can_be_pressed() {
    assert_says(&output("explain lights --inside", "10/00"), &["Nothing can be pressed"]);
}

#[test]
fn hexagons_are_drawn_as_hexagons() {
    let board = " 1 1\n1 1 1\n 1 1\n";
    assert_says(&output("explain lights --shape hex", board), &["2 | - |[-]| - |", r"/ \ / \ / \"]);
    let picture = output("explain lights --shape hex --svg -", board);
    assert_eq!(picture.matches("<polygon").count(), 3 * 7);
}

#[test]
fn levels_take_the_presses_that_were_asked_for() {
    let levels = output("gen lights --presses 15 --count 3 --seed 2", "");
    assert_eq!(levels, output("gen lights --presses 15 --count 3 --seed 2 --threads 1", ""));
    let solved = json_lines(&output("solve lights --json", &levels));
    assert_eq!(solved.iter().map(|answer| &answer["count"]).collect_vec(), [15; 3]);
    for case in json_lines(&output("gen lights --impossible --count 3 --json", "")) {
        assert_eq!(output("solve lights", case["input"].as_str().unwrap()), "impossible\n");
    }
    let home = tempfile::tempdir().unwrap();
    run(command("gen fridge --presses 3 --count 2 --out .").current_dir(home.path()), "");
    assert_eq!(home.path().read_dir().unwrap().count(), 4);
    assert!(fs::read_to_string(home.path().join("presses-3-2.out")).unwrap().starts_with("3\n"));
}

#[test]
fn a_level_that_cannot_be_made_says_why() {
    for (options, cause) in [
        ("lights --size 4 --presses 8", "the hardest needs 7"),
        ("lights --size 30 --presses 901", "only 900"),
        ("fridge --impossible", "none is impossible"),
        ("duel --presses 3", "--presses applies only to fridge and lights"),
        ("pairs --impossible", "--impossible applies only to fridge and lights"),
        ("lights --presses 3 --impossible", "cannot be used with"),
    ] {
        assert_says(&refusal(&format!("gen {options}"), ""), &[cause]);
    }
    let unknown = parlor("gen lights --size 9 --presses 80 --time-limit 0.1", "");
    assert_eq!((unknown.code, unknown.out.as_str()), (3, ""));
    assert_says(&unknown.errors, &["there may be one"]);
}

#[test]
fn a_hand_too_large_to_count_still_gets_its_replies() {
    let cards =
        |shift: u64| (0..100_000).map(|round| (round % 4 + shift) * 1_000_000_000).join(" ");
    let hand = format!("{} vs {}", cards(1), cards(0));
    let options = "solve duel --scoring rounds --replies --most-wins";
    let solved = &json_lines(&output(&format!("{options} --json"), &hand))[0];
    assert_eq!((&solved["counted"], solved.get("win")), (&json!(false), None));
    assert_eq!(solved["replies"]["best"]["margin"], 0);
    assert_eq!(solved["replies"]["worst"]["margin"], 100_000);
    assert_eq!(solved["most_wins"]["wins"], 50_000);
    assert_eq!(solved["fewest_losses"]["losses"], 25_000);
    let hand = (1..4000).step_by(2).join(" ");
    assert!(
        output(&format!("{options} --memory-limit 1"), &hand)
            .starts_with("#1 not counted\nbest reply: ")
    );
    assert_says(&output("explain duel --most-wins", &hand), &["opponent can win: 2,000"]);
    assert_says(&refusal("solve duel --replies", (1..=2001).join(" ")), &["--scoring rounds"]);
}

#[test]
fn any_reply_that_is_as_good_passes() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("in"), "0 1 vs 2 3").unwrap();
    let check = |best: &str| {
        let answer = format!("#1 0 2\nbest reply: {best}\nworst reply: 2 3 (margin -2)\n");
        let mut check = command("check duel in - --scoring rounds --replies");
        run(check.current_dir(home.path()), answer).code
    };
    let replies = ["2 3 (margin -2)", "3 2 (margin -2)", "3 3 (margin -2)", "3 2 (margin -1)"];
    assert_eq!(replies.map(check), [0, 0, 1, 1]);
}
