//! Simulated bugs, whose smallest failing inputs are known.

use itertools::Itertools;

use super::corpus::{ARRAY, CASES, GRAPH, MAZE, QUERIES, ROADS};
use super::{drawn, layout, shrunk};
use crate::layout::Input;

type Bug = fn(&Input) -> bool;

fn array(input: &Input) -> Vec<i64> {
    input.get("a")
}

fn degrees(input: &Input) -> Vec<usize> {
    [input.get::<Vec<u32>>("u"), input.get("v")]
        .concat()
        .into_iter()
        .counts()
        .into_values()
        .collect()
}

fn updates_before_a_query(input: &Input) -> bool {
    let rounds = input
        .rounds("x")
        .map(|round| ["i", "l", "r"].map(|name| round.get::<Option<u32>>(name)))
        .collect_vec();
    rounds.iter().array_combinations().any(|[[i, ..], [_, l, r]]| l.is_some() && l < i && i < r)
}

/// A file, a bug, and the elements of its smallest failing input.
const BUGS: &[(&str, Bug, u64)] = &[
    (ARRAY, |input| array(input).iter().sum::<i64>() > i32::MAX.into(), 4),
    (ARRAY, |input| !array(input).iter().all_unique(), 3),
    (ARRAY, |input| array(input).iter().all(|&value| value < 0), 2),
    (ARRAY, |input| array(input).array_windows().any(|[a, b, c]| a > b && b > c), 4),
    (ARRAY, |input| array(input).len() % 2 == 1 && array(input).len() > 16, 18),
    (ROADS, |input| degrees(input).iter().any(|&degree| degree >= 3), 15),
    (ROADS, |input| degrees(input).iter().filter(|&&degree| degree > 1).count() >= 3, 19),
    (GRAPH, |input| input.get::<u32>("m") >= input.get("n"), 8),
    (MAZE, |input| input.text().contains("S#"), 5),
    (
        CASES,
        |input| {
            input
                .get::<Vec<Vec<u32>>>("a")
                .iter()
                .any(|a| a.iter().array_combinations().any(|[x, y, z]| y < z && z < x))
        },
        5,
    ),
    (QUERIES, updates_before_a_query, 11),
    (
        "s; s ~ [a-z]{1,1000}",
        |input| input.text().as_bytes().array_windows().any(|[a, b, c]| a == c && a != b),
        3,
    ),
    (
        "n k; a[n]; 1 <= k <= n <= 99; 0 <= a <= 99; sum(a) == n",
        |input| array(input)[input.get::<usize>("k") - 1] >= 3,
        5,
    ),
];

#[test]
fn typical_bugs_shrink_to_within_one_element() {
    for (index, &(file, fails, least)) in BUGS.iter().enumerate() {
        let layout = layout(file);
        let failing = drawn(&layout, 30, 200).into_iter().filter(fails).take(8).collect_vec();
        assert!(!failing.is_empty(), "bug {index} is never met");
        for input in failing {
            let end = shrunk(&layout, input, fails);
            assert!(
                (least..=least + 1).contains(&end.weight().elements),
                "bug {index} ends at {end:?}"
            );
        }
    }
}

#[test]
fn values_fall_to_the_least_that_fails() {
    let ends: [(&str, &str, Bug, &str); 4] = [
        (
            "n; 1 <= n <= 10^18",
            "987654321987654321",
            |input| input.get::<u128>("n").pow(2) >> 63 > 0,
            "3037000500\n",
        ),
        (ARRAY, "4\n7 900001 -5 900001", |input| !array(input).iter().all_unique(), "2\n0 0\n"),
        (
            ARRAY,
            "2\n900007 900000",
            |input| matches!(array(input)[..], [a, b] if a - b == 7 && b > 0),
            "2\n8 1\n",
        ),
        (
            ARRAY,
            "3\n9 1 5",
            |input| array(input).iter().filter(|&&value| value > 0).unique().count() == 3,
            "3\n1 2 3\n",
        ),
    ];
    for (file, start, fails, end) in ends {
        let layout = layout(file);
        assert_eq!(shrunk(&layout, layout.read("in", start).unwrap(), fails).text(), end);
    }
}

#[test]
fn a_huge_input_takes_few_steps() {
    let layout = layout(ARRAY);
    let text = format!("1000000\n{}", (0..1_000_000).join(" "));
    let mut steps = 0;
    let end = shrunk(&layout, layout.read("in", &text).unwrap(), |input| {
        steps += 1;
        input.text().contains("765432")
    });
    assert_eq!(end.text(), "1\n765432\n");
    assert!(steps < 500, "{steps}");
}
