//! Equations that each reach only a short stretch of the unknowns. O(unknowns · stretch²).
//!
//! In a staircase, each step forces the unknown that it ends at from a few before it, and an unknown
//! with no step is free. A quiet pattern begins at each free one and is forced on from there. Most
//! would run to the far end, so now and then those that are still running are combined: a sum whose
//! last stretch is zero stays zero, and replaces the oldest pattern in it.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::toggle::minimum::{Span, Staircase, Strand};
use crate::toggle::ring::Ring;

pub(super) struct Band {
    ring: Ring,
    staircase: Staircase,
}

impl Band {
    /// Each of `terms` puts an unknown, the second, into an equation. The `constants` are the
    /// right-hand sides.
    pub fn new(
        ring: Ring,
        unknowns: usize,
        terms: impl Iterator<Item = [usize; 2]>,
        constants: &[u8],
    ) -> Self {
        let mut equations = vec![Span::default(); constants.len()];
        let mut term = Span::new(0, vec![1]);
        for [equation, unknown] in terms {
            let equation = &mut equations[equation];
            if equation.entries.is_empty() {
                equation.from = unknown;
            }
            term.from = unknown;
            equation.add_times(ring, &term, 1);
        }
        equations.iter_mut().zip(constants).for_each(|(own, &constant)| own.constant = constant);
        equations.sort_by_key(|equation| Reverse(equation.from));
        Self { ring, staircase: Staircase::of(ring, unknowns, equations) }
    }

    pub fn solution(&self) -> Option<Vec<u8>> {
        self.staircase.is_consistent.then(|| {
            let mut values = Span::default();
            for step in &self.staircase.steps {
                let forced = step.as_ref().map(|step| self.forced(step, step.constant, &values));
                values.entries.push(forced.unwrap_or(0));
            }
            values.entries
        })
    }

    /// The solutions when every constant is zero, in order of their first places.
    pub fn strands(&self) -> Vec<Strand> {
        let (ring, steps) = (self.ring, &self.staircase.steps);
        let stretch = steps.iter().flatten().map(|step| step.entries.len()).fold(1, usize::max);
        let (mut strands, mut running) = (Vec::<Strand>::new(), Vec::<usize>::new());
        for (place, step) in steps.iter().enumerate() {
            if let Some(step) = step {
                for &strand in &running {
                    let span = &mut strands[strand].span;
                    let forced = self.forced(step, 0, span);
                    if forced > 0 {
                        span.entries.resize(place - span.from, 0);
                        span.entries.push(forced);
                    }
                }
            }
            let order = ring.divisor(step.as_ref().map_or(0, Span::pivot));
            if order > 1 {
                let older = strands.len();
                strands.extend(Strand::split(
                    ring,
                    Span::new(place, vec![ring.colors / order]),
                    order,
                ));
                running.extend(older..strands.len());
            }
            if (place + 1).is_multiple_of(stretch) {
                running =
                    self.still_running(&mut strands, &running, place + 1 - stretch..place + 1);
            }
        }
        strands
    }

    /// The least value at a step's last place that brings its total to `constant`.
    fn forced(&self, step: &Span, constant: u8, earlier: &Span) -> u8 {
        let from = step.from.max(earlier.from);
        let own = step.entries.get(from - step.from..).unwrap_or_default();
        let values = earlier.entries.get(from - earlier.from..).unwrap_or_default();
        let missing = self.ring.subtract(constant, self.ring.dot(own, values));
        self.ring.divide(missing, step.pivot()).expect("in Howell form, no division fails")
    }

    /// Ends each strand that younger ones can cancel on the latest stretch.
    fn still_running(
        &self,
        strands: &mut [Strand],
        running: &[usize],
        stretch: std::ops::Range<usize>,
    ) -> Vec<usize> {
        // Each row says which strands it is a sum of, and then has their entries on the stretch.
        let count = running.len();
        let mut younger = Staircase::new(self.ring, count + stretch.len());
        let mut left = Vec::new();
        for (index, &strand) in running.iter().enumerate().rev() {
            let copies = (0..count).map(|other| u8::from(other == index));
            let entries = stretch.clone().map(|place| strands[strand].span.at(place));
            let mut row = Span::new(0, copies.chain(entries).collect_vec());
            younger.shorten(&mut row, count);
            if row.end() > count {
                younger.insert(row);
                left.push(strand);
                continue;
            }
            for other in row.places().filter(|&other| other > index) {
                let [own, added] = (strands.get_disjoint_mut([strand, running[other]]))
                    .expect("a strand runs only once");
                own.span.add_times(self.ring, &added.span, row.at(other));
            }
        }
        left.reverse();
        left
    }
}
