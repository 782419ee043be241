use super::*;
use crate::learners::Learner;

#[track_caller]
fn assert_diagnosed(learner: &Learner, options: &str, mistake: &str) -> serde_json::Value {
    let report = learner.failure(options);
    assert_eq!(report["mistake"], mistake, "{report:#}");
    report
}

/// A test for each way to make a right program wrong.
macro_rules! diagnosed {
    ($($test:ident: $path:literal $options:literal, $($old:literal => $new:literal),+;)+) => {$(
        #[test]
        fn $test() {
            let learner = learner!($path)$(.with($old, $new))+;
            assert_diagnosed(&learner, $options, &stringify!($test).replace('_', "-"));
        }
    )+};
}

diagnosed! {
    nearest_first: "pairs/cards.py" "--pairs 3", "in options)" => "in sorted(options)[:1])";
    ctrl_skips_neighbour: "pairs/cards.py" "--pairs 3", "to = step(at, way)" => "to = step(step(at, way), way)";
    removed_cards_stop_ctrl: "pairs/cards.py" "--pairs 3", "label in left for" => "label in places for";
    ctrl_needs_card: "pairs/cards.py" "--pairs 3", "return to" => "return to if to in cards else at";
    no_ctrl: "pairs/cards.py" "--pairs 3", "return to" => "return at";
    enters_not_counted: "pairs/cards.py" "--pairs 3", " + 2," => ",";
    cursor_swapped: "pairs/cards.py" "--pairs 3", "places), (r, c))" => "places), (c, r))";
    label_gaps: "pairs/cards.py" "--pairs 3", "frozenset(places)" => "frozenset(range(1, len(places) + 1))";
    same_line_refused: "pairs/cards.py" "--pairs 3",
        "    print(\"카드" => "    if any(a[0] == b[0] or a[1] == b[1] for a, b in places.values()):\n        return None\n    print(\"카드";
    other_order: "fridge/handles.py" "", "in turns:" => "in turns[::-1]:";
    rows_columns_swapped: "fridge/handles.py" "", "r + 1, c + 1" => "c + 1, r + 1";
    counted_from_zero: "fridge/handles.py" "", "r + 1, c + 1" => "r, c";
    turned_twice: "fridge/search.c" "", "4 * 4 | 0x1111" => "4 * 4 ^ 0x1111";
    half_wins: "duel/game.c" "--size 5 --flags -DN=5", "my_total > half" => "my_total >= half", "their_total > half" => "their_total > half + 1";
    sides_swapped: "duel/game.c" "--size 5 --flags -DN=5", "win, lose);" => "lose, win);";
    draws_as_losses: "duel/game.py" "--size 4", "margin < 0" => "margin <= 0";
}

#[test]
fn greedy_direction_gets_a_whole_report() {
    let ended = learner!("pairs/Solution.java").named("it's mine.java").hunt("--cases 2000");
    assert_eq!(ended.code, 1);
    let (_, rest) = ended.out.split_once("Input\n").unwrap();
    let input = rest.lines().next().unwrap();
    assert_eq!(
        input.split_once("]]").unwrap().0.matches(['1', '2', '3', '4', '5', '6']).count(),
        4
    );
    let right = output("solve pairs", input);
    let form = format!("Return {}", right.trim());
    assert_says(
        &ended.out,
        &["Wrong answer:", "board [[", &form, "Likely mistake: greedy-direction"],
    );
    if cfg!(unix) {
        let repeat = shlex::split(ended.out.lines().last().unwrap()).unwrap();
        assert_eq!(repeat[..4], ["parlor", "hunt", "pairs", "it's mine.java"]);
    }
}

#[test]
fn counters_kept_takes_two_hands() {
    let c = learner!("duel/game.c").with("win = lose = 0;", "");
    let report = assert_diagnosed(&c, "", "counters-kept");
    assert_eq!(report["input"], "2\n1 2 3 4 5 6 7 8 9\n1 2 3 4 5 6 7 8 9\n");
}

#[test]
fn visited_late_runs_out_of_memory() {
    let c = learner!("fridge/search.c").with("visited[next] = 1", "visited[queue[head].board] = 1");
    assert_eq!(assert_diagnosed(&c, "--memory-limit 24", "visited-late")["verdict"], "memory");
}

#[test]
fn an_unknown_mistake_is_not_named() {
    let report =
        learner!("pairs/cards.py").with(" + 2,", " + 2 + (len(left) == 2),").failure("--pairs 3");
    assert!(report["mistake"].is_null());
    assert_eq!((&report["expected"], &report["got"]), (&"7\n".into(), &"8\n".into()));
}

#[test]
fn a_program_that_gives_no_answer_has_no_known_mistake() {
    let endings =
        ["raise ValueError", "sys.exit()", "sys.exit(print(len(turns)))", "sys.exit(print(7, 7))"];
    for ending in endings {
        let report = learner!("fridge/handles.py").with("print(len(turns))", ending).failure("");
        assert!(report["mistake"].is_null(), "{report:#}");
    }
}

#[test]
fn any_order_accepts_what_poj_does() {
    learner!("fridge/handles.py")
        .with("in turns:", "in turns[::-1]:")
        .assert_passes(50, "--any-order");
}
