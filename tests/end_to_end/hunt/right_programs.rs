use encoding_rs::{EUC_KR, GBK, UTF_16LE};

use super::*;

#[test]
fn java_with_a_package_a_chinese_name_a_redirect_and_an_exit() {
    let java = learner!("fridge/Handles.java").with("class 飞", "public final class 飞");
    java.saved_on_windows(GBK).assert_passes(200, "");
}

#[test]
fn java_with_a_korean_name_that_scans_a_file() {
    let java = learner!("duel/Game.java").with("class S", "public class S");
    java.saved_on_windows(EUC_KR).named("6808 규영이.java").assert_passes(12, "");
}

#[test]
fn a_private_java_solution_with_static_state_and_megabytes_of_prints() {
    let java = learner!("pairs/Cards.java").with(r#""방문: ""#, r#"new String(new char[2000])"#);
    java.assert_passes(20, "");
}

#[test]
fn python_that_opens_a_file_and_declares_its_encoding() {
    let python = learner!("fridge/handles.py").with("import sys", "# coding: cp949\nimport sys");
    python.saved_on_windows(EUC_KR).assert_passes(200, "");
    learner!("duel/game.py").assert_passes(10, "");
}

#[test]
fn a_python_solution_with_globals_prints_and_sample_calls() {
    let python = learner!("pairs/cards.py").saved_on_windows(UTF_16LE);
    python.assert_passes(30, "");
    assert_eq!(python.folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn python_that_takes_its_harness_down() {
    let ending = "print(*turn)\nsys.stdout.flush()\n__import__('os')._exit(0)";
    learner!("fridge/handles.py").with(r#"print(*turn, end=" \n")"#, ending).assert_passes(10, "");
}

#[test]
fn c_that_reopens_both_streams_and_pauses() {
    let c = learner!("fridge/handles.c")
        .with("char handle;", r#"char handle; freopen("output.txt", "w", stdout);"#)
        .with("return 0;", r#"system("pause"); return 0;"#);
    c.saved_on_windows(GBK).assert_passes(50, "--flags=-std=c89");
}

#[test]
fn a_cpp_solution_with_globals_prints_and_its_own_main() {
    learner!("pairs/cards.cpp").assert_passes(30, "");
    learner!("pairs/cards.cpp").with("int main", "int unused").assert_passes(5, "");
}

#[test]
fn a_python_solution_that_tests_itself_and_exits() {
    let tests = "import unittest\nunittest.main()\nsys.exit()";
    learner!("pairs/cards.py").with("print(answer)", tests).assert_passes(5, "");
}

#[test]
fn cpp_under_the_judges_standard_unless_told_otherwise() {
    let cpp = learner!("fridge/handles.cpp");
    cpp.assert_passes(100, "");
    assert_eq!(cpp.failure("--flags '-O1 -std=c++20'")["mistake"], "other-order");
}

#[test]
fn javascript_in_both_forms() {
    learner!("fridge/handles.js").assert_passes(5, "");
    learner!("pairs/cards.js")
        .with("function solution", "export function solution")
        .assert_passes(20, "--pairs 3");
}

#[test]
fn rust_under_any_name() {
    learner!("fridge/handles.rs").named("116 my.try.txt").assert_passes(30, "--language rust");
}
