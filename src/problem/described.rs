//! A problem that its user describes: by a layout, and by programs that know what the layout cannot.

use std::borrow::Cow;
use std::sync::Arc;
use std::time::Duration;

use itertools::Either;
use rand::RngExt;

use super::helpers::{ask_checker, has_own_bug, help, last_words, opening};
use super::{Answered, Call, Comparison, Draw, Judging, Problem, Step, Weight, plain_text};
use crate::layout::{self, Layout};
use crate::program::{Argument, Outcome, Program, Run};
use crate::text::{Lines, Text};
use crate::{Error, Flaw, Message, Random, Result, message, seeded};

/// A sample's answer is given, so the reference gets only a glance at it.
const GLANCE: Duration = Duration::from_secs(1);
/// What runtimes say when recursion goes too deep, as a brute force's does on a large input.
const TOO_DEEP: [&str; 3] = ["RecursionError", "StackOverflowError", "Maximum call stack"];
/// No input with fewer words, and a smaller total, calls for such a depth.
const DEEP_INPUT: u128 = 200;
/// A reference that prints nothing for so many inputs is taken never to print.
const SILENT_INPUTS: usize = 40;
const SILENT_SIZES: usize = 8;
/// Seeds fit the `int` that a generator may read them into.
const SEEDS: u64 = 1 << 31;

/// A problem file, with the programs that it names. It needs a layout or a generator.
#[derive(Default)]
pub struct Described<'a> {
    /// What an input looks like.
    pub layout: Option<&'a Layout>,
    /// The program that is taken to be right.
    pub reference: Option<&'a dyn Program>,
    /// Judges an output in place of the comparison. It is called as `INPUT OUTPUT ANSWER`.
    pub checker: Option<&'a dyn Program>,
    /// Reads an input, and ends well if that is allowed.
    pub validator: Option<&'a dyn Program>,
    /// Prints an input for a seed, in place of the layout's own drawing.
    pub generator: Option<&'a dyn Program>,
    /// What counts as the same answer.
    pub comparison: Comparison,
    /// The statement's examples.
    pub samples: Vec<Sample>,
}

/// One input of a [`Described`] problem.
#[derive(Clone)]
pub enum Instance {
    /// Values that keep the layout's limits.
    Values(layout::Input),
    /// Text, where there is no layout.
    Text(Arc<str>),
}

/// An example from a statement.
#[derive(Clone)]
pub struct Sample {
    /// A name that suits a file.
    pub name: String,
    /// The input.
    pub input: Instance,
    /// The output that the statement gives.
    pub output: Option<String>,
}

impl Instance {
    fn text(&self) -> &str {
        match self {
            Self::Values(values) => values.text(),
            Self::Text(text) => text,
        }
    }
}

