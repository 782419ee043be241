//! What `PROBLEM` on the command line stands for.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use parlor::judges::{JudgesProblem, Named, Task};
use parlor::problem::{Call, Problem};
use parlor::runner::Language;
use parlor::{AnyPuzzle, Error, Method, PuzzleName, Result, message};

use crate::options::Options;
use crate::statement::{Needs, Statement, StatementOptions};
use crate::{Exit, input, list};

#[expect(clippy::large_enum_variant, reason = "a run makes only one")]
pub enum Subject {
    Known(Known),
    Judged(JudgesProblem),
    Described(Statement),
}

/// One of the puzzles, under its own name or a judge's.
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

impl Subject {
    /// There is none if the word names a file. Any other word is an error.
    pub fn named(options: &Options) -> Result<Option<Self>> {
        let Some(path) = &options.problem else { return Ok(None) };
        let word = path.to_string_lossy();
        let named = Named::find(&word)?;
        let is_meant = |name: &PuzzleName| word.eq_ignore_ascii_case(name.as_str());
        let (name, any_order) =
            match (named.map(Named::task), PuzzleName::ALL.into_iter().find(is_meant)) {
                (Some(Task::Format(problem)), _) => return Ok(Some(Self::Judged(problem))),
                (Some(Task::Puzzle { puzzle, any_order }), _) => (puzzle, any_order),
                (None, Some(puzzle)) => (puzzle, false),
                (None, None) if path.exists() || path.extension().is_some() => return Ok(None),
                (None, None) => return Err(list::unknown(&word)),
            };
        Ok(Some(Self::Known(Known {
            puzzle: options.rules.puzzle(name)?,
            any_order,
            judges_time: named
                .and_then(Named::time_limit)
                .filter(|_| options.rules.given().is_empty()),
        })))
    }

    /// `file` is the problem file, should the problem not be a known one.
    pub fn new(options: &Options, given: &StatementOptions, file: Option<&Path>) -> Result<Self> {
        if options.method != Method::Tuned {
            return Err(Error::invalid(message!("method-unused")));
        }
        options.start_threads()?;
        if let Some(subject) = Self::named(options)? {
            given.refuse_all()?;
            return Ok(subject);
        }
        if let Some(path) = file.filter(|path| Language::of(path).is_some()) {
            return Err(Error::invalid(message!("program-for-problem", file = input::name(path))));
        }
        Statement::read(file, given).map(Self::Described)
    }

    /// Refuses the puzzles' options for a problem that is no puzzle.
    pub fn refuse_rules(&self, rules: &parlor::PuzzleOptions) -> Result<()> {
        match self {
            Self::Known(_) => Ok(()),
            Self::Judged(_) => rules.given().first().map_or(Ok(()), |option| self.refuse(option)),
            Self::Described(_) => rules.refuse_all(),
        }
    }

    /// Refuses an option that would change the rules of a judge's problem.
    pub fn refuse(&self, option: &str) -> Result<()> {
        let Self::Judged(problem) = self else { return Ok(()) };
        Err(Error::invalid(message!("judge-own-rules", name = problem.named().name, option)))
    }

    /// The NAME of the files NAME.in and NAME.out, if one of the problem's judges wants them.
    pub fn files(&self) -> Option<&'static str> {
        if let Self::Judged(problem) = self { problem.files() } else { None }
    }

    pub fn call(&self) -> Option<Call> {
        match self {
            Self::Known(Known { puzzle: AnyPuzzle::Duel(duel), .. }) => duel.call(),
            Self::Known(Known { puzzle: AnyPuzzle::Toggle(toggle), .. }) => toggle.call(),
            Self::Known(Known { puzzle: AnyPuzzle::Pairs(pairs), .. }) => pairs.call(),
            Self::Judged(problem) => problem.call(),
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
            Self::Judged(problem) => problem.named().time_limit(),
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
            Self::Judged(problem) => job.run(problem),
            Self::Described(statement) => statement.run(needs, cancel, job),
        }
    }
}
