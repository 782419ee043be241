//! BOJ 14927: Lights Out on a square of up to 18 x 18.

use super::lights::{Lights, Slip};
use super::{At, Format, Judge, Kind};

pub const JUDGE: Judge = Judge {
    name: "boj-14927",
    aliases: &[],
    titles: &["전구 끄기"],
    seconds: At::All(4),
    kind: Kind::Format(Format {
        layout: "
            N
            board[N][N]
            2 <= N <= 18
            0 <= board <= 1",
        samples: &[
            ("2\n1 1\n1 1\n", "4\n"),
            ("3\n0 0 0\n0 0 0\n0 0 1\n", "5\n"),
            ("5\n0 0 0 1 0\n1 1 0 1 1\n1 1 1 0 1\n1 1 0 0 0\n0 0 0 0 1\n", "-1\n"),
        ],
        ..Format::of(&RULES)
    }),
};

const RULES: Lights = Lights { slips: &[Slip::FirstRowUntried, Slip::NotLeast], ..Lights::USUAL };
