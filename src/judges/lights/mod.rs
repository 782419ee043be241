//! The rules of every problem in which presses bring a board to a target.

mod colors;
mod mistakes;
mod moves;
mod picture;
mod position;
mod steer;

pub(super) use colors::Colors;
use itertools::Itertools;
pub(super) use mistakes::Slip;
pub(super) use moves::Moves;
use position::{Position, Presses};

use super::format::{Case, Edits, Mistake, Rules};
use crate::picture::Picture;
use crate::problem::{Draw, Step};
use crate::{Error, Message, Random, Result, Size, message};

/// One judge's way to state such a puzzle.
pub(super) struct Lights {
    pub board: Cells,
    pub colors: Colors,
    pub goal: Goal,
    pub moves: fn(&Case, Size) -> Moves,
    /// Says how the picture's switches and cells match the statement's.
    pub legend: Option<fn() -> Message>,
    /// What comes before each answer.
    pub heading: fn(&Case) -> String,
    pub report: Report,
    /// The word for no answer. Without one, the judge gives only boards that can be solved.
    pub impossible: Option<&'static str>,
    /// More presses than this count as no answer.
    pub most: Option<u64>,
    /// Most specific first.
    pub slips: &'static [Slip],
}

/// Where the layout has the board.
pub(super) enum Cells {
    Grid(&'static str),
    Row(&'static str),
    /// It has only their number, and all have colour 0.
    Counted(&'static str),
}

pub(super) enum Goal {
    Color(u8),
    AnyColor,
    /// The board under this name.
    Board(&'static str),
}

#[derive(PartialEq)]
pub(super) enum Report {
    /// The fewest presses.
    Count,
    /// How often each cell is pressed. Of the shortest answers, the least as a string.
    Matrix,
    /// The switches from 1, ascending, with repeats.
    Switches,
    /// The number of ways, of any length.
    Ways,
}

impl Lights {
    /// The fewest presses of a cross that turn a grid of 0 and 1 to 0, or else -1.
    pub const USUAL: Self = Self {
        board: Cells::Grid("board"),
        colors: Colors::Numbers(&[0, 1]),
        goal: Goal::Color(0),
        moves: |_, _| Moves::Cross,
        legend: None,
        heading: |_| String::new(),
        report: Report::Count,
        impossible: Some("-1"),
        most: None,
        slips: &[],
    };

    fn position(&self, case: &Case) -> Position {
        let cells = match self.board {
            Cells::Grid(name) | Cells::Row(name) => self.colors.read(case, name),
            Cells::Counted(name) => vec![0; case.get(name)],
        };
        let rows =
            if let Cells::Grid(name) = self.board { case.values.rounds(name).len() } else { 1 };
        let size = Size { rows, columns: cells.len() / rows };
        let colors = self.colors.symbols().len() as u8;
        let filled = |color| vec![color; cells.len()];
        let targets = match self.goal {
            Goal::Color(color) => vec![filled(color)],
            Goal::AnyColor => (0..colors).map(filled).collect(),
            Goal::Board(name) => vec![self.colors.read(case, name)],
        };
        Position { size, colors, cells, targets, moves: (self.moves)(case, size) }
    }

    /// The presses that the judge wants.
    fn presses(&self, case: &Case, position: &Position) -> Result<Option<Presses>> {
        match position.solve(case)? {
            Some(best) if self.report == Report::Matrix => position.least(case, best).map(Some),
            best => Ok(best),
        }
    }

    /// The output for a position, which need not be the case's own.
    fn answer(&self, case: &Case, position: &Position) -> Result<String> {
        let presses = self.presses(case, position)?;
        let is_allowed = |presses: &Presses| self.most.is_none_or(|most| presses.count() <= most);
        let body = match (presses.filter(is_allowed), self.impossible) {
            (Some(presses), _) => self.report.of(&presses, position.size),
            (None, Some(word)) => word.to_owned(),
            (None, None) => return Err(Error::invalid(unsolvable(case))),
        };
        Ok(self.headed(case, body))
    }

    fn headed(&self, case: &Case, body: impl std::fmt::Display) -> String {
        format!("{}{body}\n", (self.heading)(case))
    }
}

impl Rules for Lights {
    fn output(&self, case: &Case) -> Result<String> {
        self.answer(case, &self.position(case))
    }

    fn picture(&self, case: &Case) -> Result<Picture> {
        self.drawn(case)
    }

    fn mistakes(&self) -> Vec<Mistake<'_>> {
        self.slips.iter().flat_map(|slip| slip.mistakes(self)).collect()
    }

    fn objection(&self, case: &Case) -> Result<Option<Message>> {
        let is_broken = self.impossible.is_none() && self.position(case).solve(case)?.is_none();
        Ok(is_broken.then(|| unsolvable(case)))
    }

    fn doubt(&self, case: &Case) -> Option<Message> {
        let is_empty = self.report == Report::Switches && self.position(case).wrong_cells() == 0;
        is_empty.then(|| message!("judge-doubt-empty-answer"))
    }

    fn steer(&self, case: &Case, random: &mut Random, draw: Draw) -> Edits {
        self.scrambled(case, random, draw)
    }

    fn effort(&self, case: &Case) -> u64 {
        self.position(case).effort(case)
    }

    fn simpler(&self, case: &Case) -> Vec<Step<'static, Edits>> {
        self.nearer(case)
    }
}

impl Report {
    fn of(&self, presses: &Presses, size: Size) -> String {
        match self {
            Self::Count => presses.count().to_string(),
            Self::Matrix => {
                presses.times.chunks(size.columns).map(|row| row.iter().join(" ")).join("\n")
            }
            Self::Switches => presses.buttons().map(|switch| switch + 1).join(" "),
            Self::Ways => presses.ways.to_string(),
        }
    }
}

fn unsolvable(case: &Case) -> Message {
    message!("judge-unsolvable", case = case.number.to_string())
}
