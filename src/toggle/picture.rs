//! The presses on a board, the board after each, and why there is no shorter answer or none at all.

use itertools::Itertools;

use super::plain::{self, Move};
use super::rules::Game;
use super::{Answer, Board, Solution, Toggle};
use crate::picture::{Cell, Entry, Explain, Grid, Paint, Picture, Tone};
use crate::text::human::{self, counted, grouped};
use crate::{Limits, Method, Result};

/// Of a larger board, only the top left corner is drawn.
const LONGEST_SIDE_SHOWN: usize = 19;
/// The boards after each press stop at about this many cells in all.
const CELLS_IN_STEPS: usize = 640;
const MOST_STEPS: usize = 25;
const MOVES_OF_DFS: usize = 16;

impl Explain for Toggle {
    fn picture(&self, board: &Board, answer: &Answer, _: &Limits) -> Result<Picture> {
        let game = self.game(board)?;
        Ok(match answer {
            Answer::Impossible { weights } => game.impossibility(weights),
            Answer::Optimal(best) => {
                let title = format!("The fewest {}: {}", game.words().1, grouped(best.count()));
                let mut picture = game.walkthrough(title, best);
                if best.count() > 0 {
                    picture.heading("Why no answer is shorter").text(game.proof(best));
                }
                picture
            }
            Answer::Unproven { best, lower_bound } => {
                let (count, bound) = (grouped(best.count()), grouped(lower_bound));
                let title =
                    format!("Unproven: at most {count} {}, at least {bound}", game.words().1);
                let mut picture = game.walkthrough(title, best);
                picture.heading("A shorter answer may exist").text(format!(
                    "{} patterns solve this board, and a limit ended the search among them.",
                    human::count(best.solutions())
                ));
                picture
            }
        })
    }

    fn search_picture(&self, board: &Board, limits: &Limits) -> Result<Picture> {
        if !self.is_fridge() {
            return Err(Method::Dfs.unknown_to(self));
        }
        let (game, mut moves) = (self.game(board)?, Vec::new());
        // The search first turns every handle on its way down. The undos come after that.
        let shown = game.buttons() + MOVES_OF_DFS;
        let solved = plain::dfs(game, limits, |next| {
            if moves.len() < shown {
                moves.push(next);
            }
        })?;
        let mut cells = board.cells.clone();
        let rows = moves.iter().zip(1..).map(|(&next, step)| {
            let (button, action) = match next {
                Move::Press(button) => (button, Entry::new("turn")),
                Move::Undo(button) => (button, Entry::new("undo").toned(Tone::Bad)),
            };
            game.press(&mut cells, button, 1);
            let mut rows = cells
                .chunks(game.size.columns)
                .map(|row| String::from_iter(row.iter().map(|&cell| self.symbols.character(cell))));
            vec![
                Entry::new(step),
                action,
                Entry::new(game.name(button)),
                Entry::new(rows.join("/")),
            ]
        });
        let mut picture = Picture::default();
        picture.heading("How dfs works here").text(format!(
            "It turns each handle in reading order and goes deeper. On the way back it undoes the \
             turn, and goes deeper again without it. Here are the first {} of its {}.",
            moves.len(),
            counted(solved.steps, "step")
        ));
        let header = ["step", "move", "handle", "board after it"].map(Entry::new).into();
        picture.table(std::iter::once(header).chain(rows));
        Ok(picture)
    }
}

