//! Every position by its fewest keys, working backwards from the empty board. O(pairs) a placement.
//!
//! A placement is a set of occupied cells and a way to match them up. Distances depend on the cells
//! alone, so all their matchings share them. The fewest moves from every cursor at once are then a
//! minimum, over the next pair and its direction, of a column of distances plus a number from the
//! table with one pair fewer.

use std::cmp::Reverse;

use itertools::Itertools;
use num_integer::binomial;
use rayon::prelude::*;

use super::board::{Cell, cells};
use super::rules::Paths;
use super::testing::{placed, placements};
use super::{Pairs, Position};
use crate::limits::{Clock, Cost};
use crate::text::human;
use crate::{Census, Countable, Limits, Message, Progress, Result, Size, message};

const LANES: usize = 16;
/// For one placement, the fewest moves from that many cursors.
const SECONDS_A_VECTOR: f64 = 5e-8;
const SECONDS_A_DISTANCE: f64 = 5e-8;

/// The fewest moves from 16 of the cursors.
type Moves = [u8; LANES];

/// One pair of a matching: its two places among the occupied cells, and the number of the matching
/// that the others form.
#[derive(Clone, Copy)]
struct Removal {
    places: [u8; 2],
    rest: u32,
}

/// The placements of some number of pairs.
struct Layer<'a> {
    size: Size,
    cells: &'a [Cell],
    pairs: usize,
    /// `pairs` removals for each matching.
    removals: Vec<Removal>,
    /// The moves of the layer below, by set of cells, matching and cursor.
    below: &'a [Moves],
}

/// Counts by moves, and the first placement with the most: its set, matching and cursor.
struct Tally {
    counts: [u64; 256],
    hardest: (u8, Reverse<[usize; 3]>),
}

impl Countable for Pairs {
    fn census_title(&self, total: u64) -> Message {
        message!("pairs-census", total)
    }

    fn census(&self, limits: &Limits) -> Result<Census<Position>> {
        let (size, pairs) = self.usual()?;
        let positions = placements(size.cells(), pairs) * size.cells() as f64;
        limits.admit(cost(size, pairs), || {
            message!("work-pairs-census", positions = human::figure(positions))
        })?;
        let (cells, clock) = (cells(size).collect_vec(), limits.start());
        let mut below = vec![[0; LANES]; cells.len().div_ceil(LANES)];
        for pairs in 1..pairs {
            below = Layer::new(size, &cells, pairs, &below).table(&clock)?;
        }
        let top = Layer::new(size, &cells, pairs, &below);
        let Tally { counts, hardest: (_, Reverse([set, matching, cursor])) } = top.tally(&clock)?;
        let occupied = top.occupied(set);
        let matched = top.removals[matching * pairs..][..pairs]
            .iter()
            .map(|pair| pair.places.map(|place| cells[occupied[usize::from(place)]]));
        let by_keys = std::iter::repeat_n(0, 2 * pairs).chain(counts);
        Ok(Census::from_counts(by_keys, placed(size, (1..).zip(matched), cells[cursor])))
    }
}

fn cost(size: Size, pairs: usize) -> Cost {
    let (cells, vectors) = (size.cells(), size.cells().div_ceil(LANES) as f64);
    let layer = |pairs: usize| {
        let (boards, matchings) = (placements(cells, pairs), placements(2 * pairs, pairs));
        let seconds = boards * vectors * SECONDS_A_VECTOR
            + boards / matchings * (cells * cells) as f64 * SECONDS_A_DISTANCE;
        (
            seconds,
            boards * vectors * LANES as f64,
            matchings * (pairs * size_of::<Removal>()) as f64,
        )
    };
    let seconds =
        (1..=pairs).map(|pairs| layer(pairs).0).sum::<f64>() / rayon::current_num_threads() as f64;
    let held =
        |top: usize| layer(top - 1).1 + layer(top).2 + if top < pairs { layer(top).1 } else { 0.0 };
    Cost { seconds, bytes: (1..=pairs).map(held).fold(0.0, f64::max) }
}

fn matchings(pairs: usize) -> usize {
    (1..2 * pairs).step_by(2).product()
}

/// The number of a set of cells among those of its size, from its members in ascending order.
fn set_number(members: impl Iterator<Item = usize>) -> usize {
    members.zip(1..).map(|(member, count)| binomial(member, count)).sum()
}

/// Matchings are numbered in a mixed radix: each digit picks the partner of the first free place.
fn removals(pairs: usize, mut number: usize) -> impl Iterator<Item = Removal> {
    let mut free = (0..2 * pairs as u8).collect_vec();
    let matching = (0..pairs).map(|_| {
        let (first, choices) = (free.remove(0), free.len());
        let second = free.remove(number % choices);
        number /= choices;
        [first, second]
    });
    let matching = matching.collect_vec();
    (0..pairs).map(move |removed| {
        let mut free = !(1u64 << matching[removed][0] | 1 << matching[removed][1]);
        let (mut rest, mut scale, mut choices) = (0, 1, 2 * pairs as u32 - 1);
        for &[first, second] in matching.iter().filter(|&pair| *pair != matching[removed]) {
            free &= !(1 << first | 1 << second);
            rest += scale * (free & ((1 << second) - 1)).count_ones();
            choices -= 2;
            scale *= choices;
        }
        Removal { places: matching[removed], rest }
    })
}

