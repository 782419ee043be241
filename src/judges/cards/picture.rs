//! A best order for each aim, round by round.

use std::cmp::Ordering;

use itertools::Itertools;

use super::{Aim, Cards, Hands};
use crate::picture::{Entry, Picture, Tone, abridged};
use crate::{Result, message};

const FIRST_ROUNDS: usize = 12;
const LAST_ROUNDS: usize = 3;

impl Cards {
    pub(super) fn drawn(&self, hands: &Hands) -> Result<Picture> {
        let [player, other] = self.players;
        let mut picture = Picture::default();
        for aim in self.aims {
            let lineup = aim.lineup(hands)?;
            let (wins, losses) = (lineup.wins, lineup.losses);
            let mut part = Picture::new(match aim {
                Aim::MostWins | Aim::WinningOrder => message!("cards-most-wins", player, wins),
                Aim::FewestLosses => message!("cards-fewest-losses", player, losses),
                Aim::Money(_) => message!("cards-most-money", player, money = aim.printed(&lineup)),
            });
            let ties = hands.shown.len() - wins - losses;
            part.text(message!("cards-tally", player, other, wins, losses, ties));
            part.table(self.rounds(&lineup.order, &hands.shown));
            part.text(match aim {
                Aim::MostWins | Aim::WinningOrder => message!("cards-why-wins"),
                Aim::FewestLosses => message!("cards-why-losses"),
                Aim::Money(_) => message!("cards-why-money"),
            });
            picture.append(part);
        }
        Ok(picture)
    }

    fn rounds(&self, order: &[u64], shown: &[u64]) -> [Vec<Entry>; 4] {
        let [player, other] = self.players.map(Into::into);
        let names = [message!("duel-row-round"), other, player, message!("cards-row-result")];
        let mut rows = names.map(|name| vec![Entry::new(name)]);
        let column = |(round, &card, &other): (u64, &u64, &u64)| {
            let result = result(card.cmp(&other));
            let [round, other, card] = [round, other, card].map(|it| Entry::new(it.to_string()));
            [round, other, card, result]
        };
        for round in
            abridged(itertools::izip!(1.., order, shown).collect_vec(), FIRST_ROUNDS, LAST_ROUNDS)
        {
            let entries = round.map_or_else(|| std::array::from_fn(|_| Entry::new("…")), column);
            rows.iter_mut().zip(entries).for_each(|(row, entry)| row.push(entry));
        }
        rows
    }
}

/// How a round or a game ends for the player whose side of the comparison is the first.
pub(in crate::judges) fn result(outcome: Ordering) -> Entry {
    match outcome {
        Ordering::Greater => Entry::new(message!("duel-win")).toned(Tone::Good),
        Ordering::Equal => Entry::new(message!("duel-draw")).toned(Tone::Muted),
        Ordering::Less => Entry::new(message!("duel-lose")).toned(Tone::Bad),
    }
}
