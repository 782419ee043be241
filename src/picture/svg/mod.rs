//! A picture as an SVG file, laid out from the top down.

mod grid;

use std::fmt::{Arguments, Write};

use super::worded::{Row, column_widths, folded, shares, widest, wrapped};
use super::{Bar, Part, Tone, Worded};

/// Classes, not variables, because converters and slide programs know only those.
const STYLE: &str = include_str!("style.css");
const MARGIN: f64 = 20.0;
const BETWEEN_PARTS: f64 = 14.0;
const LINE: f64 = 21.0;
/// The reader's font is unknown, so this is the mean width of a character in a wide one.
const CHARACTER: f64 = 7.4;
const SHORTEST_CHART: f64 = 80.0;

/// What has been drawn so far, inside the margins.
struct Canvas {
    elements: String,
    /// The width that parts should fit, and the width that they have needed.
    room: f64,
    width: f64,
    y: f64,
}

pub(super) fn render(picture: &Worded, width: f64) -> String {
    let room = (width - 2.0 * MARGIN).max(SHORTEST_CHART);
    let mut canvas = Canvas { elements: String::new(), room, width: room, y: 0.0 };
    let mut name = "";
    for (index, part) in picture.parts.iter().enumerate() {
        let space_above = if index == 0 { 0.0 } else { BETWEEN_PARTS };
        canvas.y += space_above;
        match part {
            Part::Title(text) => {
                name = if index == 0 { text } else { name };
                canvas.y += 2.0 * space_above;
                canvas.prose(text, "title", 1.6);
            }
            Part::Heading(text) => {
                canvas.y += space_above;
                canvas.prose(text, "heading", 1.3);
                canvas.y -= BETWEEN_PARTS / 2.0;
            }
            Part::Text(text) => canvas.prose(text, "prose", 1.0),
            Part::Bars(bars) => canvas.chart(bars),
            Part::Table(rows) => {
                for (fold, rows) in folded(rows, (room / CHARACTER) as usize).iter().enumerate() {
                    canvas.y += if fold == 0 { 0.0 } else { BETWEEN_PARTS };
                    canvas.table(rows);
                }
            }
            Part::Grids(grids) => canvas.grids(grids),
        }
    }
    let [width, height] = [canvas.width, canvas.y].map(|side| (side + 2.0 * MARGIN).ceil());
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" lang="{}">
<title>{}</title>
<style>
{STYLE}</style>
<rect class="paper" width="{width}" height="{height}" rx="12"/>
<g transform="translate({MARGIN} {MARGIN})">
{}</g>
</svg>
"#,
        picture.language,
        html_escape::encode_text(name),
        canvas.elements
    )
}

fn class(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "plain",
        Tone::Muted => "muted",
        Tone::Good => "good",
        Tone::Bad => "bad",
    }
}

impl Canvas {
    fn draw(&mut self, element: Arguments) {
        writeln!(self.elements, "{element}").expect("a string takes any text");
    }

    /// Writes text whose middle is at height `y`.
    fn write(&mut self, [x, y]: [f64; 2], class: &str, text: &str) {
        if !text.is_empty() {
            let (y, text) = (y + 4.5, html_escape::encode_text(text));
            self.draw(format_args!(r#"<text class="{class}" x="{x:.1}" y="{y:.1}">{text}</text>"#));
        }
    }

    fn rule(&mut self, class: &str, [from, to]: [f64; 2], y: f64) {
        self.draw(format_args!(r#"<path class="{class}" d="M{from:.1} {y:.1}H{to:.1}"/>"#));
    }

    fn reach(&mut self, x: f64) {
        self.width = self.width.max(x);
    }

    fn prose(&mut self, text: &str, class: &str, scale: f64) {
        for line in wrapped(text, (self.room / CHARACTER / scale) as usize) {
            let height = LINE * scale.sqrt();
            self.write([0.0, self.y + height / 2.0], class, &line);
            self.reach(widest([&line]) as f64 * CHARACTER * scale);
            self.y += height;
        }
    }

    fn chart(&mut self, bars: &[Bar<String>]) {
        let left = widest(bars.iter().map(|bar| &bar.label)) as f64 * CHARACTER + 10.0;
        let notes = bars.iter().filter(|bar| bar.value.is_some()).map(|bar| &bar.note);
        let notes = widest(notes) as f64 * CHARACTER + 8.0;
        let room = (self.room - left - notes).max(SHORTEST_CHART);
        let right = left + room + notes;
        self.reach(right);
        for (bar, share) in bars.iter().zip(shares(bars)) {
            let middle = self.y + LINE / 2.0;
            self.write([left - 8.0, middle], "small end", &bar.label);
            if let Some(share) = share {
                let (length, top) = ((share * room).ceil(), self.y + 2.0);
                self.draw(format_args!(
                    r#"<rect class="bar {}" x="{left:.1}" y="{top:.1}" width="{length}" height="{}" rx="2"/>"#,
                    class(bar.tone),
                    LINE - 4.0
                ));
                self.write([left + length + 6.0, middle], "small muted", &bar.note);
            } else {
                let note = widest([&bar.note]) as f64 * CHARACTER + 6.0;
                self.rule("divide", [0.0, (right - note).max(0.0)], middle);
                self.write([right, middle], "small strong end", &bar.note);
            }
            self.y += LINE;
        }
    }

    fn table(&mut self, rows: &[Row]) {
        let mut right = 0.0;
        let edge = |width: usize| {
            right += width as f64 * CHARACTER + 12.0;
            right
        };
        let edges: Vec<f64> = column_widths(rows).into_iter().map(edge).collect();
        self.reach(right);
        for (index, row) in rows.iter().enumerate() {
            for (column, entry) in row.iter().enumerate() {
                let tone = class(if index == 0 { Tone::Muted } else { entry.tone });
                let (x, side) = if column == 0 { (0.0, "") } else { (edges[column], " end") };
                self.write([x, self.y + LINE / 2.0], &format!("entry {tone}{side}"), &entry.text);
            }
            self.y += LINE;
            if index == 0 {
                self.rule("ruling", [0.0, right], self.y);
                self.y += 3.0;
            }
        }
    }
}
