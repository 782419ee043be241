//! Who leads after each round, in games that the rules do not allow. O(2^n · n · margins).
//!
//! A wrong program may deal a card twice, or a card of 0. The orders are counted by the set of
//! cards that the opponent has played, and the margin so far.

use std::cmp::Ordering;

use super::Counts;
use crate::duel::Scoring;

/// Above this, the count would take too long.
pub(super) const MOST_CARDS: usize = 10;

/// Who gains from a tie, be it of cards or of totals.
#[derive(Clone, Copy)]
pub(super) enum Tie {
    Nobody,
    Opponent,
    Player,
}

/// The orders of the rounds so far, by how the first player stands.
#[derive(Clone, Copy, Default)]
pub(super) struct Lead {
    ahead: u64,
    level: u64,
    behind: u64,
}

impl Tie {
    pub const ALL: [Self; 3] = [Self::Nobody, Self::Opponent, Self::Player];

    /// The wins and losses of a program that counts after each of these rounds.
    pub fn counts(self, rounds: &[Lead]) -> Counts {
        let total = |part: fn(&Lead) -> u64| rounds.iter().map(part).sum::<u64>();
        let wins = total(|lead| lead.ahead);
        let losses = total(|lead| lead.behind);
        let level = total(|lead| lead.level);
        match self {
            Self::Nobody => [wins, losses],
            Self::Opponent => [wins, losses + level],
            Self::Player => [wins + level, losses],
        }
        .map(Into::into)
    }
}

/// The lead after 0, 1, 2 and more rounds, if the hands are equally long and from a small deck.
pub(super) fn leads(
    mine: &[u64],
    theirs: &[u64],
    scoring: Scoring,
    equal_cards: Tie,
) -> Option<Vec<Lead>> {
    let size = mine.len();
    let cards = || mine.iter().chain(theirs);
    if size > MOST_CARDS || theirs.len() != size || cards().any(|&card| card > 2 * size as u64) {
        return None;
    }
    let gain = |mine: u64, theirs: u64| match (mine.cmp(&theirs), equal_cards) {
        (Ordering::Equal, Tie::Opponent) => -scoring.stake(mine, theirs),
        (Ordering::Equal, Tie::Player) => scoring.stake(mine, theirs),
        _ => scoring.margin(mine, theirs),
    };
    // A row holds the margins from `-widest` to `widest`.
    let widest = cards().sum::<u64>() as usize;
    let width = 2 * widest + 1;
    let mut orders = vec![0; width << size];
    orders[widest] = 1;
    let mut rounds = vec![Lead::default(); size + 1];
    for played in 0..1usize << size {
        let round = played.count_ones() as usize;
        for column in 0..width {
            let count = orders[played * width + column];
            if count == 0 {
                continue;
            }
            match column.cmp(&widest) {
                Ordering::Greater => rounds[round].ahead += count,
                Ordering::Equal => rounds[round].level += count,
                Ordering::Less => rounds[round].behind += count,
            }
            for card in (0..size).filter(|card| played >> card & 1 == 0) {
                let next = column.wrapping_add_signed(gain(mine[round], theirs[card]) as isize);
                orders[(played | 1 << card) * width + next] += count;
            }
        }
    }
    Some(rounds)
}
