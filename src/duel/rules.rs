//! Hands, and what a round is worth.

use std::borrow::Cow;

use smallvec::SmallVec;

use crate::{Error, Message, Result, message};

/// The most cards in a hand whose orders are counted. The default limits end long before this.
pub(super) const MOST_CARDS: usize = 2000;
/// The most cards in a hand where replies alone will do.
pub(super) const MOST_UNCOUNTED_CARDS: usize = 1_000_000;

pub(super) type Cards = SmallVec<[u64; 9]>;

/// The first player's cards in playing order, and the cards that the opponent holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    mine: Cards,
    /// `None` if the opponent holds the rest of 1 to 2n.
    theirs: Option<Box<[u64]>>,
}

/// What the higher card of a round scores.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Scoring {
    /// The sum of the two cards
    #[default]
    Sum,
    /// One point
    Rounds,
}

/// Why some cards are no hand, and the index of the card at fault. The opponent's come last.
pub(super) struct Fault(pub usize, pub Message);

impl Scoring {
    /// What one round adds to the margin: the first player's total less the opponent's.
    #[inline]
    pub fn margin(self, mine: u64, theirs: u64) -> i128 {
        self.stake(mine, theirs) * mine.cmp(&theirs) as i128
    }

    /// What the winner of a round would score.
    #[inline]
    pub(super) fn stake(self, mine: u64, theirs: u64) -> i128 {
        match self {
            Self::Sum => i128::from(mine) + i128::from(theirs),
            Self::Rounds => 1,
        }
    }
}

impl Hand {
    /// A hand of n different cards from 1 to 2n. The opponent holds the rest.
    pub fn new(cards: impl IntoIterator<Item = u64>) -> Result<Self> {
        Ok(Self::checked(cards.into_iter().collect(), None, MOST_CARDS)?)
    }

    /// Two hands of equal size with any values, which may repeat.
    pub fn against(
        mine: impl IntoIterator<Item = u64>,
        theirs: impl IntoIterator<Item = u64>,
    ) -> Result<Self> {
        Ok(Self::checked(
            mine.into_iter().collect(),
            Some(theirs.into_iter().collect()),
            MOST_CARDS,
        )?)
    }

    /// The first player's cards, in playing order.
    pub fn mine(&self) -> &[u64] {
        &self.mine
    }

    /// The opponent's cards.
    pub fn theirs(&self) -> Cow<'_, [u64]> {
        if let Some(given) = &self.theirs {
            return Cow::Borrowed(given);
        }
        let mut deck: Vec<u64> = (1..=2 * self.size() as u64).collect();
        for &card in &self.mine {
            deck[card as usize - 1] = 0;
        }
        deck.retain(|&card| card != 0);
        Cow::Owned(deck)
    }

    /// The number of rounds.
    pub fn size(&self) -> usize {
        self.mine.len()
    }

    /// Whether the two players share the cards 1 to 2n, as at the judge.
    pub fn is_dealt(&self) -> bool {
        self.theirs.is_none()
    }

    #[inline]
    pub(super) fn checked(
        mine: Cards,
        theirs: Option<Box<[u64]>>,
        most: usize,
    ) -> Result<Self, Fault> {
        let size = mine.len();
        if size == 0 {
            return Err(Fault(0, message!("duel-no-cards")));
        }
        if size > most {
            return Err(Fault(most, too_many_cards(most)));
        }
        match &theirs {
            None => check_dealt(&mine)?,
            Some(theirs) => check_given(&mine, theirs)?,
        }
        Ok(Self { mine, theirs })
    }
}

impl From<Fault> for Error {
    fn from(Fault(_, cause): Fault) -> Self {
        Self::invalid(cause)
    }
}

#[inline]
fn check_dealt(cards: &[u64]) -> Result<(), Fault> {
    let highest = 2 * cards.len() as u64;
    let mut seen: SmallVec<[bool; 32]> = smallvec::smallvec![false; highest as usize + 1];
    for (index, &card) in cards.iter().enumerate() {
        if !(1..=highest).contains(&card) {
            let cause = message!(
                "duel-card-out-of-range",
                card = card.to_string(),
                cards = cards.len(),
                highest = highest.to_string()
            );
            return Err(Fault(index, cause));
        }
        if std::mem::replace(&mut seen[card as usize], true) {
            return Err(Fault(index, message!("duel-card-twice", card = card.to_string())));
        }
    }
    Ok(())
}

fn check_given(mine: &[u64], theirs: &[u64]) -> Result<(), Fault> {
    if mine.len() != theirs.len() {
        let cause =
            message!("duel-hands-unequal", first = mine.len(), second = theirs.len().to_string());
        return Err(Fault(mine.len(), cause));
    }
    Ok(())
}

pub(super) fn too_many_cards(most: usize) -> Message {
    match most {
        MOST_CARDS => message!("duel-too-many-to-count", most = most.to_string()),
        _ => message!("duel-too-many-cards", most),
    }
}
