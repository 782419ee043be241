//! A case as rows of numbers, and then a line with the cursor.
//!
//! The cursor's line is the first with two numbers. On a board two cells wide, every line has two,
//! so there it is the last before a gap or the end.

use super::case::{Case, axis};
use super::tokens::{Token, Tokens};
use crate::text::human::not_a_card;
use crate::text::{Line, Lines};
use crate::{Result, Size, message};

const CURSOR_NUMBERS: usize = 2;

/// What comes after a line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    Line,
    /// Blank lines, and then more.
    Gap,
    End,
}

/// Reads from the present line on.
pub(super) fn read(lines: &mut Lines, asked_size: Option<Size>, case: &mut Case) -> Result<()> {
    // In double-spaced text, a gap ends nothing.
    let mut between_rows = Next::Line;
    loop {
        let numbers = push_numbers(lines.line(), case)?;
        let may_be_cursor = numbers == CURSOR_NUMBERS && case.rows > 0;
        if may_be_cursor
            && (case.width != CURSOR_NUMBERS
                || asked_size.is_some_and(|size| size.rows == case.rows))
        {
            return case.split_digit_rows(lines.line());
        }
        let kept = lines.line().keep();
        let next = advance(lines)?;
        if case.rows == 0 {
            between_rows = next;
        }
        let outcome = match (next, between_rows) {
            (Next::End, _) if may_be_cursor => Ok(()),
            (Next::Gap, Next::Line) if may_be_cursor => {
                lines.put_back();
                Ok(())
            }
            // The short form of a board with one row has no `/`.
            (Next::End, _) if case.rows == 0 && numbers == 1 + CURSOR_NUMBERS => {
                case.clear();
                case.short_form(kept.line(), b'/')
            }
            _ => {
                case.end_row(kept.line(), kept.line().indent())?;
                if next != Next::End {
                    case.earlier.push(kept);
                    continue;
                }
                Err(kept.line().error_after(message!("pairs-no-cursor")))
            }
        };
        case.earlier.push(kept);
        return outcome;
    }
}

/// Adds the numbers of a line to the case, and returns how many they are.
fn push_numbers(line: Line, case: &mut Case) -> Result<usize> {
    let before = case.numbers.len();
    let mut tokens = Tokens::new(line);
    while let Some((token, at)) = tokens.next()? {
        match token {
            Token::Number(value) => case.push(value, at),
            Token::Word(word) if case.rows > 0 && axis(word).is_some() => {
                case.name_cursor(word, case.numbers.len() - before, line, at)?
            }
            Token::Open if before == 1 => {
                return Err(case.earlier[0].line().error(0, message!("pairs-count-line")));
            }
            _ => return Err(line.unexpected(at, not_a_card)),
        }
    }
    Ok(case.numbers.len() - before)
}

/// Moves to the next line that is not blank.
fn advance(lines: &mut Lines) -> Result<Next> {
    Ok(if !lines.advance()? {
        Next::End
    } else if !lines.line().is_blank() {
        Next::Line
    } else if lines.advance_to_content()? {
        Next::Gap
    } else {
        Next::End
    })
}
