//! `parlor explain` and `race --svg`, through the real command.

use crate::common::{assert_says, command, output, run};

const HAND: &str = "1 3 5 7 9 11 13 15 17";
const HANDLES: &str = "-+--/----/----/-+--";
const CARDS: &str = "1003/2000/0002/3010 1 0";

fn explain(arguments: &str, input: &str) -> String {
    output(&format!("explain {arguments}"), input)
}

fn last_numbers<'a>(lines: impl Iterator<Item = &'a str>) -> u64 {
    lines.filter_map(|line| line.rsplit(' ').next()?.replace(',', "").parse::<u64>().ok()).sum()
}

#[test]
fn the_histogram_has_the_wins_above_its_line_and_the_losses_below() {
    let text = explain("duel", HAND);
    assert_says(&text, &["winning: 30.9%", "best reply: winning by 171", "opponent 18 2 4 6"]);
    let histogram = text.split("\n\n").find(|part| part.contains('├')).unwrap();
    let (above, below) = histogram.split_once('├').unwrap();
    assert_eq!([above, below].map(|half| last_numbers(half.lines())), [112_097, 250_783]);
}

#[test]
fn draws_have_a_bar_of_their_own() {
    let text = explain("duel --scoring rounds", "1 4 vs 2 3");
    assert_says(&text, &["winning: 0%", "2 (100%)", "above this line 0 │█", "best reply: a draw"]);
}

#[test]
fn pruned_credits_every_order_once() {
    let text = explain("duel --method pruned", HAND);
    assert_eq!(last_numbers(text.split_once("orders credited").unwrap().1.lines()), 362_880);
}

#[test]
fn the_fridge_is_shown_after_each_turn_until_it_is_open() {
    let text = explain("fridge --method dfs", HANDLES);
    assert_says(
        &text,
        &["turns: 6", "(1, 1), (1, 3), (1, 4), (4, 1), (4, 3), (4, 4).", "4 + + [+] + 4 - - - [-]"],
    );
    assert_says(&text, &["only this pattern", "1 turn 1 1 +-++/+---/+---/++--", "17 undo 4 4"]);
}

#[test]
fn lights_say_why_nothing_is_shorter_or_nothing_works() {
    let all_lit = explain("lights", "11111/11111/11111/11111/11111");
    assert_says(&all_lit, &["presses: 15", "leaves 4 patterns", "fewer than 15 presses"]);
    let corner = explain("lights", "10000/00000/00000/00000/00000");
    assert_says(&corner, &["Impossible", "Weights", "is 1, with remainder 1", "remainder 0."]);
    assert_says(&explain("lights --target 1", "1_/11"), &["presses: 0", "at its target already"]);
}

#[test]
fn each_pair_has_its_keys_and_its_path() {
    let text = explain("pairs --method bfs", "0001/0000/0000/1000 0 0");
    assert_says(&text, &["keys: 5", "1. pair 1: 5 keys", "(·)", "[1]", "ctrl+right, enter"]);
    assert_says(&text, &["1 new, 0 repeated", "4 new, 5 repeated"]);
    assert_says(&explain("pairs --method bfs", "00/00 0 0"), &["keys: 0", "empty already"]);
}

#[test]
fn large_cases_are_summarised() {
    let hand = Vec::from_iter((0..40).map(|card| (2 * card + 1).to_string())).join(" ");
    let board = format!("{}\n", "+".repeat(200)).repeat(200);
    for text in [explain("duel", &hand), explain("fridge", &board), explain("lights", &board)] {
        assert!(text.lines().count() < 70, "{text}");
        assert!(text.lines().all(|line| line.chars().count() <= 100), "{text}");
    }
}

#[test]
fn an_unproven_answer_is_never_called_the_fewest() {
    let label = |cell: usize| (cell * 37 % 256 / 2 + 1).to_string();
    let row = |row: usize| Vec::from_iter((16 * row..16 * row + 16).map(label)).join(" ");
    let board = Vec::from_iter((0..16).map(row)).join("\n") + "\n0 0\n";
    let ended = run(&mut command("explain pairs --time-limit 0.01"), &board);
    assert_eq!(ended.code, 3);
    assert!(ended.out.starts_with("Unproven: at most") && !ended.out.contains("fewest"));
}

#[test]
fn colour_is_left_out_of_a_pipe_unless_it_is_forced() {
    assert!(!explain("pairs", CARDS).contains('\u{1b}'));
    assert!(run(command("explain pairs").env("CLICOLOR_FORCE", "1"), CARDS).out.contains('\u{1b}'));
}

#[test]
fn a_long_input_is_cut_short_and_any_case_can_be_picked() {
    let input = format!("{CARDS}\n").repeat(11) + "1100/0000/0000/0000 0 0";
    let ended = run(&mut command("explain pairs"), &input);
    assert!(ended.out.contains("Case 10. ") && !ended.out.contains("Case 11. "));
    assert_says(&ended.errors, &["first 10 of 12 cases"]);
    assert!(explain("pairs --case 12", &input).starts_with("The fewest keys: 3"));
    let json: serde_json::Value =
        serde_json::from_str(&explain("pairs --case 12 --json", &input)).unwrap();
    assert_eq!((json["case"].as_u64(), json["proven"].as_bool()), (Some(12), Some(true)));
    let ended = run(&mut command("explain pairs --case 13"), &input);
    assert_eq!((ended.code, &*ended.out), (2, ""));
}

#[test]
fn a_picture_is_written_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let draw = |arguments, input| run(command(arguments).current_dir(&folder), input);
    let saved = || std::fs::read_to_string(folder.path().join("out.svg")).unwrap();
    assert_eq!(draw("race fridge --svg out.svg", HANDLES).code, 0);
    let chart = saved();
    assert_says(&chart, &[">brute<", ">dfs<", ">tuned<", "</svg>"]);

    assert_eq!(draw("explain fridge --svg out.svg", "-+--/--?-").code, 2);
    assert_says(&draw("explain fridge --svg no/out.svg", HANDLES).errors, &["cannot write no/"]);
    assert_eq!((saved(), folder.path().read_dir().unwrap().count()), (chart, 1));

    assert_eq!(draw("explain fridge --symbols <& --svg out.svg", "<&/<<").code, 0);
    assert_says(&saved(), &[">&lt;<", ">&amp;<"]);
}

#[test]
fn the_picture_in_the_readme_is_current() {
    let saved = include_str!("../../docs/pictures/pairs.svg");
    assert!(explain("pairs --svg -", CARDS).lines().eq(saved.lines()), "see docs/explain.md");
}
