//! Both sides have choices: the Gale-Berlekamp game, which is NP-hard.
//!
//! Branch on the lines one at a time, and let each crossing take whichever choice is lightest on the
//! lines so far. That alone prunes little. But put the n lines of a solution with at most W presses
//! in a circle: by the cycle lemma, from some starting line on, the first d lines hold at most
//! d W / n presses, for every d. So search from each of the n starts, and drop any branch that falls
//! behind that pace. The lightest solutions are so unusual that few branches keep up: about 2^22
//! nodes in place of 2^40 for 41 x 41.

use fearless_simd::{prelude::*, u8x32};
use rand::prelude::*;

use super::lines::Family;
use crate::seeded;
use crate::simd::vectorized;
use crate::toggle::board::MOST_COLORS;
use crate::toggle::minimum::{Search, share_out};

const LANES: usize = 32;
const VECTORS_A_LEVEL: usize = 256;
const VECTORS_BETWEEN_CHECKS: usize = 1 << 18;
/// A tree with no more leaves than this is searched in one round.
const FEW_LEAVES: f64 = 4096.0;

type Costs = [u8; LANES];

struct Tree<'a> {
    family: &'a Family,
    /// Vectors a line.
    width: usize,
    /// The presses on each line, by what is added to it.
    presses: Vec<Costs>,
    /// Adding this many steps to every line can be undone by the crossings, as far as presses go.
    symmetry: u8,
}

