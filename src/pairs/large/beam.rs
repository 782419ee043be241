//! One pass through the layers, keeping at most a given number of states in each.

use rayon::prelude::*;

use super::expand::{Expander, State, Window};
use super::set::Set;
use crate::limits::Clock;
use crate::pairs::answer::Route;
use crate::pairs::board::Cell;
use crate::pairs::{Position, Solution};

/// States are expanded this many at a time.
const CHUNK: usize = 256;
/// The most chunks between two looks at the clock and at memory.
const LARGEST_WAVE: usize = 512;
/// States with one excess are split at random into this many ranks, so that a cut can fall among them.
const RANKS: usize = 16;
/// The layer being expanded, its children with their slack, and the children's sorted copy.
const COPIES_OF_A_LAYER: usize = 5;
/// What the program takes before any search.
const PROGRAM_BYTES: u64 = 8 << 20;
/// The share of the rest that is planned for, since an allocator keeps some of what is freed.
const USABLE_SHARE: f64 = 0.65;

pub(super) struct Beam<'a, T> {
    position: &'a Position,
    expander: &'a Expander<'a, T>,
    clock: &'a Clock<'a>,
    pub steps: u64,
}

pub(super) struct Pass {
    /// A solution that beats the one known.
    pub found: Option<Solution>,
    /// No solution that the pass missed, and that beats the one known, has fewer moves.
    pub lower: u32,
    pub filled_memory: bool,
}

/// What is kept of a state in order to trace a solution back.
#[derive(Clone, Copy)]
struct Trace {
    parent: u32,
    moves: u16,
    cursor: Cell,
    begins_set: bool,
}

impl<'a, T: Set> Beam<'a, T> {
    pub fn new(
        position: &'a Position,
        expander: &'a Expander<'a, T>,
        clock: &'a Clock<'a>,
    ) -> Self {
        Self { position, expander, clock, steps: 0 }
    }

    /// Looks for a solution with fewer than `upper` moves. Without one, it finishes whatever the time.
    pub fn run(&mut self, width: usize, upper: Option<u32>) -> Pass {
        let Position { board, cursor } = self.position;
        let all = (0..board.pairs()).fold(T::zero(), |set, pair| set | T::only(pair));
        let floor = self.expander.bound(all) - u32::from(board.pair_at(*cursor).is_some());
        let mut window = Window { floor, limit: upper.map_or(u16::MAX.into(), |upper| upper - 1) };
        let mut pass = Pass { found: None, lower: window.limit + 1, filled_memory: false };
        let mut layer = vec![State { set: all, parent: 0, moves: 0, cursor: *cursor, excess: 0 }];
        let spare = self.clock.limits.memory.saturating_sub(PROGRAM_BYTES);
        let (mut history, mut free) = (Vec::new(), spare as f64 * USABLE_SHARE);
        for _ in 0..board.pairs() {
            free -= (layer.len() * size_of::<Trace>()) as f64;
            let room = ((free / (COPIES_OF_A_LAYER * size_of::<State<T>>()) as f64) as usize)
                .clamp(1, 1 << 31);
            let Some((mut next, dropped)) =
                self.next_layer(&layer, window, width.min(room), upper.is_some())
            else {
                return Pass { lower: pass.lower.min(window.floor), ..pass };
            };
            pass.lower = pass.lower.min(dropped.unwrap_or(u32::MAX));
            pass.filled_memory |= room < width && dropped.is_some();
            let Some(least) = next.iter().map(|state| state.excess).min() else { return pass };
            window.floor += u32::from(least);
            history.push(traces(&layer));
            next.par_sort_unstable_by_key(|state| (state.set, state.moves, state.cursor));
            layer = next;
        }
        Pass { found: Some(self.trace_back(&history, layer[0])), ..pass }
    }

