//! Setting a puzzle's options. Each step leaves a puzzle that is sound, and their order is free.

use std::sync::Arc;

use super::board::{LONGEST_SIDE, MOST_COLORS, colors_in};
use super::ring::Ring;
use super::rules::Rule;
use super::text::Symbols;
use super::{Board, Shape, Switches, Toggle};
use crate::{Error, Message, Result, Size, message};

const FEWEST_COLORS: u8 = 2;

impl Toggle {
    /// A press changes its whole row and column.
    pub fn fridge() -> Self {
        Self::with(Rule::Fridge)
    }

    /// A press changes the cells of a shape centred on it. With the cross, games of Flip are taken
    /// too, each by its own rule.
    pub fn lights(shape: Shape) -> Self {
        let is_rule_chosen = shape != Shape::cross();
        Self { is_rule_chosen, ..Self::with(Rule::Shape { shape, wrap: false }) }
    }

    /// As [`lights`](Self::lights), on a board whose opposite edges are joined.
    pub fn wrapped_lights(shape: Shape) -> Self {
        Self::with(Rule::Shape { shape, wrap: true })
    }

    /// A press is one of the given switches.
    pub fn switches(switches: Switches) -> Self {
        Self::with(Rule::Switches(Arc::new(switches)))
    }

    /// Sets the number of colours, from 2 to 10. Without this, there is one for each of the
    /// [symbols](Self::symbols), or else as few as the target and the switches allow.
    pub fn colors(self, colors: u8) -> Result<Self> {
        if !(FEWEST_COLORS..=MOST_COLORS).contains(&colors) {
            let cause = message!("toggle-colors-out-of-range", most = MOST_COLORS, colors);
            return Err(Error::invalid(cause));
        }
        Self { asked_colors: Some(colors), ..self }.settled()
    }

    /// Sets the board to reach. A board of one cell stands for any size, filled with its colour.
    pub fn target(self, target: Board) -> Result<Self> {
        Self { target, ..self }.settled()
    }

    /// Names the characters that text uses for colour 0, colour 1 and so on.
    pub fn symbols(self, symbols: &str) -> Result<Self> {
        let count = symbols.chars().count().clamp(FEWEST_COLORS.into(), MOST_COLORS.into());
        let symbols = Symbols::named(symbols, self.asked_colors.unwrap_or(count as u8))?;
        Self { symbols, ..self }.settled()
    }

    /// Sets the size of every board that is read or made.
    pub fn size(self, size: Size) -> Result<Self> {
        Self { size: Some(size.within(LONGEST_SIDE)?), ..self }.settled()
    }

    fn with(rule: Rule) -> Self {
        let colors = rule.colors();
        Self {
            rule,
            is_rule_chosen: true,
            asked_colors: None,
            ring: Ring::new(colors),
            target: Board::of(Size::square(1), smallvec::smallvec![0]),
            symbols: Symbols::standard(colors),
            size: None,
        }
    }

    /// Works out the colours anew, and checks that the options agree.
    fn settled(self) -> Result<Self> {
        let needed = self.rule.colors().max(colors_in(&self.target.cells));
        let colors = self.asked_colors.or(self.symbols.named_colors()).unwrap_or(needed);
        let symbols = self.symbols.with_colors(colors)?;
        if needed > colors {
            return Err(Error::invalid(message!("toggle-colors-exceeded", colors)));
        }
        if self.target.has_holes() && (self.is_fridge() || self.target_size().is_none()) {
            return Err(Error::invalid(message!("toggle-target-hole")));
        }
        match self.clash_of_sizes() {
            Some(cause) => Err(Error::invalid(cause)),
            None => Ok(Self { ring: Ring::new(colors), symbols, ..self }),
        }
    }

    fn clash_of_sizes(&self) -> Option<Message> {
        match (self.size, self.target_size(), self.switch_size()) {
            (Some(asked), Some(target), _) if asked != target => {
                Some(message!("toggle-size-against-target", asked, target))
            }
            (_, Some(target), Some(switches)) if target != switches => {
                Some(message!("toggle-target-against-switches", target, switches))
            }
            (Some(asked), _, Some(switches)) if asked != switches => {
                Some(message!("toggle-size-against-switches", asked, switches))
            }
            _ => None,
        }
    }
}

impl Rule {
    /// The fewest colours that it can be played with.
    fn colors(&self) -> u8 {
        match self {
            Self::Switches(switches) => colors_in(&switches.effects).max(FEWEST_COLORS),
            _ => FEWEST_COLORS,
        }
    }
}
