//! Game IDs of Simon Tatham's Flip: `W[xH][c|r]:MATRIX,GRID`.
//!
//! Both fields are bits in hex, most significant first. With n cells, bit `i * n + j` of the matrix
//! says whether pressing cell i changes cell j, and bit j of the grid whether cell j must change.

use std::sync::Arc;

use crate::text::{Line, Output, digits_at, is_separator};
use crate::toggle::board::LONGEST_SIDE;
use crate::toggle::switches::Wiring;
use crate::toggle::{Board, Switches};
use crate::{Result, Size, message};

const LABELS: [&str; 3] = ["flip.html#", "Game ID:", "Random seed:"];

/// The sides that start a game ID at `from`, and the offset of the `:` or seed mark after them.
fn header(text: &str, from: usize) -> Option<([Option<u64>; 2], usize)> {
    let text = text.as_bytes();
    let start = (from..text.len())
        .find(|&at| !is_separator(text[at]))
        .filter(|&at| text[at].is_ascii_digit())?;
    let (width, mut end) = digits_at(text, start);
    let mut height = width;
    if text.get(end) == Some(&b'x') {
        (height, end) = digits_at(text, end + 1);
    }
    end += usize::from(matches!(text.get(end), Some(b'c' | b'r')));
    // In a link, the `#` before a seed is escaped.
    let seed = text[end..].strip_prefix(b"#").or_else(|| text[end..].strip_prefix(b"%23"));
    let is_seed = matches!(seed, Some([b'0'..=b'9', ..]));
    (text.get(end) == Some(&b':') || is_seed).then_some(([height, width], end))
}

/// The length of what Flip puts before an ID, in its link or its dialog.
#[inline]
fn label(text: &str) -> Option<usize> {
    let start = text.bytes().position(|byte| !is_separator(byte))?;
    match text.as_bytes()[start] {
        b'#' => header(text, start + 1).map(|_| start + 1),
        first if first.is_ascii_alphabetic() => {
            LABELS.iter().find_map(|label| Some(text.find(label)? + label.len()))
        }
        _ => None,
    }
}

#[inline]
pub(super) fn is_game_id(text: &str) -> bool {
    label(text).is_some() || header(text, 0).is_some()
}

pub(super) fn read(line: Line) -> Result<Board> {
    let from = label(line.text).unwrap_or(0);
    let (sides, colon) = header(line.text, from)
        .ok_or_else(|| line.unexpected(0, |word| message!("flip-not-an-id", word)))?;
    if line.text.as_bytes()[colon] != b':' {
        return Err(line.error(colon, message!("flip-seed")));
    }
    let [rows, columns] =
        sides.map(|side| side.and_then(|side| side.try_into().ok()).unwrap_or(usize::MAX));
    let size = Size { rows, columns }
        .within(LONGEST_SIDE)
        .map_err(|cause| line.error(line.indent(), cause))?;
    let text = line.text.trim_end_matches([' ', '\t', ',', ';', '"']);
    let comma = colon
        + text[colon..].find(',').ok_or_else(|| line.error_after(message!("flip-no-grid")))?;
    let effects = bits(line, colon + 1..comma, size.cells().saturating_pow(2), "matrix")?;
    let cells = bits(line, comma + 1..text.len(), size.cells(), "grid")?;
    let switches = Switches { are_cells: true, ..Switches::of(Wiring::Drawn { size, effects }) };
    Ok(Board { switches: Some(Arc::new(switches)), ..Board::of(size, cells.into()) })
}

fn bits(line: Line, span: std::ops::Range<usize>, count: usize, field: &str) -> Result<Vec<u8>> {
    let (text, wanted) = (&line.text[span.clone()], count.div_ceil(4));
    if let Some(offset) = text.find(|c: char| !c.is_ascii_hexdigit()) {
        return Err(line.error(span.start + offset, message!("flip-not-hex", field)));
    }
    if text.len() != wanted {
        let [digits, wanted] = [text.len(), wanted].map(|length| length.to_string());
        return Err(line.error(span.start, message!("flip-wrong-length", field, digits, wanted)));
    }
    let digits = text.chars().filter_map(|digit| digit.to_digit(16));
    Ok(digits
        .flat_map(|digit| [3, 2, 1, 0].map(|place| (digit >> place & 1) as u8))
        .take(count)
        .collect())
}

pub(super) fn write(board: &Board, switches: &Switches, out: &mut Vec<u8>) {
    out.number(board.size.columns).text("x").number(board.size.rows);
    for (mark, bits) in [(":", switches.drawings()), (",", &board.cells)] {
        out.text(mark);
        for four in bits.chunks(4) {
            let digit = four.iter().fold(0, |digit, bit| digit << 1 | bit) << (4 - four.len());
            out.display(format_args!("{digit:x}"));
        }
    }
    out.text("\n");
}
