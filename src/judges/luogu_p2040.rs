//! Luogu P2040: turn 3 x 3 lights on.

use super::lights::{Goal, Lights, Slip};
use super::{At, Format, Judge, Kind};

pub const JUDGE: Judge = Judge {
    name: "luogu-P2040",
    aliases: &[],
    titles: &["打开所有的灯"],
    seconds: At::None,
    kind: Kind::Format(Format {
        layout: "
            board[3][3]
            0 <= board <= 1",
        samples: &[("0 1 1\n1 0 0\n1 0 1\n", "2\n")],
        ..Format::of(&RULES)
    }),
};

const RULES: Lights = Lights {
    goal: Goal::Color(1),
    impossible: None,
    slips: &[Slip::OppositeTarget],
    ..Lights::USUAL
};
