//! Inputs to hand out: a few at random, or a test suite with its answers.

use std::collections::HashSet;
use std::io::Write;

use itertools::Itertools;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::helpers::last_words;
use super::{Answered, Draw, Generation, Judging, KnownMistake, Problem, stream};
use crate::{Behaviour, Error, Limits, Random, Result, message, seeded};

/// The random inputs to try against each mistake: many where they are short, and few elsewhere.
const DRAWS: usize = 400;
const DRAWS_WHEN_LONG: usize = 10;
const LONG_INPUT: usize = 64;
/// Shrinking tries no more than this many inputs for each draw that was allowed.
const STEPS_A_DRAW: usize = 5;
const SMALLEST_TESTS: usize = 3;
const LARGEST_TESTS: u64 = 3;
/// A validator that objects to so many inputs in a row is taken to object to all.
const MOST_OBJECTIONS: usize = 1000;
const OBJECTIONS_A_SIZE: usize = 20;

/// One input with its right output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Test {
    /// A name that suits a file.
    pub name: String,
    /// The input.
    pub input: String,
    /// The output. It is empty in a suite without answers.
    pub output: String,
}

/// How to make a test suite.
#[derive(Clone, Copy, Debug)]
pub struct Suite {
    /// The same seed gives the same suite.
    pub seed: u64,
    /// The number of random tests.
    pub count: u64,
    /// Whether the tests get their right outputs.
    pub has_answers: bool,
}

/// The tests of a [`Suite`] with answers. An answer that cannot be found within `limits` is an error.
pub fn suite<P: Problem>(problem: &P, seed: u64, count: u64, limits: &Limits) -> Result<Vec<Test>> {
    let suite = Suite { seed, count, has_answers: true };
    let (tests, unanswered) = suite.tests(problem, Judging::strict(limits))?;
    if unanswered.is_empty() { Ok(tests) } else { Err(Error::Stopped) }
}

impl Suite {
    /// The fixed and the smallest inputs, a small one against each known mistake, the random ones,
    /// and the largest. Beside them stand the names of those left out for want of an answer.
    pub fn tests<P: Problem>(
        self,
        problem: &P,
        judging: Judging,
    ) -> Result<(Vec<Test>, Vec<String>)> {
        let (mut tests, mut unanswered) = (Vec::new(), Vec::new());
        let mut reach = usize::MAX;
        for (name, input) in self.inputs(problem, judging)? {
            let text = problem.text(&input).into_owned();
            let answered = match self.has_answers {
                false => Answered::Known(P::Answer::default()),
                // A longer input than one that took too long would only take as long again.
                true if text.len() >= reach => Answered::OutOfReach,
                true => problem.answer(&input, judging)?,
            };
            match answered {
                Answered::Known(answer) => {
                    let output = problem.expected(&answer).into_owned();
                    tests.push(Test { name, input: text, output });
                }
                Answered::OutOfReach if judging.limits.is_cancelled() => {
                    return Err(Error::Stopped);
                }
                Answered::OutOfReach if problem.has_largest() => {
                    reach = reach.min(text.len());
                    unanswered.push(name);
                }
                Answered::OutOfReach => return Err(Error::Stopped),
                Answered::Crashed(run) => {
                    let (ending, errors) = (run.ending(), last_words(&run));
                    let cause = message!("reference-fails", ending, errors);
                    return Err(Error::invalid(message!("gen-in-test", name, cause)));
                }
            }
        }
        Ok((tests, unanswered))
    }

    fn inputs<P: Problem>(self, problem: &P, judging: Judging) -> Result<Vec<(String, P::Input)>> {
        let mut inputs = problem.fixed_inputs()?;
        for (number, input) in (1..).zip(problem.smallest().take(SMALLEST_TESTS)) {
            if problem.objection(&input, judging)?.is_none() {
                inputs.push((format!("smallest-{number}"), input));
            }
        }
        let mut setter = Setter { problem, judging, taken: HashSet::new() };
        for mistake in problem.known_mistakes() {
            if let Some(input) = setter.against(&mistake, self.seed)? {
                setter.taken.insert(problem.text(&input).into_owned());
                inputs.push((format!("mistake-{}", mistake.name), input));
            }
        }
        let sizes = problem.sizes();
        let largest = sizes[sizes.len() - 1];
        let mut random = seeded(self.seed);
        let mut full = |size, is_extreme| {
            allowed(problem, &mut random, Draw { size, is_full: true, is_extreme }, judging)
        };
        let width = self.count.to_string().len();
        for number in 1..=self.count {
            let rung = (number * sizes.len() as u64 / (self.count + 1)) as usize;
            let size = if problem.has_largest() { sizes[rung] } else { largest };
            inputs.push((format!("random-{number:0width$}"), full(size, number % 2 == 0)?));
        }
        for number in (1..=LARGEST_TESTS).filter(|_| problem.has_largest()) {
            inputs.push((format!("largest-{number}"), full(largest, true)?));
        }
        if let Some(cases) = problem.cases().filter(|cases| cases.most() > 1) {
            let all = (0..cases.most()).map(|_| full(largest, false)).try_collect()?;
            inputs.push(("longest-input".to_owned(), cases.join(all)));
        }
        Ok(inputs)
    }
}

