//! Two ways to hold the rows of a sweep modulo one number: an array a row where scores lie close
//! together, and a sorted list where they do not.

use fearless_simd::prelude::*;
use itertools::{EitherOrBoth, Itertools};

use super::sweep::{Span, Step, Sweep, approximate};
use crate::Result;
use crate::limits::{Clock, Cost};
use crate::simd::vectorized;

/// Vectors may run half this far past either end of a row, where they find and leave zeros.
const PADDING: usize = 16;
/// Adding and subtracting this rounds a float below 2^51 to a whole number.
const ROUNDER: f64 = (3u64 << 51) as f64;
const STEPS_BETWEEN_CHECKS: usize = 512;
/// Residues are below 2^42, so a running sum of this many is below 2^54, and a sum of products
/// with such sums is below 2^108.
const TERMS_BETWEEN_REDUCTIONS: usize = 4096;

// Roughly what a core takes. These choose the table, and refuse a hand that would take too long.
const SECONDS_A_DENSE_SUM: f64 = 3e-10;
/// To clear an entry, and to read it at the end.
const SECONDS_A_DENSE_ENTRY: f64 = 3e-9;
const SECONDS_A_SPARSE_TERM: f64 = 3e-8;
/// A term, and its share of the spare room in its list.
const BYTES_A_SPARSE_TERM: f64 = 48.0;

/// The rows that a sweep ends with. Entries are residues of either sign.
pub(super) trait Table: Sized {
    /// What one modulus costs on one core.
    fn cost(sweep: &Sweep) -> Cost;

    /// Room for a sweep, which serves one modulus after another.
    fn new(sweep: &Sweep) -> Self;

    fn run(&mut self, sweep: &Sweep, modulus: i64, clock: &Clock) -> Result<()>;

    /// The scores of a row in ascending order, with their residues.
    fn terms(&self, row: usize) -> impl Iterator<Item = (i128, i64)>;

    /// The ways in which a score of `row`, less one of `upper_row`, is above `threshold`, and the
    /// ways in which it is equal.
    fn compare(
        &self,
        row: usize,
        upper: &Self,
        upper_row: usize,
        threshold: i128,
        modulus: i64,
    ) -> [i128; 2];
}

/// Every row in one array of floats, which multiply and add exactly up to 2^53.
pub(super) struct Dense {
    entries: Vec<f64>,
    /// Each row's lowest score, first index and width.
    rows: Vec<(i128, usize, usize)>,
}

pub(super) struct Sparse {
    rows: Vec<Vec<(i128, i64)>>,
}

/// The sum of `size` over the sources of a sweep's steps, and over its final rows.
fn measure(sweep: &Sweep, size: impl Fn(Span) -> f64) -> (f64, f64) {
    let work =
        sweep.steps.iter().map(|(Step::Copy { span, .. } | Step::Add { span, .. })| size(*span));
    (work.sum(), sweep.spans.iter().flatten().map(|&span| size(span)).sum())
}

/// A residue as an integer, without the range checks of a cast.
#[inline(always)]
fn whole(residue: f64) -> i64 {
    (residue + ROUNDER).to_bits() as i64 - ROUNDER.to_bits() as i64
}

impl Table for Dense {
    fn cost(sweep: &Sweep) -> Cost {
        let (work, held) = measure(sweep, |span| approximate(span.width()));
        let seconds = work * SECONDS_A_DENSE_SUM + held * SECONDS_A_DENSE_ENTRY;
        Cost { seconds, bytes: held * size_of::<f64>() as f64 }
    }

    fn new(sweep: &Sweep) -> Self {
        let mut length = PADDING;
        let place = |span: &Option<Span>| {
            let (low, width) = span.map_or((0, 0), |span| (span.low, span.width() as usize));
            length += width + PADDING;
            (low, length - width - PADDING, width)
        };
        let rows = sweep.spans.iter().map(place).collect();
        Self { entries: vec![0.0; length], rows }
    }

    fn run(&mut self, sweep: &Sweep, modulus: i64, clock: &Clock) -> Result<()> {
        self.entries.fill(0.0);
        self.entries[PADDING] = 1.0;
        for (index, steps) in sweep.steps.chunks(STEPS_BETWEEN_CHECKS).enumerate() {
            if index > 0 {
                clock.check()?;
            }
            vectorized!(simd => self.take(simd, steps, modulus as f64));
        }
        Ok(())
    }

    fn terms(&self, row: usize) -> impl Iterator<Item = (i128, i64)> {
        let (low, entries) = self.row(row);
        (low..).zip(entries.iter().copied().map(whole))
    }

