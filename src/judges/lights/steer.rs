//! Making boards by pressing backwards from the goal, and simpler ones by pressing towards it.

use std::sync::Arc;

use itertools::Itertools;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::position::Position;
use super::{Cells, Goal, Lights};
use crate::Random;
use crate::judges::format::{Case, Edits};
use crate::problem::{Draw, Step};

/// A step of shrinking takes a half, a quarter and so on of the work, down to this share or to one.
const MOST_PARTS: usize = 128;
/// An effort counts the wrong cells in its low bits, and the presses above them.
const CELL_BITS: u32 = 24;

impl Lights {
    pub(super) fn scrambled(&self, case: &Case, random: &mut Random, draw: Draw) -> Edits {
        let Some(board) = self.board_name() else { return Edits::new() };
        let mut position = self.position(case);
        let colors = position.colors;
        let any_cells = |random: &mut Random, count| {
            std::iter::repeat_with(|| random.random_range(0..colors)).take(count).collect_vec()
        };
        let count = position.cells.len();
        let mut edits = Edits::new();
        position.cells = position.targets.choose(random).expect("there is a target").clone();
        if let Goal::Board(target) = self.goal
            && random.random()
        {
            position.cells = any_cells(random, count);
            edits.push((target, encoded(&self.colors.codes(), &position.cells)));
        }
        let backwards = self.random_presses(&position, random, draw);
        let mut cells = position.pressed(&backwards);
        match self.impossible.map(|_| random.random_range(0..6)) {
            Some(0) => cells = any_cells(random, count),
            Some(1) => {
                let cell = random.random_range(0..count);
                cells[cell] = (cells[cell] + 1) % colors;
            }
            _ => {}
        }
        edits.push((board, encoded(&self.colors.codes(), &cells)));
        edits
    }

    /// Few, all, any number, or about as many as the judge allows.
    fn random_presses(&self, position: &Position, random: &mut Random, draw: Draw) -> Vec<u8> {
        let buttons = position.moves.buttons(position.size);
        let cap = self.most.map(|most| most as usize).filter(|&most| most < buttons.len());
        let is_heavy = draw.is_full && draw.is_extreme;
        let pressed = match (random.random_range(0..16), cap) {
            (..10, Some(most)) => Some(random.random_range(most - 1..=most + 2)),
            (10..13, Some(most)) => Some(random.random_range(0..most)),
            (15, _) => Some(buttons.len()),
            (..3, _) if !is_heavy => Some(random.random_range(0..=3)),
            (3..7, _) if !is_heavy => Some(random.random_range(0..=buttons.len())),
            _ => None,
        };
        let mut times = vec![0; position.moves.places(position.size)];
        let least = u8::from(pressed.is_some());
        for &button in buttons.sample(random, pressed.unwrap_or(buttons.len())) {
            times[button] = random.random_range(least..position.colors);
        }
        times
    }

    /// A plain target, some of the right presses, and some cells put right.
    pub(super) fn nearer(&self, case: &Case) -> Vec<Step<'static, Edits>> {
        let Some(board) = self.board_name() else { return Vec::new() };
        let position = Arc::new(self.position(case));
        let codes = Arc::<[i128]>::from(self.colors.codes());
        let best = position.solve(case).ok().flatten();
        let target = best.as_ref().map_or(0, |best| best.target);
        let mut steps: Vec<Step<Edits>> = Vec::new();
        if let Goal::Board(name) = self.goal {
            // With two colours, a board needs the same presses as its difference from the target.
            let edits = vec![
                (board, encoded(&codes, &position.shortfall(0))),
                (name, vec![codes[0]; position.cells.len()]),
            ];
            steps.push(Box::new(|| Some(edits)));
        }
        let mut offer = |items: Vec<usize>, change: fn(&Position, usize, &[usize]) -> Vec<u8>| {
            for part in parts(&items) {
                let (position, codes) = (position.clone(), codes.clone());
                let part = part.to_vec();
                let cells = move || change(&position, target, &part);
                steps.push(Box::new(move || Some(vec![(board, encoded(&codes, &cells()))])));
            }
        };
        let presses = best.iter().flat_map(|best| best.buttons()).collect();
        offer(presses, |position, _, buttons| {
            let mut times = vec![0; position.moves.places(position.size)];
            buttons.iter().for_each(|&button| times[button] += 1);
            position.pressed(&times)
        });
        let wrong = position.shortfall(target).into_iter().positions(|lack| lack > 0).collect();
        offer(wrong, |position, target, righted| {
            let mut cells = position.cells.clone();
            righted.iter().for_each(|&cell| cells[cell] = position.targets[target][cell]);
            cells
        });
        steps
    }

    fn board_name(&self) -> Option<&'static str> {
        match self.board {
            Cells::Grid(name) | Cells::Row(name) => Some(name),
            Cells::Counted(_) => None,
        }
    }
}

impl Position {
    /// The presses that it takes, and then the cells that are wrong.
    pub(super) fn effort(&self, case: &Case) -> u64 {
        let wrong = self.wrong_cells() as u64;
        let presses = self.solve(case).ok().flatten().map_or(wrong, |best| best.count());
        presses << CELL_BITS | wrong
    }
}

fn encoded(codes: &[i128], cells: &[u8]) -> Vec<i128> {
    cells.iter().map(|&color| codes[usize::from(color)]).collect()
}

/// The whole, its halves, its quarters and so on.
fn parts(items: &[usize]) -> impl Iterator<Item = &[usize]> {
    let halved = |&length: &usize| (length > 1).then(|| length.div_ceil(2));
    let lengths = std::iter::successors(Some(items.len().max(1)), halved);
    lengths
        .take_while(|length| length * MOST_PARTS >= items.len())
        .flat_map(|length| items.chunks(length))
}
