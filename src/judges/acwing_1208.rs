//! AcWing 1208: flip pairs of neighbouring coins, to turn one row into another.

use super::lights::{Cells, Colors, Goal, Lights, Moves, Slip};
use super::{At, Format, Judge, Kind};

pub const JUDGE: Judge = Judge {
    name: "acwing-1208",
    aliases: &["luogu-P8597"],
    titles: &["翻硬币"],
    seconds: At::None,
    kind: Kind::Format(Format {
        layout: "
            start
            target
            1 <= n < 1000
            start ~ [*o]{n}
            target ~ [*o]{n}",
        when_drawn: At::Only("acwing", "n <= 100"),
        samples: &[("**********\no****o****\n", "5\n"), ("*o**o***o***\n*o***o**o***\n", "1\n")],
        ..Format::of(&RULES)
    }),
};

const RULES: Lights = Lights {
    board: Cells::Row("start"),
    colors: Colors::Characters("*o"),
    goal: Goal::Board("target"),
    moves: |_, _| Moves::window(2),
    impossible: None,
    slips: &[Slip::TargetIgnored],
    ..Lights::USUAL
};
