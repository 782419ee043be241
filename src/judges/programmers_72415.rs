//! Programmers 72415: clear a board of cards in the fewest keys.

use super::{At, Judge, Kind, PuzzleName};

pub const JUDGE: Judge = Judge {
    name: "programmers-72415",
    aliases: &["pairs"],
    titles: &["카드 짝 맞추기"],
    seconds: At::None,
    kind: Kind::Puzzle { puzzle: PuzzleName::Pairs, any_order: false },
};
