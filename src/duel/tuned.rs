//! Exact counts for any hand: run the sweep once for each of several moduli, on all cores, and
//! combine the residues. O(n⁴) word operations a modulus, and O(n log n / 42) moduli.

use std::sync::atomic::{AtomicUsize, Ordering};

use itertools::Itertools;
use num_bigint::BigUint;
use rayon::prelude::*;

use super::residues::{self, Modulus};
use super::sweep::{Deck, Step, Sweep};
use super::tables::{Dense, Sparse, Table};
use super::{Hand, Scoring, Tally};
use crate::limits::{Clock, Cost};
use crate::{Limits, Progress, Result, Solved, message};

/// Less work than this is not worth sharing out.
const WORTH_THREADS: f64 = 2e-4;
/// What combining one residue of one margin with another takes.
const SECONDS_A_RESIDUE: f64 = 5e-9;

/// Sweeps that fit the limits, and how to run them.
struct Job<'a> {
    moduli: Vec<&'static Modulus>,
    clock: Clock<'a>,
    is_dense: bool,
    /// How many moduli may run at once.
    abreast: usize,
    steps: u64,
}

/// Wins, losses and draws, from two sweeps that meet in the middle.
pub(super) fn tally(hand: &Hand, scoring: Scoring, limits: &Limits) -> Result<Solved<Tally>> {
    let deck = plannable(hand, scoring, limits)?;
    let split = deck.middle();
    let lower = Sweep::new(deck.groups[..split].iter(), hand.size());
    let upper = Sweep::new(deck.groups[split..].iter().rev(), hand.size());
    let job = Job::new(hand, &[&lower, &upper], false, limits)?;
    let (threshold, can_draw) = deck.threshold(split);
    let meet = if job.is_dense { meet::<Dense> } else { meet::<Sparse> };
    let residues = meet(&job, &lower, &upper, threshold)?;
    let win = residues::combine(residues.iter().map(|ways| ways[0]));
    let draw = residues::combine(residues.iter().filter(|_| can_draw).map(|ways| ways[1]));
    let lose = (1..=hand.size()).product::<BigUint>() - &win - &draw;
    Ok(Solved { answer: Tally::new(win, lose, draw), steps: job.steps })
}

/// The orders for every margin, from one sweep over all the cards.
pub(super) fn margins(hand: &Hand, scoring: Scoring, limits: &Limits) -> Result<Solved<Tally>> {
    let deck = plannable(hand, scoring, limits)?;
    let sweep = Sweep::new(deck.groups.iter(), hand.size());
    let job = Job::new(hand, &[&sweep], true, limits)?;
    let last_row = if job.is_dense { last_row::<Dense> } else { last_row::<Sparse> };
    let rows = last_row(&job, &sweep)?;
    let offset = deck.offset(deck.groups.len());
    let term = |index: usize| {
        let orders = residues::combine(rows.iter().map(|row| row[index].1));
        (orders != BigUint::ZERO).then(|| (deck.scale * rows[0][index].0 + offset, orders))
    };
    let margins = match job.abreast {
        1 => (0..rows[0].len()).filter_map(term).collect(),
        _ => (0..rows[0].len()).into_par_iter().filter_map(term).collect(),
    };
    Ok(Solved { answer: Tally::from_margins(margins), steps: job.steps })
}

/// The deck of a hand, unless the plan of its sweeps would alone pass the memory limit.
fn plannable(hand: &Hand, scoring: Scoring, limits: &Limits) -> Result<Deck> {
    let deck = Deck::new(hand, scoring);
    // Each of the 2n cards works on about n / 4 rows, in one step each, or four if it may tie.
    let tied: usize = deck.groups.iter().map(|group| group.mine.min(group.theirs)).sum();
    let bytes = ((hand.size() + 3 * tied) * hand.size() / 2 * size_of::<Step>()) as f64;
    limits.admit(Cost { seconds: 0.0, bytes }, || {
        message!("work-duel-plan", cards = hand.size().to_string())
    })?;
    Ok(deck)
}

