//! Codeforces 1999B: of the four ways to play two cards each, how many the first player wins.

use super::format::{Case, Mistake, Rules};
use super::{At, Format, Judge, Kind};
use crate::picture::{Entry, Picture};
use crate::{Result, message};

pub const JUDGE: Judge = Judge {
    name: "codeforces-1999B",
    aliases: &[],
    titles: &["Card Game"],
    seconds: At::All(2),
    kind: Kind::Format(Format {
        layout: "
            t
            repeat t: a1 a2 b1 b2
            1 <= t <= 10^4
            1 <= a1, a2, b1, b2 <= 10",
        cases: Some("a1"),
        samples: &[("5\n3 8 2 6\n1 1 1 1\n10 10 2 2\n1 1 10 10\n3 8 7 2\n", "2\n0\n4\n0\n2\n")],
        ..Format::of(&TwoCards)
    }),
};

struct TwoCards;

/// The games in which the rounds won less the rounds lost come to at least `lead`.
fn games(case: &Case, lead: i8) -> String {
    let [a1, a2, b1, b2] = ["a1", "a2", "b1", "b2"].map(|name| case.get::<i8>(name));
    let is_won = |(x, y): &(i8, i8)| (a1 - x).signum() + (a2 - y).signum() >= lead;
    // Playing the same two rounds the other way round is another game.
    format!("{}\n", 2 * [(b1, b2), (b2, b1)].into_iter().filter(is_won).count())
}

impl Rules for TwoCards {
    fn output(&self, case: &Case) -> Result<String> {
        Ok(games(case, 1))
    }

    fn picture(&self, case: &Case) -> Result<Picture> {
        let [a1, a2, b1, b2] = ["a1", "a2", "b1", "b2"].map(|name| case.get::<i8>(name));
        let game = |([a1, a2], [b1, b2]): ([i8; 2], [i8; 2])| {
            let lead = (a1 - b1).signum() + (a2 - b2).signum();
            let result = super::cards::result(lead.cmp(&0));
            vec![Entry::new(format!("{a1} : {b1}")), Entry::new(format!("{a2} : {b2}")), result]
        };
        let header = [
            message!("two-cards-first"),
            message!("two-cards-second"),
            message!("cards-row-result"),
        ];
        let played = itertools::iproduct!([[a1, a2], [a2, a1]], [[b1, b2], [b2, b1]]).map(game);
        let mut picture = Picture::new(message!("two-cards-title", count = games(case, 1).trim()));
        picture.text(message!("two-cards-why"));
        picture.table([header.map(Entry::new).into()].into_iter().chain(played));
        Ok(picture)
    }

    fn mistakes(&self) -> Vec<Mistake<'_>> {
        vec![
            Mistake::printing("both-rounds", message!("mistake-both-rounds"), |case| {
                Some(games(case, 2))
            }),
            Mistake::printing("draw-as-win", message!("mistake-draw-as-win"), |case| {
                Some(games(case, 0))
            }),
        ]
    }
}
