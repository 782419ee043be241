//! The equations of one rule on one outline of board, ready for any colours on it.

use std::borrow::Cow;

use itertools::Itertools;
use num_bigint::BigUint;
use rayon::prelude::*;

use super::chase::Chase;
use super::echelon::Echelon;
use super::frame::Frame;
use super::meet::Meeting;
use crate::limits::{Clock, Cost};
use crate::toggle::board::transposed;
use crate::toggle::hex;
use crate::toggle::minimum::Quiet;
use crate::toggle::ring::Ring;
use crate::toggle::rules::{Action, Game};
use crate::{Result, Size, message};

pub(in crate::toggle) struct System {
    ring: Ring,
    size: Size,
    source: Source,
    echelon: Echelon,
    /// The unknowns that have a choice, each with its number of values.
    freedoms: Vec<(usize, u8)>,
    /// The number of solutions of a solvable board.
    pub patterns: BigUint,
}

enum Source {
    Chase {
        chase: Box<Chase>,
        frame: Frame,
    },
    /// Every cell is a check. Of equal buttons the first does all that the others could, and comes
    /// before them in reading order, so only it is an unknown.
    Table {
        distinct: Vec<usize>,
        buttons: usize,
    },
}

impl System {
    pub fn new(game: Game, clock: &Clock) -> Result<Self> {
        let Game { ring, size, .. } = game;
        let admit = |cost| clock.limits.admit(cost, || message!("work-toggle-equations", size));
        let offsets = match game.action {
            Action::Shape(shape, _) => Some(shape.offsets.clone()),
            Action::Inside { window, .. } => Some(window.offsets().collect()),
            Action::Hex { must_fit } => Some(hex::flower(must_fit).to_vec()),
            Action::Fridge | Action::Lines | Action::Switches(_) => None,
        };
        let mut repeats = 0;
        let (source, mut echelon) = if let Some(offsets) = offsets {
            let (frame, chase) = Frame::with_chase(game, offsets, admit)?;
            let echelon = chase.equations(clock)?;
            (Source::Chase { chase: Box::new(chase), frame }, echelon)
        } else {
            let pressable = Vec::from_iter(game.pressable());
            // The effects are held by button and by cell.
            let effects =
                Cost { seconds: 0.0, bytes: 2.0 * size.cells() as f64 * pressable.len() as f64 };
            admit([effects, Echelon::cost(ring, size.cells(), pressable.len())].into_iter().sum())?;
            let (distinct, echelon) = table_equations(game, &pressable);
            repeats = pressable.len() - distinct.len();
            (Source::Table { distinct, buttons: game.buttons() }, echelon)
        };
        echelon.eliminate(clock)?;
        let freedoms = echelon.freedoms();
        let patterns = freedoms.iter().map(|&(_, choices)| choices).product::<BigUint>()
            * BigUint::from(ring.colors).pow(repeats as u32);
        Ok(Self { ring, size, source, echelon, freedoms, patterns })
    }

    pub fn nullity(&self) -> usize {
        self.freedoms.len()
    }

    /// A search over boards, where the buttons far outnumber the independent cells.
    pub(super) fn meeting(&self) -> Option<Meeting> {
        let Source::Table { distinct, .. } = &self.source else { return None };
        let effect = |(unknown, &button): (usize, &usize)| (button, self.echelon.column(unknown));
        (2 * self.nullity() > distinct.len()).then(|| Meeting {
            ring: self.ring,
            effects: distinct.iter().enumerate().map(effect).collect(),
            bits: self.echelon.bits(),
        })
    }

    /// Presses that supply `need`, or weights that show why none do.
    pub fn solve(&self, need: &[u8]) -> Result<Vec<u8>, Vec<u8>> {
        let need = self.inward(need);
        let constants = self.constants(&need);
        match self.echelon.checks().find(|check| self.ring.dot(check, &constants) != 0) {
            Some(check) => Err(self.weights(check)),
            None => Ok(self.presses(Some(&need), &self.echelon.solve(&constants))),
        }
    }

