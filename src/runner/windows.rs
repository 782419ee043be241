//! What differs on Windows. No process can leave a job, and a job ends with parlor at the latest.

use std::collections::BTreeSet;
use std::io::{Error, Result};
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};

use itertools::Itertools;
use win32job::{ExtendedLimitInfo, Job};

pub const NOWHERE: &str = "NUL";
pub const CAN_STRAY: bool = false;
/// The error level of `cmd` when it cannot find a command.
pub const SHELL_FAILURES: &[i32] = &[9009];

/// Keeps the console's Ctrl-C from the program, where it would look like a crash.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

/// A process and its children, which end when this is dropped.
pub struct ProcessGroup(#[expect(dead_code, reason = "closing it does the work")] Job);

/// Jobs need none.
pub struct Guardian;

impl ProcessGroup {
    pub fn spawn(command: &mut Command) -> Result<(Child, Self)> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close());
        let job = job.map_err(Error::other)?;
        let mut child = command.creation_flags(CREATE_NEW_PROCESS_GROUP).spawn()?;
        if let Err(error) = job.assign_process(child.as_raw_handle() as isize)
            && child.try_wait()?.is_none()
        {
            child.kill()?;
            return Err(Error::other(error));
        }
        Ok((child, Self(job)))
    }
}

impl Guardian {
    pub fn start(_: &Path) -> Result<Self> {
        Ok(Self)
    }

    pub fn watch(&self, _: &BTreeSet<u32>) {}
}

pub fn group_of(_: u32) -> Option<u32> {
    None
}

pub fn inherited_peak() -> u64 {
    0
}

/// A program's stack is set when it is linked.
pub fn allow_deep_recursion() {}

pub fn shell(line: &str) -> Command {
    let mut command = Command::new("cmd");
    // `cmd /C` itself exits with 1 whatever went wrong. The caret delays reading the error level.
    command.args(["/D", "/S", "/C"]).raw_arg(format!("\"{line} & call exit %^errorlevel%\""));
    command
}

/// Words as a line to paste into PowerShell.
pub fn command_line(words: &[String]) -> String {
    let is_plain = |character: char| character.is_alphanumeric() || r"-_./\:".contains(character);
    let quotes = super::source::pattern("['‘’‚‛]");
    let quote = |word: &String| match !word.is_empty() && word.chars().all(is_plain) {
        true => word.clone(),
        false => format!("'{}'", quotes.replace_all(word, "$0$0")),
    };
    words.iter().map(quote).join(" ")
}
