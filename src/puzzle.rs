//! The trait that every verb is written against.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use crate::text::Lines;
use crate::{Error, Limits, Message, Result, message};

/// A puzzle with its options: how to read its cases, solve them and write the answers.
///
/// ```
/// use parlor::{Limits, Method, Puzzle, pairs::Pairs};
///
/// let puzzle = Pairs::default();
/// let cases = puzzle.parse("1003/2000/0002/3010 1 0")?;
/// let solved = puzzle.solve(&cases[0], Method::Bfs, &Limits::default())?;
/// assert_eq!(puzzle.output(&[solved.answer]), "14\n");
/// # Ok::<(), parlor::Error>(())
/// ```
pub trait Puzzle: Sync {
    /// One valid question.
    type Case: Clone + PartialEq + Send + Sync;
    /// The answer to one case.
    type Answer: Clone + Send + Sync;
    /// Work that the cases of one run share.
    type Memo: Default + Send + Sync;

    /// The puzzle's name on the command line.
    fn name(&self) -> &'static str;

    /// Its methods, plainest first.
    fn methods(&self) -> &'static [Method];

    /// Reads cases one at a time. Stop at the first error.
    fn read<'a>(&'a self, lines: Lines<'a>)
    -> impl Iterator<Item = Result<Self::Case>> + Send + 'a;

    /// Appends case `number` of `total` to an input that [`read`](Self::read) accepts.
    fn write_case(&self, number: u64, total: u64, case: &Self::Case, out: &mut Vec<u8>);

    /// The number of cards or cells in a case.
    fn bulk(&self, case: &Self::Case) -> usize;

    /// A note on the size of a case, if that is neither the judge's size nor one that was asked for.
    fn unexpected_size(&self, case: &Self::Case) -> Option<Message>;

    /// Solves one case of a run that shares `memo`. The memo changes the speed and never the
    /// answer, whichever options it was used with before.
    fn solve_sharing(
        &self,
        case: &Self::Case,
        method: Method,
        limits: &Limits,
        memo: &Self::Memo,
    ) -> Result<Solved<Self::Answer>>;

    /// False if a limit ended the search early.
    fn is_proven(&self, answer: &Self::Answer) -> bool;

    /// Appends the answer to case `number`, counted from 1, in the judge's format.
    fn write_text(&self, number: u64, answer: &Self::Answer, out: &mut Vec<u8>);

    /// Appends the answer to case `number` as a line of JSON.
    fn write_json(&self, number: u64, answer: &Self::Answer, out: &mut Vec<u8>);

    /// Solves one case.
    fn solve(
        &self,
        case: &Self::Case,
        method: Method,
        limits: &Limits,
    ) -> Result<Solved<Self::Answer>> {
        self.solve_sharing(case, method, limits, &Self::Memo::default())
    }

    /// Reads every case of a text.
    fn parse(&self, text: &str) -> Result<Vec<Self::Case>> {
        self.read(Lines::of_text("input", text)).collect()
    }

    /// The input that holds these cases.
    fn input(&self, cases: &[Self::Case]) -> String {
        numbered(cases, |number, case, out| self.write_case(number, cases.len() as u64, case, out))
    }

    /// The output that gives these answers.
    fn output(&self, answers: &[Self::Answer]) -> String {
        numbered(answers, |number, answer, out| self.write_text(number, answer, out))
    }
}

/// An answer, and the work that it took.
#[derive(Clone, Debug)]
pub struct Solved<A> {
    /// The answer.
    pub answer: A,
    /// The search nodes, states or table entries visited.
    pub steps: u64,
}

/// A way to solve a puzzle. Each puzzle has some of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Method {
    /// Try every order (duel) or every set of presses (fridge, lights)
    Brute,
    /// Stop an order once its winner is known (duel)
    Pruned,
    /// Turn or skip each handle, undoing on the way back (fridge)
    Dfs,
    /// Search breadth-first over cursor and upturned cards (pairs)
    Bfs,
    /// The fastest method for the size at hand
    #[default]
    Tuned,
}

/// The size of a board, written `4x5`, or `4` for a square. For a hand, its number of cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// The number of rows.
    pub rows: usize,
    /// The number of columns.
    pub columns: usize,
}

impl Method {
    /// The error for a puzzle that lacks this method.
    pub fn unknown_to(self, puzzle: &impl Puzzle) -> Error {
        let known = puzzle.methods().iter().join(", ");
        Error::NoSuchMethod { puzzle: puzzle.name(), method: self, known }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

impl From<Method> for Message {
    fn from(method: Method) -> Self {
        method.to_string().into()
    }
}

impl From<Size> for Message {
    fn from(size: Size) -> Self {
        size.to_string().into()
    }
}

impl Size {
    /// A board with equal sides.
    pub const fn square(side: usize) -> Self {
        Self { rows: side, columns: side }
    }

    /// The number of cells.
    pub fn cells(self) -> usize {
        self.rows.saturating_mul(self.columns)
    }

    /// Refuses a board with a side of zero or above `most`.
    pub(crate) fn within(self, most: usize) -> Result<Self> {
        if self.cells() == 0 {
            Err(Error::invalid(message!("size-empty")))
        } else if self.rows.max(self.columns) > most {
            Err(Error::invalid(message!("size-too-large", size = self, most = most.to_string())))
        } else {
            Ok(self)
        }
    }

    /// The size of a board given as rows, which must be equally long.
    pub(crate) fn of_rows<T>(rows: &[impl AsRef<[T]>]) -> Result<Self> {
        let columns = rows.first().map_or(0, |row| row.as_ref().len());
        match rows.iter().position(|row| row.as_ref().len() != columns) {
            None => Ok(Self { rows: rows.len(), columns }),
            Some(odd) => Err(Error::invalid(message!("size-ragged", row = (odd + 1).to_string()))),
        }
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match (rows.trim().parse(), columns.trim().parse()) {
            (Ok(rows @ 1..), Ok(columns @ 1..)) => Ok(Self { rows, columns }),
            _ => Err(Error::invalid(message!("size-malformed"))),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} x {}", self.rows, self.columns)
    }
}

fn numbered<T>(items: &[T], write: impl Fn(u64, &T, &mut Vec<u8>)) -> String {
    let mut out = Vec::new();
    for (number, item) in (1..).zip(items) {
        write(number, item, &mut out);
    }
    String::from_utf8_lossy(&out).into_owned()
}
