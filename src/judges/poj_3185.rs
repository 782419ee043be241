//! POJ 3185: turn a row of 20 bowls the right way up, each with its neighbours.

use super::lights::{Cells, Lights, Slip};
use super::{At, Format, Judge, Kind};

pub const JUDGE: Judge = Judge {
    name: "poj-3185",
    aliases: &[],
    titles: &["The Water Bowls"],
    seconds: At::None,
    kind: Kind::Format(Format {
        layout: "
            bowls[20]
            0 <= bowls <= 1",
        samples: &[("0 0 1 1 1 0 0 1 1 0 1 1 0 0 0 0 0 0 0 0\n", "3\n")],
        ..Format::of(&RULES)
    }),
};

const RULES: Lights = Lights {
    board: Cells::Row("bowls"),
    impossible: None,
    slips: &[Slip::NotLeast],
    ..Lights::USUAL
};
