//! What `hunt`, `check` and `gen` need of a puzzle: cases to try, a judge, and known mistakes.

use rand::SeedableRng;

use crate::picture::Explain;
use crate::text::digits_at;
use crate::text::human::{figure, quoted};
use crate::{Error, Message, Puzzle, Result, message};

/// A larger space could not be tried in any useful time.
const MOST_CASES: f64 = 1e9;

/// A generator that gives the same numbers on every platform.
pub type Random = rand_chacha::ChaCha8Rng;

/// The generator for a seed.
pub fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// A puzzle that other programs can be tested on.
///
/// Cases have the size that the puzzle's options ask for, or else the judge's. At the judge's size
/// they are only cases that the judge could give.
pub trait Testable: Explain {
    /// The most cases that the judge puts in one input.
    const CASES_A_RUN: usize = 1;

    /// The parameters of `solution`, where the judge calls a function. An input lists their values.
    const PARAMETERS: &[&str] = &[];

    /// The samples, edge cases and hardest known cases, each with a name that suits a file.
    fn fixed_cases(&self) -> Result<Vec<(&'static str, Self::Case)>>;

    /// A solvable case. `fullness` runs from 0, the simplest, to 1, a typical full-sized one.
    fn random_case(&self, random: &mut Random, fullness: f64) -> Result<Self::Case>;

    /// Any case that the judge could give, which may have no solution, or be among the hardest.
    fn extreme_case(&self, random: &mut Random, fullness: f64) -> Result<Self::Case> {
        self.random_case(random, fullness)
    }

    /// Why the judge's own tests may hold no such case, although its statement allows it.
    fn caveat(&self, _case: &Self::Case) -> Option<Message> {
        None
    }

    /// A case to race on, which without options suits the plain methods too.
    fn example(&self) -> Result<Self::Case> {
        self.random_case(&mut seeded(1), 1.0)
    }

    /// Every case of a small space. A space that is too large is an error that gives its size.
    fn every_case(&self) -> Result<Space<'_, Self::Case>>;

    /// How hard a case is to trace by hand.
    fn complexity(&self, case: &Self::Case, answer: &Self::Answer) -> u64;

    /// Cases like this one that may be less complex, boldest first.
    fn simpler(&self, case: &Self::Case, answer: &Self::Answer) -> Vec<Self::Case>;

    /// Takes the output for case `number` from `lines`, and says what is wrong with it.
    ///
    /// With `any_order`, any shortest answer passes. Against an unproven `answer`, so does any
    /// output that cannot be shown to be wrong.
    fn judge<'a>(
        &self,
        number: u64,
        case: &Self::Case,
        answer: &Self::Answer,
        lines: &mut impl Iterator<Item = &'a str>,
        any_order: bool,
    ) -> Result<(), Message>;

    /// The mistakes that learners are known to make, most specific first.
    fn mistakes(&self) -> Vec<Mistake<Self>>;

    /// Whether a case is small enough to ask the [`mistakes`](Self::mistakes) about.
    fn suits_mistakes(&self, _case: &Self::Case) -> bool {
        true
    }

    /// Judges a whole output. Blank lines and white space around a line are ignored.
    fn check(
        &self,
        cases: &[Self::Case],
        answers: &[Self::Answer],
        output: &str,
        any_order: bool,
    ) -> Result<(), Flaw> {
        let mut lines = output_lines(output);
        for (index, (case, answer)) in cases.iter().zip(answers).enumerate() {
            self.judge(index as u64 + 1, case, answer, &mut lines, any_order)
                .map_err(|cause| Flaw { index, cause })?;
        }
        surplus(lines, cases.len())
    }
}

/// Every case of some kind.
pub struct Space<'a, C> {
    /// What the cases are, such as "hands of 9 cards".
    pub description: Message,
    /// How many there are.
    pub count: u64,
    /// The cases.
    pub cases: Box<dyn Iterator<Item = C> + Send + 'a>,
}

/// The first thing wrong with an output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    /// The case, counted from 0.
    pub index: usize,
    /// What is wrong.
    pub cause: Message,
}

/// One run of a program, as a mistake sees it.
pub struct Observed<'a, P: Puzzle> {
    /// The cases of the input.
    pub cases: &'a [P::Case],
    /// Their right answers.
    pub answers: &'a [P::Answer],
    /// What the program did.
    pub behaviour: Behaviour<'a>,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Behaviour<'a> {
    /// It ended well, with this output, right or wrong.
    Printed(&'a str),
    /// It crashed.
    Crashed,
    /// It ran out of time or memory.
    Exhausted,
}

/// A known way to get a puzzle wrong.
pub struct Mistake<P: Puzzle> {
    /// A short name, such as `nearest-first`.
    pub name: &'static str,
    /// A sentence that tells the author what the program does.
    pub sentence: Message,
    /// Whether a program with just this mistake could behave so, under some way of breaking ties.
    pub allows: fn(&P, &Observed<P>) -> bool,
}

impl<P: Puzzle> Observed<'_, P> {
    /// Whether the program printed these lines, however it spaced them.
    pub(crate) fn printed(&self, output: &str) -> bool {
        let Behaviour::Printed(got) = self.behaviour else { return false };
        let words = |line| str::split_whitespace(line).collect::<Vec<_>>();
        output_lines(got).map(words).eq(output_lines(output).map(words))
    }
}

/// The lines of an output that count.
pub(crate) fn output_lines(output: &str) -> impl Iterator<Item = &str> {
    let mut rest = output.trim_start_matches('\u{feff}');
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        // Lines are short, so a plain scan of the bytes beats a search.
        let end = rest.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
        let line;
        (line, rest) = rest.split_at(end.unwrap_or(rest.len()));
        (!line.is_empty()).then(|| line.trim_end())
    })
}

/// A whole number as a judge prints it, with no sign and no leading zero.
#[inline]
pub(crate) fn natural(word: &str) -> Option<u64> {
    let (value, end) = digits_at(word.as_bytes(), 0);
    value.filter(|_| end == word.len() && (end == 1 || end > 1 && !word.starts_with('0')))
}

/// Finds fault with any line that is left after the answers to so many cases.
pub(crate) fn surplus<'a>(
    mut lines: impl Iterator<Item = &'a str>,
    cases: usize,
) -> Result<(), Flaw> {
    lines.next().map_or(Ok(()), |extra| {
        let cause = message!("answer-surplus", extra = quoted(extra));
        Err(Flaw { index: cases.saturating_sub(1), cause })
    })
}

/// Refuses a space that is too large to try.
pub(crate) fn countable(count: f64, description: &Message) -> Result<u64> {
    if count <= MOST_CASES {
        return Ok(count.round() as u64);
    }
    Err(Error::invalid(message!("space-too-large", count = figure(count), description)))
}

/// Hill climbing: takes each of so many random steps, unless it leads to an easier case.
pub(crate) fn climb<C>(
    mut case: C,
    steps: usize,
    mut nudged: impl FnMut(&C) -> C,
    hardness: impl Fn(&C) -> Result<u64>,
) -> Result<C> {
    let mut height = hardness(&case)?;
    for _ in 0..steps {
        let next = nudged(&case);
        let next_height = hardness(&next)?;
        if next_height >= height {
            case = next;
            height = next_height;
        }
    }
    Ok(case)
}
