//! `fridge` (AcWing 116, POJ 2965) and `lights` (Lights Out): clear a grid in the fewest presses.
//!
//! A press adds 1, modulo the number of colours, to some cells: its whole row and column in
//! `fridge`, and a shape around it in `lights`.
//!
//! ```
//! use parlor::toggle::{Board, Press, Shape, Toggle};
//!
//! let handles = Board::new([[0, 1, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 1, 0, 0]])?;
//! let answer = handles.solve(&Toggle::fridge())?;
//! let turns = answer.optimal().expect("every 4 x 4 board opens");
//! assert_eq!(turns.count(), 6);
//! assert_eq!(turns.presses().next(), Some(Press::Cell(0, 0)));
//!
//! let lights = Toggle::lights(Shape::cross()).colors(4)?;
//! let answer = lights.board("3323/3300/0021/3100")?.solve(&lights)?;
//! assert_eq!(answer.optimal().map(|presses| presses.count()), Some(13));
//! # Ok::<(), parlor::Error>(())
//! ```

mod answer;
mod board;
mod census;
mod extremes;
mod fridge;
mod judge;
mod linear;
mod minimum;
mod mistakes;
mod options;
mod picture;
mod plain;
mod play;
mod ring;
mod rules;
mod shape;
mod switches;
mod testing;
#[cfg(test)]
mod tests;
mod text;

use std::sync::Arc;

pub use answer::{Answer, Press, Solution};
pub use board::Board;
use board::{LONGEST_SIDE, MOST_COLORS};
pub use linear::Memo;
pub use options::Options;
use ring::Ring;
use rules::{Game, Rule};
pub use shape::Shape;
pub use switches::Switches;
use text::Symbols;

use crate::limits::Cost;
use crate::text::Lines;
use crate::{Error, Limits, Method, Puzzle, Result, Size, Solved};

/// A cell's share of the board, its copies while solving, and the printed answer.
const BYTES_A_CELL: f64 = 12.0;

/// The puzzle, with its options. It starts with two colours and a target of all zeros.
#[derive(Clone, Debug)]
pub struct Toggle {
    rule: Rule,
    ring: Ring,
    /// A single cell stands for a board filled with its colour.
    target: Board,
    symbols: Symbols,
    size: Option<Size>,
}

impl Toggle {
    /// A press changes its whole row and column.
    pub fn fridge() -> Self {
        Self::with(Rule::Fridge)
    }

    /// A press changes the cells of a shape centred on it.
    pub fn lights(shape: Shape) -> Self {
        Self::with(Rule::Shape { shape, wrap: false })
    }

    /// As [`lights`](Self::lights), on a board whose opposite edges are joined.
    pub fn wrapped_lights(shape: Shape) -> Self {
        Self::with(Rule::Shape { shape, wrap: true })
    }

    /// A press is one of the given switches.
    pub fn switches(switches: Switches) -> Self {
        Self::with(Rule::Switches(Arc::new(switches)))
    }

    /// Sets the number of colours, from 2 to 10.
    pub fn colors(self, colors: u8) -> Result<Self> {
        if !(2..=MOST_COLORS).contains(&colors) {
            return Err(Error::invalid(format!(
                "there can be 2 to {MOST_COLORS} colours, not {colors}"
            )));
        }
        let symbols = self.symbols.with_colors(colors)?;
        Self { ring: Ring::new(colors), symbols, ..self }.checked()
    }

    /// Sets the board to reach. A board of one cell stands for any size, filled with its colour.
    /// Set the colours first.
    pub fn target(self, target: Board) -> Result<Self> {
        Self { target, ..self }.checked()
    }

    /// Names the characters that text uses for colour 0, colour 1 and so on. Set the colours first.
    pub fn symbols(self, symbols: &str) -> Result<Self> {
        Ok(Self { symbols: Symbols::named(symbols, self.ring.colors)?, ..self })
    }

    /// Sets the size of every board that is read or made.
    pub fn size(self, size: Size) -> Result<Self> {
        Self { size: Some(size.within(LONGEST_SIDE)?), ..self }.checked()
    }

    /// Reads a board from one line, with `/` between its rows. Digits always stand for colours.
    pub fn board(&self, line: &str) -> Result<Board> {
        text::lone_board(&self.symbols, line)
    }

    /// Replaces the rule with switches read from text, each drawn on one line as a board.
    pub fn read_switches(self, lines: Lines) -> Result<Self> {
        let switches = text::switches(&self.symbols, lines)?;
        Self { rule: Rule::Switches(Arc::new(switches)), ..self }.checked()
    }

    fn with(rule: Rule) -> Self {
        let target = Board::of(Size::square(1), smallvec::smallvec![0]);
        Self { rule, ring: Ring::new(2), target, symbols: Symbols::standard(2), size: None }
    }

    fn is_fridge(&self) -> bool {
        matches!(self.rule, Rule::Fridge)
    }

    /// The sizes that the options lay down, each with its source.
    fn required_sizes(&self) -> impl Iterator<Item = (Size, &'static str)> {
        let switches =
            if let Rule::Switches(switches) = &self.rule { Some(switches.size) } else { None };
        let target = Some(self.target.size).filter(|size| size.cells() > 1);
        [(self.size, "--size"), (target, "the target"), (switches, "each switch")]
            .into_iter()
            .filter_map(|(size, source)| Some((size?, source)))
    }

