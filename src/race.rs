//! Timing a puzzle's methods against each other.

use std::hint::black_box;
use std::time::Duration;

use web_time::Instant;

use crate::{Limits, Method, Puzzle, Result};

/// A quick method is repeated until a sample lasts this long, so that the clock's grain is lost in it.
const SAMPLE: Duration = Duration::from_millis(20);
/// Sampling stops after this long, or after `MOST_SAMPLES`.
const PATIENCE: Duration = Duration::from_millis(300);
const MOST_SAMPLES: usize = 5;

/// How one method did on an input.
#[derive(Clone, Debug)]
pub struct Lap<A> {
    /// The median time for the whole input.
    pub seconds: f64,
    /// The search nodes, states or table entries visited.
    pub steps: u64,
    /// The answer to each case.
    pub answers: Vec<A>,
}

/// Times a method on some cases, one after another. Each repetition starts with nothing remembered.
pub fn lap<P: Puzzle>(
    puzzle: &P,
    cases: &[P::Case],
    method: Method,
    limits: &Limits,
) -> Result<Lap<P::Answer>> {
    let started = Instant::now();
    let memo = P::Memo::default();
    let solved = cases
        .iter()
        .map(|case| puzzle.solve_sharing(case, method, limits, &memo))
        .collect::<Result<Vec<_>>>()?;
    let mut samples = vec![started.elapsed().as_secs_f64()];
    let (mut repeats, unheard) = (1u32, Limits { progress: None, ..limits.clone() });
    while started.elapsed() < PATIENCE && samples.len() < MOST_SAMPLES {
        let sample = Instant::now();
        for _ in 0..repeats {
            let memo = P::Memo::default();
            for case in cases {
                black_box(puzzle.solve_sharing(black_box(case), method, &unheard, &memo)?);
            }
        }
        let elapsed = sample.elapsed();
        if elapsed < SAMPLE {
            samples.clear();
            repeats = repeats.saturating_mul(2);
        }
        samples.push(
            elapsed.as_secs_f64() / f64::from(if elapsed < SAMPLE { repeats / 2 } else { repeats }),
        );
    }
    samples.sort_unstable_by(f64::total_cmp);
    let steps = solved.iter().map(|solved| solved.steps).sum();
    Ok(Lap {
        seconds: samples[samples.len() / 2],
        steps,
        answers: solved.into_iter().map(|solved| solved.answer).collect(),
    })
}

impl<A> Lap<A> {
    /// The first case, counted from 0, on which two laps have different proven answers.
    pub fn disagreement<P: Puzzle<Answer = A>>(&self, other: &Self, puzzle: &P) -> Option<usize> {
        let text = |answer| puzzle.output(std::slice::from_ref(answer));
        let differ = |(a, b)| puzzle.is_proven(a) && puzzle.is_proven(b) && text(a) != text(b);
        self.answers.iter().zip(&other.answers).position(differ)
    }
}