impl Described<'_> {
    /// The layout, unless a generator makes the inputs.
    fn drawing_layout(&self) -> Option<&Layout> {
        self.layout.filter(|_| self.generator.is_none())
    }

    fn ask_generator(&self, seed: u64, judging: Judging) -> Result<Instance> {
        let generator = self.generator.ok_or_else(|| Error::invalid(message!("needs-inputs")))?;
        let arguments = [Argument::Number(seed)];
        let run = help(generator, "", &arguments, judging, |outcome| *outcome == Outcome::Ended)?;
        let seed = seed.to_string();
        if run.outcome != Outcome::Ended {
            let (ending, errors) = (run.ending(), last_words(&run));
            return Err(Error::invalid(message!("generator-fails", seed, ending, errors)));
        }
        self.load(Lines::of_text("generator", &run.output)).map_err(|error| {
            Error::invalid(message!("generator-breaks-limits", seed, cause = error.message()))
        })
    }

    fn ask_reference(&self, input: &str, judging: Judging) -> Result<Answered<String>> {
        let Some(reference) = self.reference else {
            // A checker may need no answer.
            let answer = self.checker.map(|_| Answered::Known(String::new()));
            return answer.ok_or_else(|| Error::invalid(message!("needs-reference")));
        };
        let run = reference.run(input, judging.terms(judging.patience))?;
        Ok(match run.outcome {
            Outcome::Ended => Answered::Known(run.output),
            _ if is_too_deep(&run, input) => Answered::OutOfReach,
            Outcome::Exited(_) | Outcome::Crashed(_) | Outcome::Undefined(_) => {
                Answered::Crashed(Box::new(run))
            }
            _ => Answered::OutOfReach,
        })
    }

    /// A checker that crashes may exit as one that rejects does. Then it rejects the answer too.
    fn check(
        &self,
        checker: &dyn Program,
        files: [&str; 3],
        judging: Judging,
    ) -> Result<Option<Message>> {
        let [input, _, answer] = files;
        let rejection = ask_checker(checker, files, judging)?;
        if rejection.is_some()
            && judging.alone
            && self.reference.is_some()
            && let Some(cause) = ask_checker(checker, [input, answer, answer], judging)?
        {
            let input = opening(input);
            return Err(Error::invalid(message!("checker-rejects-reference", cause, input)));
        }
        Ok(rejection)
    }

    /// An empty answer may be right, but not to every input.
    fn require_an_answer(&self, judging: Judging) -> Result<()> {
        if self.reference.is_none() || self.layout.is_none() && self.generator.is_none() {
            return Ok(());
        }
        let judging = Judging { patience: GLANCE, alone: false, ..judging };
        let mut random = seeded(0);
        for (number, size) in
            (0..SILENT_INPUTS).zip(self.sizes().into_iter().take(SILENT_SIZES).cycle())
        {
            let draw = Draw { size, is_full: true, is_extreme: number % 3 == 0 };
            let input = self.draw(&mut random, draw, judging)?;
            let answered = self.ask_reference(input.text(), judging)?;
            if !matches!(answered, Answered::Known(answer) if answer.trim().is_empty()) {
                return Ok(());
            }
        }
        Err(Error::invalid(message!("reference-silent")))
    }

    /// A reference that gets a sample wrong would have right programs blamed.
    fn test_reference(&self, sample: &Sample, given: &String, judging: Judging) -> Result<()> {
        let judging = Judging { patience: GLANCE, alone: true, ..judging };
        if self.reference.is_some()
            && let Answered::Known(output) = self.ask_reference(sample.input.text(), judging)?
            && let Some(Flaw { cause, .. }) = self.flaw(&sample.input, given, &output, judging)?
        {
            return Err(Error::invalid(message!(
                "reference-fails-sample",
                name = &sample.name,
                cause
            )));
        }
        Ok(())
    }
}

