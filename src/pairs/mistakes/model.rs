//! A search over orders and directions, with a learner's habits. O(2^pairs · pairs · cells).
//!
//! A program that chooses greedily may break its ties in any way, so the result is a set: every
//! total that some way of breaking them gives.

use std::collections::HashMap;

use itertools::Itertools;
use smallvec::{SmallVec, smallvec};

use crate::pairs::board::{Cell, row_and_column};
use crate::pairs::rules::Paths;
use crate::pairs::{Key, Position};

/// Numbers of moves, without the Enters.
pub(super) type Totals = SmallVec<[u64; 4]>;

/// The pairs that are left, a bit for each.
pub(super) type PairSet = u32;

/// How a program plays. The default is right.
#[derive(Clone, Copy, Default)]
pub(super) struct Habits {
    pub ctrl: Ctrl,
    pub choice: Choice,
    /// From the cursor to the first card of a pair.
    pub approach: Measure,
    /// From the first card to the second.
    pub across: Measure,
}

/// What Ctrl does.
#[derive(Clone, Copy, Default)]
pub(super) enum Ctrl {
    #[default]
    StopsAtCards,
    SkipsNeighbour,
    StopsAtRemovedCards,
    StopsOnlyAtOnes,
    IgnoresCards,
    NeedsCard,
    Unused,
}

/// Which turns are tried.
#[derive(Clone, Copy, Default)]
pub(super) enum Choice {
    #[default]
    Every,
    CardUnderCursor,
    CheaperDirection,
    CheapestPair,
    NearerCard(Nearness),
    NearestCard(Nearness),
}

/// What makes a card near.
#[derive(Clone, Copy)]
pub(super) enum Nearness {
    Moves,
    Manhattan,
}

/// Which end of a trip its length is measured from. Cells are earlier or later in reading order.
#[derive(Clone, Copy, Default)]
pub(super) enum Measure {
    #[default]
    Forwards,
    Backwards,
    FromEarlierCell,
    FromLaterCell,
}

/// The clearing of one pair, in one direction.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub pair: usize,
    pub first: Cell,
    pub second: Cell,
    approach: u64,
    pub moves: u64,
}

pub(super) struct Model<'a> {
    position: &'a Position,
    habits: Habits,
    /// For each cell, the bit of the pair that stops Ctrl there.
    stops: [PairSet; 256],
    lengths: HashMap<(PairSet, Cell), Box<[u8; 256]>>,
    known: HashMap<(PairSet, Cell), Totals>,
}

impl Nearness {
    pub const ALL: [Self; 2] = [Self::Moves, Self::Manhattan];

    fn of(self, cursor: Cell, turn: &Turn) -> u64 {
        let [from, to] = [cursor, turn.first].map(row_and_column);
        match self {
            Self::Moves => turn.approach,
            Self::Manhattan => (from.0.abs_diff(to.0) + from.1.abs_diff(to.1)) as u64,
        }
    }
}

impl Choice {
    /// The program takes the best of these candidates, each of which is any one of its ties.
    fn candidates(self, cursor: Cell, turns: &[Turn]) -> Vec<Vec<&Turn>> {
        let least_of_each = |length: usize, cost: &dyn Fn(&Turn) -> u64| {
            let groups = turns.chunks(length);
            groups.map(|group| group.iter().min_set_by_key(|turn| cost(turn))).collect()
        };
        match self {
            Self::Every => least_of_each(1, &|_| 0),
            Self::CardUnderCursor => match turns.iter().find(|turn| turn.first == cursor) {
                Some(turn) => vec![vec![turn]],
                None => Self::Every.candidates(cursor, turns),
            },
            Self::CheaperDirection => least_of_each(2, &|turn| turn.moves),
            Self::CheapestPair => least_of_each(turns.len(), &|turn| turn.moves),
            Self::NearerCard(near) => least_of_each(2, &|turn| near.of(cursor, turn)),
            Self::NearestCard(near) => least_of_each(turns.len(), &|turn| near.of(cursor, turn)),
        }
    }
}

