//! A board with its moves, and the way to a solver.
//!
//! [`Toggle`] solves all but blocks and single rows, which may be 100,000 cells long. There, the first
//! wrong cell has only one button left that changes it, so one pass decides every press: O(cells).

use itertools::Itertools;
use num_bigint::BigUint;

use super::moves::{Moves, sweep};
use crate::judges::format::Case;
use crate::toggle::{Answer, Board, Shape, Switches, Toggle, Window};
use crate::{Error, Method, Puzzle, Result, Size};

#[derive(Clone)]
pub(super) struct Position {
    pub size: Size,
    pub colors: u8,
    pub cells: Vec<u8>,
    /// Any of these will do.
    pub targets: Vec<Vec<u8>>,
    pub moves: Moves,
}

/// A shortest answer.
pub(super) struct Presses {
    /// How often each button is pressed.
    pub times: Vec<u8>,
    /// Which target it reaches.
    pub target: usize,
    /// The number of patterns that reach that target.
    pub ways: BigUint,
}

impl Presses {
    pub fn count(&self) -> u64 {
        self.times.iter().copied().map(u64::from).sum()
    }

    /// One that is pressed t times comes t times.
    pub fn buttons(&self) -> impl Iterator<Item = usize> {
        let repeated = |(button, &times): (usize, &u8)| std::iter::repeat_n(button, times.into());
        self.times.iter().enumerate().flat_map(repeated)
    }
}

impl Position {
    pub fn solve(&self, case: &Case) -> Result<Option<Presses>> {
        let answers = (0..self.targets.len()).map(|target| self.reach(case, target));
        answers.process_results(|answers| answers.flatten().min_by_key(Presses::count))
    }

    /// Of the answers as short as `best`, the least as a string.
    ///
    /// Each press in the first row is taken away if an answer as short remains. The other rows follow.
    pub fn least(&self, case: &Case, mut best: Presses) -> Result<Presses> {
        let ways = best.ways.clone();
        let places = 0..self.size.cells();
        let mut switches = places.map(|cell| self.moves.effect(self.size, cell)).collect_vec();
        for cell in 0..self.size.columns {
            if best.ways == 1u8.into() {
                break;
            }
            let effect = std::mem::take(&mut switches[cell]);
            if best.times[cell] > 0 {
                let without = Self { moves: Moves::Switches(switches.clone()), ..self.clone() };
                match without.solve(case)?.filter(|other| other.count() == best.count()) {
                    Some(other) => best = other,
                    None => switches[cell] = effect,
                }
            }
        }
        Ok(Presses { ways, ..best })
    }

    /// What each cell lacks of a target.
    pub fn shortfall(&self, target: usize) -> Vec<u8> {
        self.difference(&self.targets[target], &self.cells)
    }

    fn difference(&self, from: &[u8], less: &[u8]) -> Vec<u8> {
        let colors = self.colors;
        from.iter().zip(less).map(|(&a, &b)| if a < b { a + colors - b } else { a - b }).collect()
    }

    /// How many cells differ from the nearest target.
    pub fn wrong_cells(&self) -> usize {
        let wrong = |target| self.cells.iter().zip(target).filter(|(a, b)| a != b).count();
        self.targets.iter().map(wrong).min().unwrap_or(0)
    }

    /// The cells after some presses.
    pub fn pressed(&self, times: &[u8]) -> Vec<u8> {
        let change = self.moves.change(self.size, self.colors, times);
        self.cells.iter().zip(change).map(|(cell, change)| (cell + change) % self.colors).collect()
    }

    /// The presses of one pass with blocks, and whether they leave every cell right.
    pub fn swept(&self, block: Size, may_overhang: bool) -> (Presses, bool) {
        let wanted = self.shortfall(0);
        let mut times = vec![0; wanted.len()];
        let flipped = sweep(self.size, block, |cell, flipped, is_inside| {
            times[cell] = (wanted[cell] ^ flipped) & u8::from(may_overhang || is_inside);
            times[cell]
        });
        (Presses { times, target: 0, ways: 1u8.into() }, flipped == wanted)
    }

    pub fn board(&self, cells: &[u8]) -> Result<Board> {
        Board::new(cells.chunks(self.size.columns))
    }

    /// The puzzle with these moves and colours, whose target is all zeros.
    pub fn puzzle(&self) -> Result<Toggle> {
        let switch = |changed: &Vec<usize>| {
            let mut cells = vec![0; self.size.cells()];
            changed.iter().for_each(|&cell| cells[cell] = 1);
            self.board(&cells)
        };
        let toggle = match &self.moves {
            Moves::Cross => Toggle::lights(Shape::cross()),
            Moves::Block(block) => Toggle::inside(Window::block(block.rows, block.columns)?),
            Moves::Lines => Toggle::lines(),
            Moves::Switches(switches) => switches
                .iter()
                .map(switch)
                .process_results(|all| Switches::new(all))?
                .map(Toggle::switches)?,
        };
        if self.colors == 2 { Ok(toggle) } else { toggle.colors(self.colors) }
    }

    /// In one row of two colours, the first press decides all the others.
    fn chased(&self, target: usize) -> Option<Presses> {
        let chase = |first: u8| {
            let mut before = 0;
            let mut here = first;
            let press = |(cell, wanted): (&u8, &u8)| {
                let next = cell ^ wanted ^ before ^ here;
                before = std::mem::replace(&mut here, next);
                before
            };
            let times = self.cells.iter().zip(&self.targets[target]).map(press).collect();
            // There is no button past the end.
            (here == 0).then(|| Presses { times, target, ways: 1u8.into() })
        };
        let answers = [0, 1].into_iter().filter_map(chase).collect_vec();
        let ways = answers.len().into();
        answers.into_iter().min_by_key(Presses::count).map(|best| Presses { ways, ..best })
    }

    fn reach(&self, case: &Case, target: usize) -> Result<Option<Presses>> {
        if let Moves::Block(block) = self.moves {
            let (presses, is_solved) = self.swept(block, false);
            return Ok(is_solved.then_some(presses));
        }
        if matches!(self.moves, Moves::Cross) && self.size.rows == 1 && self.colors == 2 {
            return Ok(self.chased(target));
        }
        let board = self.board(&self.difference(&self.cells, &self.targets[target]))?;
        match self.puzzle()?.solve_sharing(&board, Method::Tuned, case.limits, case.memo)?.answer {
            Answer::Optimal(best) => {
                let ways = best.solutions().clone();
                Ok(Some(Presses { times: best.times().to_vec(), target, ways }))
            }
            Answer::Impossible { .. } => Ok(None),
            Answer::Unproven { .. } => Err(Error::Stopped),
        }
    }
}
