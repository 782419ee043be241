//! Small dealt hands, in one dot product each.
//!
//! A hand of n cards has only 2^n lower halves and 2^n upper halves, so a run keeps each half that
//! it has swept. A lower half is stored as its ways by rounds closed and margin. An upper half is
//! stored as the ways that beat each such margin, and the ways that draw with it.

use std::sync::OnceLock;

use super::sweep::{Group, Sweep};
use super::tables::{Dense, Table};
use super::{Hand, Scoring, Tally};
use crate::simd::vectorized;
use crate::{Limits, Solved};

/// 12! is the last factorial to fit 32 bits.
pub(super) const MOST_CARDS: usize = 12;
/// Larger than any count here, so residues are the counts themselves.
const MODULUS: i64 = 1 << 40;

/// The halves of small hands that a run has met.
#[derive(Default)]
pub struct Memo {
    /// Set by the first hand, which is quicker swept alone than with tables to lay out.
    is_batch: OnceLock<()>,
    by_size: [OnceLock<Box<[Halves]>>; MOST_CARDS + 1],
}

/// What is known of one pattern of owners, as the lower half of the deck and as the upper.
#[derive(Default)]
struct Halves {
    lower: OnceLock<Box<[u32]>>,
    upper: OnceLock<Box<[u32]>>,
}

/// The layout of a half: a row for each number of rounds closed, an entry for each total that the
/// first player can have from the lower cards.
#[derive(Clone, Copy)]
struct Layout {
    size: usize,
    width: usize,
    length: usize,
}

impl Memo {
    /// The tally of a hand, if it is of the kind that this memo serves.
    #[inline]
    pub(super) fn tally(&self, hand: &Hand, scoring: Scoring) -> Option<Solved<Tally>> {
        let size = hand.size();
        if size > MOST_CARDS
            || !hand.is_dealt()
            || scoring != Scoring::Sum
            || self.is_batch.set(()).is_ok()
        {
            return None;
        }
        let width = size * (size + 1) / 2 + 1;
        let layout = Layout { size, width, length: ((size / 2 + 1) * width).next_multiple_of(32) };
        let halves =
            self.by_size[size].get_or_init(|| (0..1 << size).map(|_| Halves::default()).collect());
        let owners: usize = hand.mine().iter().map(|card| 1 << (card - 1)).sum();
        let (low, high) = (owners % (1 << size), owners >> size);
        let lower = halves[low].lower.get_or_init(|| layout.lower(low));
        let upper = halves[high].upper.get_or_init(|| layout.upper(high));
        let (beating, level) = upper.split_at(layout.length);
        let (win, draw) = vectorized!(_ => (dot(lower, beating), dot(lower, level)));
        let lose = (1..=size as u32).product::<u32>() - win - draw;
        Some(Solved { answer: Tally::new(win, lose, draw), steps: 1 })
    }
}

#[inline(always)]
fn dot(a: &[u32], b: &[u32]) -> u32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

impl Layout {
    fn lower(self, owners: usize) -> Box<[u32]> {
        let (sweep, table, theirs) =
            sweep((1..=self.size).map(|card| (card, owners >> (card - 1) & 1)));
        let mut half = vec![0; self.length];
        for closed in 0..=sweep.mine.min(sweep.theirs) {
            let matchings: usize =
                (1..=sweep.mine - closed).chain(1..=sweep.theirs - closed).product();
            for (score, ways) in table.terms(closed) {
                // The first player gets every card of the opponent's that waits, and every own taker.
                half[closed * self.width + (theirs + score) as usize] =
                    ways as u32 * matchings as u32;
            }
        }
        half.into()
    }

    fn upper(self, owners: usize) -> Box<[u32]> {
        let cards = (0..self.size).rev().map(|bit| (self.size + bit + 1, owners >> bit & 1));
        let (sweep, table, theirs) = sweep(cards);
        let all_points = (self.size * (2 * self.size + 1)) as i128;
        let mine = all_points - (self.width - 1) as i128 - theirs;
        let mut half = vec![0; if all_points % 2 == 0 { 2 * self.length } else { self.length }];
        let (beating, level) = half.split_at_mut(self.length);
        // Both halves close the same number of rounds, since they hold the same number of cards.
        for closed in 0..=sweep.mine.min(sweep.theirs) {
            let row = closed * self.width;
            for (score, ways) in table.terms(closed) {
                let needed = all_points / 2 - (mine - score);
                if needed < self.width as i128 - 1 {
                    beating[row + (needed + 1).max(0) as usize] += ways as u32;
                }
                if !level.is_empty() && (0..self.width as i128).contains(&needed) {
                    level[row + needed as usize] = ways as u32;
                }
            }
            for total in row + 1..row + self.width {
                beating[total] += beating[total - 1];
            }
        }
        half.into()
    }
}

/// Sweeps half of a deck, given as values with 1 for the first player's. Also returns the sum of
/// the opponent's cards.
fn sweep(cards: impl Iterator<Item = (usize, usize)>) -> (Sweep, Dense, i128) {
    let groups: Vec<_> =
        cards.map(|(card, mine)| Group { weight: card as i128, mine, theirs: 1 - mine }).collect();
    let sweep = Sweep::new(groups.iter(), groups.len());
    let mut table = Dense::new(&sweep);
    table.run(&sweep, MODULUS, &Limits::default().start()).expect("too short to be stopped");
    (sweep, table, groups.iter().map(|group| group.weight * group.theirs as i128).sum())
}
