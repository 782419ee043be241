//! The judges' problems that parlor knows. Each is one file.

mod acwing_116;
mod poj_2965;
mod programmers_72415;
mod swea_6808;

use std::time::Duration;

use crate::PuzzleName;

/// Every judge's problem.
pub const JUDGES: &[&Judge] =
    &[&acwing_116::JUDGE, &poj_2965::JUDGE, &programmers_72415::JUDGE, &swea_6808::JUDGE];

/// A problem as one judge sets it.
#[derive(Debug)]
pub struct Judge {
    /// The judge and its number, such as `poj-2965`.
    pub name: &'static str,
    /// Other names, such as the same problem's at other judges.
    pub aliases: &'static [&'static str],
    /// Its title there.
    pub title: &'static str,
    /// The puzzle that it is.
    pub puzzle: PuzzleName,
    /// Whether any shortest answer is right, in any order.
    pub any_order: bool,
    /// The time that a program gets for one input, where that is known.
    pub time_limit: Option<Duration>,
}

impl Judge {
    /// The problem with this name, in any case and with or without its hyphen, or with this number.
    pub fn find(word: &str) -> Option<&'static Self> {
        let plain = |name: &str| name.replace(['-', '_', ' '], "").to_lowercase();
        let is_meant = |name: &&str| {
            let number = name.split_once('-').map(|(_, number)| plain(number));
            plain(name) == plain(word) || number == Some(plain(word))
        };
        JUDGES.iter().copied().find(|judge| [judge.name].iter().chain(judge.aliases).any(is_meant))
    }
}
