//! The presses on a board, the board after each, and why there is no shorter answer or none at all.

mod dfs;

use super::rules::Game;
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
    /// The row and column of a cell, counted from 1.
    fn place(self, cell: usize) -> [String; 2] {
        [cell / self.size.columns, cell % self.size.columns].map(|index| (index + 1).to_string())
    }

    fn walkthrough(self, title: Message, solution: &Solution) -> Picture {
        let mut picture = self.opening(title);
        let start = self.grid(message!("toggle-start"), &self.board.cells, None);
        let count = solution.count() as usize;
        if count == 0 {
            picture.grids([start]).text(message!("toggle-solved-already"));
            return picture;
        }
        let puzzle = self.toggle.name();
        let pattern = self
            .presses_cells()
            .then(|| self.numbers(message!("toggle-pattern", puzzle), &solution.times));
        picture.grids([start].into_iter().chain(pattern).chain(self.target()));
        picture.text(self.listing(solution));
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

    fn listing(self, solution: &Solution) -> Message {
        let name = |button: usize| {
            if !self.presses_cells() {
                return message!("toggle-listed-switch", switch = (button + 1).to_string());
            }
            let [row, column] = self.place(button);
            message!("toggle-listed-cell", row, column)
        };
        let list = Message::list(solution.buttons().take(MOST_STEPS).map(name));
        match (self.presses_cells(), solution.count().saturating_sub(MOST_STEPS as u64)) {
            (true, 0) => message!("toggle-all-cells", list),
            (true, more) => message!("toggle-some-cells", list, more),
            (false, 0) => message!("toggle-all-switches", list),
            (false, more) => message!("toggle-some-switches", list, more),
        }
    }

    fn caption(self, step: usize, button: usize) -> Message {
        let step = step.to_string();
        if !self.presses_cells() {
            return message!("toggle-step-switch", step, switch = (button + 1).to_string());
        }
        let [row, column] = self.place(button);
        message!("toggle-step-cell", puzzle = self.toggle.name(), step, row, column)
    }

    fn proof(self, best: &Solution) -> Message {
        let puzzle = self.toggle.name();
        let colors = self.ring.colors;
        if *best.solutions() != 1u8.into() {
            let patterns = human::count(best.solutions());
            message!("toggle-proof-by-search", puzzle, colors, patterns, count = best.count())
        } else if self.toggle.is_fridge() && colors == 2 && self.size.cells() > 1 {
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
        let grids = [
            self.grid(message!("toggle-start"), &self.board.cells, None),
            self.numbers(message!("toggle-weights"), weights),
        ];
        let mut picture = self.opening(message!("toggle-impossible"));
        picture.grids(grids.into_iter().chain(self.target()));
        picture.heading(message!("toggle-no-answer"));
        picture.text(message!(
            "toggle-no-answer-why",
            puzzle = self.toggle.name(),
            legend = self.legend(),
            colors,
            board,
            board_remainder = board % colors,
            target,
            target_remainder = target % colors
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
        let target = &self.toggle.target.cells;
        let is_usual = target.iter().all(|&cell| cell == 0 || cell == Board::HOLE);
        (!is_usual).then(|| self.grid(message!("toggle-target"), target, None))
    }

    /// A single colour stands for a board filled with it.
    fn grid(self, caption: Message, colors: &[u8], pressed: Option<usize>) -> Grid {
        self.drawn(caption, |cell| {
            let color = colors[cell % colors.len()];
            Cell {
                label: self.toggle.symbols.character(color).into(),
                paint: usize::from(color).checked_sub(1).map_or(Paint::Blank, Paint::Color),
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
        Grid {
            caption,
            note: "".into(),
            columns,
            origin: 1,
            cells: cells.collect(),
            path: Vec::new(),
        }
    }
}
