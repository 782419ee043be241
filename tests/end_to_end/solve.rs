//! `parlor solve`: its output, errors and exit codes.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::common::*;
use serde_json::json;

const TALLIES: &str = "#1 112097 250783\n#2 250783 112097\n#3 336560 26320\n#4 346656 16224\n";
const TURNS: &str = "6\n1 1\n1 3\n1 4\n4 1\n4 3\n4 4\n";

#[test]
fn every_method_prints_the_judges_output_and_nothing_else() {
    for (puzzle, numbers, methods, want) in [
        ("duel", &["6808"][..], &["brute", "pruned", "tuned"][..], TALLIES),
        ("fridge", &["116", "2965"], &["brute", "dfs", "tuned"], TURNS),
        ("pairs", &["72415"], &["bfs", "tuned"], "14\n16\n"),
    ] {
        let by_method = methods.iter().map(|method| format!("{puzzle} --method {method}"));
        for arguments in by_method.chain(numbers.iter().map(ToString::to_string)) {
            let ended = parlor(&format!("solve {arguments} examples/{puzzle}.txt"), "");
            assert_eq!(ended, Ended { code: 0, out: want.into(), errors: String::new() });
        }
    }
}

#[test]
fn json_has_the_documented_fields() {
    let json = |arguments, input| json_lines(&output(&format!("solve {arguments} --json"), input));
    assert_eq!(
        json("duel", "1 3 5 7 9 11 13 15 17"),
        [json!({"case": 1, "win": "112097", "lose": "250783", "draw": "0"})]
    );
    assert_eq!(
        json("duel --distribution --scoring rounds", "1 2 vs 1 2")[0]["margins"],
        json!({"0": "2"})
    );
    assert_eq!(
        json("fridge", "++/+-"),
        [
            json!({"case": 1, "status": "optimal", "count": 1, "presses": [[1, 1]], "solutions": "1"})
        ]
    );
    assert_eq!(
        json("lights", "+-/"),
        [json!({"case": 1, "status": "impossible", "solutions": "0", "weights": [1, 1]})]
    );
    let keys = ["enter", "ctrl+right", "enter"];
    assert_eq!(
        json("pairs", "1001/0000/0000/0000 0 0"),
        [json!({"case": 1, "status": "optimal", "count": 3, "keys": keys})]
    );
}

#[test]
fn options_change_the_rules() {
    let switches = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&switches, "110/100\n011/000\n001/001\n").unwrap();
    let switches = format!("--switches '{}'", switches.path().display());
    for (options, input, want) in [
        ("--shape star", "+++/+++/+++", "1\n2 2\n"),
        ("--shape 010/111/000", "-+-/+++/---", "1\n2 2\n"),
        ("--wrap", "+++/+--/+--", "1\n1 1\n"),
        ("--colors 3", "11/10", "2\n1 1\n1 1\n"),
        ("--target 1", "--/-+", "1\n1 1\n"),
        ("--symbols '#O'", "OO/O#", "1\n1 1\n"),
        ("--size 1x2", "++\n--\n+-\n", "1\n1 1\n0\nimpossible\n"),
        ("", "+_/_+", "2\n1 1\n2 2\n"),
        (&switches, "101/100", "2\n1\n2\n"),
    ] {
        assert_eq!(output(&format!("solve lights {options}"), input), want, "{options}");
    }
}

#[test]
fn an_error_shows_the_file_the_place_the_line_and_the_cause() {
    assert_eq!(
        refusal("solve duel", "1\n1 3 5 7 9 11 7 15 17\n"),
        "error: <stdin>:2:14: card 7 appears twice\n    \
         2 | 1 3 5 7 9 11 7 15 17\n      |              ^\n"
    );
}

