//! `hunt`, `gen`, `check` and `new` on problem files.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common::{Ended, assert_says, command, json_lines, run};
use crate::learners::has_tools_for;

const PROBLEM: &str = "n\na[n]\n1 <= n <= 50\n1 <= a <= 100\n";
const SUM: &str = "input()\nprint(sum(map(int, input().split())))\n";
/// Wrong from three elements on.
const SHORT_SUM: &str = "input()\nprint(sum(map(int, input().split()[:2])))\n";
const GENERATOR: &str = "import random, sys\nrandom.seed(int(sys.argv[1]))\nn = random.randint(2, 9)\n\
    print(n)\nprint(*(random.randint(1, 100) for _ in range(n)))\n";

/// A folder of files, in which parlor runs.
pub struct Folder(TempDir);

/// Ends the test if a language of the files is not installed.
macro_rules! folder {
    ($($name:expr => $text:expr),+ $(,)?) => {{
        let Some(folder) = crate::problem_files::Folder::with(&[$(($name, $text)),+]) else { return };
        folder
    }};
}
pub(crate) use folder;

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Option<Self> {
        let folder = TempDir::new().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap())
                .and_then(|()| fs::write(path, text))
                .unwrap();
        }
        files
            .iter()
            .all(|(name, _)| has_tools_for(name.rsplit('.').next().unwrap()))
            .then_some(Self(folder))
    }

    pub fn parlor(&self, arguments: &str, input: &str) -> Ended {
        run(command(arguments).current_dir(&self.0).env("TMPDIR", self.0.path()), input)
    }

    /// The report of a hunt that must end with this verdict.
    #[track_caller]
    pub fn hunt(&self, arguments: &str, verdict: &str) -> Value {
        let cases = if verdict == "ok" { 60 } else { 2000 };
        let scope =
            if arguments.contains("--input") { String::new() } else { format!("--cases {cases}") };
        let ended = self.parlor(&format!("hunt {arguments} {scope} --json --threads 1"), "");
        let report = json_lines(&ended.out).remove(0);
        let code =
            ["ok", "wrong", "untested"].iter().position(|known| *known == verdict).unwrap_or(1);
        assert_eq!((&report["verdict"], ended.code), (&verdict.into(), code as i32), "{report:#}");
        report
    }
}

#[track_caller]
fn assert_cause(report: &Value, phrases: &[&str]) {
    assert_says(report["cause"].as_str().unwrap(), phrases);
}

#[test]
fn a_clean_result_says_up_to_what_size_answers_were_compared() {
    let slow = "n = int(input())\nwhile n > 6:\n    pass\nprint(sum(map(int, input().split())))\n";
    let folder = folder!("p.problem" => PROBLEM, "slow.py" => slow, "sum.py" => SUM);
    let ended =
        folder.parlor("hunt p.problem sum.py --against slow.py --cases 150 --threads 1", "");
    assert_eq!(ended.code, 0, "{ended:#?}");
    assert_says(
        &ended.out,
        &[
            "150 cases passed",
            "Answers were compared on inputs of up to n =",
            "up to n = 50, only time",
        ],
    );
}

#[test]
fn a_given_case_is_shrunk() {
    let folder = folder!("p.problem" => PROBLEM, "sum.py" => SUM, "short.py" => SHORT_SUM, "big.txt" => "6\r\n9 8 7 6 5 4");
    let report = folder.hunt("p.problem short.py --against sum.py --input big.txt", "wrong");
    assert_eq!((&report["input"], &report["file"]), (&json!("3\n1 1 1\n"), &json!("big.txt")));
}

#[test]
fn a_reference_that_fails_is_named() {
    let fragile = "n = int(input())\nprint(sum(map(int, input().split())) + 0 // (n - 2))\n";
    let folder = folder!("p.problem" => PROBLEM, "sum.py" => SUM, "fragile.py" => fragile, "broken.py" => "(");
    let report = folder.hunt("p.problem sum.py --against fragile.py", "untested");
    assert_eq!(report["input"], "2\n1 1\n");
    assert_says(report["errors"].as_str().unwrap(), &["fragile.py", "ZeroDivisionError"]);
    assert_cause(
        &folder.hunt("p.problem sum.py --against broken.py", "untested"),
        &["in the reference"],
    );
    assert_cause(&folder.hunt("p.problem sum.py", "untested"), &["--against"]);
}

