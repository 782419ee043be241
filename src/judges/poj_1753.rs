//! POJ 1753: make 4 x 4 pieces all white or all black.

use super::lights::{Colors, Goal, Lights, Slip};
use super::{At, Format, Judge, Kind};

pub const JUDGE: Judge = Judge {
    name: "poj-1753",
    aliases: &["timus-1060"],
    titles: &["Flip Game"],
    seconds: At::Only("timus", 2),
    kind: Kind::Format(Format {
        layout: "
            repeat 4: board
            board ~ [bw]{4}",
        samples: &[
            ("bwwb\nbbwb\nbwwb\nbwww\n", "4\n"),
            ("bwbw\nwwww\nbbwb\nbwwb\n", "Impossible\n"),
        ],
        traps: &["wwww\nwwww\nwwww\nwwww\n", "bbbb\nbbbb\nbbbb\nbbbb\n"],
        ..Format::of(&RULES)
    }),
};

const RULES: Lights = Lights {
    colors: Colors::Characters("wb"),
    goal: Goal::AnyColor,
    impossible: Some("Impossible"),
    slips: &[
        Slip::OneColor("white-only", 0),
        Slip::OneColor("black-only", 1),
        Slip::NotLeast,
        Slip::Endless,
    ],
    ..Lights::USUAL
};
