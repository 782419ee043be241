use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use itertools::Itertools;

use super::*;
use crate::duel::Duel;
use crate::pairs::Pairs;
use crate::toggle::Toggle;
use crate::{Limits, Method, Puzzle, Size, Testable};

mod described;

struct Function<F>(F);

impl<F: Fn(&str, Terms) -> Run + Sync> Program for Function<F> {
    fn run(&self, input: &str, terms: Terms) -> Result<Run> {
        Ok(self.0(input, terms))
    }
}

fn printing(output: impl Into<String>) -> Run {
    Run::new(Outcome::Ended, output, Duration::from_millis(1))
}

fn ending(outcome: Outcome) -> Run {
    Run::new(outcome, "", Duration::ZERO)
}

fn right_output(puzzle: &impl Puzzle, input: &str) -> String {
    let solve = |case| puzzle.solve(case, Method::Tuned, &Limits::default()).unwrap().answer;
    puzzle.output(&puzzle.parse(input).unwrap().iter().map(solve).collect_vec())
}

fn turns(output: &str) -> usize {
    output.lines().count() - 1
}

fn hunt<P: Problem>(problem: &P, program: impl Fn(&str, Terms) -> Run + Sync) -> Report<P> {
    let scope = Scope::Random { time: None, cases: Some(300) };
    Hunt::default().search(problem, &Function(program), scope).unwrap()
}

#[test]
fn a_right_program_gets_exactly_the_cases_asked_for() {
    let duel = Duel::default();
    let report = hunt(&duel, |input, _| printing(right_output(&duel, input) + " \r\n\n"));
    assert!(report.failure.is_none());
    let Coverage { tried, passed, fixed, fullest, .. } = report.coverage;
    assert_eq!((tried, passed, fixed), (300, 300, duel.fixed_cases().unwrap().len() as u64));
    assert_eq!(fullest.unwrap().cases, 100);
}

#[test]
fn all_tries_each_board_once() {
    let fridge = Toggle::fridge().size(Size { rows: 2, columns: 4 }).unwrap();
    let runs = AtomicU64::new(0);
    let program = Function(|input: &str, _: Terms| {
        runs.fetch_add(1, Relaxed);
        printing(right_output(&fridge, input))
    });
    let report = Hunt::default().search(&fridge, &program, Scope::All).unwrap();
    assert_eq!((report.coverage.passed, runs.into_inner()), (256, 256));
}

#[test]
fn shrinking_keeps_the_kind_of_failure() {
    let fridge = Toggle::fridge();
    for (outcome, verdict) in
        [(Outcome::Exited(1), Verdict::Crash), (Outcome::OutOfMemory, Verdict::Memory)]
    {
        let report = hunt(&fridge, |input, _| match right_output(&fridge, input) {
            right if turns(&right) >= 4 => ending(outcome.clone()),
            right if turns(&right) == 3 => printing("0"),
            right => printing(right),
        });
        let failure = report.failure.unwrap();
        assert_eq!((failure.verdict, turns(&fridge.output(&failure.answers))), (verdict, 4));
        assert!(report.mistake.is_none());
    }
}

#[test]
fn slow_cases_do_not_hide_a_wrong_answer_and_are_not_forgotten() {
    let fridge = Toggle::fridge();
    let slow_and_wrong_at = |wrong: usize| {
        let report = hunt(&fridge, |input, _| match right_output(&fridge, input) {
            right if turns(&right) == 16 => ending(Outcome::Timeout),
            right if turns(&right) == wrong => printing("0"),
            right => printing(right),
        });
        report.failure.map(|failure| failure.verdict)
    };
    assert_eq!(slow_and_wrong_at(2), Some(Verdict::Wrong));
    assert_eq!(slow_and_wrong_at(0), Some(Verdict::Timeout));
}

#[test]
fn a_failure_on_the_second_hand_keeps_two_hands() {
    let duel = Duel::default();
    let report = hunt(&duel, |input, _| printing(right_output(&duel, input).replace("#2", "#1")));
    let failure = report.failure.unwrap();
    assert_eq!(duel.input(&failure.cases), "2\n1 2 3 4 5 6 7 8 9\n1 2 3 4 5 6 7 8 9\n");
    assert_eq!(failure.index, 1);
}

