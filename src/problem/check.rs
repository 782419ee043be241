//! Judging an output that was made elsewhere.

use std::ops::ControlFlow;

use super::{Answered, Judging, Problem};
use crate::testable::{output_lines, surplus};
use crate::{Batch, Error, Flaw, Limits, Result, Testable, message};

/// What is known of an output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Checked {
    /// Every answer is right.
    Right {
        /// The number of cases.
        cases: usize,
    },
    /// An answer is wrong.
    Wrong(Flaw),
    /// No answer was shown to be wrong, but the right answer to a case could not be proven.
    Undecided {
        /// The first such case, counted from 0.
        index: usize,
    },
}

/// Judges `output` against a stream of cases, solving them on all cores, in bounded memory.
///
/// ```
/// use parlor::hunt::{Checked, check};
/// use parlor::{Limits, Puzzle, duel::Duel, text::Lines};
///
/// let duel = Duel::default();
/// let cases = duel.read(Lines::of_text("hands", "1 3 5\n"));
/// let checked = check(&duel, cases, "#1 1 5\n", false, &Limits::default())?;
/// assert_eq!(checked, Checked::Right { cases: 1 });
/// # Ok::<(), parlor::Error>(())
/// ```
pub fn check<P: Testable>(
    puzzle: &P,
    cases: impl Iterator<Item = Result<P::Case>> + Send,
    output: &str,
    any_order: bool,
    limits: &Limits,
) -> Result<Checked> {
    let mut lines = output_lines(output);
    let (mut index, mut flaw, mut undecided) = (0, None, None);
    let judge = |cases: &[P::Case], answers: &[P::Answer]| {
        for (case, answer) in cases.iter().zip(answers) {
            if let Err(cause) = puzzle.judge(index as u64 + 1, case, answer, &mut lines, any_order)
            {
                flaw = Some(Flaw { index, cause });
                return Ok(ControlFlow::Break(()));
            }
            if !puzzle.is_proven(answer) {
                undecided.get_or_insert(index);
            }
            index += 1;
        }
        Ok(ControlFlow::Continue(()))
    };
    let batch = Batch { limits: limits.clone(), ..Batch::default() };
    let is_proven =
        batch.stream(puzzle, cases, &|_, answer, answers| answers.push(answer), judge)?;
    // After a cancellation, the lines that are left may belong to cases that were not reached.
    let is_cut_short = !is_proven && limits.is_cancelled();
    Ok(match flaw.or_else(|| surplus(lines, index).err().filter(|_| !is_cut_short)) {
        Some(flaw) => Checked::Wrong(flaw),
        None if is_proven => Checked::Right { cases: index },
        None => Checked::Undecided { index: undecided.unwrap_or(index) },
    })
}

/// Judges the output for one whole input.
pub(super) fn review<P: Problem>(
    problem: &P,
    input: &P::Input,
    output: &str,
    judging: Judging,
) -> Result<Checked> {
    if let Some(objection) = problem.objection(input, judging)? {
        return Err(Error::Invalid(objection));
    }
    Ok(match problem.answer(input, judging)? {
        Answered::Known(answer) => match problem.flaw(input, &answer, output, judging)? {
            Some(flaw) => Checked::Wrong(flaw),
            None => Checked::Right { cases: 1 },
        },
        Answered::OutOfReach => Checked::Undecided { index: 0 },
        Answered::Crashed(run) => {
            let errors = super::helpers::last_words(&run);
            return Err(Error::invalid(message!("reference-fails", ending = run.ending(), errors)));
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Puzzle;
    use crate::duel::Duel;

    #[test]
    fn cases_that_a_cancellation_leaves_out_are_not_called_right_or_wrong() {
        let duel = Duel::default();
        let cases = duel.parse("1 3 5\n2 4 6\n").unwrap().into_iter().map(Ok);
        let limits = crate::limits::cancelled_after(0);
        let checked = check(&duel, cases, "#1 1 5\n#2 5 1\n", false, &limits).unwrap();
        assert_eq!(checked, Checked::Undecided { index: 0 });
    }
}
