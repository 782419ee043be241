//! Programmers 72415: clear a board of cards in the fewest keys.

use super::{Judge, PuzzleName};

pub const JUDGE: Judge = Judge {
    name: "programmers-72415",
    aliases: &["pairs"],
    title: "카드 짝 맞추기",
    puzzle: PuzzleName::Pairs,
    any_order: false,
    time_limit: None,
};