    /// The best children of a layer, and the least sum of moves and bound among those dropped.
    /// `None` if the time ran out.
    fn next_layer(
        &mut self,
        layer: &[State<T>],
        window: Window,
        width: usize,
        can_stop: bool,
    ) -> Option<(Vec<State<T>>, Option<u32>)> {
        let chunks = scattered_chunks(layer);
        let (mut parts, mut counts) = (Vec::new(), Vec::new());
        // Children from this rank up are dropped.
        let mut cut = usize::MAX;
        while parts.len() < chunks.len() {
            if can_stop && self.clock.is_up() {
                return None;
            }
            let done = parts.len();
            let wave = &chunks[done..chunks.len().min(done + done.clamp(1, LARGEST_WAVE))];
            let limit = if cut / RANKS < u8::MAX.into() {
                window.floor + ((cut - 1) / RANKS) as u32
            } else {
                u32::MAX
            };
            let window = Window { limit: limit.min(window.limit), ..window };
            let expand = |chunk: &std::ops::Range<usize>| {
                let mut children =
                    self.expander.children(&layer[chunk.clone()], chunk.start, window);
                children.retain(|child| rank(child) < cut);
                children.shrink_to_fit();
                children
            };
            if wave.len() > 1 {
                parts.par_extend(wave.par_iter().map(expand))
            } else {
                parts.push(expand(&wave[0]))
            }
            for rank in parts[done..].iter().flatten().map(rank) {
                counts.resize(counts.len().max(rank + 1), 0);
                counts[rank] += 1;
            }
            // The chunks so far are a fair sample, so the cut can be drawn early and save work.
            let share = parts.len() as f64 / chunks.len() as f64;
            let allowed = width as f64 * (share + share.sqrt() * (1.0 - share) / 2.0);
            let mut total = 0;
            let full = counts.iter().take(cut).position(|count| {
                total += count;
                total as f64 > allowed
            });
            if let Some(full) = full.filter(|full| full + 1 < cut) {
                cut = full + 1;
                parts.iter_mut().for_each(|part| {
                    part.retain(|child| rank(child) < cut);
                    part.shrink_to_fit();
                });
            }
        }
        self.steps += layer.len() as u64;
        let mut next = Vec::with_capacity(parts.iter().map(Vec::len).sum());
        parts.into_iter().for_each(|part| next.extend(part));
        if next.len() > width {
            next.select_nth_unstable_by_key(width, rank);
            cut = rank(&next[width]);
            next.truncate(width);
        }
        Some((next, (cut != usize::MAX).then(|| window.floor + (cut / RANKS) as u32)))
    }

    fn trace_back(&self, history: &[Vec<Trace>], last: State<T>) -> Solution {
        let board = &self.position.board;
        let (mut route, mut set, mut state) = (Route::new(), T::zero(), traces(&[last])[0]);
        for layer in history.iter().rev() {
            let second = state.cursor;
            let pair = board.pair_at(second).expect("a state ends on a card");
            let first = board.pairs[pair].other(second);
            set |= T::only(pair);
            route.extend([second, first]);
            let length = |from, to| self.expander.distance(set, from, to);
            let (head, rest) =
                layer[state.parent as usize..].split_first().expect("a parent exists");
            let mut parents =
                std::iter::once(head).chain(rest.iter().take_while(|parent| !parent.begins_set));
            let arrival = state.moves - length(first, second);
            state = *parents
                .find(|parent| parent.moves + length(parent.cursor, first) == arrival)
                .expect("some parent led here");
        }
        route.reverse();
        Solution::new(self.position, route, last.moves.into())
    }
}

fn rank<T: Set>(state: &State<T>) -> usize {
    let low_bits =
        (state.set & T::from(u64::MAX).expect("a set has 64 bits or more")).to_u64().unwrap_or(0);
    usize::from(state.excess) * RANKS
        + (low_bits.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - RANKS.ilog2())) as usize
}

fn traces<T: Set>(layer: &[State<T>]) -> Vec<Trace> {
    let trace = |(index, &State { set, parent, moves, cursor, .. }): (usize, &State<T>)| Trace {
        parent,
        moves,
        cursor,
        begins_set: index == 0 || layer[index - 1].set != set,
    };
    layer.iter().enumerate().map(trace).collect()
}

/// Ranges that hold whole sets, in an order in which any first few are spread over the layer.
fn scattered_chunks<T: Set>(layer: &[State<T>]) -> Vec<std::ops::Range<usize>> {
    let (mut chunks, mut start) = (Vec::new(), 0);
    while start < layer.len() {
        let end = (start + CHUNK..layer.len())
            .find(|&end| layer[end].set != layer[end - 1].set)
            .unwrap_or(layer.len());
        chunks.push(start..end);
        start = end;
    }
    chunks.sort_unstable_by_key(|chunk| (chunk.start / CHUNK).reverse_bits());
    chunks
}
