//! A hand's chances, its margins, and the opponent's best and worst replies.

use std::collections::BTreeMap;

use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use super::{Duel, Hand, Lineups, Replies, Scoring, Tally, plain, tuned};
use crate::picture::{Bar, Entry, Explain, Picture, Tone, abridged};
use crate::text::human::{self, grouped, signed};
use crate::{Limits, Message, Method, Result, message};

/// About how many bars the histogram has.
const BARS: i128 = 18;

impl Explain for Duel {
    fn picture(&self, hand: &Hand, tally: &Tally, limits: &Limits) -> Result<Picture> {
        let all = &tally.win + &tally.lose + &tally.draw;
        let mut picture = Picture::new(match tally.is_counted() {
            true => message!("duel-title", chance = percent(&tally.win, &all)),
            false => message!("duel-title-uncounted", cards = hand.size()),
        });
        let [mine, theirs] = [hand.mine(), &hand.theirs()].map(listed);
        picture.text(match self.scoring {
            Scoring::Sum => message!("duel-rules-sum", mine, theirs),
            Scoring::Rounds => message!("duel-rules-rounds", mine, theirs),
        });
        if tally.is_counted() {
            self.add_chances(&mut picture, hand, tally, limits)?;
        }
        if tally.is_counted() || self.scoring == Scoring::Rounds {
            self.add_replies(&mut picture, hand);
        }
        if let Some(Lineups { most_wins, fewest_losses }) = tally.lineups.as_deref() {
            picture.heading(message!("duel-most-wins", rounds = most_wins.wins));
            picture.table(rounds(hand, self.scoring, &most_wins.order));
            picture.heading(message!("duel-fewest-losses", rounds = fewest_losses.losses));
            picture.table(rounds(hand, self.scoring, &fewest_losses.order));
        }
        Ok(picture)
    }

    fn search_picture(&self, hand: &Hand, limits: &Limits) -> Result<Picture> {
        let (solved, cuts) = plain::pruned(hand, self.scoring, limits)?;
        let all: u64 = cuts.iter().map(|cuts| cuts.orders).sum();
        let header = [
            message!("duel-cuts-round"),
            message!("duel-cuts-branches"),
            message!("duel-cuts-each"),
            message!("duel-cuts-credited"),
        ];
        let rows = cuts.iter().enumerate().skip(1).map(|(round, cuts)| {
            let each = cuts.orders.checked_div(cuts.branches).map_or("-".to_owned(), grouped);
            [round.to_string(), grouped(cuts.branches), each, grouped(cuts.orders)]
                .map(Entry::new)
                .into()
        });
        let mut picture = Picture::default();
        picture.heading(message!("picture-working", method = Method::Pruned));
        picture.text(message!("duel-pruned", nodes = solved.steps, orders = all));
        picture.table(std::iter::once(header.map(Entry::new).into()).chain(rows));
        Ok(picture)
    }
}

impl Duel {
    fn add_chances(
        &self,
        picture: &mut Picture,
        hand: &Hand,
        tally: &Tally,
        limits: &Limits,
    ) -> Result<()> {
        let all = &tally.win + &tally.lose + &tally.draw;
        let outcome = |name: Message, orders: &BigUint, tone| {
            let chance = percent(orders, &all);
            let note = message!("duel-orders-and-chance", orders = human::count(orders), chance);
            Bar::new(name, share(orders, &all), note).toned(tone)
        };
        picture.bars([
            outcome(message!("duel-win"), &tally.win, Tone::Good),
            outcome(message!("duel-lose"), &tally.lose, Tone::Bad),
            outcome(message!("duel-draw"), &tally.draw, Tone::Muted),
        ]);

        picture.heading(message!("duel-margins"));
        match tuned::margins(hand, self.scoring, limits) {
            Ok(solved) => picture.bars(histogram(&solved.answer.margins.unwrap_or_default(), &all)),
            Err(error) if error.is_limit() => {
                picture.text(message!("picture-left-out", cause = error))
            }
            Err(error) => return Err(error),
        };
        Ok(())
    }