impl Problem for Described<'_> {
    type Input = Instance;
    type Answer = String;

    fn sizes(&self) -> Vec<u64> {
        self.drawing_layout().map_or(vec![1], Layout::sizes)
    }

    fn draw(&self, random: &mut Random, draw: Draw, judging: Judging) -> Result<Instance> {
        match self.drawing_layout() {
            Some(layout) => layout.draw(random, draw).map(Instance::Values),
            None => self.ask_generator(random.random_range(1..SEEDS), judging),
        }
    }

    fn load(&self, lines: Lines) -> Result<Instance> {
        let Text { name, text } = lines.into_text()?;
        match self.layout {
            Some(layout) => layout.read(&name, &text).map(Instance::Values),
            None => Ok(Instance::Text(text.into())),
        }
    }

    fn text<'a>(&self, input: &'a Instance) -> Cow<'a, str> {
        input.text().into()
    }

    fn weight(&self, input: &Instance) -> Weight {
        match input {
            Instance::Values(values) => values.weight(),
            Instance::Text(text) => plain_text::weight(text),
        }
    }

    fn steps<'a>(
        &'a self,
        input: &'a Instance,
    ) -> impl Iterator<Item = Step<'a, Instance>> + Send + 'a {
        match (input, self.layout) {
            (Instance::Values(values), Some(layout)) => {
                let wrap =
                    |step: Step<'a, _>| -> Step<_> { Box::new(|| step().map(Instance::Values)) };
                Either::Left(layout.simpler(values).map(wrap))
            }
            _ => {
                let wrap = |step: Step<'a, String>| -> Step<_> {
                    Box::new(|| step().map(|text| Instance::Text(text.into())))
                };
                let steps = self.validator.map(|_| plain_text::steps(input.text()));
                Either::Right(steps.into_iter().flatten().map(wrap))
            }
        }
    }

    fn answer(&self, input: &Instance, judging: Judging) -> Result<Answered<String>> {
        match self.samples.iter().find(|sample| sample.input.text() == input.text()) {
            Some(sample @ Sample { output: Some(given), .. }) => {
                self.test_reference(sample, given, judging)?;
                Ok(Answered::Known(given.clone()))
            }
            _ => self.ask_reference(input.text(), judging),
        }
    }

    fn expected<'a>(&self, answer: &'a String) -> Cow<'a, str> {
        answer.into()
    }

    fn flaw(
        &self,
        input: &Instance,
        answer: &String,
        output: &str,
        judging: Judging,
    ) -> Result<Option<Flaw>> {
        let any_order = self.comparison.any_order || judging.any_order;
        let comparison = Comparison { any_order, ..self.comparison };
        let cause = match self.checker {
            Some(checker) => self.check(checker, [input.text(), output, answer], judging)?,
            None if self.call().is_some() => comparison.values(answer, output),
            None => comparison.words(answer, output),
        };
        if cause.is_some() && judging.alone && answer.trim().is_empty() {
            self.require_an_answer(judging)?;
        }
        Ok(cause.map(|cause| Flaw { index: 0, cause }))
    }

    fn call(&self) -> Option<Call> {
        self.layout?.call()
    }

    fn objection(&self, input: &Instance, judging: Judging) -> Result<Option<Message>> {
        let Some(validator) = self.validator else { return Ok(None) };
        let is_verdict = |outcome: &Outcome| {
            matches!(outcome, Outcome::Ended | Outcome::Exited(_) | Outcome::Crashed(_))
        };
        let run = help(validator, input.text(), &[], judging, is_verdict)?;
        match run.outcome {
            Outcome::Ended => Ok(None),
            _ if is_verdict(&run.outcome) && !has_own_bug(&run) => {
                Ok(Some(message!("validator-objects", errors = last_words(&run))))
            }
            _ => {
                let (ending, errors) = (run.ending(), last_words(&run));
                Err(Error::invalid(message!("validator-fails", ending, errors)))
            }
        }
    }

    fn fixed_inputs(&self) -> Result<Vec<(String, Instance)>> {
        let named = |sample: &Sample| {
            let name = sample.name.trim_start_matches("sample").trim_start_matches('-');
            (format!("sample-{name}"), sample.input.clone())
        };
        Ok(self.samples.iter().map(named).collect())
    }

    fn smallest(&self) -> impl Iterator<Item = Instance> + Send + '_ {
        self.drawing_layout().map(Layout::smallest).into_iter().flatten().map(Instance::Values)
    }

    fn has_largest(&self) -> bool {
        self.drawing_layout().is_some()
    }

    fn lengths(&self, input: &Instance) -> Vec<(String, u64)> {
        match input {
            Instance::Values(values) => values.lengths(),
            Instance::Text(_) => Vec::new(),
        }
    }
}

fn is_too_deep(run: &Run, input: &str) -> bool {
    let is_large = |Weight { elements, magnitude }| u128::from(elements) + magnitude > DEEP_INPUT;
    TOO_DEEP.iter().any(|sign| run.errors.contains(sign))
        && (input.len() as u128 > DEEP_INPUT || is_large(plain_text::weight(input)))
}
