//! Hunts on a problem file, with functions for programs.

use super::*;
use crate::layout::{Layout, ProblemFile};
use crate::problem::{Described, Sample};
use crate::text::Lines;

const LONGEST: usize = 20_000;

fn layout() -> Layout {
    let text = format!("n\na[n]\n1 <= n <= {LONGEST}\n-10^9 <= a <= 10^9");
    ProblemFile::parse("sum", &text).unwrap().layout
}

/// A program that is a function of the array.
fn on_array(answer: impl Fn(&[i64], Terms) -> Run + Sync) -> impl Program {
    Function(move |input: &str, terms: Terms| {
        let numbers = input.split_whitespace().skip(1).map(|word| word.parse().unwrap());
        answer(&numbers.collect_vec(), terms)
    })
}

fn sum(array: &[i64], _: Terms) -> Run {
    printing(array.iter().sum::<i64>().to_string())
}

/// The verdict, the input and the rest of the report.
fn hunt_against(
    reference: &dyn Program,
    program: &dyn Program,
) -> (Option<(Verdict, String)>, Coverage, Option<Growth>) {
    let layout = layout();
    let problem =
        Described { layout: Some(&layout), reference: Some(reference), ..Default::default() };
    let hunt = Hunt { time_limit: Duration::from_secs(1), ..Hunt::default() };
    let report =
        hunt.search(&problem, program, Scope::Random { time: None, cases: Some(400) }).unwrap();
    let failure = report.failure.map(|it| (it.verdict, problem.text(&it.cases).into_owned()));
    (failure, report.coverage, report.growth)
}

fn slow_beyond_ten(array: &[i64], terms: Terms) -> Run {
    if array.len() > 10 { ending(Outcome::Timeout) } else { sum(array, terms) }
}

#[test]
fn a_slow_reference_bounds_what_is_compared_and_is_no_error() {
    let (failure, coverage, _) = hunt_against(&on_array(slow_beyond_ten), &on_array(sum));
    assert_eq!((failure, coverage.passed), (None, 400));
    assert_eq!(coverage.compared, [("n".to_owned(), 10)]);
    assert_eq!(coverage.largest, [("n".to_owned(), LONGEST as u64)]);
}

#[test]
fn an_overflow_is_found_and_shrunk() {
    let narrow = on_array(|array, _| printing((array.iter().sum::<i64>() as i32).to_string()));
    let (verdict, input) = hunt_against(&on_array(slow_beyond_ten), &narrow).0.unwrap();
    assert_eq!((verdict, input.lines().next()), (Verdict::Wrong, Some("3")));
}

#[test]
fn a_crash_beyond_the_references_reach_is_shrunk_without_it() {
    let small_buffer = on_array(|array, terms| match array.len() {
        ..=1000 => sum(array, terms),
        _ => ending(Outcome::Exited(1)),
    });
    let (verdict, input) = hunt_against(&on_array(slow_beyond_ten), &small_buffer).0.unwrap();
    assert_eq!((verdict, input.lines().next()), (Verdict::Crash, Some("1001")));
}

#[test]
fn the_growth_of_a_slow_program_is_measured() {
    let quadratic = on_array(|array, terms| {
        let time = Duration::from_nanos(10 * array.len().pow(2) as u64 + 1_000_000);
        let run = if time > terms.time { ending(Outcome::Timeout) } else { sum(array, terms) };
        Run { time, ..run }
    });
    let (failure, _, growth) = hunt_against(&on_array(slow_beyond_ten), &quadratic);
    let Growth { name, exponent, limit_size, .. } = growth.unwrap();
    assert_eq!((failure.unwrap().0, name.as_str()), (Verdict::Timeout, "n"));
    assert!(
        (exponent - 2.0).abs() < 0.01 && limit_size.abs_diff(10_000) < 100,
        "{exponent} {limit_size}"
    );
}

#[test]
fn a_reference_that_crashes_is_blamed_unless_the_program_is_wrong_too() {
    let fragile = on_array(|array, terms| match array.contains(&-2) {
        true => ending(Outcome::Exited(1)),
        false => sum(array, terms),
    });
    let (failure, ..) = hunt_against(&fragile, &on_array(sum));
    assert_eq!(failure, Some((Verdict::Untested, "1\n-2\n".into())));
    let drops_fourth = on_array(|array, terms| sum(&array[..array.len().min(3)], terms));
    assert_eq!(hunt_against(&fragile, &drops_fourth).0.unwrap().0, Verdict::Wrong);
}

#[test]
fn a_reference_that_is_wrong_only_in_its_harness_accuses_nobody() {
    let leaky = on_array(|array, terms| match terms.alone {
        true => sum(array, terms),
        false => Run { was_shared: true, ..printing("7") },
    });
    assert_eq!(hunt_against(&leaky, &on_array(sum)).0, None);
}

#[test]
fn a_reference_must_get_the_samples_right() {
    let (layout, right) = (layout(), on_array(sum));
    let mut problem =
        Described { layout: Some(&layout), reference: Some(&right), ..Default::default() };
    let input = problem.load(Lines::of_text("1.in", "2\n3 4\n")).unwrap();
    problem.samples.push(Sample { name: "1".into(), input, output: Some("12".into()) });
    let refusal = Hunt::default().search(&problem, &right, Scope::default()).err().unwrap();
    assert!(refusal.to_string().starts_with("the reference is wrong on the sample 1"), "{refusal}");
}
