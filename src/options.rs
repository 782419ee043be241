//! The options that describe a puzzle, for the command line, a form or a binding.

mod typed;

#[cfg(test)]
mod tests;

use std::mem::take;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::duel::{Duel, Scoring};
use crate::pairs::Pairs;
use crate::text::Source;
use crate::text::human::quoted;
use crate::toggle::{self, Toggle};
use crate::{Error, Message, Result, Size, message};

/// One of the four puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PuzzleName {
    /// See [`Duel`].
    Duel,
    /// See [`Toggle::fridge`].
    Fridge,
    /// See [`Toggle::lights`].
    Lights,
    /// See [`Pairs`].
    Pairs,
}

/// A puzzle with its options, whichever it is.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a run makes only one")]
pub enum AnyPuzzle {
    /// `duel`.
    Duel(Duel),
    /// `fridge` or `lights`.
    Toggle(Toggle),
    /// `pairs`.
    Pairs(Pairs),
}

// As a doc comment, clap would show this in place of each verb's own.
#[doc = include_str!("options/about.md")]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct PuzzleOptions {
    /// Cards in a hand, or rows and columns of a board
    #[cfg_attr(feature = "cli", arg(long, value_name = "N|RxC"))]
    #[serde(with = "typed::text")]
    pub size: Option<Size>,

    /// What the higher card scores [default: sum]
    #[cfg_attr(feature = "cli", arg(long, help_heading = "Duel"))]
    pub scoring: Option<Scoring>,
    /// Also count the orders for each margin
    #[cfg_attr(feature = "cli", arg(long, help_heading = "Duel"))]
    #[serde(deserialize_with = "typed::flag")]
    pub distribution: bool,
    /// Also give the opponent's best and worst orders
    #[cfg_attr(feature = "cli", arg(long, help_heading = "Duel"))]
    #[serde(deserialize_with = "typed::flag")]
    pub replies: bool,
    /// Also give the orders in which the opponent wins the most rounds, and loses the fewest
    #[cfg_attr(feature = "cli", arg(long, help_heading = "Duel"))]
    #[serde(deserialize_with = "typed::flag")]
    pub most_wins: bool,

    /// The number of colours, from 2 to 10 [default: 2, or one for each symbol]
    #[cfg_attr(feature = "cli", arg(long, alias = "colours", value_name = "K"))]
    #[cfg_attr(feature = "cli", arg(help_heading = "Fridge and lights"))]
    #[serde(with = "typed::text")]
    pub colors: Option<u8>,
    /// The board to reach, with / between rows and ? for any colour; one digit fills it; `any` is
    /// any one colour [default: 0]
    #[cfg_attr(feature = "cli", arg(long, value_name = "BOARD", allow_hyphen_values = true))]
    #[cfg_attr(feature = "cli", arg(help_heading = "Fridge and lights"))]
    #[serde(with = "typed::text")]
    pub target: Option<String>,
    /// The characters for colour 0, colour 1 and so on
    #[cfg_attr(feature = "cli", arg(long, value_name = "TEXT", allow_hyphen_values = true))]
    #[cfg_attr(feature = "cli", arg(help_heading = "Fridge and lights"))]
    pub symbols: Option<String>,
    /// The cells that can be pressed, drawn as 1s: 111/101/111 [default: all]
    #[cfg_attr(feature = "cli", arg(long, value_name = "BOARD", allow_hyphen_values = true))]
    #[cfg_attr(feature = "cli", arg(help_heading = "Fridge and lights"))]
    #[serde(with = "typed::text")]
    pub buttons: Option<String>,

    /// What a press changes: cross, star, lines, hex, or a drawing such as 010/111/000 [default: cross]
    #[cfg_attr(feature = "cli", arg(long, allow_hyphen_values = true, help_heading = "Lights"))]
    #[serde(with = "typed::text")]
    pub shape: Option<String>,
    /// Join opposite edges
    #[cfg_attr(feature = "cli", arg(long, help_heading = "Lights"))]
    #[serde(deserialize_with = "typed::flag")]
    pub wrap: bool,
    /// The shape must fit on the board; a press is named by its top left cell
    #[cfg_attr(feature = "cli", arg(long, help_heading = "Lights"))]
    #[serde(deserialize_with = "typed::flag")]
    pub inside: bool,
    /// Switches in place of a shape, as the cells that each changes: '1 3; 1 2 3' or 'A: A C; B: B C'
    #[cfg_attr(feature = "cli", arg(long, value_name = "LISTS", help_heading = "Lights"))]
    #[serde(with = "typed::text")]
    pub links: Option<String>,
    /// Switches from a file, each a line that lists or draws the cells it changes
    #[cfg_attr(feature = "cli", arg(long, value_name = "FILE", help_heading = "Lights"))]
    pub switches: Option<Source>,

    /// Pairs on each board that is made, and the most on one that is read [default: 6]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", help_heading = "Pairs"))]
    #[serde(with = "typed::text")]
    pub pairs: Option<usize>,
}

