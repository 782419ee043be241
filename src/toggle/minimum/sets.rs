//! A proof for a board that takes few presses, with any number of colours: the Brouwer-Zimmermann
//! method. O(sets · nullity^w · buttons) to reach `sets · (w + 1)` presses.
//!
//! An *information set* is some buttons whose presses decide the whole solution: the pivots of a
//! staircase. So the solutions that have at most w presses in it are easily listed. After that is
//! done for m sets that share no button, any other solution has more than w presses in each. With
//! four sets and w = 2, the best of those listed is proven if it has fewer than 12 presses.

use itertools::Itertools;
use rand::prelude::*;

use super::sparse::TRIES;
use super::staircase::Span;
use super::{Problem, Search, in_reading_order};
use crate::limits::Clock;
use crate::simd::vectorized;
use crate::toggle::ring::{Ring, total};
use crate::{Random, seeded};

/// What listing a solution takes, and more for each of its buttons.
const SECONDS_A_SOLUTION: f64 = 2e-8;
const SECONDS_A_BUTTON: f64 = 2e-10;

/// The search, which goes on from one call to the next.
pub(super) struct Sets<'a> {
    problem: Problem<'a>,
    random: Random,
    /// The most presses in a set, and the number of sets that are done with so many.
    weight: u8,
    done: u64,
    /// The places of the buttons. The pivots of the sets that are done come first.
    places: Vec<u32>,
    used: usize,
    spent: f64,
}

/// The steps whose pivots are one set, last first.
struct Set<'a> {
    ring: Ring,
    steps: Vec<Span>,
    places: &'a [u32],
    search: &'a Search<'a>,
}

impl<'a> Sets<'a> {
    pub fn new(problem: Problem<'a>) -> Self {
        let places = problem.block.places().collect();
        Self { problem, random: seeded(0), weight: 0, done: 0, places, used: 0, spent: 0.0 }
    }

    /// Goes on until about so many seconds of work are spent in all.
    pub fn advance(&mut self, budget: f64, search: &Search) {
        while self.spent + self.seconds_a_set() <= budget && !search.is_over() {
            self.spent += self.seconds_a_set();
            let reach = (self.places.len() / self.problem.block.patterns.len()) as u64;
            // A large board has sets by the thousand, which are no use if they cannot pass the best.
            let is_hopeless =
                self.done > TRIES && reach * u64::from(self.weight + 1) < search.upper();
            if is_hopeless || !self.try_set(search) {
                self.weight = self.weight.saturating_add(1).min(u8::MAX - 1);
                (self.done, self.used) = (0, 0);
            }
        }
    }

    fn seconds_a_set(&self) -> f64 {
        let (block, nullity) = (self.problem.block, self.problem.block.patterns.len() as f64);
        let ways = |presses: u8| (nullity + f64::from(presses)) / f64::from(presses);
        let solutions = (1..=self.weight).map(ways).product::<f64>().min(block.sums());
        let each = SECONDS_A_SOLUTION + SECONDS_A_BUTTON * self.places.len() as f64;
        2.0 * block.seconds_to_eliminate() + solutions * each
    }

    /// False if the unused buttons hold no set, or the time ran out.
    fn try_set(&mut self, search: &Search) -> bool {
        let Problem { ring, block, start, .. } = self.problem;
        self.places[self.used..].shuffle(&mut self.random);
        let Some(staircase) = block.staircase(ring, self.places.iter().copied(), search.clock)
        else {
            return false;
        };
        let steps = staircase.into_steps().collect_vec();
        if steps[0].end() <= self.used {
            return false;
        }
        let pivots = steps.iter().map(|step| step.end() - 1).collect_vec();
        let set =
            Set { ring, steps: reduced(ring, steps, search.clock), places: &self.places, search };
        let mut times = self.places.iter().map(|&place| start[place as usize]).collect_vec();
        let mut spare = vec![vec![0; times.len()]; self.weight.into()];
        if set.list(&set.steps, &mut times, &mut spare, &mut 0).is_none() {
            return false;
        }
        for pivot in pivots {
            self.places.swap(self.used, pivot);
            self.used += 1;
        }
        self.done += 1;
        search.raise(self.done * u64::from(self.weight + 1));
        true
    }
}

/// The steps, last first, and zero at each other's pivots as far as those divide. Then a solution
/// that leaves a pivot unpressed seldom takes an addition to do so.
fn reduced(ring: Ring, mut steps: Vec<Span>, clock: &Clock) -> Vec<Span> {
    vectorized!(_ => for index in (1..steps.len()).take_while(|_| !clock.is_up()) {
        let (earlier, step) = steps[..=index].split_at_mut(index);
        for other in earlier.iter().rev() {
            let copies = ring.cancel(step[0].at(other.end() - 1), other.pivot());
            step[0].add_times(ring, other, copies.unwrap_or(0));
        }
    });
    steps.reverse();
    steps
}

impl Set<'_> {
    /// Offers each solution that `steps` make of `times` with no more presses on their pivots than
    /// there are `spare` vectors. `None` if the time ran out first.
    fn list(
        &self,
        steps: &[Span],
        times: &mut [u8],
        spare: &mut [Vec<u8>],
        listed: &mut u64,
    ) -> Option<()> {
        let ring = self.ring;
        self.search.clock.poll(*listed).continue_value()?;
        *listed += 1;
        for (index, step) in steps.iter().enumerate() {
            let present = times[step.end() - 1];
            for presses in 1..=spare.len().min(usize::from(ring.colors) - 1) {
                let Some(copies) = ring.cancel(ring.subtract(present, presses as u8), step.pivot())
                else {
                    continue;
                };
                let (spent, left) = spare.split_at_mut(presses);
                spent[0].copy_from_slice(times);
                vectorized!(_ => ring.add_times(&mut spent[0][step.from..], &step.entries, copies));
                self.list(&steps[index + 1..], &mut spent[0], left, listed)?;
            }
            if present > 0 {
                let Some(copies) = ring.cancel(present, step.pivot()) else { return Some(()) };
                ring.add_times(&mut times[step.from..], &step.entries, copies);
            }
        }
        self.search.offer(vectorized!(_ => total(times)), || in_reading_order(self.places, times));
        Some(())
    }
}
