//! Building and running someone else's program, as its judge would.
//!
//! A source file is compiled in a scratch folder, by the steps of its [`Language`]. Each input then
//! goes to a process of its own, or to a resident one that serves many. A watchdog holds either to
//! its limits. The program runs with the caller's rights: this is no sandbox.
//!
//! ```no_run
//! use parlor::hunt::{Hunt, Scope};
//! use parlor::runner::{Options, Runner};
//! use parlor::toggle::Toggle;
//!
//! let program = Runner::of_file("main.cpp".as_ref(), &Options::default())?;
//! let report = Hunt::default().search(&Toggle::fridge(), &program, Scope::default())?;
//! println!("{} cases passed", report.coverage.passed);
//! # Ok::<(), parlor::Error>(())
//! ```

mod build;
mod compiler;
mod executable;
mod folder;
mod languages;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;
mod process;
mod process_tree;
mod redirect;
mod resident;
mod source;
mod supervisor;
mod watchdog;

use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, OnceLock};
use std::thread::JoinHandle;
use std::time::Duration;

use build::Build;
use compiler::Compiler;
use executable::Executable;
pub use languages::{LANGUAGES, Language};
pub use platform::command_line;
pub use redirect::Redirect;
use redirect::Stream;
use source::Source;
use supervisor::Supervisor;

use crate::problem::Call;
use crate::program::{Outcome, Program, Run, Terms};
use crate::{Error, Message, Result, lock};

/// A program that has not looked at its input after this long is taken not to want it.
const PROBE: Duration = Duration::from_secs(2);

/// How to build and run a program.
#[derive(Clone)]
pub struct Options {
    /// Its language, in place of the one that its extension names.
    pub language: Option<&'static Language>,
    /// Flags for its compiler or interpreter, in place of the judge's.
    pub flags: Option<String>,
    /// The function to call, where the judge calls one.
    pub call: Option<Call>,
    /// What the program is for.
    pub role: Role,
    /// The bytes that one run may use.
    pub memory_limit: u64,
    /// Set this from any thread to end every run, and the compiler.
    pub cancel: Option<Arc<AtomicBool>>,
}

/// What a program is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It is hunted, and so also built with sanitizers where its language has them.
    Suspect,
    /// It answers the problem too, as a reference or in a race.
    Rival,
    /// It is a checker, a validator or a generator, whose files are its own affair.
    Helper,
}

/// A program that is ready to run. Dropping it ends every process and removes every file it made.
pub struct Runner {
    untouched: Arc<Executable>,
    /// What is run from the first input on. The lock is held while that is decided.
    chosen: Mutex<Option<Arc<Executable>>>,
    redirects: OnceLock<Vec<Redirect>>,
    sanitizing: Mutex<Option<JoinHandle<Option<Executable>>>>,
    sanitized: OnceLock<Option<Executable>>,
    compiler: Option<Compiler>,
}

impl Default for Options {
    /// A whole program that is hunted, with 512 MiB.
    fn default() -> Self {
        Self {
            language: None,
            flags: None,
            call: None,
            role: Role::Suspect,
            memory_limit: 512 << 20,
            cancel: None,
        }
    }
}

impl Runner {
    /// Builds a source file, or takes an executable as it is.
    pub fn of_file(path: &Path, options: &Options) -> Result<Self> {
        let supervisor = Supervisor::new(options)?;
        let Some(language) = options.language.or_else(|| Language::of(path)) else {
            return Ok(Self::new(Build::executable(path, options)?, supervisor, None));
        };
        let compiler = Compiler::new(Source::read(path, language)?, options, supervisor.clone())?;
        Ok(Self::new(compiler.build()?, supervisor, Some(compiler)))
    }

    /// A command for the shell, which runs in the present folder.
    pub fn of_command(line: &str, options: &Options) -> Result<Self> {
        Ok(Self::new(Build::shell(line), Supervisor::new(options)?, None))
    }

    /// What the compiler said about a program that it accepted.
    pub fn warnings(&self) -> &str {
        &self.untouched.build.warnings
    }

    /// The lines that had to be changed, since the program ignored its input or printed nothing.
    pub fn redirects(&self) -> &[Redirect] {
        self.redirects.get().map_or(&[], Vec::as_slice)
    }

    fn new(build: Build, supervisor: Arc<Supervisor>, compiler: Option<Compiler>) -> Self {
        Self {
            untouched: Arc::new(Executable::new(build, supervisor)),
            chosen: Mutex::new(None),
            redirects: OnceLock::new(),
            sanitizing: Mutex::new(None),
            sanitized: OnceLock::new(),
            compiler,
        }
    }

    fn chosen(&self, input: &str) -> Result<Arc<Executable>> {
        let mut chosen = lock(&self.chosen);
        if chosen.is_none() {
            *chosen = Some(self.choose(input)?);
        }
        Ok(chosen.clone().expect("it has just been set"))
    }

    /// Runs the file untouched, and redirects a stream only if the program does not use it.
    fn choose(&self, input: &str) -> Result<Arc<Executable>> {
        let mut executable = self.untouched.clone();
        let Some(mut compiler) = self.compiler.clone() else { return Ok(executable) };
        let mut redirects = Vec::new();
        let may_redirect = compiler.options.role != Role::Helper && !executable.build.is_function;
        for stream in [Stream::Input, Stream::Output].into_iter().filter(|_| may_redirect) {
            let Some((source, lines)) = redirect::redirect(&compiler.source, stream) else {
                continue;
            };
            let is_unused = |executable: &Executable| -> Result<bool> {
                let run = executable.probe(input, Terms::strict(PROBE).with_room_for_any())?;
                Ok(match stream {
                    Stream::Input => run.left_input_unread,
                    Stream::Output => run.output.is_empty(),
                })
            };
            if !is_unused(&executable)? {
                continue;
            }
            let changed = compiler.with_source(source);
            // A guess about a line that does not even compile was a wrong one.
            let Ok(build) = changed.build() else { continue };
            let redirected = Executable::new(build, compiler.supervisor.clone());
            if stream == Stream::Input || !is_unused(&redirected)? {
                redirects.extend(lines);
                (executable, compiler) = (Arc::new(redirected), changed);
            }
        }
        _ = self.redirects.set(redirects);
        if compiler.options.role == Role::Suspect {
            let build = move || Some(Executable::new(compiler.sanitized()?, compiler.supervisor));
            *lock(&self.sanitizing) = Some(std::thread::Builder::new().spawn(build)?);
        }
        Ok(executable)
    }
}

impl Program for Runner {
    fn run(&self, input: &str, terms: Terms) -> Result<Run> {
        let run = self.chosen(input)?.run(input, terms)?;
        match run.outcome {
            Outcome::Exited(_) if executable::lacks_something(&run) => {
                Err(executable::unusable(&run))
            }
            _ => Ok(run),
        }
    }

    /// It is built from the first run on, beside the search.
    fn sanitized(&self) -> Option<&dyn Program> {
        let wait = || lock(&self.sanitizing).take()?.join().ok()?;
        Some(self.sanitized.get_or_init(wait).as_ref()?)
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.untouched.supervisor.close();
        self.sanitized();
    }
}

fn cannot_open(path: &Path) -> impl Fn(std::io::Error) -> Error {
    move |error| {
        let cause = error.to_string();
        Error::invalid(crate::message!("runner-cannot-open", file = file_name(path), cause))
    }
}

/// A path that is safe to print.
fn file_name(path: &Path) -> Message {
    crate::text::human::printable_line(&path.to_string_lossy()).into()
}
