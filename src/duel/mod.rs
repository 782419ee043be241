//! SWEA 6808: count the wins and losses of a card hand over every order of the opponent's.
//!
//! In each round both players show a card, and the higher one scores the sum of the two.
//!
//! ```
//! use parlor::duel::Hand;
//!
//! let tally = Hand::new([1, 3, 5, 7, 9, 11, 13, 15, 17])?.solve()?;
//! assert_eq!(tally.win, 112_097u32.into());
//! assert_eq!(tally.lose, 250_783u32.into());
//!
//! let tally = Hand::against([3, 3, 10], [2, 3, 12])?.solve()?;
//! assert_eq!(tally.win + tally.lose + tally.draw, 6u32.into());
//! # Ok::<(), parlor::Error>(())
//! ```

mod census;
mod halves;
mod judge;
mod mistakes;
mod picture;
mod plain;
mod replies;
mod residues;
mod rounds;
mod rules;
mod sweep;
mod tables;
mod testing;
#[cfg(test)]
mod tests;
mod text;
mod tuned;

use std::collections::BTreeMap;

use num_bigint::BigUint;

pub use halves::Memo;
pub use replies::{Lineups, Replies, Reply};
pub use rounds::Lineup;
pub use rules::{Hand, Scoring};

use crate::text::Lines;
use crate::{Error, Limits, Message, Method, Puzzle, Result, Solved, message};

const JUDGE_SIZE: usize = 9;

/// The puzzle, with its options. The default is the judge's problem.
#[derive(Clone, Debug, Default)]
pub struct Duel {
    /// What a round is worth.
    pub scoring: Scoring,
    /// Whether to fill in [`Tally::margins`].
    pub distribution: bool,
    /// Whether to fill in [`Tally::replies`].
    pub replies: bool,
    /// Whether to fill in [`Tally::lineups`].
    pub most_wins: bool,
    /// The number of cards in every hand that is read or made. Otherwise any size is read, and
    /// the judge's is made.
    pub size: Option<usize>,
}

/// How the opponent's n! orders end for the first player.
///
/// Where only rounds count, a hand that is too large to count still gets the orders that were asked
/// for. See [`is_counted`](Self::is_counted).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Orders in which the first player has the higher total.
    pub win: BigUint,
    /// Orders in which the opponent has.
    pub lose: BigUint,
    /// Orders with equal totals.
    pub draw: BigUint,
    /// The number of orders for each margin that occurs, if [`Duel::distribution`] is set.
    pub margins: Option<BTreeMap<i128, BigUint>>,
    /// The opponent's best and worst orders, if [`Duel::replies`] is set.
    pub replies: Option<Box<Replies>>,
    /// The opponent's most wins and fewest losses, if [`Duel::most_wins`] is set.
    pub lineups: Option<Box<Lineups>>,
}

impl Hand {
    /// Counts wins and losses by the judge's rules, within the default limits.
    pub fn solve(&self) -> Result<Tally> {
        Ok(Duel::default().solve(self, Method::Tuned, &Limits::default())?.answer)
    }
}

impl Duel {
    /// Whether orders are asked for, and all of them can be found without counting.
    fn may_skip_count(&self) -> bool {
        let is_quick = !self.replies || self.scoring == Scoring::Rounds;
        (self.replies || self.most_wins) && is_quick && !self.distribution
    }

    fn most_cards(&self) -> usize {
        if self.may_skip_count() { rules::MOST_UNCOUNTED_CARDS } else { rules::MOST_CARDS }
    }

    /// The tally, or an empty one if that is out of reach and the orders alone will do.
    fn count_if_possible(&self, hand: &Hand, limits: &Limits) -> Result<Solved<Tally>> {
        let uncounted = Solved { answer: Tally::default(), steps: 0 };
        if hand.size() > rules::MOST_CARDS {
            return Ok(uncounted);
        }
        match tuned::tally(hand, self.scoring, limits) {
            Err(error) if error.is_limit() && self.may_skip_count() && !limits.is_cancelled() => {
                Ok(uncounted)
            }
            counted => counted,
        }
    }
}

