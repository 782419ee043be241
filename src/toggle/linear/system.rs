//! The equations of one rule on one outline of board, ready for any colours on it.

use std::borrow::Cow;
use std::sync::Arc;

use num_bigint::BigUint;
use rayon::prelude::*;

use super::chase::Chase;
use super::echelon::Echelon;
use crate::limits::Clock;
use crate::toggle::board::transposed;
use crate::toggle::minimum::Quiet;
use crate::toggle::ring::Ring;
use crate::toggle::rules::{Action, Game};
use crate::toggle::{Board, Switches};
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
    /// A wide board is chased down its columns, which leaves fewer unknowns.
    Chase { chase: Box<Chase>, is_turned: bool },
    /// Every switch is an unknown, and every cell a check.
    Switches(Arc<Switches>),
}

impl System {
    pub fn new(game: Game, clock: &Clock) -> Result<Self> {
        let Game { ring, size, board, .. } = game;
        let admit = |cost| clock.limits.admit(cost, || message!("work-toggle-equations", size));
        let (source, mut echelon) = match game.action {
            Action::Shape(shape, wrap) => {
                let is_turned = size.columns > size.rows;
                let mut offsets = shape.offsets.clone();
                let mut holes = board.has_holes().then(|| board.cells.to_vec());
                if is_turned {
                    offsets.iter_mut().for_each(|(down, right)| std::mem::swap(down, right));
                    offsets.sort_unstable();
                    holes = holes.map(|board| transposed(&board, size));
                }
                let chase = Chase::new(
                    ring,
                    if is_turned { turned(size) } else { size },
                    offsets,
                    wrap,
                    holes,
                    admit,
                )?;
                let echelon = chase.equations(clock)?;
                (Source::Chase { chase: Box::new(chase), is_turned }, echelon)
            }
            Action::Switches(switches) => {
                admit(Echelon::cost(ring, size.cells(), switches.count()))?;
                (Source::Switches(switches.clone()), switch_equations(game, switches))
            }
            Action::Fridge => unreachable!("a fridge has a method of its own"),
        };
        echelon.eliminate(clock)?;
        let freedoms = echelon.freedoms();
        let patterns = freedoms.iter().map(|&(_, choices)| choices).product();
        Ok(Self { ring, size, source, echelon, freedoms, patterns })
    }

    pub fn nullity(&self) -> usize {
        self.freedoms.len()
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
            Source::Switches(_) => need.iter().map(|&need| self.ring.subtract(0, need)).collect(),
        };
        let mut packed = vec![0; leftovers.len().div_ceil(self.ring.entries_a_byte())];
        self.ring.pack(&mut packed, &leftovers);
        packed
    }

    fn presses(&self, need: Option<&[u8]>, unknowns: &[u8]) -> Vec<u8> {
        match &self.source {
            Source::Chase { chase, .. } => self.outward(chase.presses(need, unknowns)),
            Source::Switches(switches) => {
                (0..switches.count()).map(|switch| self.ring.get(unknowns, switch)).collect()
            }
        }
    }

    fn weights(&self, check: &[u8]) -> Vec<u8> {
        match &self.source {
            Source::Chase { chase, .. } => self.outward(chase.weights(check)),
            Source::Switches(_) => {
                (0..self.size.cells()).map(|cell| self.ring.get(check, cell)).collect()
            }
        }
    }

    fn is_turned(&self) -> bool {
        matches!(self.source, Source::Chase { is_turned: true, .. })
    }

    fn inward<'a>(&self, cells: &'a [u8]) -> Cow<'a, [u8]> {
        if self.is_turned() { transposed(cells, self.size).into() } else { cells.into() }
    }

    fn outward(&self, cells: Vec<u8>) -> Vec<u8> {
        if self.is_turned() { transposed(&cells, turned(self.size)) } else { cells }
    }
}

fn turned(size: Size) -> Size {
    Size { rows: size.columns, columns: size.rows }
}

fn switch_equations(game: Game, switches: &Switches) -> Echelon {
    let (cells, count) = (game.size.cells(), switches.count());
    let by_cell = transposed(&switches.effects, Size { rows: count, columns: cells });
    let mut echelon = Echelon::new(game.ring, cells, count);
    for ((row, effects), &color) in
        echelon.rows.iter_mut().zip(by_cell.chunks_exact(count)).zip(&game.board.cells)
    {
        if color != Board::HOLE {
            game.ring.pack(row, effects);
        }
    }
    echelon
}
