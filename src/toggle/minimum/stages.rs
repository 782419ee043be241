//! A short solution where no proof is in reach. O(stages · 2^bits) after one elimination.
//!
//! List the buttons lattice by lattice, as for [pieces](super::pieces). The first few patterns then
//! settle a whole lattice, the next few another, and so on. Give each such stage the best that it can
//! have, and keep it. That gains on every stage what a search of all at once would gain only once.

use itertools::Itertools;

use super::fourier::Fourier;
use super::staircase::Span;
use super::{Block, Problem, Search};
use crate::toggle::ring::total;

/// Offers one solution, from stages with up to `2^bits` sums.
pub(super) fn search(problem: Problem, order: &[u32], bits: usize, search: &Search) -> Option<()> {
    let Problem { ring, block, start, .. } = problem;
    // The last step of a staircase is the only one to reach its last places.
    let places = order.iter().rev().copied().collect_vec();
    let staircase = block.staircase(ring, places.iter().copied(), search.clock)?;
    let mut times = places.iter().map(|&place| start[place as usize]).collect_vec();
    let (mut steps, mut end) = (staircase.steps.iter().flatten().rev().peekable(), places.len());
    while steps.peek().is_some() {
        let mut sums = 1u64;
        let fits = |step: &&Span| {
            sums *= u64::from(ring.order(step.pivot()));
            sums <= 1 << bits
        };
        let stage = steps.peeking_take_while(fits).collect_vec();
        let settled = steps.peek().map_or(0, |step| step.end())..end;
        let block = Block::of_steps(ring, stage.into_iter(), settled.clone());
        let own = Problem { ring, block: &block, start: &times[settled.clone()], columns: None };
        let mut change = Fourier::new(own)?.lightest(search.clock)?;
        ring.add_times(&mut change, own.start, ring.colors - 1);
        // Steps that cancel the change leave, on the other places, the opposite of what it brings.
        ring.add_times(&mut times[settled.clone()], &change, 1);
        let mut rest = Span::new(settled.start, change);
        staircase.shorten(&mut rest, settled.start);
        ring.add_times(&mut times[rest.from..], &rest.entries, ring.colors - 1);
        end = settled.start;
    }
    search.offer(total(&times), || super::in_reading_order(&places, &times));
    Some(())
}
