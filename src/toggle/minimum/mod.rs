//! The fewest presses among all solutions: the lightest word of a coset. NP-hard in general.
//!
//! Solutions differ by *quiet patterns*, which change no cell. Quiet patterns that share no button
//! are independent, so they are split into blocks, and each block is searched alone.

mod basis;
mod descent;
mod pieces;
mod search;
mod signatures;
mod sparse;
mod syndromes;
#[cfg(test)]
mod tests;
mod walsh;

use pathfinding::undirected::connected_components::separate_components;
use pieces::Pieces;
pub(super) use search::{Minimum, Search, share_out};
use signatures::Signatures;
use walsh::Spectrum;

use super::ring::{Ring, total};
use crate::limits::Clock;

/// Up to this many quiet patterns, the transform is over too soon to try anything else first.
const SURELY_QUICK: usize = 24;
/// What the transform scores on one core in a second, roughly.
const SCORES_A_SECOND: f64 = 2e9;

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
    blocks.sort_by_key(|block| block.patterns.len());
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
        block.search(ring, &start, columns, &search);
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

impl Block {
    fn gather(&self, times: &[u8]) -> Vec<u8> {
        self.buttons.iter().map(|&button| times[button as usize]).collect()
    }

    fn search(&self, ring: Ring, start: &[u8], columns: Option<usize>, search: &Search) {
        let suits_bits = ring.is_binary() && self.patterns.len() >= 4 && !search.is_proven();
        if suits_bits && self.search_in_bits(start, columns, search) {
            return;
        }
        descent::search(ring, self, start, search);
    }

    /// The methods for two colours. False if they leave only a lower bound, and time to descend.
    fn search_in_bits(&self, start: &[u8], columns: Option<usize>, search: &Search) -> bool {
        if syndromes::suits(self, search.clock.limits.memory) {
            syndromes::search(self, start, search);
            return true;
        }
        let (signatures, limits) = (Signatures::new(self), search.clock.limits);
        let spectrum = (signatures.nullity <= 64)
            .then(|| Spectrum::new(&self.buttons, &signatures, start, columns, limits.memory));
        let free_bits = spectrum.as_ref().map_or(usize::MAX, Spectrum::free_bits);
        if free_bits > SURELY_QUICK {
            sparse::search(&signatures, start, search);
        }
        if search.is_proven() {
            return true;
        }
        let speed = SCORES_A_SECOND * rayon::current_num_threads() as f64;
        let most_bits = ((speed * limits.time.as_secs_f64()).log2() as usize).max(SURELY_QUICK);
        if let Some(spectrum) = spectrum.filter(|_| free_bits <= most_bits) {
            spectrum.search(search);
            return true;
        }
        let pieces = Pieces { signatures: &signatures, start, most_rank: pieces::RANK };
        search.raise(pieces.lower_bound(&self.buttons, columns, search.clock));
        false
    }
}
