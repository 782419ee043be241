//! Branch and bound over quiet patterns, for any number of colours. O(K^nullity) at worst.
//!
//! Decide how many copies of each pattern to add, in turn. A button is settled once no undecided
//! pattern uses it, and the presses on settled buttons can only grow, so they bound the whole.

use rand::prelude::*;

use super::{Problem, Quiet, Search, in_reading_order, share_out};
use crate::seeded;
use crate::simd::vectorized;
use crate::toggle::ring::{Ring, total};

/// A step's own time, and that for each of its buttons.
const SECONDS_A_STEP: f64 = 2e-8;
const SECONDS_A_BUTTON: f64 = 1e-10;
/// Work that takes longer than this is shared among the cores.
const WORTH_SHARING: f64 = 1e-3;
const BYTES_BETWEEN_CHECKS: usize = 1 << 22;

/// A block with its buttons in the order in which they are settled.
struct Tree {
    ring: Ring,
    /// Each button's place in the block.
    places: Vec<u32>,
    start: Vec<u8>,
    levels: Vec<Level>,
}

struct Level {
    /// The pattern, from the first button that this level settles.
    times: Vec<u8>,
    order: u8,
    settles: std::ops::Range<usize>,
}

/// A walk among light solutions. It keeps one button for each pattern that only that pattern uses
/// and leaves those buttons unpressed, then trades one of them for another at random.
struct Walk<R> {
    ring: Ring,
    patterns: Vec<Vec<u8>>,
    times: Vec<u8>,
    rng: R,
}

/// What a walk of the whole tree takes at most.
pub(super) fn seconds(problem: Problem) -> f64 {
    problem.block.sums() * seconds_a_step(problem)
}

/// Walks the tree once, and prunes by the best solution so far.
pub(super) fn exhaust(problem: Problem, search: &Search) {
    let is_large = seconds(problem) > WORTH_SHARING;
    let is_whole = Tree::new(problem).round(search.upper(), u64::MAX, is_large, search);
    search.raise(if is_whole { u64::MAX } else { 0 });
}

/// Walks the tree under a rising limit for about `patience` seconds at most, which is quick where
/// few presses will do. Before each round, `meanwhile` hears the seconds spent so far.
pub(super) fn deepen(
    problem: Problem,
    patience: f64,
    mut meanwhile: impl FnMut(f64),
    search: &Search,
) {
    let Problem { ring, block, start, .. } = problem;
    let (tree, step) = (Tree::new(problem), seconds_a_step(problem));
    let patterns = block.patterns.iter().map(|quiet| quiet.times.clone()).collect();
    let mut walk = Walk { ring, patterns, times: start.to_vec(), rng: seeded(0) };
    let most_steps = search.steps().saturating_add((patience / step) as u64);
    let mut spent = 0.0;
    let improve = |steps: u64| {
        spent += steps as f64 * step;
        meanwhile(spent);
        let trades = 4 + steps / (8 * block.patterns.len() as u64);
        for _ in (0..trades).take_while(|_| !search.is_over()) {
            vectorized!(_ => walk.trade(search));
        }
    };
    let round = |limit| {
        !search.is_over() && tree.round(limit, most_steps, patience > WORTH_SHARING, search)
    };
    // A round that began at a bound found in another way would never finish.
    search.deepen(0, improve, round);
}

fn seconds_a_step(problem: Problem) -> f64 {
    SECONDS_A_STEP + SECONDS_A_BUTTON * problem.start.len() as f64
}

impl Tree {
    fn new(Problem { ring, block, start, .. }: Problem) -> Self {
        let mut last_user = vec![0u32; start.len()];
        for (level, quiet) in (0..).zip(&block.patterns) {
            for (user, &times) in last_user.iter_mut().zip(&quiet.times) {
                *user = if times > 0 { level } else { *user };
            }
        }
        let mut settled_by = vec![Vec::new(); block.patterns.len()];
        for (place, &level) in (0..).zip(&last_user) {
            settled_by[level as usize].push(place);
        }
        let places = settled_by.concat();
        let arrange = |times: &[u8], from: usize| {
            places[from..].iter().map(|&place: &u32| times[place as usize]).collect()
        };
        let mut end = 0;
        let level = |(Quiet { times, order }, settled): (&Quiet, &Vec<u32>)| {
            let settles = end..end + settled.len();
            end = settles.end;
            Level { times: arrange(times, settles.start), order: *order, settles }
        };
        let levels = block.patterns.iter().zip(&settled_by).map(level).collect();
        Self { ring, start: arrange(start, 0), levels, places }
    }

