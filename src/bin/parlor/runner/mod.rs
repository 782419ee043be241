//! Building and running someone else's program.
//!
//! A source file is read ([`source`]), freed of what ties it to its author's machine ([`prepare`])
//! and compiled ([`compile`]) in a scratch folder. Each input then goes to a [`resident`] process that
//! serves many, or to a [`process`] of its own. Either works at a [`desk`], under the [`watchdog`].

mod build;
mod compile;
mod desk;
mod family;
mod language;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod prepare;
mod process;
mod resident;
mod source;
mod watchdog;

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use build::Build;
use desk::Desk;
use family::Families;
use itertools::Itertools;
use language::Language;
use parlor::hunt::{Outcome, Program, Run, Terms};
use parlor::text::human::printable_line;
use parlor::{Error, Result, Testable};
pub use platform::command_line;
use process::Process;
use resident::Resident;
use source::Source;
use tempfile::TempDir;
use watchdog::{Ending, Watchdog};

use crate::options::Options;
use crate::signals::Interrupt;

const TIME_LIMIT: Duration = Duration::from_secs(10);
const MEMORY_LIMIT_MIB: u64 = 512;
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

// How to build a user's program, and to judge it. As a doc comment, this would replace the verb's.
#[derive(clap::Args)]
#[command(next_help_heading = "The program")]
pub struct ProgramOptions {
    /// Its language [default: by the file's extension]
    #[arg(long, ignore_case = true)]
    language: Option<Language>,
    /// Flags for its compiler or interpreter, in place of the judge's (for C++, -O2 -std=gnu++17)
    #[arg(long, value_name = "FLAGS", allow_hyphen_values = true)]
    flags: Option<String>,
    /// Accept any shortest answer in any order, as POJ does
    #[arg(long)]
    any_order: bool,
}

