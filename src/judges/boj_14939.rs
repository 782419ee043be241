//! BOJ 14939: Lights Out on 10 x 10, where every board has one solution.

use super::lights::{Colors, Lights, Slip};
use super::{At, Format, Judge, Kind};

pub const JUDGE: Judge = Judge {
    name: "boj-14939",
    aliases: &[],
    titles: &["불 끄기"],
    seconds: At::All(1),
    kind: Kind::Format(Format {
        layout: "
            repeat 10: board
            board ~ [#O]{10}",
        samples: &[(
            "#O########\nOOO#######\n#O########\n####OO####\n###O##O###\n####OO####\n\
                 ##########\n########O#\n#######OOO\n########O#\n",
            "4\n",
        )],
        ..Format::of(&RULES)
    }),
};

pub(super) const RULES: Lights = Lights {
    colors: Colors::Characters("#O"),
    most: Some(100),
    slips: &[Slip::CapOneLower, Slip::FirstRowUntried],
    ..Lights::USUAL
};
