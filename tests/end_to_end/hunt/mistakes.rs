use parlor::Testable;
use parlor::duel::Duel;
use parlor::pairs::Pairs;
use parlor::toggle::Toggle;

use super::*;
use crate::learners::Learner;

#[track_caller]
fn assert_diagnosed(learner: &Learner, options: &str, mistake: &str) -> serde_json::Value {
    let report = learner.failure(options);
    assert_eq!(report["mistake"], mistake, "{report:#}");
    report
}

/// For each mistake, a test for each style of program that is given it.
macro_rules! diagnosed {
    ($($mistake:ident { $($test:ident: $path:literal $options:literal, $($old:literal => $new:literal),+;)+ })+) => {$(
        mod $mistake {
            use super::*;
            $(
                #[test]
                fn $test() {
                    let learner = learner!($path)$(.with($old, $new))+;
                    assert_diagnosed(&learner, $options, &stringify!($mistake).replace('_', "-"));
                }
            )+
        }
    )+};
}

diagnosed! {
    no_output {
        parities: "fridge/handles.py" "", "print(len(turns))" => "sys.exit()";
        backtracking: "duel/orders.cpp" "--size 5 --flags -DN=5", "cout <<" => "cerr <<";
    }
    same_output {
        permutations: "pairs/orders.py" "--pairs 3", "return best" => "return 0";
        states: "pairs/cards.js" "--pairs 3", "return keys;" => "return -1;";
    }
    debug_print {
        permutations: "duel/orders.py" "--size 4", "    win = lose" => "    print(theirs)\n    win = lose";
        parities: "fridge/handles.py" "", "print(len(turns))" => "print(turns)\nprint(len(turns))";
    }
    nearest_first {
        memoised: "pairs/cards.py" "--pairs 3", "in options)" => "in sorted(options)[:1])";
    }
    cheapest_pair_first {
        memoised: "pairs/cards.py" "--pairs 3", "in options)" => "in sorted(options, key=lambda option: option[1])[:1])";
    }
    nearer_card_first {
        permutations: "pairs/orders.py" "--pairs 3",
            "(1, -1), repeat" => "(1,), repeat",
            "cards[::step]" => "sorted(cards, key=lambda card: moves(copy, at, card))";
        backtracking: "pairs/cards.cpp" "--pairs 3",
            "int cost =" => "if (moves(board, at, second) < moves(board, at, first)) continue;\nint cost =";
    }
    cursor_card_first {
        backtracking: "pairs/cards.cpp" "--pairs 3", "(label == 0)" => "(label == 0 || (board[at / 4][at % 4] && first != at))";
        states: "pairs/cards.js" "--pairs 3", "r, c, -1, 0]]" => "r, c, ...(board[r][c] ? [r * 4 + c, 1] : [-1, 0])]]";
    }
    ctrl_stops_at_ones {
        states: "pairs/cards.js" "--pairs 3", "cards[y * 4 + x] !== \"0\"" => "cards[y * 4 + x] === \"1\"";
        permutations: "pairs/orders.py" "--pairs 3", "in line if board[r][c]]" => "in line if board[r][c] == 1]";
    }
    symmetric_distances {
        memoised: "pairs/cards.py" "--pairs 3", "distances(left, a)[b]" => "distances(left, min(a, b))[max(a, b)]";
        both_ends: "pairs/Orders.java" "--pairs 3", "pair[1 - last])[pair[last]]" => "pair[1])[pair[0]]";
    }
    small_infinity {
        backtracking: "pairs/cards.cpp" "--pairs 4", "best = 1000" => "best = 20";
        both_ends: "pairs/Orders.java" "--pairs 4", "best = 1000" => "best = 16";
    }
    shallow_copy {
        permutations: "pairs/orders.py" "--pairs 3", "[row[:] for row in board]" => "board[:]";
        both_ends: "pairs/Orders.java" "--pairs 3", "board[row].clone()" => "board[row]";
    }
    ctrl_skips_neighbour {
        memoised: "pairs/cards.py" "--pairs 3", "to = step(at, way)" => "to = step(step(at, way), way)";
    }
    removed_cards_stop_ctrl {
        memoised: "pairs/cards.py" "--pairs 3", "label in left for" => "label in places for";
    }
    ctrl_needs_card {
        memoised: "pairs/cards.py" "--pairs 3", "return to" => "return to if to in cards else at";
    }
    ctrl_ignores_cards {
        permutations: "pairs/orders.py" "--pairs 3", "(cards[:1] or line[-1:])" => "line[-1:]";
    }
    no_ctrl {
        memoised: "pairs/cards.py" "--pairs 3", "return to" => "return at";
    }
    enters_not_counted {
        memoised: "pairs/cards.py" "--pairs 3", " + 2," => ",";
    }
    cursor_swapped {
        memoised: "pairs/cards.py" "--pairs 3", "places), (r, c))" => "places), (c, r))";
    }
    label_gaps {
        memoised: "pairs/cards.py" "--pairs 3", "frozenset(places)" => "frozenset(range(1, len(places) + 1))";
    }
    same_line_refused {
        memoised: "pairs/cards.py" "--pairs 3",
            "    print(\"카드" => "    if any(a[0] == b[0] or a[1] == b[1] for a, b in places.values()):\n        return None\n    print(\"카드";
    }
    other_order {
        parities: "fridge/handles.py" "", "in turns:" => "in turns[::-1]:";
    }
    rows_columns_swapped {
        parities: "fridge/handles.py" "", "r + 1, c + 1" => "c + 1, r + 1";
    }
    counted_from_zero {
        parities: "fridge/handles.py" "", "r + 1, c + 1" => "r, c";
    }
    turned_twice {
        states: "fridge/search.c" "", "4 * 4 | 0x1111" => "4 * 4 ^ 0x1111";
    }
    half_wins {
        pruned: "duel/game.c" "--size 5 --flags -DN=5",
            "my_total > half" => "my_total >= half",
            "their_total > half" => "their_total > half + 1";
    }
    sides_swapped {
        pruned: "duel/game.c" "--size 5 --flags -DN=5", "win, lose);" => "lose, win);";
    }
    draws_as_losses {
        subsets: "duel/game.py" "--size 4", "margin < 0" => "margin <= 0";
    }
    used_flags_kept {
        backtracking: "duel/orders.cpp" "--size 5 --flags -DN=5", "for (bool &mark : used) mark = false;" => "";
        permutations: "duel/orders.py" "--size 5", "used.clear()" => "";
    }
    opponent_kept {
        permutations: "duel/orders.py" "--size 5", "theirs.clear()" => "";
    }
    every_node_counted {
        backtracking: "duel/orders.cpp" "--size 5 --flags -DN=5", "if (round == N) {" => "{";
        swaps: "duel/orders.cpp" "--size 5 --flags -DN=5",
            "if (round == N) {" => "{\nmy_total = their_total = 0;\nfor (int i = 0; i < N; i++) (mine[i] > theirs[i] ? my_total : their_total) += mine[i] + theirs[i];",
            "int i = 0; i < N; i++) {" => "int i = round; i < N; i++) {",
            "if (played[i]) continue;" => "swap(theirs[round], theirs[i]);",
            "played[i] = false;" => "swap(theirs[round], theirs[i]);";
        subsets: "duel/game.py" "--size 5",
            "    for card in mine:" => "    seen = Counter()\n    for card in mine:",
            "    win = " => "        seen += ways\n    ways = seen\n    win = ";
    }
}

