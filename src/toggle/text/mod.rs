//! Boards and answers as text.

mod flip;
mod read;
mod symbols;
mod write;

pub(super) use read::{Reader, lone_board, switches};
pub(super) use symbols::Symbols;
pub(super) use write::{write_board, write_json, write_text};

use crate::Size;

/// Whether rows of this size, with nothing to part them, could as well be several square boards.
fn could_be_squares(size: Size) -> bool {
    size.columns >= 4 && size.rows > size.columns && size.rows.is_multiple_of(size.columns)
}
