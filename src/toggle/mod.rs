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
mod any_color;
mod board;
mod builder;
mod census;
mod extremes;
mod fit;
mod fridge;
mod goal;
mod hex;
mod inside;
mod judge;
mod levels;
mod linear;
mod lines;
mod minimum;
mod mistakes;
mod names;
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
mod tuned;
mod window;

pub use answer::{Answer, Press, Solution};
pub use board::Board;
use board::colors_in;
pub use levels::Difficulty;
pub use linear::Memo;
pub use options::Options;
use ring::Ring;
use rules::{Action, Game, Rule};
pub use shape::Shape;
pub use switches::Switches;
use text::Symbols;
pub use window::Window;

use crate::limits::Cost;
use crate::text::Lines;
use crate::{Error, Limits, Message, Method, Puzzle, Result, Size, Solved, message};

/// A cell's share of the board, its copies while solving, and the printed answer.
const BYTES_A_CELL: f64 = 12.0;

/// The puzzle, with its options, which may be set in any order. The target starts as all zeros.
#[derive(Clone, Debug)]
pub struct Toggle {
    rule: Rule,
    /// False for the usual cross, which gives way to the rule that a Flip game brings.
    is_rule_chosen: bool,
    asked_colors: Option<u8>,
    ring: Ring,
    /// A single cell stands for a board filled with its colour.
    target: Board,
    /// Whether the target has a cell of [`Board::ANY`].
    has_free_cells: bool,
    /// Whether a board of any one colour will do. The target is then all zeros.
    takes_any_color: bool,
    /// 1 for each cell that may be pressed, unless all may.
    buttons: Option<Board>,
    symbols: Symbols,
    size: Option<Size>,
}

impl Toggle {
    /// Reads a board from one line, with `/` between its rows. Digits always stand for colours.
    pub fn board(&self, line: &str) -> Result<Board> {
        text::lone_board(&self.symbols, line, self.is_hex())
    }

    /// Reads a [target](Self::target) as a board, in which `?` is [`Board::ANY`].
    pub fn read_target(&self, line: &str) -> Result<Board> {
        text::overlay(&self.symbols.or_any(), line, self.is_hex())
    }

    /// Reads [buttons](Self::buttons) as a board of 1 and 0.
    pub fn read_buttons(&self, line: &str) -> Result<Board> {
        text::overlay(&Symbols::flags(), line, self.is_hex())
    }

    /// Reads [switches](Self::switches) from text: each drawn on one line as a board, or all as
    /// lists of cells.
    pub fn read_switches(&self, lines: Lines) -> Result<Switches> {
        text::switches(&self.symbols, lines)
    }

    fn is_hex(&self) -> bool {
        matches!(self.rule, Rule::Hex { .. })
    }

    /// Whether the rules are the fridge's own, with one board to reach and no cell locked.
    fn is_plain_fridge(&self) -> bool {
        self.is_fridge() && self.buttons.is_none() && !self.has_free_cells && !self.takes_any_color
    }

    fn is_fridge(&self) -> bool {
        matches!(self.rule, Rule::Fridge)
    }

    fn game<'a>(&'a self, board: &'a Board) -> Result<Game<'a>> {
        let needed = colors_in(&board.cells);
        if needed > self.ring.colors {
            if board.cells.contains(&Board::ANY) {
                return Err(Error::invalid(message!("toggle-free-cell-on-board")));
            }
            let color = (needed - 1).to_string();
            let cause = message!("toggle-board-color", color, colors = self.ring.colors);
            return Err(Error::invalid(cause));
        }
        if self.is_fridge() && board.has_holes() {
            return Err(Error::invalid(message!("toggle-fridge-hole")));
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
        if self.is_hex() {
            text::write_hexagons(&self.symbols, number, board, out);
        } else {
            text::write_board(&self.symbols, number, total, board, out);
        }
    }

    fn bulk(&self, board: &Board) -> usize {
        board.cells.len() + board.switches.as_ref().map_or(0, |switches| switches.drawings().len())
    }

    fn unexpected_size(&self, board: &Board) -> Option<Message> {
        let expected = self.size.unwrap_or(Size::square(4));
        (self.is_fridge() && board.size != expected)
            .then(|| message!("toggle-unexpected-size", size = board.size))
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
        let seconds = match game.action {
            Action::Inside { window, .. } => inside::seconds(game, window),
            _ => 0.0,
        };
        limits
            .admit(Cost { seconds, bytes }, || message!("work-toggle-board", size = board.size))?;
        let tuned = || tuned::solve(game, limits, memo);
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
