//! A source file as its author keeps it.

use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use clap::ValueEnum;
use parlor::{Error, Result};
use regex_lite::{Captures, Regex};

use super::language::Language;
use crate::input;

const READS_INPUT: &str =
    r"System\.in\b|\b(stdin|cin|scanf|getchar|readFileSync)\b|\b(input|open)\(";

pub struct Source<'a> {
    pub path: &'a Path,
    pub language: Language,
    /// In UTF-8, with line feeds.
    pub text: String,
    /// The text with spaces for its comments and literals, byte for byte.
    pub code: String,
}

impl<'a> Source<'a> {
    pub fn read(path: &'a Path, language: Language) -> Result<Self> {
        let bytes = input::bytes(path)?;
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes, true);
        // A byte order mark overrides the guess.
        let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(&bytes);
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let code = pattern(language.non_code())
            .replace_all(&text, |found: &Captures| blank(&found[0]))
            .into_owned();
        Ok(Self { path, language, text, code })
    }

    /// Whether the code, comments and literals aside, matches a pattern.
    pub fn has(&self, wanted: &str) -> bool {
        pattern(wanted).is_match(&self.code)
    }

    pub fn has_main(&self) -> bool {
        self.has(r"\bmain\s*\(")
    }

    /// Where the judge calls a function, a whole program that reads its input will do as well.
    pub fn is_solution(&self) -> Result<bool> {
        let (name, language) = (input::name(self.path), self.language);
        let cause = match language.has_solutions() {
            true if self.has(r"\bsolution\s*(=|\(\s*[^\s)])") => return Ok(true),
            true if !self.has(READS_INPUT) => "defines no `solution(board, r, c)`".to_owned(),
            false if !self.has_main() => format!(
                "needs a `main` that reads the judge's literal, since the judge calls no \
                 `solution` in {language}"
            ),
            _ => return Ok(false),
        };
        Err(Error::invalid(format!("{name} {cause}")))
    }

    /// A likely reason why the file does not compile, if the compiler would not say it.
    pub fn hint(&self) -> Option<String> {
        if self.has(r"import\s+(static\s+)?(org\.)?junit\b") {
            return Some("it imports JUnit, which the judge lacks too; remove the tests".into());
        }
        if self.language == Language::Cpp
            && self.has(r"(?s)\b(class|struct)\s+Solution\b.*\bsolution\s*\(")
        {
            return Some("`solution` must be a plain function, outside any class".into());
        }
        let is_like = |language: &Language| pattern(language.hallmark()).is_match(&self.text);
        // C++ has most of C's hallmarks, so it goes first.
        let other =
            [Language::Cpp].iter().chain(Language::value_variants()).copied().find(is_like)?;
        (other != self.language && (other, self.language) != (Language::C, Language::Cpp)).then(
            || format!("it looks like {other}; rename it, or pass --language {}", other.option()),
        )
    }
}

pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

/// As many spaces as the text has bytes, on the same lines.
fn blank(text: &str) -> String {
    text.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect()
}
