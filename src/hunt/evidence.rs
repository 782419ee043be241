//! The runs on record, from which a mistake is named.

use std::collections::HashSet;
use std::sync::Arc;

use super::trial::{Question, Trial};
use super::{Run, Verdict};
use crate::problem::Problem;

/// The passes, and the failures, that a search and its shrinking keep.
const MOST_RECORDS: usize = 300;
const LONGEST_RECORD: usize = 1 << 16;

/// Runs on distinct inputs.
pub(super) struct Evidence<P: Problem> {
    pub inputs: HashSet<String>,
    pub passes: Vec<(Arc<Question<P>>, Run)>,
    pub failures: Vec<(Arc<Question<P>>, Run)>,
    most: usize,
}

impl<P: Problem> Evidence<P> {
    pub fn new() -> Self {
        Self {
            inputs: HashSet::new(),
            passes: Vec::new(),
            failures: Vec::new(),
            most: MOST_RECORDS,
        }
    }

    /// Any run that a diagnosis makes may be the one that rules a mistake out.
    pub fn keep_all_from_now(&mut self) {
        self.most = usize::MAX;
    }

    pub fn add(&mut self, question: &Arc<Question<P>>, trial: &Trial<P>) {
        let (records, run) = match trial {
            Trial::Passed(run) => (&mut self.passes, run),
            Trial::Failed(failure) => (&mut self.failures, &failure.run),
            Trial::Cancelled => return,
        };
        let is_short = question.text.len().max(run.output.len()) <= LONGEST_RECORD;
        let has_room = is_short && records.len() < self.most;
        if has_room && question.answer.is_some() && self.inputs.insert(question.text.clone()) {
            records.push((question.clone(), Run { errors: String::new(), ..run.clone() }));
        }
    }

    /// Adds a run that had little time. Running out of it says nothing about a program that is
    /// suspected of something else.
    pub fn add_brief(&mut self, question: &Arc<Question<P>>, trial: &Trial<P>, suspected: Verdict) {
        let is_exhausted = matches!(suspected, Verdict::Timeout | Verdict::Memory);
        if is_exhausted || trial.verdict() != Some(Verdict::Timeout) {
            self.add(question, trial);
        }
    }
}
