//! Any number of colours: score every solution, by a transform over Z/K. O(K² log buttons) each.
//!
//! Take a few *inner* patterns, and sort the buttons by their *signature*: their entries in those.
//! For each signature s and each shift t, add up the presses that its buttons would take if all
//! gained t. A choice c of inner patterns shifts them by s · c, so its score is the sum over s of
//! `table[s][s · c]`. As in any fast transform, that sum is taken one digit at a time:
//!
//! ```text
//! next[c][t] = table[0][t] + table[1][t + c] + table[2][t + 2c]     for three colours
//! ```
//!
//! It needs no roots of unity, only additions. The lanes of a vector hold different sums of some
//! *middle* patterns, and the sums of the *outer* ones are taken in turn.

use fearless_simd::{prelude::*, u16x32};
use itertools::Itertools;
use rayon::prelude::*;

use super::{Problem, Quiet, Search};
use crate::Limits;
use crate::limits::Clock;
use crate::simd::vectorized;
use crate::toggle::ring::Ring;

const LANES: usize = 32;
/// With this many sums of middle patterns, few lanes are left over.
const ENOUGH_MIDDLE_SUMS: usize = 3 * LANES;
/// A table of this many vectors stays in the cache.
const LARGEST_TABLE: usize = 1 << 12;
const SECONDS_A_VECTOR: f64 = 1.5e-9;
/// Work that takes longer than this is shared among the cores.
const WORTH_SHARING: f64 = 1e-3;

type Scores = [u16; LANES];

pub(super) struct Fourier<'a> {
    problem: Problem<'a>,
    inner: &'a [Quiet],
    middle: &'a [Quiet],
    outer: &'a [Quiet],
}

/// What every transform of one problem reads.
struct Buttons {
    /// The number of each button's signature.
    signatures: Vec<usize>,
    /// What each sum of middle patterns adds: a vector for each button, one such batch after another.
    batches: Vec<Scores>,
}

impl<'a> Fourier<'a> {
    /// `None` without buttons, if a score could overflow, or if the solutions cannot be numbered.
    pub fn new(problem: Problem<'a>) -> Option<Self> {
        let (colors, patterns) = (usize::from(problem.ring.colors), &problem.block.patterns[..]);
        let most_presses = problem.start.len() * (colors - 1);
        if !(1..=u16::MAX.into()).contains(&most_presses)
            || problem.block.sums() > u64::MAX as f64 / 2.0
        {
            return None;
        }
        let is_enough = |&count: &usize| sums(&patterns[..count]) >= ENOUGH_MIDDLE_SUMS as u64;
        let count = (0..patterns.len()).find(is_enough).unwrap_or(patterns.len());
        let (middle, rest) = patterns.split_at(count);
        let plain = Self { problem, middle, inner: &[], outer: rest };
        let splits = (0..LARGEST_TABLE.ilog(colors) as usize).map(|count| plain.with_inner(count));
        splits.min_by(|a, b| a.seconds().total_cmp(&b.seconds()))
    }

    /// The same search with so many inner patterns, or as many as there are.
    pub fn with_inner(&self, count: usize) -> Self {
        let rest = &self.problem.block.patterns[self.middle.len()..];
        let (inner, outer) = rest.split_at(count.min(rest.len()));
        Self { inner, outer, ..*self }
    }

    pub fn seconds(&self) -> f64 {
        let colors = usize::from(self.problem.ring.colors);
        let stages = self.inner.len() * colors * self.choices() * colors;
        let vectors = 2 * self.problem.start.len() * colors + stages;
        sums(self.outer) as f64 * (self.batches() * vectors) as f64 * SECONDS_A_VECTOR
    }

    /// The first shortest solution, unknown to any other search. `None` if the time ran out first.
    pub fn lightest(&self, clock: &Clock) -> Option<Vec<u8>> {
        let unheard = Limits { progress: None, ..clock.limits.clone() };
        let clock = clock.under(&unheard);
        let search = Search::new(&clock, self.problem.start.to_vec(), [0, 0]);
        self.search(&search);
        search.is_proven().then(|| search.finish().times)
    }