impl Tally {
    /// False if the hand was too large to count, which leaves all three counts at 0.
    #[inline]
    pub fn is_counted(&self) -> bool {
        [&self.win, &self.lose, &self.draw].into_iter().any(|orders| *orders != BigUint::ZERO)
    }

    fn new(win: impl Into<BigUint>, lose: impl Into<BigUint>, draw: impl Into<BigUint>) -> Self {
        Self {
            win: win.into(),
            lose: lose.into(),
            draw: draw.into(),
            margins: None,
            replies: None,
            lineups: None,
        }
    }

    fn from_margins(margins: BTreeMap<i128, BigUint>) -> Self {
        let total = |sign: i128| -> BigUint {
            margins
                .iter()
                .filter(|(margin, _)| margin.signum() == sign)
                .map(|(_, orders)| orders)
                .sum()
        };
        let tally = Self::new(total(1), total(-1), total(0));
        Self { margins: Some(margins), ..tally }
    }
}

impl Puzzle for Duel {
    type Case = Hand;
    type Answer = Tally;
    type Memo = Memo;

    fn name(&self) -> &'static str {
        "duel"
    }

    fn methods(&self) -> &'static [Method] {
        &[Method::Brute, Method::Pruned, Method::Tuned]
    }

    fn read<'a>(&'a self, lines: Lines<'a>) -> impl Iterator<Item = Result<Hand>> + Send + 'a {
        let mut reader = text::Reader::new(lines, self.size, self.most_cards());
        std::iter::from_fn(move || reader.next_hand().transpose())
    }

    fn write_case(&self, number: u64, total: u64, hand: &Hand, out: &mut Vec<u8>) {
        text::write_hand(number, total, hand, out);
    }

    fn bulk(&self, hand: &Hand) -> usize {
        hand.size()
    }

    fn unexpected_size(&self, hand: &Hand) -> Option<Message> {
        let expected = self.size.unwrap_or(JUDGE_SIZE);
        (hand.size() != expected).then(|| message!("duel-unexpected-size", cards = hand.size()))
    }

    fn solve_sharing(
        &self,
        hand: &Hand,
        method: Method,
        limits: &Limits,
        memo: &Memo,
    ) -> Result<Solved<Tally>> {
        if hand.size() > self.most_cards() {
            return Err(Error::invalid(rules::too_many_cards(self.most_cards())));
        }
        let mut solved = match method {
            Method::Pruned if self.distribution => {
                return Err(Error::invalid(message!("duel-pruned-distribution")));
            }
            Method::Brute if self.distribution => plain::margins(hand, self.scoring, limits)?,
            Method::Brute => plain::brute(hand, self.scoring, limits)?,
            Method::Pruned => plain::pruned(hand, self.scoring, limits)?.0,
            Method::Tuned if self.distribution => tuned::margins(hand, self.scoring, limits)?,
            Method::Tuned => match memo.tally(hand, self.scoring) {
                Some(solved) => solved,
                None => self.count_if_possible(hand, limits)?,
            },
            _ => return Err(method.unknown_to(self)),
        };
        if self.replies {
            solved.answer.replies = Some(Box::new(Replies::to(hand, self.scoring)));
        }
        if self.most_wins {
            solved.answer.lineups = Some(Box::new(Lineups::against(hand)));
        }
        Ok(solved)
    }

    fn is_proven(&self, _: &Tally) -> bool {
        true
    }

    fn write_text(&self, number: u64, tally: &Tally, out: &mut Vec<u8>) {
        text::write_text(number, tally, out);
    }

    fn write_json(&self, number: u64, tally: &Tally, out: &mut Vec<u8>) {
        text::write_json(number, tally, out);
    }
}
