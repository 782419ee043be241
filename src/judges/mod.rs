//! The judges' problems that parlor knows. Each is one file.
//!
//! ```
//! use parlor::judges::{Named, Task};
//! use parlor::problem::Problem;
//! use parlor::{Limits, text::Lines};
//!
//! let named = Named::find("LeetCode 1284")?.expect("parlor has it");
//! let Task::Format(problem) = named.task() else { unreachable!() };
//! let input = problem.load(Lines::of_text("sample", "[[0,0],[0,1]]"))?;
//! assert_eq!(problem.outputs(&input, &Limits::default())?, ["3\n"]);
//! # Ok::<(), parlor::Error>(())
//! ```
//!
//! `format` makes a [`Problem`](crate::problem::Problem) of a layout and its rules. Most rules are
//! those of `lights` or of `cards`, which a problem's file only fills in.

mod cards;
mod format;
mod lights;
mod name;
mod site;
#[cfg(test)]
mod tests;

use format::Format;
pub use format::{JudgesInput, JudgesProblem};
pub use name::{Named, Task};
use site::At;

use crate::PuzzleName;

macro_rules! judges {
    ($($file:ident)*) => {
        $(mod $file;)*

        /// Every judge's problem.
        pub const JUDGES: &[&Judge] = &[$(&$file::JUDGE),*];
    };
}

judges! {
    acwing_95 acwing_116 acwing_1208
    algospot_clocksync
    boj_1080 boj_2138 boj_9079 boj_11968 boj_14927 boj_14939
    codeforces_275a codeforces_777b codeforces_1999b
    kattis_flipfive
    leetcode_870 leetcode_995 leetcode_1284 leetcode_3191
    luogu_p1213 luogu_p2040 luogu_p2962
    openjudge_2811
    poj_1166 poj_1222 poj_1681 poj_1753 poj_1830 poj_2287 poj_2965 poj_3185 poj_3279
    programmers_12987 programmers_72415 programmers_131702 programmers_131703
    swea_6808
    uva_10309
}

/// A problem as one judge sets it.
pub struct Judge {
    /// The judge and its number, such as `poj-2965`.
    pub name: &'static str,
    /// Other names, such as the same problem's at other judges.
    pub aliases: &'static [&'static str],
    /// Its title there, and then any others that it goes by.
    pub titles: &'static [&'static str],
    /// The time that a program gets for one input, where that is confirmed.
    seconds: At<u64>,
    kind: Kind,
}

enum Kind {
    /// The puzzle's own text is the judge's. With `any_order`, any shortest answer is right.
    Puzzle {
        puzzle: PuzzleName,
        any_order: bool,
    },
    Format(Format),
}
