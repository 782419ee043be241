//! Undefined behaviour, and failures that come by chance.

use super::*;

#[track_caller]
fn assert_undefined(report: &serde_json::Value, phrases: &[&str]) {
    assert_eq!(report["verdict"], "undefined", "{report:#}");
    assert_says(report["cause"].as_str().unwrap(), phrases);
}

#[test]
fn a_row_with_no_room_for_its_end_is_found_with_its_line() {
    let c = learner!("fridge/handles.c")
        .with("char handle;", "char handle, g[4][4];")
        .with(
            "    for (cell = 0; cell < 16 &&",
            "for (cell = 0; cell < 4; cell++) scanf(\"%s\", g[cell]); for (cell = 0; cell < 16 &&",
        )
        .with("scanf(\" %c\", &handle) == 1", "(handle = g[cell / 4][cell % 4])");
    let report = json_lines(&c.hunt("--json --cases 20").out).remove(0);
    assert_undefined(&report, &["handles.c:11", "outside an array"]);
    assert_eq!(report["expected"], report["got"]);
}

#[test]
fn a_word_that_the_cpp_library_reads_is_checked_too() {
    let cpp = learner!("fridge/handles.c")
        .with("<stdlib.h>", "<iostream>")
        .with("char handle;", "char handle, g[4][4];")
        .with("return 1;", "return 1; for (auto &row : g) std::cin >> row;")
        .with("scanf(\" %c\", &handle) == 1", "(handle = g[cell / 4][cell % 4])")
        .with("!freopen(\"input.txt\", \"r\", stdin)", "0")
        .named("handles.cpp");
    let report = json_lines(&cpp.hunt("--json --cases 5").out).remove(0);
    assert_undefined(&report, &["handles.cpp:10", "outside an array"]);
}

#[test]
fn a_crash_gets_its_line() {
    let c = learner!("fridge/handles.c")
        .with("return 0;", "return count > 2 ? turned[count << 24] : 0;");
    let report = c.failure("");
    assert_undefined(&report, &["handles.c:21", "out of bounds"]);
    assert!(report["expected"].as_str().unwrap().starts_with("3\n"));
}

#[test]
fn the_users_own_sanitizer_is_heard() {
    let c = learner!("fridge/handles.c").with("return 0;", "other = count * 2000000000; return 0;");
    assert_undefined(&c.failure("--flags -fsanitize=undefined"), &["handles.c:21", "overflow"]);
}

#[test]
fn an_unset_variable_does_not_pass() {
    let c = learner!("fridge/handles.c")
        .with("[16], count;", "[16];")
        .with("int cell,", "int count, cell,");
    let report = c.failure("");
    assert_says(report["warnings"].as_str().unwrap(), &["count", "uninitialized"]);
}

#[test]
fn a_sanitizers_own_needs_accuse_no_one() {
    let greedy = "{ volatile char *lost = malloc(40 << 20); for (cell = 0; cell < 40 << 20; cell += 4096) lost[cell] = 0; } return 0;";
    let report =
        learner!("fridge/handles.c").with("return 0;", greedy).pass(3, "--memory-limit 48");
    assert_eq!(report["sanitized"], 3);
}

#[test]
fn a_warning_that_points_at_a_bug_is_shown_on_a_pass() {
    let c = learner!("fridge/handles.c")
        .with("int main", "int unused(int n) { if (n) return 1; }\nint main");
    assert_says(&c.hunt("--cases 3").out, &["Nothing wrong found", "warnings", "handles.c:7"]);
}

#[test]
fn a_failure_by_chance_is_a_failure() {
    let python = learner!("fridge/handles.py");
    let counter = python.folder.path().join("runs");
    let unlucky = format!(
        "with open({counter:?}, 'a') as runs:\n    runs.write('.')\n    turns *= runs.tell() != 50\nprint(len"
    );
    let ended = python.with("print(len", &unlucky).hunt("--cases 100");
    assert_eq!(ended.code, 1);
    assert_says(&ended.out, &["Wrong answer", "It passed on the same input", "never set"]);
}