impl<'a> Layer<'a> {
    fn new(size: Size, cells: &'a [Cell], pairs: usize, below: &'a [Moves]) -> Self {
        let removals = (0..matchings(pairs))
            .into_par_iter()
            .flat_map_iter(|number| removals(pairs, number))
            .collect();
        Self { size, cells, pairs, removals, below }
    }

    fn sets(&self) -> usize {
        binomial(self.cells.len(), 2 * self.pairs)
    }

    fn vectors(&self) -> usize {
        self.cells.len().div_ceil(LANES)
    }

    fn table(&self, clock: &Clock) -> Result<Vec<Moves>> {
        let length = matchings(self.pairs) * self.vectors();
        let mut table = vec![[0; LANES]; self.sets() * length];
        table
            .par_chunks_mut(length)
            .enumerate()
            .try_for_each(|(set, moves)| clock.check().map(|()| self.fill(set, moves)))?;
        Ok(table)
    }

    fn tally(&self, clock: &Clock) -> Result<Tally> {
        let done = std::sync::atomic::AtomicUsize::new(0);
        let count = |moves: &mut Vec<Moves>, set: usize| {
            clock.check()?;
            self.fill(set, moves);
            let mut tally = Tally::new();
            for (matching, moves) in moves.chunks_exact(self.vectors()).enumerate() {
                for (cursor, &moves) in moves.as_flattened()[..self.cells.len()].iter().enumerate()
                {
                    tally.counts[usize::from(moves)] += 1;
                    if moves > tally.hardest.0 {
                        tally.hardest = (moves, Reverse([set, matching, cursor]));
                    }
                }
            }
            let done = done.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
            if done.is_multiple_of(self.sets() / 100 + 1) {
                clock.limits.report(Progress::Share(done as f64 / self.sets() as f64));
            }
            Ok(tally)
        };
        let buffer = || vec![[0; LANES]; matchings(self.pairs) * self.vectors()];
        (0..self.sets()).into_par_iter().map_init(buffer, count).try_reduce(Tally::new, |a, b| {
            Ok(Tally {
                counts: std::array::from_fn(|moves| a.counts[moves] + b.counts[moves]),
                hardest: a.hardest.max(b.hardest),
            })
        })
    }

    /// The indices of the cells in a set, ascending.
    fn occupied(&self, mut set: usize) -> Vec<usize> {
        let mut members = vec![0; 2 * self.pairs];
        for count in (1..=members.len()).rev() {
            members[count - 1] =
                (0..self.cells.len()).rfind(|&member| binomial(member, count) <= set).unwrap_or(0);
            set -= binomial(members[count - 1], count);
        }
        members
    }

    /// The moves for every matching of one set of cells.
    fn fill(&self, set: usize, moves: &mut [Moves]) {
        let (occupied, vectors) = (self.occupied(set), self.vectors());
        let mut has_card = [false; 256];
        occupied.iter().for_each(|&index| has_card[usize::from(self.cells[index])] = true);
        let mut to_card = vec![[0; LANES]; occupied.len() * vectors];
        for (cursor, &from) in self.cells.iter().enumerate() {
            let paths = Paths::new(self.size, &has_card, from, None);
            for (column, &card) in to_card.chunks_exact_mut(vectors).zip(&occupied) {
                column.as_flattened_mut()[cursor] = paths.length(self.cells[card]);
            }
        }
        let mut first_below = vec![0; occupied.len().pow(2)];
        for [a, b] in (0..occupied.len()).array_combinations() {
            let rest =
                occupied.iter().copied().filter(|&cell| cell != occupied[a] && cell != occupied[b]);
            first_below[a * occupied.len() + b] = set_number(rest) * matchings(self.pairs - 1);
        }
        let (distances, below) = (to_card.as_flattened(), self.below.as_flattened());
        for (moves, removals) in
            moves.chunks_exact_mut(vectors).zip(self.removals.chunks_exact(self.pairs))
        {
            moves.fill([u8::MAX; LANES]);
            for &Removal { places, rest } in removals {
                let [a, b] = places.map(usize::from);
                let onward =
                    (first_below[a * occupied.len() + b] + rest as usize) * vectors * LANES;
                for (first, second) in [(a, b), (b, a)] {
                    let after = distances[second * vectors * LANES + occupied[first]]
                        + below[onward + occupied[second]];
                    for (best, column) in moves.iter_mut().zip(&to_card[first * vectors..]) {
                        *best = std::array::from_fn(|lane| best[lane].min(column[lane] + after));
                    }
                }
            }
        }
    }
}

impl Tally {
    fn new() -> Self {
        Self { counts: [0; 256], hardest: (0, Reverse([0; 3])) }
    }
}