/// The nodes at one depth that came from one batch of parents.
struct Level {
    /// For each node, each crossing's presses so far under each of its choices.
    costs: Vec<Costs>,
    /// Each node's parent and choice.
    links: Vec<(u16, u8)>,
    waiting: std::ops::Range<usize>,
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
    let tables = families.len() * usize::from(ring.colors + 1)
        + threads * usize::from(lines.choices * crossings.choices);
    if tables as u64 * (lines.len() * (crossings.len() + LANES)) as u64
        > search.clock.limits.memory / 2
    {
        return improve(u64::MAX);
    }
    let trees: Vec<_> = families.iter().map(Tree::new).collect();
    let round = |limit: u64| {
        share_out(trees.len() * lines.len(), is_large, |task| {
            let (tree, start) = (&trees[task / lines.len()], task % lines.len());
            if !(is_large && search.clock.is_up()) {
                tree.explore(start, limit, search);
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
                std::array::from_fn(|lane| cells.get(lane).map_or(0, |&cell| ring.add(cell, shift)))
            };
            presses.extend(line.chunks(LANES).map(vector));
        }
        let symmetry = num_integer::lcm(lines.step, crossings.step) / lines.step;
        Self { family, width: crossings.len().div_ceil(LANES), presses, symmetry }
    }

    /// Offers every solution of at most `limit` presses that keeps the pace from line `start` on.
    fn explore(&self, start: usize, limit: u64, search: &Search) {
        let Family { lines, crossings, .. } = self.family;
        let most = (
            self.batch() * usize::from(lines.choices),
            usize::from(crossings.choices) * self.width,
        );
        let level = || Level {
            costs: vec![[0; LANES]; most.0 * most.1],
            links: vec![(0, 0); most.0],
            waiting: 0..0,
        };
        let mut levels = vec![Level { waiting: 0..1, ..level() }];
        let (mut depth, mut nodes, mut next_check) = (0, 0, VECTORS_BETWEEN_CHECKS);
        loop {
            if depth == lines.len() {
                std::mem::take(&mut levels[depth].waiting)
                    .for_each(|leaf| self.finish(start, &levels, leaf, search));
            }
            while levels[depth].waiting.is_empty() && depth > 0 {
                depth -= 1;
            }
            if nodes * most.1 >= next_check {
                next_check += VECTORS_BETWEEN_CHECKS;
                if search.clock.is_up() {
                    break;
                }
            }
            if levels[depth].waiting.is_empty() {
                break;
            }
            levels.resize_with(levels.len().max(depth + 2), level);
            let [above, below] = levels.get_disjoint_mut([depth, depth + 1]).expect("two levels");
            let pace = (depth as u64 + 1) * limit.min(search.upper()) / lines.len() as u64;
            let (line, choices) = (
                (start + depth) % lines.len(),
                if depth == 0 { self.symmetry } else { lines.choices },
            );
            // Constant shapes let the usual boards have their loops unrolled.
            nodes += vectorized!(simd => match (choices, [usize::from(crossings.choices), self.width]) {
                (2, [2, 1]) => self.branch(simd, line, 2, [2, 1], pace, above, below),
                (2, [2, 2]) => self.branch(simd, line, 2, [2, 2], pace, above, below),
                (4, [4, 1]) => self.branch(simd, line, 4, [4, 1], pace, above, below),
                (choices, shape) => self.branch(simd, line, choices, shape, pace, above, below),
            });
            depth += 1;
        }
        search.count_steps(nodes as u64);
    }

    /// How many nodes to branch from at once.
    fn batch(&self) -> usize {
        let Family { lines, crossings, .. } = self.family;
        let children = usize::from(lines.choices) * usize::from(crossings.choices) * self.width;
        (VECTORS_A_LEVEL / children).clamp(1, 1 << (lines.len() - 1).min(16))
    }

    /// Adds `line` to a batch of nodes in each of its `choices`, and keeps the children with at most
    /// `pace` presses. A child is always written, and kept or not by a count, since a branch could
    /// not be predicted. Returns the number of children.
    #[inline(always)]
    #[expect(clippy::too_many_arguments, reason = "some are constants to be inlined")]
    fn branch<S: Simd>(
        &self,
        simd: S,
        line: usize,
        choices: u8,
        [others, width]: [usize; 2],
        pace: u64,
        above: &mut Level,
        below: &mut Level,
    ) -> usize {
        let (layer, load) = (others * width, |costs: &Costs| u8x32::load_array_ref(simd, costs));
        let Family { ring, lines, crossings, .. } = self.family;
        let presses = &self.presses[line * usize::from(ring.colors) * width..];
        let parents =
            above.waiting.start..above.waiting.end.min(above.waiting.start + self.batch());
        above.waiting.start = parents.end;
        let (costs, links, mut kept) = (&mut below.costs[..], &mut below.links[..], 0);
        for choice in 0..choices {
            let mut added = [presses; MOST_COLORS as usize];
            for (other, added) in (0..).zip(&mut added[..others]) {
                let shift = ring.add(choice * lines.step, other * crossings.step);
                *added = &presses[usize::from(shift) * width..][..width];
            }
            for parent in parents.clone() {
                let (before, after) =
                    (&above.costs[parent * layer..][..layer], &mut costs[kept * layer..][..layer]);
                let mut least_presses = 0;
                for vector in 0..width {
                    let mut least = u8x32::splat(simd, u8::MAX);
                    for (other, added) in added[..others].iter().enumerate() {
                        // A cost that saturates can only lower the bound.
                        let sum = load(&before[other * width + vector])
                            .saturating_add(load(&added[vector]));
                        sum.store_array(&mut after[other * width + vector]);
                        least = least.min(sum);
                    }
                    least_presses += sum_of_bytes(least);
                }
                links[kept] = (parent as u16, choice);
                kept += usize::from(least_presses <= pace);
            }
        }
        below.waiting = 0..kept;
        parents.len() * usize::from(choices)
    }

    /// Tries each symmetric form of a leaf against the sums that the two sides must have.
    #[cold]
    fn finish(&self, start: usize, levels: &[Level], mut node: usize, search: &Search) {
        let side = &self.family.lines;
        let mut lines = vec![0; side.len()];
        for (line, level) in lines.iter_mut().zip(&levels[1..]).rev() {
            (node, *line) = (level.links[node].0.into(), level.links[node].1);
        }
        lines.rotate_right(start);
        for _ in 0..side.choices / self.symmetry {
            if side.allows(&lines) {
                self.family.complete(&lines, search);
            }
            lines.iter_mut().for_each(|choice| *choice = (*choice + self.symmetry) % side.choices);
        }
    }
}

#[inline(always)]
fn sum_of_bytes<S: Simd>(bytes: u8x32<S>) -> u64 {
    let mut sum = 0u32;
    for byte in bytes.to_array() {
        sum += u32::from(byte);
    }
    sum.into()
}
