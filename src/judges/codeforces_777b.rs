//! Codeforces 777B: the fewest flicks that Moriarty can get, and the most that he can give.

use super::cards::{Aim, Cards, Slip};
use super::{At, Format, Judge, Kind};

pub const JUDGE: Judge = Judge {
    name: "codeforces-777B",
    aliases: &[],
    titles: &["Game of Credit Cards"],
    seconds: At::None,
    kind: Kind::Format(Format {
        layout: "
            n
            sherlock
            moriarty
            1 <= n <= 1000
            sherlock ~ [0-9]{n}
            moriarty ~ [0-9]{n}",
        samples: &[("3\n123\n321\n", "0\n2\n"), ("2\n88\n00\n", "2\n0\n")],
        ..Format::of(&RULES)
    }),
};

const RULES: Cards = Cards {
    free: Some("moriarty"),
    shown: "sherlock",
    players: ["Moriarty", "Sherlock"],
    aims: &[Aim::FewestLosses, Aim::MostWins],
    checker: None,
    slips: &[Slip::TieAsWin, Slip::TieAsLoss, Slip::OneOrder],
};
