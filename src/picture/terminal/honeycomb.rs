//! A board of hexagons, in which neighbours share their walls.
//!
//! ```text
//!      / \ / \
//! 1   | 0 |[1]|
//!    / \ / \ /
//! 2 | 1 | 0 |
//!    \ / \ /
//! ```

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::{BOLD, DIM, INK, Line, face};
use crate::picture::{Grid, Paint};

/// Text, and the column in which it starts.
type Stroke<'a> = (usize, &'a str, Style);

pub(super) fn draw(grid: &Grid<String>) -> Vec<Line> {
    // A wall, two brackets and the label make an even pitch.
    let half = grid.label_width().max(1) / 2 + 2;
    let mut strokes: Vec<Vec<Stroke>> = vec![Vec::new(); 2 * grid.rows() + 1];
    for (index, cell) in grid.cells.iter().enumerate().filter(|(_, it)| it.paint != Paint::Hole) {
        let (row, column) = (index / grid.columns, index % grid.columns);
        let left = (grid.indents[row] + 2 * column) * half;
        let right = left + 2 * half;
        let (text, style) = face(cell);
        let [open, close] = if cell.is_marked { ["[", "]"] } else { [" ", " "] };
        let [near, far] = [left + half / 2, left + half + half / 2];
        strokes[2 * row].extend([(near, "/", DIM), (far, "\\", DIM)]);
        strokes[2 * row + 2].extend([(near, "\\", DIM), (far, "/", DIM)]);
        strokes[2 * row + 1].extend([
            (left, "|", DIM),
            (left + 1, open, INK),
            (left + 2, text, style),
            (right - 1, close, INK),
            (right, "|", DIM),
        ]);
    }
    let gutter = (grid.rows() - 1 + grid.origin).to_string().width();
    let line = |(index, mut strokes): (usize, Vec<Stroke>)| {
        let number = if index % 2 == 1 { (index / 2 + grid.origin).to_string() } else { "".into() };
        strokes.sort_by_cached_key(|&(column, ..)| column);
        strokes.dedup();
        let start = Line::default().right_aligned(&number, gutter, DIM);
        strokes.into_iter().fold(start, |line, (column, text, style)| {
            line.padded_to(gutter + 1 + column).and(text, style)
        })
    };
    let caption = Line::default().and(&grid.caption, BOLD);
    std::iter::once(caption).chain(strokes.into_iter().enumerate().map(line)).collect()
}
