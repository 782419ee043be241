//! Drawn inputs, checked by plain code that knows only their text.

use std::collections::HashSet;

use itertools::Itertools;

use super::corpus::{ARRAY, CASES, GRAPH, MAZE, QUERIES, ROADS};
use super::{drawn, layout};
use crate::layout::{Input, MOST_VALUES};
use crate::problem::Draw;
use crate::seeded;

fn numbers(input: &Input) -> Vec<Vec<i64>> {
    input
        .text()
        .lines()
        .map(|line| line.split(' ').map(|word| word.parse().unwrap()).collect())
        .collect()
}

/// Drawn, listed and shrunk inputs.
fn all_kinds(file: &str) -> Vec<Input> {
    let layout = layout(file);
    let drawn = [2, 3, 8, 30].into_iter().flat_map(|size| drawn(&layout, size, 24)).collect_vec();
    let lighter = drawn
        .iter()
        .flat_map(|input| layout.simpler(input).take(10).filter_map(|step| step()))
        .collect_vec();
    layout.smallest().take(200).chain(drawn).chain(lighter).collect()
}

fn is_connected(vertices: i64, edges: &[Vec<i64>]) -> bool {
    let mut reached = HashSet::from([1]);
    while let Some(edge) =
        edges.iter().find(|edge| reached.contains(&edge[0]) != reached.contains(&edge[1]))
    {
        reached.extend(&edge[..2]);
    }
    reached == (1..=vertices).collect()
}

fn full(file: &str, size: u64) -> Vec<Input> {
    let layout = layout(file);
    let draw = Draw { size, is_full: true, is_extreme: false };
    (0..24).map(|seed| layout.draw(&mut seeded(seed), draw).unwrap()).collect()
}

#[test]
fn trees_and_graphs_are_what_they_should_be() {
    for lines in all_kinds(ROADS).iter().map(numbers) {
        let (n, k) = (lines[0][0], lines[0][1]);
        assert!(
            n >= 2
                && (0..n).contains(&k)
                && lines[1].len() as i64 == n
                && lines.len() as i64 == n + 1
        );
        assert!(
            is_connected(n, &lines[2..])
                && lines[2..].iter().all(|edge| (1..=1000).contains(&edge[2]))
        );
    }
    for lines in all_kinds(GRAPH).iter().map(numbers) {
        let edges = &lines[1..];
        assert!(edges.len() as i64 == lines[0][1] && is_connected(lines[0][0], edges));
        assert!(
            edges.iter().flat_map(|edge| [(edge[0], edge[1]), (edge[1], edge[0])]).all_unique()
        );
    }
}

#[test]
fn permutations_and_mazes_are_what_they_should_be() {
    for lines in all_kinds(CASES).iter().map(numbers) {
        assert_eq!(lines.len() as i64, 1 + 2 * lines[0][0]);
        assert!(
            lines[1..].chunks(2).all(|case| case[1].iter().copied().sorted().eq(1..=case[0][0]))
        );
    }
    for input in all_kinds(MAZE) {
        assert_eq!(["S", "E"].map(|letter| input.text().matches(letter).count()), [1, 1]);
        assert!(input.text().lines().skip(1).map(str::len).all_equal());
    }
}

#[test]
fn styles_reach_the_edges_and_tame_values_stay_small() {
    let arrays =
        drawn(&layout(ARRAY), 20, 400).iter().map(|input| input.get::<Vec<i64>>("a")).collect_vec();
    let wanted: [fn(&Vec<i64>) -> bool; 4] = [
        |a| a.iter().all(|&value| value == 1_000_000_000),
        |a| a.is_sorted_by(|x, y| x < y),
        |a| a.is_sorted_by(|x, y| x > y),
        |a| a.contains(&-1_000_000_000) && a.contains(&0),
    ];
    assert!(wanted.iter().all(|is_wanted| arrays.iter().filter(|a| a.len() >= 10).any(is_wanted)));
    assert!(arrays.iter().step_by(4).flatten().all(|value| value.abs() <= 20));
    let degree = |input: &Input| {
        numbers(input)[2..].iter().flat_map(|edge| edge[..2].to_vec()).counts().into_values().max()
    };
    let degrees =
        drawn(&layout(ROADS), 20, 200).iter().skip(1).step_by(2).filter_map(degree).collect_vec();
    assert!(degrees.contains(&2) && degrees.contains(&19));
}

