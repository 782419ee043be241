//! The choices for the lines as a tree, searched depth-first a batch of nodes at a time.

use std::ops::Range;

use fearless_simd::{prelude::*, u8x32, u16x16};

use super::lines::Family;
use crate::simd::vectorized;
use crate::toggle::board::MOST_COLORS;
use crate::toggle::minimum::Search;

const LANES: usize = 32;
/// The bytes of this many vectors add up within 16 bits.
const VECTORS_A_SUM: usize = 8;
const VECTORS_A_LEVEL: usize = 256;
const VECTORS_BETWEEN_CHECKS: usize = 1 << 18;

/// The presses on 32 crossings. One that saturates can only lower a bound.
type Costs = [u8; LANES];

pub(super) struct Tree<'a> {
    family: &'a Family,
    shape: Shape,
    /// The presses on each line, by what is added to it.
    presses: Vec<Costs>,
    /// Adding this many steps to every line can be undone by the crossings, as far as presses go.
    symmetry: u8,
    /// How many nodes to branch from at once.
    batch: usize,
}

/// The choices of a line, those of a crossing, and the vectors that hold a line.
#[derive(Clone, Copy)]
struct Shape(u8, usize, usize);

/// The children of one batch.
struct Level {
    nodes: Vec<Node>,
    /// For each node, each crossing's presses so far under each of its choices.
    costs: Vec<Costs>,
    waiting: Range<usize>,
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// The presses so far if each crossing takes its lightest choice.
    bound: u32,
    parent: u16,
    choice: u8,
}

impl<'a> Tree<'a> {
    /// The most memory that searching these families on so many threads takes.
    pub fn bytes(families: &[Family], threads: usize) -> u64 {
        let Family { ring, lines, crossings, .. } = &families[0];
        let tables = families.len() * usize::from(ring.colors + 1)
            + threads * usize::from(lines.choices * crossings.choices);
        tables as u64 * (lines.len() * (crossings.len() + LANES)) as u64
    }

    pub fn new(family: &'a Family) -> Self {
        let Family { ring, lines, crossings, .. } = family;
        let (width, colors) = (crossings.len().div_ceil(LANES), usize::from(ring.colors));
        let mut presses = vec![[0; LANES]; lines.len() * colors * width];
        let shifted = itertools::iproduct!(0..lines.len(), 0..ring.colors);
        for (vectors, (line, shift)) in presses.chunks_mut(width).zip(shifted) {
            family.shifted(line, shift, &[], vectors.as_flattened_mut());
        }
        Self {
            family,
            shape: Shape(lines.choices, crossings.choices.into(), width),
            presses,
            symmetry: num_integer::lcm(lines.step, crossings.step) / lines.step,
            batch: (VECTORS_A_LEVEL / usize::from(lines.choices * crossings.choices) / width)
                .max(1),
        }
    }

    /// Offers every solution that, from line `start` on, begins with the choices of `opening`
    /// and has at most `pace(d)` presses on its first d lines. It gives up when the time does.
    pub fn explore(
        &self,
        start: usize,
        opening: &[u8],
        pace: &dyn Fn(u64) -> u64,
        search: &Search,
    ) {
        let (count, Shape(choices, others, width)) = (self.family.lines.len(), self.shape);
        let mut levels = Vec::with_capacity(count + 1);
        levels.push(Level { waiting: 0..1, ..self.level(1) });
        let (mut depth, mut nodes) = (0, 0);
        loop {
            if depth == count {
                self.finish(start, &mut levels, search);
            }
            let Some(deepest) = (0..=depth).rfind(|&depth| !levels[depth].waiting.is_empty())
            else {
                break;
            };
            if nodes * others * width >= VECTORS_BETWEEN_CHECKS {
                search.count_steps(std::mem::take(&mut nodes) as u64);
                if search.clock.is_up() {
                    break;
                }
            }
            depth = deepest + 1;
            if levels.len() == depth {
                let parents = levels[deepest].nodes.len().min(self.batch);
                levels.push(self.level(parents * usize::from(choices)));
            }
            let (two, line) = (&mut levels[deepest..=depth], (start + deepest) % count);
            let most = pace(depth as u64).try_into().unwrap_or(u32::MAX);
            let shape = Shape(if deepest == 0 { self.symmetry } else { choices }, others, width);
            // Constant shapes let the usual boards have their loops unrolled.
            nodes += vectorized!(simd => match shape {
                Shape(2, 2, 1) => self.branch(simd, Shape(2, 2, 1), line, most, two),
                Shape(2, 2, 2) => self.branch(simd, Shape(2, 2, 2), line, most, two),
                Shape(3, 3, 1) => self.branch(simd, Shape(3, 3, 1), line, most, two),
                Shape(4, 4, 1) => self.branch(simd, Shape(4, 4, 1), line, most, two),
                _ => self.branch(simd, shape, line, most, two),
            });
            if let Some(&choice) = opening.get(deepest) {
                let Level { nodes, waiting, .. } = &mut levels[depth];
                *waiting =
                    waiting.find(|&at| nodes[at].choice == choice).map_or(0..0, |at| at..at + 1);
            }
        }
        search.count_steps(nodes as u64);
    }

