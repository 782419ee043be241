//! The lines of a problem file, and places in them.

use crate::text::{InputError, fold};
use crate::{Error, Message, message};

const TAB_WIDTH: usize = 4;

/// A place in a problem file. Both counts start at 0, and the column is in characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub line: usize,
    pub column: usize,
}

/// A mistake in a problem file.
#[derive(Debug)]
pub struct Fault {
    pub spot: Spot,
    pub cause: Message,
}

pub type Parsed<T> = Result<T, Fault>;

impl Spot {
    pub fn fault<T>(self, cause: Message) -> Parsed<T> {
        Err(Fault { spot: self, cause })
    }

    pub fn after(self, characters: usize) -> Self {
        Self { column: self.column + characters, ..self }
    }
}

/// A problem file, kept so that errors can quote it.
#[derive(Debug, Default)]
pub struct Source {
    pub name: String,
    pub lines: Vec<String>,
}

impl Source {
    pub fn new(name: &str, text: &str) -> Self {
        Self { name: name.to_owned(), lines: split_lines(text).map(str::to_owned).collect() }
    }

    pub fn error(&self, Fault { spot, cause }: Fault) -> Error {
        let text = self.lines.get(spot.line).map_or("", String::as_str);
        Error::Input(Box::new(InputError::new(&self.name, spot.line + 1, text, spot.column, cause)))
    }

    pub fn note(&self, Fault { spot, cause }: Fault) -> Message {
        message!("layout-note", file = &self.name, line = (spot.line + 1).to_string(), cause)
    }

    /// A line without its comment.
    pub fn statement(&self, line: usize) -> String {
        let written = &self.lines[line];
        let length = meaningful(written).chars().count();
        written.chars().take(length).collect::<String>().trim().to_owned()
    }
}

/// The lines of a text, whichever way they end.
pub fn split_lines(text: &str) -> impl Iterator<Item = &str> {
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    text.lines().flat_map(|line| line.split('\r'))
}

pub fn indent(line: &str) -> usize {
    let spaces = line.chars().take_while(|&character| fold(character) == ' ');
    spaces.map(|space| if space == '\t' { TAB_WIDTH } else { 1 }).sum()
}

/// A line up to its comment, in plain signs. Each character keeps its column.
pub fn meaningful(line: &str) -> String {
    let mut text = String::new();
    let mut depth = 0usize;
    let mut is_quoted = false;
    let mut is_pattern = false;
    let mut is_class = false;
    let mut is_escaped = false;
    for character in line.chars().map(plain_sign) {
        match character {
            _ if std::mem::take(&mut is_escaped) => {}
            '\\' if is_quoted || is_pattern => is_escaped = true,
            '"' if !is_pattern => is_quoted = !is_quoted,
            _ if is_quoted => {}
            ']' if is_class => is_class = false,
            _ if is_class => {}
            '~' => is_pattern = true,
            '[' if is_pattern => is_class = true,
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            '#' if depth == 0 && (text.is_empty() || text.ends_with(' ')) => break,
            _ => {}
        }
        text.push(character);
    }
    text
}

fn plain_sign(character: char) -> char {
    match character {
        '“' | '”' => '"',
        '–' | '—' => '-',
        '【' => '[',
        '】' => ']',
        '∼' | '〜' => '~',
        '∣' => '|',
        _ => fold(character),
    }
}
