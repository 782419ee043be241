//! The judges' problems through every verb, with a learner's programs for each kind of format.

use itertools::Itertools;
use parlor::judges::{JUDGES, Named, Task};
use parlor::problem::Problem;
use serde_json::json;
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use crate::common::{assert_says, command, json_lines, output, parlor, refusal, run};
use crate::problem_files::folder;

/// A problem, a right program, a slip in it, and the mistake that the slip is.
type Lesson = (&'static str, &'static str, [&'static str; 2], &'static str);

fn hunt_both((problem, right, [sound, slip], mistake): Lesson) {
    assert!(right.contains(sound));
    let wrong = right.replace(sound, slip);
    let folder = folder!("right.py" => right, "wrong.py" => &wrong);
    folder.hunt(&format!("{problem} right.py"), "ok");
    let report = folder.hunt(&format!("{problem} wrong.py"), "wrong");
    assert_eq!(report["mistake"], mistake, "{report:#}");
    let input = report["input"].as_str().unwrap();
    assert!(input.len() < 40, "{input}");
    assert_eq!(report["expected"], output(&format!("solve {problem}"), input));
}

#[test]
fn one_case() {
    let program = include_str!("../learners/judges/bulbs.py");
    hunt_both(("boj-2138", program, ["min(counts)", "counts[0]"], "not-the-least"));
}

#[test]
fn counted_cases() {
    let program = include_str!("../learners/judges/six_presses.py");
    hunt_both(("95", program, ["best <= 6", "best < 6"], "cap-too-low"));
}

#[test]
fn cases_until_a_closing_line() {
    let program = include_str!("../learners/judges/horses.py");
    hunt_both(("POJ2287", program, ["mine[0] < kings[-1]", "True"], "tie-as-loss"));
}

#[test]
fn a_matrix_as_the_answer() {
    let program = include_str!("../learners/judges/tiles.py");
    hunt_both(("poj-3279", program, ["min(answers)[1]", "answers[0][1]"], "not-the-least"));
}

#[test]
fn a_function() {
    let program = include_str!("../learners/judges/windows.py");
    hunt_both(("leetcode-995", program, ["return -1", "pass"], "overhang"));
}

#[test]
fn several_right_answers() {
    let program = include_str!("../learners/judges/advantage.py");
    hunt_both(("leetcode-870", program, ["] > nums2", "] >= nums2"], "tie-as-win"));
}

#[test]
fn a_usaco_program_keeps_its_files() {
    let program = include_str!("../learners/judges/highcard.py");
    let folder = folder!("highcard.py" => program);
    let ended = folder.parlor("hunt usaco-highcard highcard.py --cases 30", "");
    assert_eq!(ended.code, 0, "{ended:#?}");
    assert_says(&ended.out, &["reads highcard.in and writes highcard.out"]);
    assert!(!ended.out.contains("Remove"), "{}", ended.out);
}

#[test]
fn every_verb_takes_every_problem() {
    for judge in JUDGES.iter().filter(|judge| is_format(judge.name)) {
        let name = judge.name;
        let input = output(&format!("gen {name} --size 4 --seed 3"), "");
        let answer = output(&format!("solve {name}"), &input);
        let lines = json_lines(&output(&format!("solve {name} --json"), &input));
        assert_eq!(lines.iter().map(|line| line["output"].as_str().unwrap()).join(""), answer);
        assert!(output(&format!("explain {name} --case 1"), &input).lines().count() > 3, "{name}");

        let folder = TempDir::new().unwrap();
        let file = folder.path().join("in");
        std::fs::write(&file, &input).unwrap();
        let check =
            |output: &str| run(command(&format!("check {name}")).arg(&file).arg("-"), output).code;
        assert_eq!([check(&answer), check(&format!("{answer}7\n"))], [0, 1], "{name}");
    }
}

fn is_format(name: &str) -> bool {
    matches!(Named::find(name).unwrap().unwrap().task(), Task::Format(_))
}

#[test]
fn arguments_are_read_as_a_statement_shows_them() {
    for input in ["Input: nums = [0,1,0], k = 1", "输入：nums = [0,1,0], K = 1", "[0, 1, 0]\n1"]
    {
        assert_eq!(output("solve leetcode-995", input), "2\n", "{input}");
    }
}

#[test]
fn a_suite_has_the_samples_the_mistakes_and_the_largest() {
    let folder = TempDir::new().unwrap();
    assert_eq!(run(command("gen acwing-95 --count 2 --out").arg(folder.path()), "").code, 0);
    let read = |name: &str| std::fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(read("sample-1.out"), "3\n2\n-1\n");
    assert_eq!(read("mistake-cap-too-low.out"), "6\n");
    assert_eq!(read("largest-1.out").lines().count(), 500);
}

#[test]
fn check_names_the_case_that_is_wrong() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("in");
    std::fs::write(&file, "2\n3 8 2 6\n1 1 1 1\n").unwrap();
    let ended = run(command("check 1999B --json").arg(file).arg("-"), "2\n4\n");
    assert_eq!((ended.code, &json_lines(&ended.out)[0]["case"]), (1, &json!(2)));
}

