//! Each pair's keys, with the cursor's path on the board.

use itertools::Itertools;

use super::board::{self, Position};
use super::{Answer, Key, Pairs, Play, plain};
use crate::picture::{Bar, Cell, Explain, Grid, Paint, Picture, abridged};
use crate::text::human::{counted, grouped};
use crate::{Limits, Result};

/// The boards that are drawn stop at about this many cells in all.
const CELLS_IN_LEGS: usize = 400;
const MOST_DEPTHS: usize = 48;

/// The keys that remove one pair.
struct Leg {
    before: Position,
    keys: Vec<Key>,
    /// Where the cursor starts, and where each move leaves it.
    stops: Vec<board::Cell>,
}

impl Explain for Pairs {
    fn picture(&self, position: &Position, answer: &Answer, _: &Limits) -> Result<Picture> {
        let count = answer.best().count();
        let mut picture = Picture::new(match answer.lower_bound() {
            None => format!("The fewest keys: {count}"),
            Some(bound) => format!("Unproven: at most {count} keys, at least {bound}"),
        });
        let legs = legs(position, answer.best().keys());
        if legs.is_empty() {
            picture.text("The board is empty already.");
            return Ok(picture);
        }
        let ((row, column), enters) = (position.cursor(), 2 * legs.len() as u64);
        picture.text(format!(
            "From row {row}, column {column}, it takes {} and {enters} Enters. Each board shows \
             the cursor's path from the circled cell to both cards of a pair.",
            counted(count - enters, "move")
        ));
        let shown = (CELLS_IN_LEGS / position.board.size.cells()).max(2);
        picture.grids(legs.iter().zip(1..).take(shown).map(|(leg, step)| leg.grid(step, position)));
        if let Some(rest @ [_, ..]) = legs.get(shown..) {
            let mut costs = rest.iter().map(|leg| format!("{} ({})", leg.label(), leg.keys.len()));
            picture.text(format!(
                "Then these pairs, each with its number of keys: {}. `parlor solve --json` lists \
                 every key.",
                costs.join(", ")
            ));
        }
        Ok(picture)
    }

    fn search_picture(&self, position: &Position, limits: &Limits) -> Result<Picture> {
        let (solved, depths) = plain::bfs(position, limits)?;
        let bar = |depth: Option<(usize, &plain::Depth)>| match depth {
            Some((keys, depth)) => {
                let note =
                    format!("{} new, {} repeated", grouped(depth.new), grouped(depth.repeated));
                Bar::new(counted(keys, "key"), depth.new as f64, note)
            }
            None => Bar::line("some depths are left out"),
        };
        let mut picture = Picture::default();
        picture.heading("How bfs works here").text(format!(
            "A state is the cursor and the set of upturned cards. The search tries all nine keys \
             on each new state, and drops the states that it has met before. It takes them in \
             order of depth, so the first cleared board is the nearest. It visits {}.",
            counted(solved.steps, "state")
        ));
        let depths = depths.iter().enumerate().collect();
        picture.bars(abridged(depths, MOST_DEPTHS / 2, MOST_DEPTHS / 2).into_iter().map(bar));
        Ok(picture)
    }
}

fn legs(position: &Position, keys: Vec<Key>) -> Vec<Leg> {
    let (mut play, mut legs) = (Play::from(position.clone()), Vec::new());
    let mut leg = Leg::starting_at(position);
    for key in keys {
        play.press(key);
        leg.keys.push(key);
        leg.stops.extend((key != Key::Enter).then_some(play.position.cursor));
        if play.position.board.pairs() < leg.before.board.pairs() {
            legs.push(std::mem::replace(&mut leg, Leg::starting_at(&play.position)));
        }
    }
    legs
}

impl Leg {
    fn starting_at(position: &Position) -> Self {
        Self { before: position.clone(), keys: Vec::new(), stops: vec![position.cursor] }
    }

    fn label_at(&self, cell: board::Cell) -> Option<u64> {
        let board = &self.before.board;
        board.pair_at(cell).map(|pair| board.pairs[pair].label)
    }

    fn label(&self) -> u64 {
        self.stops.last().and_then(|&end| self.label_at(end)).expect("a leg ends on its pair")
    }

    /// Colours go by the `first` position, so that a card keeps its own.
    fn grid(&self, step: usize, first: &Position) -> Grid {
        let (size, removed) = (first.board.size, self.label());
        let rank = |label| first.board.pairs.iter().filter(|pair| pair.label < label).count();
        let cell = |cell| match self.label_at(cell) {
            Some(label) => Cell {
                label: label.to_string(),
                paint: Paint::Color(rank(label)),
                is_marked: label == removed,
            },
            None => Cell { label: String::new(), paint: Paint::Blank, is_marked: false },
        };
        let places = self.stops.iter().map(|&stop| board::row_and_column(stop));
        Grid {
            caption: format!("{step}. pair {removed}: {}", counted(self.keys.len(), "key")),
            note: self.keys.iter().join(", "),
            columns: size.columns,
            origin: 0,
            cells: board::cells(size).map(cell).collect(),
            path: places.map(|(row, column)| row * size.columns + column).collect(),
        }
    }
}
