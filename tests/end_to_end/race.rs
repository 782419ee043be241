//! `parlor race` among the built-in methods.

use crate::common::*;

#[test]
fn every_method_runs_and_a_better_one_takes_fewer_steps() {
    for (puzzle, methods) in [
        ("duel", &["brute", "pruned", "tuned"][..]),
        ("lights", &["brute", "tuned"]),
        ("fridge --method dfs", &["dfs", "tuned"]),
        ("pairs", &["bfs", "tuned"]),
    ] {
        let laps = json_lines(&output(&format!("race {puzzle} --json"), ""));
        assert_eq!(Vec::from_iter(laps.iter().map(|lap| &lap["method"])), methods);
        let steps = laps.iter().map(|lap| lap["steps"].as_str().unwrap().parse::<u64>().unwrap());
        assert!(steps.is_sorted_by(|plainer, better| plainer > better), "{laps:?}");
        assert!(laps.iter().all(|lap| lap["seconds"].as_f64().unwrap() > 0.0));
    }
}

#[test]
fn a_method_that_could_not_finish_is_left_out() {
    let ended = parlor("race duel --size 30 --json", "");
    assert_eq!((ended.code, json_lines(&ended.out).len()), (0, 1));
    assert_says(&ended.errors, &["left out: `brute`", "left out: `pruned`"]);
}

#[test]
fn pruned_has_an_estimate_of_its_own() {
    let errors = parlor("race duel --size 20", "").errors;
    let estimates = Vec::from_iter(errors.lines().filter_map(|line| line.split("about").nth(1)));
    assert!(matches!(estimates[..], [pruned, brute] if pruned != brute), "{errors}");
}
