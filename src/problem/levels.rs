//! Boards of one difficulty, as `gen` hands them out.

use std::io::Write;

use super::suite::write_json;
use super::{Generation, Suite, Test};
use crate::toggle::{Board, Difficulty, Toggle};
use crate::{Error, Limits, Method, Puzzle, Result, message};

/// Hands out the [levels](Toggle::levels) of a puzzle.
#[derive(Clone, Copy)]
pub struct Levels<'a> {
    /// The rules, and the size of the boards.
    pub toggle: &'a Toggle,
    /// What is asked of each.
    pub difficulty: Difficulty,
    /// For finding one board.
    pub limits: &'a Limits,
}

impl Levels<'_> {
    /// Writes them as one input, or as lines of JSON.
    pub fn generate(self, batch: Generation, out: &mut impl Write) -> Result<()> {
        let mut text = Vec::new();
        for (number, board) in self.numbered(batch.seed, batch.count)? {
            text.clear();
            if batch.json {
                write_json(number, &self.toggle.input(&[board?]), &mut text)?;
            } else {
                self.toggle.write_case(number, batch.count, &board?, &mut text);
            }
            out.write_all(&text)?;
        }
        Ok(())
    }

    /// A test for each, named by its difficulty, so that several suites can share a folder.
    pub fn tests(self, suite: Suite) -> Result<Vec<Test>> {
        let kind = match self.difficulty {
            Difficulty::Presses(presses) => format!("presses-{presses}"),
            Difficulty::Impossible => "impossible".to_owned(),
        };
        let width = suite.count.to_string().len();
        let memo = Default::default();
        let test = |(number, board): (u64, Result<Board>)| {
            let board = board?;
            let solved = self.toggle.solve_sharing(&board, Method::Tuned, self.limits, &memo)?;
            if !self.toggle.is_proven(&solved.answer) {
                return Err(Error::Stopped);
            }
            Ok(Test {
                name: format!("{kind}-{number:0width$}"),
                input: self.toggle.input(&[board]),
                output: self.toggle.output(&[solved.answer]),
            })
        };
        self.numbered(suite.seed, suite.count)?.map(test).collect()
    }

    fn numbered(
        &self,
        seed: u64,
        count: u64,
    ) -> Result<impl Iterator<Item = (u64, Result<Board>)>> {
        if count == 0 {
            return Err(Error::invalid(message!("gen-no-cases")));
        }
        Ok((1..=count).zip(self.toggle.levels(self.difficulty, seed, self.limits)?))
    }
}
