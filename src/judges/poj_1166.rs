//! POJ 1166: the nine clocks, with each given in quarter turns.

use super::lights::{Colors, Lights};
use super::{At, Format, Judge, Kind};

pub const JUDGE: Judge = Judge {
    name: "poj-1166",
    aliases: &[],
    titles: &["The Clocks", "拨钟问题"],
    seconds: At::None,
    kind: Kind::Format(Format {
        layout: "
            board[3][3]
            0 <= board <= 3",
        samples: &[("3 3 0\n2 2 2\n2 1 2\n", "4 5 8 9\n")],
        traps: &["0 0 0\n0 0 0\n0 0 0\n"],
        ..Format::of(&RULES)
    }),
};

const RULES: Lights =
    Lights { colors: Colors::Numbers(&[0, 1, 2, 3]), ..super::luogu_p1213::RULES };
