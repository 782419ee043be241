//! What is left of a report on a terminal of 80 by 24.

use unicode_width::UnicodeWidthStr;

use super::*;

fn last_screen(report: &str) -> String {
    let mut rows = 0;
    let fits = |line: &&str| {
        rows += line.width().div_ceil(80).max(1);
        rows < 24
    };
    let mut lines: Vec<_> = report.lines().rev().take_while(fits).collect();
    lines.reverse();
    lines.join("\n")
}

#[test]
fn it_holds_the_verdict_the_input_and_both_answers() {
    let loud = "print('x' * 300, file=sys.stderr)\n";
    for (path, old, new, shown) in [
        ("duel/game.py", "{win} {lose}", "{lose}", "1 2 3 4 5 6 7 8 9"),
        ("fridge/handles.py", "len(turns))", "len(turns) % 16)", "++++\n++++\n++++\n++++"),
        (
            "fridge/handles.py",
            "print(len",
            &(loud.repeat(30) + &"print(1)\n".repeat(99) + "print(len"),
            "++++",
        ),
        ("pairs/cards.py", "in options)", "in sorted(options)[:1])", "]], "),
    ] {
        let ended = learner!(path).with(old, new).hunt("");
        let screen = last_screen(&ended.out);
        for label in
            ["Wrong answer", "\nInput\n", shown, "\nRight answer\n", "\nThe program's answer\n"]
        {
            assert!(screen.contains(label), "{label:?} has scrolled away:\n{}", ended.out);
        }
        assert_says(&ended.out, &["may still accept this program"]);
    }
}

#[test]
fn only_what_was_shrunk_is_called_so() {
    let python = learner!("fridge/handles.py").with("len(turns))", "len(turns) % 16)");
    assert_eq!(python.failure("")["shrunk"], false);
    assert_eq!(python.with("% 16", "% 3").failure("")["shrunk"], true);
}
