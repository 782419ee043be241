//! What a language needs in order to build a source file: its tool, a folder, and a way to run steps.

use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use super::build::{Build, Names, copy};
use super::folder::WorkingFolder;
use super::process::Process;
use super::resident::UNUSABLE;
use super::source::Source;
use super::supervisor::Supervisor;
use super::watchdog::Watchdog;
use super::{Options, file_name};
use crate::program::{Outcome, Run, Terms};
use crate::text::human::printable_line;
use crate::{Error, Message, Result, message};

const COMPILING: Terms = Terms::strict(Duration::from_secs(120));
const COMPILING_MEMORY: u64 = 4 << 30;
const MOST_COMPILER_LINES: usize = 60;
const SMALLEST_HEAP_MIB: u64 = 16;
/// Virtual machines get the limit for their heap, and this much more for themselves.
pub const HEADROOM: u64 = 192 << 20;

/// A source file, and how to build it.
#[derive(Clone)]
pub struct Compiler {
    pub source: Source,
    pub options: Options,
    pub supervisor: Arc<Supervisor>,
    pub flags: Vec<String>,
}

/// One build in progress, in a folder of its own.
pub struct Job<'a> {
    pub compiler: &'a Compiler,
    pub source: &'a Source,
    pub folder: PathBuf,
    /// The installed compiler or interpreter.
    pub tool: PathBuf,
    names: Names,
}

/// What a harness found in the file.
pub enum Form {
    /// The function that the judge calls, and what the harness needs to know about it.
    Function(String),
    /// A whole program, likewise.
    Program(String),
}

impl Compiler {
    pub fn new(source: Source, options: &Options, supervisor: Arc<Supervisor>) -> Result<Self> {
        let flags = shlex::split(options.flags.as_deref().unwrap_or(source.language.flags));
        let flags = flags.ok_or_else(|| Error::invalid(message!("runner-flags-quote")))?;
        Ok(Self { source, options: options.clone(), supervisor, flags })
    }

    pub fn with_source(&self, source: Source) -> Self {
        Self { source, ..self.clone() }
    }

    pub fn build(&self) -> Result<Build> {
        self.build_by(self.source.language.build)
    }

    /// There is none if the language, or this installation of it, has no sanitizers.
    pub fn sanitized(&self) -> Option<Build> {
        self.build_by(self.source.language.sanitized?).ok()
    }

    fn build_by(&self, steps: fn(&mut Job) -> Result<Build>) -> Result<Build> {
        let source = &self.source;
        let folder = tempfile::tempdir_in(self.supervisor.scratch())?.keep();
        let own = file_name(&source.path).to_string();
        let changes = vec![(format!("{}{MAIN_SEPARATOR}", folder.display()), String::new())];
        let tool = source.language.tools().remove(0)?;
        let mut job = Job { compiler: self, source, folder, tool, names: Names { own, changes } };
        let build = steps(&mut job)?;
        let opens_input = ["../input", "/dev/stdin"].iter().any(|path| source.text.contains(path));
        Ok(Build { shows_reading: !build.is_function && !opens_input, names: job.names, ..build })
    }
}

