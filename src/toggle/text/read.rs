//! Finding the boards in a text.

use super::rows::{Rows, one_line};
use super::{LONGEST_LINE, could_be_squares, divider, flip, has_slash, hex};
use crate::text::{Line, Lines, OwnedLine, is_title, refuse_hidden_row};
use crate::toggle::board::Cells;
use crate::toggle::{Board, Toggle};
use crate::{Error, Result, message};

pub(in crate::toggle) struct Reader<'a> {
    toggle: &'a Toggle,
    lines: Lines<'a>,
    is_first: bool,
    title: Option<OwnedLine>,
}

impl<'a> Reader<'a> {
    pub fn new(toggle: &'a Toggle, lines: Lines<'a>) -> Self {
        Self { toggle, lines: lines.with_longest(LONGEST_LINE), is_first: true, title: None }
    }

    pub fn next_board(&mut self) -> Result<Option<Board>> {
        while self.lines.advance_between_cases()? {
            let (line, symbols) = (self.lines.line(), &self.toggle.symbols);
            if self.is_first && self.is_title(line) {
                self.title = Some(line.keep());
                continue;
            }
            if self.is_first {
                self.refuse_stray_opening(line)?;
            }
            let board = if self.is_flip(line) {
                flip::read(line)?
            } else if self.toggle.is_hex() {
                self.hexagons()?
            } else if divider(symbols, line).is_some() {
                one_line(symbols, line, self.toggle.is_fridge())?
            } else {
                self.rows()?
            };
            if let Some(cause) = self.toggle.misfit(&board) {
                return Err(self.lines.line().error(0, cause));
            }
            if let Some(title) = self.title.take() {
                refuse_hidden_row(title.line(), board.size, |c| symbols.is_cell(c))?;
            }
            self.is_first = false;
            return Ok(Some(board));
        }
        if self.is_first {
            Err(self.lines.line().error_after(message!("input-no-board")))
        } else {
            Ok(None)
        }
    }

    /// Names two likely first lines, which would otherwise be taken for rows with too high a colour.
    fn refuse_stray_opening(&self, line: Line) -> Result<()> {
        let is_side =
            |word: &str| word.parse::<u8>().is_ok_and(|side| side < 100) && !word.starts_with('0');
        let sides: Vec<_> = line.text.trim().splitn(3, [' ', 'x']).collect();
        let cause = if self.toggle.is_fridge() && flip::is_game_id(line.text) {
            message!("flip-in-fridge")
        } else if sides.len() < 3 && sides.into_iter().all(is_side) {
            message!("toggle-count-line")
        } else {
            return Ok(());
        };
        let is_row = self.toggle.symbols.read_row(line.text, &mut Cells::new()).is_ok();
        if is_row { Ok(()) } else { Err(line.error(line.indent(), cause)) }
    }

    fn is_flip(&self, line: Line) -> bool {
        !self.toggle.is_fridge() && flip::is_game_id(line.text)
    }

    fn is_title(&self, line: Line) -> bool {
        let divider = divider(&self.toggle.symbols, line).unwrap_or('/');
        let is_row = |row| self.toggle.symbols.read_row(row, &mut Cells::new()).is_ok();
        !self.is_flip(line) && !line.text.split(divider).all(is_row) && is_title(line.text)
    }

    /// Reads a board that has a row on each line, from the present line on.
    fn rows(&mut self) -> Result<Board> {
        let size = self.toggle.size;
        let mut rows = Rows { width: size.map(|size| size.columns), ..Rows::default() };
        let mut gaps = 0;
        loop {
            let line = self.lines.line();
            rows.push(&self.toggle.symbols, line, 0..line.text.len(), self.toggle.is_fridge())?;
            if size.is_some_and(|size| size.rows == rows.count) {
                return Ok(rows.board());
            }
            let mut goes_on = self.lines.advance()?;
            let after_gap = goes_on && self.lines.line().is_blank();
            if after_gap {
                if size.is_none() && gaps == 0 && rows.is_square() {
                    return Ok(rows.board());
                }
                goes_on = self.lines.advance_to_content()?;
            }
            if !goes_on {
                break;
            }
            let line = self.lines.line();
            // Bars are looked for only after a gap, which spares most rows a second pass.
            let is_whole =
                has_slash(line) || after_gap && divider(&self.toggle.symbols, line).is_some();
            if is_whole || self.is_flip(line) {
                self.lines.put_back();
                break;
            }
            gaps += usize::from(after_gap);
        }
        self.doubt(&rows, gaps).map_or_else(|| Ok(rows.board()), Err)
    }

    /// A blank line ends a board of hexagons, unless one follows every row from the first on.
    fn hexagons(&mut self) -> Result<Board> {
        let symbols = &self.toggle.symbols;
        let first = self.lines.line().keep();
        let finish = |rows: hex::Rows| rows.board().map_err(|cause| first.line().error(0, cause));
        if divider(symbols, first.line()).is_some() {
            return finish(hex::Rows::on_one_line(symbols, first.line())?);
        }
        let mut rows = hex::Rows::default();
        let mut spacing = None;
        loop {
            let line = self.lines.line();
            rows.push(symbols, line, 0..line.text.len())?;
            if self.toggle.size.is_some_and(|size| size.rows == rows.count()) {
                return finish(rows);
            }
            let mut blanks = 0;
            loop {
                if !self.lines.advance()? {
                    return finish(rows);
                }
                if !self.lines.line().is_blank() {
                    break;
                }
                blanks += 1;
                if self.toggle.size.is_none() && spacing.is_some_and(|usual| blanks > usual) {
                    return finish(rows);
                }
            }
            if divider(symbols, self.lines.line()).is_some() {
                self.lines.put_back();
                return finish(rows);
            }
            spacing.get_or_insert(blanks);
        }
    }

    /// Why rows that ran to their end, with so many blank gaps among them, are not one board.
    fn doubt(&self, rows: &Rows, gaps: usize) -> Option<Error> {
        let (size, line) = (rows.size(), self.lines.line());
        if let Some(asked) = self.toggle.size {
            return Some(line.error_after(message!(
                "toggle-last-board-short",
                rows = size.rows,
                asked
            )));
        }
        if rows.is_square() && (self.is_first || gaps == 0) {
            return None;
        }
        if !self.is_first || could_be_squares(size) || gaps != 0 && gaps != size.rows - 1 {
            let cause = message!("toggle-boards-unclear", rows = size.rows, cells = size.columns);
            return Some(line.error(0, cause));
        }
        // With no square to vouch for the number of rows, a word as wide as the board may be one.
        let title = self.title.as_ref()?.line();
        let width = title.text.chars().filter(|c| !" \t,;".contains(*c)).count();
        (width == size.columns).then(|| title.error(0, message!("toggle-title-or-row")))
    }
}
