//! POJ 2965: open every handle in the fewest turns, and list them in any order.

use super::{At, Judge, Kind, PuzzleName};

pub const JUDGE: Judge = Judge {
    name: "poj-2965",
    aliases: &[],
    titles: &["The Pilots Brothers' refrigerator"],
    seconds: At::All(1),
    kind: Kind::Puzzle { puzzle: PuzzleName::Fridge, any_order: true },
};
