//! The example problems: each right program passes, and each wrong one is caught and shrunk.

use crate::common::{json_lines, parlor, run};
use crate::learners::has_tools_for;

/// `smallest` counts the words of the smallest failing input, or for one word its letters. `element`
/// is the size of one more element.
fn hunt_example(name: &str, extension: &str, smallest: usize, element: usize) {
    let folder = format!("examples/problems/{name}");
    let reference = if extension == "rs" { "rs" } else { "py" };
    if !has_tools_for(extension) || !has_tools_for(reference) {
        return;
    }
    let hunt = |program: &str, cases: u32| {
        let files = format!("{folder}/{name}.problem {folder}/{program}.{extension}");
        let ended = parlor(&format!("hunt {files} --cases {cases} --json --threads 1"), "");
        json_lines(&ended.out).remove(0)
    };
    let right = hunt("right", 80);
    assert_eq!((&right["verdict"], &right["passed"]), (&"ok".into(), &80.into()), "{right:#}");

    let wrong = hunt("wrong", 100_000);
    assert_eq!(wrong["verdict"], "wrong", "{wrong:#}");
    let input = wrong["input"].as_str().unwrap();
    let size = match name {
        "maze" => input.matches(['.', '#']).count(),
        "brackets" => input.trim().len(),
        _ => input.split([' ', '\n', ',']).filter(|word| !word.is_empty()).count(),
    };
    assert!((smallest..=smallest + element).contains(&size), "{input}");
    let mut check = crate::common::command(&format!("check {folder}/{name}.problem -"));
    assert_eq!(run(&mut check, input).code, 0);
}

macro_rules! examples {
    ($($name:ident: $extension:literal, $smallest:literal + $element:literal;)+) => {
        $(
            #[test]
            fn $name() {
                hunt_example(stringify!($name), $extension, $smallest, $element);
            }
        )+

        #[test]
        fn none_is_left_out() {
            let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/problems"));
            let problems = folder.unwrap().filter(|entry| entry.as_ref().unwrap().path().is_dir());
            assert_eq!(problems.count(), [$(stringify!($name)),+].len());
        }
    };
}

examples! {
    streak: "rs", 4 + 1;
    product: "c", 3 + 1;
    pair: "py", 4 + 1;
    maze: "py", 10 + 2;
    roads: "cpp", 10 + 3;
    fares: "java", 11 + 3;
    brackets: "py", 4 + 2;
    ledger: "py", 11 + 3;
    socks: "py", 5 + 2;
    fence: "py", 5 + 2;
    boats: "java", 5 + 1;
    meetings: "js", 4 + 2;
}
