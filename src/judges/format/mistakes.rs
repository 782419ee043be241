//! Known mistakes: a model for one case, spread over a whole run.

use itertools::Itertools;

use super::{Case, JudgesProblem};
use crate::problem::KnownMistake;
use crate::testable::output_lines;
use crate::{Behaviour, Message, message};

/// A known way to get a case wrong.
pub(in crate::judges) struct Mistake<'a> {
    pub name: &'static str,
    pub sentence: Message,
    /// Whether a program with just this mistake could behave so, if the case is small enough to say.
    pub allows: Box<Allows<'a>>,
}

type Allows<'a> = dyn Fn(&Case, Behaviour) -> Option<bool> + Sync + 'a;

impl<'a> Mistake<'a> {
    /// One that leaves a program a choice of outputs.
    pub fn allowing(
        name: &'static str,
        sentence: Message,
        allows: impl Fn(&Case, &str) -> Option<bool> + Sync + 'a,
    ) -> Self {
        let allows = move |case: &Case, behaviour: Behaviour| match behaviour {
            Behaviour::Printed(output) => allows(case, output),
            _ => Some(false),
        };
        Self { name, sentence, allows: Box::new(allows) }
    }

    /// One that decides the output.
    pub fn printing(
        name: &'static str,
        sentence: Message,
        output: impl Fn(&Case) -> Option<String> + Sync + 'a,
    ) -> Self {
        Self::allowing(name, sentence, move |case, got| Some(has_same_words(&output(case)?, got)))
    }
}

pub(in crate::judges) fn has_same_words(a: &str, b: &str) -> bool {
    a.split_whitespace().eq(b.split_whitespace())
}

/// Gives each case as many lines as its right output has, and the last case all that are left.
pub(super) fn by_case(rights: &[String], output: &str) -> Vec<String> {
    let mut lines = output_lines(output);
    let share = |(number, right): (usize, &String)| {
        let count = if number < rights.len() { output_lines(right).count() } else { usize::MAX };
        lines.by_ref().take(count).join("\n")
    };
    (1..).zip(rights).map(share).collect()
}

impl JudgesProblem {
    pub(super) fn mistakes(&self) -> Vec<KnownMistake<'_, Self>> {
        let own = self.format.rules.mistakes().into_iter().map(|mistake| self.over_a_run(mistake));
        self.of_printing().into_iter().chain(own).collect()
    }

    fn over_a_run<'a>(&'a self, mistake: Mistake<'a>) -> KnownMistake<'a, Self> {
        let Mistake { name, sentence, allows } = mistake;
        KnownMistake::<Self> {
            name,
            sentence,
            allows: Box::new(move |input, rights, behaviour| {
                let mut cases = self.cases_of(input, &self.limits);
                let Behaviour::Printed(output) = behaviour else {
                    return Some(cases.any(|case| allows(&case, behaviour) == Some(true)));
                };
                let verdicts = cases.zip(by_case(rights, output));
                let verdicts = verdicts.map(|(case, got)| allows(&case, Behaviour::Printed(&got)));
                // One case against it settles the matter, whatever the others leave open.
                verdicts.min_by_key(|verdict| (*verdict != Some(false), verdict.is_some()))?
            }),
        }
    }

    /// Right answers that are printed wrongly.
    fn of_printing(&self) -> Vec<KnownMistake<'_, Self>> {
        let printing = |name, sentence, is_like: fn(&[String], &str) -> bool| KnownMistake::<Self> {
            name,
            sentence,
            allows: Box::new(move |_, rights, behaviour| {
                Some(matches!(behaviour, Behaviour::Printed(output) if is_like(rights, output)))
            }),
        };
        let run_together = printing("no-newline", message!("mistake-no-newline"), |rights, got| {
            rights.iter().map(|right| right.trim_end()).join("") == got.trim_end()
        });
        let letter_case =
            printing("letter-case", message!("mistake-letter-case"), |rights, got| {
                let [right, got] = [&rights.concat(), got].map(str::to_owned);
                let is_respelled =
                    !has_same_words(&right, &got) || !right.contains(char::is_alphabetic);
                is_respelled && has_same_words(&right.to_lowercase(), &got.to_lowercase())
            });
        self.format.cases.map(|_| run_together).into_iter().chain([letter_case]).collect()
    }
}
