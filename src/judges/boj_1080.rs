//! BOJ 1080: flip blocks of 3 x 3, to turn one matrix into another.

use super::lights::{Cells, Colors, Goal, Lights, Moves, Slip};
use super::{At, Format, Judge, Kind};
use crate::Size;

pub const JUDGE: Judge = Judge {
    name: "boj-1080",
    aliases: &[],
    titles: &["행렬"],
    seconds: At::All(2),
    kind: Kind::Format(Format {
        layout: "
            N M
            repeat N: A
            repeat N: B
            1 <= N, M <= 50
            A ~ [01]{M}
            B ~ [01]{M}",
        samples: &[
            ("3 4\n0000\n0010\n0000\n1001\n1011\n1001\n", "2\n"),
            ("3 3\n111\n111\n111\n000\n000\n000\n", "1\n"),
            ("1 1\n1\n0\n", "-1\n"),
        ],
        ..Format::of(&RULES)
    }),
};

const RULES: Lights = Lights {
    board: Cells::Grid("A"),
    colors: Colors::Characters("01"),
    goal: Goal::Board("B"),
    moves: |_, _| Moves::Block(Size::square(3)),
    slips: &[Slip::NoRoom, Slip::Unchecked],
    ..Lights::USUAL
};
