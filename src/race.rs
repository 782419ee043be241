//! Timing a puzzle's methods against each other.

use std::hint::black_box;
use std::time::Duration;

use web_time::Instant;

use crate::{Error, Limits, Method, Puzzle, Result};

/// A quick method is repeated until a sample lasts this long, so that the clock's grain is lost in it.
const SAMPLE: Duration = Duration::from_millis(20);
/// Sampling stops after this long, or after `MOST_SAMPLES`.
const PATIENCE: Duration = Duration::from_millis(300);
const MOST_SAMPLES: usize = 5;

/// How one method did on an input.
#[derive(Clone, Debug)]
pub struct Lap<A> {
    /// The method that ran.
    pub method: Method,
    /// The median time for the whole input.
    pub seconds: f64,
    /// The search nodes, states or table entries visited.
    pub steps: u64,
    /// The answer to each case.
    pub answers: Vec<A>,
}

/// What happens to a method during a race.
pub enum Event<'a, A> {
    /// Its lap begins.
    Started,
    /// Its lap is over.
    Finished(&'a Lap<A>),
    /// It could not finish within the limits, or does not take such a case.
    LeftOut(&'a Error),
}

/// The laps of a finished race.
#[derive(Clone, Debug)]
pub struct Race<A> {
    /// The plain methods that finished, plainest first.
    pub plain: Vec<Lap<A>>,
    /// The tuned method.
    pub tuned: Lap<A>,
}

impl<A> Race<A> {
    /// Races `rivals`, given plainest first, against the tuned method. The quick ones run first, so
    /// that `watch` has something to show at once.
    ///
    /// ```
    /// use parlor::{Limits, Puzzle, duel::Duel, race::Race};
    ///
    /// let duel = Duel::default();
    /// let cases = duel.parse("1 3 5 7 9")?;
    /// let race = Race::run(&duel, &cases, duel.methods(), &Limits::default(), |_, _| ())?;
    /// assert!(race.disagreement(&duel).is_none());
    /// assert!(race.plain[1].steps < race.plain[0].steps);
    /// # Ok::<(), parlor::Error>(())
    /// ```
    pub fn run<P: Puzzle<Answer = A>>(
        puzzle: &P,
        cases: &[P::Case],
        rivals: &[Method],
        limits: &Limits,
        mut watch: impl FnMut(Method, Event<A>),
    ) -> Result<Self> {
        watch(Method::Tuned, Event::Started);
        let mut race =
            Self { tuned: lap(puzzle, cases, Method::Tuned, limits)?, plain: Vec::new() };
        watch(Method::Tuned, Event::Finished(&race.tuned));
        for &method in rivals.iter().rev().filter(|&&method| method != Method::Tuned) {
            watch(method, Event::Started);
            match lap(puzzle, cases, method, limits) {
                Ok(lap) => watch(method, Event::Finished(race.plain.insert_mut(0, lap))),
                // The tuned method has shown that the cases are sound.
                Err(refusal) if refusal.is_limit() || matches!(refusal, Error::Invalid(_)) => {
                    watch(method, Event::LeftOut(&refusal))
                }
                Err(error) => return Err(error),
            }
        }
        Ok(race)
    }

    /// A lap whose proven answer is not the tuned method's, and that case, counted from 0.
    pub fn disagreement<P: Puzzle<Answer = A>>(&self, puzzle: &P) -> Option<(&Lap<A>, usize)> {
        let text = |answer| puzzle.output(std::slice::from_ref(answer));
        let differ = |(a, b)| puzzle.is_proven(a) && puzzle.is_proven(b) && text(a) != text(b);
        self.plain.iter().find_map(|lap| {
            Some((lap, lap.answers.iter().zip(&self.tuned.answers).position(differ)?))
        })
    }

    /// Whether the tuned method's time is that of a proof.
    pub fn is_proven<P: Puzzle<Answer = A>>(&self, puzzle: &P) -> bool {
        self.tuned.answers.iter().all(|answer| puzzle.is_proven(answer))
    }
}

/// Times a method on some cases, one after another. Each repetition starts with nothing remembered.
fn lap<P: Puzzle>(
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
        method,
        seconds: samples[samples.len() / 2],
        steps,
        answers: solved.into_iter().map(|solved| solved.answer).collect(),
    })
}
