//! The state that the threads of a search for the fewest presses share.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::Progress;
use crate::limits::Clock;
use crate::toggle::ring::total;

/// Each round of deepening aims at this many times the work of the last.
const GROWTH: f64 = 6.0;

pub(in crate::toggle) struct Search<'a> {
    pub clock: &'a Clock<'a>,
    /// Bounds on the presses outside the part being searched, for progress reports.
    outside: [u64; 2],
    lower: AtomicU64,
    upper: AtomicU64,
    best: Mutex<Vec<u8>>,
    steps: AtomicU64,
}

/// How a search ended.
pub(in crate::toggle) struct Minimum {
    pub times: Vec<u8>,
    /// `None` if `times` is proven to be the first shortest pattern.
    pub lower_bound: Option<u64>,
    pub steps: u64,
}

impl<'a> Search<'a> {
    pub fn new(clock: &'a Clock<'a>, start: Vec<u8>, outside: [u64; 2]) -> Self {
        let upper = total(&start).into();
        Self { clock, outside, lower: 0.into(), upper, best: start.into(), steps: 0.into() }
    }

    /// The length of the best pattern so far. Equally long ones still matter, for their order.
    #[inline]
    pub fn upper(&self) -> u64 {
        self.upper.load(Relaxed)
    }

    /// The fewest presses of any pattern not yet offered.
    pub fn lower(&self) -> u64 {
        self.lower.load(Relaxed)
    }

    pub fn offer(&self, count: u64, times: impl FnOnce() -> Vec<u8>) {
        if count > self.upper() {
            return;
        }
        let (times, mut best) = (times(), self.best.lock().expect("no search thread panics"));
        // More presses on an earlier button come first in reading order.
        if (count, &*best) < (self.upper(), &times) {
            *best = times;
            self.upper.store(count, Relaxed);
            self.report();
        }
    }

    /// Notes that every pattern not yet offered has at least this many presses.
    pub fn raise(&self, lower: u64) {
        self.lower.fetch_max(lower, Relaxed);
        self.report();
    }

    /// Takes what is known to be the first shortest pattern.
    pub fn settle(&self, times: Vec<u8>) {
        self.offer(total(&times), || times);
        self.raise(u64::MAX);
    }

    pub fn is_proven(&self) -> bool {
        self.upper() == 0 || self.lower() > self.upper()
    }

    /// Whether there is nothing left to prove, or no time to prove it.
    pub fn is_over(&self) -> bool {
        self.is_proven() || self.clock.is_up()
    }

    pub fn steps(&self) -> u64 {
        self.steps.load(Relaxed)
    }

    pub fn count_steps(&self, steps: u64) {
        self.steps.fetch_add(steps, Relaxed);
    }

    /// Raises a limit from `from` until the lower bound passes the best pattern, or a round gives up.
    ///
    /// `round(limit)` offers every pattern of at most `limit` presses, or else returns false.
    /// `improve(steps)` may look for better patterns with about that much work.
    pub fn deepen(&self, mut from: u64, mut improve: impl FnMut(u64), round: impl Fn(u64) -> bool) {
        let (mut stride, mut last_steps) = (1.0, 0);
        while !self.is_proven() {
            improve(last_steps);
            let before = self.steps();
            let limit = (from + stride as u64 - 1).min(self.upper());
            if !round(limit) || self.clock.is_up() {
                return;
            }
            from = limit + 1;
            self.raise(from);
            // Work grows about exponentially with the limit, so the last stride shows the rate.
            let steps = (self.steps() - before).max(1);
            let growth = (steps as f64 / last_steps.max(1) as f64).max(1.01);
            let widest =
                (self.upper().saturating_sub(limit) as f64 / 3.0).min(4.0 * stride).max(2.0);
            stride = (stride * GROWTH.ln() / growth.ln()).clamp(1.0, widest).round();
            last_steps = steps;
        }
    }

    pub fn finish(self) -> Minimum {
        let lower_bound = (!self.is_proven()).then(|| self.lower());
        let times = self.best.into_inner().expect("no search thread panics");
        Minimum { times, lower_bound, steps: self.steps.into_inner() }
    }

    fn report(&self) {
        let (upper, [lower_outside, upper_outside]) = (self.upper(), self.outside);
        let lower = self.lower().min(upper) + lower_outside;
        self.clock.limits.report(Progress::Bounds { lower, upper: upper + upper_outside });
    }
}

/// Runs `task` for each number below `count`, on all cores if the work is worth it.
pub(in crate::toggle) fn share_out(
    count: usize,
    is_large: bool,
    task: impl Fn(usize) + Sync + Send,
) {
    use rayon::prelude::*;
    if is_large {
        (0..count).into_par_iter().with_max_len(1).for_each(task)
    } else {
        (0..count).for_each(task)
    }
}
