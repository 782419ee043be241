//! Switches as lists of cells: `1 3; 1 2 3`, `A C; A B C`, or `left: left right; right: right`.

use std::collections::HashMap;
use std::str::FromStr;

use itertools::Itertools;

use crate::text::human::quoted;
use crate::text::{Line, Lines, OwnedLine, is_separator};
use crate::toggle::Switches;
use crate::toggle::board::MOST_CELLS;
use crate::toggle::switches::{CellCount, Wiring};
use crate::{Error, Message, Result, message};

/// One switch as it was typed.
pub(super) struct List<'a> {
    line: Line<'a>,
    text: &'a str,
    name: Option<&'a str>,
    pub words: Vec<&'a str>,
}

/// How cells are called. One way holds for all the switches.
#[derive(Clone, Copy, PartialEq)]
enum Spelling {
    Numbers,
    /// A is the first cell. Capitals may run together.
    Letters,
    /// The first switch's name is that of the first cell too, and so on.
    Names,
}

impl FromStr for Switches {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut lines = Lines::of_text("links", text);
        let mut kept = Vec::new();
        while lines.advance_to_content()? {
            kept.push(lines.line().keep());
        }
        switches(&lists(&kept))
    }
}

pub(super) fn lists(lines: &[OwnedLine]) -> Vec<List<'_>> {
    let lines = lines.iter().map(OwnedLine::line);
    let lists = lines.flat_map(|line| line.text.split(';').map(move |text| List::new(line, text)));
    lists.filter(|list| list.name.is_some() || !list.words.is_empty()).collect()
}

pub(super) fn switches(lists: &[List]) -> Result<Switches> {
    let places = places_by_name(lists)?;
    let spelling = Spelling::of(lists, &places);
    let cells = |list: &List| -> Result<Vec<usize>> {
        let read = |&word| spelling.cells(word, &places).map_err(|cause| list.error(word, cause));
        list.words.iter().map(read).flatten_ok().collect()
    };
    let mut switches = Switches::links(lists.iter().map(cells).collect::<Result<Vec<_>>>()?)?;
    if let (Spelling::Names, Wiring::Listed { cells, .. }) = (spelling, &mut switches.wiring) {
        *cells = CellCount::Exactly(lists.len());
    }
    let has_one_a_cell = switches.row().is_some_and(|row| row.columns == lists.len());
    if !places.is_empty() {
        switches.names = Some(lists.iter().filter_map(|list| list.name).map_into().collect());
    } else if spelling == Spelling::Letters && has_one_a_cell {
        switches.names = Some(('A'..='Z').take(lists.len()).map_into().collect());
    }
    Ok(switches)
}

/// Either every switch has a name of its own, or none has.
fn places_by_name<'a>(lists: &[List<'a>]) -> Result<HashMap<&'a str, usize>> {
    let mut places = HashMap::new();
    let are_named = lists.iter().any(|list| list.name.is_some());
    for (place, list) in lists.iter().enumerate().filter(|_| are_named) {
        let Some(name) = list.name.filter(|name| !name.is_empty()) else {
            return Err(list.error(list.text.trim_start(), message!("toggle-link-unnamed")));
        };
        if name.contains(char::is_control) {
            return Err(list.error(name, message!("input-not-text")));
        }
        if places.insert(name, place).is_some() {
            return Err(list.error(name, message!("toggle-link-named-twice", name = quoted(name))));
        }
    }
    Ok(places)
}

impl<'a> List<'a> {
    fn new(line: Line<'a>, text: &'a str) -> Self {
        let is_between = |c: char| c.is_ascii() && is_separator(c as u8);
        let (name, cells) = match text.split_once(':') {
            Some((name, cells)) => (Some(name.trim_matches(is_between)), cells),
            None => (None, text),
        };
        let words = cells.split(is_between).filter(|word| !word.is_empty()).collect();
        Self { line, text, name, words }
    }

    /// `part` is a slice of the line.
    fn error(&self, part: &str, cause: Message) -> Error {
        self.line.error(part.as_ptr().addr() - self.line.text.as_ptr().addr(), cause)
    }
}

impl Spelling {
    fn of(lists: &[List], places: &HashMap<&str, usize>) -> Self {
        let mut words = lists.iter().flat_map(|list| &list.words);
        let is_name = |word: &&str| !is_number(word) && word.len() > 1 && places.contains_key(word);
        if words.clone().any(is_name) {
            Self::Names
        } else if words.next().is_none_or(|word| is_number(word)) {
            Self::Numbers
        } else {
            Self::Letters
        }
    }

    /// The cells that a word stands for, counted from 0.
    fn cells(self, word: &str, places: &HashMap<&str, usize>) -> Result<Vec<usize>, Message> {
        let is_letters = |word: &str| match word.as_bytes() {
            [letter] => letter.is_ascii_alphabetic(),
            letters => letters.iter().all(u8::is_ascii_uppercase),
        };
        let letter = |letter: u8| usize::from(letter.to_ascii_uppercase() - b'A');
        match self {
            Self::Names => (places.get(word).map(|&place| vec![place]))
                .ok_or_else(|| message!("toggle-link-unknown-name", word = quoted(word))),
            Self::Numbers if word == "0" => Err(message!("toggle-link-zero")),
            Self::Numbers if is_number(word) && !word.starts_with('0') => match word.parse() {
                Ok(number @ ..=MOST_CELLS) => Ok(vec![number - 1]),
                _ => Err(message!("toggle-no-such-cell")),
            },
            Self::Letters if is_letters(word) => Ok(word.bytes().map(letter).collect()),
            _ => Err(message!("toggle-link-not-a-cell", word = quoted(word))),
        }
    }
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}