/// Where a program comes from.
#[derive(Clone, Copy)]
pub enum Origin<'a> {
    /// A source file or an executable.
    File(&'a Path),
    /// A command for the shell.
    Command(&'a str),
}

/// A program that is ready to run. Dropping it ends every process and removes every file it made.
pub struct Runner {
    /// The time that one run may take.
    pub time_limit: Duration,
    /// Whether any shortest answer passes, in any order.
    pub any_order: bool,
    build: Build,
    idle: Mutex<Vec<Resident>>,
    may_reside: AtomicBool,
    site: Site,
}

/// What all the processes of one program share. The fields are dropped in this order.
struct Site {
    families: Families,
    scratch: TempDir,
    interrupt: Interrupt,
    memory_limit: u64,
}

impl Runner {
    /// Builds a program for the puzzle `P`.
    pub fn new<P: Testable>(
        origin: Origin,
        program: &ProgramOptions,
        options: &Options,
    ) -> Result<Self> {
        let interrupt = Interrupt::catch()?;
        let scratch = TempDir::with_prefix("parlor-")?;
        let mebibytes = options.memory_limit.map_or(MEMORY_LIMIT_MIB, |limit| limit.get().into());
        let families = Families::new(scratch.path())?;
        let site = Site { families, scratch, interrupt, memory_limit: mebibytes << 20 };
        let build = match origin {
            Origin::Command(line) => Build::shell(line),
            Origin::File(path) => match program.language.or_else(|| Language::of(path)) {
                Some(language) => {
                    let (source, is_function) =
                        (Source::read(path, language)?, !P::PARAMETERS.is_empty());
                    compile::compile(&source, is_function, program.flags.as_deref(), &site)?
                }
                None => Build::executable(path)?,
            },
        };
        let time_limit = options.time_limit.unwrap_or(TIME_LIMIT);
        let any_order = options.takes_any_order(program.any_order);
        Ok(Self {
            time_limit,
            any_order,
            build,
            idle: Mutex::default(),
            may_reside: true.into(),
            site,
        })
    }

    /// Set by Ctrl-C, after which every run is abandoned.
    pub fn interruption(&self) -> Arc<AtomicBool> {
        self.site.interrupt.flag()
    }

    /// What the compiler said about a program that it accepted.
    pub fn warnings(&self) -> String {
        self.build.in_own_names(&self.build.warnings)
    }

    pub fn is_interrupted(&self) -> bool {
        self.site.interrupt.has_come()
    }

    fn watchdog<'a>(&'a self, terms: Terms<'a>) -> Watchdog<'a> {
        Watchdog { site: &self.site, terms, memory: self.site.memory_limit + self.build.headroom }
    }

    fn run_alone(&self, input: &str, terms: Terms) -> Result<Run> {
        let mut desk = Desk::new(&self.site)?;
        desk.set(input)?;
        let mut command = (self.build.once)();
        desk.seat(&mut command, self.build.prints_answer)?;
        let started = Instant::now();
        let ending = Process::spawn(command)?.finish(&self.watchdog(terms), &desk)?;
        let time = started.elapsed();
        let is_unusable =
            matches!(ending, Ending::Exited(code) if self.build.unusable.contains(&code));
        let mut run = self.describe(ending, &mut desk, time)?;
        let lacks_something = matches!(run.outcome, Outcome::Crashed(_))
            && MISSING.iter().any(|sign| run.errors.contains(sign));
        if is_unusable || lacks_something {
            let lines = run.errors.trim().lines().map(printable_line).join("\n");
            return Err(Error::invalid(format!("cannot run the program: {lines}")));
        }
        run.left_input_unread = self.build.shows_reading && desk.is_unread()?;
        Ok(run)
    }

    /// There is no run if the program turns out not to work in a resident process.
    fn run_shared(&self, input: &str, terms: Terms) -> Result<Option<Run>> {
        let Some(start) = &self.build.resident else { return Ok(None) };
        let idle = lock(&self.idle).pop();
        let (mut resident, warm_up) = match idle {
            Some(resident) => (resident, Duration::ZERO),
            None => {
                let patient = Terms { time: TIME_LIMIT, needless: None, ..terms };
                match Resident::start(start(), self.build.prints_answer, &self.watchdog(patient))? {
                    Some(resident) => (resident, self.build.warm_up),
                    None => return Ok(None),
                }
            }
        };
        let watchdog = self.watchdog(Terms { time: terms.time + warm_up, ..terms });
        let started = Instant::now();
        let Some(ending) = resident.serve(input, &watchdog)? else { return Ok(None) };
        let (time, is_idle) = (started.elapsed(), matches!(ending, Ending::Exited(_)));
        let run = Run { was_shared: true, ..self.describe(ending, &mut resident.desk, time)? };
        if is_idle {
            if resident.breeds(&self.site) {
                return Ok(None);
            }
            lock(&self.idle).push(resident);
        }
        Ok(Some(run))
    }

    fn describe(&self, ending: Ending, desk: &mut Desk, time: Duration) -> Result<Run> {
        let errors = self.build.in_own_names(&desk.errors()?);
        let outcome = match ending {
            Ending::Stopped(outcome) => outcome,
            Ending::Exited(0) => Outcome::Ended,
            _ if OUT_OF_MEMORY.iter().any(|sign| errors.contains(sign)) => Outcome::OutOfMemory,
            Ending::Exited(code @ ..0) => Outcome::Crashed(format!("exit code {code:#x}")),
            Ending::Exited(code) => Outcome::Crashed(format!("exit code {code}")),
            Ending::Signalled(signal) => Outcome::Crashed(signal),
        };
        Ok(Run { errors, ..Run::new(outcome, desk.output()?, time) })
    }
}

impl Program for Runner {
    fn run(&self, input: &str, terms: Terms) -> Result<Run> {
        self.site.families.patrol();
        if !terms.alone && self.may_reside.load(Relaxed) {
            if let Some(run) = self.run_shared(input, terms)? {
                return Ok(run);
            }
            self.may_reside.store(false, Relaxed);
            lock(&self.idle).clear();
        }
        self.run_alone(input, terms)
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
