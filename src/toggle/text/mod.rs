//! Boards and answers as text.

mod flip;
mod hex;
mod links;
mod read;
mod rows;
mod switches;
mod symbols;
mod write;

pub(super) use hex::write as write_hexagons;
pub(super) use read::Reader;
pub(super) use rows::{lone_board, overlay};
pub(super) use switches::read as switches;
pub(super) use symbols::Symbols;
pub(super) use write::{write_board, write_json, write_text};

use crate::Size;
use crate::text::{Line, has_barred_rows};

/// The largest board fits on one line, with a space after each cell.
const LONGEST_LINE: usize = 256 << 20;

#[inline]
fn has_slash(line: Line) -> bool {
    line.text.as_bytes().contains(&b'/')
}

/// What parts the rows, if a whole board stands on this line.
#[inline]
fn divider(symbols: &Symbols, line: Line) -> Option<char> {
    if has_slash(line) {
        return Some('/');
    }
    let has_bar = line.text.as_bytes().contains(&b'|') && !symbols.is_cell('|');
    (has_bar && has_barred_rows(line.text)).then_some('|')
}

/// Whether rows of this size, with nothing to part them, could as well be several square boards.
fn could_be_squares(size: Size) -> bool {
    size.columns >= 4 && size.rows > size.columns && size.rows.is_multiple_of(size.columns)
}
