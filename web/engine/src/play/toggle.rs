//! A move is a cell in reading order, or a switch. Both count from 0.

use parlor::toggle::{Board, Press, Toggle};
use parlor::{Limits, Method, Puzzle, Result, Size};
use serde_json::{Value, json};

use super::{Edit, Plan, Playable, no_such_edit};

const LONGEST_SIDE: usize = 40;
const MOST_SWITCHES: usize = 400;

impl Playable for Toggle {
    type Size = Size;

    fn size_of(board: &Board) -> Size {
        board.size()
    }

    fn is_playable(&self, board: &Board) -> Result<bool> {
        let (size, switches) = (board.size(), self.switch_count(board)?);
        Ok(size.rows.max(size.columns) <= LONGEST_SIDE && switches <= Some(MOST_SWITCHES))
    }

    fn view(&self, start: &Board, moves: &[usize]) -> Result<Value> {
        let board = pressed(self, start, moves)?;
        let colors = board.cells().iter().map(|&cell| (cell != Board::HOLE).then_some(cell));
        Ok(json!({
            "kind": "toggle",
            "score": moves.len().to_string(),
            "isOver": self.is_solved(&board)?,
            "columns": board.size().columns,
            "colors": Vec::from_iter(colors),
            "targets": Vec::from_iter(self.target_colors().take(board.cells().len())),
            "takesHoles": painted(self, start, 0, Board::HOLE).is_ok(),
            "switches": self.switch_count(&board)?,
        }))
    }

    fn plan(&self, start: &Board, moves: &[usize], limits: &Limits) -> Result<Plan> {
        let answer = self.solve(&pressed(self, start, moves)?, Method::Tuned, limits)?.answer;
        let Some(rest) = answer.best() else { return Ok(Plan::Impossible) };
        let number = |press| match press {
            Press::Cell(row, column) => row * start.size().columns + column,
            Press::Switch(switch) => switch,
        };
        Ok(Plan::shortest(moves, rest.presses().map(number), answer.lower_bound()))
    }

    fn edited(&self, board: &Board, edit: Edit) -> Result<Board> {
        let is_hole = |board: &Board, cell| board.cells().get(cell) == Some(&Board::HOLE);
        match edit {
            Edit::Hole(cell) if is_hole(board, cell) => painted(self, board, cell, 0),
            Edit::Hole(cell) => painted(self, board, cell, Board::HOLE),
            Edit::Picks([cell, _]) => match self.repaint(board, cell)? {
                // After the last colour comes the first. A hole is only ever made on purpose.
                next if is_hole(&next, cell) => self.repaint(&next, cell),
                next => Ok(next),
            },
            Edit::Clear {} => (0..board.cells().len())
                .filter(|&cell| !is_hole(board, cell))
                .try_fold(board.clone(), |board, cell| painted(self, &board, cell, 0)),
        }
    }
}

/// Steps a cell through its colours until it has this one.
fn painted(toggle: &Toggle, start: &Board, cell: usize, color: u8) -> Result<Board> {
    let mut board = start.clone();
    while board.cells().get(cell) != Some(&color) {
        board = toggle.repaint(&board, cell)?;
        if board == *start {
            return Err(no_such_edit());
        }
    }
    Ok(board)
}

fn pressed(toggle: &Toggle, start: &Board, moves: &[usize]) -> Result<Board> {
    let (columns, switches) = (start.size().columns, toggle.switch_count(start)?);
    let press = |number: usize| match switches {
        Some(_) => Press::Switch(number),
        None => Press::Cell(number / columns, number % columns),
    };
    moves.iter().try_fold(start.clone(), |board, &number| toggle.press(&board, press(number)))
}
