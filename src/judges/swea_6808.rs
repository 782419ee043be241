//! SWEA 6808: count a hand's wins and losses over every order of the opponent's.

use super::{At, Judge, Kind, PuzzleName};

pub const JUDGE: Judge = Judge {
    name: "swea-6808",
    aliases: &["duel"],
    titles: &["규영이와 인영이의 카드게임"],
    seconds: At::None,
    kind: Kind::Puzzle { puzzle: PuzzleName::Duel, any_order: false },
};
