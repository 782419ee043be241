//! BOJ 2138: each switch flips a bulb and its neighbours, to turn one row into another.

use super::lights::{Cells, Colors, Goal, Lights, Slip};
use super::{At, Format, Judge, Kind};

pub const JUDGE: Judge = Judge {
    name: "boj-2138",
    aliases: &[],
    titles: &["전구와 스위치"],
    seconds: At::All(2),
    kind: Kind::Format(Format {
        layout: "
            N
            start
            target
            2 <= N <= 100,000
            start ~ [01]{N}
            target ~ [01]{N}",
        samples: &[("3\n000\n010\n", "3\n")],
        traps: &["8\n11110010\n00111111\n"],
        ..Format::of(&RULES)
    }),
};

const RULES: Lights = Lights {
    board: Cells::Row("start"),
    colors: Colors::Characters("01"),
    goal: Goal::Board("target"),
    slips: &[Slip::NotLeast],
    ..Lights::USUAL
};
