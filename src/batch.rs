//! Many cases, solved on all cores and answered in input order, in bounded memory.
//!
//! Cases are read a chunk at a time, while the chunk before is solved. Each is first tried within
//! a small share of the limits, beside others. A case that needs more is solved again alone, with
//! every thread and the whole of the limits.

use std::io::Write;
use std::ops::ControlFlow;
use std::time::Duration;

use rayon::prelude::*;
use web_time::Instant;

use crate::{Error, Limits, Method, Puzzle, Result};

/// An input of up to this many cases is checked whole before anything is printed.
const FIRST_CHUNK: usize = 128;
const LARGEST_CHUNK: usize = 8192;
/// The most cards or cells to read ahead.
const CHUNK_BULK: usize = 1 << 22;
const SIDE_BY_SIDE_TIME: Duration = Duration::from_millis(100);
const SIDE_BY_SIDE_MEMORY: u64 = 16 << 20;

/// How to answer a stream of cases.
///
/// ```
/// use parlor::{Batch, Puzzle, duel::Duel, text::Lines};
///
/// let duel = Duel::default();
/// let cases = duel.read(Lines::of_text("hands", "1 3 5\n2 4 6\n"));
/// let mut out = Vec::new();
/// Batch::default().run(&duel, cases, &mut out)?;
/// assert_eq!(out, b"#1 1 5\n#2 5 1\n");
/// # Ok::<(), parlor::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Batch {
    /// The method for every case.
    pub method: Method,
    /// Whether to write JSON Lines in place of the judge's format.
    pub json: bool,
    /// The limits for each case.
    pub limits: Limits,
}

struct Chunk<C> {
    cases: Vec<C>,
    /// How the input ends, if it ends here.
    end: Option<Result<()>>,
}

/// Turns a numbered answer into the items that wait for its turn, on any thread.
type Pack<'a, A, T> = dyn Fn(u64, A, &mut Vec<T>) + Sync + 'a;

/// One batch in progress.
struct Run<'a, P: Puzzle, T> {
    batch: &'a Batch,
    puzzle: &'a P,
    memo: P::Memo,
    pack: &'a Pack<'a, P::Answer, T>,
}

impl Batch {
    /// Writes the answer to each case, and returns whether all of them are proven.
    pub fn run<P: Puzzle>(
        &self,
        puzzle: &P,
        cases: impl Iterator<Item = Result<P::Case>> + Send,
        out: &mut impl Write,
    ) -> Result<bool> {
        let write = |number, answer, text: &mut Vec<u8>| match self.json {
            true => puzzle.write_json(number, &answer, text),
            false => puzzle.write_text(number, &answer, text),
        };
        self.stream(puzzle, cases, &write, |_, text| {
            out.write_all(text)?;
            out.flush()?;
            Ok(ControlFlow::Continue(()))
        })
    }

    /// Solves the cases, and returns whether every one got a proven answer.
    ///
    /// `deliver` gets the packed answers in input order, with their cases. If it breaks off, the
    /// rest of the input is only checked for errors.
    pub(crate) fn stream<P: Puzzle, T: Send>(
        &self,
        puzzle: &P,
        mut cases: impl Iterator<Item = Result<P::Case>> + Send,
        pack: &Pack<P::Answer, T>,
        mut deliver: impl FnMut(&[P::Case], &[T]) -> Result<ControlFlow<()>>,
    ) -> Result<bool> {
        let run = Run { batch: self, puzzle, memo: P::Memo::default(), pack };
        let mut length = FIRST_CHUNK;
        let mut chunk = read(puzzle, &mut cases, length);
        if let Some(Err(error)) = chunk.end {
            return Err(error);
        }
        let (mut first, mut proven) = (1, true);
        let mut buffers = Vec::new();
        loop {
            let started = Instant::now();
            let (solved, next) = match chunk.end.take() {
                Some(end) => (run.side_by_side(first, &chunk.cases, &mut buffers), Err(end)),
                None => rayon::join(
                    || run.side_by_side(first, &chunk.cases, &mut buffers),
                    || Ok(read(puzzle, &mut cases, length)),
                ),
            };
            for ((slice, done), items) in solved.into_iter().zip(&mut buffers) {
                let mut flow = deliver(&slice[..done], items)?;
                for (number, case) in (first..).zip(slice).skip(done) {
                    if flow.is_break() {
                        break;
                    } else if self.limits.is_cancelled() {
                        return Ok(false);
                    }
                    proven &= run.alone(number, case, items)?;
                    flow = deliver(std::slice::from_ref(case), items)?;
                }
                if flow.is_break() {
                    let end = next.map_or_else(Some, |next| next.end);
                    return end
                        .unwrap_or_else(|| cases.try_for_each(|case| case.map(drop)))
                        .map(|()| false);
                }
                first += slice.len() as u64;
            }
            match next {
                Ok(_) if self.limits.is_cancelled() => return Ok(false),
                Ok(next) => chunk = next,
                Err(end) => return end.map(|()| proven),
            }
            // Chunks stay brief, so that answers keep coming.
            if started.elapsed() < SIDE_BY_SIDE_TIME {
                length = (2 * length).min(LARGEST_CHUNK);
            }
        }
    }
}