/// For each modulus, the ways to score above `threshold` and to score exactly that.
fn meet<T: Table>(
    job: &Job,
    lower: &Sweep,
    upper: &Sweep,
    threshold: i128,
) -> Result<Vec<[i64; 2]>> {
    job.each_modulus([lower, upper], |[below, above]: &[T; 2], modulus| {
        let mut factorials = vec![1];
        for factor in 1..=lower.mine.max(lower.theirs) {
            factorials.push(factorials[factor - 1] * factor as i64 % modulus);
        }
        let (wide, mut totals) = (i128::from(modulus), [0; 2]);
        for (row, upper_row, [mine, theirs]) in lower.meetings(upper) {
            let matchings = i128::from(factorials[mine]) * i128::from(factorials[theirs]) % wide;
            let ways = below.compare(row, above, upper_row, threshold, modulus);
            for (total, ways) in totals.iter_mut().zip(ways) {
                *total += ways % wide * matchings;
            }
        }
        totals.map(|total| (total % wide) as i64)
    })
}

fn last_row<T: Table>(job: &Job, sweep: &Sweep) -> Result<Vec<Vec<(i128, i64)>>> {
    job.each_modulus([sweep], |[table]: &[T; 1], _| table.terms(sweep.mine).collect())
}

impl<'a> Job<'a> {
    fn new(
        hand: &Hand,
        sweeps: &[&Sweep],
        keeps_last_row: bool,
        limits: &'a Limits,
    ) -> Result<Self> {
        let moduli = residues::moduli(hand.size());
        let total = |cost: fn(&Sweep) -> Cost| sweeps.iter().map(|sweep| cost(sweep)).sum::<Cost>();
        let (dense, sparse) = (total(Dense::cost), total(Sparse::cost));
        let fits = |cost: Cost| cost.bytes <= limits.memory as f64;
        let is_dense =
            if fits(dense) == fits(sparse) { dense.seconds <= sparse.seconds } else { fits(dense) };
        let each = if is_dense { dense } else { sparse };

        let count = moduli.len() as f64;
        let last = sweeps[0].spans[sweeps[0].mine.min(sweeps[0].theirs)].filter(|_| keeps_last_row);
        let margins =
            last.map_or(0.0, |span| if is_dense { span.width() as f64 } else { span.terms });
        let plan = sweeps.iter().map(|sweep| sweep.steps.len() * size_of::<Step>()).sum::<usize>();
        // Each margin holds its residues, its count and the count's digits.
        let kept = plan as f64 + margins * (count * 64.0 + 128.0);
        let room = ((limits.memory as f64 - kept) / each.bytes) as usize;
        let threads =
            if each.seconds * count < WORTH_THREADS { 1 } else { rayon::current_num_threads() };
        let abreast = threads.min(moduli.len()).min(room).max(1);
        let seconds = (each.seconds + margins * count * SECONDS_A_RESIDUE) * count / abreast as f64;
        limits.admit(Cost { seconds, bytes: kept + each.bytes }, || {
            let cards = hand.size().to_string();
            if is_dense && hand.is_dealt() {
                message!("work-duel-hand", cards)
            } else {
                message!("work-duel-values", cards)
            }
        })?;
        let steps =
            sweeps.iter().map(|sweep| sweep.steps.len() * moduli.len()).sum::<usize>() as u64;
        Ok(Self { moduli, clock: limits.start(), is_dense, abreast, steps })
    }

    /// Runs the sweeps for each modulus, and keeps what `read` takes from their tables.
    fn each_modulus<T: Table, R: Send, const SWEEPS: usize>(
        &self,
        sweeps: [&Sweep; SWEEPS],
        read: impl Fn(&[T; SWEEPS], i64) -> R + Sync,
    ) -> Result<Vec<R>> {
        let (taken, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let worker = |_| -> Result<Vec<(usize, R)>> {
            let (mut tables, mut results) = (sweeps.map(T::new), Vec::new());
            loop {
                let index = taken.fetch_add(1, Ordering::Relaxed);
                let Some(modulus) = self.moduli.get(index) else { return Ok(results) };
                for (table, sweep) in tables.iter_mut().zip(sweeps) {
                    table.run(sweep, modulus.value, &self.clock)?;
                }
                results.push((index, read(&tables, modulus.value)));
                let done = done.fetch_add(1, Ordering::Relaxed) + 1;
                self.clock.limits.report(Progress::Share(done as f64 / self.moduli.len() as f64));
            }
        };
        let shares: Vec<_> = match self.abreast {
            1 => vec![worker(0)?],
            workers => (0..workers).into_par_iter().map(worker).collect::<Result<_>>()?,
        };
        Ok(shares.into_iter().kmerge_by(|a, b| a.0 < b.0).map(|(_, result)| result).collect())
    }
}
