//! What `hunt`, `gen` and `check` need of a problem.
//!
//! A [`Problem`] draws an input, offers simpler ones, and judges an output. Who knows the right
//! answer is its own affair. Every [`Testable`](crate::Testable) puzzle is one, and so is a problem
//! file with its reference program: see [`Described`].

mod call;
mod check;
mod compare;
mod described;
mod draw;
mod helpers;
mod levels;
mod plain_text;
mod puzzle;
mod suite;

use std::borrow::Cow;
use std::io::Write;
use std::time::Duration;

pub use call::Call;
pub use check::{Checked, check};
pub use compare::Comparison;
pub use described::{Described, Instance, Sample};
pub use draw::{Draw, Step, Weight};
pub use levels::Levels;
pub use suite::{Suite, Test, suite};

use crate::program::{Run, Terms};
use crate::text::Lines;
use crate::{Behaviour, Error, Flaw, Limits, Message, Random, Result, Space, message, seeded};

/// A contest problem. Only the first nine methods need writing.
pub trait Problem: Sync + Sized {
    /// One valid input, as a judge would give it to one run.
    type Input: Clone + Send + Sync;
    /// What it takes to judge an output for one input.
    type Answer: Clone + Default + Send + Sync;

    /// The sizes to draw, in ascending order. There is at least one.
    fn sizes(&self) -> Vec<u64>;

    /// A random input of one case.
    fn draw(&self, random: &mut Random, draw: Draw, judging: Judging) -> Result<Self::Input>;

    /// Reads an input, and checks that it is valid.
    fn load(&self, lines: Lines) -> Result<Self::Input>;

    /// What the program reads.
    fn text<'a>(&self, input: &'a Self::Input) -> Cow<'a, str>;

    /// How hard an input is to trace by hand.
    fn weight(&self, input: &Self::Input) -> Weight;

    /// Changes that may make an input lighter, boldest first.
    fn steps<'a>(
        &'a self,
        input: &'a Self::Input,
    ) -> impl Iterator<Item = Step<'a, Self::Input>> + Send + 'a;

    /// Finds the right answer.
    fn answer(&self, input: &Self::Input, judging: Judging) -> Result<Answered<Self::Answer>>;

    /// A right output.
    fn expected<'a>(&self, answer: &'a Self::Answer) -> Cow<'a, str>;

    /// The first thing wrong with an output, if anything is.
    fn flaw(
        &self,
        input: &Self::Input,
        answer: &Self::Answer,
        output: &str,
        judging: Judging,
    ) -> Result<Option<Flaw>>;

    /// The function that the judge calls, if it runs no whole program.
    fn call(&self) -> Option<Call> {
        None
    }

    /// Why an input is not allowed after all, for limits that drawing and shrinking do not know.
    fn objection(&self, _input: &Self::Input, _judging: Judging) -> Result<Option<Message>> {
        Ok(None)
    }

    /// Why the judge's own tests may hold no such input, although its statement allows it.
    fn doubt(&self, _input: &Self::Input) -> Option<Message> {
        None
    }

    /// The samples, edge cases and hardest known cases, each with a name that suits a file.
    fn fixed_inputs(&self) -> Result<Vec<(String, Self::Input)>> {
        Ok(Vec::new())
    }

    /// The inputs of the smallest sizes, lightest first.
    fn smallest(&self) -> impl Iterator<Item = Self::Input> + Send + '_ {
        std::iter::empty()
    }

    /// Every input, where there are few enough.
    fn every_input(&self) -> Result<Space<'_, Self::Input>> {
        Err(Error::invalid(message!("hunt-no-space")))
    }

    /// The mistakes that learners are known to make, most specific first.
    fn known_mistakes(&self) -> Vec<KnownMistake<'_, Self>> {
        Vec::new()
    }

    /// Whether inputs grow to a largest size that tests a program's time and memory.
    fn has_largest(&self) -> bool {
        false
    }

    /// The sizes of an input under the statement's own names, such as `n`.
    fn lengths(&self, _input: &Self::Input) -> Vec<(String, u64)> {
        Vec::new()
    }

    /// How an input is made of separate cases, where it is.
    fn cases(&self) -> Option<&dyn Cases<Self>> {
        None
    }

    /// Writes random input for so many cases. Where an input is one case, the seed picks its size.
    fn generate(&self, batch: Generation, judging: Judging, out: &mut impl Write) -> Result<()> {
        suite::generate(self, batch, judging, out)
    }

    /// Judges an output that was made elsewhere.
    fn review(&self, input: Lines, output: &str, judging: Judging) -> Result<Checked> {
        check::review(self, &self.load(input)?, output, judging)
    }
}

/// For a problem whose cases can be regrouped into other inputs.
pub trait Cases<P: Problem> {
    /// The most that the judge puts in one input.
    fn most(&self) -> usize;

    /// The number in an input.
    fn count(&self, input: &P::Input) -> usize;

    /// One input with the cases of all these.
    fn join(&self, inputs: Vec<P::Input>) -> P::Input;

    /// An input of any length, as inputs that the judge could give.
    fn divide(&self, input: &P::Input) -> Vec<P::Input>;

    /// The number that an output gets right.
    fn right(&self, input: &P::Input, answer: &P::Answer, output: &str, any_order: bool) -> usize;
}

/// The conditions under which a problem finds an answer, or judges an output.
#[derive(Clone, Copy)]
pub struct Judging<'a> {
    /// For parlor's own solvers, and for a checker, a validator or a generator.
    pub limits: &'a Limits,
    /// The time after which a reference program is given up.
    pub patience: Duration,
    /// Whether each program that helps must have a process to itself.
    pub alone: bool,
    /// Whether the parts of an answer may come in any order.
    pub any_order: bool,
}

/// What came of looking for the right answer.
pub enum Answered<A> {
    /// It was found.
    Known(A),
    /// It needs more time or memory than there is.
    OutOfReach,
    /// The reference program failed, in this run.
    Crashed(Box<Run>),
}

/// What `gen` is to print.
#[derive(Clone, Copy, Debug, Default)]
pub struct Generation {
    /// The same seed gives the same bytes.
    pub seed: u64,
    /// The number of cases.
    pub count: u64,
    /// The size of each, where the problem [has a largest](Problem::has_largest).
    pub size: Option<u64>,
    /// Whether each case is a line of JSON.
    pub json: bool,
}

/// A known way to get a problem wrong.
pub struct KnownMistake<'a, P: Problem> {
    /// A short name, such as `nearest-first`.
    pub name: &'static str,
    /// A sentence that tells the author what the program does.
    pub sentence: Message,
    /// Whether a program with just this mistake could behave so, if the input is small enough to say.
    pub allows: Box<Allows<'a, P>>,
}

/// See [`KnownMistake::allows`].
pub type Allows<'a, P> =
    dyn Fn(&<P as Problem>::Input, &<P as Problem>::Answer, Behaviour) -> Option<bool> + Sync + 'a;

impl<'a> Judging<'a> {
    /// With as much patience as the limits allow, and every program alone.
    pub fn strict(limits: &'a Limits) -> Self {
        Self { limits, patience: limits.time, alone: true, any_order: false }
    }

    /// The terms for a program that helps.
    fn terms(self, time: Duration) -> Terms<'a> {
        let cancel = self.limits.cancel.as_deref();
        Terms { alone: self.alone, cancel, ..Terms::strict(time) }.with_room_for_any()
    }
}

/// One of a seed's many streams of numbers, so that work can be shared out without changing it.
pub(crate) fn stream(seed: u64, number: u64) -> Random {
    let mut random = seeded(seed);
    random.set_stream(number);
    random
}
