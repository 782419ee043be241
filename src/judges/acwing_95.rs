//! AcWing 95: turn 5 x 5 lights on, in at most six presses.

use super::lights::{Colors, Goal, Lights, Slip};
use super::{At, Format, Judge, Kind};

pub const JUDGE: Judge = Judge {
    name: "acwing-95",
    aliases: &["luogu-P10449", "vijos-1197"],
    titles: &["费解的开关"],
    seconds: At::None,
    kind: Kind::Format(Format {
        layout: "
            n
            repeat n:
              repeat 5: board
              \"\"
            1 <= n <= 500
            board ~ [01]{5}",
        cases: Some("board"),
        samples: &[(
            "3\n00111\n01011\n10001\n11010\n11100\n\n11101\n11101\n11110\n11111\n\
                 11111\n\n01111\n11111\n11111\n11111\n11111\n",
            "3\n2\n-1\n",
        )],
        ..Format::of(&RULES)
    }),
};

const RULES: Lights = Lights {
    colors: Colors::Characters("01"),
    goal: Goal::Color(1),
    most: Some(6),
    slips: &[Slip::CapOneLower, Slip::CapOneHigher, Slip::NoCap, Slip::OppositeTarget],
    ..Lights::USUAL
};
