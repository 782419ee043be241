//! Work past a limit is refused before it starts, or ends with an answer marked unproven.

use crate::common::*;
use itertools::Itertools;

#[test]
fn hopeless_work_is_refused_with_the_option_that_allows_it() {
    for (made, solved, advice) in [
        ("duel --size 16", "duel --method brute", "--time-limit"),
        ("duel --size 18", "duel --method pruned", "--time-limit"),
        ("duel --size 1000", "duel", "-limit raises it"),
        ("duel --size 200", "duel --memory-limit 1", "--memory-limit"),
        ("duel --size 2000", "duel --memory-limit 50", "even the plan"),
        ("fridge --size 8", "fridge --method dfs", "--time-limit"),
        ("lights --size 8", "lights --method brute", "--time-limit"),
        ("lights --size 1000", "lights --memory-limit 1", "--memory-limit"),
        ("pairs --size 8 --pairs 30", "pairs --method bfs", "-limit raises it"),
    ] {
        let input = output(&format!("gen {made}"), "");
        assert_says(&refusal(&format!("solve {solved}"), input), &["would", advice]);
    }
}

#[test]
fn input_past_a_stated_limit_is_refused() {
    for (puzzle, input, limit) in [
        ("duel", (1..=2001).join(" "), "at most 2000 cards"),
        ("duel", "1 ".repeat(1 << 20), "longer than 1.00 MiB"),
        ("fridge", "+".repeat(1_000_001), "the most is 1,000,000"),
        ("fridge", ("+".repeat(10_001) + "\n").repeat(2), "the most is 10,000"),
        ("lights", "+++\n".repeat(10_001), "at most 10,000 rows"),
        ("lights", "10001x1:0,0".into(), "the most is 10000"),
        ("pairs", "0 0 0\n".repeat(17), "at most 16 rows"),
    ] {
        assert_says(&refusal(&format!("solve {puzzle}"), input), &[limit]);
    }
}

#[test]
fn an_unproven_answer_never_looks_like_a_proven_one() {
    for options in ["fridge --size 101", "lights --size 123", "pairs --size 14 --pairs 98"] {
        let input = output(&format!("gen {options}"), "");
        let text = parlor(&format!("solve {options} --time-limit 0.05"), &input);
        assert!(text.code == 3 && text.out.starts_with("unproven: at most "), "{text:?}");
        let json = parlor(&format!("solve {options} --time-limit 0.05 --json"), &input);
        let answer = &json_lines(&json.out)[0];
        assert_eq!((json.code, answer["status"].as_str()), (3, Some("unproven")));
        assert!(answer["lower_bound"].as_u64().unwrap() < answer["count"].as_u64().unwrap());
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let ended = run(command("solve duel examples/duel.txt").stdout(full), "");
    assert_eq!(ended.code, 2);
    assert_says(&ended.errors, &["No space left"]);
}

#[test]
fn check_never_calls_an_unproven_count_the_minimum() {
    let board = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&board, output("gen lights --size 123", "")).unwrap();
    let check = format!("check lights '{}' - --time-limit 0.05", board.path().display());
    assert_says(&parlor(&check, "impossible").out, &["this board can be solved in"]);
}
