//! Boards, and the paths on them.

use itertools::Itertools;

use super::{CHARACTER, Canvas, LINE};
use crate::picture::worded::{widest, wrapped};
use crate::picture::{Grid, Paint};

/// The number of `color` classes in the style sheet.
const COLORS: usize = 9;
/// The room for row and column numbers.
const GUTTER: f64 = 18.0;
const BETWEEN_GRIDS: f64 = 20.0;
const DIGIT: f64 = 8.4;
const NOTE_LINE: f64 = 18.0;

/// The distance between rows of hexagons, as a share of their width.
const HEXAGON_RISE: f64 = 0.866;

/// Where a board's cells are.
#[derive(Clone, Copy)]
struct Frame<'a> {
    left: f64,
    top: f64,
    pitch: f64,
    grid: &'a Grid<String>,
}

impl Frame<'_> {
    fn centre(self, cell: usize) -> [f64; 2] {
        let (row, column) = (cell / self.grid.columns, cell % self.grid.columns);
        let indent = self.grid.indents.get(row).map_or(0.0, |&halves| halves as f64 / 2.0);
        let rise = if self.grid.is_honeycomb() { HEXAGON_RISE } else { 1.0 };
        let along = |start: f64, cells: f64| start + (cells + 0.5) * self.pitch;
        [along(self.left, column as f64 + indent), along(self.top, row as f64 * rise)]
    }

    fn bottom(self) -> f64 {
        self.centre(self.grid.cells.len() - 1)[1] + self.pitch / 2.0
    }
}

/// In cells.
fn breadth(grid: &Grid<String>) -> f64 {
    let ends = grid.cells.chunks(grid.columns).zip(&grid.indents).map(|(row, &halves)| {
        let length =
            row.iter().rposition(|cell| cell.paint != Paint::Hole).map_or(0, |last| last + 1);
        length as f64 + halves as f64 / 2.0
    });
    ends.reduce(f64::max).unwrap_or(grid.columns as f64)
}

/// The distance between cells, which leaves room for arrows where there is a path.
fn pitch(grid: &Grid<String>) -> f64 {
    let usual: f64 = match (grid.path.is_empty(), grid.columns) {
        (true, ..=6) => 28.0,
        (true, _) => 22.0,
        (false, ..=5) => 46.0,
        (false, _) => 36.0,
    };
    usual.max(grid.label_width() as f64 * DIGIT + 12.0)
}

impl Canvas {
    pub(super) fn grids(&mut self, grids: &[Grid<String>]) {
        let cell = grids.iter().map(pitch).fold(0.0, f64::max);
        let columns = grids.iter().map(breadth).fold(0.0, f64::max);
        let captions = widest(grids.iter().map(|grid| &grid.caption)) as f64 * CHARACTER;
        let width = GUTTER + captions.max(columns * cell);
        let across = (((self.room + BETWEEN_GRIDS) / (width + BETWEEN_GRIDS)) as usize).max(1);
        self.reach(width);
        for (index, shelf) in grids.chunks(across).enumerate() {
            let top = self.y + if index == 0 { 0.0 } else { BETWEEN_GRIDS };
            for (place, grid) in shelf.iter().enumerate() {
                let left = place as f64 * (width + BETWEEN_GRIDS) + GUTTER;
                let frame = Frame { left, top: top + LINE + GUTTER, pitch: cell, grid };
                self.write([left + 2.0, top + LINE / 2.0], "small strong", &grid.caption);
                self.cells(grid, frame);
                self.path(&grid.path, frame);
                let mut bottom = frame.bottom();
                for line in wrapped(&grid.note, ((width - GUTTER) / CHARACTER) as usize) {
                    bottom += NOTE_LINE;
                    self.write([left + 2.0, bottom - 5.0], "small", &line);
                }
                self.y = self.y.max(bottom);
            }
        }
    }

    fn cells(&mut self, grid: &Grid<String>, frame: Frame) {
        let side = frame.pitch - 4.0;
        for (index, cell) in grid.cells.iter().enumerate() {
            let ([x, y], row, column) =
                (frame.centre(index), index / grid.columns, index % grid.columns);
            if row == 0 && !grid.is_honeycomb() {
                self.write([x, frame.top - 9.0], "index", &(column + grid.origin).to_string());
            }
            if column == 0 {
                self.write([frame.left - 9.0, y - 1.0], "index", &(row + grid.origin).to_string());
            }
            let (fill, ink) = match cell.paint {
                Paint::Hole => continue,
                Paint::Blank => ("blank".to_owned(), "label muted"),
                Paint::Color(color) => (format!("color{}", color % COLORS), "label dark"),
            };
            let class = fill + if cell.is_marked { " marked" } else { "" };
            if grid.is_honeycomb() {
                self.hexagon([x, y], frame.pitch - 3.0, &class);
            } else {
                self.draw(format_args!(
                    r#"<rect class="{class}" x="{:.1}" y="{:.1}" width="{side:.1}" height="{side:.1}" rx="5"/>"#,
                    x - side / 2.0,
                    y - side / 2.0
                ));
            }
            self.write([x, y], ink, &cell.label);
        }
    }

    fn hexagon(&mut self, [x, y]: [f64; 2], width: f64, class: &str) {
        let radius = width / 2.0 / HEXAGON_RISE;
        let corner = |sixth: u8| {
            let (sine, cosine) = (f64::from(sixth) * std::f64::consts::FRAC_PI_3).sin_cos();
            format!("{:.1},{:.1}", x + radius * sine, y - radius * cosine)
        };
        let points = (0..6).map(corner).join(" ");
        self.draw(format_args!(r#"<polygon class="{class}" points="{points}"/>"#));
    }

    /// Each hop bows to its left, so that it clears the labels, and a way back stays apart from it.
    fn path(&mut self, path: &[usize], frame: Frame) {
        if let Some(&start) = path.first() {
            let ([x, y], radius) = (frame.centre(start), frame.pitch * 0.27);
            self.draw(format_args!(
                r#"<circle class="trail" cx="{x:.1}" cy="{y:.1}" r="{radius:.1}"/>"#
            ));
        }
        for (&from, &to) in path.iter().tuple_windows() {
            let ([x, y], [end_x, end_y]) = (frame.centre(from), frame.centre(to));
            let (length, angle) =
                ((end_x - x).hypot(end_y - y), (end_y - y).atan2(end_x - x).to_degrees());
            let (clear, is_jump) = (frame.pitch * 0.27, length > frame.pitch * 1.5);
            let (bow, tip) = (frame.pitch * if is_jump { -0.5 } else { -0.2 }, length - clear);
            let slope = (-5.0 - bow).atan2(tip - length / 2.0).to_degrees();
            let curve = format!("M{clear:.1} -5Q{:.1} {bow:.1} {tip:.1} -5", length / 2.0);
            let trail = format!(r#"<path class="trail" d="{curve}"/>"#);
            let at_tip = format!("translate({tip:.1} -5) rotate({slope:.0})");
            let head = format!(r#"<path class="arrow" transform="{at_tip}" d="M3 0l-9 -4.5v9z"/>"#);
            self.draw(format_args!(
                r#"<g transform="translate({x:.1} {y:.1}) rotate({angle:.0})">{trail}{head}</g>"#
            ));
        }
    }
}