/// See [`Problem::generate`].
pub(super) fn generate<P: Problem>(
    problem: &P,
    batch: Generation,
    judging: Judging,
    out: &mut impl Write,
) -> Result<()> {
    if batch.count != 1 && !batch.json {
        return Err(Error::invalid(message!("gen-one-input")));
    }
    let sizes = problem.sizes();
    for number in 1..=batch.count {
        let mut random = stream(batch.seed, number);
        let draw = match batch.size {
            Some(size) => {
                let size = size.clamp(sizes[0], sizes[sizes.len() - 1]);
                Draw { size, is_full: true, is_extreme: true }
            }
            None => Draw {
                size: *sizes.choose(&mut random).expect("a problem has a size"),
                is_full: random.random(),
                is_extreme: random.random(),
            },
        };
        let input = allowed(problem, &mut random, draw, judging)?;
        match batch.json {
            true => write_json(number, &problem.text(&input), out)?,
            false => out.write_all(problem.text(&input).as_bytes())?,
        }
    }
    Ok(())
}

pub(super) fn write_json(number: u64, input: &str, out: &mut impl Write) -> Result<()> {
    Ok(writeln!(out, "{}", serde_json::json!({ "case": number, "input": input }))?)
}

/// Draws until nothing objects. The sizes fall meanwhile, since chance meets a limit more often on
/// a small input.
fn allowed<P: Problem>(
    problem: &P,
    random: &mut Random,
    mut draw: Draw,
    judging: Judging,
) -> Result<P::Input> {
    let smallest = problem.sizes()[0];
    let mut objections = 0;
    loop {
        let input = problem.draw(random, draw, judging)?;
        let Some(objection) = problem.objection(&input, judging)? else { return Ok(input) };
        objections += 1;
        if objections == MOST_OBJECTIONS {
            return Err(Error::invalid(message!("validator-allows-nothing", objection)));
        } else if objections % OBJECTIONS_A_SIZE == 0 {
            let size = smallest.max(draw.size / 2);
            draw = Draw { size, is_full: false, is_extreme: !draw.is_extreme };
        }
    }
}

/// Finds an input against each mistake.
struct Setter<'a, P: Problem> {
    problem: &'a P,
    judging: Judging<'a>,
    /// The inputs that earlier mistakes have.
    taken: HashSet<String>,
}

impl<P: Problem> Setter<'_, P> {
    /// A small input on which a program with this mistake fails.
    fn against(&self, mistake: &KnownMistake<P>, seed: u64) -> Result<Option<P::Input>> {
        let (problem, sizes) = (self.problem, self.problem.sizes());
        let mut random = seeded(seed);
        let mut draw = |size, is_extreme| {
            problem.draw(&mut random, Draw { size, is_full: false, is_extreme }, self.judging)
        };
        let is_long = problem.text(&draw(sizes[0], false)?).len() > LONG_INPUT;
        let draws = if is_long { DRAWS_WHEN_LONG } else { DRAWS };
        let drawn = (0..draws).map(|number| -> Result<_> {
            let size = sizes[number * sizes.len() / draws];
            let input = draw(size, number % 4 == 3)?;
            Ok(match problem.cases().filter(|cases| cases.most() > 1) {
                Some(cases) => cases.join(vec![input, draw(size, false)?]),
                None => input,
            })
        });
        // A mistake that seldom shows may have a fixed case made for it.
        for input in drawn.chain(problem.fixed_inputs()?.into_iter().map(|(_, input)| Ok(input))) {
            let input = input?;
            if self.exposes(mistake, &input)? {
                return self.shrink(mistake, input, STEPS_A_DRAW * draws).map(Some);
            }
        }
        Ok(None)
    }

    fn shrink(
        &self,
        mistake: &KnownMistake<P>,
        mut input: P::Input,
        most_steps: usize,
    ) -> Result<P::Input> {
        let mut allowance = 0..most_steps;
        loop {
            let weight = self.problem.weight(&input);
            let mut lighter = None;
            for (step, _) in self.problem.steps(&input).zip(&mut allowance) {
                if let Some(next) = step().filter(|next| self.problem.weight(next) < weight)
                    && self.exposes(mistake, &next)?
                {
                    lighter = Some(next);
                    break;
                }
            }
            let Some(lighter) = lighter else { return Ok(input) };
            input = lighter;
        }
    }

    /// Whether the mistake rules out the right output. A mistake of order never does, so for that
    /// it is enough that the list after the first line, given backwards, is allowed and wrong.
    fn exposes(&self, mistake: &KnownMistake<P>, input: &P::Input) -> Result<bool> {
        let Self { problem, judging, taken } = self;
        if taken.contains(&*problem.text(input)) {
            return Ok(false);
        }
        let Answered::Known(answer) = problem.answer(input, *judging)? else { return Ok(false) };
        let allows = |output: &str| (mistake.allows)(input, &answer, Behaviour::Printed(output));
        let right = problem.expected(&answer);
        let mut lines = right.lines();
        let backwards = lines.next().into_iter().chain(lines.rev()).join("\n");
        let is_wrong = problem.flaw(input, &answer, &backwards, *judging)?.is_some();
        Ok(allows(&right) == Some(false) || (is_wrong && allows(&backwards) == Some(true)))
    }
}
