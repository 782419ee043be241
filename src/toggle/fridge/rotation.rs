//! Both sides have choices: the Gale-Berlekamp game, which is NP-hard.
//!
//! Branch on the lines one at a time, and let each crossing take whichever choice is lightest on the
//! lines so far. That alone prunes little. But put the n lines of a solution with at most W presses
//! in a circle: by the cycle lemma, from some starting line on, the first d lines hold at most
//! d W / n presses, for every d. So search from each of the n starts, and drop any branch that falls
//! behind that pace. The lightest solutions are so unusual that few branches keep up: about 2^22
//! nodes in place of 2^40 for 41 x 41.

use rand::prelude::*;

use super::lines::Family;
use super::tree::Tree;
use crate::seeded;
use crate::toggle::minimum::{Search, share_out};

/// A tree whose leaves hold no more crossings than this between them is simply walked.
const FEW_CROSSINGS: f64 = 1e5;

/// The lines' choices that a local search has reached, with their presses.
struct Climber<'a> {
    family: &'a Family,
    lines: Vec<u8>,
    count: u64,
}

pub(super) fn search(families: &[Family], search: &Search) {
    let Family { lines, crossings, .. } = &families[0];
    let leaves = f64::from(lines.choices).powf(lines.len() as f64 - 1.0);
    if leaves * crossings.len() as f64 <= FEW_CROSSINGS {
        families.iter().for_each(|family| Tree::new(family).explore(0, |_| search.upper(), search));
        return search.raise(if search.clock.is_up() { 0 } else { u64::MAX });
    }
    let mut rng = seeded(0);
    let mut climbers: Vec<_> = families
        .iter()
        .map(|family| Climber { family, lines: family.first_choices(), count: u64::MAX })
        .collect();
    let mut improve = |tries: u64| {
        for _ in (0..tries).take_while(|&tried| tried == 0 || !search.clock.is_up()) {
            climbers.iter_mut().for_each(|climber| climber.step(&mut rng, search));
        }
    };
    if Tree::bytes(families, rayon::current_num_threads()) > search.clock.limits.memory / 2 {
        return improve(u64::MAX);
    }
    improve(1);
    let (trees, count) = (Vec::from_iter(families.iter().map(Tree::new)), lines.len());
    let round = |limit: u64| {
        let pace = |lines| lines * limit.min(search.upper()) / count as u64;
        share_out(trees.len() * count, true, |task| {
            if !search.clock.is_up() {
                trees[task / count].explore(task % count, pace, search);
            }
        });
    };
    // A step of the local search costs about as much as this many nodes.
    let nodes_a_try = 1000 * count as u64;
    search.deepen(u64::MAX, |nodes| improve(1 + nodes / nodes_a_try), round);
}

impl Climber<'_> {
    /// Changes some lines at random, then lets the two sides answer each other until neither gains.
    fn step(&mut self, rng: &mut impl Rng, search: &Search) {
        let mut lines = self.lines.clone();
        for _ in 0..rng.random_range(0..=lines.len() / 2) {
            *lines.choose_mut(rng).expect("a side has lines") =
                rng.random_range(0..self.family.lines.choices);
        }
        let (mut count, mut crossings) = (u64::MAX, self.family.complete(&lines, search).1);
        loop {
            lines = self.family.reply(&crossings);
            let before = count;
            (count, crossings) = self.family.complete(&lines, search);
            if count >= before || search.clock.is_up() {
                break;
            }
        }
        // A little slack lets it leave a valley.
        if count <= self.count.saturating_add(lines.len() as u64 / 16) {
            (self.lines, self.count) = (lines, count);
        }
    }
}
