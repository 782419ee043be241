//! Every problem against its samples, and against a plain solver that reads the text for itself.

mod brute;
mod mistakes;
mod plain;

use std::time::Duration;

use itertools::Itertools;

use super::{At, JUDGES, Judge, JudgesInput, JudgesProblem, Kind, Named, Task};
use crate::problem::{Draw, Judging, Problem};
use crate::text::Lines;
use crate::{Limits, PuzzleName, seeded};

const DRAWS: usize = 120;

fn problem(name: &str) -> JudgesProblem {
    let Task::Format(problem) = Named::find(name).unwrap().unwrap().task() else {
        panic!("{name}")
    };
    problem
}

fn problems() -> impl Iterator<Item = (&'static str, JudgesProblem)> {
    let judges = JUDGES.iter().filter(|judge| matches!(judge.kind, Kind::Format(_)));
    judges.map(|judge| (judge.name, problem(judge.name)))
}

fn load(problem: &JudgesProblem, text: &str) -> JudgesInput {
    problem.load(Lines::of_text("input", text)).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn outputs(problem: &JudgesProblem, input: &JudgesInput) -> Vec<String> {
    problem.outputs(input, &Limits::default()).unwrap()
}

fn flaw(problem: &JudgesProblem, input: &JudgesInput, output: &str) -> Option<String> {
    let limits = Limits::default();
    let flaw = problem.flaw(input, &outputs(problem, input), output, Judging::strict(&limits));
    flaw.unwrap().map(|flaw| flaw.cause.to_string())
}

/// Inputs of every style, whose lengths are at most `largest` where the limits allow.
fn drawn(problem: &JudgesProblem, largest: u64) -> impl Iterator<Item = JudgesInput> {
    let mut sizes = problem.sizes();
    sizes.truncate(sizes.partition_point(|&size| size <= largest).max(1));
    let mut random = seeded(1);
    let styles = itertools::iproduct!([false, true], [false, true], sizes).collect_vec();
    styles.into_iter().cycle().map(move |(is_extreme, is_full, size)| {
        let draw = Draw { size, is_full, is_extreme };
        problem.draw(&mut random, draw, Judging::strict(&Limits::default())).unwrap()
    })
}

#[track_caller]
fn assert_agrees(name: &str, problem: &JudgesProblem, input: &JudgesInput) {
    let text = problem.text(input);
    let right = plain::solve(name, &text).unwrap_or_else(|| panic!("{name} never gives\n{text}"));
    assert_eq!(flaw(problem, &load(problem, &text), &right), None, "{name}\n{text}");
    let ours = outputs(problem, input).concat();
    match name {
        "leetcode-870" => assert_eq!(flaw(problem, input, &ours), None, "{text}"),
        _ => assert_eq!(ours, right, "{name}\n{text}"),
    }
}

#[test]
fn samples_are_answered_byte_for_byte_and_drawn() {
    for (name, problem) in problems() {
        let Kind::Format(format) = &problem.named().judge.kind else { unreachable!() };
        assert!(!format.samples.is_empty());
        for &(text, right) in format.samples {
            let input = load(&problem, text);
            assert_eq!(problem.text(&input), text, "{name}");
            assert_eq!(outputs(&problem, &input).concat(), right, "{name}");
            let pasted = format!("\u{feff}{}", text.trim_end().replace('\n', " \r\n"));
            assert_eq!(
                problem.text(&load(&problem, &crate::text::decode(pasted.as_bytes()))),
                text
            );
        }
        for (_, input) in problem.fixed_inputs().unwrap() {
            assert_agrees(name, &problem, &input);
        }
    }
}

#[test]
fn small_inputs_are_the_judges_and_get_the_plain_answer() {
    for (name, problem) in problems() {
        let smallest = problem.smallest().take(20).collect_vec();
        assert!(!smallest.is_empty(), "{name}");
        for input in drawn(&problem, 5).take(DRAWS).chain(smallest) {
            assert_agrees(name, &problem, &input);
            problem.picture(&input, 0, &Limits::default()).unwrap();
        }
    }
}

#[test]
fn shrinking_keeps_to_the_judges_inputs_and_reaches_an_easy_one() {
    for (name, problem) in problems() {
        for mut input in drawn(&problem, 4).step_by(3).take(5) {
            loop {
                let weight = problem.weight(&input);
                let mut steps = problem.steps(&input).filter_map(|step| step());
                let lighter = steps.find(|next| problem.weight(next) < weight);
                drop(steps);
                let Some(lighter) = lighter else { break };
                assert_agrees(name, &problem, &lighter);
                input = lighter;
            }
            assert_eq!(problem.count(&input), 1, "{name}");
            // A graph always needs a press.
            let presses = problem.weight(&input).magnitude >> 88;
            assert!(
                presses <= u128::from(name == "luogu-P2962"),
                "{name}\n{}",
                problem.text(&input)
            );
        }
    }
}

#[test]
fn the_largest_inputs_reach_the_judges_limits() {
    let limits = Limits::default();
    for (name, length, most) in [
        ("acwing-95", "n", 500),
        ("acwing-1208", "n", 100),
        ("luogu-P8597", "n", 999),
        ("boj-1080", "M", 50),
        ("boj-2138", "N", 100_000),
        ("boj-11968", "N", 50_000),
        ("boj-14927", "N", 18),
        ("codeforces-1999B", "t", 10_000),
        ("leetcode-995", "n", 100_000),
        ("luogu-P2962", "n", 35),
        ("poj-1830", "N", 28),
        ("poj-2287", "n", 1000),
        ("poj-3279", "N", 15),
        ("programmers-12987", "n", 100_000),
        ("programmers-131702", "n", 8),
    ] {
        let problem = problem(name);
        let draw = Draw { size: problem.sizes().pop().unwrap(), is_full: true, is_extreme: true };
        let input = problem.draw(&mut seeded(1), draw, Judging::strict(&limits)).unwrap();
        let lengths = problem.lengths(&input);
        assert!(lengths.contains(&(length.to_owned(), most)), "{name}: {lengths:?}");
        assert!(!outputs(&problem, &input).is_empty());
        problem.picture(&input, 0, &limits).unwrap();
    }
}

#[test]
fn draws_are_steered_to_where_the_answer_is_interesting() {
    for (name, answers) in [
        ("acwing-95", &["0\n", "5\n", "6\n", "-1\n"][..]),
        ("algospot-CLOCKSYNC", &["0\n", "-1\n"]),
        ("boj-14939", &["0\n", "100\n"]),
        ("poj-1753", &["0\n", "4\n", "Impossible\n"]),
        ("poj-1830", &["1\n", "4\n", "Oh,it's impossible~!!\n"]),
    ] {
        let problem = problem(name);
        let seen =
            drawn(&problem, 5).take(200).flat_map(|input| outputs(&problem, &input)).counts();
        for answer in answers {
            assert!(seen.contains_key(*answer), "{name} never has {answer}");
        }
    }
}

#[test]
fn a_board_that_the_judge_never_gives_is_refused() {
    let problem = problem("acwing-1208");
    let error = problem.outputs(&load(&problem, "**\n*o\n"), &Limits::default()).unwrap_err();
    assert!(error.to_string().contains("case 1 has no answer"));
}

#[test]
fn outputs_are_judged_as_closely_as_each_judge_does() {
    let clocks = "9 9 12\n6 6 6\n6 3 6\n";
    let boards = "2\n*..\n**.\n*..\n***\n*..\n..*\n";
    let arrays = "[1,1,5], [3,3,3]";
    for (name, input, output, cause) in [
        ("luogu-P1213", clocks, "4 5 8 9 \r\n\r\n", ""),
        ("usaco-clocks", clocks, "4 5 8 9\r\n", ""),
        ("usaco-clocks", clocks, "4 5 8 9 \n", "line 1 ends in a space"),
        ("luogu-P1213", clocks, "4\n5\n8\n9\n", "where this judge wants `4 5 8 9`"),
        ("kattis-flipfive", boards, "1 3", ""),
        ("boj-10472", boards, "1\n\n3\n", "line 2 is empty"),
        ("leetcode-1284", "[[0]]", "\"0\"", "a string"),
        ("leetcode-870", arrays, "[1, 5, 1]", ""),
        ("leetcode-870", arrays, "[1,1,5]", ""),
        ("leetcode-870", arrays, "[5,5,1]", "not a list of the first array's values"),
        ("leetcode-870", "[1,2], [1,2]", "[1,2]", "higher in 0 places, and the best order in 1"),
    ] {
        let problem = problem(name);
        let found = flaw(&problem, &load(&problem, input), output).unwrap_or_default();
        assert!(found.contains(cause) && found.is_empty() == cause.is_empty(), "{name}: {found}");
    }
}

#[test]
fn names_are_found_as_people_type_them() {
    let found = |word| Named::find(word).unwrap().map(|named| named.judge.name);
    for word in ["poj-1222", "POJ1222", "poj 1222", "1222", "UVa_1560"] {
        assert_eq!(found(word), Some("poj-1222"), "{word}");
    }
    for word in ["p1213", "1213", "luogu1213", "usaco-clocks"] {
        assert_eq!(found(word), Some("luogu-P1213"), "{word}");
    }
    for word in ["", "poj", "boj-1222", "122", "-"] {
        assert_eq!(found(word), None, "{word}");
    }
    for judge in JUDGES {
        assert!(judge.names().all(|name| found(name) == Some(judge.name)), "{}", judge.name);
    }
    let time = |word| Named::find(word).unwrap().unwrap().time_limit();
    assert_eq!([time("timus-1060"), time("poj-1753")], [Some(Duration::from_secs(2)), None]);
}

#[test]
fn a_number_that_two_problems_have_is_refused() {
    const TWIN: Judge = Judge {
        name: "boj-1222",
        aliases: &[],
        titles: &["Twin"],
        seconds: At::None,
        kind: Kind::Puzzle { puzzle: PuzzleName::Duel, any_order: false },
    };
    let judges = [JUDGES, &[&TWIN]].concat();
    let error = Named::among(&judges, "1222").err().unwrap();
    assert!(error.to_string().ends_with("poj-1222, boj-1222"), "{error}");
    assert_eq!(Named::among(&judges, "BOJ1222").unwrap().unwrap().name, "boj-1222");
}
