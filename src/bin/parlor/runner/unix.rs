//! What differs on Linux, macOS and their relatives.

use std::io::Result;
use std::path::Path;
use std::process::Command;

use process_wrap::std::{CommandWrap, ProcessSession};
use sysinfo::{Pid, Process, ProcessRefreshKind, System, UpdateKind};

pub const NOWHERE: &str = "/dev/null";
pub const PYTHONS: &[&str] = &["python3", "python"];
pub const CAN_FORK: bool = true;
/// The exit codes of a shell that cannot find or start a command.
pub const SHELL_FAILURES: &[i32] = &[126, 127];

const ADOPTS_ORPHANS: bool = cfg!(target_os = "linux");

pub fn shell(line: &str) -> Command {
    let mut command = Command::new("sh");
    command.arg("-c").arg(line);
    command
}

/// Words as a line to paste into a shell.
pub fn command_line(words: &[String]) -> String {
    shlex::try_join(words.iter().map(String::as_str)).expect("an argument holds no NUL")
}

/// Under a plain C locale, Java can neither write nor find a class with a Korean name.
pub fn allow_any_file_name(command: &mut Command) {
    if cfg!(target_os = "linux") {
        command.env("LC_ALL", "C.UTF-8");
    }
}

/// Makes the process and its children a group that can be ended at once.
pub fn confine(command: &mut CommandWrap) {
    command.wrap(ProcessSession);
    #[cfg(target_os = "linux")]
    command.wrap(process_wrap::std::PropagateThreadDeath::default());
}

/// On Linux, makes parlor the parent of every descendant whose own parent ends.
pub fn adopt_orphans() -> Result<()> {
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_child_subreaper(true)?;
    Ok(())
}

/// What [`is_orphan`] needs to know.
pub fn marks_of_orphans() -> ProcessRefreshKind {
    let folder = if ADOPTS_ORPHANS { UpdateKind::Never } else { UpdateKind::Always };
    ProcessRefreshKind::nothing().with_cwd(folder)
}

/// Whether a process may be one that the program started and left. Where the system adopts orphans,
/// only their working folder gives them away.
pub fn is_orphan(process: &Process, system: &System, scratch: &Path) -> bool {
    if ADOPTS_ORPHANS {
        // A child in parlor's own session came with it from the shell, as for `> >(tee log)`.
        let me = Pid::from_u32(std::process::id());
        process.parent() == Some(me)
            && process.session_id() != system.process(me).and_then(Process::session_id)
    } else {
        process.parent() == Some(Pid::from(1))
            && process.cwd().is_some_and(|folder| folder.starts_with(scratch))
    }
}