#[test]
fn a_harness_neither_accuses_nor_excuses() {
    let fridge = Toggle::fridge();
    let wrong_when_alone_is = |is_wrong: bool| {
        hunt(&fridge, |input, terms| {
            let output =
                if terms.alone == is_wrong { "".into() } else { right_output(&fridge, input) };
            Run { was_shared: !terms.alone, ..printing(output) }
        })
    };
    let accused = wrong_when_alone_is(false);
    assert_eq!((accused.coverage.passed, accused.failure.is_none()), (300, true));
    let excused = wrong_when_alone_is(true);
    assert_eq!(turns(&fridge.output(&excused.failure.unwrap().answers)), 1);
    assert_eq!(excused.mistake.unwrap().name, "no-output");
}

#[test]
fn a_failure_that_does_not_repeat_is_still_a_failure() {
    let fridge = Toggle::fridge();
    for shares in [false, true] {
        let runs = AtomicU64::new(0);
        let report = hunt(&fridge, |input, terms| {
            let is_unlucky = runs.fetch_add(1, Relaxed) == 100;
            let output = if is_unlucky { "0".into() } else { right_output(&fridge, input) };
            Run { was_shared: shares && !terms.alone, ..printing(output) }
        });
        let failure = report.failure.unwrap();
        assert_eq!((failure.verdict, failure.is_repeatable), (Verdict::Wrong, false));
        assert_eq!(failure.run.output, "0");
    }
}

#[test]
fn a_mistake_is_named_only_if_it_explains_every_answer() {
    let fridge = Toggle::fridge();
    let backwards_from = |fewest: usize, broken: usize| {
        let report = hunt(&fridge, |input, _| {
            let right = right_output(&fridge, input);
            let mut lines = right.lines().collect_vec();
            if turns(&right) >= fewest {
                lines[1..].reverse();
            }
            printing(if turns(&right) == broken { "0".into() } else { lines.join("\n") })
        });
        report.mistake.map(|mistake| mistake.name)
    };
    assert_eq!(backwards_from(2, 0), Some("other-order"));
    assert_eq!(backwards_from(2, 1), None);
}

#[test]
fn some_mistakes_hold_for_any_problem() {
    let duel = Duel::default();
    let named = |change: fn(String) -> String| {
        hunt(&duel, |input, _| printing(change(right_output(&duel, input))))
            .mistake
            .map(|it| it.name)
    };
    assert_eq!(named(|_| String::new()), Some("no-output"));
    assert_eq!(named(|_| "#1 0 0".into()), Some("same-output"));
    assert_eq!(named(|right| right.replace('#', "cards read\n#")), Some("debug-print"));
    assert_eq!(named(|right| right.replace('#', "# ")), None);
}

#[test]
fn a_case_that_the_judge_may_lack_does_not_hide_another() {
    let pairs = Pairs::default();
    let doubt = |input: &str| pairs.caveat(&pairs.parse(input).unwrap()[0]);
    let wrong_from = |keys: u64| {
        let report = hunt(&pairs, |input, _| {
            let right: u64 = right_output(&pairs, input).trim().parse().unwrap();
            printing((right + u64::from(doubt(input).is_some() || right == keys)).to_string())
        });
        doubt(&pairs.input(&report.failure.unwrap().cases)).is_some()
    };
    assert_eq!([wrong_from(20), wrong_from(0)], [false, true]);
}

#[test]
fn a_program_that_ignores_its_input_is_refused() {
    let program = Function(|_: &str, _: Terms| Run { left_input_unread: true, ..printing("6") });
    let refusal = Hunt::default().search(&Toggle::fridge(), &program, Scope::default());
    assert!(refusal.err().unwrap().to_string().contains("ignores its input"));
}

#[test]
fn a_retest_counts_every_case_and_shrinks_the_first_failure() {
    let duel = Duel::default();
    let inputs = ["1 2 3\n", "1 3 5\n2 4 6\n1 2 3\n", "2 4 6\n"].map(|it| duel.parse(it).unwrap());
    let program = Function(|input: &str, _: Terms| {
        printing(right_output(&duel, input).replace("5 1", "4 2"))
    });
    let report = Hunt::default().retest(&duel, &program, &inputs).unwrap();
    assert_eq!((report.coverage.passed, report.coverage.tried), (3, 5));
    let failure = report.failure.unwrap();
    assert_eq!((failure.source, duel.input(&failure.cases)), (Some(1), "1\n2 4 6\n".into()));
}
