//! The commands that run a program.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use super::languages::LANGUAGES;
use super::{Options, cannot_open, file_name, platform};
use crate::{Error, Message, Result, message};

/// The stack of a compiled program, in bytes.
pub const STACK: u64 = 256 << 20;

/// These would change what a program prints, or how it ends, and no judge sets them.
const UNWANTED_VARIABLES: [&str; 6] = [
    "FORCE_COLOR",
    "CLICOLOR_FORCE",
    "PYTHONINSPECT",
    "PYTHONIOENCODING",
    "PYTHONOPTIMIZE",
    "PYTHONWARNINGS",
];

type Starter = Box<dyn Fn() -> Command + Send + Sync>;

/// How to run a program.
pub struct Build {
    pub once: Starter,
    pub resident: Option<Starter>,
    /// Whether a harness calls a function, and writes what it returns.
    pub is_function: bool,
    /// Whether reading its input would move the position of standard input.
    pub shows_reading: bool,
    /// Exit codes which mean that the program could not be started.
    pub unusable: &'static [i32],
    /// Memory that the runtime needs beyond the program's limit.
    pub headroom: u64,
    /// Extra time for a resident's first run.
    pub warm_up: Duration,
    /// Reads a sanitizer's finding from the error output, given the file's own name.
    pub finding: fn(&str, &str) -> Option<Finding>,
    pub names: Names,
    pub warnings: String,
}

/// Undefined behaviour that a sanitizer has reported.
pub struct Finding {
    pub cause: Message,
    /// The error output, with only those lines of the report that concern the author.
    pub errors: String,
}

/// The name that the author knows the source by, and those that its copy goes by.
#[derive(Clone, Default)]
pub struct Names {
    pub own: String,
    /// Each is replaced in turn.
    pub changes: Vec<(String, String)>,
}

impl Build {
    /// A program that runs only in a process of its own.
    pub fn new(once: &Command) -> Self {
        Self::started_by(starter(once))
    }

    /// Adds the way to start a resident.
    pub fn with_resident(self, resident: &Command) -> Self {
        Self { resident: Some(starter(resident)), ..self }
    }

    /// A command runs in the user's own folder, where its paths make sense.
    pub fn shell(line: &str) -> Self {
        let line = line.to_owned();
        let start = move || {
            let mut command = platform::shell(&line);
            command.current_dir(".");
            command
        };
        Self { unusable: platform::SHELL_FAILURES, ..Self::started_by(Box::new(start)) }
    }

    pub fn executable(path: &Path, options: &Options) -> Result<Self> {
        path.metadata().map_err(cannot_open(path))?;
        let file = file_name(path);
        let Ok(program) = which::which(std::path::absolute(path)?) else {
            let known = LANGUAGES.map(|language| language.name).join(", ");
            return Err(Error::invalid(match path.extension().filter(|it| *it != "txt") {
                Some(_) => message!("runner-other-language", file, known),
                None => message!("runner-unknown-language", file),
            }));
        };
        match options.flags {
            Some(_) => Err(Error::invalid(message!("runner-flags-unused", file))),
            None => Ok(Self::new(&Command::new(program))),
        }
    }

    pub fn once(&self) -> Command {
        without_unwanted((self.once)())
    }

    pub fn resident(&self) -> Option<Command> {
        self.resident.as_ref().map(|start| without_unwanted(start()))
    }

    fn started_by(once: Starter) -> Self {
        Self {
            once,
            resident: None,
            is_function: false,
            shows_reading: true,
            unusable: &[],
            headroom: 0,
            warm_up: Duration::ZERO,
            finding: |_, _| None,
            names: Names::default(),
            warnings: String::new(),
        }
    }
}

impl Names {
    /// A message about the copy, as if it were about the user's own file.
    pub fn apply(&self, message: String) -> String {
        self.changes.iter().fold(message, |message, (old, new)| message.replace(old, new))
    }
}

pub fn copy(command: &Command) -> Command {
    let mut copy = Command::new(command.get_program());
    copy.args(command.get_args())
        .envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    command.get_current_dir().map(|folder| copy.current_dir(folder));
    copy
}

fn starter(command: &Command) -> Starter {
    let command = copy(command);
    Box::new(move || copy(&command))
}

fn without_unwanted(mut command: Command) -> Command {
    UNWANTED_VARIABLES.iter().for_each(|name| _ = command.env_remove(name));
    command
}
