//! A user's program in a race.

use std::io::ErrorKind;
use std::path::Path;

use parlor::hunt::{Outcome, Program, Run, Terms};
use parlor::{Error, Result, Testable};

use crate::input;
use crate::options::Options;
use crate::runner::{Origin, ProgramOptions, Runner};

/// The race comes before the answers are known, so this stands in for their length.
const ANSWER_BYTES_AN_INPUT_BYTE: usize = 64;

/// The runs that a judge would make on some cases, up to the first that does not end well.
pub struct Guest {
    pub name: String,
    runs: Vec<Run>,
    any_order: bool,
}

impl Guest {
    pub fn run<P: Testable>(
        puzzle: &P,
        cases: &[P::Case],
        path: &Path,
        program: &ProgramOptions,
        options: &Options,
    ) -> Result<Self> {
        let runner = Runner::new::<P>(Origin::File(path), program, options)?;
        let mut runs: Vec<Run> = Vec::new();
        for input in cases.chunks(P::CASES_A_RUN).map(|cases| puzzle.input(cases)) {
            let room = ANSWER_BYTES_AN_INPUT_BYTE * input.len();
            let run = runs.push_mut(
                runner.run(&input, Terms::strict(runner.time_limit).with_room_for(room))?,
            );
            if runner.is_interrupted() {
                return Err(Error::Io(ErrorKind::Interrupted.into()));
            } else if run.outcome != Outcome::Ended {
                break;
            }
        }
        let name = input::name(path.file_name().unwrap_or_default().as_ref());
        Ok(Self { name, runs, any_order: runner.any_order })
    }

    /// Its whole time, with the start of each process.
    pub fn seconds(&self) -> f64 {
        self.runs.iter().map(|run| run.time.as_secs_f64()).sum()
    }

    /// Why it is out of the race, if it is.
    pub fn fault<P: Testable>(
        &self,
        puzzle: &P,
        cases: &[P::Case],
        answers: &[P::Answer],
    ) -> Option<String> {
        let questions = cases.chunks(P::CASES_A_RUN).zip(answers.chunks(P::CASES_A_RUN));
        self.runs.iter().zip(questions).enumerate().find_map(
            |(earlier, (run, (cases, answers)))| {
                let (_, flaw) =
                    run.fault(|output| puzzle.check(cases, answers, output, self.any_order))?;
                let number = earlier * P::CASES_A_RUN + flaw.index + 1;
                Some(format!(
                    "{} fails on case {number}: {}. `parlor hunt` can say more",
                    self.name, flaw.cause
                ))
            },
        )
    }
}
