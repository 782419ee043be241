//! AcWing 116: open every handle in the fewest turns, and list them in reading order.

use super::{Duration, Judge, PuzzleName};

pub const JUDGE: Judge = Judge {
    name: "acwing-116",
    aliases: &["fridge"],
    title: "飞行员兄弟",
    puzzle: PuzzleName::Fridge,
    any_order: false,
    time_limit: Some(Duration::from_secs(1)),
};
