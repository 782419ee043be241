//! However a JavaScript `solution` is written, it is found, and called with fresh state.

use std::fs;

use crate::common::assert_says;
use crate::learners::learner;

/// The web page's tests read the same file.
const STYLES: &str = include_str!("javascript-styles.txt");
const SAMPLE_CALL: &str =
    "console.log(solution([[1, 0, 0, 3], [2, 0, 0, 0], [0, 0, 0, 2], [3, 0, 1, 0]], 1, 0));";
const BOARD: &str = "const BOARD = [[1, 0, 0, 3], [2, 0, 0, 0], [0, 0, 0, 2], [3, 0, 1, 0]];";

#[test]
fn a_solution_passes_in_any_style() {
    let styles: Vec<_> = STYLES.split("\n--- ").skip(1).collect();
    assert!(!styles.is_empty());
    for style in styles {
        let (name, code) = style.split_once('\n').unwrap();
        println!("{name}");
        learner!("pairs/cards.js")
            .with("function solution", "function answer")
            .with(SAMPLE_CALL, &format!("{BOARD}\n{code}"))
            .named(name.trim())
            .assert_passes(12, "--pairs 1");
    }
}

#[test]
fn a_whole_program_may_have_a_helper_named_solution() {
    let driver = r#"function solution(text) { return answer(...JSON.parse(`[${text}]`)); }
        console.log(solution(require("fs").readFileSync(0, "utf8")));"#;
    learner!("pairs/cards.js")
        .with("console.log(\"states:\", seen.size);", "")
        .with("function solution", "function answer")
        .with(SAMPLE_CALL, driver)
        .assert_passes(3, "--pairs 1");
}

#[test]
fn strict_mode_holds_as_it_would_for_the_judge() {
    for (old, new) in [
        ("// Never cleared", "'use strict'; // Never cleared"),
        ("(board, r, c) {", "(board, r, c) { 'use strict';"),
    ] {
        let learner = learner!("pairs/cards.js").with("const queue", "queue").with(old, new);
        let report = learner.failure("--pairs 1");
        assert_says(report["errors"].as_str().unwrap(), &["queue is not defined", "cards.js:5:"]);
    }
}

#[test]
fn markdown_fences_are_named() {
    let learner = learner!("pairs/cards.js");
    fs::write(learner.path(), "```js\nfunction solution(board, r, c) {}\n```\n").unwrap();
    assert_says(&learner.refusal(), &["Markdown"]);
}