#[test]
fn what_does_not_suit_a_judges_problem_is_refused() {
    for (arguments, input, cause) in [
        ("race poj-1222", "", "this needs one of the puzzles"),
        ("census poj-1222", "", "this needs one of the puzzles"),
        ("solve poj-1753 --method brute", "", "has one method"),
        ("solve acwing-95 --colors 3", "", "so it takes no --colors"),
        ("gen acwing-95 --wrap", "", "so it takes no --wrap"),
        ("check poj-3279 - --any-order", "", "so it takes no --any-order"),
        ("solve poj-3185", &"0 ".repeat(19), "<stdin>:1:"),
        ("solve leetcode-3191", "[0,1,1,2,1,0]", "<stdin>:1:8:"),
        ("solve poj-3185", &"0 ".repeat(22), "<stdin>:1:41:"),
        ("solve acwing-1208", "**\n*o\n", "case 1 has no answer"),
        ("solve leetcode-1284", "[[0,0,0,0]]", "n <= 3"),
    ] {
        assert_says(&refusal(arguments, input), &[cause]);
    }
}

#[test]
fn an_unknown_name_gets_a_suggestion_and_the_way_on() {
    for (word, phrases) in [
        ("frige", &["Did you mean fridge?"][..]),
        ("baekjoon-2138", &["Did you mean boj-2138?"]),
        ("fliptile", &["Did you mean poj-3279?"]),
        ("boj-9999", &["parlor new --like sample.in > boj-9999.problem", "--against brute.py"]),
    ] {
        assert_says(&refusal(&format!("solve {word}"), ""), phrases);
    }
    assert!(!refusal("solve boj-9999", "").contains("Did you mean"));
}

#[test]
fn the_list_is_searched_in_any_language_and_lines_up() {
    let names = |word: &str| {
        let lines = json_lines(&output(&format!("list {word} --json"), ""));
        lines.iter().map(|line| line["name"].as_str().unwrap().to_owned()).join(" ")
    };
    assert_eq!(names("熄灯"), "openjudge-2811 poj-1222");
    assert_eq!(names("'전구와 스위치'"), "boj-2138");
    assert_eq!(names("flip five"), "kattis-flipfive");
    assert_eq!(names("10472"), "kattis-flipfive");
    assert_eq!(names("").split(' ').count(), JUDGES.len());
    assert_says(&parlor("list zebra", "").errors, &["no problem has `zebra`"]);

    let table = output("list", "");
    let column = |alias: &str| {
        let row = table.lines().find(|row| row.contains(alias)).unwrap();
        row[..row.find(alias).unwrap()].width()
    };
    assert!(["luogu-P10449", "boj-10472", "timus-1060"].map(column).iter().all_equal());
}

#[test]
fn the_manual_has_every_problem_and_mistake() {
    let manual = include_str!("../../docs/judges.md");
    let rows =
        manual.lines().filter(|line| line.contains("` | ") && line.matches(" | ").count() == 3);
    assert_eq!(rows.clone().count(), JUDGES.len());
    for (judge, row) in JUDGES.iter().zip(rows) {
        let aliases = judge.aliases.iter().map(|alias| format!("`{alias}`")).join(", ");
        let start = format!("| `{}` | {} | {aliases} | ", judge.name, judge.titles.join(" / "));
        assert!(row.starts_with(&start), "{row}\n{start}");
        let Task::Format(problem) = Named::find(judge.name).unwrap().unwrap().task() else {
            continue;
        };
        for mistake in problem.known_mistakes() {
            let name = mistake.name.replace(|it: char| it.is_ascii_digit(), "N");
            assert!(manual.contains(&format!("`{name}`")), "{name}");
        }
    }
}
