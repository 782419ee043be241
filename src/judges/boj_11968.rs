//! BOJ 11968, from USACO: Bessie holds the cards that Elsie does not, and wins the most rounds.

use super::cards::{Aim, Cards};
use super::{At, Format, Judge, Kind};

pub const JUDGE: Judge = Judge {
    name: "boj-11968",
    aliases: &["usaco-highcard"],
    titles: &["High Card Wins"],
    seconds: At::Only("boj", 2),
    kind: Kind::Format(Format {
        layout: "
            N
            repeat N: card
            1 <= N <= 50,000
            1 <= card <= 2 * N
            distinct(card)",
        samples: &[("3\n1\n6\n4\n", "2\n")],
        files: Some("highcard"),
        ..Format::of(&RULES)
    }),
};

const RULES: Cards = Cards {
    free: None,
    shown: "card",
    players: ["Bessie", "Elsie"],
    aims: &[Aim::MostWins],
    checker: None,
    slips: &[],
};
