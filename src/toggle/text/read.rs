//! Finding the boards in a text.

use super::{Symbols, could_be_squares, divider, flip, has_slash};
use crate::text::{Line, Lines, OwnedLine, is_title, refuse_hidden_row};
use crate::toggle::board::{Cells, LONGEST_SIDE};
use crate::toggle::{Board, Switches, Toggle};
use crate::{Error, Result, Size, message};

/// The largest board fits on one line, with a space after each cell.
const LONGEST_LINE: usize = 256 << 20;
const MOST_SWITCH_CELLS: usize = 1 << 30;

pub(in crate::toggle) struct Reader<'a> {
    toggle: &'a Toggle,
    lines: Lines<'a>,
    is_first: bool,
    title: Option<OwnedLine>,
}

/// The rows of a board, as they come.
#[derive(Default)]
struct Rows {
    cells: Cells,
    count: usize,
    width: Option<usize>,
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

fn one_line(symbols: &Symbols, line: Line, is_fridge: bool) -> Result<Board> {
    let (mut rows, mut start) = (Rows::default(), 0);
    // A closing `/` is how a board of one row stands alone.
    let text = line.text.trim_end_matches([' ', '\t', ',', ';', '"']);
    let divider = divider(symbols, line).unwrap_or('/');
    for row in text.strip_suffix(divider).unwrap_or(text).split(divider) {
        rows.push(symbols, line, start..start + row.len(), is_fridge)?;
        start += row.len() + 1;
    }
    Ok(rows.board())
}

pub(in crate::toggle) fn lone_board(symbols: &Symbols, text: &str) -> Result<Board> {
    let text = text.trim().replace("\r\n", "/").replace(['\n', '\r'], "/");
    let mut lines = Lines::of_text("board", &text).with_longest(LONGEST_LINE);
    lines.advance()?;
    one_line(&symbols.or_digits(), lines.line(), false)
}

pub(in crate::toggle) fn switches(symbols: &Symbols, lines: Lines) -> Result<Switches> {
    let (symbols, mut lines, mut switches) =
        (symbols.or_digits(), lines.with_longest(LONGEST_LINE), None);
    while lines.advance_to_content()? {
        let line = lines.line();
        let board = match one_line(&symbols, line, false) {
            Err(_) if switches.is_none() && !has_slash(line) && is_title(line.text) => {
                continue;
            }
            board => board?,
        };
        Switches::append(&mut switches, &board).map_err(|cause| line.error(0, cause))?;
        if switches.as_ref().is_some_and(|all| all.effects.len() > MOST_SWITCH_CELLS) {
            return Err(line.error(0, message!("toggle-switches-too-large")));
        }
    }
    switches.ok_or_else(|| lines.line().error_after(message!("toggle-no-switch-in-file")))
}

impl Rows {
    #[inline]
    fn push(
        &mut self,
        symbols: &Symbols,
        line: Line,
        span: std::ops::Range<usize>,
        is_fridge: bool,
    ) -> Result<()> {
        let (text, before) = (&line.text[span.clone()], self.cells.len());
        if let Err(offset) = symbols.read_row(text, &mut self.cells) {
            return Err(match text[offset..].chars().next() {
                Some(character) if !text.contains('\0') => {
                    line.error(span.start + offset, symbols.complaint(character))
                }
                _ => line.error(span.start + offset, message!("input-not-text")),
            });
        }
        let row = &self.cells[before..];
        if is_fridge && row.contains(&Board::HOLE) {
            return Err(line
                .error(span.start + text.find('_').unwrap_or(0), message!("toggle-fridge-hole")));
        }
        self.count += 1;
        let width = *self.width.get_or_insert(row.len());
        let cause = if row.len() != width {
            message!("toggle-row-not-as-wide", cells = row.len(), width = width.to_string())
        } else if width == 0 {
            message!("input-empty-row")
        } else if width > LONGEST_SIDE {
            message!("toggle-row-too-long", cells = width, most = LONGEST_SIDE)
        } else if self.count > LONGEST_SIDE {
            message!("toggle-too-many-rows", most = LONGEST_SIDE)
        } else {
            return Ok(());
        };
        Err(line.error(span.start, cause))
    }

    fn size(&self) -> Size {
        Size { rows: self.count, columns: self.width.unwrap_or(0) }
    }

    fn is_square(&self) -> bool {
        self.width == Some(self.count)
    }

    fn board(self) -> Board {
        Board::of(self.size(), self.cells)
    }
}
