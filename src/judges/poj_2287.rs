//! POJ 2287: the most money that Tian Ji can win from the king's horses.

use super::cards::{Aim, Cards, Slip};
use super::{At, Format, Judge, Kind};

pub const JUDGE: Judge = Judge {
    name: "poj-2287",
    aliases: &["hdu-1052", "uva-1344"],
    titles: &["Tian Ji -- The Horse Racing", "田忌赛马"],
    seconds: At::None,
    kind: Kind::Format(Format {
        layout: "
            repeat cases:
              n
              tian[n]
              king[n]
            \"0\"
            1 <= n <= 1000",
        when_read: "0 <= cases <= 100,000\n0 <= tian, king < 2^31",
        when_drawn: At::All("1 <= cases <= 10\n1 <= tian, king <= 1000"),
        cases: Some("n"),
        samples: &[("3\n92 83 71\n95 87 74\n2\n20 20\n20 20\n2\n20 19\n22 18\n0\n", "200\n0\n0\n")],
        traps: &["4\n4 4 4 2\n1 4 1 4\n0\n"],
        ..Format::of(&RULES)
    }),
};

const RULES: Cards = Cards {
    free: Some("tian"),
    shown: "king",
    players: ["Tian Ji", "King"],
    aims: &[Aim::Money(200)],
    checker: None,
    slips: &[Slip::TieAsWin, Slip::TieAsLoss],
};
