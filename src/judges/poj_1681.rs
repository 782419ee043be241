//! POJ 1681: paint a square wall yellow, where a brush changes a brick and its neighbours.

use super::lights::{Colors, Lights, Slip};
use super::{At, Format, Judge, Kind};

pub const JUDGE: Judge = Judge {
    name: "poj-1681",
    aliases: &[],
    titles: &["Painter's Problem", "画家问题"],
    seconds: At::None,
    kind: Kind::Format(Format {
        layout: "
            t
            repeat t:
              n
              repeat n: board
            1 <= t <= 20
            1 <= n <= 15
            board ~ [wy]{n}",
        cases: Some("n"),
        samples: &[("2\n3\nyyy\nyyy\nyyy\n5\nwwwww\nwwwww\nwwwww\nwwwww\nwwwww\n", "0\n15\n")],
        ..Format::of(&RULES)
    }),
};

const RULES: Lights = Lights {
    colors: Colors::Characters("yw"),
    impossible: Some("inf"),
    slips: &[Slip::OppositeTarget, Slip::NotLeast],
    ..Lights::USUAL
};
