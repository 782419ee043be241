//! What holds for every input of every file in the corpus.

use std::collections::HashSet;

use itertools::Itertools;

use super::corpus::FILES;
use super::{drawn, layout, shrunk};
use crate::layout::{Input, Layout};

/// Runs a test on each file, and names all that fail.
fn for_each_file(test: impl Fn(&Layout) + std::panic::RefUnwindSafe) {
    let fails = |file: &&&str| std::panic::catch_unwind(|| test(&layout(file))).is_err();
    let failing = FILES.iter().filter(fails).collect_vec();
    assert!(failing.is_empty(), "{failing:#?}");
}

fn assert_reads_back(layout: &Layout, input: &Input) {
    let read =
        layout.read("input", input.text()).unwrap_or_else(|error| panic!("{input:?}\n{error}"));
    assert_eq!((&read, read.weight()), (input, input.weight()));
}

#[test]
fn drawn_inputs_read_back_and_stay_within_their_size() {
    for_each_file(|layout| {
        let sizes = layout.sizes();
        assert!(sizes.is_sorted_by(|a, b| a < b), "{sizes:?}");
        for &size in sizes.iter().take(11) {
            for input in drawn(layout, size, if size <= 10 { 24 } else { 4 }) {
                assert_reads_back(layout, &input);
                assert!(input.size() <= size, "{input:?} is above {size}");
            }
        }
    });
}

#[test]
fn large_sizes_are_reached() {
    for_each_file(|layout| {
        let largest = layout.sizes().into_iter().rfind(|&size| size <= 2000).unwrap();
        let sizes = drawn(layout, largest, 8).iter().map(Input::size).collect_vec();
        assert!(sizes.iter().any(|&size| size >= largest / 2), "{sizes:?} of {largest}");
    });
}

#[test]
fn the_smallest_inputs_are_distinct_and_lightest_first() {
    for_each_file(|layout| {
        let inputs = layout.smallest().collect_vec();
        assert!(!inputs.is_empty() && inputs.is_sorted_by_key(Input::weight));
        assert_eq!(inputs.iter().map(Input::text).collect::<HashSet<_>>().len(), inputs.len());
        inputs.iter().step_by(7).for_each(|input| assert_reads_back(layout, input));
    });
}

#[test]
fn every_step_is_lighter_and_valid_and_they_lead_to_the_least_input() {
    for_each_file(|layout| {
        let least = layout.smallest().next().unwrap();
        for input in drawn(layout, layout.sizes()[0].max(6), 4) {
            for lighter in layout.simpler(&input).take(300).filter_map(|step| step()) {
                assert!(lighter.weight() < input.weight());
                assert_reads_back(layout, &lighter);
            }
            let end = shrunk(layout, input, |_| true);
            assert!(end.weight().elements <= least.weight().elements + 1, "{end:?} for {least:?}");
        }
    });
}
