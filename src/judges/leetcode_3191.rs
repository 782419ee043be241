//! LeetCode 3191: flip windows of three bits, until all are 1.

use super::lights::{Cells, Goal, Lights, Moves, Slip};
use super::{At, Format, Judge, Kind};

pub const JUDGE: Judge = Judge {
    name: "leetcode-3191",
    aliases: &[],
    titles: &[
        "Minimum Operations to Make Binary Array Elements Equal to One I",
        "使二进制数组全部等于 1 的最少操作次数 I",
    ],
    seconds: At::None,
    kind: Kind::Format(Format {
        layout: "
            minOperations(nums[n])
            3 <= n <= 10^5
            0 <= nums <= 1",
        samples: &[("[0,1,1,1,0,0]\n", "3\n"), ("[0,1,1,1]\n", "-1\n")],
        ..Format::of(&RULES)
    }),
};

const RULES: Lights = Lights {
    board: Cells::Row("nums"),
    goal: Goal::Color(1),
    moves: |_, _| Moves::window(3),
    slips: &[Slip::Unchecked, Slip::Overhang],
    ..Lights::USUAL
};
