//! The solutions with one grand total, as a choice for each row and each column.

use num_bigint::BigUint;

use super::side::Side;
use crate::Size;
use crate::simd::vectorized;
use crate::toggle::board::{Cells, transposed};
use crate::toggle::minimum::Search;
use crate::toggle::ring::{Ring, total};

/// A search branches on the *lines* of one side. The other side's lines are the *crossings*.
pub(super) struct Family {
    pub ring: Ring,
    pub lines: Side,
    pub crossings: Side,
    /// The presses when every choice is 0, one line after another.
    presses: Vec<u8>,
    /// What each of those is multiplied by. Empty if all are 1.
    units: Vec<u8>,
    lines_are_columns: bool,
}

impl Family {
    pub fn new(ring: Ring, size: Size, need: &[u8], [rows, columns]: [Side; 2]) -> Self {
        let mut presses = need.to_vec();
        for (row, &own) in presses.chunks_exact_mut(size.columns).zip(&rows.base) {
            row.iter_mut()
                .zip(&columns.base)
                .for_each(|(cell, &other)| *cell = ring.subtract(ring.add(own, other), *cell));
        }
        Self::of_presses(ring, presses, Vec::new(), [rows, columns])
    }

    /// From the presses and their units in reading order.
    pub fn of_presses(
        ring: Ring,
        mut presses: Vec<u8>,
        mut units: Vec<u8>,
        [mut lines, mut crossings]: [Side; 2],
    ) -> Self {
        let leaves = |side: &Side| (side.len() - 1) as f64 * f64::from(side.choices).ln();
        let lines_are_columns = leaves(&crossings) < leaves(&lines);
        if lines_are_columns {
            let size = Size { rows: lines.len(), columns: crossings.len() };
            presses = transposed(&presses, size);
            if !units.is_empty() {
                units = transposed(&units, size);
            }
            std::mem::swap(&mut lines, &mut crossings);
        }
        Self { ring, lines, crossings, presses, units, lines_are_columns }
    }

    /// Writes the presses on a line whose cells each gain `shift`, and any entry in `shifts`.
    #[inline(always)]
    pub fn shifted(&self, line: usize, shift: u8, shifts: &[u8], out: &mut [u8]) {
        let (ring, from) = (self.ring, line * self.crossings.len());
        let out = &mut out[..self.crossings.len()];
        for (out, &cell) in out.iter_mut().zip(&self.presses[from..]) {
            *out = ring.add(cell, shift);
        }
        out.iter_mut().zip(shifts).for_each(|(out, &other)| *out = ring.add(*out, other));
        for (out, &unit) in out.iter_mut().zip(self.units.get(from..).unwrap_or_default()) {
            *out = ring.reduce(*out * unit);
        }
    }

    pub fn patterns(&self) -> BigUint {
        [&self.lines, &self.crossings]
            .map(|side| BigUint::from(side.choices).pow(side.len() as u32 - 1))
            .iter()
            .product()
    }

    pub fn has_branches(&self) -> bool {
        self.lines.choices > 1 && self.lines.len() > 1
    }

    pub fn first_choices(&self) -> Vec<u8> {
        self.lines.first_choices()
    }

    pub fn any(&self) -> Vec<u8> {
        self.times(&self.lines.first_choices(), &self.crossings.first_choices())
    }

    /// Offers the best solution with these choices for the lines, if they are allowed. Returns its
    /// presses and the crossings' choices.
    pub fn complete(&self, lines: &[u8], search: &Search) -> (u64, Vec<u8>) {
        let ring = self.ring;
        let mut costs = vec![vec![0; self.crossings.len()]; self.crossings.choices.into()];
        let mut cells = vec![0; self.crossings.len()];
        vectorized!(_ => for (line, &own) in lines.iter().enumerate() {
            for (costs, choice) in costs.iter_mut().zip(0..) {
                let shift = ring.add(own * self.lines.step, choice * self.crossings.step);
                self.shifted(line, shift, &[], &mut cells);
                costs.iter_mut().zip(&cells).for_each(|(cost, &cell)| *cost += u32::from(cell));
            }
        });
        let first = lines[0] * self.lines.step;
        let first_cell = |crossing: usize, choice| {
            let cell = ring.reduce(self.presses[crossing] + first + choice * self.crossings.step);
            self.units.get(crossing).map_or(cell, |unit| ring.reduce(cell * unit))
        };
        let (count, crossings) = self.crossings.cheapest(&costs, first_cell);
        if self.lines.allows(lines) {
            search.offer(count, || self.times(lines, &crossings));
        }
        (count, crossings)
    }

    /// The best allowed choices for the lines, given the crossings'.
    pub fn reply(&self, crossings: &[u8]) -> Vec<u8> {
        let (shifts, mut cells) = (self.shifts(crossings), vec![0; crossings.len()]);
        let mut costs = vec![Vec::new(); self.lines.choices.into()];
        vectorized!(_ => for line in 0..self.lines.len() {
            for (costs, choice) in costs.iter_mut().zip(0..) {
                self.shifted(line, choice * self.lines.step, &shifts, &mut cells);
                costs.push(total(&cells) as u32);
            }
        });
        self.lines.cheapest(&costs, |_, _| 0).1
    }

    fn shifts(&self, crossings: &[u8]) -> Cells {
        crossings.iter().map(|choice| choice * self.crossings.step).collect()
    }

    /// The presses in reading order.
    fn times(&self, lines: &[u8], crossings: &[u8]) -> Vec<u8> {
        let (shifts, mut times) = (self.shifts(crossings), vec![0; self.presses.len()]);
        for (line, (cells, own)) in times.chunks_exact_mut(shifts.len()).zip(lines).enumerate() {
            self.shifted(line, own * self.lines.step, &shifts, cells);
        }
        if self.lines_are_columns {
            transposed(&times, Size { rows: lines.len(), columns: crossings.len() })
        } else {
            times
        }
    }
}
