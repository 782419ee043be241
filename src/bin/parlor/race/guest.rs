//! A user's program in a race.

use std::io::ErrorKind;
use std::path::Path;

use parlor::hunt::{Outcome, Program, Run, Terms};
use parlor::problem::Problem;
use parlor::runner::{Role, Runner};
use parlor::{Error, Flaw, Message, Result, Testable, message};

use crate::input;
use crate::options::Options;
use crate::program::{ProgramOptions, TIME_LIMIT};
use crate::signals::Interrupt;
use crate::subject::Subject;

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
        let interrupt = Interrupt::catch()?;
        let runner = Runner::of_file(
            path,
            &program.runner(options, puzzle.call(), Role::Rival, &interrupt),
        )?;
        let terms = Terms::strict(options.time_limit.unwrap_or(TIME_LIMIT)).with_room_for_any();
        let mut runs: Vec<Run> = Vec::new();
        for cases in cases.chunks(P::CASES_A_RUN) {
            let run = runs.push_mut(runner.run(&puzzle.input(cases), terms)?);
            if interrupt.has_come() {
                return Err(Error::Io(ErrorKind::Interrupted.into()));
            } else if run.outcome != Outcome::Ended {
                break;
            }
        }
        let name = input::name(path.file_name().unwrap_or_default().as_ref());
        let any_order =
            program.any_order || Subject::named(options)?.is_some_and(|it| it.any_order());
        Ok(Self { name, runs, any_order })
    }

    /// Its whole processor time, with the start of each process.
    pub fn seconds(&self) -> f64 {
        self.runs.iter().map(|run| run.time.as_secs_f64()).sum()
    }

    /// Why it is out of the race, if it is.
    pub fn fault<P: Testable>(
        &self,
        puzzle: &P,
        cases: &[P::Case],
        answers: &[<P as parlor::Puzzle>::Answer],
    ) -> Option<Message> {
        let questions = cases.chunks(P::CASES_A_RUN).zip(answers.chunks(P::CASES_A_RUN));
        self.runs.iter().zip(questions).enumerate().find_map(
            |(earlier, (run, (cases, answers)))| {
                let Flaw { index, cause } = match run.outcome {
                    Outcome::Ended => {
                        puzzle.check(cases, answers, &run.output, self.any_order).err()?
                    }
                    _ => Flaw { index: 0, cause: message!("cause-ending", ending = run.ending()) },
                };
                let case = (earlier * P::CASES_A_RUN + index + 1).to_string();
                Some(message!("race-guest-fails", name = &self.name, case, cause))
            },
        )
    }
}
