//! Luogu P2962, from USACO: turn on every light of a graph, which can always be done.

use super::lights::{Cells, Goal, Lights, Moves, Slip};
use super::{At, Format, Judge, Kind};
use crate::message;

pub const JUDGE: Judge = Judge {
    name: "luogu-P2962",
    aliases: &[],
    titles: &["Lights"],
    seconds: At::None,
    kind: Kind::Format(Format {
        layout: "
            n m
            repeat m: u v
            2 <= n <= 35
            1 <= m <= 595
            1 <= u, v <= n
            simple(u, v)",
        samples: &[("5 6\n1 2\n1 3\n4 2\n3 4\n2 5\n5 3\n", "3\n")],
        ..Format::of(&RULES)
    }),
};

const RULES: Lights = Lights {
    board: Cells::Counted("n"),
    goal: Goal::Color(1),
    moves: |case, size| {
        let edges = std::iter::zip(case.get::<Vec<usize>>("u"), case.get::<Vec<usize>>("v"));
        Moves::linked(size, edges.flat_map(|(u, v)| [(u, v), (v, u)]))
    },
    legend: Some(|| message!("judge-legend-linked")),
    impossible: None,
    slips: &[Slip::NotLeast],
    ..Lights::USUAL
};