    /// As [`solve`](Self::solve) without its checks. With two colours this is linear in `need`.
    pub fn solve_regardless(&self, need: &[u8]) -> Vec<u8> {
        let need = self.inward(need);
        self.presses(Some(&need), &self.echelon.solve(&self.constants(&need)))
    }

    /// Every reason that [`solve`](Self::solve) can give, in the order in which it tries them.
    pub fn reasons(&self) -> impl Iterator<Item = Vec<u8>> {
        self.echelon.checks().map(|check| self.weights(check))
    }

    /// The first `count` quiet patterns.
    pub fn quiet_patterns(&self, count: usize, clock: &Clock) -> Vec<Quiet> {
        let pattern = |&freedom: &(usize, u8)| Quiet {
            times: self.presses(None, &self.echelon.null_vector(freedom)),
            order: freedom.1,
        };
        let freedoms = &self.freedoms[..count];
        if count * self.size.cells() < 1 << 20 {
            return freedoms.iter().map(pattern).collect();
        }
        freedoms.par_iter().filter(|_| !clock.is_up()).map(pattern).collect()
    }

    /// What is left on each check when no unknown is pressed, packed.
    fn constants(&self, need: &[u8]) -> Vec<u8> {
        let leftovers = match &self.source {
            Source::Chase { chase, .. } => chase.leftovers(need),
            Source::Table { .. } => need.iter().map(|&need| self.ring.subtract(0, need)).collect(),
        };
        let mut packed = vec![0; leftovers.len().div_ceil(self.ring.entries_a_byte())];
        self.ring.pack(&mut packed, &leftovers);
        packed
    }

    fn presses(&self, need: Option<&[u8]>, unknowns: &[u8]) -> Vec<u8> {
        match &self.source {
            Source::Chase { chase, frame } => frame.outward(chase.presses(need, unknowns)),
            Source::Table { distinct, buttons } => {
                let mut times = vec![0; *buttons];
                for (unknown, &button) in distinct.iter().enumerate() {
                    times[button] = self.ring.get(unknowns, unknown);
                }
                times
            }
        }
    }

    fn weights(&self, check: &[u8]) -> Vec<u8> {
        match &self.source {
            Source::Chase { chase, frame } => frame.outward(chase.weights(check)),
            Source::Table { .. } => {
                (0..self.size.cells()).map(|cell| self.ring.get(check, cell)).collect()
            }
        }
    }

    fn inward<'a>(&self, cells: &'a [u8]) -> Cow<'a, [u8]> {
        match &self.source {
            Source::Chase { frame, .. } => frame.inward(cells),
            Source::Table { .. } => cells.into(),
        }
    }
}

/// The first of each set of equal buttons, and their equations.
fn table_equations(game: Game, pressable: &[usize]) -> (Vec<usize>, Echelon) {
    let (cells, mut table) = (game.size.cells(), effects(game, pressable));
    let effects = pressable.iter().copied().zip(table.chunks_exact(cells));
    let (distinct, effects): (Vec<_>, Vec<_>) = effects.unique_by(|&(_, effect)| effect).unzip();
    let count = distinct.len();
    if count < pressable.len() {
        table = effects.concat().into();
    }
    let mut echelon = Echelon::new(game.ring, cells, count);
    if count == 0 {
        return (distinct, echelon);
    }
    let by_cell = transposed(&table, Size { rows: count, columns: cells });
    for (cell, effects) in by_cell.chunks_exact(count).enumerate() {
        if game.matters(cell) {
            game.ring.pack(&mut echelon.rows[cell], effects);
        }
    }
    (distinct, echelon)
}

/// What each button adds to each cell, one button after another.
fn effects<'a>(game: Game<'a>, pressable: &[usize]) -> Cow<'a, [u8]> {
    let length = pressable.len() * game.size.cells();
    if let Action::Switches(switches) = game.action
        && switches.drawings().len() == length
    {
        return switches.drawings().into();
    }
    let mut effects = vec![0; length];
    for (effect, &button) in effects.chunks_exact_mut(game.size.cells()).zip(pressable) {
        game.press(effect, button, 1);
    }
    effects.into()
}
