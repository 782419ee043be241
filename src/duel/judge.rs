//! The judge of a program's answer.

use itertools::Itertools;
use num_bigint::BigUint;

use super::text::write_text;
use super::{Hand, Lineup, Scoring, Tally};
use crate::testable::{natural, output_lines};
use crate::text::human::quoted;
use crate::{Message, message};

/// A count that has this many digits more than the right one is not repeated in full.
const SPARE_DIGITS: usize = 20;

/// Takes the answer to hand `number` from `lines`.
#[inline]
pub(super) fn judge<'a>(
    number: u64,
    hand: &Hand,
    scoring: Scoring,
    tally: &Tally,
    lines: &mut impl Iterator<Item = &'a str>,
) -> Result<(), Message> {
    let first = lines.next();
    let is_one_line = tally.margins.is_none() && tally.replies.is_none() && tally.lineups.is_none();
    if is_one_line && first.is_some_and(|line| is_spelt_exactly(line, number, tally)) {
        return Ok(());
    }
    let mut right = Vec::new();
    write_text(number, tally, &mut right);
    let mut lines = first.into_iter().chain(lines);
    for right in output_lines(&String::from_utf8_lossy(&right)) {
        let line =
            lines.next().ok_or_else(|| message!("answer-line-missing", right = quoted(right)))?;
        // Counts that are not known cannot be shown to be wrong.
        let is_open = !tally.is_counted()
            && right.starts_with('#')
            && line.split_whitespace().next() == right.split_whitespace().next();
        let is_same = line.split_whitespace().eq(right.split_whitespace());
        if !is_same && !is_open && is_as_good(hand, scoring, line, right) != Some(true) {
            let other_line =
                || message!("answer-line-differs", got = quoted(line), right = quoted(right));
            return Err(wrong_count(line, right).unwrap_or_else(other_line));
        }
    }
    Ok(())
}

/// Whether a line like `best reply: 2 3 12 (margin -17)` differs from the right one only by giving
/// another order with the same result.
fn is_as_good(hand: &Hand, scoring: Scoring, line: &str, right: &str) -> Option<bool> {
    let [label, order, claim] = line.split([':', '(']).collect_array()?;
    let [right_label, _, right_claim] = right.split([':', '(']).collect_array()?;
    let order: Vec<u64> = order.split_whitespace().map(natural).collect::<Option<_>>()?;
    let is_an_order = order.iter().sorted_unstable().eq(hand.theirs().iter().sorted_unstable());
    let rounds = hand.mine().iter().zip(&order);
    let margin: i128 = rounds.map(|(&mine, &theirs)| scoring.margin(mine, theirs)).sum();
    let Lineup { wins, losses, .. } = Lineup::of(order, hand.mine());
    let results =
        [format!("margin {margin})"), format!("wins {wins})"), format!("losses {losses})")];
    let is_same = |got: &str, right: &str| got.split_whitespace().eq(right.split_whitespace());
    let is_reached = results.iter().any(|result| result == right_claim);
    Some(is_an_order && is_reached && is_same(label, right_label) && is_same(claim, right_claim))
}

/// Nearly every line is right, and this shows it without writing the answer out.
#[inline]
fn is_spelt_exactly(line: &str, number: u64, tally: &Tally) -> bool {
    let word = |count: &BigUint| u64::try_from(count).ok();
    let rest = [("#", Some(number)), (" ", word(&tally.win)), (" ", word(&tally.lose))]
        .into_iter()
        .try_fold(line, |rest, (before, value)| {
            rest.strip_prefix(before)?.strip_prefix(itoa::Buffer::new().format(value?))
        });
    rest == Some("")
}

/// The first count that differs, if both lines are `#N WINS LOSSES` for one hand.
fn wrong_count(line: &str, right: &str) -> Option<Message> {
    let [label, wins, losses] = line.split_whitespace().collect_array()?;
    let [right_label, right_wins, right_losses] = right.split_whitespace().collect_array()?;
    let has_right_wins = wins == right_wins;
    let (got, right) = if has_right_wins { (losses, right_losses) } else { (wins, right_wins) };
    let is_count = got.bytes().all(|byte| byte.is_ascii_digit())
        && got.len() < right.len() + SPARE_DIGITS
        && label == right_label
        && label.starts_with('#');
    // This only chooses the plural. The digits are shown as they were printed.
    let count = natural(got).unwrap_or(u64::MAX);
    is_count.then(|| match has_right_wins {
        true => message!("losses-differ", got, count, right),
        false => message!("wins-differ", got, count, right),
    })
}
