//! A block that is the Gale-Berlekamp game in disguise, which `fridge` plays. O(nullity² · buttons).
//!
//! A star is three cells down times three across, so `v = 1, -1, 0, 1, -1` is quiet along any row,
//! and along any column. Leave out the lines where v is zero, and the quiet patterns of 5 x 5 are
//!
//! ```text
//!                                       + - + -
//! unit(i, j) * (r(i) + c(j))    with    - + - +    as the units.
//!                                       + - + -
//!                                       - + - +
//! ```
//!
//! Nothing here knows of stars. A grid of m x n has `m + n - 1` patterns on `m n` buttons, which gives
//! its sides. One pattern shows the units, and then every pattern is checked to have that form.

use itertools::Itertools;

use super::staircase::Span;
use super::{Problem, Search};
use crate::Size;
use crate::limits::Clock;
use crate::toggle::fridge;
use crate::toggle::ring::Ring;

pub(super) struct Grid {
    size: Size,
    /// A line gains only multiples of this. With six colours, a wrapped star gains even amounts.
    step: u8,
    units: Vec<u8>,
    inverses: Vec<u8>,
}

impl Grid {
    /// Finds the grid, if the buttons are listed line by line.
    pub fn find(problem: Problem, clock: &Clock) -> Option<Self> {
        let Problem { ring, block, .. } = problem;
        let (lines, buttons) = (block.patterns.len() + 1, block.buttons.len());
        let order = block.patterns.iter().map(|quiet| quiet.order).all_equal_value().ok()?;
        let step = ring.colors / order;
        let sizes = (2..lines - 1).map(|rows| Size { rows, columns: lines - rows });
        sizes.filter(|size| size.cells() == buttons).find_map(|size| {
            let has_units = step == 1 && !ring.is_binary();
            let units = if has_units { units(problem, size, clock)? } else { vec![1; buttons] };
            let inverses = units.iter().map(|&unit| ring.divide(1, unit)).collect::<Option<_>>()?;
            let grid = Self { size, step, units, inverses };
            // The patterns have as many sums as the grid has, so they leave none of those out.
            block.patterns.iter().all(|quiet| grid.has(ring, &quiet.times)).then_some(grid)
        })
    }

    pub fn search(self, Problem { ring, start, .. }: Problem, search: &Search) {
        let presses = self.divided(ring, start);
        let units = if ring.is_binary() { Vec::new() } else { self.units };
        fridge::search_grid(ring, self.size, self.step, presses, units, search);
    }

    fn has(&self, ring: Ring, pattern: &[u8]) -> bool {
        let sums = self.divided(ring, pattern);
        let first = &sums[..self.size.columns];
        let is_in_step = |sum: &u8| sum.is_multiple_of(self.step);
        first.iter().all(is_in_step)
            && sums.chunks(first.len()).all(|row| {
                let gain = ring.subtract(row[0], first[0]);
                is_in_step(&gain)
                    && row.iter().zip(first).all(|(&cell, &above)| cell == ring.add(above, gain))
            })
    }

    fn divided(&self, ring: Ring, times: &[u8]) -> Vec<u8> {
        times.iter().zip(&self.inverses).map(|(own, inverse)| ring.reduce(own * inverse)).collect()
    }
}

/// The units that a grid of this size would have, with 1 in its corner.
fn units(Problem { ring, block, .. }: Problem, size: Size, clock: &Clock) -> Option<Vec<u8>> {
    let Size { rows, columns } = size;
    let is_on_edge =
        |&cell: &u32| (cell as usize) < columns || (cell as usize).is_multiple_of(columns);
    let (edge, inside): (Vec<_>, Vec<_>) = block.places().partition(is_on_edge);
    let places = inside.iter().chain(&edge).copied();
    let staircase = block.staircase(ring, places, clock)?;
    // What the pattern that is 1 at one cell of the edge, and 0 on the rest of it, has inside.
    let through = |cell: usize| {
        let place = inside.len() + edge.binary_search(&(cell as u32)).ok()?;
        let mut negative = Span::new(place, vec![ring.colors - 1]);
        staircase.shorten(&mut negative, inside.len());
        (negative.entries.is_empty() || negative.end() <= inside.len()).then_some(negative)
    };
    // The corner's pattern is the first row less every column but the first.
    let (corner, mut units) = (through(0)?, vec![1; size.cells()]);
    for (place, &cell) in inside.iter().enumerate() {
        units[cell as usize] = ring.subtract(0, corner.at(place));
    }
    // Any other is one line, which compares the unit at its head with the next.
    let heads = (1..columns).map(|column| (column, column + columns));
    for (head, next) in heads.chain((1..rows).map(|row| (row * columns, row * columns + 1))) {
        let place = inside.binary_search(&(next as u32)).ok()?;
        units[head] = ring.divide(units[next], through(head)?.at(place))?;
    }
    Some(units)
}