#[test]
fn a_helpers_own_bug_is_named_and_not_believed() {
    let folder = folder!(
        "p.problem" => PROBLEM, "sum.py" => SUM, "silent.py" => "def main():\n    print(1)\n",
        "typo.py" => "print(nn)", "deep.py" => "def f():\n    f()\nf()", "fixed.py" => "print(1)\nprint(1)",
    );
    for (options, cause) in [
        ("--against silent.py", "prints nothing for any input"),
        ("--against deep.py", "the reference ends with"),
        ("--checker typo.py", "NameError"),
        ("--against sum.py --validator typo.py", "NameError"),
    ] {
        assert_cause(&folder.hunt(&format!("p.problem sum.py {options}"), "untested"), &[cause]);
    }
    let ended = folder.parlor("hunt sum.py --against sum.py --generator fixed.py --cases 30", "");
    assert_says(&ended.out, &["only 1 was different"]);
}

#[test]
fn a_generator_needs_no_problem_file_and_is_shrunk_only_as_far_as_is_vouched_for() {
    let valid =
        "n = int(input())\na = input().split()\nassert n == len(a) > 0 and min(map(int, a)) > 0\n";
    let folder = folder!(
        "p.problem" => PROBLEM, "sum.py" => SUM, "short.py" => SHORT_SUM, "gen.py" => GENERATOR, "valid.py" => valid,
    );
    let input = |options: &str| {
        let report =
            folder.hunt(&format!("{options} --against sum.py --generator gen.py"), "wrong");
        report["input"].as_str().unwrap().to_owned()
    };
    let unshrunk = input("short.py");
    assert!(unshrunk.starts_with("3\n") && unshrunk != "3\n1 1 1\n", "{unshrunk}");
    assert_eq!(input("short.py --validator valid.py"), "3\n1 1 1\n");
    assert_eq!(input("p.problem short.py"), "3\n1 1 1\n");
    folder.hunt("sum.py --against sum.py --generator gen.py", "ok");
}

#[test]
fn helpers_in_c_and_java_get_their_arguments_when_resident() {
    let generator = "#include <stdio.h>\n#include <stdlib.h>\n\
        int main(int count, char **words) { printf(\"1\\n%d\\n\", atoi(words[count - 1]) % 50 + 1); }";
    let checker = "import java.nio.file.*;\npublic class Check { public static void main(String[] files) throws Exception {\n\
        System.exit(Files.readAllLines(Paths.get(files[1])).equals(Files.readAllLines(Paths.get(files[2]))) ? 0 : 2); } }";
    let unlucky = "input()\nprint(input().replace('37', '0'))";
    let folder = folder!("gen.c" => generator, "Check.java" => checker, "sum.py" => SUM, "unlucky.py" => unlucky);
    let report =
        folder.hunt("unlucky.py --against sum.py --generator gen.c --checker Check.java", "wrong");
    assert_eq!(report["input"], "1\n37\n");
}

#[test]
fn a_validator_keeps_out_what_the_file_cannot_state() {
    let short = "import sys\nif int(input()) > 2:\n    sys.exit('too long')\n";
    let folder = folder!("p.problem" => PROBLEM, "sum.py" => SUM, "short.py" => SHORT_SUM, "valid.py" => short, "no.py" => "1 / 0");
    folder.hunt("p.problem short.py --against sum.py --validator valid.py", "ok");
    let ended = folder.parlor("check p.problem - --validator valid.py", "3\n1 2 3\n");
    assert_eq!(ended.code, 1);
    assert_says(&ended.out, &["too long"]);
    let report = folder.hunt("p.problem sum.py --against sum.py --validator no.py", "untested");
    assert_cause(&report, &["no input", "ZeroDivisionError"]);
}

#[test]
fn a_checkers_own_failure_accuses_no_one() {
    let folder = folder!("p.problem" => PROBLEM, "sum.py" => SUM, "three.py" => "exit(3)", "bug.py" => "1 / 0");
    for (checker, cause) in [("three.py", "exit code 3"), ("bug.py", "the reference's own answer")]
    {
        let report = folder
            .hunt(&format!("p.problem sum.py --against sum.py --checker {checker}"), "untested");
        assert_cause(&report, &["the checker", cause]);
    }
}

