//! The rules of every problem in which one hand is put in its best order against another.

mod picture;

use itertools::Itertools;
pub(super) use picture::result;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::format::{Case, Edits, Mistake, Rules, has_same_words};
use crate::duel::Lineup;
use crate::picture::Picture;
use crate::problem::Draw;
use crate::text::human::quoted;
use crate::{Message, Random, Result, message};

/// One judge's way to state such a game.
pub(super) struct Cards {
    /// The layout's name for the hand that may be reordered. Without one, it holds the rest of 1 to 2n.
    pub free: Option<&'static str>,
    /// Its name for the hand whose order is known.
    pub shown: &'static str,
    /// Who holds those two.
    pub players: [&'static str; 2],
    /// Each gives a line of the output.
    pub aims: &'static [Aim],
    pub checker: Option<fn(&Case, &str) -> Option<Message>>,
    pub slips: &'static [Slip],
}

/// What an order is chosen for, and what is printed of it.
#[derive(Clone, Copy)]
pub(super) enum Aim {
    MostWins,
    /// An order with the most wins, as a list.
    WinningOrder,
    FewestLosses,
    /// The wins less the losses, at so much for each.
    Money(i64),
}

/// See the sentence of each in the catalogue.
#[derive(Clone, Copy)]
pub(super) enum Slip {
    TieAsWin,
    TieAsLoss,
    /// Two aims are met by one order.
    OneOrder,
}

#[derive(Clone)]
struct Hands {
    free: Vec<u64>,
    shown: Vec<u64>,
}

impl Cards {
    fn hands(&self, case: &Case) -> Hands {
        let shown: Vec<u64> = case.get(self.shown);
        let rest = || {
            let mut is_shown = vec![false; 2 * shown.len() + 1];
            shown.iter().for_each(|&card| is_shown[card as usize] = true);
            // Each card is written, and kept if it is free: a branch would be guessed wrong half the time.
            let mut rest = vec![0; is_shown.len()];
            let mut count = 0;
            for (card, &is_shown) in (1..).zip(&is_shown[1..]) {
                rest[count] = card;
                count += usize::from(!is_shown);
            }
            rest.truncate(count);
            rest
        };
        Hands { free: self.free.map_or_else(rest, |name| case.get(name)), shown }
    }

    fn answer(&self, hands: Hands) -> Result<String> {
        if let [Aim::MostWins] = self.aims {
            return Ok(format!("{}\n", hands.most_wins()));
        }
        self.aims.iter().map(|aim| Ok(aim.printed(&aim.lineup(&hands)?) + "\n")).collect()
    }

    /// Whether this is the output of a program to which a tie is a win, or else a loss.
    fn breaks_ties(&self, case: &Case, got: &str, is_win: bool) -> Option<bool> {
        let Hands { free, shown } = self.hands(case);
        let spread = |cards: &[u64], is_raised| {
            cards.iter().map(|card| 2 * card + u64::from(is_raised)).collect_vec()
        };
        let untied = Hands { free: spread(&free, is_win), shown: spread(&shown, !is_win) };
        let [Aim::WinningOrder] = self.aims else {
            return Some(has_same_words(&self.answer(untied).ok()?, got));
        };
        let order = reordering(&free, got).ok().map(|order| spread(&order, is_win));
        let most = Aim::MostWins.lineup(&untied).ok()?.wins;
        Some(order.is_some_and(|order| Lineup::of(order, &untied.shown).wins == most))
    }

    /// Whether both lines could count the rounds of one order, which is best for one of them.
    fn has_one_order(&self, case: &Case, got: &str) -> Option<bool> {
        let hands = self.hands(case);
        let counts = got.split_whitespace().map(|word| word.parse::<usize>().ok());
        let Some((Some(losses), Some(wins))) = counts.collect_tuple() else { return Some(false) };
        let fewest = Aim::FewestLosses.lineup(&hands).ok()?.losses;
        let most = Aim::MostWins.lineup(&hands).ok()?.wins;
        let margin = Aim::Money(1).lineup(&hands).ok()?.margin();
        let is_possible = losses >= fewest && wins <= most && wins as i64 - losses as i64 <= margin;
        // No order can be told apart by its counts where one meets both aims.
        let are_apart = most as i64 - fewest as i64 > margin;
        match is_possible && (losses == fewest || wins == most) {
            true => are_apart.then_some(true),
            false => Some(false),
        }
    }