fn read<P: Puzzle>(
    puzzle: &P,
    source: &mut impl Iterator<Item = Result<P::Case>>,
    length: usize,
) -> Chunk<P::Case> {
    let (mut cases, mut bulk, mut end) = (Vec::with_capacity(length), 0, None);
    // One case more than the bulk allows, so that a lone large case is known to be alone.
    while end.is_none() && cases.len() < length && (bulk < CHUNK_BULK || cases.len() < 2) {
        match source.next() {
            Some(Ok(case)) => {
                bulk += puzzle.bulk(&case);
                cases.push(case);
            }
            Some(Err(error)) => end = Some(Err(error)),
            None => end = Some(Ok(())),
        }
    }
    Chunk { cases, end }
}

impl<P: Puzzle, T: Send> Run<'_, P, T> {
    /// Cuts the cases into slices, and answers as many from the start of each as prove to be quick.
    /// Returns the slices with those numbers. The answers go to one buffer a slice.
    fn side_by_side<'c>(
        &self,
        first: u64,
        cases: &'c [P::Case],
        buffers: &mut Vec<Vec<T>>,
    ) -> Vec<(&'c [P::Case], usize)> {
        // A few cases are not worth starting threads for.
        if cases.len() <= 4 {
            *buffers = vec![Vec::new()];
            return vec![(cases, 0)];
        }
        let (whole, threads) = (&self.batch.limits, rayon::current_num_threads());
        let limits = Limits {
            time: whole.time.min(SIDE_BY_SIDE_TIME),
            memory: (whole.memory / threads as u64).min(SIDE_BY_SIDE_MEMORY),
            progress: None,
            ..whole.clone()
        };
        let length = cases.len().div_ceil(8 * threads);
        buffers.resize_with(8 * threads, Vec::new);
        let slices = cases.par_chunks(length).zip(buffers).enumerate();
        slices
            .map(|(index, (slice, buffer))| {
                // Neighbouring buffers share a cache line, so each is written from the stack.
                let mut items = std::mem::take(buffer);
                items.clear();
                let numbered = (first + (index * length) as u64..).zip(slice);
                let quick =
                    numbered.take_while(|&(number, case)| match self.solve(case, &limits) {
                        Ok(answer) if self.puzzle.is_proven(&answer) => {
                            (self.pack)(number, answer, &mut items);
                            true
                        }
                        _ => false,
                    });
                let done = quick.count();
                *buffer = items;
                (slice, done)
            })
            .collect()
    }

    /// Returns whether the answer is proven.
    fn alone(&self, number: u64, case: &P::Case, items: &mut Vec<T>) -> Result<bool> {
        let answer = self.solve(case, &self.batch.limits)?;
        let is_proven = self.puzzle.is_proven(&answer);
        items.clear();
        (self.pack)(number, answer, items);
        Ok(is_proven)
    }

    fn solve(&self, case: &P::Case, limits: &Limits) -> Result<P::Answer, Error> {
        Ok(self.puzzle.solve_sharing(case, self.batch.method, limits, &self.memo)?.answer)
    }
}
