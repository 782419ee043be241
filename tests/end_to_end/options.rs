//! No option is silently ignored.

use crate::common::*;

const FLIP: &str = "3x3:d074191345d1644c17058,f68";

#[test]
fn an_option_that_would_have_no_effect_is_refused() {
    for (arguments, input, cause) in [
        ("solve lights --shape star", FLIP, "brings its own rule"),
        ("solve lights --shape cross", FLIP, "brings its own rule"),
        ("explain lights --wrap", FLIP, "brings its own rule"),
        ("solve lights --wrap --switches examples/lights.txt", "1", "cannot be used with --wrap"),
        ("solve duel --method pruned --distribution", "1 3 5", "cannot give --distribution"),
        ("solve pairs --pairs 1", "12/12 0 0", "2 pairs, but --pairs is 1"),
        ("census lights --size 3 --method brute", "", "takes no --method"),
        ("census duel --size 3 --distribution", "", "takes no --distribution"),
        ("census duel --size 3 --replies", "", "takes no --replies"),
        ("race duel --flags -O0", "", "--with"),
        ("race duel --language c", "", "--with"),
        ("race fridge --any-order", "", "--with"),
    ] {
        assert_says(&refusal(arguments, input), &[cause]);
    }
}

#[test]
fn a_race_leaves_out_a_method_that_an_option_rules_out() {
    let ended = parlor("race duel --size 5 --distribution --json", "");
    let laps = json_lines(&ended.out);
    assert_eq!(Vec::from_iter(laps.iter().map(|lap| &lap["method"])), ["brute", "tuned"]);
    assert_says(&ended.errors, &["left out: `pruned`"]);
}

#[test]
fn symbols_alone_set_the_number_of_colours() {
    let digits = output("solve lights --colors 4", "3323/3300/0021/3100");
    assert_eq!(output("solve lights --symbols NESW", "WWSW/WWNN/NNSE/WENN"), digits);
}
