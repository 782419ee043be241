//! LeetCode 870: any order of one array that is above the other in the most places.

use super::cards::{Aim, Cards, Slip};
use super::{At, Format, Judge, Kind};

pub const JUDGE: Judge = Judge {
    name: "leetcode-870",
    aliases: &[],
    titles: &["Advantage Shuffle", "优势洗牌"],
    seconds: At::None,
    kind: Kind::Format(Format {
        layout: "
            advantageCount(nums1[n], nums2[n])
            1 <= n <= 10^5
            0 <= nums1, nums2 <= 10^9",
        when_drawn: At::All("n <= 10^4"),
        samples: &[
            ("[2,7,11,15], [1,10,4,11]\n", "[2,11,7,15]\n"),
            ("[12,24,8,32], [13,25,32,11]\n", "[24,32,8,12]\n"),
        ],
        ..Format::of(&RULES)
    }),
};

const RULES: Cards = Cards {
    free: Some("nums1"),
    shown: "nums2",
    players: ["nums1", "nums2"],
    aims: &[Aim::WinningOrder],
    checker: Some(|case, got| RULES.fault_in_order(case, got)),
    slips: &[Slip::TieAsWin],
};
