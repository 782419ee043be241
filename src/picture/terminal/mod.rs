//! A picture as lines of text, with or without colour.

mod honeycomb;

use std::collections::HashSet;

use anstyle::{AnsiColor, Style};
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::worded::{BETWEEN_COLUMNS, Row, column_widths, folded, shares, widest, wrapped};
use super::{Bar, Cell, Grid, Paint, Part, Tone, Worded};

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
const INK: Style = AnsiColor::Cyan.on_default().bold();
const PALETTE: [AnsiColor; 6] = {
    use AnsiColor::*;
    [Yellow, Blue, Green, Magenta, Cyan, Red]
};
const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
const AXIS: &str = " │";
const SHORTEST_CHART: usize = 10;
const BETWEEN_GRIDS: usize = 3;

/// Runs of text, each with its style.
#[derive(Clone, Default)]
struct Line(Vec<(String, Style)>);

pub(super) fn render(picture: &Worded, width: usize, in_color: bool) -> String {
    let prose = |text: &str, style: Style| {
        wrapped(text, width).into_iter().map(|line| Line::default().and(line, style)).collect()
    };
    let blocks = picture.parts.iter().map(|part| match part {
        Part::Title(text) => prose(text, BOLD.underline()),
        Part::Heading(text) => prose(text, BOLD),
        Part::Text(text) => prose(text, Style::new()),
        Part::Bars(bars) => chart(bars, width),
        Part::Table(rows) => {
            folded(rows, width).iter().map(|rows| table(rows)).collect_vec().join(&Line::default())
        }
        Part::Grids(grids) => side_by_side(grids.iter().map(grid).collect(), width),
    });
    blocks.map(|lines| lines.iter().map(|line| line.ended(in_color)).join("")).join("\n")
}

impl Line {
    fn and(mut self, text: impl Into<String>, style: Style) -> Self {
        self.0.push((text.into(), style));
        self
    }

    fn spaces(self, count: usize) -> Self {
        self.and(" ".repeat(count), Style::new())
    }

    fn right_aligned(self, text: &str, width: usize, style: Style) -> Self {
        self.spaces(width.saturating_sub(text.width())).and(text, style)
    }

    fn padded_to(self, width: usize) -> Self {
        let missing = width.saturating_sub(self.width());
        self.spaces(missing)
    }

    fn width(&self) -> usize {
        self.0.iter().map(|(text, _)| text.width()).sum()
    }

    fn ended(&self, in_color: bool) -> String {
        let mut runs = self.0.iter().map(|(text, style)| {
            let is_styled = in_color && !text.trim().is_empty();
            if is_styled { format!("{style}{text}{style:#}") } else { text.clone() }
        });
        format!("{}\n", runs.join("").trim_end())
    }
}

fn style(tone: Tone) -> Style {
    match tone {
        Tone::Plain => Style::new(),
        Tone::Muted => DIM,
        Tone::Good => AnsiColor::Green.on_default(),
        Tone::Bad => AnsiColor::Red.on_default(),
    }
}

fn chart(bars: &[Bar<String>], width: usize) -> Vec<Line> {
    let labels = widest(bars.iter().map(|bar| &bar.label));
    let notes = widest(bars.iter().filter(|bar| bar.value.is_some()).map(|bar| &bar.note));
    let beside_labels = width.saturating_sub(labels + AXIS.width());
    // Where there is no room for them beside the bars, notes stand below.
    let are_notes_beside = beside_labels > SHORTEST_CHART + notes;
    let room = if are_notes_beside { beside_labels - notes - 1 } else { beside_labels.max(1) };
    let row = |(bar, share): (&Bar<String>, Option<f64>)| {
        let line = Line::default().right_aligned(&bar.label, labels, Style::new());
        let Some(share) = share else {
            let rule = "─".repeat(beside_labels.saturating_sub(bar.note.width() + 1).max(1));
            return vec![line.and(format!(" ├{rule} {}", bar.note), BOLD)];
        };
        // Rounding up keeps the smallest bars from looking like none.
        let eighths = (share * 8.0 * room as f64).ceil() as usize;
        let blocks = "█".repeat(eighths / 8) + EIGHTHS[eighths % 8];
        let ink = match bar.tone {
            Tone::Plain => AnsiColor::Blue.on_default(),
            tone => style(tone),
        };
        let line = line.and(AXIS, DIM).and(blocks, ink);
        if are_notes_beside {
            return vec![line.spaces(1).and(&bar.note, Style::new())];
        }
        let below = |note| Line::default().spaces(labels).and(AXIS, DIM).and(note, Style::new());
        std::iter::once(line).chain(wrapped(&bar.note, room).into_iter().map(below)).collect()
    };
    bars.iter().zip(shares(bars)).flat_map(row).collect()
}

