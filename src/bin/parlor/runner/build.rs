//! The commands that run a program.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use parlor::{Error, Result};

use super::platform;
use crate::input;

type Starter = Box<dyn Fn() -> Command + Send + Sync>;

/// How to run a program.
pub struct Build {
    pub once: Starter,
    pub resident: Option<Starter>,
    /// False for a `solution`, whose harness writes what it returns.
    pub prints_answer: bool,
    /// Whether reading its input would move the position of standard input.
    pub shows_reading: bool,
    /// Exit codes which mean that the program could not be started.
    pub unusable: &'static [i32],
    /// Memory that the runtime needs beyond the program's limit.
    pub headroom: u64,
    /// Extra time for a resident's first run.
    pub warm_up: Duration,
    pub renaming: Option<Renaming>,
    pub warnings: String,
}

/// The path of the prepared source, and the name that its author knows it by.
pub struct Renaming {
    pub copy: String,
    pub own: String,
}

impl Build {
    /// A command runs in the user's own folder, where its paths make sense.
    pub fn shell(line: &str) -> Self {
        let line = line.to_owned();
        let start = move || {
            let mut command = platform::shell(&line);
            command.current_dir(".");
            command
        };
        Self { unusable: platform::SHELL_FAILURES, ..Self::new(Box::new(start)) }
    }

    pub fn executable(path: &Path) -> Result<Self> {
        path.metadata().map_err(input::cannot_open(path))?;
        let program = which::which(std::path::absolute(path)?).map_err(|_| {
            Error::invalid(format!(
                "cannot tell the language of {} from its name; pass --language, or run it with \
                 --cmd",
                input::name(path)
            ))
        })?;
        Ok(Self::new(starter(Command::new(program))))
    }

    /// A message about the prepared source, as if it were about the user's own.
    pub fn in_own_names(&self, message: &str) -> String {
        self.renaming
            .as_ref()
            .map_or_else(|| message.to_owned(), |renaming| renaming.apply(message))
    }

    pub fn new(once: Starter) -> Self {
        Self {
            once,
            resident: None,
            prints_answer: true,
            shows_reading: true,
            unusable: &[],
            headroom: 0,
            warm_up: Duration::ZERO,
            renaming: None,
            warnings: String::new(),
        }
    }
}

impl Renaming {
    pub fn apply(&self, message: &str) -> String {
        message.replace(&self.copy, &self.own)
    }
}

pub fn starter(command: Command) -> Starter {
    Box::new(move || copy(&command))
}

pub fn copy(command: &Command) -> Command {
    let mut copy = Command::new(command.get_program());
    copy.args(command.get_args())
        .envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    copy
}
