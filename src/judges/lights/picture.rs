//! The puzzle's own picture, in the judge's symbols, with what the judge makes of it.

use itertools::Itertools;

use super::position::{Position, Presses};
use super::{Colors, Goal, Lights, Moves, Report};
use crate::judges::format::Case;
use crate::picture::{Explain, Picture, abridged};
use crate::text::human;
use crate::{Message, Method, Puzzle, Result, message};

/// For a larger board, the answer is only told.
const LONGEST_SIDE: usize = 50;
const PRESSES_LISTED: usize = 20;

impl Lights {
    pub(super) fn drawn(&self, case: &Case) -> Result<Picture> {
        let position = self.position(case);
        let output = self.answer(case, &position)?;
        let presses = self.presses(case, &position)?;
        let mut picture = match is_drawable(&position) {
            true => self.as_puzzle(case, &position, presses.as_ref())?,
            false => told(&position, presses.as_ref()),
        };
        picture.heading(message!("judge-picture-terms"));
        for remark in self.remarks(&position, presses.as_ref()) {
            picture.text(remark);
        }
        picture.text(match self.report {
            Report::Matrix if presses.is_some() => message!("judge-picture-matrix"),
            _ if output.trim().is_empty() => message!("judge-picture-empty"),
            _ => message!("judge-picture-output", output = output.trim()),
        });
        Ok(picture)
    }

    fn as_puzzle(
        &self,
        case: &Case,
        position: &Position,
        presses: Option<&Presses>,
    ) -> Result<Picture> {
        let board = position.board(&position.cells)?;
        let target = &position.targets[presses.map_or(0, |presses| presses.target)];
        let toggle = position.puzzle()?.target(position.board(target)?)?;
        let toggle = toggle.symbols(match self.colors {
            Colors::Characters(characters) => characters,
            Colors::Numbers(numbers) => &"0123456789"[..numbers.len()],
        })?;
        let mut answer = toggle.solve(&board, Method::Tuned, case.limits)?.answer;
        if let Some(presses) = presses.filter(|_| self.report == Report::Matrix) {
            answer.prefer(&presses.times);
        }
        toggle.picture(&board, &answer, case.limits)
    }

    fn remarks(&self, position: &Position, presses: Option<&Presses>) -> Vec<Message> {
        let hours = match self.colors {
            Colors::Numbers(numbers) if numbers[0] != 0 => Some(message!("judge-picture-hours")),
            _ => None,
        };
        let blocks = match position.moves {
            Moves::Block(block) => Some(message!("judge-picture-blocks", block)),
            _ => None,
        };
        let color = matches!(self.goal, Goal::AnyColor).then(|| match presses {
            Some(_) => message!("judge-picture-nearer-color"),
            None => message!("judge-picture-neither-color"),
        });
        let outcome = presses.and_then(|presses| match (&self.report, self.most) {
            (Report::Ways, _) => {
                Some(message!("judge-picture-ways", ways = human::count(&presses.ways)))
            }
            (_, Some(most)) if presses.count() > most => Some(message!("judge-picture-cap", most)),
            _ => None,
        });
        let legend = self.legend.map(|legend| legend());
        [hours, legend, blocks, color, outcome].into_iter().flatten().collect()
    }
}

fn is_drawable(Position { size, moves, .. }: &Position) -> bool {
    let is_small = size.rows.max(size.columns) <= LONGEST_SIDE;
    is_small && !moves.buttons(*size).is_empty()
}

/// For a long row, or a board that has no room for a block.
fn told(position: &Position, presses: Option<&Presses>) -> Picture {
    let mut picture = Picture::new(match presses {
        Some(presses) => message!("toggle-title", puzzle = "lights", count = presses.count()),
        None => message!("toggle-impossible"),
    });
    picture.text(match position.moves {
        Moves::Block(_) if position.moves.buttons(position.size).is_empty() => {
            message!("judge-picture-no-room", size = position.size)
        }
        Moves::Block(_) => message!("judge-picture-sweep"),
        _ => message!("judge-picture-chase"),
    });
    let columns = position.size.columns;
    let place = |cell: Option<usize>| {
        let Some(cell) = cell else { return "…".into() };
        let [row, column] = [cell / columns, cell % columns].map(|index| (index + 1).to_string());
        message!("toggle-listed-cell", row, column)
    };
    let cells = presses.iter().flat_map(|presses| presses.buttons()).collect_vec();
    if !cells.is_empty() {
        let list = Message::list(abridged(cells, PRESSES_LISTED, 1).into_iter().map(place));
        picture.text(message!("toggle-all-cells", list));
    }
    picture
}
