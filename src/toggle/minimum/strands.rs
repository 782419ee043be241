//! Quiet patterns with the shortest spans that they can have. O(nullity · span) a pattern.
//!
//! Give the patterns different first places. Then add later ones to each until it ends as early as
//! it can, which moves no first place:
//!
//! ```text
//! 1 1 0 1 1        1 1 . . .
//! . . 1 0 1   ->   . . 1 1 .
//! . . . 1 1        . . . 1 1
//! ```
//!
//! No other patterns with the same sums leave fewer open at any place (Forney, 1988).

use itertools::Itertools;
use pathfinding::undirected::connected_components::separate_components;

use super::Block;
use super::staircase::{Span, Staircase};
use crate::toggle::ring::Ring;

/// A quiet pattern along a sweep of the buttons, of which `0..order` copies may be added.
///
/// In a list of them, `order` copies of one are a sum of those after it.
pub(in crate::toggle) struct Strand {
    pub span: Span,
    pub order: u8,
}

impl Strand {
    /// A pattern as strands of prime order, since twice a pattern may be much shorter than it is.
    pub fn split(ring: Ring, mut span: Span, mut order: u8) -> Vec<Self> {
        let mut strands = Vec::new();
        while let Some(prime) = (2..=order).find(|&prime| order.is_multiple_of(prime)) {
            let multiple = span.times(ring, prime % ring.colors);
            strands.push(Self { span: std::mem::replace(&mut span, multiple), order: prime });
            order /= prime;
        }
        strands
    }
}

/// The patterns of a block, along a sweep that lists the places of its buttons.
pub(super) fn of_block(ring: Ring, block: &Block, sweep: &[u32]) -> Vec<Strand> {
    // A staircase tells vectors apart by their last places, so it gets them backwards.
    let backwards = block.spans(sweep.iter().rev().copied());
    let forwards = |step: Span| {
        let order = ring.order(step.pivot());
        let from = sweep.len() - step.end();
        Strand::split(ring, Span::new(from, step.entries.into_iter().rev().collect()), order)
    };
    Staircase::of(ring, sweep.len(), backwards).into_steps().rev().flat_map(forwards).collect()
}

/// Shortens strands that are in order of their first places, and groups those that share a place.
pub(super) fn shortest(ring: Ring, mut strands: Vec<Strand>, places: usize) -> Vec<Vec<Strand>> {
    let mut later = Staircase::new(ring, places);
    for Strand { span, .. } in strands.iter_mut().rev() {
        later.shorten(span, 0);
        later.insert(span.clone());
    }
    let mut first_user = vec![None; places];
    let link = |(index, strand): (usize, &Strand)| {
        let users = strand.span.places().map(|place| *first_user[place].get_or_insert(index));
        users.chain([index]).dedup().sorted_unstable().dedup().collect()
    };
    let links: Vec<Vec<usize>> = strands.iter().enumerate().map(link).collect();
    let mut groups = Vec::from_iter(links.iter().map(|_| Vec::new()));
    for (strand, group) in strands.into_iter().zip(separate_components(&links).1) {
        groups[group].push(strand);
    }
    groups.retain(|group| !group.is_empty());
    groups
}