    pub fn search(&self, search: &Search) {
        let Problem { ring, start, .. } = self.problem;
        let (colors, buttons) = (usize::from(ring.colors), self.buttons());
        let try_outer = |tables: &mut [Vec<Scores>; 2], outer: u64| {
            let base = self.with(start, self.outer, outer, |quiet| quiet.order);
            for (batch, added) in buttons.batches.chunks(start.len()).enumerate() {
                let signatures = &buttons.signatures;
                // Constant numbers of colours let the usual ones have their loops unrolled.
                let best = vectorized!(simd => match ring.colors {
                    3 => self.score(simd, 3, &base, added, signatures, tables),
                    4 => self.score(simd, 4, &base, added, signatures, tables),
                    colors => self.score(simd, colors, &base, added, signatures, tables),
                });
                if u64::from(best) > search.upper() {
                    continue;
                }
                let scores = tables[0].iter().step_by(colors).flatten();
                for index in scores.positions(|&score| score == best) {
                    search.offer(best.into(), || {
                        let middle = (batch * LANES + index % LANES) as u64;
                        let times = self.with(&base, self.middle, middle, |quiet| quiet.order);
                        self.with(&times, self.inner, (index / LANES) as u64, |_| ring.colors)
                    });
                }
            }
            !search.clock.is_up()
        };
        let tables = || [(); 2].map(|()| vec![[0; LANES]; self.choices() * colors]);
        let is_whole = if self.seconds() > WORTH_SHARING {
            (0..sums(self.outer)).into_par_iter().map_init(tables, try_outer).all(|is_done| is_done)
        } else {
            let mut tables = tables();
            (0..sums(self.outer)).all(|outer| try_outer(&mut tables, outer))
        };
        if is_whole {
            search.count_steps(self.problem.block.sums() as u64);
            search.raise(u64::MAX);
        }
    }

    /// Leaves each choice's scores in the first table at shift 0, and returns the best.
    #[inline(always)]
    fn score<S: Simd>(
        &self,
        simd: S,
        colors: u8,
        base: &[u8],
        added: &[Scores],
        signatures: &[usize],
        [table, next]: &mut [Vec<Scores>; 2],
    ) -> u16 {
        let (ring, colors) = (Ring::new(colors), usize::from(colors));
        let load = |scores: &Scores| u16x32::load_array_ref(simd, scores);
        table.fill([0; LANES]);
        for ((&own, added), signature) in base.iter().zip(added).zip(signatures) {
            let mut presses = load(added) + u16::from(own);
            for scores in &mut table[signature * colors..][..colors] {
                presses = presses.min(presses - u16::from(ring.colors));
                (load(scores) + presses).store_array(scores);
                presses += 1;
            }
        }
        // Each stage takes the lowest digit of the signature, and makes it the highest of the choice.
        for _ in self.inner {
            let groups = self.choices() / colors;
            for (group, rows) in table.chunks_exact(colors * colors).enumerate() {
                for choice in 0..ring.colors {
                    let row = usize::from(choice) * groups + group;
                    for (mut shift, out) in (0..).zip(&mut next[row * colors..][..colors]) {
                        let mut sum = u16x32::splat(simd, 0);
                        for digit in 0..colors {
                            sum += load(&rows[digit * colors + usize::from(shift)]);
                            shift = ring.add(shift, choice);
                        }
                        sum.store_array(out);
                    }
                }
            }
            std::mem::swap(table, next);
        }
        let mut best = u16x32::splat(simd, u16::MAX);
        for scores in table.iter().step_by(colors) {
            best = best.min(load(scores));
        }
        best.reduce_min()
    }

    fn buttons(&self) -> Buttons {
        let Problem { ring, start, .. } = self.problem;
        let signature = |place: usize| {
            let digits = self.inner.iter().map(|quiet| usize::from(quiet.times[place]));
            digits.rfold(0, |number, digit| number * usize::from(ring.colors) + digit)
        };
        let (mut batches, mut sums) = (vec![[0; LANES]; self.batches() * start.len()], Vec::new());
        for place in 0..start.len() {
            let digits = self.middle.iter().map(|quiet| (quiet.order, quiet.times[place]));
            ring.every_sum(0, digits, &mut sums);
            // The lanes that are left over begin again, as the numbers of `with` do.
            let lanes = batches[place..].iter_mut().step_by(start.len()).flatten();
            lanes.zip(sums.iter().cycle()).for_each(|(lane, &sum)| *lane = sum.into());
        }
        Buttons { signatures: (0..start.len()).map(signature).collect(), batches }
    }

    /// Adds as many copies of each pattern as the digits of `number` say, from the lowest up.
    fn with(
        &self,
        times: &[u8],
        patterns: &[Quiet],
        mut number: u64,
        base: impl Fn(&Quiet) -> u8,
    ) -> Vec<u8> {
        let mut times = times.to_vec();
        for quiet in patterns {
            let base = u64::from(base(quiet));
            self.problem.ring.add_times(&mut times, &quiet.times, (number % base) as u8);
            number /= base;
        }
        times
    }

    /// An inner pattern takes all K values, even if that makes some solutions twice.
    fn choices(&self) -> usize {
        usize::from(self.problem.ring.colors).pow(self.inner.len() as u32)
    }

    fn batches(&self) -> usize {
        (sums(self.middle) as usize).div_ceil(LANES)
    }
}

fn sums(patterns: &[Quiet]) -> u64 {
    patterns.iter().map(|quiet| u64::from(quiet.order)).product()
}
