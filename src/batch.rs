//! Many cases, solved on all cores and answered in input order, in bounded memory.
//!
//! Cases are read a chunk at a time, while the chunk before is solved. Each is first tried within
//! a small share of the limits, beside others. A case that needs more is solved again alone, with
//! every thread and the whole of the limits. When a live input falls silent, the cases so far are
//! answered before more are waited for.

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
/// A few cases are not worth starting threads for.
const MOST_ON_ONE_THREAD: usize = 4;
const SLICES_A_THREAD: usize = 8;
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
    ending: Ending,
}

/// Why a chunk ends where it does.
enum Ending {
    /// It is long enough.
    Full,
    /// The writer may be waiting for the answers so far.
    Silence,
    EndOfInput,
    Failure(Error),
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
        if let Ending::Failure(error) = chunk.ending {
            return Err(error);
        }
        let mut first = 1;
        let mut proven = true;
        let mut buffers = Vec::new();
        loop {
            let started = Instant::now();
            let mut solve = || run.side_by_side(first, &chunk.cases, &mut buffers);
            let (solved, ahead) = match chunk.ending {
                Ending::Full => rayon::join(solve, || Some(read(puzzle, &mut cases, length))),
                _ => (solve(), None),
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
                    let ending = ahead.map_or(chunk.ending, |ahead| ahead.ending);
                    return check_rest(ending, cases).map(|()| false);
                }
                first += slice.len() as u64;
            }
            // Chunks stay brief, so that answers keep coming.
            if started.elapsed() < SIDE_BY_SIDE_TIME {
                length = (2 * length).min(LARGEST_CHUNK);
            }
            chunk = match chunk.ending {
                Ending::EndOfInput => return Ok(proven),
                Ending::Failure(error) => return Err(error),
                _ if self.limits.is_cancelled() => return Ok(false),
                _ => ahead.unwrap_or_else(|| read(puzzle, &mut cases, length)),
            };
        }
    }
}

fn read<P: Puzzle>(
    puzzle: &P,
    source: &mut impl Iterator<Item = Result<P::Case>>,
    length: usize,
) -> Chunk<P::Case> {
    let mut cases = Vec::with_capacity(length);
    let mut bulk = 0;
    // One case more than the bulk allows, so that a lone large case is known to be alone.
    while cases.len() < length && (bulk < CHUNK_BULK || cases.len() < 2) {
        match source.next() {
            Some(Ok(case)) => {
                bulk += puzzle.bulk(&case);
                cases.push(case);
            }
            Some(Err(Error::Pending)) => return Chunk { cases, ending: Ending::Silence },
            Some(Err(error)) => return Chunk { cases, ending: Ending::Failure(error) },
            None => return Chunk { cases, ending: Ending::EndOfInput },
        }
    }
    Chunk { cases, ending: Ending::Full }
}

/// Looks only for errors in what follows a chunk.
fn check_rest<C>(ending: Ending, mut rest: impl Iterator<Item = Result<C>>) -> Result<()> {
    match ending {
        Ending::EndOfInput => Ok(()),
        Ending::Failure(error) => Err(error),
        Ending::Full | Ending::Silence => rest.try_for_each(|case| match case {
            Ok(_) | Err(Error::Pending) => Ok(()),
            Err(error) => Err(error),
        }),
    }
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
        if cases.len() <= MOST_ON_ONE_THREAD {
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
        let length = cases.len().div_ceil(SLICES_A_THREAD * threads);
        buffers.resize_with(SLICES_A_THREAD * threads, Vec::new);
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
