//! The questions that a mistake asks about an output.

use itertools::Itertools;

use crate::judges::format::{Case, Rules, has_same_words};
use crate::judges::lights::position::{Position, Presses};
use crate::judges::lights::{Lights, Moves, Report};

/// A case, its right answer, and what a program printed for it.
pub(super) struct Attempt<'a> {
    pub lights: &'a Lights,
    pub case: &'a Case<'a>,
    pub position: Position,
    pub best: Option<Presses>,
    pub got: &'a str,
}

impl Attempt<'_> {
    pub fn says(&self, body: impl std::fmt::Display) -> bool {
        has_same_words(&self.lights.headed(self.case, body), self.got)
    }

    pub fn says_impossible(&self) -> bool {
        self.lights.impossible.is_some_and(|word| self.says(word))
    }

    pub fn is_right(&self) -> bool {
        self.lights.output(self.case).is_ok_and(|right| has_same_words(&right, self.got))
    }

    /// The numbers after the heading, if there is nothing else.
    pub fn numbers(&self) -> Option<Vec<u64>> {
        let heading = (self.lights.heading)(self.case);
        let body = self.got.strip_prefix(heading.trim_end())?;
        body.split_whitespace().map(|word| word.parse().ok()).collect()
    }

    pub fn number(&self) -> Option<u64> {
        self.numbers()?.into_iter().exactly_one().ok()
    }

    /// Whether it is the right answer to a puzzle that was misread.
    pub fn solves(mut self, misread: impl FnOnce(&mut Position)) -> Option<bool> {
        misread(&mut self.position);
        Some(has_same_words(&self.lights.answer(self.case, &self.position).ok()?, self.got))
    }

    pub fn has_cap(&self, most: u64) -> bool {
        match self.best.as_ref().map(Presses::count).filter(|&count| count <= most) {
            Some(count) => self.says(count),
            None => self.says_impossible(),
        }
    }

    /// Whether it counts the presses of one pass, whatever that leaves.
    pub fn sweeps(&self, may_overhang: bool) -> Option<bool> {
        let Moves::Block(block) = self.position.moves else { return None };
        Some(self.says(self.position.swept(block, may_overhang).0.count()))
    }

    pub fn matrix(&self) -> Option<Vec<u8>> {
        let times: Option<Vec<u8>> =
            self.numbers()?.into_iter().map(|it| it.try_into().ok()).collect();
        times.filter(|times| times.len() == self.position.cells.len())
    }

    /// Whether it stands for presses that reach the target, however many.
    pub fn is_some_solution(&self) -> Option<bool> {
        let Self { position, .. } = self;
        if self.is_right() {
            return Some(true);
        } else if self.lights.report == Report::Matrix {
            let times = self.matrix().filter(|times| times.iter().all(|&it| it < position.colors));
            return Some(
                times.is_some_and(|times| position.targets.contains(&position.pressed(&times))),
            );
        }
        match (self.best.as_ref(), self.number()) {
            (Some(best), Some(count)) if count > best.count() => position.has_solution_of(count),
            _ => Some(false),
        }
    }

    /// Whether each row of presses is half the sum around the cells above, and not its remainder.
    pub fn halves_sums(&self) -> bool {
        let Position { size, cells, moves, .. } = &self.position;
        let Some(times) = self.matrix() else { return false };
        (size.columns..cells.len()).all(|below| {
            let cell = below - size.columns;
            let around = moves.effect(*size, cell).into_iter().filter(|&other| other != below);
            let sum: u32 =
                around.map(|other| times[other]).chain([cells[cell]]).map(u32::from).sum();
            u32::from(times[below]) == sum / 2
        })
    }
}
