//! Two colours: score thousands of solutions at once with a Walsh-Hadamard transform.
//!
//! A choice's score, its unpressed buttons less its pressed ones, is the sum over buttons of
//! `±(-1)^(signature · choice)`. That is the transform of the signatures' histogram, at O(1) a choice.
//! For four pressed buttons with the signatures 01, 10, 11 and 11:
//!
//! ```text
//! signature, or choice    00   01   10   11
//! histogram                0   -1   -1   -2
//! transform: the score    -4    2    2    0
//! presses left             4    1    1    2
//! ```
//!
//! In Lights Out the signatures on every second row and column span only half of the bits, because
//! the rule's square is the same rule at twice the spacing. Each of those four lattices then has a
//! small table of its own scores. Visit each table from its best entry down, trying all choices that
//! agree with the entry. A choice not yet seen scores at most the sum of the four next entries, so
//! the search ends after a few hundred entries: about 2^30 choices of 2^40 for 61 x 61.

use std::collections::{BinaryHeap, HashMap};

use fearless_simd::{i32x8, prelude::*};
use rayon::prelude::*;

use super::Search;
use super::basis::{Basis, dot};
use super::signatures::Signatures;
use crate::simd::vectorized;

/// Eight choices that differ in their three lowest free bits share a vector.
const LANE_BITS: usize = 3;
const SECONDS_A_SCORE: f64 = 5e-10;
const LARGEST_TABLE_BITS: usize = 24;
/// A round of the search scores about this many choices at most.
const ROUND_BITS: usize = 26;

/// `SIGNS[s][lane]` is `(-1)^(s · lane)`.
const SIGNS: [[i32; 8]; 8] = {
    let mut signs = [[0; 8]; 8];
    let mut entry = 0usize;
    while entry < 64 {
        signs[entry / 8][entry % 8] = 1 - 2 * (((entry / 8) & (entry % 8)).count_ones() % 2) as i32;
        entry += 1;
    }
    signs
};

/// Buttons with one signature: the unpressed among them less the pressed.
#[derive(Clone, Copy)]
pub(super) struct Term {
    signature: u64,
    weight: i32,
}

impl Term {
    pub fn of_button(signature: u64, pressed: u8) -> Self {
        Self { signature, weight: 1 - 2 * i32::from(pressed) }
    }
}

/// The fewest presses that any choice leaves on some buttons, whose signatures have `rank` bits.
pub(super) fn fewest_presses(buttons: &[Term], rank: usize) -> u64 {
    presses(buttons.len(), every_score(buttons, rank).0)
}

pub(super) struct Spectrum<'a> {
    start: &'a [u8],
    signatures: &'a Signatures,
    views: Vec<View>,
}

/// All the terms, in a basis whose lowest `rank` bits span the signatures of one lattice.
struct View {
    rank: usize,
    /// The lattice's own terms.
    own: Vec<Term>,
    terms: Vec<Term>,
    /// The signature of each quiet pattern's bit, to turn a choice back.
    patterns: Vec<u64>,
}

impl<'a> Spectrum<'a> {
    /// For up to 64 quiet patterns.
    pub fn new(
        buttons: &[u32],
        signatures: &'a Signatures,
        start: &'a [u8],
        columns: Option<usize>,
        memory: u64,
    ) -> Self {
        let bits = signatures.nullity;
        let columns = columns.filter(|_| bits >= 16).map(|columns| columns as u32);
        let mut lattices = vec![HashMap::<u64, i32>::new(); if columns.is_some() { 4 } else { 1 }];
        for (place, (&button, &pressed)) in buttons.iter().zip(start).enumerate() {
            let signature = signatures.of(place)[0];
            let lattice =
                columns.map_or(0, |columns| button / columns % 2 * 2 + button % columns % 2);
            *lattices[lattice as usize].entry(signature).or_default() +=
                Term::of_button(signature, pressed).weight;
        }
        let terms = |lattice: &HashMap<u64, i32>| {
            let mut terms: Vec<_> =
                lattice.iter().map(|(&signature, &weight)| Term { signature, weight }).collect();
            terms.sort_unstable_by_key(|term| term.signature);
            terms
        };
        let lattices: Vec<_> = lattices.iter().map(terms).collect();
        let all = lattices.concat();
        let mut views: Vec<_> = lattices.iter().map(|own| View::new(own, &all, bits)).collect();
        let is_useful = |view: &View| {
            view.rank + 6 <= bits && view.rank <= LARGEST_TABLE_BITS && 64 << view.rank <= memory
        };
        if !views.iter().all(is_useful) {
            views = vec![View::new(&[], &all, bits)];
        }
        Self { start, signatures, views }
    }

