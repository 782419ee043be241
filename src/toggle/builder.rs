//! Setting a puzzle's options. Each step leaves a puzzle that is sound, and their order is free.

use std::sync::Arc;

use super::board::{MOST_COLORS, allowed};
use super::ring::Ring;
use super::rules::Rule;
use super::text::Symbols;
use super::{Board, Shape, Switches, Toggle, Window};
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

    /// A press changes the cells of a shape that lies wholly on the board, over no hole. It is
    /// named by the top left cell of the smallest rectangle that holds the shape.
    pub fn inside(window: Window) -> Self {
        Self::with(Rule::Inside(window))
    }

    /// A press changes one whole row or one whole column. As switches, the rows come first.
    pub fn lines() -> Self {
        Self::with(Rule::Lines)
    }

    /// A press changes a hexagon and its six neighbours. A board that is [read](Self::board) lies
    /// as it is indented. In any other, every second row lies half a cell to the right.
    pub fn hex() -> Self {
        Self::with(Rule::Hex { must_fit: false })
    }

    /// As [`hex`](Self::hex), where all seven cells must be on the board. A press is named by the
    /// first of them.
    pub fn hex_inside() -> Self {
        Self::with(Rule::Hex { must_fit: true })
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
    /// A cell of [`Board::ANY`] may end as it likes.
    pub fn target(self, target: Board) -> Result<Self> {
        let has_free_cells = target.cells.contains(&Board::ANY);
        if has_free_cells && target.cells.iter().all(|&cell| cell >= Board::ANY) {
            return Err(Error::invalid(message!("toggle-target-all-free")));
        }
        Self { target, has_free_cells, takes_any_color: false, ..self }.settled()
    }

    /// In place of a target, asks only that all cells end in one colour. The answer is the first
    /// in reading order among the shortest for all colours.
    ///
    /// ```
    /// use parlor::toggle::{Board, Shape, Toggle};
    ///
    /// let cubes = Toggle::lights(Shape::cross()).colors(4)?.any_color()?;
    /// let answer = Board::new([[0, 1, 2, 3, 2]])?.solve(&cubes)?;
    /// assert_eq!(answer.optimal().map(|presses| presses.count()), Some(5));
    /// # Ok::<(), parlor::Error>(())
    /// ```
    pub fn any_color(self) -> Result<Self> {
        Ok(Self { takes_any_color: true, ..self.target(all_zeros())? })
    }

    /// Lets only the cells that are 1 on this board be pressed. The others keep their lights.
    pub fn buttons(self, buttons: Board) -> Result<Self> {
        let cause = if matches!(self.rule, Rule::Lines | Rule::Switches(_)) {
            message!("toggle-buttons-without-cells")
        } else if buttons.cells.iter().any(|cell| !matches!(*cell, 0 | 1 | Board::HOLE)) {
            message!("toggle-buttons-malformed")
        } else if self.is_fridge() && buttons.has_holes() {
            message!("toggle-fridge-hole")
        } else {
            return Self { buttons: Some(buttons), ..self }.settled();
        };
        Err(Error::invalid(cause))
    }

    /// Names the characters that text uses for colour 0, colour 1 and so on.
    pub fn symbols(self, symbols: &str) -> Result<Self> {
        let count = symbols.chars().count().clamp(FEWEST_COLORS.into(), MOST_COLORS.into());
        let symbols = Symbols::named(symbols, self.asked_colors.unwrap_or(count as u8))?;
        Self { symbols, ..self }.settled()
    }

    /// Sets the size of every board that is read or made.
    pub fn size(self, size: Size) -> Result<Self> {
        Self { size: Some(allowed(size)?), ..self }.settled()
    }

    fn with(rule: Rule) -> Self {
        let colors = rule.colors();
        Self {
            rule,
            is_rule_chosen: true,
            asked_colors: None,
            ring: Ring::new(colors),
            target: all_zeros(),
            has_free_cells: false,
            takes_any_color: false,
            buttons: None,
            symbols: Symbols::standard(colors),
            size: None,
        }
    }

    /// Works out the colours anew, and checks that the options agree.
    fn settled(self) -> Result<Self> {
        let colored = self.target.cells.iter().filter(|&&cell| cell < MOST_COLORS);
        let needed = colored.map(|color| color + 1).fold(self.rule.colors(), u8::max);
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
            _ => self.required_size().and_then(|size| self.misfit_of_size(size)),
        }
    }
}

fn all_zeros() -> Board {
    Board::of(Size::square(1), smallvec::smallvec![0])
}

impl Rule {
    /// The fewest colours that it can be played with.
    fn colors(&self) -> u8 {
        match self {
            Self::Switches(switches) => switches.colors().max(FEWEST_COLORS),
            _ => FEWEST_COLORS,
        }
    }
}
