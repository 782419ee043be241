//! Two colours: few buttons with many quiet patterns, as when most switches are linked to most
//! cells. O(buttons · 2^rank), where the rank is the buttons less the patterns.
//!
//! Two sets of presses are the same solution up to quiet patterns just if they have the same
//! *syndrome*, of `rank` bits. A table gives the fewest presses for each, from each button on.

use itertools::Itertools;

use super::{Block, Search};

const MOST_RANK: usize = 18;
/// The transform scores 2^patterns choices, so the table is quicker once they lead by this much.
const LEAD: usize = 6;
const NEVER: u8 = u8::MAX;

/// Whether this is the method for a block, within so many bytes.
pub(super) fn suits(block: &Block, memory: u64) -> bool {
    let buttons = block.buttons.len();
    let rank = buttons.saturating_sub(block.patterns.len());
    buttons <= u64::BITS as usize
        && rank <= MOST_RANK
        && block.patterns.len() >= rank + LEAD
        && (buttons as u64 + 1) << rank <= memory
}

pub(super) fn search(block: &Block, start: &[u8], search: &Search) {
    let syndromes = syndromes(block);
    let states = 1 << (block.buttons.len() - block.patterns.len());
    let mut last = vec![NEVER; states];
    last[0] = 0;
    let mut fewest = vec![last];
    for &own in syndromes.iter().rev() {
        let later = &fewest[fewest.len() - 1];
        let either = |state: usize| later[state].min(later[state ^ own].saturating_add(1));
        fewest.push((0..states).map(either).collect());
    }
    fewest.reverse();

    let pressed = syndromes.iter().zip(start).filter(|(_, times)| **times == 1);
    let mut state = pressed.fold(0, |state, (own, _)| state ^ own);
    let count = fewest[0][state].into();
    // A press as early as possible comes first in reading order.
    let decide = |(button, &own): (usize, &usize)| {
        let presses = fewest[button + 1][state ^ own] < fewest[button][state];
        state ^= if presses { own } else { 0 };
        u8::from(presses)
    };
    let times = syndromes.iter().enumerate().map(decide).collect();
    search.offer(count, || times);
    search.count_steps((states * syndromes.len()) as u64);
    search.raise(u64::MAX);
}

/// Each button's: what is left of its press, once quiet patterns have cleared their own pivots.
fn syndromes(block: &Block) -> Vec<usize> {
    let mut basis = Vec::new();
    // A pattern's pivot is its highest bit, which no later one has.
    let reduced =
        |basis: &[u64], bits: u64| basis.iter().fold(bits, |bits, it| bits.min(bits ^ it));
    for quiet in &block.patterns {
        let bits = quiet.times.iter().rev().fold(0, |bits, &times| bits << 1 | u64::from(times));
        basis.push(reduced(&basis, bits));
    }
    let places = 0..block.buttons.len() as u32;
    let others = places.clone().filter(|&place| basis.iter().all(|it| it.ilog2() != place));
    let others = others.collect_vec();
    let packed =
        |bits: u64| others.iter().fold(0, |all, place| all << 1 | (bits >> place & 1) as usize);
    places.map(|place| packed(reduced(&basis, 1 << place))).collect()
}
