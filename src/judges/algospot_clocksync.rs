//! Algospot CLOCKSYNC: set 16 clocks to 12 with ten switches.

use super::lights::{Cells, Colors, Lights, Moves, Slip};
use super::{At, Format, Judge, Kind};
use crate::message;

pub const JUDGE: Judge = Judge {
    name: "algospot-CLOCKSYNC",
    aliases: &[],
    titles: &["Synchronizing Clocks", "시계 맞추기"],
    seconds: At::None,
    kind: Kind::Format(Format {
        layout: "
            C
            repeat C: clocks[16]
            1 <= C <= 30
            clocks in {3, 6, 9, 12}",
        cases: Some("clocks"),
        samples: &[(
            "2\n12 6 6 6 6 6 12 12 12 12 12 12 12 12 12 12\n\
                 12 9 3 12 6 6 9 3 12 9 12 9 12 12 6 6\n",
            "2\n9\n",
        )],
        ..Format::of(&RULES)
    }),
};

const RULES: Lights = Lights {
    board: Cells::Row("clocks"),
    colors: Colors::Numbers(&[12, 3, 6, 9]),
    moves: |_, _| Moves::table(&SWITCHES),
    legend: Some(|| message!("judge-legend-from-zero")),
    slips: &[Slip::Sentinel, Slip::TurnedBackwards, Slip::Mistyped(0)],
    ..Lights::USUAL
};

const SWITCHES: [&[usize]; 10] = [
    &[0, 1, 2],
    &[3, 7, 9, 11],
    &[4, 10, 14, 15],
    &[0, 4, 5, 6, 7],
    &[6, 7, 8, 10, 12],
    &[0, 2, 14, 15],
    &[3, 14, 15],
    &[4, 5, 7, 14, 15],
    &[1, 2, 3, 4, 5],
    &[3, 4, 5, 9, 13],
];