    /// The size of the boards to make.
    fn usual_size(&self) -> Size {
        let standard = Size::square(if self.is_fridge() { 4 } else { 5 });
        self.required_sizes().next().map_or(standard, |(size, _)| size)
    }

    fn checked(self) -> Result<Self> {
        let too_high = |cells: &[u8]| {
            cells.iter().any(|&cell| cell >= self.ring.colors && cell != Board::HOLE)
        };
        if too_high(&self.target.cells)
            || matches!(&self.rule, Rule::Switches(all) if too_high(&all.effects))
        {
            let colors = self.ring.colors;
            return Err(Error::invalid(format!(
                "the target or a switch uses more than {colors} colours"
            )));
        }
        if self.target.has_holes() && (self.is_fridge() || self.target.size.cells() == 1) {
            return Err(Error::invalid(
                "the target can have a hole only where a lights board has one",
            ));
        }
        let sizes: Vec<_> = self.required_sizes().collect();
        if let Some([(a, first), (b, second)]) = sizes.array_windows().find(|[a, b]| a.0 != b.0) {
            return Err(Error::invalid(format!("{first} is {a}, but {second} is {b}")));
        }
        Ok(self)
    }

    /// Why a board does not suit these options.
    fn misfit(&self, board: &Board) -> Option<String> {
        if let Some((size, source)) = self.required_sizes().find(|&(size, _)| size != board.size) {
            return Some(format!("this board is {}, but {source} is {size}", board.size));
        }
        let holes = |board: &Board, cell: usize| board.cells[cell] == Board::HOLE;
        if self.target.has_holes()
            && (0..board.cells.len()).any(|cell| holes(&self.target, cell) && !holes(board, cell))
        {
            return Some("the target has a hole where this board has a light".into());
        }
        (board.switches.is_some() && !self.ring.is_binary())
            .then(|| "a Flip game has two colours".into())
    }

    fn game<'a>(&'a self, board: &'a Board) -> Result<Game<'a>> {
        // A hole wraps round to 0.
        let highest = board.cells.iter().fold(0, |highest, cell| highest.max(cell.wrapping_add(1)));
        if highest > self.ring.colors {
            let (color, colors) = (highest - 1, self.ring.colors);
            return Err(Error::invalid(format!(
                "the board has colour {color}, but there are only {colors} colours"
            )));
        }
        if self.is_fridge() && board.has_holes() {
            return Err(Error::invalid(text::NO_HOLES));
        }
        self.misfit(board).map_or(Ok(Game::new(self, board)), |cause| Err(Error::invalid(cause)))
    }
}

impl Board {
    /// Finds the fewest presses, within the default limits.
    pub fn solve(&self, toggle: &Toggle) -> Result<Answer> {
        Ok(toggle.solve(self, Method::Tuned, &Limits::default())?.answer)
    }
}

impl Puzzle for Toggle {
    type Case = Board;
    type Answer = Answer;
    type Memo = Memo;

    fn name(&self) -> &'static str {
        if self.is_fridge() { "fridge" } else { "lights" }
    }

    fn methods(&self) -> &'static [Method] {
        if self.is_fridge() {
            &[Method::Brute, Method::Dfs, Method::Tuned]
        } else {
            &[Method::Brute, Method::Tuned]
        }
    }

    fn read<'a>(&'a self, lines: Lines<'a>) -> impl Iterator<Item = Result<Board>> + Send + 'a {
        let mut reader = text::Reader::new(self, lines);
        std::iter::from_fn(move || reader.next_board().transpose())
    }

    fn write_case(&self, number: u64, total: u64, board: &Board, out: &mut Vec<u8>) {
        text::write_board(&self.symbols, number, total, board, out);
    }

    fn bulk(&self, board: &Board) -> usize {
        board.cells.len() + board.switches.as_ref().map_or(0, |switches| switches.effects.len())
    }

    fn unexpected_size(&self, board: &Board) -> Option<String> {
        let expected = self.size.unwrap_or(Size::square(4));
        (self.is_fridge() && board.size != expected).then(|| format!("a board of {}", board.size))
    }

    fn solve_sharing(
        &self,
        board: &Board,
        method: Method,
        limits: &Limits,
        memo: &Memo,
    ) -> Result<Solved<Answer>> {
        let game = self.game(board)?;
        let bytes = board.cells.len() as f64 * BYTES_A_CELL;
        limits.admit(Cost { seconds: 0.0, bytes }, || format!("a board of {}", board.size))?;
        let tuned = || {
            if self.is_fridge() {
                Ok(fridge::solve(game, limits))
            } else {
                memo.solve(game, limits)
            }
        };
        let tried = match method {
            Method::Tuned => return tuned(),
            Method::Brute => plain::brute(game, limits)?,
            Method::Dfs if self.is_fridge() => plain::dfs(game, limits, |_| {})?,
            _ => return Err(method.unknown_to(self)),
        };
        // Trying everything shows that a board is impossible, but only the algebra can say why.
        let answer = match tried.answer {
            Some(answer) => answer,
            None => tuned()?.answer,
        };
        Ok(Solved { answer, steps: tried.steps })
    }

    fn is_proven(&self, answer: &Answer) -> bool {
        answer.lower_bound().is_none()
    }

    fn write_text(&self, _: u64, answer: &Answer, out: &mut Vec<u8>) {
        text::write_text(answer, out);
    }

    fn write_json(&self, number: u64, answer: &Answer, out: &mut Vec<u8>) {
        text::write_json(number, answer, out);
    }
}
