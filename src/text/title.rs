//! Telling a title above the data from a mistyped first row.

use itertools::Itertools;

use super::{Line, is_separator};
use crate::{Result, Size, message};

/// Whether a line that is not valid data is mostly words, like `Sample Input 1` or `输入样例：`.
pub(crate) fn is_title(text: &str) -> bool {
    let tokens = text.split(|c: char| c.is_ascii() && is_separator(c as u8));
    let (mut words, mut values) = (0, 0);
    for token in tokens.take(100) {
        if is_word(token) {
            words += 1;
        } else if is_value(token) {
            values += 1;
        }
    }
    words > 0 && words >= values && !holds_slashed_rows(text) && !text.contains('\0')
}

/// Refuses a title such as `Input: 1001`, which may hold the first row of the board below it.
/// A rule on both sides of the words is no row.
pub(crate) fn refuse_hidden_row(
    title: Line,
    size: Size,
    is_cell: impl Fn(char) -> bool,
) -> Result<()> {
    let runs = title.text.split(|c| !is_cell(c) && c != ' ');
    let rows = runs.filter(|run| run.chars().filter(|&c| c != ' ').count() == size.columns);
    // A title's own number is as wide as the smallest boards.
    if rows.count() == 1 && size.columns > 2 {
        return Err(title.error(0, message!("input-title-holds-row")));
    }
    Ok(())
}

/// Whether a line has data like `111/101` or `111|101`.
/// The parts of a date differ too much in width to be rows.
fn holds_slashed_rows(text: &str) -> bool {
    let text = text.replace('|', "/");
    let is_cell = |c: char| c.is_ascii_digit() || "+-".contains(c);
    text.split(|c| !is_cell(c) && c != '/').any(|run| {
        let widths = || run.split('/').map(str::len);
        let is_date =
            matches!(widths().collect_array(), Some([4, 1 | 2, 1 | 2] | [1 | 2, 1 | 2, 4]));
        !is_date && widths().tuple_windows().any(|(left, right)| left > 0 && right > 0)
    })
}

/// A slip of the hand gives a letter or two among the data. A word has more.
fn is_word(token: &str) -> bool {
    let letters = token.chars().take(100).filter(|c| c.is_alphabetic());
    let weight: usize = letters.unique().map(|c| if c.is_ascii() { 2 } else { 3 }).sum();
    // A title saved as CP949 or GBK arrives as replacement characters.
    let undecoded = token.matches(char::REPLACEMENT_CHARACTER).count();
    (weight >= 6 || undecoded >= 2) && !token.starts_with(|c: char| c.is_ascii_digit())
}

fn is_value(token: &str) -> bool {
    !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_digit()) || token == "+"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn titles_are_told_from_mistyped_rows() {
        for title in [
            "Sample Input 1",
            "입력",
            "输入样例:",
            "--- Input ---",
            "116. 飞行员兄弟",
            "예제 입력 1",
            "Exported 2027/01/04 12:30",
            "Saved on 1/4/2027",
            "Input/Output 1",
        ] {
            assert!(is_title(title), "{title}");
        }
        for row in [
            "-+x-",
            "oooo",
            "xoxo",
            "1 3 5 7 9 11 13 15 l7",
            "hand 1 3 5",
            "一一一一",
            "1 2 vs 3 x",
            "Board: 111/101",
            "Board: 111/10/111",
            "Board: 111|101",
            "Hand: 1/3/5",
        ] {
            assert!(!is_title(row), "{row}");
        }
    }
}
