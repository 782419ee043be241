//! Each pair's keys, with the cursor's path on the board.

use super::board::{self, Position};
use super::{Answer, Key, Pairs, Play, plain};
use crate::picture::{Bar, Cell, Explain, Grid, Paint, Picture, abridged};
use crate::{Limits, Message, Method, Result, message};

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
            None => message!("pairs-title", count),
            Some(bound) => message!("pairs-title-unproven", count, bound),
        });
        let legs = legs(position, answer.best().keys());
        if legs.is_empty() {
            picture.text(message!("pairs-empty"));
            return Ok(picture);
        }
        let (row, column) = position.cursor();
        let enters = 2 * legs.len() as u64;
        picture.text(message!(
            "pairs-overview",
            row = row.to_string(),
            column = column.to_string(),
            moves = count - enters,
            enters
        ));
        let shown = (CELLS_IN_LEGS / position.board.size.cells()).max(2);
        picture.grids(legs.iter().zip(1..).take(shown).map(|(leg, step)| leg.grid(step, position)));
        if let Some(rest @ [_, ..]) = legs.get(shown..) {
            let costs = rest.iter().map(|leg| format!("{} ({})", leg.label(), leg.keys.len()));
            picture.text(message!("pairs-rest", costs = Message::list(costs)));
        }
        Ok(picture)
    }

    fn search_picture(&self, position: &Position, limits: &Limits) -> Result<Picture> {
        let (solved, depths) = plain::bfs(position, limits)?;
        let bar = |depth: Option<(usize, &plain::Depth)>| match depth {
            Some((keys, depth)) => {
                let note =
                    message!("pairs-depth-states", new = depth.new, repeated = depth.repeated);
                Bar::new(message!("pairs-depth", keys), depth.new as f64, note)
            }
            None => Bar::line(message!("pairs-depths-left-out")),
        };
        let mut picture = Picture::default();
        picture.heading(message!("picture-working", method = Method::Bfs));
        picture.text(message!("pairs-bfs", states = solved.steps));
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
            caption: message!(
                "pairs-leg",
                step,
                card = removed.to_string(),
                keys = self.keys.len()
            ),
            note: Message::list(self.keys.iter().map(|key| key.name())),
            columns: size.columns,
            origin: 0,
            indents: Vec::new(),
            cells: board::cells(size).map(cell).collect(),
            path: places.map(|(row, column)| row * size.columns + column).collect(),
        }
    }
}
