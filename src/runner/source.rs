//! A source file as its author keeps it.

use std::path::{Path, PathBuf};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use regex_lite::{Captures, Regex};

use super::languages::{LANGUAGES, Language};
use crate::{Message, Result, message};

const READS_INPUT: &str =
    r"System\.in\b|\b(stdin|cin|scanf|getchar|readFileSync)\b|\b(input|open)\(";

#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    pub language: &'static Language,
    /// In UTF-8, with line feeds.
    pub text: String,
    /// The text with spaces for its comments and literals, byte for byte.
    pub code: String,
}

impl Source {
    pub fn read(path: &Path, language: &'static Language) -> Result<Self> {
        let bytes = std::fs::read(path).map_err(super::cannot_open(path))?;
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes, true);
        // A byte order mark overrides the guess.
        let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(&bytes);
        let empty = Self { path: path.into(), language, text: String::new(), code: String::new() };
        Ok(empty.with_text(text.replace("\r\n", "\n").replace('\r', "\n")))
    }

    pub fn with_text(&self, text: String) -> Self {
        let non_code = pattern(self.language.non_code);
        let code = non_code.replace_all(&text, |found: &Captures| blank(&found[0])).into_owned();
        Self { path: self.path.clone(), language: self.language, text, code }
    }

    /// Whether the code, comments and literals aside, matches a pattern.
    pub fn has(&self, wanted: &str) -> bool {
        pattern(wanted).is_match(&self.code)
    }

    pub fn reads_input(&self) -> bool {
        self.has(READS_INPUT)
    }

    /// A likely reason why the file does not compile, if the compiler would not say it.
    pub fn hint(&self) -> Option<Message> {
        if pattern(r"(?m)^\s*```").is_match(&self.text) {
            return Some(message!("hint-fences"));
        }
        let is_like = |language: &&Language| pattern(language.hallmark).is_match(&self.text);
        let other = LANGUAGES.into_iter().find(is_like).filter(|_| !is_like(&self.language));
        (self.language.hint)(self).or_else(|| {
            other.map(|other| message!("hint-language", name = other.name, word = other.words[0]))
        })
    }
}

pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

/// As many spaces as the text has bytes, on the same lines.
fn blank(text: &str) -> String {
    text.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect()
}