    /// What the search takes at least.
    pub fn seconds(&self) -> f64 {
        (self.free_bits() as f64).exp2() * SECONDS_A_SCORE
    }

    /// The most bits that one entry of a table leaves to try.
    fn free_bits(&self) -> usize {
        self.views.iter().map(View::free_bits).fold(0, usize::max)
    }

    pub fn search(&self, search: &Search) {
        let is_large = self.signatures.nullity > 20;
        let mut tables: Vec<_> = match is_large {
            true => self.views.par_iter().map(View::table).collect(),
            false => self.views.iter().map(View::table).collect(),
        };
        if let [whole] = &self.views[..] {
            // Without lattices there is one entry, and all that is known is each term's best.
            tables[0] = [(whole.terms.iter().map(|term| term.weight.abs()).sum(), 0)].into();
        }
        for round in 0.. {
            let best_unseen: Option<i32> =
                tables.iter().map(|table| table.peek().map(|entry| entry.0)).sum();
            search.raise(best_unseen.map_or(u64::MAX, |score| self.presses(score)));
            if search.is_proven() {
                return;
            }
            let mut entries = Vec::new();
            for (view, table) in self.views.iter().zip(&mut tables) {
                let share =
                    (self.free_bits() + round / 4).min(ROUND_BITS).saturating_sub(view.free_bits());
                entries.extend(
                    std::iter::from_fn(|| table.pop())
                        .take(1 << share)
                        .map(|(_, entry)| (view, entry)),
                );
            }
            let try_entry =
                |&(view, entry): &(&View, u32)| self.try_all(view, entry.into(), search);
            if !(if is_large {
                entries.par_iter().all(try_entry)
            } else {
                entries.iter().all(try_entry)
            }) {
                return;
            }
        }
    }

    fn presses(&self, score: i32) -> u64 {
        presses(self.start.len(), score)
    }

    /// Offers the best choices whose lowest bits are `entry`. False if the time ran out first.
    fn try_all(&self, view: &View, entry: u64, search: &Search) -> bool {
        // Filling a batch costs a step for each term, so a batch has about as many vectors.
        let free = view.free_bits();
        let batch_bits =
            (view.terms.len().max(1).ilog2() as usize).clamp(10, 16).min(free - LANE_BITS)
                + LANE_BITS;
        let try_batch = |scores: &mut Vec<[i32; 8]>, batch: u64| {
            let fixed = entry | batch.unbounded_shl((view.rank + batch_bits) as u32);
            let best = vectorized!(simd => transform(simd, &view.terms, fixed, view.rank, scores));
            if self.presses(best) <= search.upper() {
                for (index, _) in
                    (0..).zip(scores.as_flattened()).filter(|(_, score)| **score == best)
                {
                    search.offer(self.presses(best), || {
                        self.pattern(view, fixed | index << view.rank)
                    });
                }
            }
            search.count_steps(1 << batch_bits);
            batch_bits == free && self.views.len() == 1 || !search.clock.is_up()
        };
        let (batches, buffer) =
            (0..1u64 << (free - batch_bits), || vec![[0; 8]; 1 << (batch_bits - LANE_BITS)]);
        if free > 20 {
            batches.into_par_iter().map_init(buffer, try_batch).all(|is_done| is_done)
        } else {
            let mut scores = buffer();
            batches.into_iter().all(|batch| try_batch(&mut scores, batch))
        }
    }

