//! One build of a program, with the residents that serve it.

use std::io::{PipeReader, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use itertools::Itertools;

use super::build::Build;
use super::folder::WorkingFolder;
use super::process::Process;
use super::resident::Resident;
use super::supervisor::Supervisor;
use super::watchdog::{Ending, Survivor, Watchdog};
use crate::program::{Outcome, Program, Run, Terms};
use crate::text::human::printable_line;
use crate::{Error, Result, lock, message};

/// The time that a harness may take to get ready.
const STARTING: Duration = Duration::from_secs(10);
/// What runtimes say when an allocation fails.
const OUT_OF_MEMORY: [&str; 4] =
    ["MemoryError", "heap out of memory", "std::bad_alloc", "memory allocation of"];
/// What they say when a module or a file of the author's own machine is absent. No case is to blame.
const MISSING: [&str; 7] = [
    "ModuleNotFoundError",
    "FileNotFoundError",
    "can't open file",
    "FileNotFoundException",
    "Could not find or load main class",
    "Cannot find module",
    "ENOENT",
];

/// What they say of the libraries and types that LeetCode has, and parlor has not.
const UNSUPPLIED: &str =
    r"\b(_|\w*Queue|Deque|TreeNode|ListNode|Sorted(?:List|Set|Dict))'? is not defined";

/// The fields are dropped in this order.
pub struct Executable {
    pub build: Build,
    idle: Mutex<Vec<Resident>>,
    may_reside: AtomicBool,
    pub supervisor: Arc<Supervisor>,
}

impl Executable {
    pub fn new(build: Build, supervisor: Arc<Supervisor>) -> Self {
        Self { build, idle: Mutex::default(), may_reside: AtomicBool::new(true), supervisor }
    }

    /// A run alone that knows whether its input was read. Only a pipe shows that for certain, since
    /// opening `/dev/stdin` gives a file a new position.
    pub fn probe(&self, input: &str, terms: Terms) -> Result<Run> {
        let (mut reader, mut writer) = std::io::pipe()?;
        let stdin = reader.try_clone()?;
        std::thread::scope(|scope| {
            scope.spawn(move || writer.write_all(input.as_bytes()));
            let run = self.run_alone(input, terms, Some(stdin));
            let left = reader.read_to_end(&mut Vec::new())?;
            Ok(Run { left_input_unread: left == input.len(), ..run? })
        })
    }

    fn watchdog<'a>(&'a self, terms: Terms<'a>) -> Watchdog<'a> {
        let memory = self.supervisor.memory_limit + self.build.headroom;
        Watchdog { supervisor: &self.supervisor, terms, memory }
    }

    fn run_alone(&self, input: &str, terms: Terms, pipe: Option<PipeReader>) -> Result<Run> {
        let mut folder = WorkingFolder::new(self.supervisor.scratch())?;
        let mut command = self.build.once();
        command.args(folder.lay_out(input, terms.arguments)?);
        folder.connect(&mut command, !self.build.is_function)?;
        pipe.map(|pipe| command.stdin(pipe));
        let process = Process::spawn(command, &self.supervisor.processes)?;
        let ending = self.watchdog(terms).watch(&process, &folder)?;
        drop(process);
        let mut run = self.describe(ending, &mut folder)?;
        if matches!(run.outcome, Outcome::Exited(code) if self.build.unusable.contains(&code)) {
            return Err(unusable(&run));
        }
        run.left_input_unread = self.build.shows_reading && folder.is_unread()?;
        Ok(run)
    }

    /// There is no run if the program turns out not to work in a resident process.
    fn run_shared(&self, input: &str, terms: Terms) -> Result<Option<Run>> {
        let idle = lock(&self.idle).pop();
        let warm_up = if idle.is_some() { Duration::ZERO } else { self.build.warm_up };
        let Some(mut resident) = idle.map_or_else(|| self.start(terms), |idle| Ok(Some(idle)))?
        else {
            return Ok(None);
        };
        let watchdog = self.watchdog(Terms { time: terms.time + warm_up, ..terms });
        let Some(ending) = resident.serve(input, &watchdog)? else { return Ok(None) };
        let survivor = ending.survivor;
        let run = Run { was_shared: true, ..self.describe(ending, &mut resident.folder)? };
        if survivor == Survivor::Idle {
            if resident.leaks_processes(&watchdog) {
                return Ok(None);
            }
            lock(&self.idle).push(resident);
        } else if run.outcome == Outcome::Timeout {
            // The input that cost a resident pays for the next, so that no other seems slow.
            drop(resident);
            let successor = self.start(terms)?;
            lock(&self.idle).extend(successor);
        }
        Ok(Some(run))
    }

    fn start(&self, terms: Terms) -> Result<Option<Resident>> {
        let Some(command) = self.build.resident() else { return Ok(None) };
        let patient = Terms { time: STARTING, cancel: None, ..terms };
        Resident::start(command, self.build.is_function, &self.watchdog(patient))
    }

    fn describe(
        &self,
        Ending { outcome, time, .. }: Ending,
        folder: &mut WorkingFolder,
    ) -> Result<Run> {
        let mut errors = self.build.names.apply(folder.errors()?);
        let outcome = match (outcome, (self.build.finding)(&errors, &self.build.names.own)) {
            (Outcome::Cancelled, _) => Outcome::Cancelled,
            (_, Some(finding)) => {
                errors = finding.errors;
                Outcome::Undefined(finding.cause)
            }
            (Outcome::Exited(_) | Outcome::Crashed(_), _)
                if OUT_OF_MEMORY.iter().any(|sign| errors.contains(sign)) =>
            {
                Outcome::OutOfMemory
            }
            (outcome, _) => outcome,
        };
        let run = match self.build.is_function {
            true => Run::of_call(outcome, &folder.output()?, time),
            false => Run::new(outcome, folder.output()?, time),
        };
        Ok(Run { errors, ..run })
    }
}

impl Program for Executable {
    fn run(&self, input: &str, terms: Terms) -> Result<Run> {
        self.supervisor.processes.sweep();
        if !terms.alone && self.may_reside.load(Relaxed) {
            if let Some(run) = self.run_shared(input, terms)? {
                return Ok(run);
            }
            self.may_reside.store(false, Relaxed);
            lock(&self.idle).clear();
        }
        self.run_alone(input, terms, None)
    }
}

pub fn lacks_something(run: &Run) -> bool {
    let is_missing = || MISSING.iter().any(|sign| run.errors.contains(sign));
    !run.was_shared && (is_missing() || unsupplied(run).is_some())
}

pub fn unusable(run: &Run) -> Error {
    let cause = run.errors.trim().lines().map(printable_line).join("\n");
    Error::invalid(match unsupplied(run) {
        Some(name) => message!("runner-unsupplied", name, cause),
        None => message!("runner-cannot-run", cause),
    })
}

fn unsupplied(run: &Run) -> Option<String> {
    Some(super::source::pattern(UNSUPPLIED).captures(&run.errors)?[1].to_owned())
}