impl Game<'_> {
    /// The puzzle's word for one press, and for several.
    fn words(self) -> (&'static str, &'static str) {
        if self.toggle.is_fridge() { ("turn", "turns") } else { ("press", "presses") }
    }

    fn name(self, button: usize) -> String {
        if self.presses_cells() {
            format!("{} {}", button / self.size.columns + 1, button % self.size.columns + 1)
        } else {
            format!("switch {}", button + 1)
        }
    }

    fn walkthrough(self, title: String, solution: &Solution) -> Picture {
        let (mut picture, (press, presses)) = (self.opening(title), self.words());
        let start = self.grid("Start", &self.board.cells, None);
        let count = solution.count() as usize;
        if count == 0 {
            picture.grids([start]).text("The board is at its target already.");
            return picture;
        }
        let pattern =
            self.presses_cells().then(|| self.numbers(&format!("The {presses}"), &solution.times));
        picture.grids([start].into_iter().chain(pattern).chain(self.target()));
        let unbroken = |button| match self.name(button) {
            name if self.presses_cells() => format!("({})", name.replace(' ', ",\u{a0}")),
            name => name.replace(' ', "\u{a0}"),
        };
        let first = solution.buttons().take(MOST_STEPS).map(unbroken).join(", ");
        picture.text(format!(
            "In any order{}: {first}{}",
            if self.presses_cells() { ", by row and column" } else { "" },
            if count > MOST_STEPS {
                format!(
                    ", and {} more. `parlor solve` lists them all.",
                    grouped(count - MOST_STEPS)
                )
            } else {
                ".".to_owned()
            }
        ));
        if self.is_cropped() {
            return picture;
        }
        let shown = (CELLS_IN_STEPS / self.size.cells()).clamp(2, MOST_STEPS);
        picture.heading(if count <= shown {
            format!("The board after each {press}")
        } else {
            format!("The board after the first {}, and after the last", counted(shown - 1, press))
        });
        let mut cells = self.board.cells.clone();
        picture.grids(solution.buttons().zip(1..).filter_map(|(button, step)| {
            self.press(&mut cells, button, 1);
            let pressed = self.presses_cells().then_some(button);
            let verb = if self.presses_cells() { format!("{press} ") } else { String::new() };
            let caption = format!("{step}. {verb}{}", self.name(button));
            (step < shown || step == count).then(|| self.grid(&caption, &cells, pressed))
        }));
        picture
    }

    fn proof(self, best: &Solution) -> String {
        let ((press, presses), colors) = (self.words(), self.ring.colors);
        let mut proof = format!(
            "The order of {presses} does not matter, and {colors} {presses} in one place cancel, \
             so an answer is just a pattern of {presses}. "
        );
        if *best.solutions() != 1u8.into() {
            return proof
                + &format!(
                    "Solving the equations, one for each cell, leaves {} patterns that reach the \
                 target. A complete search of them finds none with fewer than {}.",
                    human::count(best.solutions()),
                    counted(best.count(), press)
                );
        }
        proof += "The equations, one for each cell, have only this pattern as their solution.";
        if self.toggle.is_fridge() && colors == 2 && self.size.cells() > 1 {
            proof += " A handle is turned just when its row and column together hold an odd \
                      number of handles that must change.";
        }
        proof
    }

    fn impossibility(self, weights: &[u8]) -> Picture {
        let (press, colors) = (self.words().0, u64::from(self.ring.colors));
        let total = |colors: &[u8]| -> u64 {
            let cells = itertools::izip!(&self.board.cells, colors.iter().cycle(), weights);
            let lights = cells.filter(|(cell, ..)| **cell != Board::HOLE);
            lights.map(|(_, &color, &weight)| u64::from(color) * u64::from(weight)).sum()
        };
        let [board, target] = [total(&self.board.cells), total(&self.toggle.target.cells)];
        let grids = [self.grid("Start", &self.board.cells, None), self.numbers("Weights", weights)];
        let mut picture = self.opening("Impossible".to_owned());
        picture.grids(grids.into_iter().chain(self.target()));
        picture.heading("Why there is no answer").text(format!(
            "Multiply each cell's colour ({}) by its weight, and add them up. Every {press} changes \
             this total by a multiple of {colors}, so its remainder never changes. The board's \
             total is {}, with remainder {}, but the target's is {}, with remainder {}.",
            self.legend(),
            grouped(board),
            board % colors,
            grouped(target),
            target % colors
        ));
        picture
    }

    fn legend(self) -> String {
        let symbol = |color: u8| self.toggle.symbols.character(color);
        match symbol(0) {
            '0' if symbol(1) == '1' => format!("0 to {}", self.ring.colors - 1),
            _ => (0..self.ring.colors)
                .map(|color| format!("{} is {color}", symbol(color)))
                .join(", "),
        }
    }

    fn is_cropped(self) -> bool {
        self.size.rows.max(self.size.columns) > LONGEST_SIDE_SHOWN
    }

    fn opening(self, title: String) -> Picture {
        let mut picture = Picture::new(title);
        if self.is_cropped() {
            picture.text(format!("The board is {}; this is its top left corner.", self.size));
        }
        picture
    }

    /// The target, unless it is the usual one of all zeros.
    fn target(self) -> Option<Grid> {
        let target = &self.toggle.target.cells;
        let is_usual = target.iter().all(|&cell| cell == 0 || cell == Board::HOLE);
        (!is_usual).then(|| self.grid("Target", target, None))
    }

    /// A single colour stands for a board filled with it.
    fn grid(self, caption: &str, colors: &[u8], pressed: Option<usize>) -> Grid {
        self.drawn(caption, |cell| {
            let color = colors[cell % colors.len()];
            Cell {
                label: self.toggle.symbols.character(color).into(),
                paint: usize::from(color).checked_sub(1).map_or(Paint::Blank, Paint::Color),
                is_marked: pressed == Some(cell),
            }
        })
    }

    fn numbers(self, caption: &str, numbers: &[u8]) -> Grid {
        self.drawn(caption, |cell| match numbers[cell] {
            0 => Cell { label: String::new(), paint: Paint::Blank, is_marked: false },
            number => Cell { label: number.to_string(), paint: Paint::Color(1), is_marked: false },
        })
    }

    fn drawn(self, caption: &str, draw: impl Fn(usize) -> Cell) -> Grid {
        let [rows, columns] =
            [self.size.rows, self.size.columns].map(|side| side.min(LONGEST_SIDE_SHOWN));
        let cells = itertools::iproduct!(0..rows, 0..columns).map(|(row, column)| {
            let cell = row * self.size.columns + column;
            match self.board.cells[cell] {
                Board::HOLE => Cell { label: String::new(), paint: Paint::Hole, is_marked: false },
                _ => draw(cell),
            }
        });
        let (caption, note) = (caption.to_owned(), String::new());
        Grid { caption, note, columns, origin: 1, cells: cells.collect(), path: Vec::new() }
    }
}
