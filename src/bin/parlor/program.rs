//! The options for a user's program, which `hunt` and `race` share.

use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use parlor::problem::Call;
use parlor::runner::{self, LANGUAGES, Language, Role};

use crate::options::Options;
use crate::signals::Interrupt;

/// The time for one run, unless an option or a problem file gives another.
pub const TIME_LIMIT: Duration = Duration::from_secs(10);

// As a doc comment, this would replace the verb's.
#[derive(clap::Args)]
#[command(next_help_heading = "The program")]
pub struct ProgramOptions {
    /// Its language [default: by the file's extension]
    #[arg(long, ignore_case = true, value_parser = language())]
    pub language: Option<&'static Language>,
    /// Flags for its compiler or interpreter, in place of the judge's (for C++, -O2 -std=gnu++17)
    #[arg(long, value_name = "FLAGS", allow_hyphen_values = true)]
    pub flags: Option<String>,
    /// Accept any shortest answer in any order, as POJ does
    #[arg(long)]
    pub any_order: bool,
}

impl ProgramOptions {
    pub fn runner(
        &self,
        options: &Options,
        call: Option<Call>,
        role: Role,
        interrupt: &Interrupt,
    ) -> runner::Options {
        runner::Options {
            language: self.language,
            flags: self.flags.clone(),
            call,
            role,
            memory_limit: options.memory_bytes().unwrap_or(runner::Options::default().memory_limit),
            cancel: Some(interrupt.flag()),
        }
    }
}

fn language() -> impl TypedValueParser<Value = &'static Language> {
    let words =
        LANGUAGES.map(|it| PossibleValue::new(it.words[0]).aliases(it.words[1..].iter().copied()));
    PossibleValuesParser::new(words)
        .map(|word| Language::named(&word).expect("clap has checked it"))
}
