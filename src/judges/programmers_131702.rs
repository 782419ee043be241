//! Programmers 131702: set a square of clocks to 0, where a press turns a cross of them.

use super::lights::{Cells, Colors, Lights, Slip};
use super::{At, Format, Judge, Kind};

pub const JUDGE: Judge = Judge {
    name: "programmers-131702",
    aliases: &[],
    titles: &["고고학 최고의 발견"],
    seconds: At::All(10),
    kind: Kind::Format(Format {
        layout: "
            solution(clockHands[n][n])
            2 <= n <= 8
            0 <= clockHands <= 3",
        samples: &[("[[0,3,3,0],[3,2,2,3],[0,3,2,0],[0,3,3,3]]\n", "3\n")],
        ..Format::of(&RULES)
    }),
};

const RULES: Lights = Lights {
    board: Cells::Grid("clockHands"),
    colors: Colors::Numbers(&[0, 1, 2, 3]),
    impossible: None,
    slips: &[Slip::TurnedBackwards, Slip::NotLeast],
    ..Lights::USUAL
};
