//! POJ 1830: count the sets of linked switches that reach a target.

use super::lights::{Cells, Goal, Lights, Moves, Report, Slip};
use super::{At, Format, Judge, Kind};
use crate::message;

pub const JUDGE: Judge = Judge {
    name: "poj-1830",
    aliases: &["acwing-208"],
    titles: &["开关问题"],
    seconds: At::None,
    kind: Kind::Format(Format {
        layout: "
            K
            repeat K:
              N
              start[N]
              target[N]
              repeat links: I J
              \"0 0\"
            1 <= N <= 28
            0 <= start, target <= 1
            1 <= I, J <= N",
        when_read: "1 <= K <= 100,000\n0 <= links <= 10,000",
        when_drawn: At::All("1 <= K <= 10\n0 <= links <= N * (N - 1)\nI != J\ndistinct(I, J)"),
        cases: Some("N"),
        samples: &[(
            "2\n3\n0 0 0\n1 1 1\n1 2\n1 3\n2 1\n2 3\n3 1\n3 2\n0 0\n3\n0 0 0\n1 0 1\n\
                 1 2\n2 1\n0 0\n",
            "4\nOh,it's impossible~!!\n",
        )],
        traps: &[
            "1\n5\n0 0 0 1 1\n1 1 0 0 0\n1 2\n1 3\n1 4\n2 5\n3 1\n4 1\n5 2\n0 0\n",
            "1\n6\n0 0 0 0 0 0\n0 0 0 0 0 0\n1 2\n1 4\n2 3\n6 1\n1 6\n3 2\n4 5\n5 4\n0 0\n",
        ],
        ..Format::of(&RULES)
    }),
};

const RULES: Lights = Lights {
    board: Cells::Row("start"),
    goal: Goal::Board("target"),
    moves: |case, size| {
        Moves::linked(size, std::iter::zip(case.get::<Vec<_>>("I"), case.get::<Vec<_>>("J")))
    },
    legend: Some(|| message!("judge-legend-linked")),
    report: Report::Ways,
    impossible: Some("Oh,it's impossible~!!"),
    slips: &[Slip::LinksReversed, Slip::SeveralAsImpossible, Slip::WrongRank],
    ..Lights::USUAL
};
