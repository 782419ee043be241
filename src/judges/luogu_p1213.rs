//! Luogu P1213, from IOI 1994 and USACO: list the moves that set nine clocks to 12.

use super::lights::{Colors, Lights, Moves, Report, Slip};
use super::{At, Format, Judge, Kind};

pub const JUDGE: Judge = Judge {
    name: "luogu-P1213",
    aliases: &["usaco-clocks"],
    titles: &["时钟", "The Clocks"],
    seconds: At::None,
    kind: Kind::Format(Format {
        layout: "
            board[3][3]
            board in {3, 6, 9, 12}",
        samples: &[("9 9 12\n6 6 6\n6 3 6\n", "4 5 8 9\n")],
        traps: &["12 12 12\n12 12 12\n12 12 12\n"],
        files: Some("clocks"),
        ..Format::of(&RULES)
    }),
};

pub(super) const RULES: Lights = Lights {
    colors: Colors::Numbers(&[12, 3, 6, 9]),
    moves: |_, _| Moves::table(&MOVES),
    report: Report::Switches,
    impossible: None,
    slips: &[Slip::TurnedBackwards, Slip::Mistyped(1)],
    ..Lights::USUAL
};

const MOVES: [&[usize]; 9] = [
    &[0, 1, 3, 4],
    &[0, 1, 2],
    &[1, 2, 4, 5],
    &[0, 3, 6],
    &[1, 3, 4, 5, 7],
    &[2, 5, 8],
    &[3, 4, 6, 7],
    &[6, 7, 8],
    &[4, 5, 7, 8],
];