#[test]
fn bad_input_is_refused_in_the_puzzles_own_words() {
    for (puzzle, input, place, cause) in [
        ("duel", "", "1:1", "holds no hand"),
        ("duel", "3\n1 3\n2 4\n", "1:1", "promises 3 hands, but the input has 2"),
        ("duel", "1\n1 3\n2 4\n", "3:1", "here is another"),
        ("duel", "1 3 5\n2 4\n", "2:1", "2 cards, but the first has 3"),
        ("duel", "1 3 7", "1:5", "card 7 is out of range"),
        ("duel", "1 3 5 7 9 11 13 15 l7", "1:20", "`l7` is not a card"),
        ("duel", "1 -3 5", "1:3", "`-3` is not a card"),
        ("duel", "1 2 vs 3", "1:8", "the second has 1"),
        ("duel", "1 99999999999999999999 vs 2 3", "1:3", "a card is at most"),
        ("fridge", "\n \n", "2:1", "holds no board"),
        ("fridge", "-+x-\n----\n----\n-+--\n", "1:3", "`x` is not a cell"),
        ("fridge", "-+--\n---\n----\n-+--\n", "2:1", "3 cells, but the board is 4 wide"),
        ("fridge", "-_/--", "1:2", "no holes"),
        ("fridge", &"-+--\n".repeat(8), "8:1", "--size"),
        ("lights", "012/000", "1:3", "--colors"),
        ("lights", "3x3:d07,4a0", "1:5", "this size needs 21"),
        ("lights", "Input: 1111\n0000\n0000\n0000", "1:1", "seems to hold a row"),
        ("lights", "输入样例：-+--\n----\n----\n-+--\n----", "1:1", "seems to hold a row"),
        ("lights", "Board: 111/111/111\n010/111/010", "1:1", "`B` is not a cell"),
        ("lights", "4 4\n0000", "1:1", "a count or a size"),
        ("fridge", "3x3:d074191345d1644c17058,f68", "1:1", "`lights` solves"),
        ("pairs", "Input: 0000\n1001\n0000\n0000\n0 0", "1:1", "seems to hold a row"),
        ("pairs", "2\n[[1,1]], 0, 0\n[[1,1]], 0, 1", "1:1", "no count line"),
        ("pairs", "[[1,1]], r = 0, r = 0", "1:17", "one row and one column"),
        ("pairs", "[[1,1]], l, 0, 1", "1:10", "`l` is not a row"),
        ("pairs", "[[1,1]], [0, 1]", "1:10", "without brackets"),
        ("lights", "3x3c#12345", "1:5", "random seed"),
        ("pairs", "", "1:1", "holds no board"),
        ("pairs", "[[1,0],[0,2]], 0, 0", "1:3", "card 1 appears only once"),
        ("pairs", "11/11 0 0", "1:4", "card 1 appears more than twice"),
        ("pairs", "[[1,0],[0,1]], 0, 2", "1:19", "outside the 2 x 2 board"),
        ("pairs", "[[1,0],[0,1]]", "1:14", "cursor's row and column are missing"),
        ("pairs", "[[1,0],[0,1,0]], 0, 0", "1:14", "3 cells, but the first has 2"),
        ("pairs", "[[1,0],[0,1", "1:12", "never closed"),
        ("pairs", "11000000000000000/ 0 0", "1:18", "at most 16"),
    ] {
        let error = refusal(&format!("solve {puzzle}"), input);
        assert_says(&error, &[&format!("<stdin>:{place}:"), cause]);
    }
}

#[test]
fn bad_usage_is_refused() {
    for (arguments, cause) in [
        ("chess", "not a problem that parlor knows"),
        ("duel absent.txt", "cannot open absent.txt"),
        ("duel --method bfs", "it has brute, pruned, tuned"),
        ("duel --wrap", "--wrap applies only to lights"),
        ("duel --time-limit 0", "positive number"),
        ("duel --threads 0", "--threads"),
        ("lights --colors 11", "2 to 10 colours"),
        ("lights --shape 11/11", "odd sides"),
        ("lights --size 10001", "too large"),
        ("lights --size 3 --target 11/00", "--size is 3 x 3, but the target is 2 x 2"),
    ] {
        assert_says(&refusal(&format!("solve {arguments}"), "1"), &[cause]);
    }
}

#[test]
fn an_unusual_size_is_noted_once_unless_it_was_asked_for() {
    let notes = |arguments| parlor(arguments, "1 3 5\n2 4 6\n").errors;
    assert_eq!(
        notes("solve duel"),
        "note: read a hand of 3 cards, which is not the judge's size\n"
    );
    assert_eq!(notes("solve duel --size 3"), "");
}

#[test]
fn a_long_batch_keeps_its_order_on_any_number_of_threads() {
    let hands = ["1 3 5 7 9 11 13 15 17\n", "18 16 14 12 10 8 6 4 2\n"];
    let tallies = ["112097 250783", "250783 112097"];
    let side = |number: u32| number.count_ones() as usize % 2;
    let input: String = (1..=30_000).map(|number| hands[side(number)]).collect();
    let want: String =
        (1..=30_000).map(|number| format!("#{number} {}\n", tallies[side(number)])).collect();
    for threads in [1, 5] {
        assert!(output(&format!("solve duel --threads {threads}"), &input) == want);
    }
}

#[test]
fn an_endless_input_streams_and_a_closed_pipe_ends_it_quietly() {
    let mut solve = command("solve fridge");
    let pipes = solve.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = pipes.spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let feeder = std::thread::spawn(move || {
        while input.write_all("-+--/----/----/-+--\n".repeat(1000).as_bytes()).is_ok() {}
    });
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(first.unwrap().unwrap(), "6");
    let ended = child.wait_with_output().unwrap();
    feeder.join().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}

#[test]
fn completions_and_the_manual_cover_every_verb() {
    for arguments in ["completions bash", "completions powershell", "manual", "--help"] {
        let verbs = ["solve", "explain", "race", "hunt", "check", "gen", "census"];
        assert_says(&output(arguments, ""), &verbs);
    }
    assert_says(
        &output("--help", ""),
        &["규영이와 인영이의 카드게임", "飞行员兄弟", "카드 짝 맞추기"],
    );
}

#[test]
fn a_verbs_help_opens_with_its_line_in_the_list() {
    let list = output("--help", "");
    for verb in ["solve", "explain", "race", "hunt", "check", "gen", "census"] {
        let help = output(&format!("{verb} --help"), "");
        assert_says(&list, &[&format!("{verb} {}", help.lines().next().unwrap())]);
        assert_says(&help, &["Examples:"]);
    }
}
