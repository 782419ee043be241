use super::*;

#[test]
fn a_crash_shows_the_authors_own_file_and_line() {
    let java = learner!("fridge/Handles.java").with("count++;", "rows[count++ + 2] += 0;");
    let report = java.failure("");
    assert_eq!(
        (&report["verdict"], &report["expected"].as_str().unwrap()[..2]),
        (&"crash".into(), "3\n")
    );
    assert_says(
        report["errors"].as_str().unwrap(),
        &["ArrayIndexOutOfBounds", "(Handles.java:35)"],
    );
}

#[test]
fn wrong_javascript_and_rust_are_caught() {
    let report =
        learner!("pairs/cards.js").with("return keys;", "return keys.size.x;").failure("--pairs 1");
    assert_says(report["errors"].as_str().unwrap(), &["TypeError", "(cards.js:9:"]);
    let report =
        learner!("fridge/handles.rs").with("(0..16).filter(is", "(0..15).filter(is").failure("");
    assert_eq!((&report["verdict"], &report["expected"]), (&"wrong".into(), &"1\n4 4\n".into()));
}

#[test]
fn an_endless_loop_is_a_timeout() {
    let c = learner!("fridge/handles.c").with("return 0;", "for (;;) {}");
    let ended = c.hunt("--json --cases 1 --time-limit 0.02");
    assert_eq!((ended.code, &json_lines(&ended.out)[0]["verdict"]), (1, &"timeout".into()));
}

#[test]
fn a_right_answer_with_a_bad_exit_code_is_explained_beside_the_warnings() {
    let ended =
        learner!("fridge/handles.c").with("return 0;", "return 4;\n#warning mind this\n").hunt("");
    assert_says(&ended.out, &["the output is right, but", "exit code 4", "warnings", "mind this"]);
}

#[test]
fn the_verdict_survives_a_closed_pipe() {
    let (_, closed) = std::io::pipe().unwrap();
    let mut check = command("check fridge examples/fridge.txt -");
    assert_eq!(run(check.stdout(closed), "7").code, 1);
}

#[test]
fn endless_output_is_stopped() {
    let c = learner!("fridge/handles.c").with("return 0;", r#"for (;;) printf("%999d\n", 0);"#);
    assert_eq!(c.failure("")["cause"], "the output does not end");
}

#[test]
fn a_virtual_machine_that_fills_its_heap_is_out_of_memory() {
    let java = learner!("fridge/Handles.java").with("new int[16]", "new int[50_000_000]");
    std::fs::write(java.folder.path().join("board"), "+---/----/----/----").unwrap();
    assert_says(&java.hunt("--input board --memory-limit 64").out, &["Too much memory:"]);
}

#[test]
fn a_clean_result_says_what_it_covered_and_how_long_that_took() {
    let all = learner!("duel/game.py").hunt("--all --size 4");
    assert_says(
        &all.out,
        &["Nothing wrong found: all 70 hands of 4 cards passed.", "An input of 100 cases"],
    );
    let some = learner!("fridge/handles.py").hunt("--cases 20");
    assert_says(
        &some.out,
        &["20 cases passed (7 samples and edge cases, 13 random)", "The slowest case took"],
    );
}

#[test]
fn a_suite_is_retested_whole() {
    let python = learner!("fridge/handles.py").with("print(len(turns))", "print(len(turns) % 16)");
    assert_eq!(python.parlor("gen fridge --out suite --count 3").code, 0);
    let tests = python.folder.path().join("suite").read_dir().unwrap().count() / 2;
    let ended = python.hunt("--input suite");
    assert_eq!(ended.code, 1);
    assert_says(&ended.out, &[&format!("{} of {tests} cases passed", tests - 1), "every-press.in"]);
}

#[test]
fn a_race_times_a_right_program_and_drops_a_wrong_one() {
    let python = learner!("duel/game.py");
    let ended = python.parlor("race duel --size 5 --with game.py --json");
    assert_eq!((ended.code, &json_lines(&ended.out)[3]["method"]), (0, &"game.py".into()));
    let ended =
        python.with("{win} {lose}", "{win} 0{lose}").parlor("race duel --size 5 --with game.py");
    assert_eq!((ended.code, ended.out.contains("game.py")), (1, false));
    assert_says(&ended.errors, &["game.py fails on case 1: the program prints"]);
}

#[test]
fn time_is_processor_time_and_a_sleeper_is_still_stopped() {
    for (seconds, verdict) in [(0.3, "ok"), (600.0, "timeout")] {
        let c = learner!("fridge/handles.c").with("<stdlib.h>", "<unistd.h>");
        let c = c.with("return 0;", &format!("usleep({seconds} * 1e6); return 0;"));
        assert_eq!(
            json_lines(&c.hunt("--json --cases 1 --time-limit 0.1").out)[0]["verdict"],
            verdict
        );
    }
}

#[test]
fn a_pass_above_the_judges_limit_says_so_first() {
    let burn = "while (clock() < 1.1 * CLOCKS_PER_SEC) {} return 0;";
    let c = learner!("fridge/handles.c").with("<stdlib.h>", "<time.h>").with("return 0;", burn);
    let ended = c.hunt("--cases 1");
    assert!(
        ended.code == 0 && ended.out.starts_with("Probably too slow for the judge"),
        "{ended:#?}"
    );
}

#[test]
fn a_program_that_cannot_be_judged_is_untested() {
    let broken = learner!("fridge/handles.py").with("turns = []", "turns = [)");
    let unanswerable = parlor("hunt duel --size 2000 --cmd true --json --time-limit 1000", "");
    for (ended, cause) in [(broken.hunt("--json"), "does not compile"), (unanswerable, "would")] {
        let report = json_lines(&ended.out).remove(0);
        assert_eq!((ended.code, &report["verdict"]), (2, &"untested".into()));
        assert_says(report["cause"].as_str().unwrap(), &[cause]);
    }
}