impl<'a> Model<'a> {
    pub fn new(position: &'a Position, habits: Habits) -> Self {
        let mut stops = [0; 256];
        for (index, pair) in position.board.pairs.iter().enumerate() {
            if pair.label == 1 || !matches!(habits.ctrl, Ctrl::StopsOnlyAtOnes) {
                pair.cells.iter().for_each(|&card| stops[usize::from(card)] = 1 << index);
            }
        }
        Self { position, habits, stops, lengths: HashMap::new(), known: HashMap::new() }
    }

    pub fn every_pair(&self) -> PairSet {
        (1 << self.position.board.pairs()) - 1
    }

    /// The moves that the program may report for the whole board.
    pub fn totals(&mut self) -> Totals {
        self.totals_from(self.every_pair(), self.position.cursor)
    }

    /// In ascending order.
    pub fn totals_from(&mut self, left: PairSet, cursor: Cell) -> Totals {
        if left == 0 {
            return smallvec![0];
        }
        if let Some(known) = self.known.get(&(left, cursor)) {
            return known.clone();
        }
        let turns = self.turns(left, cursor);
        let mut totals = Totals::new();
        // However the ties fall, the best candidate is no worse than any one's worst.
        let mut at_most = u64::MAX;
        for ties in self.habits.choice.candidates(cursor, &turns) {
            let start = totals.len();
            for turn in ties {
                let rests = self.totals_from(left ^ 1 << turn.pair, turn.second);
                totals.extend(rests.iter().map(|rest| turn.moves + rest));
            }
            at_most = at_most.min(totals[start..].iter().copied().fold(0, u64::max));
        }
        totals.retain(|total| *total <= at_most);
        totals.sort_unstable();
        totals.dedup();
        self.known.insert((left, cursor), Totals::from_slice(&totals));
        totals
    }

    /// Two for each pair that is left: from its earlier card, then from its later one.
    pub fn turns(&mut self, left: PairSet, cursor: Cell) -> Vec<Turn> {
        let pairs = self.position.board.pairs.iter().enumerate();
        let mut turns = Vec::new();
        for (pair, cards) in pairs.filter(|(pair, _)| left >> pair & 1 == 1) {
            for first in cards.cells {
                let second = cards.other(first);
                let approach = self.length(left, cursor, first, self.habits.approach);
                let moves = approach + self.length(left, first, second, self.habits.across);
                turns.push(Turn { pair, first, second, approach, moves });
            }
        }
        turns
    }

    fn length(&mut self, left: PairSet, from: Cell, to: Cell, measure: Measure) -> u64 {
        let (from, to) = match measure {
            Measure::Forwards => (from, to),
            Measure::Backwards => (to, from),
            Measure::FromEarlierCell => (from.min(to), from.max(to)),
            Measure::FromLaterCell => (from.max(to), from.min(to)),
        };
        let ctrl = self.habits.ctrl;
        let stopping = match ctrl {
            Ctrl::StopsAtRemovedCards => self.every_pair(),
            Ctrl::IgnoresCards | Ctrl::Unused => 0,
            _ => left,
        };
        let size = self.position.board.size;
        let has_card = |cell: Cell| self.stops[usize::from(cell)] & stopping != 0;
        let moved = |at, key: Key| match (key, ctrl) {
            (Key::Ctrl(_), Ctrl::Unused) => at,
            (Key::Ctrl(way), Ctrl::SkipsNeighbour) => key.moved(size, way.step(size, at), has_card),
            (Key::Ctrl(_), Ctrl::NeedsCard) => {
                Some(key.moved(size, at, has_card)).filter(|&to| has_card(to)).unwrap_or(at)
            }
            _ => key.moved(size, at, has_card),
        };
        let search = || Box::new(Paths::by(from, None, moved).lengths);
        self.lengths.entry((stopping, from)).or_insert_with(search)[usize::from(to)].into()
    }
}
