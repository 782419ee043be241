//! The presses on a board, the board after each, and why there is no shorter answer or none at all.

mod dfs;
mod words;

use super::rules::{Action, Game};
use super::{Answer, Board, Solution, Toggle};
use crate::picture::{Cell, Explain, Grid, Paint, Picture};
use crate::text::human;
use crate::{Limits, Message, Puzzle, Result, message};

/// Of a larger board, only the top left corner is drawn.
const LONGEST_SIDE_SHOWN: usize = 19;
/// The boards after each press stop at about this many cells in all.
const CELLS_IN_STEPS: usize = 640;
const MOST_STEPS: usize = 25;

impl Explain for Toggle {
    fn picture(&self, board: &Board, answer: &Answer, _: &Limits) -> Result<Picture> {
        let game = self.game(board)?;
        let puzzle = self.name();
        Ok(match answer {
            Answer::Impossible { weights } => game.impossibility(&game.padded(weights)),
            Answer::Optimal(best) => {
                let title = message!("toggle-title", puzzle, count = best.count());
                let mut picture = game.walkthrough(title, best);
                if best.count() > 0 {
                    picture.heading(message!("toggle-proof")).text(game.proof(best));
                }
                picture
            }
            Answer::Unproven { best, lower_bound } => {
                let title = message!(
                    "toggle-title-unproven",
                    puzzle,
                    count = best.count(),
                    bound = *lower_bound
                );
                let mut picture = game.walkthrough(title, best);
                picture.heading(message!("toggle-doubt"));
                picture
                    .text(message!("toggle-doubt-why", patterns = human::count(best.solutions())));
                picture
            }
        })
    }

    fn search_picture(&self, board: &Board, limits: &Limits) -> Result<Picture> {
        self.dfs_picture(board, limits)
    }
}