    fn level(&self, nodes: usize) -> Level {
        let costs = vec![[0; LANES]; nodes * self.shape.1 * self.shape.2];
        Level { nodes: vec![Node::default(); nodes], costs, waiting: 0..0 }
    }

    /// Adds `line` to a batch of the first level's nodes, and keeps in the second the children with
    /// at `most` so many presses. Returns the number of children.
    ///
    /// A child is always written, and is kept or not by a count, since no jump could be predicted.
    #[inline(always)]
    fn branch<S: Simd>(
        &self,
        simd: S,
        Shape(choices, others, width): Shape,
        line: usize,
        most: u32,
        levels: &mut [Level],
    ) -> usize {
        let [above, below] = levels else { unreachable!("two levels are given") };
        let (layer, load) = (others * width, |costs: &Costs| u8x32::load_array_ref(simd, costs));
        let Family { ring, lines, crossings, .. } = self.family;
        let presses = &self.presses[line * usize::from(ring.colors) * width..];
        let parents = above.waiting.start..above.waiting.end.min(above.waiting.start + self.batch);
        above.waiting.start = parents.end;
        let (old, new, nodes) = (&above.costs[..], &mut below.costs[..], &mut below.nodes[..]);
        let mut kept = 0;
        for choice in 0..choices {
            let mut added = [presses; MOST_COLORS as usize];
            for (other, added) in (0..).zip(&mut added[..others]) {
                let shift = ring.add(choice * lines.step, other * crossings.step);
                *added = &presses[usize::from(shift) * width..][..width];
            }
            for parent in parents.clone() {
                let (old, new) =
                    (&old[parent * layer..][..layer], &mut new[kept * layer..][..layer]);
                let (mut bound, mut sums) = (0, u16x16::splat(simd, 0));
                for vector in 0..width {
                    let mut least = u8x32::splat(simd, u8::MAX);
                    for (other, added) in added[..others].iter().enumerate() {
                        let index = other * width + vector;
                        let sum = load(&old[index]).saturating_add(load(&added[vector]));
                        sum.store_array(&mut new[index]);
                        least = least.min(sum);
                    }
                    let twos: u16x16<S> = least.bitcast();
                    sums += (twos & 0xff) + (twos >> 8);
                    if (vector + 1) % VECTORS_A_SUM == 0 || vector + 1 == width {
                        bound += u32::from(sums.reduce_sum());
                        sums = u16x16::splat(simd, 0);
                    }
                }
                nodes[kept] = Node { bound, parent: parent as u16, choice };
                kept += usize::from(bound <= most);
            }
        }
        below.waiting = 0..kept;
        parents.len() * usize::from(choices)
    }

    /// Tries the waiting leaves, lightest first, in each of their symmetric forms.
    #[cold]
    fn finish(&self, start: usize, levels: &mut [Level], search: &Search) {
        let (last, earlier) = levels.split_last_mut().expect("leaves have a level");
        let (side, leaves) =
            (&self.family.lines, &mut last.nodes[std::mem::take(&mut last.waiting)]);
        leaves.sort_unstable_by_key(|leaf| leaf.bound);
        let mut lines = vec![0; side.len()];
        for leaf in leaves.iter().take_while(|leaf| u64::from(leaf.bound) <= search.upper()) {
            let mut node = *leaf;
            for (line, level) in lines.iter_mut().zip(&*earlier).rev() {
                (*line, node) = (node.choice, level.nodes[usize::from(node.parent)]);
            }
            lines.rotate_right(start);
            for _ in 0..side.choices / self.symmetry {
                if side.allows(&lines) {
                    self.family.complete(&lines, search);
                }
                lines.iter_mut().for_each(|line| *line = (*line + self.symmetry) % side.choices);
            }
        }
    }
}
