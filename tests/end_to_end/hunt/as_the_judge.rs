//! The harness must neither help a program nor harm it.

use super::*;

#[test]
fn output_that_is_never_flushed_is_lost() {
    let buffered =
        "System.setOut(new java.io.PrintStream(new java.io.BufferedOutputStream(System.out)));";
    let java =
        learner!("fridge/Handles.java").with("int[] closed", &format!("{buffered} int[] closed"));
    let report = java.failure("");
    assert_eq!((&report["got"], &report["mistake"]), (&"".into(), &"no-output".into()));

    let bytewise = "for (char c : turns.toString().trim().toCharArray()) System.out.write(c);";
    let report =
        learner!("fridge/Handles.java").with("System.out.print(turns);", bytewise).failure("");
    assert_eq!(report["got"], "1\n");
}

#[test]
fn a_file_that_is_used_only_if_it_exists_is_left_alone() {
    let guarded = r#"if (new java.io.File("input.txt").exists())
            System.setOut(new java.io.PrintStream(new java.io.FileOutputStream("output.txt")));
        if (new java.io.File("input.txt").exists()) try {"#;
    let report = learner!("fridge/Handles.java").with("try {", guarded).pass(30, "");
    assert_eq!(report["redirected"], serde_json::json!([]));
}

#[test]
fn java_may_reach_its_streams_by_other_ways() {
    learner!("fridge/Handles.java").with("res/input (1).txt", "/dev/stdin").pass(300, "");
    let printing = "System.setOut(new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out)));";
    learner!("fridge/Handles.java")
        .with("\"res/input (1).txt\"", "java.io.FileDescriptor.in")
        .with("catch (FileNotFoundException", "catch (SecurityException")
        .with("int[] closed", &format!("{printing} int[] closed"))
        .pass(300, "");
}

#[test]
fn a_pass_names_the_lines_that_were_redirected() {
    let c = learner!("fridge/handles.c")
        .with("char handle;", "char handle;\n    freopen(\"out.txt\", \"w\", stdout);");
    let ended = c.hunt("--cases 20");
    assert_eq!(ended.code, 0);
    assert_says(
        &ended.out,
        &[
            "Remove before submitting",
            r#"line 10: freopen("out.txt""#,
            r#"line 11: if (!freopen("input.txt""#,
        ],
    );
}

#[test]
fn a_usaco_program_has_both_its_files_redirected() {
    let python = learner!("fridge/handles.py")
        .with("board = [", "out = open('fridge.out', 'w')\nboard = [")
        .with("len(turns))", "len(turns), file=out)")
        .with("(*turn,", "(*turn, file=out,");
    assert_eq!(python.pass(30, "")["redirected"].as_array().unwrap().len(), 2);
}

#[test]
fn javascript_reads_standard_input_as_it_likes_and_prints_no_colour() {
    let script = learner!("fridge/handles.js")
        .with("readFileSync(path).toString()", "readFileSync(0, ['lat', 'in1'].join(''))")
        .with("console.log([turns.length, ", "console.log(turns.length);\nconsole.log([");
    let mut hunt = command("hunt fridge handles.js --cases 3 --json");
    let ended = run(hunt.current_dir(&script.folder).env("FORCE_COLOR", "1"), "");
    assert_eq!(json_lines(&ended.out)[0]["verdict"], "ok", "{ended:#?}");
}

#[test]
fn a_python_solution_may_be_renamed_and_wrapped() {
    let wrapped = "\nfirst = solution\n\n\ndef solution(board, r, c):\n    return first(board, r, c)\n\n\nanswer = ";
    learner!("pairs/cards.py").with("\nanswer = ", wrapped).pass(10, "");
    let whole = "\nsolution = solve(*eval(input()))\nprint(solution)\nsys.exit()\nanswer = ";
    learner!("pairs/cards.py")
        .with("def solution", "def solve")
        .with("    print(\"카드 위치:\", places)\n", "")
        .with("\nanswer = ", whole)
        .pass(10, "");
}

#[test]
fn a_result_of_another_type_is_wrong() {
    let call = "fewest(frozenset(places), (r, c))";
    for (result, cause) in [
        (format!("str({call})"), "string"),
        (format!("[{call}]"), "list"),
        ("None".into(), "returns nothing"),
    ] {
        let report = learner!("pairs/cards.py").with(call, &result).failure("--pairs 1");
        assert_says(report["cause"].as_str().unwrap(), &[cause]);
    }
}

#[test]
fn cpp_from_older_and_other_compilers() {
    let cpp = learner!("pairs/cards.cpp").with("int main() {", "#ifdef LOCAL\nint main() {");
    cpp.with("endl;\n}", "endl;\n}\n#endif").pass(5, "");
    learner!("fridge/handles.c")
        .with("#include <stdio.h>", "#include \"stdafx.h\"")
        .with("int turned[16], count;", "int turned[16];\n__int64 count;\nchar rest[9];")
        .with("printf(\"%d\\n\", count);", "gets(rest);\nprintf(\"%I64d\\n\", count);")
        .named("handles.cpp")
        .pass(10, "");
}

#[test]
fn paths_in_flags_are_the_users_own() {
    let c = learner!("fridge/handles.c").with("<stdlib.h>", "<mine.h>");
    std::fs::create_dir(c.folder.path().join("inc")).unwrap();
    std::fs::write(c.folder.path().join("inc/mine.h"), "").unwrap();
    c.pass(5, "--flags -Iinc");
}

#[test]
fn deep_recursion_works_as_at_a_judge() {
    let deep = "int deep(int n) { volatile char pad[99]; *pad = 0; return n ? deep(n - 1) + *pad : 0; }\nint main";
    let c = learner!("fridge/handles.c")
        .with("int main", deep)
        .with("return 0;", "return deep(200000);");
    c.pass(2, "");
}

#[test]
fn line_ends_that_the_program_cannot_take_are_named() {
    let bytewise = "(handle = getchar(), cell % 4 == 3 && getchar(), 1)";
    let c = learner!("fridge/handles.c").with("scanf(\" %c\", &handle) == 1", bytewise);
    std::fs::write(c.folder.path().join("a.in"), "-+--\r\n----\r\n----\r\n-+--\r\n").unwrap();
    let ended = c.hunt("--input a.in");
    assert_says(
        &ended.out,
        &["Fails on the files as they are", "CRLF", "a.in", "1 of 1 case passed"],
    );
}