#[test]
fn a_full_draw_spends_its_budget_in_different_ways() {
    let grids = full("n m; g[n][m]; 1 <= n, m <= 900; n * m <= 900; 0 <= g <= 1", 900);
    let sides = grids.iter().map(|grid| (grid.get::<u32>("n"), grid.get::<u32>("m"))).collect_vec();
    assert!(sides.iter().all(|&(n, m)| m == 900 / n));
    assert!([(1, 900), (30, 30), (900, 1)].iter().all(|shape| sides.contains(shape)));
    let cases = full(&CASES.replace("10^5", "500").replace("10^4", "100"), 1000);
    assert!(cases.iter().all(|input| input.get::<Vec<u32>>("n").iter().sum::<u32>() == 1000));
    assert!([1, 100].iter().all(|count| cases.iter().any(|input| input.get::<u32>("t") == *count)));
    assert!(
        full(GRAPH, 50).iter().all(|graph| graph.lengths() == [("n".into(), 50), ("m".into(), 50)])
    );
}

#[test]
fn either_skips_a_form_that_cannot_be_met() {
    assert!(drawn(&layout(QUERIES), 1, 20).iter().all(|input| numbers(input)[2][0] == 1));
    let input = layout(QUERIES).read("in", "2 2\n5 6\n2 1 2\n1 2 7").unwrap();
    assert_eq!(input.get::<Vec<Option<u8>>>("x"), [None, Some(7)]);
}

#[test]
fn sizes_climb_from_the_least_input_to_the_limits_or_the_cap() {
    assert_eq!(
        layout("n; a[n]; 7 <= n <= 300; 0 <= a <= 1").sizes(),
        [7, 8, 10, 12, 15, 20, 30, 50, 100, 200, 300]
    );
    assert_eq!(layout("n; 1 <= n <= 10^9").sizes().last(), Some(&1_000_000_000));
    let endless = layout("n; s; 1 <= n <= 10^9; s ~ a{n}");
    assert!(endless.is_capped() && endless.sizes().last() == Some(&(MOST_VALUES as u64 - 1)));
    assert!(
        endless
            .read("in", &format!("{0}\n{1}", MOST_VALUES + 1, "a".repeat(MOST_VALUES + 1)))
            .is_ok()
    );
    assert!([ROADS, CASES, MAZE].iter().all(|file| !layout(file).is_capped()));
    assert!(layout(&CASES.replace("sum(n)", "n")).is_capped());
}

#[test]
fn a_cell_of_a_fixed_board_is_not_reported_as_a_size() {
    let input = layout("k; a[2]; 1 <= k <= 9; 0 <= a <= 3").read("in", "7\n3 1\n").unwrap();
    assert_eq!(input.lengths(), [("k".into(), 7)]);
}

#[test]
fn the_smallest_inputs_leave_none_out() {
    let inputs = layout("n; a[n]; 1 <= n <= 9; 1 <= a <= 10^9")
        .smallest()
        .map(|input| input.get::<Vec<u32>>("a"))
        .collect_vec();
    for length in 1..=4 {
        assert!(
            std::iter::repeat_n(1..=3, length)
                .multi_cartesian_product()
                .all(|array| inputs.contains(&array))
        );
    }
    assert_eq!(layout("g[3][3]; 0 <= g <= 1").smallest().count(), 512);
}

#[test]
fn values_are_given_by_name() {
    let input = layout(
        "t; repeat t:;   n x;   repeat n: row; 1 <= t, n <= 2; 0.0 <= x <= 1.0; row ~ [01]{n}",
    )
    .read("in", "2\n1 0.5\n1\n2 1\n01\n10")
    .unwrap();
    let case = input.rounds("row").nth(1).unwrap();
    assert_eq!(case.get::<Vec<Vec<u8>>>("row"), [[0, 1], [1, 0]]);
    assert_eq!(
        case.rounds("row").map(|line| line.get("row")).collect::<Vec<String>>(),
        ["01", "10"]
    );
    assert_eq!((case.get::<usize>("t"), input.get::<Vec<f64>>("x")), (2, vec![0.5, 1.0]));
}

#[test]
fn a_seed_gives_the_same_bytes_everywhere() {
    let draw = Draw { size: 4, is_full: true, is_extreme: true };
    assert_eq!(
        layout(ROADS).draw(&mut seeded(3), draw).unwrap().text(),
        "4 2\n-13362563 -946467640 836387950 -27087895\n1 2 744\n2 3 6\n3 4 131\n"
    );
}
