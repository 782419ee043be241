//! POJ 2965: open every handle in the fewest turns, and list them in any order.

use super::{Duration, Judge, PuzzleName};

pub const JUDGE: Judge = Judge {
    name: "poj-2965",
    aliases: &[],
    title: "The Pilots Brothers' refrigerator",
    puzzle: PuzzleName::Fridge,
    any_order: true,
    time_limit: Some(Duration::from_secs(1)),
};
