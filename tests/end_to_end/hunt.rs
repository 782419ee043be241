//! `parlor hunt` and `race --with`, on programs as learners write them.

use crate::common::{assert_says, command, json_lines, output, parlor, refusal, run};
use crate::learners::learner;

mod right_programs {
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
        let java =
            learner!("pairs/Cards.java").with(r#""방문: ""#, r#"new String(new char[2000])"#);
        java.assert_passes(20, "");
    }

    #[test]
    fn python_that_opens_a_file_and_declares_its_encoding() {
        let python =
            learner!("fridge/handles.py").with("import sys", "# coding: cp949\nimport sys");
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
        learner!("fridge/handles.py")
            .with(r#"print(*turn, end=" \n")"#, ending)
            .assert_passes(10, "");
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
}

mod mistakes {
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
        let (form, keys) =
            (format!("Return {}", right.trim()), format!("The fewest keys: {}", right.trim()));
        assert_says(
            &ended.out,
            &["Wrong answer:", "board [[", &form, "Likely mistake: greedy-direction", &keys],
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
        let c =
            learner!("fridge/search.c").with("visited[next] = 1", "visited[queue[head].board] = 1");
        assert_eq!(assert_diagnosed(&c, "--memory-limit 24", "visited-late")["verdict"], "memory");
    }

    #[test]
    fn an_unknown_mistake_is_not_named() {
        let report = learner!("pairs/cards.py")
            .with(" + 2,", " + 2 + (len(left) == 2),")
            .failure("--pairs 3");
        assert!(report["mistake"].is_null());
        assert_eq!((&report["expected"], &report["got"]), (&"7\n".into(), &"8\n".into()));
    }

    #[test]
    fn a_program_that_gives_no_answer_has_no_known_mistake() {
        let endings = [
            "raise ValueError",
            "sys.exit()",
            "sys.exit(print(len(turns)))",
            "sys.exit(print(7, 7))",
        ];
        for ending in endings {
            let report =
                learner!("fridge/handles.py").with("print(len(turns))", ending).failure("");
            assert!(report["mistake"].is_null(), "{report:#}");
        }
    }

    #[test]
    fn any_order_accepts_what_poj_does() {
        learner!("fridge/handles.py")
            .with("in turns:", "in turns[::-1]:")
            .assert_passes(50, "--any-order");
    }
}

mod verdicts {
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
        let report = learner!("pairs/cards.js")
            .with("return keys;", "return keys.size.x;")
            .failure("--pairs 1");
        assert_says(report["errors"].as_str().unwrap(), &["TypeError", "(cards.js:9:"]);
        let report = learner!("fridge/handles.rs")
            .with("(0..16).filter(is", "(0..15).filter(is")
            .failure("");
        assert_eq!(
            (&report["verdict"], &report["expected"]),
            (&"wrong".into(), &"1\n4 4\n".into())
        );
    }

    #[test]
    fn an_endless_loop_is_a_timeout() {
        let c = learner!("fridge/handles.c").with("return 0;", "for (;;) {}");
        let ended = c.hunt("--json --cases 1 --time-limit 0.02");
        assert_eq!((ended.code, &json_lines(&ended.out)[0]["verdict"]), (1, &"timeout".into()));
    }

    #[test]
    fn a_right_answer_with_a_bad_exit_code_is_explained_beside_the_warnings() {
        let ended = learner!("fridge/handles.c")
            .with("return 0;", "return 4;\n#warning mind this\n")
            .hunt("");
        assert_says(
            &ended.out,
            &["the output is right, but", "exit code 4", "warnings", "mind this"],
        );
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
        let python =
            learner!("fridge/handles.py").with("print(len(turns))", "print(len(turns) % 16)");
        assert_eq!(python.parlor("gen fridge --out suite --count 3").code, 0);
        let tests = python.folder.path().join("suite").read_dir().unwrap().count() / 2;
        let ended = python.hunt("--input suite");
        assert_eq!(ended.code, 1);
        assert_says(
            &ended.out,
            &[&format!("{} of {tests} cases passed", tests - 1), "every-press.in"],
        );
    }

    #[test]
    fn a_race_times_a_right_program_and_drops_a_wrong_one() {
        let python = learner!("duel/game.py");
        let ended = python.parlor("race duel --size 5 --with game.py --json");
        assert_eq!((ended.code, &json_lines(&ended.out)[3]["method"]), (0, &"game.py".into()));
        let ended = python
            .with("{win} {lose}", "{win} 0{lose}")
            .parlor("race duel --size 5 --with game.py");
        assert_eq!((ended.code, ended.out.contains("game.py")), (1, false));
        assert_says(&ended.errors, &["game.py fails on case 1: the losses are"]);
    }
}

mod refusals {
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
        let ended =
            run(command("hunt pairs tests/learners/pairs/Solution.java").env("PATH", ""), "");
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
}

#[cfg(unix)]
mod commands {
    use super::*;

