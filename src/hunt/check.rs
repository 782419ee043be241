//! Judging an output that was made elsewhere.

use crate::testable::{output_lines, surplus};
use crate::{Flaw, Limits, Method, Result, Testable};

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

/// Judges `output` against a stream of cases, holding one case at a time.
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
    mut cases: impl Iterator<Item = Result<P::Case>>,
    output: &str,
    any_order: bool,
    limits: &Limits,
) -> Result<Checked> {
    let (mut lines, memo) = (output_lines(output), P::Memo::default());
    let (mut index, mut undecided) = (0, None);
    while let Some(case) = cases.next().transpose()? {
        let answer = puzzle.solve_sharing(&case, Method::Tuned, limits, &memo)?.answer;
        if let Err(cause) = puzzle.judge(index as u64 + 1, &case, &answer, &mut lines, any_order) {
            // An error further down the input would be the real news.
            cases.try_for_each(|case| case.map(drop))?;
            return Ok(Checked::Wrong(Flaw { index, cause }));
        }
        if !puzzle.is_proven(&answer) {
            undecided.get_or_insert(index);
        }
        index += 1;
    }
    Ok(match (surplus(lines, index), undecided) {
        (Err(flaw), _) => Checked::Wrong(flaw),
        (Ok(()), Some(index)) => Checked::Undecided { index },
        (Ok(()), None) => Checked::Right { cases: index },
    })
}
