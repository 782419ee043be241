//! A file of switches, which are all drawn as boards or all given as lists of cells.

use itertools::Itertools;

use super::links::{self, List};
use super::rows::one_line;
use super::{LONGEST_LINE, Symbols, has_slash};
use crate::text::{Line, Lines, OwnedLine, is_title};
use crate::toggle::Switches;
use crate::{Result, message};

const MOST_SWITCH_CELLS: usize = 1 << 30;

pub(in crate::toggle) fn read(symbols: &Symbols, lines: Lines) -> Result<Switches> {
    let symbols = symbols.or_digits();
    let mut lines = lines.with_longest(LONGEST_LINE);
    let mut drawn = Ok(Switches::none());
    // The lines are kept until they are known to be drawings.
    let mut kept = Some(Vec::new());
    let mut has_title = false;
    let mut is_first = true;
    while (drawn.is_ok() || kept.is_some()) && lines.advance_to_content()? {
        let line = lines.line();
        if std::mem::take(&mut is_first) && is_heading(&symbols, line) {
            has_title = true;
            continue;
        }
        kept = kept.filter(|_| drawn.is_err() || !is_surely_drawn(line));
        kept.iter_mut().for_each(|kept| kept.push(line.keep()));
        drawn = drawn.and_then(|switches| with_drawing(switches, &symbols, line));
    }
    match kept {
        Some(kept) if kept.is_empty() && has_title => {
            Err(lines.line().error_after(message!("toggle-no-switch-in-file")))
        }
        Some(kept) => choose(drawn, &kept),
        None => drawn,
    }
}

fn with_drawing(mut switches: Switches, symbols: &Symbols, line: Line) -> Result<Switches> {
    switches.append(&one_line(symbols, line, false)?).map_err(|cause| line.error(0, cause))?;
    if switches.drawings().len() > MOST_SWITCH_CELLS {
        return Err(line.error(0, message!("toggle-switches-too-large")));
    }
    Ok(switches)
}

/// A title that is no switch in either form.
fn is_heading(symbols: &Symbols, line: Line) -> bool {
    let kept = [line.keep()];
    let lists = links::lists(&kept);
    let is_short = |word: &&str| word.len() == 1 || word.parse::<usize>().is_ok();
    let is_list = |list: &List| {
        !list.words.is_empty() && (line.text.contains(':') || list.words.iter().all(is_short))
    };
    let is_run_of_letters =
        || line.text.trim().as_bytes().is_sorted() && links::switches(&lists).is_ok();
    !has_slash(line)
        && is_title(line.text)
        && one_line(symbols, line, false).is_err()
        && !line.text.trim_end_matches([';', ' ']).contains("; ")
        && !lists.iter().any(is_list)
        && !is_run_of_letters()
}

/// No list has a row's end, a sign, or a number that starts with 0.
fn is_surely_drawn(line: Line) -> bool {
    let mut words = line.text.split(|c: char| !c.is_ascii_alphanumeric());
    !line.text.contains(':')
        && (line.text.contains(['/', '|', '+', '-']) || words.any(|word| word.starts_with('0')))
}

/// With enough colours, `1 3` could be either. But drawings with no 0 and no colour twice, that
/// differ in more than their order, are far less likely than lists.
fn choose(drawn: Result<Switches>, lines: &[OwnedLine]) -> Result<Switches> {
    let lists = links::lists(lines);
    let looks_listed = lists.iter().any(|list| list.words.len() > 1)
        && lists.iter().all(|list| list.words.iter().all_unique())
        && !lists.iter().map(|list| list.words.iter().sorted_unstable().collect_vec()).all_equal();
    let is_one_word_each = lists.iter().all(|list| list.words.len() == 1);
    match drawn {
        Ok(drawn) if looks_listed => links::switches(&lists).or(Ok(drawn)),
        Ok(drawn) => Ok(drawn),
        Err(error) if is_one_word_each => links::switches(&lists).or(Err(error)),
        Err(_) => links::switches(&lists),
    }
}
