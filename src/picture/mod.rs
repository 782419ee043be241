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

use unicode_width::UnicodeWidthStr;

pub use explain::{Explain, Explanation};

use crate::text::human::printable;

/// A title, and parts that stand one below another. Colour never carries a meaning alone.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq)]
enum Part {
    Title(String),
    Heading(String),
    Text(String),
    Bars(Vec<Bar>),
    Table(Vec<Vec<Entry>>),
    Grids(Vec<Grid>),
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
pub struct Bar {
    label: String,
    /// `None` for a line across the chart.
    value: Option<f64>,
    note: String,
    tone: Tone,
}

/// One entry of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    text: String,
    tone: Tone,
}

/// A board, with a caption above it and a note below.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    pub caption: String,
    pub note: String,
    pub columns: usize,
    /// The number of the first row and column.
    pub origin: usize,
    pub cells: Vec<Cell>,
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
    pub fn new(title: impl AsRef<str>) -> Self {
        Self { parts: vec![Part::Title(harmless(title))] }
    }

    /// Starts a section.
    pub fn heading(&mut self, text: impl AsRef<str>) -> &mut Self {
        self.with(Part::Heading(harmless(text)))
    }

    /// Adds a paragraph.
    pub fn text(&mut self, text: impl AsRef<str>) -> &mut Self {
        self.with(Part::Text(harmless(text)))
    }

    /// Adds a bar chart.
    pub fn bars(&mut self, bars: impl IntoIterator<Item = Bar>) -> &mut Self {
        self.with(Part::Bars(bars.into_iter().collect()))
    }

    /// Adds a table whose first row is its header. Columns after the first align to the right.
    pub fn table(&mut self, rows: impl IntoIterator<Item = Vec<Entry>>) -> &mut Self {
        self.with(Part::Table(rows.into_iter().collect()))
    }

    /// Adds the whole of another picture below this one.
    pub fn append(&mut self, other: Self) -> &mut Self {
        self.parts.extend(other.parts);
        self
    }

    /// Puts words such as "Case 2: " before the title.
    pub fn prefix_title(&mut self, words: &str) {
        if let Some(Part::Title(title)) = self.parts.first_mut() {
            title.insert_str(0, &harmless(words));
        }
    }

    /// The picture as text, in lines of up to `width` columns where its parts allow.
    pub fn plain(&self, width: usize) -> String {
        terminal::render(self, width, false)
    }

    /// As [`plain`](Self::plain), with a terminal's escape codes for colour.
    pub fn colored(&self, width: usize) -> String {
        terminal::render(self, width, true)
    }

    /// The picture as an SVG file, `width` pixels wide where its parts allow. It brings its own
    /// background, and turns dark for a reader who prefers that.
    pub fn svg(&self, width: usize) -> String {
        svg::render(self, width as f64)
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
    pub fn new(label: impl AsRef<str>, value: f64, note: impl AsRef<str>) -> Self {
        Self { label: harmless(label), value: Some(value), note: harmless(note), tone: Tone::Plain }
    }

    /// A line across the chart, with a note.
    pub fn line(note: impl AsRef<str>) -> Self {
        Self { value: None, ..Self::new("", 0.0, note) }
    }

    /// The same bar in another tone.
    pub fn toned(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }
}

impl Entry {
    /// An entry in the plain tone.
    pub fn new(text: impl ToString) -> Self {
        Self { text: harmless(text.to_string()), tone: Tone::Plain }
    }

    /// The same entry in another tone.
    pub fn toned(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }
}

impl Grid {
    fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    fn label_width(&self) -> usize {
        widest(self.cells.iter().map(|cell| &cell.label)).max(1)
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

/// Text that can neither command a terminal nor spoil an XML file.
fn harmless(text: impl AsRef<str>) -> String {
    let visible = text.as_ref().chars().map(printable);
    visible.filter(|character| !matches!(character, '\u{fffe}' | '\u{ffff}')).collect()
}

fn widest<'a>(texts: impl IntoIterator<Item = &'a String>) -> usize {
    texts.into_iter().map(|text| text.width()).max().unwrap_or(0)
}

fn column_widths(rows: &[Vec<Entry>]) -> Vec<usize> {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let width = |column: usize| widest(rows.iter().filter_map(|row| Some(&row.get(column)?.text)));
    (0..columns).map(width).collect()
}

/// Each bar's length as a share of the longest.
fn shares(bars: &[Bar]) -> impl Iterator<Item = Option<f64>> {
    let longest = bars.iter().filter_map(|bar| bar.value).fold(f64::MIN_POSITIVE, f64::max);
    bars.iter().map(move |bar| Some((bar.value? / longest).max(0.0)))
}

/// Words joined by a no-break space stay on one line, with a plain space between them.
fn wrapped(text: &str, width: usize) -> Vec<String> {
    let options = textwrap::Options::new(width).break_words(false);
    let lines = textwrap::wrap(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation));
    lines
        .into_iter()
        .filter(|line| !line.is_empty())
        .map(|line| line.replace('\u{a0}', " "))
        .collect()
}
