//! A test suite that a teacher can hand out.

use itertools::Itertools;

use crate::{Behaviour, Error, Limits, Method, Mistake, Observed, Result, Testable, seeded};

/// The random inputs to try against each mistake: many at the judge's sizes, and few above them.
const DRAWS: usize = 400;
const DRAWS_WHEN_LARGE: usize = 10;
const LARGE_BULK: usize = 16;
/// Shrinking tries no more than this many inputs for each draw that was allowed.
const STEPS_A_DRAW: usize = 5;

/// One input with its right output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Test {
    /// A name that suits a file.
    pub name: String,
    /// The input.
    pub input: String,
    /// The output.
    pub output: String,
}

/// The fixed cases, a small input against each known mistake, and `count` random cases.
///
/// A mistake that no input of this size can show has no test. The same seed gives the same suite.
/// An answer that cannot be proven within `limits` is an error.
pub fn suite<P: Testable>(puzzle: &P, seed: u64, count: u64, limits: &Limits) -> Result<Vec<Test>> {
    let setter = Setter { puzzle, limits, memo: P::Memo::default() };
    let mut tests = Vec::new();
    for (name, case) in puzzle.fixed_cases()? {
        tests.push(setter.test(name.to_owned(), &[case])?);
    }
    for mistake in puzzle.mistakes() {
        if let Some(cases) = setter.against(&mistake, seed)? {
            tests.push(setter.test(format!("mistake-{}", mistake.name), &cases)?);
        }
    }
    let (mut random, width) = (seeded(seed), count.to_string().len());
    for number in 1..=count {
        let case = puzzle.random_case(&mut random, 1.0)?;
        tests.push(setter.test(format!("random-{number:0width$}"), &[case])?);
    }
    if P::CASES_A_RUN > 1 {
        let cases = (0..P::CASES_A_RUN).map(|_| puzzle.random_case(&mut random, 1.0));
        tests.push(setter.test("longest-input".to_owned(), &cases.collect::<Result<Vec<_>>>()?)?);
    }
    Ok(tests)
}

struct Setter<'a, P: Testable> {
    puzzle: &'a P,
    limits: &'a Limits,
    memo: P::Memo,
}

impl<P: Testable> Setter<'_, P> {
    fn test(&self, name: String, cases: &[P::Case]) -> Result<Test> {
        let output = self.puzzle.output(&self.answers(cases)?);
        Ok(Test { name, input: self.puzzle.input(cases), output })
    }

    fn answers(&self, cases: &[P::Case]) -> Result<Vec<P::Answer>> {
        let answer = |case| {
            let solved = self.puzzle.solve_sharing(case, Method::Tuned, self.limits, &self.memo)?;
            Some(solved.answer).filter(|answer| self.puzzle.is_proven(answer)).ok_or(Error::Stopped)
        };
        cases.iter().map(answer).collect()
    }

    /// A small input on which a program with this mistake fails.
    fn against(&self, mistake: &Mistake<P>, seed: u64) -> Result<Option<Vec<P::Case>>> {
        let mut random = seeded(seed);
        let bulk = self.puzzle.bulk(&self.puzzle.random_case(&mut random, 1.0)?);
        let draws = if bulk > LARGE_BULK { DRAWS_WHEN_LARGE } else { DRAWS };
        for draw in 0..draws {
            let fullness = (draw + 1) as f64 / draws as f64;
            let length = 1 + draw % P::CASES_A_RUN.min(2);
            let cases = (0..length).map(|_| self.puzzle.random_case(&mut random, fullness));
            let cases: Vec<_> = cases.try_collect()?;
            if self.exposes(mistake, &cases)? {
                return self.shrink(mistake, cases, STEPS_A_DRAW * draws).map(Some);
            }
        }
        Ok(None)
    }

    fn shrink(
        &self,
        mistake: &Mistake<P>,
        mut cases: Vec<P::Case>,
        most_steps: usize,
    ) -> Result<Vec<P::Case>> {
        let weigh = |case: &P::Case| -> Result<_> {
            let answer = self.answers(std::slice::from_ref(case))?.remove(0);
            Ok((self.puzzle.complexity(case, &answer), answer))
        };
        let mut steps = 0..most_steps;
        for place in 0..cases.len() {
            'simplify: loop {
                let (complexity, answer) = weigh(&cases[place])?;
                for (case, _) in
                    self.puzzle.simpler(&cases[place], &answer).into_iter().zip(&mut steps)
                {
                    let changed = [&cases[..place], &[case], &cases[place + 1..]].concat();
                    if weigh(&changed[place])?.0 < complexity && self.exposes(mistake, &changed)? {
                        cases = changed;
                        continue 'simplify;
                    }
                }
                break;
            }
        }
        Ok(cases)
    }

    /// Whether the mistake rules out the right output. A mistake of order never does, so for that
    /// it is enough that the list after the first line, given backwards, is allowed and wrong.
    fn exposes(&self, mistake: &Mistake<P>, cases: &[P::Case]) -> Result<bool> {
        if !cases.iter().all(|case| self.puzzle.suits_mistakes(case)) {
            return Ok(false);
        }
        let answers = &self.answers(cases)?;
        let allows = |output: &str| {
            let behaviour = Behaviour::Printed(output);
            (mistake.allows)(self.puzzle, &Observed { cases, answers, behaviour })
        };
        let right = self.puzzle.output(answers);
        let mut lines = right.lines();
        let backwards = lines.next().into_iter().chain(lines.rev()).join("\n");
        let is_wrong = self.puzzle.check(cases, answers, &backwards, false).is_err();
        Ok(!allows(&right) || (is_wrong && allows(&backwards)))
    }
}
