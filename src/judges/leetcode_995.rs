//! LeetCode 995: flip windows of k bits, until all are 1.

use super::lights::{Cells, Goal, Lights, Moves, Slip};
use super::{At, Format, Judge, Kind};

pub const JUDGE: Judge = Judge {
    name: "leetcode-995",
    aliases: &[],
    titles: &["Minimum Number of K Consecutive Bit Flips", "K 连续位的最小翻转次数"],
    seconds: At::None,
    kind: Kind::Format(Format {
        layout: "
            minKBitFlips(nums[n], k)
            1 <= k <= n <= 10^5
            0 <= nums <= 1",
        samples: &[
            ("[0,1,0], 1\n", "2\n"),
            ("[1,1,0], 2\n", "-1\n"),
            ("[0,0,0,1,0,1,1,0], 3\n", "3\n"),
        ],
        ..Format::of(&RULES)
    }),
};

const RULES: Lights = Lights {
    board: Cells::Row("nums"),
    goal: Goal::Color(1),
    moves: |case, _| Moves::window(case.get("k")),
    slips: &[Slip::Unchecked, Slip::Overhang],
    ..Lights::USUAL
};