    fn compare(
        &self,
        row: usize,
        upper: &Self,
        upper_row: usize,
        threshold: i128,
        modulus: i64,
    ) -> [i128; 2] {
        let ((low, lower), (upper_low, upper)) = (self.row(row), upper.row(upper_row));
        // Line the rows up so that entries side by side differ by exactly the threshold.
        let lead = low - threshold - upper_low;
        let (beaten, upper) = upper.split_at(lead.clamp(0, upper.len() as i128) as usize);
        let lower = &lower[(-lead).clamp(0, lower.len() as i128) as usize..];
        let (lower, winning) = lower.split_at(lower.len().min(upper.len()));
        let total = |entries: &[f64]| {
            let sums = entries
                .chunks(TERMS_BETWEEN_REDUCTIONS)
                .map(|part| part.iter().copied().map(whole).sum());
            sums.fold(0, |total, sum: i64| (total + sum) % modulus)
        };
        let (mut below, mut above, mut equal) = (total(beaten), 0, 0);
        for (lower, upper) in
            lower.chunks(TERMS_BETWEEN_REDUCTIONS).zip(upper.chunks(TERMS_BETWEEN_REDUCTIONS))
        {
            for (a, b) in lower.iter().zip(upper).map(|(&a, &b)| (whole(a), whole(b))) {
                above += i128::from(a) * i128::from(below);
                equal += i128::from(a) * i128::from(b);
                below += b;
            }
            (below, above) = (below % modulus, above % i128::from(modulus));
        }
        [above + i128::from(total(winning)) * i128::from(below), equal]
    }
}

impl Dense {
    fn row(&self, row: usize) -> (i128, &[f64]) {
        let (low, start, width) = self.rows[row];
        (low, &self.entries[start..start + width])
    }

    fn index(&self, row: usize, score: i128) -> usize {
        self.rows[row].1 + (score - self.rows[row].0) as usize
    }

    #[inline(always)]
    fn take<S: Simd>(&mut self, simd: S, steps: &[Step], modulus: f64) {
        let splat = |value| S::f64s::splat(simd, value);
        let (inverse, negated, rounder) = (splat(modulus.recip()), splat(-modulus), splat(ROUNDER));
        for &step in steps {
            match step {
                Step::Copy { from, to, span } => {
                    let (from, to) = (self.index(from, span.low), self.index(to, span.low));
                    self.entries.copy_within(from..from + span.width() as usize, to);
                }
                Step::Add { from, to, span, shift, factor } => {
                    let (from, to) = (self.index(from, span.low), self.index(to, span.low + shift));
                    // A store across two cache lines is slow, so start at a vector's boundary.
                    let early =
                        (self.entries.as_ptr().addr() / size_of::<f64>() + to) % S::f64s::LEN;
                    let (from, to) = (from - early, to - early);
                    let length = (early + span.width() as usize).next_multiple_of(S::f64s::LEN);
                    let rows =
                        self.entries.get_disjoint_mut([from..from + length, to..to + length]);
                    let [from, to] = rows.expect("padding keeps rows apart");
                    let factor = splat(factor as f64);
                    for vector in 0..length / S::f64s::LEN {
                        let lanes = vector * S::f64s::LEN..(vector + 1) * S::f64s::LEN;
                        let (from, to) = (&from[lanes.clone()], &mut to[lanes]);
                        // Residues are at most about 2^41 in size and factors below 2^11: all exact.
                        let sum = S::f64s::from_slice(simd, from)
                            .mul_add(factor, S::f64s::from_slice(simd, to));
                        let quotient = sum.mul_add(inverse, rounder) - rounder;
                        quotient.mul_add(negated, sum).store_slice(to);
                    }
                }
            }
        }
    }
}

impl Table for Sparse {
    fn cost(sweep: &Sweep) -> Cost {
        let (work, held) = measure(sweep, |span| span.terms);
        Cost { seconds: (work + held) * SECONDS_A_SPARSE_TERM, bytes: held * BYTES_A_SPARSE_TERM }
    }

    fn new(sweep: &Sweep) -> Self {
        Self { rows: vec![Vec::new(); sweep.spans.len()] }
    }

    fn run(&mut self, sweep: &Sweep, modulus: i64, clock: &Clock) -> Result<()> {
        let rows = &mut self.rows;
        rows.fill(Vec::new());
        rows[0].push((0, 1));
        for &step in &sweep.steps {
            match step {
                Step::Copy { from, to, .. } => rows[to] = rows[from].clone(),
                Step::Add { from, to, shift, factor, .. } => {
                    if rows[from].len() > STEPS_BETWEEN_CHECKS {
                        clock.check()?;
                    }
                    let added =
                        rows[from].iter().map(|&(score, ways)| (score + shift, ways * factor));
                    let merged =
                        rows[to].iter().copied().merge_join_by(added, |a, b| a.0.cmp(&b.0));
                    let sums =
                        merged.map(|both: EitherOrBoth<_>| both.reduce(|a, b| (a.0, a.1 + b.1)));
                    rows[to] = sums.map(|(score, ways)| (score, ways % modulus)).collect();
                }
            }
        }
        Ok(())
    }

    fn terms(&self, row: usize) -> impl Iterator<Item = (i128, i64)> {
        self.rows[row].iter().copied()
    }

    fn compare(
        &self,
        row: usize,
        upper: &Self,
        upper_row: usize,
        threshold: i128,
        modulus: i64,
    ) -> [i128; 2] {
        let mut upper = upper.terms(upper_row).peekable();
        let (mut below, mut above, mut equal) = (0, 0, 0);
        for (score, ways) in self.terms(row) {
            while let Some((_, beaten)) = upper.next_if(|&(other, _)| score - other > threshold) {
                below = (below + beaten) % modulus;
            }
            above += i128::from(ways) * i128::from(below);
            if let Some(&(_, level)) =
                upper.peek().filter(|&&(other, _)| score - other == threshold)
            {
                equal += i128::from(ways) * i128::from(level);
            }
        }
        [above, equal]
    }
}
