//! Pictures of answers, as values that a terminal, an SVG file and the web page all draw from.
//!
//! ```
//! use parlor::picture::{Bar, Picture};
//!
//! let mut picture = Picture::new("Boards by fewest presses");
//! picture.bars([Bar::new("1", 25.0, "25"), Bar::new("2", 300.0, "300")]);
//! assert!(picture.plain(40).contains("2 │███"));
//! assert!(picture.svg(640).starts_with("<svg"));
//! ```

mod explain;
mod svg;
mod terminal;
#[cfg(test)]
mod tests;
mod worded;

pub use explain::{Explain, Explanation};
pub use worded::Worded;

use crate::Message;
use crate::message::Catalogue;

/// A title, and parts that stand one below another. Colour never carries a meaning alone.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq)]
enum Part<Text = Message> {
    Title(Text),
    Heading(Text),
    Text(Text),
    Bars(Vec<Bar<Text>>),
    Table(Vec<Vec<Entry<Text>>>),
    Grids(Vec<Grid<Text>>),
}

/// What a bar or a table entry means to the reader.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    /// Nothing special.
    #[default]
    Plain,
    /// Of less interest, such as a draw.
    Muted,
    /// Good news, such as a win.
    Good,
    /// Bad news, such as a loss.
    Bad,
}

/// One row of a bar chart. The longest bar fills the chart, and the others are in proportion.
#[derive(Clone, Debug, PartialEq)]
pub struct Bar<Text = Message> {
    label: Text,
    /// `None` for a line across the chart.
    value: Option<f64>,
    note: Text,
    tone: Tone,
}

/// One entry of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry<Text = Message> {
    text: Text,
    tone: Tone,
}

/// A board, with a caption above it and a note below.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid<Text = Message> {
    pub caption: Text,
    pub note: Text,
    pub columns: usize,
    /// The number of the first row and column.
    pub origin: usize,
    pub cells: Vec<Cell>,
    /// For hexagons, the half cells before each row. For squares, nothing.
    pub indents: Vec<usize>,
    /// The cells where a cursor stops. Each is in line with the one before.
    pub path: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    pub label: String,
    pub paint: Paint,
    pub is_marked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paint {
    Hole,
    Blank,
    /// A place in the palette, which repeats.
    Color(usize),
}

impl Picture {
    /// A picture with only its title. The default picture has none.
    pub fn new(title: impl Into<Message>) -> Self {
        Self { parts: vec![Part::Title(title.into())] }
    }

    /// Starts a section.
    pub fn heading(&mut self, text: impl Into<Message>) -> &mut Self {
        self.with(Part::Heading(text.into()))
    }

    /// Adds a paragraph.
    pub fn text(&mut self, text: impl Into<Message>) -> &mut Self {
        self.with(Part::Text(text.into()))
    }

    /// Adds a bar chart.
    pub fn bars(&mut self, bars: impl IntoIterator<Item = Bar>) -> &mut Self {
        self.with(Part::Bars(bars.into_iter().collect()))
    }

    /// Adds a table whose first row is its header. Columns after the first align to the right,
    /// and go on below if they do not fit.
    pub fn table(&mut self, rows: impl IntoIterator<Item = Vec<Entry>>) -> &mut Self {
        self.with(Part::Table(rows.into_iter().collect()))
    }

    /// Adds the whole of another picture below this one.
    pub fn append(&mut self, other: Self) -> &mut Self {
        self.parts.extend(other.parts);
        self
    }

    /// Changes the title, as by putting a case's number before it.
    pub fn retitle(&mut self, change: impl FnOnce(&Message) -> Message) {
        if let Some(Part::Title(title)) = self.parts.first_mut() {
            *title = change(title);
        }
    }

    /// The picture as English text, in lines of up to `width` columns where its parts allow.
    pub fn plain(&self, width: usize) -> String {
        self.worded(Catalogue::standard()).plain(width)
    }

    /// As [`plain`](Self::plain), with a terminal's escape codes for colour.
    pub fn colored(&self, width: usize) -> String {
        self.worded(Catalogue::standard()).colored(width)
    }

    /// The picture as an SVG file, `width` pixels wide where its parts allow. It brings its own
    /// background, and turns dark for a reader who prefers that.
    pub fn svg(&self, width: usize) -> String {
        self.worded(Catalogue::standard()).svg(width)
    }

    /// Adds boards, side by side as far as they fit.
    pub(crate) fn grids(&mut self, grids: impl IntoIterator<Item = Grid>) -> &mut Self {
        self.with(Part::Grids(grids.into_iter().collect()))
    }

    fn with(&mut self, part: Part) -> &mut Self {
        self.parts.push(part);
        self
    }
}

impl Bar {
    /// A bar with a label before it, and after it a note that gives its value in words.
    pub fn new(label: impl Into<Message>, value: f64, note: impl Into<Message>) -> Self {
        Self { label: label.into(), value: Some(value), note: note.into(), tone: Tone::Plain }
    }

    /// A line across the chart, with a note.
    pub fn line(note: impl Into<Message>) -> Self {
        Self { value: None, ..Self::new("", 0.0, note) }
    }

    /// The same bar in another tone.
    pub fn toned(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }
}

impl Entry {
    /// An entry in the plain tone.
    pub fn new(text: impl Into<Message>) -> Self {
        Self { text: text.into(), tone: Tone::Plain }
    }

    /// The same entry in another tone.
    pub fn toned(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }
}

/// The first and the last few of many items, with `None` for those left out between them.
pub(crate) fn abridged<T>(items: Vec<T>, first: usize, last: usize) -> Vec<Option<T>> {
    let (count, mut kept) = (items.len(), Vec::from_iter(items.into_iter().map(Some)));
    if count > first + last + 1 {
        kept.splice(first..count - last, [None]);
    }
    kept
}
