//! Finding a problem by what people call it.

use std::time::Duration;

use itertools::Itertools;

use super::{JUDGES, Judge, JudgesProblem, Kind};
use crate::text::human::quoted;
use crate::{Error, Message, PuzzleName, Result, message};

/// A problem under one of its names, which says whose habits apply.
#[derive(Clone, Copy)]
pub struct Named {
    /// The problem.
    pub judge: &'static Judge,
    /// Its name or one of its aliases.
    pub name: &'static str,
}

/// What a judge's problem is to parlor.
#[expect(clippy::large_enum_variant, reason = "a run makes only one")]
pub enum Task {
    /// One of the puzzles, in the puzzle's own text.
    Puzzle {
        /// Which one.
        puzzle: PuzzleName,
        /// Whether any shortest answer is right, in any order.
        any_order: bool,
    },
    /// A problem with a format of its own.
    Format(JudgesProblem),
}

impl Judge {
    /// Its name, and then its aliases.
    pub fn names(&self) -> impl Iterator<Item = &'static str> + Clone {
        [self.name].into_iter().chain(self.aliases.iter().copied())
    }

    /// Whether a word is part of one of its names or titles, in any case and spacing.
    pub fn mentions(&self, word: &str) -> bool {
        let word = plain(word);
        self.names().chain(self.titles.iter().copied()).any(|text| plain(text).contains(&word))
    }
}

impl Named {
    /// The problem with this name, in any case and with or without its hyphen, or with this number.
    ///
    /// A number that several problems have is an error.
    pub fn find(word: &str) -> Result<Option<Self>> {
        Self::among(JUDGES, word)
    }

    pub(super) fn among(judges: &[&'static Judge], word: &str) -> Result<Option<Self>> {
        let wanted = plain(word);
        let is_meant = |named: &Self| {
            let number = wanted.strip_prefix(named.site()).unwrap_or(&wanted);
            named.name == wanted || named.has_number(number)
        };
        let meant =
            |&judge: &&'static Judge| judge.names().map(|name| Self { judge, name }).find(is_meant);
        judges.iter().filter_map(meant).at_most_one().map_err(|several| {
            let names = Message::list(several.map(|named| named.name));
            Error::invalid(message!("judge-ambiguous", word = quoted(word), names))
        })
    }

    /// The time that a program gets for one input, where that is known.
    pub fn time_limit(self) -> Option<Duration> {
        self.judge.seconds.at(self.site()).map(Duration::from_secs)
    }

    /// Makes the problem. This is when its layout is first read.
    pub fn task(self) -> Task {
        match &self.judge.kind {
            &Kind::Puzzle { puzzle, any_order } => Task::Puzzle { puzzle, any_order },
            Kind::Format(format) => Task::Format(JudgesProblem::new(self, format)),
        }
    }

    /// The judge, such as `poj`.
    pub(super) fn site(self) -> &'static str {
        self.name.split_once('-').map_or("", |(site, _)| site)
    }

    /// Luogu's numbers may be given without their `P`.
    fn has_number(self, wanted: &str) -> bool {
        self.name.split_once('-').is_some_and(|(_, number)| {
            number.eq_ignore_ascii_case(wanted) || number.strip_prefix('P') == Some(wanted)
        })
    }
}

fn plain(text: &str) -> String {
    text.replace(['-', '_', ' '], "").to_lowercase()
}