impl Job<'_> {
    /// Saves the text to compile, under the source's own name with this extension.
    pub fn save_source(&mut self, extension: &str, text: &str) -> Result<PathBuf> {
        let name = Path::new(self.source.path.file_name().unwrap_or_default());
        self.save_source_as(&name.with_extension(extension), text)
    }

    pub fn save_source_as(&mut self, name: &Path, text: &str) -> Result<PathBuf> {
        let file = self.save(Path::new("source").join(name), text)?;
        self.names.changes.insert(0, (file.display().to_string(), self.names.own.clone()));
        Ok(file)
    }

    /// Has messages show `new` where the tools say `old`.
    pub fn rename(&mut self, old: String, new: String) {
        self.names.changes.push((old, new));
    }

    pub fn save_harness(&self, name: &str, text: &str) -> Result<PathBuf> {
        self.save(Path::new("harness").join(name), text)
    }

    /// The tool with its flags. It runs in the user's own folder, where their paths make sense.
    pub fn tool(&self) -> Command {
        let mut command = Command::new(&self.tool);
        command.args(&self.compiler.flags).current_dir(".");
        command
    }

    /// The path for an executable.
    pub fn program(&self) -> PathBuf {
        self.folder.join("program").with_extension(std::env::consts::EXE_EXTENSION)
    }

    pub fn heap_mib(&self) -> u64 {
        (self.compiler.options.memory_limit >> 20).max(SMALLEST_HEAP_MIB)
    }

    /// The real interpreter, as the user's folder chooses it. A version manager's launcher would
    /// choose another in the scratch folder, and can take longer to start than the interpreter.
    pub fn locate(&self, asking: &[&str]) -> Result<PathBuf> {
        let ask = |tool: Result<PathBuf>| {
            let tool = tool?;
            let run = self.attempt(Command::new(&tool).args(asking).current_dir("."))?;
            match run.outcome {
                Outcome::Ended => Ok(run.output.trim().into()),
                _ => Err(self.tool_failure(&tool, &run)),
            }
        };
        let mut tools = self.source.language.tools().into_iter();
        let first = ask(tools.next().expect("a missing tool is an error"));
        first.or_else(|error| tools.map(ask).find(Result::is_ok).unwrap_or(Err(error)))
    }

    /// Asks a harness in its `check` mode. Where the judge calls a function, a whole program that
    /// reads its input will do as well.
    pub fn form(&self, check: &Command) -> Result<Form> {
        let answer = self.run(check)?.output;
        let answer = answer.trim().lines().last().unwrap_or_default();
        let (form, details) = answer.split_once(' ').unwrap_or((answer, ""));
        match &self.compiler.options.call {
            _ if form == "function" => Ok(Form::Function(details.to_owned())),
            Some(_) if !self.source.reads_input() => Err(self.lacks_function()),
            _ => Ok(Form::Program(details.to_owned())),
        }
    }

    pub fn lacks_function(&self) -> Error {
        let call = self.compiler.options.call.as_ref().map(ToString::to_string).unwrap_or_default();
        let (file, language) = (&self.names.own, self.source.language);
        Error::invalid(match language.has_functions {
            true => message!("runner-no-function", file, call),
            false => message!("runner-needs-main", file, call, language = language.name),
        })
    }

    /// Whether the file is written for a judge that supplies its imports, as LeetCode does.
    /// Programmers, whose functions are all called `solution`, supplies none.
    pub fn relies_on_imports(&self) -> bool {
        self.compiler.options.call.as_ref().is_some_and(|call| call.name != "solution")
    }

    /// Runs a step that must succeed.
    pub fn run(&self, command: &Command) -> Result<Run> {
        let run = self.attempt(command)?;
        let file = &self.names.own;
        let is_about_file = [file.as_str(), "undefined reference", "Undefined symbols"]
            .iter()
            .any(|sign| run.errors.contains(sign) || run.output.contains(sign));
        match run.outcome {
            Outcome::Ended => Ok(run),
            Outcome::Exited(UNUSABLE) => Err(super::executable::unusable(&run)),
            Outcome::Exited(_) if is_about_file => {
                let words = quoted_lines(&run);
                Err(Error::invalid(match self.source.hint() {
                    Some(hint) => message!("runner-no-compile-hint", file, hint, words),
                    None => message!("runner-no-compile", file, words),
                }))
            }
            _ => Err(self.tool_failure(command.get_program().as_ref(), &run)),
        }
    }

    fn attempt(&self, command: &Command) -> Result<Run> {
        let supervisor = &self.compiler.supervisor;
        let mut folder = WorkingFolder::new(supervisor.scratch())?;
        let mut command = copy(command);
        folder.connect(command.env("TMPDIR", &self.folder), true)?;
        let watchdog = Watchdog { supervisor, terms: COMPILING, memory: COMPILING_MEMORY };
        let ending = watchdog.watch(&Process::spawn(command, &supervisor.processes)?, &folder)?;
        if ending.outcome == Outcome::Cancelled {
            return Err(Error::Io(std::io::ErrorKind::Interrupted.into()));
        }
        let run = Run::new(ending.outcome, self.names.apply(folder.output()?), ending.time);
        Ok(Run { errors: self.names.apply(folder.errors()?), ..run })
    }

    fn tool_failure(&self, tool: &Path, run: &Run) -> Error {
        let (tool, file) = (file_name(tool), &self.names.own);
        let (ending, words) = (run.ending(), quoted_lines(run));
        Error::invalid(message!("runner-tool-fails", tool, file, ending, words))
    }

    fn save(&self, path: PathBuf, text: &str) -> Result<PathBuf> {
        let path = self.folder.join(path);
        path.parent().into_iter().try_for_each(fs::create_dir_all)?;
        fs::write(&path, text)?;
        Ok(path)
    }
}

/// Both ways to run a harness that takes `once` or `resident`, and then these arguments.
pub fn harnessed(harness: &Command, arguments: &[String]) -> Build {
    let [once, resident] = ["once", "resident"].map(|mode| in_mode(harness, mode, arguments));
    Build { unusable: &[UNUSABLE], ..Build::new(&once).with_resident(&resident) }
}

pub fn in_mode(harness: &Command, mode: &str, arguments: &[String]) -> Command {
    let mut command = copy(harness);
    command.arg(mode).args(arguments);
    command
}

/// What a tool said, with each line on a new one.
fn quoted_lines(run: &Run) -> Message {
    let lines = run.errors.lines().chain(run.output.lines()).take(MOST_COMPILER_LINES);
    String::from_iter(lines.map(|line| format!("\n{}", printable_line(line)))).into()
}
