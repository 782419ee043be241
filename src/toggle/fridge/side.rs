//! The choices that the rows have, or the columns.

use crate::toggle::board::Cells;
use crate::toggle::ring::{Ring, total};

/// The rows, or the columns. Line i's total is `base[i] + step * choice`, where each choice is
/// below `choices` and together they add up to `sum` modulo `modulus`.
pub(super) struct Side {
    ring: Ring,
    pub base: Cells,
    pub step: u8,
    pub choices: u8,
    sum: u8,
    /// The number of choices, or 1 if their sum is free.
    modulus: u8,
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
            modulus: ring.colors / step,
        })
    }

    /// A side whose lines may each gain any multiple of `step`.
    pub fn free(ring: Ring, lines: usize, step: u8) -> Self {
        let base = smallvec::smallvec![0; lines];
        Self { ring, base, step, choices: ring.colors / step, sum: 0, modulus: 1 }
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
        total(choices) % u64::from(self.modulus) == u64::from(self.sum)
    }

    pub fn first_choices(&self) -> Vec<u8> {
        let mut choices = vec![0; self.len()];
        choices[0] = self.sum;
        choices
    }

    /// The allowed choices of least cost, where `costs[choice][line]` is a line's cost. Ties go to
    /// the highest `first_cell(line, choice)`, line by line, which is what reading order asks for.
    pub fn cheapest(
        &self,
        costs: &[Vec<u32>],
        first_cell: impl Fn(usize, u8) -> u8,
    ) -> (u64, Vec<u8>) {
        let (count, choices) = (usize::from(self.modulus), usize::from(self.choices));
        // `rest[line * count + sum]` is the least cost from this line on, with that sum of choices.
        let mut rest = vec![u64::from(u32::MAX); (self.len() + 1) * count];
        rest[self.len() * count] = 0;
        let after = |sum: usize, choice: usize| {
            let choice = choice.min(count - 1);
            if sum >= choice { sum - choice } else { sum + count - choice }
        };
        let cost = |rest: &[u64], line: usize, sum: usize, choice: usize| {
            u64::from(costs[choice][line]) + rest[(line + 1) * count + after(sum, choice)]
        };
        for (line, sum) in itertools::iproduct!((0..self.len()).rev(), 0..count) {
            rest[line * count + sum] =
                (0..choices).map(|choice| cost(&rest, line, sum, choice)).fold(u64::MAX, u64::min);
        }
        let mut sum = usize::from(self.sum);
        let choose = |line: usize| {
            let best = (0..choices)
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
