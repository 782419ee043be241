//! What `PROBLEM` on the command line stands for.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use parlor::judges::Judge;
use parlor::problem::{Call, Problem};
use parlor::runner::Language;
use parlor::text::human::quoted;
use parlor::{AnyPuzzle, Error, Method, PuzzleName, Result, message};

use crate::options::Options;
use crate::statement::{Needs, Statement, StatementOptions};
use crate::{Exit, input};

#[expect(clippy::large_enum_variant, reason = "a run makes only one")]
pub enum Subject {
    Known(Known),
    Described(Statement),
}

/// A problem that parlor can solve itself.
pub struct Known {
    pub puzzle: AnyPuzzle,
    pub any_order: bool,
    /// The judge's time limit, unless options have changed its problem.
    pub judges_time: Option<Duration>,
}

/// Work that is written once for every problem.
pub trait Job {
    fn run<P: Problem>(self, problem: &P) -> Result<Exit>;
}

impl Known {
    /// There is none if the word names a file. Any other word is an error.
    pub fn named(options: &Options) -> Result<Option<Self>> {
        let Some(path) = &options.problem else { return Ok(None) };
        let word = path.to_string_lossy();
        let judge = Judge::find(&word);
        let puzzle =
            PuzzleName::ALL.into_iter().find(|name| word.eq_ignore_ascii_case(name.as_str()));
        let Some(name) = judge.map(|judge| judge.puzzle).or(puzzle) else {
            return match path.exists() || path.extension().is_some() {
                true => Ok(None),
                false => Err(Error::invalid(message!("unknown-problem", word = quoted(&word)))),
            };
        };
        Ok(Some(Self {
            puzzle: options.rules.puzzle(name)?,
            any_order: judge.is_some_and(|judge| judge.any_order),
            judges_time: judge
                .and_then(|it| it.time_limit)
                .filter(|_| options.rules.given().is_empty()),
        }))
    }
}

impl Subject {
    /// `file` is the problem file, should the problem not be a known one.
    pub fn new(options: &Options, given: &StatementOptions, file: Option<&Path>) -> Result<Self> {
        if options.method != Method::Tuned {
            return Err(Error::invalid(message!("method-unused")));
        }
        options.start_threads()?;
        if let Some(known) = Known::named(options)? {
            given.refuse_all()?;
            return Ok(Self::Known(known));
        }
        if let Some(path) = file.filter(|path| Language::of(path).is_some()) {
            return Err(Error::invalid(message!("program-for-problem", file = input::name(path))));
        }
        Statement::read(file, given).map(Self::Described)
    }

    /// Refuses the puzzles' options for a problem that is no puzzle.
    pub fn refuse_rules(&self, rules: &parlor::PuzzleOptions) -> Result<()> {
        if let Self::Described(_) = self { rules.refuse_all() } else { Ok(()) }
    }

    pub fn call(&self) -> Option<Call> {
        match self {
            Self::Known(Known { puzzle: AnyPuzzle::Duel(duel), .. }) => duel.call(),
            Self::Known(Known { puzzle: AnyPuzzle::Toggle(toggle), .. }) => toggle.call(),
            Self::Known(Known { puzzle: AnyPuzzle::Pairs(pairs), .. }) => pairs.call(),
            Self::Described(statement) => statement.call(),
        }
    }

    /// Whether the judge that was named accepts any order.
    pub fn any_order(&self) -> bool {
        matches!(self, Self::Known(Known { any_order: true, .. }))
    }

    pub fn judges_time(&self) -> Option<Duration> {
        match self {
            Self::Known(known) => known.judges_time,
            Self::Described(statement) => statement.settings.time,
        }
    }

    /// Builds the programs that the job needs, and runs it.
    pub fn run(
        &self,
        needs: Needs,
        cancel: Option<Arc<AtomicBool>>,
        job: impl Job,
    ) -> Result<Exit> {
        match self {
            Self::Known(Known { puzzle: AnyPuzzle::Duel(duel), .. }) => job.run(duel),
            Self::Known(Known { puzzle: AnyPuzzle::Toggle(toggle), .. }) => job.run(toggle),
            Self::Known(Known { puzzle: AnyPuzzle::Pairs(pairs), .. }) => job.run(pairs),
            Self::Described(statement) => statement.run(needs, cancel, job),
        }
    }
}
