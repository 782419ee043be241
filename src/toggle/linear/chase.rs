//! Chasing the lights: shrink a shape's equations from one a cell to about one a column. O(cells) a pass.
//!
//! Go through the buttons in reading order. The first cell of a button's shape, its *lead*, is
//! reached by no later button, so it forces how often the button is pressed. A button with no such
//! cell (at an edge, or beside a hole) is an *unknown*, and a cell that forces no button is a
//! *check*. What is left over on the checks is linear in the unknowns.
//!
//! With the cross and two colours, the top row of buttons is unknown, and the bottom row of cells
//! is checked. On a dark 3 x 3 board:
//!
//! ```text
//! presses                   left on the cells
//! a      b      c           0      0      0
//! a+b    a+b+c  b+c         0      0      0
//! a+c    0      a+c         b+c    a+b+c  a+b
//! ```

use std::ops::Range;

use rayon::prelude::*;

use super::echelon::{CHUNK, Echelon};
use crate::limits::{Clock, Cost};
use crate::simd::vectorized;
use crate::toggle::Shape;
use crate::toggle::ring::Ring;
use crate::toggle::rules::shifted;
use crate::{Progress, Result, Size};

const SECONDS_AN_ADDITION: f64 = 2e-11;

/// The marks of a place that cannot be pressed, and of one whose colour does not count.
pub(super) const LOCKED: u8 = 1;
pub(super) const FREE: u8 = 2;
pub(super) const HOLE: u8 = LOCKED | FREE;

pub(super) struct Chase {
    ring: Ring,
    size: Size,
    /// The lead comes first.
    offsets: Vec<(isize, isize)>,
    wrap: bool,
    /// The marks of each place, if any has one.
    marks: Option<Vec<u8>>,
    /// The rows and columns in which a button is forced, marks aside.
    forced: [Range<usize>; 2],
    unknowns: Places,
    checks: Places,
    /// For each row of buttons, the rows of cells that no later one reaches.
    completes: Vec<Vec<usize>>,
}

/// Some cells, numbered in reading order.
struct Places {
    columns: Vec<u32>,
    row_starts: Vec<usize>,
}

impl Chase {
    /// `admit` hears the cost so far, and may refuse it.
    pub fn new(
        ring: Ring,
        size: Size,
        offsets: Vec<(isize, isize)>,
        wrap: bool,
        marks: Option<Vec<u8>>,
        admit: impl Fn(Cost) -> Result<()>,
    ) -> Result<Self> {
        let (down, right) = offsets[0];
        // A lead forces its button only if no later button can reach it round an edge.
        let lowest = offsets.iter().map(|offset| offset.0).fold(0, isize::max);
        let rightmost = offsets[1..]
            .iter()
            .filter(|offset| offset.0 == down)
            .map(|offset| offset.1)
            .fold(0, isize::max);
        let range = |lead: isize, furthest: isize, side: usize| {
            let start = (if wrap { furthest - lead } else { -lead }).clamp(0, side as isize);
            start as usize..(side as isize - lead).clamp(start, side as isize) as usize
        };
        let forced = [range(down, lowest, size.rows), range(right, rightmost, size.columns)];
        let mut last_reached = vec![0; size.rows];
        for (row, offset) in itertools::iproduct!(0..size.rows, &offsets) {
            if let Some(reached) = shifted(row, offset.0, size.rows, wrap) {
                last_reached[reached] = row;
            }
        }
        let mut completes = vec![Vec::new(); size.rows];
        last_reached.iter().enumerate().for_each(|(row, &last)| completes[last].push(row));
        let (unknowns, checks) = (Places::new(), Places::new());
        let mut chase =
            Self { ring, size, offsets, wrap, marks, forced, unknowns, checks, completes };

        // Count before listing, so that a board full of holes is refused before it fills memory.
        let count =
            |is_check| (0..size.rows).map(|row| chase.unforced(row, is_check).count()).sum();
        admit(chase.cost(count(true), count(false)))?;
        let [unknowns, checks] = [false, true].map(|is_check| {
            let mut places = Places::new();
            for row in 0..size.rows {
                places.columns.extend(chase.unforced(row, is_check).map(|column| column as u32));
                places.row_starts.push(places.columns.len());
            }
            places
        });
        (chase.unknowns, chase.checks) = (unknowns, checks);
        Ok(chase)
    }