    fn add_replies(&self, picture: &mut Picture, hand: &Hand) {
        let Replies { best, worst } = Replies::to(hand, self.scoring);
        for (which, reply) in [("best", best), ("worst", worst)] {
            let margin = reply.margin.abs().to_string();
            picture.heading(match reply.margin {
                ..0 => message!("duel-reply-wins", which, margin),
                0 => message!("duel-reply-draws", which),
                1.. => message!("duel-reply-loses", which, margin),
            });
            picture.table(rounds(hand, self.scoring, &reply.order));
        }
    }
}

fn tone(margin: i128) -> Tone {
    match margin {
        ..0 => Tone::Bad,
        0 => Tone::Muted,
        1.. => Tone::Good,
    }
}

fn listed(cards: &[u64]) -> String {
    let card = |card: Option<u64>| card.map_or("…".to_owned(), |card| card.to_string());
    abridged(cards.to_vec(), 12, 3).into_iter().map(card).join(" ")
}

/// Either number may be too large for a float.
fn share(part: &BigUint, all: &BigUint) -> f64 {
    ((part << 64u32) / all).to_f64().unwrap_or(0.0) / 2f64.powi(64)
}

/// Only what is certain shows as 0% or 100%.
fn percent(part: &BigUint, all: &BigUint) -> Message {
    match 100.0 * share(part, all) {
        _ if part.is_zero() => "0%".into(),
        _ if part == all => "100%".into(),
        ..0.1 => message!("duel-chance-tiny"),
        99.9.. => message!("duel-chance-huge"),
        percent => format!("{percent:.1}%").into(),
    }
}

/// Bins of equal width that count outwards from a draw, so that none lies across the winning line.
fn histogram(margins: &BTreeMap<i128, BigUint>, all: &BigUint) -> Vec<Bar> {
    let Some((&lowest, &highest)) = margins.keys().minmax().into_option() else { return vec![] };
    // Margins often share a parity. A width that ignored it would make the bars zigzag.
    let stride = margins.keys().fold(0, |stride, margin| num_integer::gcd(stride, margin - lowest));
    let width = (highest - lowest) / BARS / stride.max(1) * stride + stride.max(1);
    let bin = |margin: i128| margin.signum() * ((margin.abs() + width - 1) / width);
    let bar = |bin: i128| {
        let [from, to] = match bin {
            ..0 => [bin * width, (bin + 1) * width - 1],
            0 => [0, 0],
            1.. => [(bin - 1) * width + 1, bin * width],
        };
        let orders: BigUint = margins.range(from..=to).map(|(_, orders)| orders).sum();
        let label = human::range(signed(from.max(lowest)), signed(to.min(highest)));
        Bar::new(label, share(&orders, all), human::count(&orders)).toned(tone(bin))
    };
    let bins = (bin(lowest)..=bin(highest)).rev();
    let (wins, others): (Vec<_>, Vec<_>) =
        bins.filter(|&bin| bin != 0 || margins.contains_key(&0)).partition(|&bin| bin > 0);
    let line = Bar::line(message!("duel-winning-line"));
    wins.into_iter().map(bar).chain([line]).chain(others.into_iter().map(bar)).collect()
}

/// A table with a column for each round.
fn rounds(hand: &Hand, scoring: Scoring, order: &[u64]) -> [Vec<Entry>; 5] {
    let points = |round: usize| scoring.margin(hand.mine()[round], order[round]);
    let column = |round: usize| {
        let margin = (0..=round).map(points).sum();
        let toned = |value: i128| Entry::new(signed(value)).toned(tone(value));
        let plain = |number: u64| Entry::new(number.to_string());
        let [mine, theirs] = [hand.mine()[round], order[round]].map(plain);
        [plain(round as u64 + 1), mine, theirs, toned(points(round)), toned(margin)]
    };
    let mut rows = [
        message!("duel-row-round"),
        message!("duel-row-first-player"),
        message!("duel-row-opponent"),
        message!("duel-row-points"),
        message!("duel-row-margin"),
    ]
    .map(|name| vec![Entry::new(name)]);
    for round in abridged((0..order.len()).collect(), 6, 3) {
        let entries = round.map_or_else(|| std::array::from_fn(|_| Entry::new("…")), column);
        rows.iter_mut().zip(entries).for_each(|(row, entry)| row.push(entry));
    }
    rows
}
