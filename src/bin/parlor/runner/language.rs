//! The languages that a program can be written in, and their tools.

use std::fmt;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use parlor::{Error, Result};

use super::platform;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Language {
    Java,
    #[value(alias = "py")]
    Python,
    C,
    #[value(alias = "c++")]
    Cpp,
    #[value(name = "javascript", alias = "js")]
    JavaScript,
    Rust,
}

impl Language {
    /// The language that a file's extension names.
    pub fn of(path: &Path) -> Option<Self> {
        Self::value_variants().iter().copied().find(|language| language.extends(path))
    }

    /// Whether a file has one of this language's extensions.
    pub fn extends(self, path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        self.extensions().iter().any(|own| extension.eq_ignore_ascii_case(own))
    }

    /// The usual one comes first.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Java => &["java"],
            Self::Python => &["py"],
            Self::C => &["c"],
            Self::Cpp => &["cpp", "cc", "cxx", "c++"],
            Self::JavaScript => &["js", "cjs", "mjs"],
            Self::Rust => &["rs"],
        }
    }

    pub fn judges_flags(self) -> &'static str {
        match self {
            Self::C => "-O2 -std=gnu11 -DONLINE_JUDGE",
            Self::Cpp => "-O2 -std=gnu++17 -DONLINE_JUDGE",
            Self::Rust => "-O --edition 2021",
            Self::Java | Self::Python | Self::JavaScript => "",
        }
    }

    /// Whether the judge would call a `solution` in this language.
    pub fn has_solutions(self) -> bool {
        !matches!(self, Self::C | Self::Rust)
    }

    /// The installed compiler or interpreter.
    pub fn tool(self) -> Result<PathBuf> {
        let names: &[&str] = match self {
            Self::Java => &["javac"],
            Self::Python => platform::PYTHONS,
            Self::C => &["gcc", "clang", "cc"],
            Self::Cpp => &["g++", "clang++", "c++"],
            Self::JavaScript => &["node", "nodejs"],
            Self::Rust => &["rustc"],
        };
        names.iter().find_map(|name| which::which(name).ok()).ok_or_else(|| self.lacks(names[0]))
    }

    pub fn lacks(self, tool: &str) -> Error {
        Error::invalid(format!(
            "a {self} program needs `{tool}`, which is not installed or not on PATH"
        ))
    }

    /// A pattern for its comments and its literals of text.
    pub fn non_code(self) -> &'static str {
        match self {
            Self::Python => {
                r#"#.*|(?s:""".*?"""|'''.*?''')|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#
            }
            Self::JavaScript => {
                r#"//.*|(?s:/\*.*?\*/|`.*?`)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#
            }
            _ => r#"//.*|(?s:/\*.*?\*/|""".*?""")|"(?:\\.|[^"\\\n])*"|'(?:\\.[^'\n]*|[^'\\\n])'"#,
        }
    }

    /// A pattern that few files in other languages match.
    pub fn hallmark(self) -> &'static str {
        match self {
            Self::Java => r"(?m)^import java\.|public static void main|int\[\]\[\] board",
            Self::Python => r"(?m)^def \w+\(.*:|^import sys|^from \w+ import ",
            Self::Cpp => r"(?m)^#include\s*<(\w+|bits/.*)>|^using namespace ",
            Self::C => r"(?m)^#include\s*<stdio\.h>",
            Self::JavaScript => r"(?m)^function \w+\(|console\.log\(",
            Self::Rust => r"(?m)^fn main\(",
        }
    }

    /// Its name as `--language` takes it.
    pub fn option(self) -> String {
        self.to_possible_value().expect("no language is hidden").get_name().to_owned()
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Java => "Java",
            Self::Python => "Python",
            Self::C => "C",
            Self::Cpp => "C++",
            Self::JavaScript => "JavaScript",
            Self::Rust => "Rust",
        })
    }
}