fn table(rows: &[Row]) -> Vec<Line> {
    let widths = column_widths(rows);
    let row = |(index, row): (usize, &Row)| {
        row.iter().enumerate().fold(Line::default(), |line, (column, entry)| {
            let style = if index == 0 { DIM } else { style(entry.tone) };
            match column {
                0 => line.and(&entry.text, style).padded_to(widths[0]),
                _ => line.right_aligned(&entry.text, widths[column] + BETWEEN_COLUMNS, style),
            }
        })
    };
    rows.iter().enumerate().map(row).collect()
}

/// Marked cells stand in square brackets, and the start of a path in round ones. A path's arrows
/// stand between the cells.
fn grid(grid: &Grid<String>) -> Vec<Line> {
    if grid.is_honeycomb() {
        return honeycomb::draw(grid);
    }
    let digits = |count: usize| (count - 1 + grid.origin).to_string().len();
    let (gutter, label) = (digits(grid.rows()), grid.label_width().max(digits(grid.columns)));
    let has_path = !grid.path.is_empty();
    let links = links(grid);
    let arrow = |from: usize, to: usize, [forth, back, both]: [&'static str; 3]| match (
        links.contains(&(from, to)),
        links.contains(&(to, from)),
    ) {
        (true, true) => both,
        (true, false) => forth,
        (false, true) => back,
        (false, false) => " ",
    };
    let ruled = |style: Style, text: &dyn Fn(usize) -> String| {
        (0..grid.columns).fold(Line::default().spaces(gutter + 1), |line, column| {
            line.right_aligned(&text(column), label + 1, style).spaces(1 + usize::from(has_path))
        })
    };
    let mut lines = vec![ruled(DIM, &|column| (column + grid.origin).to_string())];
    for (row, cells) in grid.cells.chunks(grid.columns).enumerate() {
        let first = row * grid.columns;
        if has_path && row > 0 {
            let down = |to: usize| arrow(to - grid.columns, to, ["↓", "↑", "↕"]).to_owned();
            lines.push(ruled(INK, &|column| down(first + column)));
        }
        let number = (row + grid.origin).to_string();
        let mut line = Line::default().right_aligned(&number, gutter, DIM).spaces(1);
        for (index, cell) in (first..).zip(cells) {
            if has_path && index > first {
                line = line.and(arrow(index - 1, index, ["→", "←", "↔"]), INK);
            }
            let (text, style) = face(cell);
            let [open, close] = match (cell.is_marked, grid.path.first() == Some(&index)) {
                (_, true) => ["(", ")"],
                (true, false) => ["[", "]"],
                (false, false) => [" ", " "],
            };
            line = line.and(open, INK).right_aligned(text, label, style).and(close, INK);
        }
        lines.push(line);
    }
    let width = lines.iter().map(Line::width).fold(grid.caption.width(), usize::max);
    lines.insert(0, Line::default().and(&grid.caption, BOLD));
    lines.extend(wrapped(&grid.note, width).iter().map(|note| Line::default().and(note, INK)));
    lines
}

fn face(cell: &Cell) -> (&str, Style) {
    match cell.paint {
        Paint::Hole => (" ", DIM),
        Paint::Blank => (if cell.label.is_empty() { "·" } else { &cell.label }, DIM),
        Paint::Color(color) => (&cell.label, PALETTE[color % PALETTE.len()].on_default().bold()),
    }
}

/// Every step from a cell to its neighbour along the path.
fn links(grid: &Grid<String>) -> HashSet<(usize, usize)> {
    let hop = |(&from, &to): (&usize, &usize)| {
        let stride = if from / grid.columns == to / grid.columns { 1 } else { grid.columns };
        let lows = (from.min(to)..from.max(to)).step_by(stride);
        lows.map(move |low| if from < to { (low, low + stride) } else { (low + stride, low) })
    };
    grid.path.iter().tuple_windows().flat_map(hop).collect()
}

fn side_by_side(blocks: Vec<Vec<Line>>, width: usize) -> Vec<Line> {
    let pitch = blocks.iter().flatten().map(Line::width).max().unwrap_or(0) + BETWEEN_GRIDS;
    let shelf = |blocks: &[Vec<Line>]| {
        let mut lines = vec![Line::default(); blocks.iter().map(Vec::len).max().unwrap_or(0)];
        for (place, block) in blocks.iter().enumerate() {
            for (line, part) in lines.iter_mut().zip(block) {
                *line = std::mem::take(line).padded_to(place * pitch);
                line.0.extend_from_slice(&part.0);
            }
        }
        lines
    };
    let across = ((width + BETWEEN_GRIDS) / pitch).max(1);
    blocks.chunks(across).map(shelf).collect_vec().join(&Line::default())
}
