//! A move is a cell in reading order, or a switch. Both count from 0.

use parlor::toggle::{Board, Press, Toggle};
use parlor::{Limits, Method, Puzzle, Result};
use serde_json::{Value, json};

use super::{Plan, Playable};

const LONGEST_SIDE: usize = 40;
const MOST_SWITCHES: usize = 400;

impl Playable for Toggle {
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

    fn edited(&self, board: &Board, [cell, _]: [usize; 2]) -> Result<Board> {
        self.repaint(board, cell)
    }
}

fn pressed(toggle: &Toggle, start: &Board, moves: &[usize]) -> Result<Board> {
    let (columns, switches) = (start.size().columns, toggle.switch_count(start)?);
    let press = |number: usize| match switches {
        Some(_) => Press::Switch(number),
        None => Press::Cell(number / columns, number % columns),
    };
    moves.iter().try_fold(start.clone(), |board, &number| toggle.press(&board, press(number)))
}
