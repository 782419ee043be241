//! Kattis flipfive: the fewest presses that make a pattern of 3 x 3, or as many that undo it.

use super::lights::{Colors, Lights, Slip};
use super::{At, Format, Judge, Kind};
use crate::message;

pub const JUDGE: Judge = Judge {
    name: "kattis-flipfive",
    aliases: &["boj-10472", "spoj-EIFLIP"],
    titles: &["Flip Five", "십자뒤집기"],
    seconds: At::Only("boj", 1),
    kind: Kind::Format(Format {
        layout: "
            P
            repeat P:
              repeat 3: board
            1 <= P <= 50
            board ~ [.*]{3}",
        cases: Some("board"),
        samples: &[("2\n*..\n**.\n*..\n***\n*..\n..*\n", "1\n3\n")],
        ..Format::of(&RULES)
    }),
};

const RULES: Lights = Lights {
    colors: Colors::Characters(".*"),
    legend: Some(|| message!("judge-legend-undone")),
    impossible: None,
    slips: &[Slip::OppositeTarget],
    ..Lights::USUAL
};