    /// What each unknown leaves on each check.
    pub fn equations(&self, clock: &Clock) -> Result<Echelon> {
        let unknowns = self.unknowns.columns.len();
        let mut echelon = Echelon::new(self.ring, self.checks.columns.len(), unknowns);
        if self.is_plain_cross() {
            self.cross_equations(&mut echelon);
            return Ok(echelon);
        }
        // One pass carries a chunk of unknowns side by side.
        let abreast = CHUNK * self.ring.entries_a_byte();
        let passes = unknowns.div_ceil(abreast);
        let rows = std::sync::Mutex::new((&mut echelon.rows, 0));
        let pass = |chunk: usize| {
            let seed = |unknown: usize, lanes: &mut [u8]| {
                if unknown / abreast == chunk {
                    self.ring.put(lanes, unknown % abreast, 1);
                }
            };
            let left = vectorized!(_ => self.pass::<CHUNK>(None, seed, |_| {}));
            let (rows, done) = &mut *rows.lock().expect("no pass panics");
            for (row, lanes) in rows.iter_mut().zip(left.chunks_exact(CHUNK)) {
                row[chunk * CHUNK..][..CHUNK].copy_from_slice(lanes);
            }
            *done += 1;
            clock.limits.report(Progress::Share(f64::from(*done) / passes as f64));
        };
        if passes > 1 {
            (0..passes)
                .into_par_iter()
                .try_for_each(|chunk| clock.check().map(|()| pass(chunk)))?;
        } else {
            (0..passes).for_each(pass);
        }
        Ok(echelon)
    }

    /// What is left on each check when no unknown is pressed.
    pub fn leftovers(&self, need: &[u8]) -> Vec<u8> {
        vectorized!(_ => self.pass::<1>(Some(need), |_, _| {}, |_| {}))
    }

    /// All the presses that follow from packed unknowns.
    pub fn presses(&self, need: Option<&[u8]>, unknowns: &[u8]) -> Vec<u8> {
        let mut times = Vec::with_capacity(self.size.cells());
        let seed = |unknown, lanes: &mut [u8]| lanes[0] = self.ring.get(unknowns, unknown);
        vectorized!(_ => self.pass::<1>(need, seed, |row| times.extend_from_slice(row)));
        times
    }

    /// Extends packed weights on the checks to all cells, so that no forced button changes the total.
    pub fn weights(&self, on_checks: &[u8]) -> Vec<u8> {
        let Size { rows, columns } = self.size;
        let mut weights = vec![0; self.size.cells()];
        for row in 0..rows {
            for (check, column) in self.checks.in_row(row) {
                weights[row * columns + column] = self.ring.get(on_checks, check);
            }
        }
        for (row, column) in
            itertools::iproduct!(self.forced[0].clone().rev(), self.forced[1].clone().rev())
        {
            let cell = |&(down, right): &(isize, isize)| {
                Some(
                    shifted(row, down, rows, self.wrap)? * columns
                        + shifted(column, right, columns, self.wrap)?,
                )
            };
            if let Some(lead) = cell(&self.offsets[0]).filter(|_| self.is_forced(row, column)) {
                let others = self.offsets[1..].iter().filter_map(cell);
                weights[lead] =
                    others.fold(0, |weight, other| self.ring.subtract(weight, weights[other]));
            }
        }
        weights
    }

    fn is(&self, mark: u8, row: usize, column: usize) -> bool {
        self.marks.as_ref().is_some_and(|marks| marks[row * self.size.columns + column] & mark != 0)
    }

    fn is_forced(&self, row: usize, column: usize) -> bool {
        let (down, right) = self.offsets[0];
        self.forced[0].contains(&row)
            && self.forced[1].contains(&column)
            && !self.is(LOCKED, row, column)
            && !self.is(FREE, row.wrapping_add_signed(down), column.wrapping_add_signed(right))
    }

    /// The columns of a row's unknowns, or of its checks.
    fn unforced(&self, row: usize, is_check: bool) -> impl Iterator<Item = usize> {
        let (down, right) = if is_check { self.offsets[0] } else { (0, 0) };
        let button_row = row.wrapping_add_signed(-down);
        let mut surely_forced = 0..0;
        if self.marks.is_none()
            && self.forced[0].contains(&button_row)
            && !self.forced[1].is_empty()
        {
            surely_forced = self.forced[1].start.wrapping_add_signed(right)
                ..self.forced[1].end.wrapping_add_signed(right);
        }
        (0..surely_forced.start).chain(surely_forced.end..self.size.columns).filter(
            move |&column| {
                !self.is(if is_check { FREE } else { LOCKED }, row, column)
                    && !self.is_forced(button_row, column.wrapping_add_signed(-right))
            },
        )
    }

    fn is_plain_cross(&self) -> bool {
        !self.wrap && self.marks.is_none() && self.offsets == Shape::cross().offsets
    }

    fn cost(&self, checks: usize, unknowns: usize) -> Cost {
        let bytes =
            if self.is_plain_cross() { 1 } else { unknowns / self.ring.entries_a_byte() + 1 };
        let additions = self.size.cells() as f64 * self.offsets.len() as f64 * bytes as f64;
        [Cost::time(additions * SECONDS_AN_ADDITION), Echelon::cost(self.ring, checks, unknowns)]
            .into_iter()
            .sum()
    }