impl Game<'_> {
    fn walkthrough(self, title: Message, solution: &Solution) -> Picture {
        let mut picture = self.opening(title);
        let start = self.grid(message!("toggle-start"), &self.board.cells, None);
        let count = solution.count() as usize;
        if count == 0 {
            picture.grids([start]).text(message!("toggle-solved-already"));
            return picture;
        }
        let puzzle = self.toggle.name();
        let ending = solution.color.map_or(self, |color| self.towards(color));
        let pattern = self
            .presses_cells()
            .then(|| self.numbers(message!("toggle-pattern", puzzle), &solution.times));
        picture
            .grids([start].into_iter().chain(self.locks()).chain(pattern).chain(ending.target()));
        picture.text(self.listing(solution));
        if let Action::Inside { .. } | Action::Hex { must_fit: true } = self.action {
            picture.text(message!("toggle-named-by-corner"));
        }
        if let Some(color) = solution.color {
            let color = self.toggle.symbols.character(color).to_string();
            picture.text(message!("toggle-any-color", color));
        }
        if self.is_cropped() {
            return picture;
        }
        let shown = (CELLS_IN_STEPS / self.size.cells()).clamp(2, MOST_STEPS);
        picture.heading(if count <= shown {
            message!("toggle-every-step", puzzle)
        } else {
            message!("toggle-first-steps", puzzle, count = shown - 1)
        });
        let mut cells = self.board.cells.clone();
        picture.grids(solution.buttons().zip(1..).filter_map(|(button, step)| {
            self.press(&mut cells, button, 1);
            let pressed = self.presses_cells().then_some(button);
            (step < shown || step == count)
                .then(|| self.grid(self.caption(step, button), &cells, pressed))
        }));
        picture
    }

    fn proof(self, best: &Solution) -> Message {
        let puzzle = self.toggle.name();
        let colors = self.ring.colors;
        if *best.solutions() != 1u8.into() {
            let patterns = human::count(best.solutions());
            message!("toggle-proof-by-search", puzzle, colors, patterns, count = best.count())
        } else if self.toggle.is_plain_fridge() && colors == 2 && self.size.cells() > 1 {
            message!("toggle-proof-by-parity", puzzle, colors)
        } else {
            message!("toggle-proof-by-equations", puzzle, colors)
        }
    }

    fn impossibility(self, weights: &[u8]) -> Picture {
        let colors = u64::from(self.ring.colors);
        let total = |colors: &[u8]| -> u64 {
            let cells = itertools::izip!(&self.board.cells, colors.iter().cycle(), weights);
            let lights = cells.filter(|(cell, ..)| **cell != Board::HOLE);
            lights.map(|(_, &color, &weight)| u64::from(color) * u64::from(weight)).sum()
        };
        let [board, target] = [total(&self.board.cells), total(&self.toggle.target.cells)];
        let why = if self.toggle.takes_any_color {
            let ones = super::ring::total(weights);
            message!("toggle-no-color-why", board, board_remainder = board % colors, ones)
        } else {
            message!(
                "toggle-no-target-why",
                board,
                board_remainder = board % colors,
                target,
                target_remainder = target % colors
            )
        };
        let grids = [
            self.grid(message!("toggle-start"), &self.board.cells, None),
            self.numbers(message!("toggle-weights"), weights),
        ];
        let mut picture = self.opening(message!("toggle-impossible"));
        let target = self.target().filter(|_| !self.toggle.takes_any_color);
        picture.grids(grids.into_iter().chain(self.locks()).chain(target));
        picture.heading(message!("toggle-no-answer"));
        if self.pressable().next().is_none() {
            picture.text(message!("toggle-nothing-to-press"));
            return picture;
        }
        picture.text(message!(
            "toggle-no-answer-why",
            puzzle = self.toggle.name(),
            legend = self.legend(),
            colors,
            why
        ));
        picture
    }

    fn legend(self) -> Message {
        let symbol = |color: u8| self.toggle.symbols.character(color);
        match symbol(0) {
            '0' if symbol(1) == '1' => {
                human::range(0.to_string(), (self.ring.colors - 1).to_string())
            }
            _ => Message::list((0..self.ring.colors).map(|color| {
                message!(
                    "toggle-legend",
                    symbol = symbol(color).to_string(),
                    color = color.to_string()
                )
            })),
        }
    }

    fn is_cropped(self) -> bool {
        self.size.rows.max(self.size.columns) > LONGEST_SIDE_SHOWN
    }

    fn opening(self, title: Message) -> Picture {
        let mut picture = Picture::new(title);
        if self.is_cropped() {
            picture.text(message!("toggle-cropped", size = self.size));
        }
        picture
    }

    /// The target, unless it is the usual one of all zeros.
    fn target(self) -> Option<Grid> {
        let is_usual = self.goal.iter().all(|&cell| cell == 0 || cell == Board::HOLE);
        (!is_usual || self.toggle.takes_any_color)
            .then(|| self.grid(message!("toggle-target"), self.goal, None))
    }

    /// The cells that can be pressed, unless all can.
    fn locks(self) -> Option<Grid> {
        let buttons = self.toggle.buttons.as_ref()?;
        Some(self.numbers(message!("toggle-buttons"), &buttons.cells))
    }

    /// A single colour stands for a board filled with it.
    fn grid(self, caption: Message, colors: &[u8], pressed: Option<usize>) -> Grid {
        self.drawn(caption, |cell| {
            let color = colors[cell % colors.len()];
            Cell {
                label: self.toggle.symbols.character(color).into(),
                paint: match color {
                    0 | Board::ANY => Paint::Blank,
                    _ => Paint::Color(usize::from(color) - 1),
                },
                is_marked: pressed == Some(cell),
            }
        })
    }

    fn numbers(self, caption: Message, numbers: &[u8]) -> Grid {
        self.drawn(caption, |cell| match numbers[cell] {
            0 => Cell { label: String::new(), paint: Paint::Blank, is_marked: false },
            number => Cell { label: number.to_string(), paint: Paint::Color(1), is_marked: false },
        })
    }

    fn drawn(self, caption: Message, draw: impl Fn(usize) -> Cell) -> Grid {
        let [rows, columns] =
            [self.size.rows, self.size.columns].map(|side| side.min(LONGEST_SIDE_SHOWN));
        let cells = itertools::iproduct!(0..rows, 0..columns).map(|(row, column)| {
            let cell = row * self.size.columns + column;
            match self.board.cells[cell] {
                Board::HOLE => Cell { label: String::new(), paint: Paint::Hole, is_marked: false },
                _ => draw(cell),
            }
        });
        let indents = (0..rows).filter(|_| self.toggle.is_hex()).map(|row| self.board.indent(row));
        let margin = indents.clone().min().unwrap_or(0);
        Grid {
            caption,
            note: "".into(),
            columns,
            origin: 1,
            cells: cells.collect(),
            indents: indents.map(|indent| indent - margin).collect(),
            path: Vec::new(),
        }
    }
}
