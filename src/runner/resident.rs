//! A process that runs one input after another, which saves starting the program for each.
//!
//! # The protocol
//!
//! A resident is a harness around the program. It runs in the folder `work` of its
//! [working folder](super::folder), with pipes for standard input and output.
//!
//! 1. Once it is ready, it writes a line feed and then the line `parlor 0`.
//! 2. For each line that it reads, it runs the program once, with fresh static and global state. The
//!    words of the line are the program's arguments. It reads `../input`, and its answer is appended
//!    to `../output`.
//! 3. It then writes a line feed and the line `parlor CODE`, with the run's exit code.
//! 4. At the end of its input, it exits.
//!
//! Other lines are ignored. A function's answer is its result as JSON or, if it returns nothing, the
//! word `void` and its first argument. What a function prints is discarded.
//!
//! `PARLOR_SERVE_TO` names the file for what the program prints; a C or C++ program is a resident
//! only if that is set. The other harnesses are told by the argument `resident`. With `once` in its
//! place they run one input and exit, and with `check` they print `function` or `program`, and what
//! else they will need to know. They exit with [`UNUSABLE`] if there is nothing to call.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::folder::{OUTPUT, WorkingFolder};
use super::platform;
use super::process::Process;
use super::watchdog::{Ending, Survivor, Watchdog};
use crate::Result;

pub const UNUSABLE: i32 = 78;

const COUNTING_INTERVAL: Duration = Duration::from_millis(250);
/// A harness, with the launchers that some installations put in front of an interpreter.
const MOST_PROCESSES: usize = 4;

pub struct Resident {
    process: Process,
    counted: Instant,
    pub folder: WorkingFolder,
}

impl Resident {
    /// There is none if the harness does not get ready. It starts with the arguments of its first
    /// run, which leaves a C program room for those of the others.
    pub fn start(
        mut command: Command,
        is_function: bool,
        watchdog: &Watchdog,
    ) -> Result<Option<Self>> {
        let mut folder = WorkingFolder::new(watchdog.supervisor.scratch())?;
        command.args(folder.lay_out("", watchdog.terms.arguments)?);
        folder.connect(&mut command, false)?;
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        command.env("PARLOR_SERVE_TO", if is_function { platform::NOWHERE } else { OUTPUT });
        let process = Process::spawn(command, &watchdog.supervisor.processes)?;
        let is_ready = watchdog.watch(&process, &folder)?.survivor == Survivor::Idle;
        Ok(is_ready.then(|| Self { process, counted: Instant::now(), folder }))
    }

    /// Runs one input. There is no ending if the program took the harness down with it.
    pub fn serve(&mut self, input: &str, watchdog: &Watchdog) -> Result<Option<Ending>> {
        let request = self.folder.lay_out(input, watchdog.terms.arguments)?.join(" ") + "\n";
        let requests = self.process.requests.as_mut().expect("it was piped");
        if requests.write_all(request.as_bytes()).is_err() {
            return Ok(None);
        }
        let ending = watchdog.watch(&self.process, &self.folder)?;
        Ok((ending.survivor != Survivor::Gone).then_some(ending))
    }

    /// Whether the runs so far have left processes behind.
    pub fn leaks_processes(&mut self, watchdog: &Watchdog) -> bool {
        if self.counted.elapsed() < COUNTING_INTERVAL {
            return false;
        }
        self.counted = Instant::now();
        watchdog.supervisor.processes.usage(self.process.id).processes > MOST_PROCESSES
    }
}