    /// A cross treats every row alike, so its equations are a polynomial in the matrix T that adds
    /// each cell's two neighbours. They commute with T, and `e(j + 1) = T e(j) - e(j - 1)` then
    /// gives each of them from the two before.
    fn cross_equations(&self, echelon: &mut Echelon) {
        let (ring, width) = (self.ring, self.size.columns);
        let seed = |unknown, lanes: &mut [u8]| lanes[0] = u8::from(unknown == 0);
        let mut present = vectorized!(_ => self.pass::<1>(None, seed, |_| {}));
        let mut before = vec![0; width];
        vectorized!(_ => for row in &mut echelon.rows {
            ring.pack(row, &present);
            before.iter_mut().for_each(|entry| *entry = ring.subtract(0, *entry));
            ring.add_times(&mut before[1..], &present, 1);
            ring.add_times(&mut before, &present[1..], 1);
            std::mem::swap(&mut before, &mut present);
        });
    }

    /// One chase, with `LANES` bytes a cell. `seed` fills in each unknown, `visit` sees each row of
    /// presses, and the result is what is left on each check.
    #[inline(always)]
    fn pass<const LANES: usize>(
        &self,
        need: Option<&[u8]>,
        seed: impl Fn(usize, &mut [u8]),
        mut visit: impl FnMut(&[u8]),
    ) -> Vec<u8> {
        let (Size { rows, columns }, (down, right)) = (self.size, self.offsets[0]);
        let lanes = |cells: Range<usize>| cells.start * LANES..cells.end * LANES;
        let fresh = |row: usize| {
            need.map_or_else(
                || vec![0; columns * LANES],
                |need| need[row * columns..][..columns].to_vec(),
            )
        };
        let lags: Vec<usize> = self.offsets[1..]
            .iter()
            .filter(|o| o.0 == down)
            .map(|o| (o.1 - right) as usize)
            .collect();
        // What each row of cells still needs, from when it is first reached until it is complete.
        let mut pending: Vec<Option<Vec<u8>>> = vec![None; rows];
        let mut left = vec![0; self.checks.columns.len() * LANES];
        let mut times = vec![0; columns * LANES];
        for row in 0..rows {
            let forced = if self.forced[0].contains(&row) { self.forced[1].clone() } else { 0..0 };
            if !forced.is_empty() {
                let lead = row.wrapping_add_signed(down);
                let lead = &pending[lead].get_or_insert_with(|| fresh(lead))
                    [forced.start.wrapping_add_signed(right) * LANES..];
                times[lanes(forced.clone())].copy_from_slice(&lead[..forced.len() * LANES]);
            }
            if self.marks.is_some() {
                for column in (0..columns).filter(|&column| self.is(LOCKED, row, column)) {
                    times[lanes(column..column + 1)].fill(0);
                }
            }
            for (unknown, column) in self.unknowns.in_row(row) {
                times[lanes(column..column + 1)].fill(0);
                seed(unknown, &mut times[lanes(column..column + 1)]);
            }
            if !lags.is_empty() {
                self.allow_for_own_row(row, forced, &lags, times.as_chunks_mut::<LANES>().0);
            }
            visit(&times);
            for &(down, right) in &self.offsets {
                let Some(reached) = shifted(row, down, rows, self.wrap) else { continue };
                let cells = pending[reached].get_or_insert_with(|| fresh(reached));
                self.subtract_shifted::<LANES>(cells, &times, right);
            }
            for &complete in &self.completes[row] {
                let cells = pending[complete].take().unwrap_or_else(|| fresh(complete));
                for (check, column) in self.checks.in_row(complete) {
                    left[lanes(check..check + 1)]
                        .copy_from_slice(&cells[lanes(column..column + 1)]);
                }
            }
        }
        left
    }

    /// Buttons `lags` columns earlier in the same row reach a lead too, so these go one at a time.
    #[inline(always)]
    fn allow_for_own_row<const LANES: usize>(
        &self,
        row: usize,
        forced: Range<usize>,
        lags: &[usize],
        times: &mut [[u8; LANES]],
    ) {
        for column in forced.filter(|&column| self.marks.is_none() || self.is_forced(row, column)) {
            let mut own = times[column];
            for earlier in lags.iter().filter_map(|&lag| column.checked_sub(lag)) {
                self.ring.add_times(&mut own, &times[earlier], self.ring.colors - 1);
            }
            times[column] = own;
        }
    }

    #[inline(always)]
    fn subtract_shifted<const LANES: usize>(&self, cells: &mut [u8], times: &[u8], right: isize) {
        let columns = self.size.columns as isize;
        let right = if self.wrap { right.rem_euclid(columns) } else { right };
        for right in [right, right - columns].into_iter().take(1 + usize::from(self.wrap)) {
            let gap = right.abs().min(columns) as usize * LANES;
            let (to, from) = if right < 0 { (0, gap) } else { (gap, 0) };
            self.ring.add_times(&mut cells[to..], &times[from..], self.ring.colors - 1);
        }
    }
}

impl Places {
    fn new() -> Self {
        Self { columns: Vec::new(), row_starts: vec![0] }
    }

    /// The number and column of each place in a row.
    fn in_row(&self, row: usize) -> impl Iterator<Item = (usize, usize)> {
        (self.row_starts[row]..self.row_starts[row + 1])
            .map(|place| (place, self.columns[place] as usize))
    }
}
