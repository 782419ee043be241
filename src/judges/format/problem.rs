//! The one type that serves every format: its layouts, its cases and their answers.

use std::sync::OnceLock;

use itertools::Either;
use textwrap::dedent;

use super::{Case, Edits, Format};
use crate::judges::Named;
use crate::layout::{self, Layout, ProblemFile};
use crate::picture::Picture;
use crate::{Error, Limits, Result, message, toggle};

/// A judge's problem, with its own input and output. parlor knows the answers.
pub struct JudgesProblem {
    named: Named,
    pub(super) format: &'static Format,
    reading: OnceLock<Layout>,
    drawing: OnceLock<Layout>,
    /// For the solving that weighs an input, or models a mistake.
    pub(super) limits: Limits,
    memo: toggle::Memo,
}

/// An input of a [`JudgesProblem`].
#[derive(Clone, Debug)]
pub struct JudgesInput {
    pub(super) values: layout::Input,
    /// Whether it keeps the limits for drawing, and not only those for reading.
    pub(super) is_drawn: bool,
}

impl JudgesProblem {
    pub(in crate::judges) fn new(named: Named, format: &'static Format) -> Self {
        Self {
            named,
            format,
            reading: OnceLock::new(),
            drawing: OnceLock::new(),
            limits: Limits::default(),
            memo: toggle::Memo::default(),
        }
    }

    /// The name that it was asked for by.
    pub fn named(&self) -> Named {
        self.named
    }

    /// The NAME of NAME.in and NAME.out, if USACO sets this problem with such files.
    pub fn files(&self) -> Option<&'static str> {
        self.format.files
    }

    /// The number of cases in an input.
    pub fn count(&self, input: &JudgesInput) -> usize {
        self.cases_of(input, &self.limits).count()
    }

    /// The judge's output for each case. An input that the judge never gives is an error.
    pub fn outputs(&self, input: &JudgesInput, limits: &Limits) -> Result<Vec<String>> {
        self.cases_of(input, limits).map(|case| self.format.rules.output(&case)).collect()
    }

    /// Draws the answer to a case, counted from 0.
    pub fn picture(&self, input: &JudgesInput, index: usize, limits: &Limits) -> Result<Picture> {
        let case = self.cases_of(input, limits).nth(index).ok_or_else(|| {
            let number = (index + 1).to_string();
            Error::invalid(message!("explain-no-such-case", number, total = self.count(input)))
        })?;
        self.format.rules.picture(&case)
    }

    pub(in crate::judges) fn cases_of<'a>(
        &'a self,
        input: &'a JudgesInput,
        limits: &'a Limits,
    ) -> impl Iterator<Item = Case<'a>> + Send {
        let rounds = match self.format.cases {
            Some(name) => Either::Left(input.values.rounds(name)),
            None => Either::Right(std::iter::once(input.values.whole())),
        };
        (1..).zip(rounds).map(move |(number, values)| Case {
            values,
            number,
            limits,
            memo: &self.memo,
        })
    }

    pub(super) fn layout(&self, is_drawn: bool) -> &Layout {
        let Format { layout, when_read, when_drawn, .. } = self.format;
        let (parsed, more) = match when_drawn.at(self.named.site()).filter(|_| is_drawn) {
            Some(when_drawn) => (&self.drawing, when_drawn),
            None => (&self.reading, *when_read),
        };
        parsed.get_or_init(|| {
            let file = ProblemFile::parse(self.named.name, &format!("{}\n{more}", dedent(layout)));
            file.unwrap_or_else(|error| panic!("the tests have read every layout: {error}")).layout
        })
    }

    pub(super) fn fixed(&self, name: String, text: &str) -> Result<(String, JudgesInput)> {
        let values = self.layout(true).read(&name, text)?;
        Ok((name, JudgesInput { values, is_drawn: true }))
    }

    pub(super) fn edited<'a>(
        &self,
        input: &JudgesInput,
        edits: impl IntoIterator<Item = (Case<'a>, Edits)>,
    ) -> Option<JudgesInput> {
        let changes = edits.into_iter().flat_map(|(case, edits)| {
            edits.into_iter().map(move |(name, codes)| (case.values.clone(), name, codes))
        });
        let values = self.layout(input.is_drawn).rewritten(&input.values, changes)?;
        Some(JudgesInput { values, ..*input })
    }
}
