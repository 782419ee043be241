use super::*;

#[test]
fn a_compile_error_has_the_authors_own_file_and_line() {
    for (path, old, new, place) in [
        ("fridge/Handles.java", "count++;", "cuont++;", "Handles.java:35:"),
        ("fridge/handles.c", "count +=", "cuont +=", "handles.c:16:"),
        ("fridge/handles.py", "turns = []", "turns = [)", "\"handles.py\", line 7"),
        ("fridge/handles.js", "const turns", "const const", "handles.js:5"),
        ("fridge/handles.rs", "turns.len()", "turns.length()", " handles.rs:"),
    ] {
        let Some(learner) = crate::learners::Learner::copy(path) else { continue };
        let errors = learner.with(old, new).refusal();
        assert_says(&errors, &["does not compile", place]);
        assert!(!errors.contains("source/"), "{errors}");
    }
}

#[test]
fn an_embedded_sample_is_no_counterexample() {
    let sample = r#""-+-- ---- ---- -+--".split()"#;
    let python = learner!("fridge/handles.py").with("[input() for _ in range(4)]", sample);
    let python = python.with("sys.stdin = open", "# sys.stdin = open");
    assert_says(&python.refusal(), &["ignores its input"]);
}

#[test]
fn what_is_missing_from_this_machine_is_no_counterexample() {
    for path in ["pairs/cards.py", "fridge/handles.py"] {
        let python = learner!(path).with("import sys", "import sys, not_installed");
        assert_says(&python.refusal(), &["cannot run the program", "not_installed"]);
    }
    let jest =
        learner!("pairs/cards.js").with("console.log(solution(", "test('it', () => solution(");
    assert_says(&jest.refusal(), &["test is not defined"]);
}

#[test]
fn junit_is_named() {
    let java = learner!("pairs/Solution.java").with("java.util.Arrays", "org.junit.Test");
    assert_says(&java.refusal(), &["imports JUnit"]);
}

#[test]
fn a_wrong_extension_is_named() {
    if crate::learners::is_installed("python3") {
        let cpp = learner!("pairs/cards.cpp").named("cards.py");
        assert_says(&cpp.refusal(), &["looks like C++", "--language cpp"]);
    }
    assert_says(&learner!("fridge/handles.rs").named("handles").refusal(), &["--language"]);
}

#[test]
fn a_missing_solution_is_named() {
    let python = learner!("pairs/cards.py").with("def solution", "def solve");
    assert_says(&python.refusal(), &["no function `solution(board, r, c)`"]);
}

#[test]
fn a_missing_compiler_is_named() {
    let ended = run(command("hunt pairs tests/learners/pairs/Solution.java").env("PATH", ""), "");
    assert_eq!(ended.code, 2);
    assert_says(&ended.errors, &["needs `javac`"]);
}

#[test]
fn bad_usage_is_refused() {
    let rust = "tests/learners/fridge/handles.rs";
    assert_says(&refusal("hunt fridge", ""), &["PROGRAM"]);
    assert_says(&refusal("hunt fridge absent.py", ""), &["cannot open absent.py"]);
    assert_says(&refusal(&format!("hunt fridge {rust} --input src"), ""), &["no .in files"]);
    assert_says(&refusal(&format!("hunt fridge {rust} --input -"), "+-x-"), &["<stdin>:1:"]);
    assert_says(&refusal("hunt fridge --cmd true --all --size 9", ""), &["too many"]);
}

#[test]
fn a_form_that_no_judge_takes_is_named() {
    let old = learner!("fridge/handles.c").with("<stdlib.h>", "<iostream.h>").named("old.cpp");
    assert_says(&old.refusal(), &["before standard C++"]);
    let clash = "<iostream>\nusing namespace std;\nint move[9];\nint first() { return move[0]; }";
    let clash = learner!("fridge/handles.c").with("<stdlib.h>", clash).named("clash.cpp");
    assert_says(&clash.refusal(), &["rename it", "-std=gnu++98"]);
    let java = learner!("fridge/Handles.java").with("public static void main", "void main");
    if java.hunt("--cases 1").code != 0 {
        assert_says(&java.refusal(), &["Java 25"]);
    }
    assert_says(&java.named("main.swift").refusal(), &["not in a language that parlor builds"]);
}

#[cfg(unix)]
#[test]
fn a_broken_tool_is_blamed_and_not_the_file() {
    use std::os::unix::fs::PermissionsExt;

    let tools = tempfile::tempdir().unwrap();
    for (tool, program) in [("javac", "Handles.java"), ("python3", "handles.py")] {
        let stub = tools.path().join(tool);
        std::fs::write(&stub, "#!/bin/sh\necho 'no runtime' >&2; exit 1").unwrap();
        std::fs::set_permissions(&stub, std::fs::Permissions::from_mode(0o755)).unwrap();
        let mut hunt = command(&format!("hunt fridge tests/learners/fridge/{program}"));
        let ended = run(hunt.env("PATH", tools.path()), "");
        assert_eq!(ended.code, 2);
        assert_says(&ended.errors, &[&format!("the tool {}", stub.display()), "no runtime"]);
    }
}