    fn pattern(&self, view: &View, choice: u64) -> Vec<u8> {
        let choice = view
            .patterns
            .iter()
            .rfold(0, |bits, &pattern| bits << 1 | u64::from(dot(&[pattern], &[choice])));
        self.signatures.apply(&[choice], self.start)
    }
}

impl View {
    fn new(own: &[Term], all: &[Term], bits: usize) -> Self {
        let mut basis = Basis::default();
        let express = |term: &Term| Term { signature: basis.express(&[term.signature]), ..*term };
        let own = own.iter().map(express).collect();
        let rank = basis.rank();
        let patterns: Vec<_> = (0..bits).map(|bit| basis.express(&[1 << bit])).collect();
        let in_basis = |term: &Term| {
            let shares = patterns
                .iter()
                .enumerate()
                .map(|(bit, pattern)| (term.signature >> bit & 1).wrapping_neg() & pattern);
            Term { signature: shares.fold(0, |sum, share| sum ^ share), ..*term }
        };
        Self { rank, own, terms: all.iter().map(in_basis).collect(), patterns }
    }

    /// The bits that one entry of its table leaves to try.
    fn free_bits(&self) -> usize {
        self.patterns.len() - self.rank
    }

    /// The lattice's score for each value of its bits, best first.
    fn table(&self) -> BinaryHeap<(i32, u32)> {
        every_score(&self.own, self.rank).1.into_iter().zip(0..1 << self.rank).collect()
    }
}

fn presses(buttons: usize, score: i32) -> u64 {
    (buttons as i64 - i64::from(score)) as u64 / 2
}

/// The best score, and that of each choice, for signatures of `rank` bits.
fn every_score(terms: &[Term], rank: usize) -> (i32, Vec<i32>) {
    let mut scores = vec![[0; 8]; 1 << rank.saturating_sub(LANE_BITS)];
    (vectorized!(simd => transform(simd, terms, 0, 0, &mut scores)), scores.into_flattened())
}

/// Scores every choice that differs from `fixed` only in the bits from `shift` up that index
/// `scores`, and returns the best score.
#[inline(always)]
fn transform<S: Simd>(
    simd: S,
    terms: &[Term],
    fixed: u64,
    shift: usize,
    scores: &mut [[i32; 8]],
) -> i32 {
    let load = |entry: &[i32; 8]| i32x8::load_array_ref(simd, entry);
    scores.fill([0; 8]);
    let last = scores.len() - 1;
    for &Term { signature, weight } in terms {
        let (index, sign) =
            ((signature >> shift) as usize, 1 - 2 * i32::from(dot(&[signature], &[fixed])));
        let entry = &mut scores[index >> LANE_BITS & last];
        (load(entry) + load(&SIGNS[index % 8]) * (sign * weight)).store_array(entry);
    }
    // Two stages a pass halve the loads and stores, which are what a transform waits for.
    let mut span = 1;
    while 4 * span <= scores.len() {
        for group in scores.chunks_exact_mut(4 * span) {
            let (low, high) = group.split_at_mut(2 * span);
            let ((a, b), (c, d)) = (low.split_at_mut(span), high.split_at_mut(span));
            for (a, b, c, d) in itertools::izip!(a, b, c, d) {
                let (low_sum, low_difference) = (load(a) + load(b), load(a) - load(b));
                let (high_sum, high_difference) = (load(c) + load(d), load(c) - load(d));
                (low_sum + high_sum).store_array(a);
                (low_difference + high_difference).store_array(b);
                (low_sum - high_sum).store_array(c);
                (low_difference - high_difference).store_array(d);
            }
        }
        span *= 4;
    }
    let (low, high) = scores.split_at_mut(span);
    for (a, b) in low.iter_mut().zip(high) {
        let (sum, difference) = (load(a) + load(b), load(a) - load(b));
        sum.store_array(a);
        difference.store_array(b);
    }
    scores.as_flattened().iter().fold(i32::MIN, |best, &score| best.max(score))
}
