//! Programmers 12987: the most rounds that B can win against the known order of A.

use super::cards::{Aim, Cards, Slip};
use super::{At, Format, Judge, Kind};

pub const JUDGE: Judge = Judge {
    name: "programmers-12987",
    aliases: &[],
    titles: &["숫자 게임"],
    seconds: At::None,
    kind: Kind::Format(Format {
        layout: "
            solution(A[n], B[n])
            1 <= n <= 100,000
            1 <= A, B <= 10^9",
        samples: &[("[5,1,3,7], [2,2,6,8]\n", "3\n"), ("[2,2,2,2], [1,1,1,1]\n", "0\n")],
        ..Format::of(&RULES)
    }),
};

const RULES: Cards = Cards {
    free: Some("B"),
    shown: "A",
    players: ["B", "A"],
    aims: &[Aim::MostWins],
    checker: None,
    slips: &[Slip::TieAsWin],
};
