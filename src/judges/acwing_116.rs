//! AcWing 116: open every handle in the fewest turns, and list them in reading order.

use super::{At, Judge, Kind, PuzzleName};

pub const JUDGE: Judge = Judge {
    name: "acwing-116",
    aliases: &["fridge"],
    titles: &["飞行员兄弟"],
    seconds: At::All(1),
    kind: Kind::Puzzle { puzzle: PuzzleName::Fridge, any_order: false },
};
