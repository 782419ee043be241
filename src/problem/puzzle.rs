//! A puzzle as a problem: an input is a list of cases, and parlor's own solver knows the answers.

use std::borrow::Cow;
use std::io::Write;
use std::time::Duration;

use itertools::Itertools;
use rand::RngExt;
use rayon::prelude::*;

use super::{
    Answered, Call, Cases, Checked, Draw, Generation, Judging, KnownMistake, Problem, Step, Weight,
    stream,
};
use crate::testable::output_lines;
use crate::text::Lines;
use crate::{
    Error, Flaw, Limits, Message, Method, Mistake, Observed, Puzzle, Random, Result, Space,
    Testable, message, seeded,
};

/// A case's size counts its fullness in so many parts.
const FULLEST: u64 = 6;
/// A case that takes longer than this to solve is too heavy to be a step towards a small one.
const WEIGHING: Duration = Duration::from_secs(5);
/// Cases are generated in blocks of about this many cards or cells, each from its own stream.
const BLOCK_BULK: usize = 1 << 16;
const BLOCKS_A_THREAD: usize = 4;
/// The most cards or cells to hold at once, unless one case has more.
const MOST_BULK: usize = 1 << 26;

impl<P: Testable> Problem for P {
    type Input = Vec<P::Case>;
    type Answer = Vec<<P as Puzzle>::Answer>;

    fn sizes(&self) -> Vec<u64> {
        (1..=FULLEST).collect()
    }

    fn draw(&self, random: &mut Random, draw: Draw, _: Judging) -> Result<Self::Input> {
        let shortfall = if draw.is_full { 0.0 } else { random.random() };
        let fullness = (draw.size as f64 - shortfall) / FULLEST as f64;
        let make = if draw.is_extreme { P::extreme_case } else { P::random_case };
        Ok(vec![make(self, random, fullness)?])
    }

    fn load(&self, lines: Lines) -> Result<Self::Input> {
        self.read(lines).collect()
    }

