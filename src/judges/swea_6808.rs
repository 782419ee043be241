//! SWEA 6808: count a hand's wins and losses over every order of the opponent's.

use super::{Judge, PuzzleName};

pub const JUDGE: Judge = Judge {
    name: "swea-6808",
    aliases: &["duel"],
    title: "규영이와 인영이의 카드게임",
    puzzle: PuzzleName::Duel,
    any_order: false,
    time_limit: None,
};
