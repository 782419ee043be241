//! Every format as a [`Problem`]: the layout draws and shrinks, and the rules steer and judge.

use std::borrow::Cow;

use itertools::Itertools;

use super::mistakes::by_case;
use super::{Format, JudgesInput, JudgesProblem, has_same_words};
use crate::judges::site::Spacing;
use crate::problem::{
    Answered, Call, Checked, Comparison, Draw, Judging, KnownMistake, Problem, Step, Weight,
};
use crate::text::{Lines, Text};
use crate::{Error, Flaw, Message, Random, Result, Space, message};

impl Problem for JudgesProblem {
    type Input = JudgesInput;
    /// The output for each case.
    type Answer = Vec<String>;

    fn sizes(&self) -> Vec<u64> {
        self.layout(true).sizes()
    }

    fn draw(&self, random: &mut Random, draw: Draw, _: Judging) -> Result<JudgesInput> {
        let input = JudgesInput { values: self.layout(true).draw(random, draw)?, is_drawn: true };
        let steered = self.cases_of(&input, &self.limits).map(|case| {
            let edits = self.format.rules.steer(&case, random, draw);
            (case, edits)
        });
        Ok(self.edited(&input, steered).expect("steering keeps the limits"))
    }

    fn load(&self, lines: Lines) -> Result<JudgesInput> {
        let Text { name, text } = lines.into_text()?;
        let values = self.layout(false).read_unprinted(&name, &text)?;
        Ok(JudgesInput { values, is_drawn: false })
    }

    /// An empty line that ends each case stands only between them.
    fn text<'a>(&self, input: &'a JudgesInput) -> Cow<'a, str> {
        let text = input.values.text();
        text.strip_suffix('\n').filter(|rest| rest.ends_with('\n')).unwrap_or(text).into()
    }

    fn weight(&self, input: &JudgesInput) -> Weight {
        let Weight { elements, magnitude } = input.values.weight();
        let efforts =
            self.cases_of(input, &self.limits).map(|case| self.format.rules.effort(&case));
        let effort = u128::from(efforts.sum::<u64>());
        Weight { elements, magnitude: effort << u64::BITS | magnitude.min(u64::MAX.into()) }
    }

    fn steps<'a>(
        &'a self,
        input: &'a JudgesInput,
    ) -> impl Iterator<Item = Step<'a, JudgesInput>> + Send + 'a {
        let of_layout = self.layout(input.is_drawn).simpler(&input.values).map(|step| -> Step<_> {
            Box::new(|| step().map(|values| JudgesInput { values, ..*input }))
        });
        let of_rules = self.cases_of(input, &self.limits).flat_map(move |case| {
            self.format.rules.simpler(&case).into_iter().map(move |step| -> Step<_> {
                let case = case.clone();
                Box::new(move || self.edited(input, [(case, step()?)]))
            })
        });
        let judging = Judging::strict(&self.limits);
        of_layout.chain(of_rules).map(move |step| -> Step<_> {
            Box::new(move || {
                step().filter(|next| matches!(self.objection(next, judging), Ok(None)))
            })
        })
    }

    fn answer(&self, input: &JudgesInput, judging: Judging) -> Result<Answered<Vec<String>>> {
        match self.outputs(input, judging.limits) {
            Err(Error::Stopped) => Ok(Answered::OutOfReach),
            outputs => outputs.map(Answered::Known),
        }
    }

    fn expected<'a>(&self, outputs: &'a Vec<String>) -> Cow<'a, str> {
        outputs.concat().into()
    }

    fn flaw(
        &self,
        input: &JudgesInput,
        outputs: &Vec<String>,
        got: &str,
        judging: Judging,
    ) -> Result<Option<Flaw>> {
        let right = outputs.concat();
        let comparison = Comparison::default();
        let cause = match (self.format.rules.checker(), self.call()) {
            (Some(check), _) => self.cases_of(input, judging.limits).find_map(|it| check(&it, got)),
            (None, Some(_)) => comparison.values(&right, got),
            (None, None) => comparison
                .words(&right, got)
                .or_else(|| Spacing::at(self.named().site()).fault(&right, got)),
        };
        Ok(cause.map(|cause| {
            let mut cases = outputs.iter().zip(by_case(outputs, got));
            let index = cases.position(|(right, got)| !has_same_words(right, &got));
            Flaw { index: index.unwrap_or(0), cause }
        }))
    }

    fn call(&self) -> Option<Call> {
        self.layout(true).call()
    }

    fn objection(&self, input: &JudgesInput, judging: Judging) -> Result<Option<Message>> {
        let mut cases = self.cases_of(input, judging.limits);
        cases.find_map(|case| self.format.rules.objection(&case).transpose()).transpose()
    }

    fn doubt(&self, input: &JudgesInput) -> Option<Message> {
        self.cases_of(input, &self.limits).find_map(|case| self.format.rules.doubt(&case))
    }

    fn fixed_inputs(&self) -> Result<Vec<(String, JudgesInput)>> {
        let Format { samples, traps, .. } = self.format;
        let samples =
            (1..).zip(*samples).map(|(number, (text, _))| (format!("sample-{number}"), text));
        let traps = (1..).zip(*traps).map(|(number, text)| (format!("trap-{number}"), text));
        samples.chain(traps).map(|(name, text)| self.fixed(name, text)).try_collect()
    }

    fn smallest(&self) -> impl Iterator<Item = JudgesInput> + Send + '_ {
        let judging = Judging::strict(&self.limits);
        let inputs =
            self.layout(true).smallest().map(|values| JudgesInput { values, is_drawn: true });
        inputs.filter(move |input| matches!(self.objection(input, judging), Ok(None)))
    }

    fn every_input(&self) -> Result<Space<'_, JudgesInput>> {
        Err(Error::invalid(message!("judge-no-space")))
    }

    fn known_mistakes(&self) -> Vec<KnownMistake<'_, Self>> {
        self.mistakes()
    }

    fn has_largest(&self) -> bool {
        true
    }

    fn lengths(&self, input: &JudgesInput) -> Vec<(String, u64)> {
        input.values.lengths()
    }

    fn review(&self, input: Lines, output: &str, judging: Judging) -> Result<Checked> {
        let input = self.load(input)?;
        let outputs = self.outputs(&input, judging.limits)?;
        let flaw = self.flaw(&input, &outputs, output, judging)?;
        Ok(flaw.map_or(Checked::Right { cases: outputs.len() }, Checked::Wrong))
    }
}
