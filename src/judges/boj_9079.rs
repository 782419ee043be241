//! BOJ 9079: flip rows, columns and diagonals of 3 x 3 coins, until all show one side.

use super::lights::{Colors, Goal, Lights, Moves, Slip};
use super::{At, Format, Judge, Kind};
use crate::message;

pub const JUDGE: Judge = Judge {
    name: "boj-9079",
    aliases: &[],
    titles: &["동전 게임"],
    seconds: At::All(1),
    kind: Kind::Format(Format {
        layout: "
            T
            repeat T: board[3][3]
            1 <= T <= 10
            board ~ [HT]",
        cases: Some("board"),
        samples: &[(
            "3\nH T T\nH T T\nT H H\nT H H\nH H H\nH H H\nH H H\nH T H\nH H H\n",
            "2\n-1\n4\n",
        )],
        ..Format::of(&RULES)
    }),
};

const RULES: Lights = Lights {
    colors: Colors::Characters("HT"),
    goal: Goal::AnyColor,
    moves: |_, _| Moves::table(&LINES),
    legend: Some(|| message!("judge-legend-diagonals")),
    slips: &[
        Slip::OneColor("heads-only", 0),
        Slip::OneColor("tails-only", 1),
        Slip::NoDiagonals,
        Slip::NotLeast,
    ],
    ..Lights::USUAL
};

const LINES: [&[usize]; 8] = [
    &[0, 1, 2],
    &[3, 4, 5],
    &[6, 7, 8],
    &[0, 3, 6],
    &[1, 4, 7],
    &[2, 5, 8],
    &[0, 4, 8],
    &[2, 4, 6],
];