#[test]
fn settings_are_found_beside_the_file_and_options_override_them() {
    let problem = format!("reference: sum.py\ntolerance: 0.5\nsamples: tests\n{PROBLEM}");
    let near = "input()\nprint(sum(map(int, input().split())) + 0.25)\n";
    let folder = folder!(
        "d/p.problem" => &problem, "d/sum.py" => SUM, "near.py" => near, "d/tests/1.in" => "1\n7\n", "d/tests/1.out" => "7",
    );
    folder.hunt("d/p.problem near.py", "ok");
    assert_eq!(folder.hunt("d/p.problem near.py --tolerance 1e-9", "wrong")["cases"], 1);
}

#[test]
fn a_large_input_is_saved_and_the_limit_of_memory_holds() {
    let problem = "memory: 64\nn\na[n]\n1 <= n <= 3000\n1 <= a <= 9\n";
    let greedy = "n = int(input())\nheld = b'x' * (200_000_000 * (n == 3000))\nprint(sum(map(int, input().split())))\n";
    let folder = folder!("p.problem" => problem, "sum.py" => SUM, "greedy.py" => greedy);
    let ended = folder.parlor("hunt p.problem greedy.py --against sum.py --cases 5", "");
    assert_says(&ended.out, &["Too much memory", "n = 3,000"]);
    let saved = ended.out.split_once("(whole in ").unwrap().1.split_once(')').unwrap().0;
    assert!(fs::read_to_string(saved).unwrap().starts_with("3000\n"));
}

#[test]
fn gen_and_check_agree_on_the_limits() {
    let folder = folder!("p.problem" => PROBLEM, "sum.py" => SUM);
    let inputs: Vec<_> =
        (0..5).map(|seed| folder.parlor(&format!("gen p.problem --seed {seed}"), "").out).collect();
    assert!(inputs.iter().all(|input| folder.parlor("check p.problem -", input).code == 0));
    assert!(inputs[0] == folder.parlor("gen p.problem", "").out && inputs[0] != inputs[1]);
    assert!(folder.parlor("gen p.problem --largest", "").out.starts_with("50\n"));
    assert!(folder.parlor("gen p.problem --size 7", "").out.starts_with("7\n"));
    let broken = folder.parlor("check p.problem - --json", "2\n5 101\n");
    let report = json_lines(&broken.out).remove(0);
    assert_eq!((broken.code, &report["line"], &report["column"]), (1, &json!(2), &json!(3)));

    assert_eq!(folder.parlor("gen p.problem --out suite --against sum.py", "").code, 0);
    let judge = |answer| {
        folder.parlor("check p.problem suite/smallest-1.in - --against sum.py", answer).code
    };
    assert_eq!([judge("1"), judge("2")], [0, 1]);
    assert_eq!(
        folder.parlor("check p.problem suite/largest-1.in - suite/largest-1.out", "0").code,
        1
    );
    folder.hunt("p.problem sum.py --against sum.py --input suite", "ok");
    assert_eq!(folder.parlor("gen p.problem --out bare", "").code, 0);
    assert!(!folder.0.path().join("bare/random-01.out").exists());
}

#[test]
fn a_draft_reads_its_own_samples() {
    let folder = folder!("1.in" => "3\n4 5 6\n", "2.in" => "1\n9\n");
    fs::write(folder.0.path().join("p.problem"), folder.parlor("new --like 1.in 2.in", "").out)
        .unwrap();
    let codes = ["2\n4 9\n", "2\n4 10\n", "2\n4\n"]
        .map(|input| folder.parlor("check p.problem -", input).code);
    assert_eq!(codes, [0, 1, 1]);
}

#[test]
fn a_mistake_in_the_file_has_its_place() {
    let folder = folder!("p.problem" => "n\na[m]\n1 <= n <= 5\n");
    let ended = folder.parlor("gen p.problem", "");
    assert_eq!(ended.code, 2);
    assert_says(&ended.errors, &["p.problem:2:"]);
    assert_says(&folder.parlor("solve p.problem", "").errors, &["only hunt, gen and check"]);
    assert_says(&folder.parlor("hunt a.cpp --against b.py", "").errors, &["a.cpp is a program"]);
}
