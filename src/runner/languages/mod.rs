//! The languages that a program can be written in. Each is one file, with at most a harness beside it.

mod c;
mod java;
mod javascript;
mod python;
mod rust;

use std::path::{Path, PathBuf};

use super::build::Build;
use super::compiler::Job;
use super::redirect::Opening;
use super::source::Source;
use crate::{Error, Message, Result, message};

/// Every language. C++ comes before C, since it has C's hallmarks too.
pub const LANGUAGES: [&Language; 6] =
    [&java::JAVA, &python::PYTHON, &c::CPP, &c::C, &javascript::JAVASCRIPT, &rust::RUST];

/// The comments and literals of C and its relatives.
const C_LIKE_NON_CODE: &str =
    r#"//.*|(?s:/\*.*?\*/|""".*?""")|"(?:\\.|[^"\\\n])*"|'(?:\\.[^'\n]*|[^'\\\n])'"#;

/// A language: how to know its files, and how to build them.
pub struct Language {
    /// Its name, such as `C++`.
    pub name: &'static str,
    /// The words that an option knows it by. The usual one comes first.
    pub words: &'static [&'static str],
    /// The extensions of its files.
    pub extensions: &'static [&'static str],
    /// The names of its compiler or interpreter, best first.
    pub(super) tools: &'static [&'static str],
    /// A judge's usual flags.
    pub(super) flags: &'static str,
    /// Whether a judge's function can be called in it.
    pub(super) has_functions: bool,
    /// A pattern for its comments and its literals of text.
    pub(super) non_code: &'static str,
    /// A pattern that few files in other languages match.
    pub(super) hallmark: &'static str,
    /// The calls that open a file in place of standard input or output.
    pub(super) openings: &'static [Opening],
    /// A likely reason why a file does not compile, if the compiler would not say it.
    pub(super) hint: fn(&Source) -> Option<Message>,
    pub(super) build: fn(&mut Job) -> Result<Build>,
    pub(super) sanitized: Option<fn(&mut Job) -> Result<Build>>,
}

impl Language {
    /// The language that a file's extension names.
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?;
        let is_own = |own: &&str| extension.eq_ignore_ascii_case(own);
        LANGUAGES.into_iter().find(|language| language.extensions.iter().any(is_own))
    }

    /// The language that has this among its [`words`](Self::words).
    pub fn named(word: &str) -> Option<&'static Self> {
        let is_own = |own: &&str| word.eq_ignore_ascii_case(own);
        LANGUAGES.into_iter().find(|language| language.words.iter().any(is_own))
    }

    /// Its installed tools, or else the one error that says what to install.
    pub(super) fn tools(&self) -> Vec<Result<PathBuf>> {
        let found = self.tools.iter().filter_map(|name| which::which(name).ok());
        let found: Vec<_> = found.map(Ok).collect();
        if found.is_empty() { vec![Err(self.lacks(self.tools[0]))] } else { found }
    }

    fn lacks(&self, tool: &str) -> Error {
        Error::invalid(message!("runner-no-tool", language = self.name, tool))
    }
}
