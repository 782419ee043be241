//! Freeing a source from its author's machine, with every line keeping its number.
//!
//! A file that the program reads in place of standard input becomes the run's input. Pointing the
//! call elsewhere, and not removing it, keeps the code around it valid: Java insists that a `catch`
//! has something to catch.

use std::ops::Range;

use super::language::Language::{C, Cpp, Java, JavaScript, Python, Rust};
use super::source::{Source, pattern};

enum Edit {
    /// Replaces the first group of a pattern.
    Words(&'static str, &'static str),
    /// Replaces the arguments of a call that starts with the first pattern, if they match the second.
    Arguments(&'static str, &'static str, &'static str),
    /// Shields such arguments from later edits.
    Keep(&'static str, &'static str),
}

use Edit::{Arguments, Keep, Words};

const PYTHON_OPEN: &str = r"(?m)(^|[^.\w]|\bio\.)open";
const THE_INPUT: &str = r#""../input""#;

/// Of edits that overlap, the earlier is made.
fn edits(source: &Source) -> &'static [Edit] {
    match source.language {
        Java => &[
            // A public class would have to be named as the file is.
            Words(
                r"\b(public)\s+((final|abstract|strictfp|sealed)\s+)*(class|interface|enum|record)\b",
                "      ",
            ),
            Words(r"\b((java\.lang\.)?System\s*\.\s*exit)\b", "parlor.Harness.exit"),
            Arguments(r"System\s*\.\s*setOut", r#"""#, r#"new java.io.PrintStream("../output")"#),
            Arguments(r"System\s*\.\s*setIn", "getResource", "System.in"),
            Arguments(r"new\s+(java\.io\.)?File(InputStream|Reader)", "", THE_INPUT),
            Arguments(
                r"new\s+(java\.io\.)?File",
                r#"^([^"]*|.*"[^"]*(?i:in|sample|test).*)$"#,
                THE_INPUT,
            ),
            Arguments(r"Paths\.get|Path\.of", r#""[^"]*(?i:in|sample|test)"#, THE_INPUT),
        ],
        // A program about handles may well have an `open` of its own.
        Python if source.has(r"\bdef\s+open\b") => &[],
        Python => &[
            Arguments(r"stdout\s*=\s*open", "", r#"1, "w", closefd=False"#),
            Keep(PYTHON_OPEN, r#"^\s*[012]\b|["'][wax][bt+]?["']"#),
            Arguments(PYTHON_OPEN, r#"["']rb["']"#, r#"0, "rb", closefd=False"#),
            Arguments(PYTHON_OPEN, "", "0, closefd=False"),
            Arguments(r"\bPath", r#"["'].*(?i:in|sample|test)"#, THE_INPUT),
        ],
        C | Cpp => &[
            Arguments("freopen", r"stdin\s*$", r#""../input", "r", stdin"#),
            Arguments("freopen", r"stdout\s*$", r#""../output", "a", stdout"#),
            Arguments("fopen", r#""r[bt]?"\s*$"#, r#""../input", "r""#),
            Arguments(r"ifstream\s+\w+", r#"^\s*""#, THE_INPUT),
            Arguments("system", r#"(?i)"pause""#, r#""""#),
        ],
        JavaScript => &[
            Words(r"\b(export\s+(default\s+)?)(function|const|let|var)\s+solution\b", ""),
            Arguments("readFileSync", "(?i)utf-?8|ascii", r#""../input", "utf8""#),
            Arguments("readFileSync|createReadStream", "", THE_INPUT),
        ],
        Rust => &[Arguments("File::open|fs::read_to_string", "", THE_INPUT)],
    }
}

/// The text to compile.
pub fn prepare(source: &Source) -> String {
    let mut changes: Vec<(Range<usize>, &str)> = Vec::new();
    for (place, new) in edits(source).iter().flat_map(|edit| edit.find(source)) {
        if changes.iter().all(|(taken, _)| taken.end <= place.start || place.end <= taken.start) {
            changes.push((place, new));
        }
    }
    changes.sort_by_key(|(place, _)| std::cmp::Reverse(place.start));
    let mut text = source.text.clone();
    for (place, new) in changes {
        let breaks =
            "\n".repeat(text[place.clone()].matches('\n').count() - new.matches('\n').count());
        text.replace_range(place, &format!("{new}{breaks}"));
    }
    // Whatever encoding a Python file declares, it is now in UTF-8.
    pattern(r"^((.*\n)?\s*#.*coding[:=]\s*)[-\w.]+").replace(&text, "${1}utf-8").into_owned()
}

impl Edit {
    fn find<'a>(&self, source: &'a Source) -> Vec<(Range<usize>, &'a str)> {
        match *self {
            Words(words, new) => pattern(words)
                .captures_iter(&source.code)
                .filter_map(|found| Some((found.get(1)?.range(), new)))
                .collect(),
            Arguments(callee, wanted, new) => {
                arguments(source, callee, wanted).into_iter().map(|place| (place, new)).collect()
            }
            Keep(callee, wanted) => arguments(source, callee, wanted)
                .into_iter()
                .map(|place| (place.clone(), &source.text[place]))
                .collect(),
        }
    }
}

fn arguments(Source { text, code, .. }: &Source, callee: &str, wanted: &str) -> Vec<Range<usize>> {
    let wanted = pattern(wanted);
    pattern(&format!(r"(?:{callee})\s*\("))
        .find_iter(code)
        .filter_map(|call| Some(call.end()..closing(code, call.end())?))
        .filter(|place| wanted.is_match(&text[place.clone()]))
        .collect()
}

/// The parenthesis that closes the one before `start`.
fn closing(code: &str, start: usize) -> Option<usize> {
    let mut depth = 1;
    let closes = |byte| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        depth == 0
    };
    Some(start + code[start..].bytes().position(closes)?)
}