    fn text<'a>(&self, cases: &'a Self::Input) -> Cow<'a, str> {
        self.input(cases).into()
    }

    fn weight(&self, cases: &Self::Input) -> Weight {
        let complexity = |case| Some(self.complexity(case, &solved(self, case)?));
        let magnitude = cases.iter().map(|case| u128::from(complexity(case).unwrap_or(u64::MAX)));
        Weight { elements: cases.len() as u64, magnitude: magnitude.sum() }
    }

    fn steps<'a>(
        &'a self,
        cases: &'a Self::Input,
    ) -> impl Iterator<Item = Step<'a, Self::Input>> + Send + 'a {
        let count = cases.len();
        let lengths = std::iter::successors(Some(count / 2), |length| Some(length / 2));
        let dropped = lengths.take_while(|&length| length > 0).flat_map(move |length| {
            (0..count).step_by(length).map(move |start| (start..count.min(start + length), None))
        });
        let simplified = cases.iter().enumerate().flat_map(|(place, case)| {
            let simpler = solved(self, case).map(|answer| self.simpler(case, &answer));
            simpler.into_iter().flatten().map(move |case| (place..place + 1, Some(case)))
        });
        dropped.chain(simplified).map(move |(old, new)| -> Step<_> {
            Box::new(move || {
                Some([&cases[..old.start], new.as_slice(), &cases[old.end..]].concat())
            })
        })
    }

    fn answer(
        &self,
        cases: &Self::Input,
        judging: Judging,
    ) -> Result<Answered<<Self as Problem>::Answer>> {
        let memo = P::Memo::default();
        let mut answers = Vec::with_capacity(cases.len());
        for case in cases {
            match self.solve_sharing(case, Method::Tuned, judging.limits, &memo) {
                Ok(solved) if self.is_proven(&solved.answer) => answers.push(solved.answer),
                Ok(_) | Err(Error::Stopped) => return Ok(Answered::OutOfReach),
                Err(error) => return Err(error),
            }
        }
        Ok(Answered::Known(answers))
    }

    fn expected<'a>(&self, answers: &'a <Self as Problem>::Answer) -> Cow<'a, str> {
        self.output(answers).into()
    }

    fn flaw(
        &self,
        cases: &Self::Input,
        answers: &<Self as Problem>::Answer,
        output: &str,
        judging: Judging,
    ) -> Result<Option<Flaw>> {
        Ok(self.check(cases, answers, output, judging.any_order).err())
    }

    fn call(&self) -> Option<Call> {
        let parameters = P::PARAMETERS.iter().map(ToString::to_string).collect_vec();
        (!parameters.is_empty()).then(|| Call { name: "solution".into(), parameters })
    }

    fn doubt(&self, cases: &Self::Input) -> Option<Message> {
        cases.iter().find_map(|case| self.caveat(case))
    }

    fn fixed_inputs(&self) -> Result<Vec<(String, Self::Input)>> {
        let cases = self.fixed_cases()?.into_iter();
        Ok(cases.map(|(name, case)| (name.to_owned(), vec![case])).collect())
    }

    fn every_input(&self) -> Result<Space<'_, Self::Input>> {
        let Space { description, count, cases } = self.every_case()?;
        Ok(Space { description, count, cases: Box::new(cases.map(|case| vec![case])) })
    }

    fn known_mistakes(&self) -> Vec<KnownMistake<'_, Self>> {
        let known = |Mistake { name, sentence, allows }: Mistake<P>| KnownMistake::<Self> {
            name,
            sentence,
            allows: Box::new(move |cases, answers, behaviour| {
                let suits = cases.iter().all(|case| self.suits_mistakes(case));
                suits.then(|| allows(self, &Observed { cases, answers, behaviour }))
            }),
        };
        self.mistakes().into_iter().map(known).collect()
    }

    fn cases(&self) -> Option<&dyn Cases<Self>> {
        Some(self)
    }

    fn generate(&self, batch: Generation, _: Judging, out: &mut impl Write) -> Result<()> {
        let Generation { seed, count: total, json, .. } = batch;
        if total == 0 {
            return Err(Error::invalid(message!("gen-no-cases")));
        }
        let bulk = match total {
            1 => BLOCK_BULK,
            _ => self.bulk(&self.random_case(&mut seeded(seed), 1.0)?),
        };
        let length = BLOCK_BULK.div_ceil(bulk);
        let block = |index: u64| -> Result<Vec<u8>> {
            let mut random = stream(seed, index);
            let mut text = Vec::new();
            for number in (index * length as u64 + 1..=total).take(length) {
                let case = self.random_case(&mut random, 1.0)?;
                if json {
                    super::suite::write_json(number, &self.input(&[case]), &mut text)?;
                } else {
                    self.write_case(number, total, &case, &mut text);
                }
            }
            Ok(text)
        };
        let at_once = (MOST_BULK / bulk).clamp(1, BLOCKS_A_THREAD * rayon::current_num_threads());
        let blocks = total.div_ceil(length as u64);
        for first in (0..blocks).step_by(at_once) {
            let indices = first..blocks.min(first.saturating_add(at_once as u64));
            let texts: Vec<_> = indices.into_par_iter().map(block).collect::<Result<_>>()?;
            texts.iter().try_for_each(|text| out.write_all(text))?;
        }
        Ok(())
    }

    fn review(&self, input: Lines, output: &str, judging: Judging) -> Result<Checked> {
        super::check(self, self.read(input), output, judging.any_order, judging.limits)
    }
}

impl<P: Testable> Cases<P> for P {
    fn most(&self) -> usize {
        P::CASES_A_RUN
    }

    fn count(&self, cases: &Vec<P::Case>) -> usize {
        cases.len()
    }

    fn join(&self, inputs: Vec<Vec<P::Case>>) -> Vec<P::Case> {
        inputs.concat()
    }

    fn divide(&self, cases: &Vec<P::Case>) -> Vec<Vec<P::Case>> {
        cases.chunks(P::CASES_A_RUN).map(<[_]>::to_vec).collect()
    }

    fn right(
        &self,
        cases: &Vec<P::Case>,
        answers: &Vec<<P as Puzzle>::Answer>,
        output: &str,
        any_order: bool,
    ) -> usize {
        let mut lines = output_lines(output);
        let numbered = (1..).zip(cases.iter().zip(answers));
        numbered
            .filter(|&(number, (case, answer))| {
                self.judge(number, case, answer, &mut lines, any_order).is_ok()
            })
            .count()
    }
}

fn solved<P: Puzzle>(puzzle: &P, case: &P::Case) -> Option<P::Answer> {
    let limits = Limits { time: WEIGHING, ..Limits::default() };
    let answer = puzzle.solve(case, Method::Tuned, &limits).ok()?.answer;
    puzzle.is_proven(&answer).then_some(answer)
}
