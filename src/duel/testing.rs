//! Hands to try on a program.

use itertools::Itertools;
use rand::prelude::*;

use super::rules::{MOST_CARDS, MOST_UNCOUNTED_CARDS};
use super::{Duel, Hand, JUDGE_SIZE, Tally};
use crate::testable::countable;
use crate::{Error, Message, Mistake, Random, Result, Space, Testable, message};

const SAMPLES: [(&str, [u64; JUDGE_SIZE]); 4] = [
    ("sample-1", [1, 3, 5, 7, 9, 11, 13, 15, 17]),
    ("sample-2", [18, 16, 14, 12, 10, 8, 6, 4, 2]),
    ("sample-3", [13, 17, 9, 5, 18, 7, 11, 1, 15]),
    ("sample-4", [1, 6, 7, 9, 12, 13, 15, 17, 18]),
];

pub(super) fn deal(random: &mut impl Rng, size: usize) -> Hand {
    let mut deck = (1..=2 * size as u64).collect_vec();
    deck.shuffle(random);
    dealt(deck.drain(..size)).expect("half of a deck is a hand")
}

/// As [`Hand::new`], for as many cards as any options allow.
fn dealt(cards: impl IntoIterator<Item = u64>) -> Result<Hand> {
    Ok(Hand::checked(cards.into_iter().collect(), None, MOST_UNCOUNTED_CARDS)?)
}

impl Duel {
    pub(super) fn usual_size(&self) -> Result<usize> {
        match self.size.unwrap_or(JUDGE_SIZE) {
            size if (1..=self.most_cards()).contains(&size) => Ok(size),
            _ => Err(Error::invalid(message!(
                "hands-size-range",
                most = self.most_cards().to_string()
            ))),
        }
    }
}

impl Testable for Duel {
    const CASES_A_RUN: usize = 100;

    fn fixed_cases(&self) -> Result<Vec<(&'static str, Hand)>> {
        let size = self.usual_size()? as u64;
        let samples = SAMPLES
            .iter()
            .filter(|_| size == JUDGE_SIZE as u64)
            .map(|(name, cards)| (*name, cards.to_vec()));
        let edges = [
            ("lowest-cards", (1..=size).collect()),
            ("highest-cards", (size + 1..=2 * size).rev().collect()),
            ("middle-cards", (size / 2 + 1..).take(size as usize).collect()),
            // Close games are decided last, which is the most work for a program that prunes.
            ("close-game", (1..=2 * size).filter(|card| card % 4 < 2).collect()),
        ];
        samples.chain(edges).map(|(name, cards)| Ok((name, dealt(cards)?))).collect()
    }

    fn random_case(&self, random: &mut Random, _: f64) -> Result<Hand> {
        Ok(deal(random, self.usual_size()?))
    }

    /// Trades cards for lower ones or for higher ones, since a deal is seldom lopsided.
    fn extreme_case(&self, random: &mut Random, _: f64) -> Result<Hand> {
        let size = self.usual_size()?;
        let hand = deal(random, size);
        let mut mine = hand.mine().to_vec();
        let mut theirs = hand.theirs().into_owned();
        theirs.shuffle(random);
        let better = if random.random() { u64::max } else { u64::min };
        let trades = random.random_range(0..=size as u32) as usize;
        for (card, other) in mine.iter_mut().zip(theirs).take(trades) {
            *card = better(*card, other);
        }
        mine.shuffle(random);
        dealt(mine)
    }

    fn every_case(&self) -> Result<Space<'_, Hand>> {
        let size = self.usual_size()?;
        let description = message!("space-hands", size);
        let count =
            countable((1..=size).map(|k| (size + k) as f64 / k as f64).product(), &description)?;
        let cases =
            (1..=2 * size as u64).combinations(size).filter_map(|cards| Hand::new(cards).ok());
        Ok(Space { description, count, cases: Box::new(cases) })
    }

    fn complexity(&self, hand: &Hand, _: &Tally) -> u64 {
        let sum = hand.mine().iter().fold(0u64, |sum, &card| sum.saturating_add(card));
        sum.saturating_mul(2).saturating_add((!hand.mine().is_sorted()).into())
    }

    fn simpler(&self, hand: &Hand, _: &Tally) -> Vec<Hand> {
        if !hand.is_dealt() || hand.size() > MOST_CARDS {
            return Vec::new();
        }
        let (mine, theirs) = (hand.mine(), hand.theirs());
        let lowered = (0..mine.len()).rev().flat_map(|index| {
            let lower = &theirs[..theirs.partition_point(|&card| card < mine[index])];
            let replace = move |&card: &u64| [&mine[..index], &[card], &mine[index + 1..]].concat();
            [lower.first(), lower.last()].into_iter().flatten().dedup().map(replace)
        });
        let plainest =
            [(1..=mine.len() as u64).collect(), mine.iter().copied().sorted_unstable().collect()];
        plainest.into_iter().chain(lowered).filter_map(|cards| Hand::new(cards).ok()).collect()
    }

    fn judge<'a>(
        &self,
        number: u64,
        hand: &Hand,
        tally: &Tally,
        lines: &mut impl Iterator<Item = &'a str>,
        _: bool,
    ) -> Result<(), Message> {
        super::judge::judge(number, hand, self.scoring, tally, lines)
    }

    fn mistakes(&self) -> Vec<Mistake<Self>> {
        super::mistakes::all(self)
    }
}
