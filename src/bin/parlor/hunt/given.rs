//! The inputs of `--input`.

use std::path::Path;

use parlor::Result;
use parlor::hunt::{Hunt, Program, Run, Terms};
use parlor::problem::Problem;

use crate::input;

/// So many files are enough to show that a program cannot take their line ends.
const MOST_AS_SAVED: usize = 32;

pub struct Given<P: Problem> {
    pub names: Vec<String>,
    pub inputs: Vec<P::Input>,
    /// The files whose lines end as on Windows. A program gets plain line feeds, as at a judge.
    with_crlf: Vec<usize>,
}

/// A program that gets its input with the line ends of Windows.
struct FedCrlf<'a>(&'a dyn Program);

impl<P: Problem> Given<P> {
    pub fn read(problem: &P, path: &Path) -> Result<Self> {
        let mut given = Self { names: Vec::new(), inputs: Vec::new(), with_crlf: Vec::new() };
        for (index, path) in input::files_in(path)?.iter().enumerate() {
            let file = input::text(path)?;
            given.inputs.push(problem.load(file.lines())?);
            given.with_crlf.extend(file.text.contains("\r\n").then_some(index));
            given.names.push(file.name);
        }
        Ok(given)
    }

    /// A file that the program fails on with its line ends as they are.
    pub fn failure_as_saved(
        &self,
        problem: &P,
        program: &dyn Program,
        hunt: &Hunt,
    ) -> Result<Option<String>> {
        let files = &self.with_crlf[..self.with_crlf.len().min(MOST_AS_SAVED)];
        if files.is_empty() || problem.call().is_some() {
            return Ok(None);
        }
        let inputs: Vec<_> = files.iter().map(|&file| self.inputs[file].clone()).collect();
        let failure = hunt.first_failure(problem, &FedCrlf(program), &inputs)?;
        Ok(failure
            .and_then(|failure| failure.source)
            .map(|source| self.names[files[source]].clone()))
    }
}

impl Program for FedCrlf<'_> {
    fn run(&self, input: &str, terms: Terms) -> Result<Run> {
        self.0.run(&input.replace("\r\n", "\n").replace('\n', "\r\n"), terms)
    }
}
