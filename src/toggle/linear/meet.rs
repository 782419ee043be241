//! Few cells and many switches: search the boards breadth-first, and meet in the middle.
//! O(switches · boards within half of the answer).
//!
//! Presses commute, so the boards that r presses make from nothing serve for both ends: a solution
//! is two of them that add up to the need. Each board is reached by a sorted list of switches, and
//! the lists come in reading order. Either half of the first shortest solution is the first shortest
//! list for its own board, so the first meeting is the answer.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use crate::limits::Clock;
use crate::toggle::board::Cells;
use crate::toggle::ring::Ring;

/// Up to this many bits of boards, the two ends are likely to meet within [`MOST_STEPS`].
const MOST_BITS: f64 = 46.0;
const MOST_STEPS: f64 = (1 << 23) as f64;
/// In the time of a step, other methods score so many solutions, or make so many entries of a pattern.
const SOLUTIONS_A_STEP: f64 = 256.0;
const ENTRIES_A_STEP: f64 = 64.0;
/// A board stands in a list and in a hash table, and both have room to spare.
const BYTES_A_BOARD: f64 = 256.0;
const COPIES_OF_BOARD: f64 = 2.0;

pub(super) struct Meeting {
    pub ring: Ring,
    /// Each switch, in order, with what it adds to a packed board.
    pub effects: Vec<(usize, Cells)>,
    /// The base-2 logarithm of the number of boards that presses can make.
    pub bits: f64,
}

/// A board, with the last switch of its list and the node that has the rest.
struct Node {
    board: Cells,
    effect: usize,
    parent: usize,
}

impl Meeting {
    /// The first shortest presses that do what `any` does. If other methods promise more, it gives
    /// up with a lower bound.
    pub fn lightest(&self, any: &[u8], clock: &Clock) -> Result<Vec<u8>, u64> {
        self.within(self.most_steps(clock), any, clock)
    }

    pub fn within(&self, most_steps: u64, any: &[u8], clock: &Clock) -> Result<Vec<u8>, u64> {
        let ring = self.ring;
        let nothing: Cells = smallvec::smallvec![0; self.effects[0].1.len()];
        let mut need = nothing.clone();
        for (switch, effect) in &self.effects {
            ring.add_times(&mut need, effect, any[*switch]);
        }
        let rest = |board: &Cells| {
            let mut rest = need.clone();
            ring.add_times(&mut rest, board, ring.colors - 1);
            rest
        };
        let mut numbers = HashMap::from([(nothing.clone(), 0)]);
        let mut nodes = vec![Node { board: nothing, effect: 0, parent: 0 }];
        let (mut level, mut radius, mut steps) = (0..1, 0, 0);
        while !level.is_empty() {
            for near in level.clone() {
                if let Some(&far) = numbers.get(&rest(&nodes[near].board)) {
                    return Ok(self.times(&nodes, [near, far], any.len()));
                }
            }
            for parent in level.clone() {
                for effect in nodes[parent].effect..self.effects.len() {
                    steps += 1;
                    if steps > most_steps || clock.poll(steps).is_break() {
                        return Err(2 * radius + 1);
                    }
                    let mut board = nodes[parent].board.clone();
                    ring.add_times(&mut board, &self.effects[effect].1, 1);
                    let Entry::Vacant(entry) = numbers.entry(board.clone()) else { continue };
                    let near = *entry.insert(nodes.len());
                    let far = numbers.get(&rest(&board)).filter(|&&far| far < level.end);
                    nodes.push(Node { board, effect, parent });
                    if let Some(&far) = far {
                        return Ok(self.times(&nodes, [near, far], any.len()));
                    }
                }
            }
            level = level.end..nodes.len();
            radius += 1;
        }
        unreachable!("`any` reaches the need")
    }

    fn most_steps(&self, clock: &Clock) -> u64 {
        let switches = self.effects.len() as f64;
        let quiet_bits = switches * f64::from(self.ring.colors).log2() - self.bits;
        let making_patterns = quiet_bits * switches / ENTRIES_A_STEP;
        let scoring =
            if self.bits <= MOST_BITS { quiet_bits.exp2() / SOLUTIONS_A_STEP } else { 0.0 };
        let bytes = BYTES_A_BOARD + COPIES_OF_BOARD * self.effects[0].1.len() as f64;
        let fitting = clock.limits.memory as f64 / bytes;
        making_patterns.max(scoring).min(MOST_STEPS).min(fitting) as u64
    }

    fn times(&self, nodes: &[Node], halves: [usize; 2], switches: usize) -> Vec<u8> {
        let mut times = vec![0; switches];
        for mut node in halves {
            while node > 0 {
                times[self.effects[nodes[node].effect].0] += 1;
                node = nodes[node].parent;
            }
        }
        times
    }
}