    /// Hunts `parlor solve` under the same options, with its output passed through a filter.
    fn hunt_solve(options: &str, filter: &str, scope: &str) -> serde_json::Value {
        let mut hunt = command(&format!("hunt {options} {scope} --json --cmd"));
        hunt.arg(format!("\"$PARLOR\" solve {options} {filter}"))
            .env("PARLOR", env!("CARGO_BIN_EXE_parlor"));
        let ended = run(&mut hunt, "");
        assert!(ended.code < 2, "{options}: {}", ended.errors);
        json_lines(&ended.out).remove(0)
    }

    #[test]
    fn every_option_of_a_puzzle_reaches_the_hunt() {
        for options in [
            "duel --size 12 --scoring rounds",
            "duel --size 4 --distribution --replies",
            "fridge --size 3x5 --colors 3 --target 1",
            "fridge --symbols .X",
            "lights --size 3x4 --shape star --wrap",
            "lights --target 1_1/000",
            "pairs --size 3x7 --pairs 9",
        ] {
            assert_eq!(hunt_solve(options, "", "--cases 20")["passed"], 20, "{options}");
        }
    }

    #[test]
    fn all_includes_boards_with_no_answer() {
        let report = hunt_solve("fridge --size 1x3", "| sed s/impossible/-1/", "--all");
        assert_eq!((&report["expected"], &report["got"]), (&"impossible\n".into(), &"-1\n".into()));
    }

    #[test]
    fn a_signal_is_a_crash_and_an_unknown_command_is_not() {
        let ended = parlor("hunt fridge --input examples/fridge.txt --cmd 'kill -ABRT $$'", "");
        assert_says(&ended.out, &["Crash: the program ends with signal 6"]);
        assert_says(
            &refusal("hunt fridge --cmd ./absent", ""),
            &["cannot run the program", "absent"],
        );
    }
}

#[cfg(target_os = "linux")]
mod children {
    use std::fs;
    use std::path::Path;
    use std::process::{Command, Stdio};
    use std::time::Duration;

    use super::*;

    fn assert_all_ended(list: &Path) {
        let pids = fs::read_to_string(list).unwrap();
        let living: Vec<_> =
            pids.lines().filter(|pid| Path::new("/proc").join(pid).exists()).collect();
        assert!(!pids.is_empty() && living.is_empty(), "{living:?} outlived the hunt");
    }

    #[test]
    fn none_outlives_the_hunt_even_in_a_session_of_its_own() {
        let list = tempfile::NamedTempFile::new().unwrap();
        let breed = format!(
            "import subprocess, sys\nfor leaves in (False, True):\n    \
             child = subprocess.Popen(['sleep', '60'], start_new_session=leaves)\n    \
             print(child.pid, file=open({:?}, 'a'), flush=True)",
            list.path()
        );
        learner!("fridge/handles.py").with("import sys", &breed).assert_passes(10, "");
        assert_all_ended(list.path());
    }

    #[test]
    fn ctrl_c_ends_them_all_and_clears_the_scratch_folder() {
        let (home, scratch) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let mut hunt = command("hunt fridge --threads 1 --time-limit 60 --cmd");
        hunt.arg("setsid sleep 60 & echo $! >> pids; echo $$ >> pids; touch ready; sleep 60");
        let hunt = hunt
            .current_dir(&home)
            .env("TMPDIR", scratch.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        while !home.path().join("ready").exists() {
            std::thread::sleep(Duration::from_millis(5));
        }
        Command::new("sh").args(["-c", &format!("kill -INT {}", hunt.id())]).status().unwrap();
        let ended = hunt.wait_with_output().unwrap();
        assert_eq!(ended.status.code(), Some(130));
        assert_says(&String::from_utf8_lossy(&ended.stdout), &["Interrupted: 0 cases passed"]);
        assert_all_ended(&home.path().join("pids"));
        assert_eq!(scratch.path().read_dir().unwrap().count(), 0);
    }
}
