//! Running the real command.

use std::io::{Seek, Write};
use std::process::Command;

/// How a run ended.
#[derive(Debug, PartialEq, Eq)]
pub struct Ended {
    pub code: i32,
    pub out: String,
    pub errors: String,
}

/// `parlor` in the project's folder, with arguments that are split as a shell would.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
    command.args(shlex::split(arguments).unwrap()).current_dir(env!("CARGO_MANIFEST_DIR"));
    command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command
}

/// Runs a command to its end, with this on its standard input.
pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Ended {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).and_then(|()| file.rewind()).unwrap();
    let ended = command.stdin(file).output().unwrap();
    let [out, errors] = [ended.stdout, ended.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ended { code: ended.status.code().unwrap(), out, errors }
}

pub fn parlor(arguments: &str, input: impl AsRef<[u8]>) -> Ended {
    run(&mut command(arguments), input)
}

/// The output of a run that must succeed.
#[track_caller]
pub fn output(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let ended = parlor(arguments, input);
    assert_eq!(ended.code, 0, "{}", ended.errors);
    ended.out
}

/// The error of a run that must be refused, with nothing printed.
#[track_caller]
pub fn refusal(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let ended = parlor(arguments, input);
    assert_eq!((ended.code, ended.out.as_str()), (2, ""), "{arguments}: {}", ended.errors);
    ended.errors
}

pub fn json_lines(text: &str) -> Vec<serde_json::Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Where lines break and columns fall does not matter here.
#[track_caller]
pub fn assert_says(text: &str, phrases: &[&str]) {
    let flowed = Vec::from_iter(text.split_whitespace()).join(" ");
    for phrase in phrases {
        assert!(flowed.contains(phrase), "{phrase:?} is not in:\n{text}");
    }
}
