//! LeetCode 1284: Lights Out on up to 3 x 3.

use super::lights::{Cells, Lights, Slip};
use super::{At, Format, Judge, Kind};

pub const JUDGE: Judge = Judge {
    name: "leetcode-1284",
    aliases: &[],
    titles: &[
        "Minimum Number of Flips to Convert Binary Matrix to Zero Matrix",
        "转化为全零矩阵的最少反转次数",
    ],
    seconds: At::None,
    kind: Kind::Format(Format {
        layout: "
            minFlips(mat[m][n])
            1 <= m, n <= 3
            0 <= mat <= 1",
        samples: &[
            ("[[0,0],[0,1]]\n", "3\n"),
            ("[[0]]\n", "0\n"),
            ("[[1,1,1],[1,0,1],[0,0,0]]\n", "6\n"),
            ("[[1,0,0],[1,0,0]]\n", "-1\n"),
        ],
        ..Format::of(&RULES)
    }),
};

const RULES: Lights =
    Lights { board: Cells::Grid("mat"), slips: &[Slip::NotLeast, Slip::Sentinel], ..Lights::USUAL };
