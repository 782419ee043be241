//! The solutions with one grand total, as a choice for each row and each column.

use num_bigint::BigUint;

use crate::Size;
use crate::simd::vectorized;
use crate::toggle::board::{Cells, transposed};
use crate::toggle::minimum::Search;
use crate::toggle::ring::{Ring, total};

/// The rows, or the columns. Line i's total is `base[i] + step * choice`, where each choice is
/// below `choices` and together they add up to `sum` modulo `choices`.
pub(super) struct Side {
    ring: Ring,
    base: Cells,
    pub step: u8,
    pub choices: u8,
    sum: u8,
}

/// A search branches on the *lines* of one side. The other side's lines are the *crossings*.
pub(super) struct Family {
    pub ring: Ring,
    pub lines: Side,
    pub crossings: Side,
    /// The presses when every choice is 0, one line after another.
    pub presses: Vec<u8>,
    lines_are_columns: bool,
}

impl Side {
    /// The side whose lines have `length` cells and need `needs`, if `all` can be the grand total.
    pub fn new(ring: Ring, needs: &[u8], length: usize, all: u8) -> Option<Self> {
        let (factor, step) = (ring.of(length as u64 - 1), Self::step(ring, length));
        let base: Cells = needs
            .iter()
            .map(|&need| ring.divide(ring.subtract(need, all), factor))
            .collect::<Option<_>>()?;
        let missing = ring.subtract(all, ring.of(total(&base)));
        missing.is_multiple_of(step).then(|| Self {
            ring,
            base,
            step,
            choices: ring.colors / step,
            sum: missing / step,
        })
    }

    /// The distance between the possible totals of a line of `length` cells.
    pub fn step(ring: Ring, length: usize) -> u8 {
        ring.colors / ring.divisor(ring.of(length as u64 - 1))
    }

    pub fn len(&self) -> usize {
        self.base.len()
    }

    /// Totals that this side allows.
    pub fn any(&self) -> Cells {
        let mut totals = self.base.clone();
        totals[0] = self.ring.add(totals[0], self.step * self.sum);
        totals
    }

    pub fn allows(&self, choices: &[u8]) -> bool {
        total(choices) % u64::from(self.choices) == u64::from(self.sum)
    }

    fn first_choices(&self) -> Vec<u8> {
        let mut choices = vec![0; self.len()];
        choices[0] = self.sum;
        choices
    }

    /// The allowed choices of least cost, where `costs[choice][line]` is a line's cost. Ties go to
    /// the highest `first_cell(line, choice)`, line by line, which is what reading order asks for.
    fn cheapest(&self, costs: &[Vec<u32>], first_cell: impl Fn(usize, u8) -> u8) -> (u64, Vec<u8>) {
        let count = usize::from(self.choices);
        // `rest[line * count + sum]` is the least cost from this line on, with that sum of choices.
        let mut rest = vec![u64::from(u32::MAX); (self.len() + 1) * count];
        rest[self.len() * count] = 0;
        let after = |sum: usize, choice: usize| {
            if sum >= choice { sum - choice } else { sum + count - choice }
        };
        let cost = |rest: &[u64], line: usize, sum: usize, choice: usize| {
            u64::from(costs[choice][line]) + rest[(line + 1) * count + after(sum, choice)]
        };
        for (line, sum) in itertools::iproduct!((0..self.len()).rev(), 0..count) {
            rest[line * count + sum] =
                (0..count).map(|choice| cost(&rest, line, sum, choice)).fold(u64::MAX, u64::min);
        }
        let mut sum = usize::from(self.sum);
        let choose = |line: usize| {
            let best = (0..count)
                .filter(|&choice| cost(&rest, line, sum, choice) == rest[line * count + sum]);
            let choice = best
                .max_by_key(|&choice| first_cell(line, choice as u8))
                .expect("a minimum is attained");
            sum = after(sum, choice);
            choice as u8
        };
        (rest[usize::from(self.sum)], (0..self.len()).map(choose).collect())
    }
}

impl Family {
    pub fn new(ring: Ring, size: Size, need: &[u8], [rows, columns]: [Side; 2]) -> Self {
        let mut presses = need.to_vec();
        for (row, &own) in presses.chunks_exact_mut(size.columns).zip(&rows.base) {
            row.iter_mut()
                .zip(&columns.base)
                .for_each(|(cell, &other)| *cell = ring.subtract(ring.add(own, other), *cell));
        }
        let leaves = |side: &Side| (side.len() - 1) as f64 * f64::from(side.choices).ln();
        if leaves(&columns) < leaves(&rows) {
            Self {
                ring,
                lines: columns,
                crossings: rows,
                presses: transposed(&presses, size),
                lines_are_columns: true,
            }
        } else {
            Self { ring, lines: rows, crossings: columns, presses, lines_are_columns: false }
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
        vectorized!(_ => for (line, &own) in self.presses.chunks_exact(self.crossings.len()).zip(lines) {
            for (costs, choice) in costs.iter_mut().zip(0..) {
                let shift = ring.add(own * self.lines.step, choice * self.crossings.step);
                for (cost, &cell) in costs.iter_mut().zip(line) {
                    *cost += u32::from(ring.add(cell, shift));
                }
            }
        });
        let first = lines[0] * self.lines.step;
        let first_cell = |crossing: usize, choice| {
            ring.reduce(self.presses[crossing] + first + choice * self.crossings.step)
        };
        let (count, crossings) = self.crossings.cheapest(&costs, first_cell);
        if self.lines.allows(lines) {
            search.offer(count, || self.times(lines, &crossings));
        }
        (count, crossings)
    }

    /// The best allowed choices for the lines, given the crossings'.
    pub fn reply(&self, crossings: &[u8]) -> Vec<u8> {
        let ring = self.ring;
        let shifts: Vec<u8> = crossings.iter().map(|choice| choice * self.crossings.step).collect();
        let mut costs = vec![Vec::new(); self.lines.choices.into()];
        vectorized!(_ => for line in self.presses.chunks_exact(shifts.len()) {
            for (costs, choice) in costs.iter_mut().zip(0..) {
                let own = choice * self.lines.step;
                let cells = line.iter().zip(&shifts).map(|(&cell, &shift)| ring.add(cell, shift));
                costs.push(cells.map(|cell| u32::from(ring.add(cell, own))).sum());
            }
        });
        self.lines.cheapest(&costs, |_, _| 0).1
    }

    /// The presses in reading order.
    fn times(&self, lines: &[u8], crossings: &[u8]) -> Vec<u8> {
        let (ring, mut times) = (self.ring, self.presses.clone());
        for (line, &own) in times.chunks_exact_mut(crossings.len()).zip(lines) {
            for (cell, &other) in line.iter_mut().zip(crossings) {
                *cell = ring.reduce(*cell + own * self.lines.step + other * self.crossings.step);
            }
        }
        if self.lines_are_columns {
            transposed(&times, Size { rows: lines.len(), columns: crossings.len() })
        } else {
            times
        }
    }
}
