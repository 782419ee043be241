//! A problem in its judge's own format: a layout, and rules for each case of it.

mod mistakes;
mod problem;
mod testing;

pub(super) use mistakes::{Mistake, has_same_words};
pub use problem::{JudgesInput, JudgesProblem};

use super::At;
use crate::layout::{FromValue, Round};
use crate::picture::Picture;
use crate::problem::{Draw, Step};
use crate::{Limits, Message, Random, Result, toggle};

pub(super) struct Format {
    /// The input and the statement's limits, as a problem file.
    pub layout: &'static str,
    /// Where the statement leaves a limit open: a wide one, for inputs that are read.
    pub when_read: &'static str,
    /// A modest one in its place, for inputs that are made, so that no right program is blamed.
    pub when_drawn: At<&'static str>,
    /// A name inside the `repeat` of the cases, if there are several.
    pub cases: Option<&'static str>,
    /// The statement's inputs and outputs.
    pub samples: &'static [(&'static str, &'static str)],
    /// Inputs that real programs got wrong.
    pub traps: &'static [&'static str],
    /// At USACO, programs read NAME.in and write NAME.out.
    pub files: Option<&'static str>,
    pub rules: &'static dyn Rules,
}

/// One case of an input.
#[derive(Clone)]
pub(super) struct Case<'a> {
    pub values: Round<'a>,
    /// Counted from 1.
    pub number: usize,
    pub limits: &'a Limits,
    pub memo: &'a toggle::Memo,
}

/// New [codes](Round::codes) for some names of a case.
pub(super) type Edits = Vec<(&'static str, Vec<i128>)>;

/// The step from a case's values to its answer. Only the first two methods need writing.
pub(super) trait Rules: Sync {
    /// The judge's output, in whole lines. It is an error if there is an objection.
    fn output(&self, case: &Case) -> Result<String>;

    fn picture(&self, case: &Case) -> Result<Picture>;

    fn mistakes(&self) -> Vec<Mistake<'_>> {
        Vec::new()
    }

    /// Where several outputs are right: what is wrong with one that differs from ours.
    fn checker(&self) -> Option<fn(&Case, &str) -> Option<Message>> {
        None
    }

    /// Why the judge never gives this case, although it keeps the limits.
    fn objection(&self, _case: &Case) -> Result<Option<Message>> {
        Ok(None)
    }

    /// Why the judge's own tests may hold no such case.
    fn doubt(&self, _case: &Case) -> Option<Message> {
        None
    }

    /// Moves a case that the layout drew to where the answer is interesting, with no objection.
    fn steer(&self, _case: &Case, _random: &mut Random, _draw: Draw) -> Edits {
        Edits::new()
    }

    /// How hard a case is to trace by hand, beyond its size.
    fn effort(&self, _case: &Case) -> u64 {
        0
    }

    /// Changes that lower the effort, which the layout could not guess.
    fn simpler(&self, _case: &Case) -> Vec<Step<'static, Edits>> {
        Vec::new()
    }
}

impl Format {
    /// One case to an input, with every limit stated. It lacks a layout and samples.
    pub const fn of(rules: &'static dyn Rules) -> Self {
        Self {
            layout: "",
            when_read: "",
            when_drawn: At::None,
            cases: None,
            samples: &[],
            traps: &[],
            files: None,
            rules,
        }
    }
}

impl Case<'_> {
    pub fn get<T: FromValue>(&self, name: &str) -> T {
        self.values.get(name)
    }
}
