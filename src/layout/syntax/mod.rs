//! A problem file as it is written: settings, lines of the layout, and limits.

mod atoms;
mod items;
mod limits;
mod numbers;
mod pasted;
mod source;
mod terms;
mod tokens;

pub(super) use items::{Item, Piece, Repeat};
pub(super) use numbers::Decimal;
pub(super) use source::{Fault, Parsed, Source, Spot, split_lines};
pub(super) use terms::{Form, Term};

use super::Settings;
use crate::message;
use items::Line;
use tokens::Tokens;

/// The most that brackets may be nested.
const DEEPEST_BRACKETS: usize = 24;
/// The most that repeats and arrays may be nested.
pub(super) const DEEPEST_LISTS: usize = 8;
/// The most limits in a file, once its chains and lists are written out.
const MOST_LIMITS: usize = 1000;

/// What a file says, before its names are looked up.
#[derive(Default)]
pub(super) struct Document {
    pub settings: Settings,
    pub items: Vec<Item>,
    /// Each is one comparison or test, unless it holds an `or` or a `not`.
    pub limits: Vec<Term>,
    /// The names that a limit writes with decimals, and how many.
    pub reals: Vec<(String, u32)>,
    pub ranges: Vec<IndexRange>,
}

/// `(1 ≤ i ≤ N)` after some limits.
pub(super) struct IndexRange {
    pub spot: Spot,
    pub conditions: Vec<Term>,
    /// Which of the document's limits it follows.
    pub limits: std::ops::Range<usize>,
}

impl Document {
    pub fn parse(source: &Source) -> Parsed<Self> {
        Self::parse_lines(source).map_err(|fault| pasted::with_remedy(fault, source))
    }

    fn parse_lines(source: &Source) -> Parsed<Self> {
        let mut document = Self::default();
        let mut layout = Vec::new();
        for (line, written) in source.lines.iter().enumerate() {
            let text = source::meaningful(written);
            if text.trim().is_empty() || text.trim().starts_with("```") {
                continue;
            }
            if document.settings.take(line, &text, written)? {
                continue;
            }
            let spot = Spot { line, column: 0 };
            let tokens = Tokens::of(&text, spot)?;
            if tokens.is_limit() {
                Tokens::of_limits(&text, spot)?.limits(&mut document)?;
            } else {
                layout.push(Line { indent: source::indent(written), tokens });
            }
            if document.limits.len() > MOST_LIMITS {
                return spot.fault(message!("layout-too-many-limits", most = MOST_LIMITS));
            }
        }
        document.items = items::parse(layout)?;
        Ok(document)
    }
}

/// An expression that stands inside other text, such as the count in a pattern.
pub(super) fn expression(text: &str, spot: Spot) -> Parsed<Term> {
    let mut tokens = Tokens::of(text, spot)?;
    let term = tokens.quantity()?;
    tokens.finish()?;
    Ok(term)
}
