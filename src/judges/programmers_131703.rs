//! Programmers 131703: flip whole rows and columns of coins, to turn one board into another.

use super::lights::{Cells, Goal, Lights, Moves, Slip};
use super::{At, Format, Judge, Kind};

pub const JUDGE: Judge = Judge {
    name: "programmers-131703",
    aliases: &[],
    titles: &["2차원 동전 뒤집기"],
    seconds: At::None,
    kind: Kind::Format(Format {
        layout: "
            solution(beginning[rows][columns], target[rows][columns])
            1 <= rows, columns <= 10
            0 <= beginning, target <= 1",
        samples: &[
            (
                "[[0,1,0,0,0],[1,0,1,0,1],[0,1,1,1,0],[1,0,1,1,0],[0,1,0,1,0]], \
                 [[0,0,0,1,1],[0,0,0,0,1],[0,0,1,0,1],[0,0,0,1,0],[0,0,0,0,1]]\n",
                "5\n",
            ),
            ("[[0,0,0],[0,0,0],[0,0,0]], [[1,0,1],[0,0,0],[0,0,0]]\n", "-1\n"),
        ],
        ..Format::of(&RULES)
    }),
};

const RULES: Lights = Lights {
    board: Cells::Grid("beginning"),
    goal: Goal::Board("target"),
    moves: |_, _| Moves::Lines,
    slips: &[Slip::NotLeast, Slip::Sentinel],
    ..Lights::USUAL
};
