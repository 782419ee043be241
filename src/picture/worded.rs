//! A picture whose messages have become sentences, and the measures that its two forms share.

use unicode_width::UnicodeWidthStr;

use super::{Bar, Entry, Grid, Part, Picture, svg, terminal};
use crate::Message;
use crate::message::Catalogue;
use crate::text::human::printable;

/// The spaces between the columns of a table.
pub(super) const BETWEEN_COLUMNS: usize = 2;

/// A [`Picture`] in one language.
#[derive(Clone, Debug, PartialEq)]
pub struct Worded {
    pub(super) parts: Vec<Part<String>>,
    pub(super) language: String,
}

pub(super) type Row = Vec<Entry<String>>;

impl Picture {
    /// The picture in the words of a catalogue.
    pub fn worded(&self, catalogue: &Catalogue) -> Worded {
        let say = |message: &Message| harmless(&catalogue.say(message));
        let bar = |Bar { label, value, note, tone }: &Bar| Bar {
            label: say(label),
            value: *value,
            note: say(note),
            tone: *tone,
        };
        let entry = |entry: &Entry| Entry { text: say(&entry.text), tone: entry.tone };
        let grid = |grid: &Grid| Grid {
            caption: say(&grid.caption),
            note: say(&grid.note),
            columns: grid.columns,
            origin: grid.origin,
            cells: grid.cells.clone(),
            indents: grid.indents.clone(),
            path: grid.path.clone(),
        };
        let parts = self.parts.iter().map(|part| match part {
            Part::Title(text) => Part::Title(say(text)),
            Part::Heading(text) => Part::Heading(say(text)),
            Part::Text(text) => Part::Text(say(text)),
            Part::Bars(bars) => Part::Bars(bars.iter().map(bar).collect()),
            Part::Table(rows) => {
                Part::Table(rows.iter().map(|row| row.iter().map(entry).collect()).collect())
            }
            Part::Grids(grids) => Part::Grids(grids.iter().map(grid).collect()),
        });
        Worded { parts: parts.collect(), language: catalogue.language() }
    }
}

impl Worded {
    /// See [`Picture::plain`].
    pub fn plain(&self, width: usize) -> String {
        terminal::render(self, width, false)
    }

    /// See [`Picture::colored`].
    pub fn colored(&self, width: usize) -> String {
        terminal::render(self, width, true)
    }

    /// See [`Picture::svg`].
    pub fn svg(&self, width: usize) -> String {
        svg::render(self, width as f64)
    }
}

impl Grid<String> {
    pub(super) fn is_honeycomb(&self) -> bool {
        !self.indents.is_empty()
    }

    pub(super) fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    pub(super) fn label_width(&self) -> usize {
        widest(self.cells.iter().map(|cell| &cell.label)).max(1)
    }
}

/// Text that can neither command a terminal nor spoil an XML file.
fn harmless(text: &str) -> String {
    let visible = text.chars().map(printable);
    visible.filter(|character| !matches!(character, '\u{fffe}' | '\u{ffff}')).collect()
}

pub(super) fn widest<'a>(texts: impl IntoIterator<Item = &'a String>) -> usize {
    texts.into_iter().map(|text| text.width()).max().unwrap_or(0)
}

pub(super) fn column_widths(rows: &[Row]) -> Vec<usize> {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let width = |column: usize| widest(rows.iter().filter_map(|row| Some(&row.get(column)?.text)));
    (0..columns).map(width).collect()
}

/// A table cut into tables of up to `width` characters, each of which repeats the first column.
pub(super) fn folded(rows: &[Row], width: usize) -> Vec<Vec<Row>> {
    let widths = column_widths(rows);
    let mut folds = vec![vec![0]];
    for (column, &needed) in widths.iter().enumerate().skip(1) {
        let fold = folds.last_mut().expect("there is a first fold");
        let taken: usize = fold.iter().map(|&column| widths[column] + BETWEEN_COLUMNS).sum();
        if fold.len() > 1 && taken + needed > width {
            folds.push(vec![0, column]);
        } else {
            fold.push(column);
        }
    }
    let cut =
        |row: &Row, fold: &[usize]| fold.iter().filter_map(|&at| row.get(at).cloned()).collect();
    folds.iter().map(|fold| rows.iter().map(|row| cut(row, fold)).collect()).collect()
}

/// Each bar's length as a share of the longest.
pub(super) fn shares(bars: &[Bar<String>]) -> impl Iterator<Item = Option<f64>> {
    let longest = bars.iter().filter_map(|bar| bar.value).fold(f64::MIN_POSITIVE, f64::max);
    bars.iter().map(move |bar| Some((bar.value? / longest).max(0.0)))
}

/// Words joined by a no-break space stay on one line, with a plain space between them.
pub(super) fn wrapped(text: &str, width: usize) -> Vec<String> {
    let options = textwrap::Options::new(width).break_words(false);
    let lines = textwrap::wrap(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation));
    lines
        .into_iter()
        .filter(|line| !line.is_empty())
        .map(|line| line.replace('\u{a0}', " "))
        .collect()
}
