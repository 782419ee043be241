//! What differs between the judges that set one problem.

use itertools::{EitherOrBoth, Itertools};

use crate::text::human::quoted;
use crate::{Message, message};

/// A fact that holds at some of a problem's judges.
#[derive(Clone, Copy)]
pub(super) enum At<T> {
    None,
    All(T),
    /// At the judge whose names start with this word.
    Only(&'static str, T),
}

/// How closely a judge looks at white space. Empty lines at the end never count.
#[derive(Clone, Copy)]
pub(super) enum Spacing {
    /// It only parts the words.
    Free,
    /// It counts, but for the end of a line.
    Trimmed,
    Exact,
}

impl<T> At<T> {
    pub fn at(self, site: &str) -> Option<T> {
        match self {
            Self::None => None,
            Self::All(fact) => Some(fact),
            Self::Only(only, fact) => (only == site).then_some(fact),
        }
    }
}

impl Spacing {
    pub fn at(site: &str) -> Self {
        match site {
            "algospot" | "codeforces" | "kattis" | "spoj" | "timus" => Self::Free,
            "hdu" | "usaco" | "uva" | "zoj" => Self::Exact,
            _ => Self::Trimmed,
        }
    }

    /// The first fault in an output whose words are right.
    pub fn fault(self, right: &str, got: &str) -> Option<Message> {
        let kept: fn(&str) -> &str = match self {
            Self::Free => return None,
            Self::Trimmed => str::trim_end,
            Self::Exact => |line| line,
        };
        let lines = |output| str::trim_start_matches(output, '\u{feff}').lines().map(kept);
        let pairs = lines(right).zip_longest(lines(got)).map(EitherOrBoth::or_default);
        let (line, (right, got)) = (1..).zip(pairs).find(|(_, (right, got))| right != got)?;
        let line = format!("{line}");
        Some(match got {
            "" => message!("spacing-empty-line", line),
            _ if got.trim_end() == right => message!("spacing-line-end", line),
            _ => message!("spacing-differs", line, right = quoted(right), got = quoted(got)),
        })
    }
}
