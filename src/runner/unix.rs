//! What differs on Linux, macOS and their relatives.

use std::collections::BTreeSet;
use std::io::{Result, Write};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use nix::sys::resource::{Resource, UsageWho, getrlimit, getrusage, setrlimit};
use nix::sys::signal::{Signal, killpg};
use nix::unistd::{Pid, getpgid};

use super::build::STACK;

pub const NOWHERE: &str = "/dev/null";
/// Whether a process can leave its group.
pub const CAN_STRAY: bool = true;
/// The exit codes of a shell that cannot find or start a command.
pub const SHELL_FAILURES: &[i32] = &[126, 127];

/// Reads lists of groups until its pipe closes, then ends the last list and removes the folder.
const GUARDIAN: &str = r#"
while read -r groups; do last=$groups; done
for group in $last; do kill -s KILL -- "-$group"; done
rm -rf "$1"
"#;

/// A process and its children, which can be ended at once.
pub struct ProcessGroup(Pid);

/// A shell that cleans up if parlor is killed with no chance to do that itself.
pub struct Guardian(Child);

impl ProcessGroup {
    pub fn spawn(command: &mut Command) -> Result<(Child, Self)> {
        let child = command.process_group(0).spawn()?;
        let leader = Pid::from_raw(child.id().cast_signed());
        Ok((child, Self(leader)))
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        // This fails only when nothing is left to end.
        _ = killpg(self.0, Signal::SIGKILL);
    }
}

impl Guardian {
    pub fn start(scratch: &Path) -> Result<Self> {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", GUARDIAN, "parlor-guardian"]).arg(scratch).process_group(0);
        Ok(Self(shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?))
    }

    pub fn watch(&self, groups: &BTreeSet<u32>) {
        let line = groups.iter().map(|group| format!("{group} ")).collect::<String>() + "\n";
        // Without its guardian, parlor still cleans up in every other case.
        _ = self.0.stdin.as_ref().map(|mut pipe| pipe.write_all(line.as_bytes()));
    }
}

impl Drop for Guardian {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub fn group_of(process: u32) -> Option<u32> {
    let group = getpgid(Some(Pid::from_raw(process.cast_signed()))).ok()?;
    Some(group.as_raw().cast_unsigned())
}

/// A child's peak of memory starts at its parent's, so only a higher one is its own.
pub fn inherited_peak() -> u64 {
    let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    getrusage(UsageWho::RUSAGE_SELF).map_or(u64::MAX, |usage| usage.max_rss() as u64 * unit)
}

/// Judges give a program far more stack than a shell does. Children inherit the limit.
pub fn allow_deep_recursion() {
    if let Ok((soft, hard)) = getrlimit(Resource::RLIMIT_STACK) {
        _ = setrlimit(Resource::RLIMIT_STACK, soft.max(STACK).min(hard), hard);
    }
}

pub fn shell(line: &str) -> Command {
    let mut command = Command::new("sh");
    command.arg("-c").arg(line);
    command
}

/// Words as a line to paste into a shell.
pub fn command_line(words: &[String]) -> String {
    shlex::try_join(words.iter().map(String::as_str)).expect("an argument holds no NUL")
}
