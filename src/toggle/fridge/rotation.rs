//! Both sides have choices: the Gale-Berlekamp game, which is NP-hard.
//!
//! Branch on the lines one at a time, and let each crossing take whichever choice is lightest on the
//! lines so far. That alone prunes little. But put the n lines of a solution with at most W presses
//! in a circle: by the cycle lemma, from some starting line on, the first d lines hold at most
//! d W / n presses, for every d. So search from each of the n starts, and drop any branch that falls
//! behind that pace. The lightest solutions are so unusual that few branches keep up: about 2^22
//! nodes in place of 2^40 for 41 x 41.
//!
//! With many more crossings than lines, no solution is unusual and every branch keeps up. So the
//! circle gets as many steps as one walk of the whole tree would take, and then that walk takes over.

use itertools::Itertools;
use rand::prelude::*;

use super::lines::Family;
use super::tree::Tree;
use crate::seeded;
use crate::toggle::minimum::{Search, share_out};

/// A tree whose leaves hold no more crossings than this between them is simply walked.
const FEW_CROSSINGS: f64 = 1e5;
/// What a walk of the whole tree takes at most.
const STEPS_A_LEAF: f64 = 2.0;
/// A walk is shared out in about this many parts.
const PARTS: u32 = 64;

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
        return walk(&Vec::from_iter(families.iter().map(Tree::new)), &[Vec::new()], search);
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
    let most_steps = (STEPS_A_LEAF * leaves * trees.len() as f64) as u64;
    let has_steps = || search.steps() <= most_steps;
    let round = |limit: u64| {
        let pace =
            |lines| if has_steps() { lines * limit.min(search.upper()) / count as u64 } else { 0 };
        share_out(trees.len() * count, true, |task| {
            if !search.clock.is_up() {
                trees[task / count].explore(task % count, &[], &pace, search);
            }
        });
        has_steps()
    };
    // A step of the local search costs about as much as this many nodes.
    let nodes_a_try = 1000 * count as u64;
    search.deepen(search.lower(), |nodes| improve(1 + nodes / nodes_a_try), round);
    if !search.is_proven() {
        let length = count.min(PARTS.ilog(lines.choices.into()) as usize + 2);
        let openings = std::iter::repeat_n(0..lines.choices, length).multi_cartesian_product();
        walk(&trees, &openings.collect_vec(), search);
    }
}

/// Tries every choice for the lines, in one part for each opening.
fn walk(trees: &[Tree], openings: &[Vec<u8>], search: &Search) {
    share_out(trees.len() * openings.len(), openings.len() > 1, |task| {
        let (tree, opening) = (&trees[task % trees.len()], &openings[task / trees.len()]);
        if !search.clock.is_up() {
            tree.explore(0, opening, &|_| search.upper(), search);
        }
    });
    search.raise(if search.clock.is_up() { 0 } else { u64::MAX });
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
