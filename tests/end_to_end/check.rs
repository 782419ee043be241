//! `parlor check`

use crate::common::{Ended, assert_says, command, json_lines, output, refusal, run};

const BOARD: &str = "-+--\n----\n----\n-+--\n";
const TURNS: &str = "6\n1 1\n1 3\n1 4\n4 1\n4 3\n4 4\n";

/// Calls it as `oj test` calls a special judge, with an expected output that does not exist.
fn check(options: &str, input: &str, answer: impl AsRef<[u8]>) -> Ended {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("input"), input).unwrap();
    std::fs::write(folder.path().join("output"), answer).unwrap();
    run(command(&format!("check {options} input output expected")).current_dir(&folder), "")
}

#[test]
fn what_solve_prints_is_right_under_any_options() {
    for options in [
        "duel",
        "duel --size 5 --scoring rounds --distribution --replies",
        "fridge --size 5x6 --colors 3",
        "lights --shape star --wrap --target 1 --symbols .#",
        "pairs --size 5x3 --pairs 7",
    ] {
        let input = output(&format!("gen {options} --count 5"), "");
        let ended = check(options, &input, output(&format!("solve {options}"), &input));
        assert_eq!((ended.code, ended.out.as_str()), (0, "Right: 5 cases.\n"), "{options}");
    }
}

#[test]
fn a_wrong_answer_is_explained() {
    let (hands, cards) = ("1 3 5\n2 4 6\n", "1003/2000/0002/3010 1 0");
    for (puzzle, input, answer, cause) in [
        ("fridge", BOARD, "", "output ends before"),
        ("fridge", BOARD, "1\n1 1\n", "leave 7 cells wrong, the first at row 1, column 1"),
        ("fridge", BOARD, "1\n0 1\n", "outside the board"),
        ("fridge", BOARD, "99999999999\n1 1\n", "lists only 1"),
        ("fridge", BOARD, "impossible\n", "can be solved in 6"),
        (
            "fridge",
            BOARD,
            &TURNS.replace("6\n", "8\n2 2\n2 2\n"),
            "in 8 presses, and it can be solved in 6",
        ),
        ("fridge", BOARD, &format!("{TURNS}done\n"), "goes on after the last answer"),
        ("fridge", "+--/", "1\n1 1\n", "`impossible`"),
        ("duel", hands, "#1 1 5\n#2 5 2\n", "prints 2 losses, and the right number is 1"),
        ("duel", hands, "1 5\n", "prints `1 5`, and the right line is `#1 1 5`"),
        ("duel", hands, "#1 1 5\n#2 1 5\n", "case 2: the program prints 1 win, and the right"),
        ("duel", hands, "#1 1 55\n", "prints 55 losses"),
        ("duel --distribution", hands, "#1 1 5\n#1 1 5\n", "the right line is `margin"),
        ("fridge", BOARD, &TURNS.replace("1 3", "1 1"), "the program's presses leave"),
        ("pairs", cards, "15", "too many"),
        ("pairs", cards, "13", "too few"),
        ("pairs", cards, "\"14\"", "is a string"),
        ("pairs", cards, "[14]", "is a list"),
        ("pairs", cards, "{}", "is an object"),
        ("pairs", cards, "true", "is a boolean"),
        ("pairs", cards, "null", "is null"),
        ("pairs", cards, "14.0", "is a floating-point number"),
        ("pairs", cards, "+14", "is not a number of keys"),
    ] {
        let ended = check(puzzle, input, answer);
        assert_eq!(ended.code, 1, "{answer}: {}", ended.errors);
        assert_says(&ended.out, &[cause]);
    }
}

#[test]
fn another_order_passes_only_when_asked() {
    let swapped = TURNS.replace("1 1\n1 3", "1 3\n1 1");
    for (puzzle, code) in [("fridge --any-order", 0), ("2965", 0), ("116", 1)] {
        assert_eq!(check(puzzle, BOARD, &swapped).code, code, "{puzzle}");
    }
    let line = json_lines(&check("fridge --json", BOARD, &swapped).out).remove(0);
    assert_eq!((&line["verdict"], &line["case"]), (&"wrong".into(), &1.into()));
}

#[test]
fn an_output_is_read_as_windows_saves_it() {
    let text = format!("\u{feff}{}", TURNS.replace('\n', " \r\n"));
    assert_eq!(check("fridge", BOARD, &text).code, 0);
    let utf_16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(check("fridge", BOARD, utf_16).code, 0);
}

#[test]
fn either_file_may_be_standard_input_but_not_both() {
    assert_eq!(output("check fridge examples/fridge.txt -", TURNS), "Right: 1 case.\n");
    assert_says(&refusal("check fridge - -", TURNS), &["cannot both"]);
    assert_says(&refusal("check fridge - absent", BOARD), &["cannot open absent"]);
}

#[test]
fn a_bad_input_is_not_blamed_on_the_answer() {
    let ended = check("duel", "1 3 5\n2 2 6\n", "#1 0 0\n");
    assert_eq!(ended.code, 2);
    assert_says(&ended.errors, &["input:2:", "twice"]);
}

#[test]
fn a_long_batch_is_judged_in_order_and_read_to_its_end() {
    let input = output("gen pairs --count 20000 --pairs 2", "");
    let answers = output("solve pairs", &input);
    assert_eq!(check("pairs", &input, &answers).out, "Right: 20,000 cases.\n");
    for wrong in [1, 129, 12_345, 20_000] {
        let mut lines: Vec<_> = answers.lines().collect();
        lines[wrong - 1..].fill("1");
        let answers = lines.join("\n");
        assert_says(&check("pairs", &input, &answers).out, &[&format!("case {wrong}:")]);
        assert_eq!(check("pairs", &format!("{input}[[1,0]], 0, 0"), &answers).code, 2);
    }
}

#[test]
fn a_third_file_that_is_no_right_answer_names_the_order() {
    let folder = tempfile::tempdir().unwrap();
    let right = output("solve fridge examples/fridge.txt", "");
    for (name, text) in [("in", "-+--/----/----/-+--"), ("right", &right), ("wrong", "0")] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let check =
        |files: &str| run(command(&format!("check fridge in {files}")).current_dir(&folder), "");
    assert_eq!([check("right right").code, check("wrong right").code], [0, 1]);
    let swapped = check("right wrong");
    assert_eq!(swapped.code, 2);
    assert_says(&swapped.errors, &["INPUT OUTPUT ANSWER", "wrong, is not a right answer"]);
}

#[test]
fn an_option_that_would_do_nothing_is_refused() {
    for verb in ["gen fridge", "check fridge examples/fridge.txt -", "hunt fridge --cmd true"] {
        assert_says(&crate::common::refusal(&format!("{verb} --method brute"), ""), &["--method"]);
        assert_says(
            &crate::common::refusal(&format!("{verb} --tolerance 1"), ""),
            &["--tolerance"],
        );
    }
    let large = crate::common::refusal("gen lights --size 9000 --memory-limit 1", "");
    assert_says(&large, &["--memory-limit raises it"]);
}
