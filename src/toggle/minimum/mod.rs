//! The fewest presses among all solutions: the lightest word of a coset. NP-hard in general.
//!
//! Solutions differ by *quiet patterns*, which change no cell. Quiet patterns that share no button
//! are independent, so they are split into blocks, and each block is searched alone.

mod basis;
mod descent;
mod fourier;
mod grid;
mod paths;
mod pieces;
mod plan;
mod search;
mod sets;
mod signatures;
mod sparse;
mod stages;
mod staircase;
mod strands;
mod syndromes;
#[cfg(test)]
mod tests;
mod trellis;
mod walsh;

use std::ops::Range;

use pathfinding::undirected::connected_components::separate_components;
pub(super) use search::{Minimum, Search, share_out};
pub(super) use staircase::{Span, Staircase};
pub(super) use strands::Strand;
pub(super) use trellis::Trellis;

use super::ring::{Ring, total};
use crate::limits::Clock;

/// For one entry of a pattern.
const SECONDS_TO_GATHER: f64 = 1e-9;
const SECONDS_TO_ADD: f64 = 5e-11;

/// A quiet pattern, of which `0..order` copies may be added.
///
/// In a list of them, `order` copies of one are a sum of those after it.
pub(super) struct Quiet {
    pub times: Vec<u8>,
    pub order: u8,
}

/// Quiet patterns, cut down to the buttons that they use.
pub(super) struct Block {
    /// In reading order.
    buttons: Vec<u32>,
    patterns: Vec<Quiet>,
}

/// A block, and any solution on its buttons.
#[derive(Clone, Copy)]
struct Problem<'a> {
    ring: Ring,
    block: &'a Block,
    start: &'a [u8],
    /// The width of the grid of buttons, if they form one.
    columns: Option<usize>,
}

/// Splits quiet patterns into independent blocks, smallest first.
pub(super) fn blocks(patterns: Vec<Quiet>) -> Vec<Block> {
    // Each pattern is linked with the first pattern to use each of its buttons.
    let mut first_user = vec![u32::MAX; patterns.first().map_or(0, |quiet| quiet.times.len())];
    let links: Vec<Vec<u32>> = (0..)
        .zip(&patterns)
        .map(|(index, quiet)| {
            let mut is_linked = vec![false; patterns.len() + 1];
            for (user, &times) in first_user.iter_mut().zip(&quiet.times) {
                *user = (*user).min(if times > 0 { index } else { u32::MAX });
                is_linked[if times > 0 { *user as usize } else { patterns.len() }] = true;
            }
            (0..=index).filter(|&other| other == index || is_linked[other as usize]).collect()
        })
        .collect();
    let (_, block_of) = separate_components(&links);
    let mut blocks: Vec<_> =
        block_of.iter().map(|_| Block { buttons: Vec::new(), patterns: Vec::new() }).collect();
    for (button, &user) in (0..).zip(&first_user).filter(|(_, user)| **user != u32::MAX) {
        blocks[block_of[user as usize]].buttons.push(button);
    }
    for (quiet, &block) in patterns.into_iter().zip(&block_of) {
        let times = blocks[block].gather(&quiet.times);
        blocks[block].patterns.push(Quiet { times, order: quiet.order });
    }
    blocks.retain(|block| !block.patterns.is_empty());
    blocks.sort_by_cached_key(|block| block.patterns.len());
    blocks
}

/// The first shortest of the solutions that differ from `times` by the blocks' patterns.
/// `columns` is the width of the grid of buttons, if they form one.
pub(super) fn lightest(
    ring: Ring,
    mut times: Vec<u8>,
    blocks: &[Block],
    columns: Option<usize>,
    clock: &Clock,
) -> Minimum {
    let starts: Vec<_> = blocks.iter().map(|block| block.gather(&times)).collect();
    let mut upper = total(&times);
    let mut lower = upper - starts.iter().map(|start| total(start)).sum::<u64>();
    let (mut is_proven, mut steps) = (true, 0);
    for (block, start) in blocks.iter().zip(starts) {
        upper -= total(&start);
        let search = Search::new(clock, start.clone(), [lower, upper]);
        plan::search(Problem { ring, block, start: &start, columns }, &search);
        let found = search.finish();
        upper += total(&found.times);
        lower += found.lower_bound.unwrap_or(total(&found.times));
        is_proven &= found.lower_bound.is_none();
        steps += found.steps;
        for (&button, &pressed) in block.buttons.iter().zip(&found.times) {
            times[button as usize] = pressed;
        }
    }
    Minimum { times, lower_bound: (!is_proven).then_some(lower), steps }
}

/// Puts back presses that are listed for `places`.
fn in_reading_order(places: &[u32], times: &[u8]) -> Vec<u8> {
    let mut ordered = vec![0; times.len()];
    places.iter().zip(times).for_each(|(&place, &own)| ordered[place as usize] = own);
    ordered
}

impl Block {
    fn gather(&self, times: &[u8]) -> Vec<u8> {
        self.buttons.iter().map(|&button| times[button as usize]).collect()
    }

    /// Steps of a staircase, last first, on some places that hold their pivots.
    fn of_steps<'a>(
        ring: Ring,
        steps: impl Iterator<Item = &'a Span>,
        places: Range<usize>,
    ) -> Self {
        let quiet = |step: &Span| Quiet {
            times: places.clone().map(|place| step.at(place)).collect(),
            order: ring.order(step.pivot()),
        };
        Self { buttons: (0..places.len() as u32).collect(), patterns: steps.map(quiet).collect() }
    }

    /// Any vectors on so many places, as patterns.
    fn of_spans(ring: Ring, spans: impl Iterator<Item = Span>, places: usize) -> Self {
        let staircase = Staircase::of(ring, places, spans);
        Self::of_steps(ring, staircase.steps.iter().flatten().rev(), 0..places)
    }

    fn places(&self) -> Range<u32> {
        0..self.buttons.len() as u32
    }

    /// The number of solutions on its buttons.
    fn sums(&self) -> f64 {
        self.patterns.iter().map(|quiet| f64::from(quiet.order)).product()
    }

    /// The patterns, on some places in the order given.
    fn spans(&self, places: impl Iterator<Item = u32> + Clone) -> impl Iterator<Item = Span> {
        self.patterns.iter().map(move |quiet| {
            Span::new(0, places.clone().map(|place| quiet.times[place as usize]).collect())
        })
    }

    /// The patterns as a staircase, on all places in some order. `None` if the time ran out first.
    fn staircase(
        &self,
        ring: Ring,
        places: impl Iterator<Item = u32> + Clone,
        clock: &Clock,
    ) -> Option<Staircase> {
        let spans = self.spans(places).take_while(|_| !clock.is_up());
        Some(Staircase::of(ring, self.buttons.len(), spans)).filter(|_| !clock.is_up())
    }

    /// What it takes to bring the patterns into a staircase.
    fn seconds_to_eliminate(&self) -> f64 {
        let nullity = self.patterns.len() as f64;
        nullity * self.buttons.len() as f64 * (SECONDS_TO_GATHER + nullity * SECONDS_TO_ADD)
    }
}
