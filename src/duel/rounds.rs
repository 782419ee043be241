//! The best order against a known one, where only rounds count. O(n log n), with no counting.
//!
//! Sort both hands. Each aim then has a greedy rule, which an exchange of two cards shows to lose
//! nothing.

use itertools::Itertools;

use crate::{Error, Result, message};

/// An order of one hand against the fixed order of another, and how its rounds end.
///
/// ```
/// use parlor::duel::Lineup;
///
/// let most = Lineup::most_wins(&[2, 7, 11, 15], &[1, 10, 4, 11])?;
/// assert_eq!((most.wins, most.order), (4, vec![2, 11, 7, 15]));
/// assert_eq!(Lineup::fewest_losses(&[3, 2, 1], &[1, 2, 3])?.losses, 0);
/// assert_eq!(Lineup::best_margin(&[92, 83, 71], &[95, 87, 74])?.margin(), 1);
/// # Ok::<(), parlor::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Lineup {
    /// The card to play in each round.
    pub order: Vec<u64>,
    /// The rounds in which it is the higher.
    pub wins: usize,
    /// The rounds in which it is the lower.
    pub losses: usize,
}

/// Takes two sorted hands, and gives the card of the first that meets each of the second.
type Rule = fn(&[u64], &[u64]) -> Vec<u64>;

impl Lineup {
    /// An order of `cards` that wins the most rounds against `shown`, a hand of the same size.
    pub fn most_wins(cards: &[u64], shown: &[u64]) -> Result<Self> {
        Self::by(|cards, shown| most_that(u64::gt, cards, shown), cards, shown)
    }

    /// An order that loses the fewest rounds.
    pub fn fewest_losses(cards: &[u64], shown: &[u64]) -> Result<Self> {
        Self::by(|cards, shown| most_that(u64::ge, cards, shown), cards, shown)
    }

    /// An order with the highest [margin](Self::margin).
    pub fn best_margin(cards: &[u64], shown: &[u64]) -> Result<Self> {
        Self::by(horse_race, cards, shown)
    }

    /// An order with the lowest margin.
    pub fn worst_margin(cards: &[u64], shown: &[u64]) -> Result<Self> {
        // With every value turned upside down, wins and losses change places.
        let inverted = |cards: &[u64]| cards.iter().map(|card| !card).collect_vec();
        let best = Self::best_margin(&inverted(cards), &inverted(shown))?;
        Ok(Self { order: inverted(&best.order), wins: best.losses, losses: best.wins })
    }

    /// The wins less the losses.
    pub fn margin(&self) -> i64 {
        self.wins as i64 - self.losses as i64
    }

    pub(crate) fn of(order: Vec<u64>, shown: &[u64]) -> Self {
        let rounds = || order.iter().zip(shown);
        let wins = rounds().filter(|(card, other)| card > other).count();
        let losses = rounds().filter(|(card, other)| card < other).count();
        Self { order, wins, losses }
    }

    fn by(rule: Rule, cards: &[u64], shown: &[u64]) -> Result<Self> {
        if cards.len() != shown.len() {
            let second = shown.len().to_string();
            return Err(Error::invalid(message!(
                "duel-hands-unequal",
                first = cards.len(),
                second
            )));
        }
        let mut rounds = shown.iter().copied().zip(0..).collect_vec();
        rounds.sort_unstable_by_key(|&(card, _)| card);
        let ascending = rounds.iter().map(|&(card, _)| card).collect_vec();
        let cards = cards.iter().copied().sorted_unstable().collect_vec();
        let mut order = vec![0; cards.len()];
        for (card, (_, round)) in rule(&cards, &ascending).into_iter().zip(rounds) {
            order[round] = card;
        }
        Ok(Self::of(order, shown))
    }
}

/// Each card, from the lowest up, takes the lowest that is left if it suffices, and is otherwise
/// thrown away against the highest.
fn most_that(suffices: impl Fn(&u64, &u64) -> bool, cards: &[u64], shown: &[u64]) -> Vec<u64> {
    let mut replies = vec![0; cards.len()];
    let mut open = 0..shown.len();
    for card in cards {
        let place = if suffices(card, &shown[open.start]) { open.next() } else { open.next_back() };
        replies[place.expect("the hands have one size")] = *card;
    }
    replies
}

/// Tian Ji's rule. Win highest against highest, or else lowest against lowest. If neither wins,
/// a tie is never better than spending the lowest card on the highest.
fn horse_race(mut cards: &[u64], shown: &[u64]) -> Vec<u64> {
    let mut replies = vec![0; cards.len()];
    let mut open = 0..shown.len();
    while let (Some(&lowest), Some(&highest)) = (cards.first(), cards.last()) {
        let (card, place) = if highest > shown[open.end - 1] {
            (cards.split_off_last(), open.next_back())
        } else if lowest > shown[open.start] {
            (cards.split_off_first(), open.next())
        } else {
            (cards.split_off_first(), open.next_back())
        };
        let (card, place) = card.zip(place).expect("the hands have one size");
        replies[place] = *card;
    }
    replies
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_small_pair_of_hands_matches_a_trial_of_every_order() {
        for size in 0..=5 {
            let hands = || [0, 1, 2, 3, u64::MAX].into_iter().combinations_with_replacement(size);
            for (cards, mut shown) in itertools::iproduct!(hands(), hands()) {
                shown.rotate_left(size / 2);
                let orders = cards.iter().copied().permutations(size);
                let all = orders.map(|order| Lineup::of(order, &shown)).collect_vec();
                let is_best = |found: Result<Lineup>, score: fn(&Lineup) -> i64| {
                    let found = found.unwrap();
                    all.contains(&found) && all.iter().all(|other| score(other) <= score(&found))
                };
                assert!(is_best(Lineup::most_wins(&cards, &shown), |it| it.wins as i64));
                assert!(is_best(Lineup::fewest_losses(&cards, &shown), |it| -(it.losses as i64)));
                assert!(is_best(Lineup::best_margin(&cards, &shown), Lineup::margin));
                assert!(is_best(Lineup::worst_margin(&cards, &shown), |it| -it.margin()));
            }
        }
    }

    #[test]
    fn hands_of_two_sizes_are_refused() {
        assert!(Lineup::most_wins(&[1, 2], &[1]).is_err());
    }
}
