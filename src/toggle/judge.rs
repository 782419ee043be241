//! The judge of a program's answer.

use smallvec::SmallVec;

use super::rules::Game;
use super::{Answer, Press, Solution};
use crate::testable::natural;
use crate::text::human::quoted;
use crate::{Message, message};

/// Buttons, in the order in which they were listed.
type Buttons = SmallVec<[usize; 32]>;

/// Takes the answer for one board from `lines`.
#[inline]
pub(super) fn judge<'a>(
    game: Game,
    answer: &Answer,
    lines: &mut impl Iterator<Item = &'a str>,
    any_order: bool,
) -> Result<(), Message> {
    let first = lines.next().ok_or_else(|| message!("answer-missing"))?;
    let Some(best) = answer.best() else {
        return match first {
            "impossible" => Ok(()),
            _ => Err(message!("presses-for-impossible", got = quoted(first))),
        };
    };
    let count = natural(first)
        .ok_or_else(|| message!("presses-not-a-count", got = quoted(first), best = best.count()))?;
    let buttons = read_presses(game, count, lines)?;
    if is_listed(best, &buttons) {
        return Ok(());
    }
    replay(game, &buttons)?;
    if count > best.count() {
        Err(message!("presses-too-many", count, best = best.count()))
    } else if any_order {
        Ok(())
    } else if !buttons.is_sorted() {
        Err(message!("presses-out-of-order"))
    } else if answer.optimal().is_some() {
        Err(message!("presses-not-first"))
    } else {
        Ok(())
    }
}

#[inline]
pub(super) fn read_presses<'a>(
    game: Game,
    count: u64,
    lines: &mut impl Iterator<Item = &'a str>,
) -> Result<Buttons, Message> {
    let mut buttons = Buttons::new();
    for listed in 0..count {
        let line = lines.next().ok_or_else(|| message!("presses-missing", count, listed))?;
        let press = (game.named(line).or_else(|| press(line)))
            .ok_or_else(|| message!("press-unreadable", got = quoted(line)))?;
        let refused = |reason| message!("press-refused", got = quoted(line), reason);
        buttons.push(game.button(press).map_err(refused)?);
    }
    Ok(buttons)
}

/// A row and a column, or a switch, counted from 1.
#[inline]
fn press(line: &str) -> Option<Press> {
    // The judge's boards have no other kind of line, and this is far quicker than splitting.
    if let [row @ b'1'..=b'9', b' ', column @ b'1'..=b'9'] = *line.as_bytes() {
        return Some(Press::Cell((row - b'1').into(), (column - b'1').into()));
    }
    let index = |word| Some(usize::try_from(natural(word)?).ok()?.wrapping_sub(1));
    let mut words = line.split_whitespace();
    match [words.next(), words.next(), words.next()] {
        [Some(row), Some(column), None] => Some(Press::Cell(index(row)?, index(column)?)),
        [Some(switch), None, _] => Some(Press::Switch(index(switch)?)),
        _ => None,
    }
}

/// Whether these are the solution's own presses, in reading order.
#[inline]
fn is_listed(solution: &Solution, buttons: &[usize]) -> bool {
    let is_made_as_often = |same: &[usize]| usize::from(solution.times[same[0]]) == same.len();
    buttons.len() as u64 == solution.count()
        && buttons.is_sorted()
        && buttons.chunk_by(usize::eq).all(is_made_as_often)
}

/// Finds fault with presses that do not reach the target.
fn replay(game: Game, buttons: &[usize]) -> Result<(), Message> {
    let mut times = vec![0; game.buttons()];
    buttons.iter().for_each(|&button| times[button] = game.ring.add(times[button], 1));
    let cells = game.after(&times);
    let shortfall = game.nearest(&cells).shortfall(&cells);
    let Some(cell) = shortfall.iter().position(|&need| need > 0) else { return Ok(()) };
    Err(message!(
        "presses-leave-cells",
        count = shortfall.iter().filter(|&&need| need > 0).count(),
        row = (cell / game.size.columns + 1).to_string(),
        column = (cell % game.size.columns + 1).to_string(),
    ))
}
