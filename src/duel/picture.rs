//! A hand's chances, its margins, and the opponent's best and worst replies.

use std::collections::BTreeMap;

use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use super::{Duel, Hand, Replies, Reply, Scoring, Tally, plain, tuned};
use crate::picture::{Bar, Entry, Explain, Picture, Tone, abridged};
use crate::text::human::{self, counted, grouped, signed};
use crate::{Limits, Result};

/// About how many bars the histogram has.
const BARS: i128 = 18;

impl Explain for Duel {
    fn picture(&self, hand: &Hand, tally: &Tally, limits: &Limits) -> Result<Picture> {
        let all = &tally.win + &tally.lose + &tally.draw;
        let mut picture = Picture::new(format!(
            "The first player's chance of winning: {}",
            percent(&tally.win, &all)
        ));
        picture.text(format!(
            "The first player shows {}, and the opponent {} in any order. The higher card of a \
             round scores {}.",
            listed(hand.mine()),
            listed(&hand.theirs()),
            if self.scoring == Scoring::Sum { "the sum of the two" } else { "one point" }
        ));
        let outcome = |name: &str, orders: &BigUint, tone| {
            let note = format!("{} ({})", human::count(orders), percent(orders, &all));
            Bar::new(name, share(orders, &all), note).toned(tone)
        };
        picture.bars([
            outcome("win", &tally.win, Tone::Good),
            outcome("lose", &tally.lose, Tone::Bad),
            outcome("draw", &tally.draw, Tone::Muted),
        ]);

        picture.heading("Orders by margin: the first player's total less the opponent's");
        match tuned::margins(hand, self.scoring, limits) {
            Ok(solved) => picture.bars(histogram(&solved.answer.margins.unwrap_or_default(), &all)),
            Err(error) if error.is_limit() => picture.text(format!("Left out: {error}.")),
            Err(error) => return Err(error),
        };

        let Replies { best, worst } = Replies::to(hand, self.scoring);
        for (name, reply) in [("best", best), ("worst", worst)] {
            let ending = match reply.margin {
                ..0 => format!("winning by {}", -reply.margin),
                0 => "a draw".to_owned(),
                1.. => format!("losing by {}", reply.margin),
            };
            picture.heading(format!("The opponent's {name} reply: {ending}"));
            picture.table(rounds(hand, self.scoring, &reply));
        }
        Ok(picture)
    }

    fn search_picture(&self, hand: &Hand, limits: &Limits) -> Result<Picture> {
        let (solved, cuts) = plain::pruned(hand, self.scoring, limits)?;
        let all: u64 = cuts.iter().map(|cuts| cuts.orders).sum();
        let header = ["after round", "branches ended", "orders each", "orders credited"];
        let rows = cuts.iter().enumerate().skip(1).map(|(round, cuts)| {
            let each = cuts.orders.checked_div(cuts.branches).map_or("-".to_owned(), grouped);
            [round.to_string(), grouped(cuts.branches), each, grouped(cuts.orders)]
                .map(Entry::new)
                .into()
        });
        let mut picture = Picture::default();
        picture.heading("How pruned works here").text(format!(
            "Once a lead is more than the points left to win, the branch is cut, and every order \
             that starts this way is credited at once. It visits {} to account for {}.",
            counted(solved.steps, "node"),
            counted(all, "order")
        ));
        picture.table(std::iter::once(header.map(Entry::new).into()).chain(rows));
        Ok(picture)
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
fn percent(part: &BigUint, all: &BigUint) -> String {
    match 100.0 * share(part, all) {
        _ if part.is_zero() => "0%".to_owned(),
        _ if part == all => "100%".to_owned(),
        ..0.1 => "under 0.1%".to_owned(),
        99.9.. => "over 99.9%".to_owned(),
        percent => format!("{percent:.1}%"),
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
        let label =
            [from.max(lowest), to.min(highest)].into_iter().dedup().map(signed).join(" to ");
        Bar::new(label, share(&orders, all), human::count(&orders)).toned(tone(bin))
    };
    let bins = (bin(lowest)..=bin(highest)).rev();
    let (wins, others): (Vec<_>, Vec<_>) =
        bins.filter(|&bin| bin != 0 || margins.contains_key(&0)).partition(|&bin| bin > 0);
    let line = Bar::line("wins lie above this line");
    wins.into_iter().map(bar).chain([line]).chain(others.into_iter().map(bar)).collect()
}

/// A table with a column for each round.
fn rounds(hand: &Hand, scoring: Scoring, reply: &Reply) -> [Vec<Entry>; 5] {
    let mut margin = 0;
    let column = |(round, &mine, &theirs): (usize, &u64, &u64)| {
        let points = scoring.margin(mine, theirs);
        margin += points;
        let toned = |value: i128| Entry::new(signed(value)).toned(tone(value));
        [Entry::new(round), Entry::new(mine), Entry::new(theirs), toned(points), toned(margin)]
    };
    let columns = itertools::izip!(1.., hand.mine(), &reply.order).map(column).collect();
    let mut rows = ["round", "first player", "opponent", "points", "margin"]
        .map(|name| vec![Entry::new(name)]);
    for column in abridged(columns, 6, 3) {
        let entries = column.unwrap_or_else(|| std::array::from_fn(|_| Entry::new("…")));
        rows.iter_mut().zip(entries).for_each(|(row, entry)| row.push(entry));
    }
    rows
}