    /// Offers every solution of at most `limit` presses. False if the time or the steps ran out.
    fn round(&self, limit: u64, most_steps: u64, is_large: bool, search: &Search) -> bool {
        let (mut top, mut tasks) = (0, 1);
        while is_large && tasks < 64 && top + 1 < self.levels.len() {
            tasks *= usize::from(self.levels[top].order);
            top += 1;
        }
        let is_spent = || search.steps() > most_steps || search.clock.is_up();
        let is_whole = std::sync::atomic::AtomicBool::new(true);
        share_out(tasks, is_large, |task| {
            if tasks > 1 && is_spent()
                || !vectorized!(_ => self.explore(task, top, limit, &is_spent, search))
            {
                is_whole.store(false, std::sync::atomic::Ordering::Relaxed);
            }
        });
        is_whole.into_inner()
    }

    /// Walks the subtree in which the digits of `task` decide the first `top` levels.
    #[inline(always)]
    fn explore(
        &self,
        mut task: usize,
        top: usize,
        limit: u64,
        is_spent: &dyn Fn() -> bool,
        search: &Search,
    ) -> bool {
        let mut times = self.start.clone();
        for level in &self.levels[..top] {
            self.ring.add_times(
                &mut times[level.settles.start..],
                &level.times,
                (task % usize::from(level.order)) as u8,
            );
            task /= usize::from(level.order);
        }
        // For each level, the presses settled above it and the choices that it has left.
        let mut path =
            vec![(total(&times[..self.levels[top].settles.start]), self.levels[top].order)];
        let (mut steps, between_checks) =
            (0, (BYTES_BETWEEN_CHECKS / (times.len() + 64)).max(1) as u64);
        while let Some(depth) = path.len().checked_sub(1) {
            let (level, (above, left)) = (&self.levels[top + depth], &mut path[depth]);
            if *left == 0 {
                path.pop();
                continue;
            }
            // Nothing is ever undone: what is left over is a sum of patterns that are walked anyway.
            if *left < level.order {
                self.ring.add_times(&mut times[level.settles.start..], &level.times, 1);
            }
            *left -= 1;
            steps += 1;
            if steps == between_checks {
                search.count_steps(std::mem::take(&mut steps));
                if is_spent() {
                    return false;
                }
            }
            let count = *above + total(&times[level.settles.clone()]);
            if count <= limit.min(search.upper()) {
                match self.levels.get(top + depth + 1) {
                    Some(next) => path.push((count, next.order)),
                    None => search.offer(count, || in_reading_order(&self.places, &times)),
                }
            }
        }
        search.count_steps(steps);
        true
    }
}

impl<R: Rng> Walk<R> {
    #[inline(always)]
    fn trade(&mut self, search: &Search) {
        let (ring, chosen) = (self.ring, self.rng.random_range(0..self.patterns.len()));
        let pivot = std::mem::take(&mut self.patterns[chosen]);
        let from = self.rng.random_range(0..pivot.len());
        if let Some(button) =
            (from..pivot.len()).chain(0..from).find(|&button| ring.divisor(pivot[button]) == 1)
        {
            for row in
                self.patterns.iter_mut().chain([&mut self.times]).filter(|row| !row.is_empty())
            {
                let copies = ring.cancel(row[button], pivot[button]);
                ring.add_times(row, &pivot, copies.expect("a unit divides everything"));
            }
        }
        self.patterns[chosen] = pivot;
        let mut nearby = self.times.clone();
        for pattern in &self.patterns {
            for _ in 0..ring.colors {
                ring.add_times(&mut nearby, pattern, 1);
                let count = total(&nearby);
                if count < search.upper() {
                    search.offer(count, || nearby.clone());
                }
            }
        }
    }
}
