//! The characters that stand for colours.

use itertools::Itertools;

use crate::text::human::quoted;
use crate::text::{fold, is_separator};
use crate::toggle::Board;
use crate::toggle::board::Cells;
use crate::{Error, Message, Result, message};

const BETWEEN: u8 = 0xfe;
const UNKNOWN: u8 = 0xfd;

#[derive(Clone, Debug)]
pub(in crate::toggle) struct Symbols {
    /// The character to write for each colour.
    characters: Vec<char>,
    are_named: bool,
    /// The meaning of each byte that is a whole character.
    meanings: [u8; 256],
}

impl Symbols {
    /// `-` and `+`, or digits.
    pub fn standard(colors: u8) -> Self {
        let digits = (b'0'..b'0' + colors).map(char::from).collect();
        let mut symbols = Self::from_characters(digits, false);
        (symbols.meanings[usize::from(b'-')], symbols.meanings[usize::from(b'+')]) = (0, 1);
        if colors == 2 {
            symbols.characters = vec!['-', '+'];
        }
        symbols
    }

    /// 0 and 1, for yes and no.
    pub fn flags() -> Self {
        Self::from_characters(vec!['0', '1'], true)
    }

    pub fn named(text: &str, colors: u8) -> Result<Self> {
        let characters = text.chars().map(fold).collect_vec();
        let is_reserved = |&c: &char| {
            c == '/' || c == '`' || c.is_control() || c.is_ascii() && is_separator(c as u8)
        };
        if characters.len() != usize::from(colors) || !characters.iter().all_unique() {
            return Err(Error::invalid(message!("toggle-symbols-miscounted", colors)));
        }
        if characters.iter().any(is_reserved) {
            return Err(Error::invalid(message!("toggle-symbols-reserved")));
        }
        Ok(Self::from_characters(characters, true))
    }

    pub fn with_colors(&self, colors: u8) -> Result<Self> {
        if self.are_named {
            Self::named(&String::from_iter(&self.characters), colors)
        } else {
            Ok(Self::standard(colors))
        }
    }

    /// The number of symbols, if a user has named them.
    pub fn named_colors(&self) -> Option<u8> {
        self.are_named.then(|| self.colors())
    }

    /// Also reads `0`, `1` and so on, where they mean nothing else.
    pub fn or_digits(&self) -> Self {
        let mut symbols = self.clone();
        for (color, meaning) in (0..self.colors()).zip(&mut symbols.meanings[usize::from(b'0')..]) {
            if *meaning == UNKNOWN {
                *meaning = color;
            }
        }
        symbols
    }

    /// Also reads `?` for any colour, where it means nothing else.
    pub fn or_any(&self) -> Self {
        let mut symbols = self.clone();
        if !self.is_cell('?') {
            symbols.meanings[usize::from(b'?')] = Board::ANY;
        }
        symbols
    }

    pub fn character(&self, cell: u8) -> char {
        self.characters.get(usize::from(cell)).copied().unwrap_or(if cell == Board::ANY {
            '?'
        } else {
            '_'
        })
    }

    /// Appends the cells of a row, or gives the offset of a character that is no cell.
    #[inline]
    pub fn read_row(&self, text: &str, cells: &mut Cells) -> Result<(), usize> {
        let start = cells.len();
        cells.extend_from_slice(text.as_bytes());
        let mut highest = 0;
        for cell in &mut cells[start..] {
            *cell = self.meanings[usize::from(*cell)];
            highest |= *cell;
        }
        if highest < 0x80 {
            return Ok(());
        }
        cells.truncate(start);
        for (offset, character) in text.char_indices() {
            match self.meaning(character) {
                UNKNOWN => return Err(offset),
                BETWEEN => {}
                cell => cells.push(cell),
            }
        }
        Ok(())
    }

    pub fn is_cell(&self, character: char) -> bool {
        !matches!(self.meaning(character), UNKNOWN | BETWEEN)
    }

    /// What is wrong with a character that is no cell.
    pub fn complaint(&self, character: char) -> Message {
        let word = quoted(&character.to_string());
        match character {
            '?' => message!("toggle-free-cell-on-board"),
            _ if self.are_named => {
                message!("toggle-not-a-symbol", word, symbols = self.characters.iter().join(" "))
            }
            '3'..='9' if character.to_digit(10) == Some(self.colors().into()) => message!(
                "toggle-colors-from-one",
                colors = self.colors(),
                symbols = String::from_iter('1'..=character)
            ),
            '2'..='9' => message!(
                "toggle-no-such-color",
                colors = self.colors(),
                color = character.to_string()
            ),
            _ => message!("toggle-not-a-cell", word),
        }
    }

    fn from_characters(characters: Vec<char>, are_named: bool) -> Self {
        let mut meanings =
            std::array::from_fn(|byte| if is_separator(byte as u8) { BETWEEN } else { UNKNOWN });
        meanings[usize::from(b'_')] = Board::HOLE;
        for (color, &character) in
            (0..).zip(&characters).filter(|(_, character)| character.is_ascii())
        {
            meanings[character as usize] = color;
        }
        Self { characters, are_named, meanings }
    }

    fn colors(&self) -> u8 {
        self.characters.len() as u8
    }

    fn meaning(&self, character: char) -> u8 {
        if character.is_ascii() {
            return self.meanings[character as usize];
        }
        self.characters
            .iter()
            .position(|&known| known == character)
            .map_or(UNKNOWN, |color| color as u8)
    }
}
