//! Boards and answers as text.

mod flip;
mod read;
mod symbols;
mod write;

pub(super) use read::{Reader, lone_board, switches};
pub(super) use symbols::Symbols;
pub(super) use write::{write_board, write_json, write_text};

use crate::Size;
use crate::text::{Line, has_barred_rows};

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