    /// What is wrong with a returned order, by the rules alone.
    pub fn fault_in_order(&self, case: &Case, got: &str) -> Option<Message> {
        let hands = self.hands(case);
        let wins = match reordering(&hands.free, got) {
            Ok(order) => Lineup::of(order, &hands.shown).wins,
            Err(fault) => return Some(fault),
        };
        let most = Aim::MostWins.lineup(&hands).expect("the layout gives both one length").wins;
        (wins < most).then(|| message!("order-wins-fewer", wins, most))
    }
}

impl Rules for Cards {
    fn output(&self, case: &Case) -> Result<String> {
        self.answer(self.hands(case))
    }

    fn picture(&self, case: &Case) -> Result<Picture> {
        self.drawn(&self.hands(case))
    }

    fn mistakes(&self) -> Vec<Mistake<'_>> {
        let mistake = |slip: &Slip| match slip {
            Slip::TieAsWin => {
                Mistake::allowing("tie-as-win", message!("mistake-tie-as-win"), |case, got| {
                    self.breaks_ties(case, got, true)
                })
            }
            Slip::TieAsLoss => {
                Mistake::allowing("tie-as-loss", message!("mistake-tie-as-loss"), |case, got| {
                    self.breaks_ties(case, got, false)
                })
            }
            Slip::OneOrder => {
                Mistake::allowing("one-order", message!("mistake-one-order"), |case, got| {
                    self.has_one_order(case, got)
                })
            }
        };
        self.slips.iter().map(mistake).collect()
    }

    fn checker(&self) -> Option<fn(&Case, &str) -> Option<Message>> {
        self.checker
    }

    /// Wide values would seldom tie, so half of the cases are dealt again from a few of their own.
    fn steer(&self, case: &Case, random: &mut Random, _: Draw) -> Edits {
        let Some(free) = self.free.filter(|_| random.random()) else { return Edits::new() };
        let all = [free, self.shown].map(|name| case.values.codes(name)).concat();
        let count = all.len() / 2;
        let kinds = random.random_range(2..=count.max(3));
        let pool = all.sample(random, kinds).copied().collect_vec();
        let mut deal = || (0..count).filter_map(|_| pool.choose(random).copied()).collect();
        vec![(free, deal()), (self.shown, deal())]
    }
}

impl Hands {
    /// The wins of [`Lineup::most_wins`], without the time and memory that its order takes.
    fn most_wins(mut self) -> usize {
        self.free.sort_unstable();
        self.shown.sort_unstable();
        self.free.iter().fold(0, |wins, &card| wins + usize::from(card > self.shown[wins]))
    }
}

impl Aim {
    fn lineup(self, Hands { free, shown }: &Hands) -> Result<Lineup> {
        match self {
            Self::MostWins | Self::WinningOrder => Lineup::most_wins(free, shown),
            Self::FewestLosses => Lineup::fewest_losses(free, shown),
            Self::Money(_) => Lineup::best_margin(free, shown),
        }
    }

    fn printed(self, lineup: &Lineup) -> String {
        match self {
            Self::MostWins => lineup.wins.to_string(),
            Self::WinningOrder => serde_json::to_string(&lineup.order).expect("numbers are JSON"),
            Self::FewestLosses => lineup.losses.to_string(),
            Self::Money(stake) => (stake * lineup.margin()).to_string(),
        }
    }
}

/// A returned list, if it holds just these cards.
fn reordering(cards: &[u64], got: &str) -> Result<Vec<u64>, Message> {
    let got = got.trim_start_matches('\u{feff}').trim();
    let order = serde_json::from_str::<Vec<u64>>(got).ok();
    let is_whole =
        |order: &Vec<u64>| order.iter().sorted_unstable().eq(cards.iter().sorted_unstable());
    order.filter(is_whole).ok_or_else(|| message!("order-other-values", got = quoted(got)))
}
