//! Both sides have choices: the Gale-Berlekamp game, which is NP-hard.
//!
//! Branch on the lines one at a time, and let each crossing take whichever choice is lightest on the
//! lines so far. That alone prunes little. But put the n lines of a solution with at most W presses
//! in a circle: by the cycle lemma, from some starting line on, the first d lines hold at most
//! d W / n presses, for every d. So search from each of the n starts, and drop any branch that falls
//! behind that pace. The lightest solutions are so unusual that few branches keep up: about 2^22
//! nodes in place of 2^40 for 41 x 41.

use fearless_simd::{prelude::*, u16x16};
use rand::prelude::*;

use super::lines::Family;
use crate::seeded;
use crate::simd::vectorized;
use crate::toggle::minimum::{Search, share_out};

const LANES: usize = 16;
const VECTORS_BETWEEN_CHECKS: usize = 1 << 18;
/// A tree with no more leaves than this is searched in one round.
const FEW_LEAVES: f64 = 4096.0;

type Costs = [u16; LANES];

struct Tree<'a> {
    family: &'a Family,
    /// Vectors a line.
    width: usize,
    /// The presses on each line, by what is added to it.
    presses: Vec<Costs>,
    /// Adding this many steps to every line can be undone by the crossings, as far as presses go.
    symmetry: u8,
}

/// The lines' choices that a local search has reached, with their presses.
struct Climber<'a> {
    family: &'a Family,
    lines: Vec<u8>,
    count: u64,
}

pub(super) fn search(families: &[Family], search: &Search) {
    let Family { ring, lines, crossings, presses, .. } = &families[0];
    let leaves = f64::from(lines.choices).powf(lines.len() as f64 - 1.0);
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
    improve(1);

    let is_large = leaves > FEW_LEAVES || presses.len() > 1 << 14;
    let threads = if is_large { rayon::current_num_threads() } else { 1 };
    let tables =
        families.len() * usize::from(ring.colors + 1) + threads * usize::from(crossings.choices);
    if (2 * tables * lines.len() * (crossings.len() + LANES)) as u64
        > search.clock.limits.memory / 2
    {
        return improve(u64::MAX);
    }
    let trees: Vec<_> = families.iter().map(Tree::new).collect();
    let round = |limit: u64| {
        share_out(trees.len() * lines.len(), is_large, |task| {
            let (tree, start) = (&trees[task / lines.len()], task % lines.len());
            if !(is_large && search.clock.is_up()) {
                vectorized!(simd => tree.explore(simd, start, limit, search));
            }
        });
    };
    if leaves <= FEW_LEAVES {
        round(search.upper());
        return search.raise(if search.clock.is_up() { 0 } else { u64::MAX });
    }
    // A step of the local search costs about as much as this many nodes.
    let nodes_a_try = 400 * lines.len() as u64;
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

impl<'a> Tree<'a> {
    fn new(family: &'a Family) -> Self {
        let Family { ring, lines, crossings, .. } = family;
        let mut presses = Vec::new();
        for (line, shift) in
            itertools::iproduct!(family.presses.chunks_exact(crossings.len()), 0..ring.colors)
        {
            let vector = |cells: &[u8]| {
                std::array::from_fn(|lane| {
                    cells.get(lane).map_or(0, |&cell| ring.add(cell, shift).into())
                })
            };
            presses.extend(line.chunks(LANES).map(vector));
        }
        let symmetry = num_integer::lcm(lines.step, crossings.step) / lines.step;
        Self { family, width: crossings.len().div_ceil(LANES), presses, symmetry }
    }

    /// Offers every solution of at most `limit` presses that keeps the pace from line `start` on.
    #[inline(always)]
    fn explore<S: Simd>(&self, simd: S, start: usize, limit: u64, search: &Search) {
        let (side, layer) =
            (&self.family.lines, usize::from(self.family.crossings.choices) * self.width);
        let count = side.len();
        // For each depth, each crossing's presses so far under each of its choices.
        let mut costs = vec![[0; LANES]; 2 * layer];
        let mut choices = vec![0; count];
        let (mut depth, mut nodes, mut until_check) = (0, 0, 0);
        loop {
            if until_check == 0 {
                until_check = VECTORS_BETWEEN_CHECKS / layer + 1;
                if nodes > 0 && search.clock.is_up() {
                    break;
                }
            }
            (nodes, until_check) = (nodes + 1, until_check - 1);
            let line = if start + depth < count { start + depth } else { start + depth - count };
            let (above, below) = costs[depth * layer..][..2 * layer].split_at_mut(layer);
            let least = self.add_line(simd, line, choices[depth], above, below);
            if least * count as u64 <= (depth as u64 + 1) * limit.min(search.upper()) {
                if depth + 1 < count {
                    depth += 1;
                    choices[depth] = 0;
                    costs.resize(costs.len().max((depth + 2) * layer), [0; LANES]);
                    continue;
                }
                self.finish(start, &choices, search);
            }
            while depth > 0 && choices[depth] + 1 == side.choices {
                depth -= 1;
            }
            choices[depth] += 1;
            if choices[0] == self.symmetry {
                break;
            }
        }
        search.count_steps(nodes);
    }

    /// Fills `below` with `above` plus one line, and returns a lower bound on the presses so far.
    #[inline(always)]
    fn add_line<S: Simd>(
        &self,
        simd: S,
        line: usize,
        choice: u8,
        above: &[Costs],
        below: &mut [Costs],
    ) -> u64 {
        let Family { ring, lines, crossings, .. } = self.family;
        let load = |costs: &Costs| u16x16::load_array_ref(simd, costs);
        let presses = &self.presses[line * usize::from(ring.colors) * self.width..];
        let mut sum = u16x16::splat(simd, 0);
        for vector in 0..self.width {
            let (mut least, mut shift) = (u16x16::splat(simd, u16::MAX), choice * lines.step);
            for index in
                (0..usize::from(crossings.choices)).map(|other| other * self.width + vector)
            {
                let costs = load(&above[index])
                    .saturating_add(load(&presses[usize::from(shift) * self.width + vector]));
                costs.store_array(&mut below[index]);
                (least, shift) = (least.min(costs), ring.add(shift, crossings.step));
            }
            sum = sum.saturating_add(least);
        }
        // Capping the lanes keeps their sum in range, and can only lower the bound.
        sum.min(u16::MAX / LANES as u16).reduce_sum().into()
    }

    /// Tries each symmetric form of a leaf against the sums that the two sides must have.
    #[cold]
    fn finish(&self, start: usize, choices: &[u8], search: &Search) {
        let side = &self.family.lines;
        for shift in (0..side.choices).step_by(self.symmetry.into()) {
            let mut lines: Vec<u8> =
                choices.iter().map(|choice| (choice + shift) % side.choices).collect();
            lines.rotate_right(start);
            if side.allows(&lines) {
                self.family.complete(&lines, search);
            }
        }
    }
}
