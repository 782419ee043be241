//! What differs on Windows. No process can leave a job, so there are no orphans to look for.

use std::io::Result;
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::Command;

use itertools::Itertools;
use process_wrap::std::{CommandWrap, JobObject, KillOnDrop};
use sysinfo::{Process, ProcessRefreshKind, System};

pub const NOWHERE: &str = "NUL";
/// `python3` is often only a link to the Microsoft Store.
pub const PYTHONS: &[&str] = &["py", "python", "python3"];
pub const CAN_FORK: bool = false;
/// The exit code of `cmd` when it cannot find a command.
pub const SHELL_FAILURES: &[i32] = &[9009];

pub fn shell(line: &str) -> Command {
    let mut command = Command::new("cmd");
    command.args(["/D", "/S", "/C"]).raw_arg(format!("\"{line}\""));
    command
}

/// Words as a line to paste into PowerShell.
pub fn command_line(words: &[String]) -> String {
    let is_plain = |character: char| character.is_alphanumeric() || r"-_./\:".contains(character);
    let quotes = regex_lite::Regex::new("['‘’‚‛]").expect("the pattern is valid");
    let quote = |word: &String| match !word.is_empty() && word.chars().all(is_plain) {
        true => word.clone(),
        false => format!("'{}'", quotes.replace_all(word, "$0$0")),
    };
    words.iter().map(quote).join(" ")
}

pub fn allow_any_file_name(_: &mut Command) {}

/// Puts the process and its children in a job, which ends with parlor at the latest.
pub fn confine(command: &mut CommandWrap) {
    command.wrap(KillOnDrop).wrap(JobObject);
}

pub fn adopt_orphans() -> Result<()> {
    Ok(())
}

pub fn marks_of_orphans() -> ProcessRefreshKind {
    ProcessRefreshKind::nothing()
}

pub fn is_orphan(_: &Process, _: &System, _: &Path) -> bool {
    false
}