/// Makes a puzzle of the options that were taken for it.
type Recipe = Box<dyn FnOnce() -> Result<AnyPuzzle>>;

impl PuzzleName {
    /// Every puzzle.
    pub const ALL: [Self; 4] = [Self::Duel, Self::Fridge, Self::Lights, Self::Pairs];

    /// As on the command line.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Duel => "duel",
            Self::Fridge => "fridge",
            Self::Lights => "lights",
            Self::Pairs => "pairs",
        }
    }
}

impl PuzzleOptions {
    /// Reads options by their names. A number or a flag may come as the text that was typed.
    ///
    /// Unlike plain deserializing, this gives an error that names the option at fault.
    pub fn from_fields(fields: &serde_json::Map<String, Value>) -> Result<Self> {
        Self::deserialize(fields).map_err(|_| {
            let is_bad = |(name, value): &(&String, _)| {
                Self::deserialize(json!({ name.as_str(): value })).is_err()
            };
            let (option, value) = fields.iter().find(is_bad).expect("each field is read alone");
            let value = quoted(&typed::spelling(value));
            Error::invalid(match json!(Self::default()).get(option) {
                Some(_) => message!("option-bad-value", option, value),
                None => message!("option-unknown", option = quoted(option)),
            })
        })
    }

    /// The puzzle that these options describe. An option of another puzzle is an error.
    pub fn puzzle(&self, name: PuzzleName) -> Result<AnyPuzzle> {
        let mut rest = self.clone();
        let recipe = rest.take_for(name);
        rest.refuse_all()?;
        recipe()
    }

    /// For a problem that takes none of these options: an error that names one that was given.
    pub fn refuse_all(&self) -> Result<()> {
        self.given().first().map_or(Ok(()), |option| Err(Error::invalid(self.stray(option))))
    }

    /// The names of the options that were given.
    pub fn given(&self) -> Vec<String> {
        let Value::Object(fields) = json!(self) else { unreachable!("a struct is an object") };
        let is_given = |value: &Value| !matches!(value, Value::Null | Value::Bool(false));
        fields.into_iter().filter(|(_, value)| is_given(value)).map(|(name, _)| name).collect()
    }

    /// An option is used only by taking it, so whatever is left would have been ignored.
    fn take_for(&mut self, name: PuzzleName) -> Recipe {
        let size = self.size.take();
        match name {
            PuzzleName::Duel => self.take_duel(size),
            PuzzleName::Fridge | PuzzleName::Lights => self.take_toggle(name, size),
            PuzzleName::Pairs => {
                let puzzle = Pairs { size, pairs: self.pairs.take() };
                Box::new(|| Ok(AnyPuzzle::Pairs(puzzle)))
            }
        }
    }

    fn take_duel(&mut self, size: Option<Size>) -> Recipe {
        let duel = Duel {
            scoring: self.scoring.take().unwrap_or_default(),
            distribution: take(&mut self.distribution),
            replies: take(&mut self.replies),
            most_wins: take(&mut self.most_wins),
            size: size.map(|size| size.rows),
        };
        Box::new(move || match size {
            Some(size) if size.rows != size.columns => {
                Err(Error::invalid(message!("option-size-of-hand")))
            }
            _ => Ok(AnyPuzzle::Duel(duel)),
        })
    }

    fn take_toggle(&mut self, name: PuzzleName, size: Option<Size>) -> Recipe {
        let is_lights = name == PuzzleName::Lights;
        let colors = self.colors.take();
        let symbols = self.symbols.take();
        let target = self.target.take();
        let buttons = self.buttons.take();
        let links = self.links.take_if(|_| is_lights);
        let inside = is_lights && take(&mut self.inside);
        let shape = self.shape.take_if(|_| is_lights);
        let switches = self.switches.take_if(|_| is_lights);
        let wrap = is_lights && take(&mut self.wrap);
        Box::new(move || {
            let options = toggle::Options {
                colors,
                symbols: symbols.as_deref(),
                switches: switches.as_ref().map(|source| source.lines("switches")).transpose()?,
                target: target.as_deref(),
                buttons: buttons.as_deref(),
                size,
                shape: shape.as_deref(),
                wrap,
                inside,
                links: links.as_deref(),
            };
            let toggle = if is_lights { options.lights() } else { options.fridge() };
            toggle.map(AnyPuzzle::Toggle)
        })
    }

    /// Says which puzzles would have taken an option.
    fn stray(&self, option: &String) -> Message {
        let takes_it = |&name: &PuzzleName| {
            let mut rest = self.clone();
            drop(rest.take_for(name));
            !rest.given().contains(option)
        };
        let owners = PuzzleName::ALL.into_iter().filter(takes_it).map(PuzzleName::as_str);
        match owners.collect_vec()[..] {
            [puzzle] => message!("option-of-one-puzzle", option, puzzle),
            [first, second] => message!("option-of-two-puzzles", option, first, second),
            _ => message!("option-of-the-puzzles", option),
        }
    }
}
