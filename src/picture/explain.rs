//! What `explain`, `hunt` and the page need of a puzzle in order to show an answer.

use super::Picture;
use crate::{Limits, Method, Puzzle, Result, message};

/// A puzzle that can draw its answers. Large cases are summarised.
///
/// ```
/// use parlor::picture::Explain;
/// use parlor::{Limits, Method, toggle::Toggle};
///
/// let fridge = Toggle::fridge();
/// let board = fridge.board("-+--/----/----/-+--")?;
/// let explanation = fridge.explain(&board, Method::Tuned, &Limits::default())?;
/// assert!(explanation.picture.plain(80).starts_with("The fewest turns: 6"));
/// # Ok::<(), parlor::Error>(())
/// ```
pub trait Explain: Puzzle + Sized {
    /// Draws a case with its answer.
    fn picture(&self, case: &Self::Case, answer: &Self::Answer, limits: &Limits)
    -> Result<Picture>;

    /// Draws how the puzzle's textbook search (`pruned`, `dfs` or `bfs`) works on a case.
    fn search_picture(&self, case: &Self::Case, limits: &Limits) -> Result<Picture>;

    /// Solves a case and draws the answer, followed by the working of a plain `method`.
    fn explain(&self, case: &Self::Case, method: Method, limits: &Limits) -> Result<Explanation> {
        // The working comes first, since it is the part that may be refused.
        let mut working = Picture::default();
        match method {
            _ if !self.methods().contains(&method) => return Err(method.unknown_to(self)),
            Method::Tuned => {}
            Method::Brute => {
                let steps = self.solve(case, method, limits)?.steps;
                working.heading(message!("picture-working", method));
                working.text(message!("picture-brute", steps));
            }
            Method::Pruned | Method::Dfs | Method::Bfs => {
                working = self.search_picture(case, limits)?;
            }
        }
        let answer = self.solve(case, Method::Tuned, limits)?.answer;
        let mut picture = self.picture(case, &answer, limits)?;
        picture.append(working);
        Ok(Explanation { picture, is_proven: self.is_proven(&answer) })
    }
}

/// A solved case, drawn.
#[derive(Clone, Debug)]
pub struct Explanation {
    /// The drawing.
    pub picture: Picture,
    /// False if a limit ended the search early, which the picture also says.
    pub is_proven: bool,
}