#[test]
fn the_programs_that_are_changed_here_are_right() {
    learner!("pairs/orders.py").assert_passes(40, "--pairs 3");
    learner!("duel/orders.py").assert_passes(40, "--size 5");
    learner!("duel/orders.cpp").assert_passes(40, "--size 5 --flags -DN=5");
    learner!("pairs/Orders.java").assert_passes(40, "--pairs 3");
}

#[test]
fn the_manual_lists_every_mistake() {
    fn names(puzzle: impl Testable) -> Vec<&'static str> {
        puzzle.mistakes().iter().map(|mistake| mistake.name).collect()
    }
    let manual = include_str!("../../../docs/mistakes.md");
    for name in [names(Duel::default()), names(Toggle::fridge()), names(Pairs::default())].concat()
    {
        assert!(manual.contains(&format!("| `{name}` |")), "{name}");
    }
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
    let endings = ["raise ValueError", "sys.exit(print(len(turns)))", "sys.exit(print(turns))"];
    for ending in endings {
        let report = learner!("fridge/handles.py").with("print(len(turns))", ending).failure("");
        assert!(report["mistake"].is_null(), "{report:#}");
    }
}

#[test]
fn right_numbers_on_the_wrong_lines_are_no_known_mistake() {
    let duel = learner!("duel/game.py").with("{lose}\")", "{lose}\", end=' ')");
    let fridge = learner!("fridge/handles.py").with("\\n", "");
    for report in [duel.failure("--size 3"), fridge.failure("")] {
        assert!(report["mistake"].is_null(), "{report:#}");
    }
}

#[test]
fn any_order_accepts_what_poj_does() {
    learner!("fridge/handles.py")
        .with("in turns:", "in turns[::-1]:")
        .assert_passes(50, "--any-order");
}
