//! Regular expressions whose counts may be names, as in `[.#]{m}`.
//!
//! No library matches those, or spells a text of a given length, so the expression is kept as a
//! small tree. Its alphabet keeps the order in which it was written: the first is the plainest.

mod matching;
mod parse;
mod spell;

pub use spell::Speller;

use super::expr::{Expr, Operator};

/// A count with no upper end.
pub const ENDLESS: i128 = 1 << 100;

#[derive(Clone, Debug)]
pub struct Pattern {
    root: Shape,
    /// Every character that it can match.
    pub alphabet: Class,
}

#[derive(Clone, Debug)]
enum Shape {
    One(Class),
    Sequence(Vec<Shape>),
    Choice(Vec<Shape>),
    /// The least and the most times, as indices into the pattern's counts.
    Repeat(Box<Shape>, usize, usize),
}

/// Characters, in the order in which they were written.
#[derive(Clone, Debug)]
pub struct Class {
    pub characters: Vec<char>,
    /// The place of each ASCII character, or `u32::MAX`.
    ascii_ranks: Box<[u32; 128]>,
    other_ranks: Vec<(char, u32)>,
}

impl Class {
    fn new(written: impl IntoIterator<Item = char>) -> Self {
        let characters: Vec<char> = itertools::Itertools::unique(written.into_iter()).collect();
        let mut ascii_ranks = Box::new([u32::MAX; 128]);
        let mut other_ranks = Vec::new();
        for (&character, rank) in characters.iter().zip(0..) {
            match ascii_ranks.get_mut(character as usize) {
                Some(slot) => *slot = rank,
                None => other_ranks.push((character, rank)),
            }
        }
        other_ranks.sort_unstable();
        Self { characters, ascii_ranks, other_ranks }
    }

    #[inline]
    pub fn rank(&self, character: char) -> Option<u32> {
        match self.ascii_ranks.get(character as usize) {
            Some(&rank) => (rank != u32::MAX).then_some(rank),
            None => {
                let found = self.other_ranks.binary_search_by_key(&character, |&(other, _)| other);
                found.ok().map(|index| self.other_ranks[index].1)
            }
        }
    }

    #[inline]
    pub fn contains(&self, character: char) -> bool {
        self.rank(character).is_some()
    }
}

impl Pattern {
    /// The shortest and the longest that a text can be.
    pub fn lengths(&self, counts: &[Expr]) -> [Expr; 2] {
        [self.root.length(counts, false), self.root.length(counts, true)]
    }

    /// Whether any text of a fitting length over its alphabet matches.
    pub fn is_run(&self) -> bool {
        match &self.root {
            Shape::Repeat(inner, ..) => matches!(**inner, Shape::One(_)),
            root => matches!(root, Shape::One(_)),
        }
    }

    /// Whether some part of it may repeat more or fewer times, and more than once.
    pub fn stretches(&self, counts: &[Expr]) -> bool {
        counts.chunks(2).any(|ends| ends[0] != ends[1] && ends[1] != Expr::Number(1))
    }
}

impl Shape {
    fn length(&self, counts: &[Expr], is_longest: bool) -> Expr {
        let fold = |shapes: &[Self], operator| {
            let lengths = shapes.iter().map(|shape| shape.length(counts, is_longest));
            lengths.reduce(|a, b| {
                if a == b && operator != Operator::Add { a } else { a.with(operator, b) }
            })
        };
        match self {
            Self::One(_) => Some(Expr::Number(1)),
            Self::Sequence(shapes) => fold(shapes, Operator::Add),
            Self::Choice(shapes) => {
                fold(shapes, if is_longest { Operator::Max } else { Operator::Min })
            }
            Self::Repeat(inner, least, most) => {
                let times = &counts[if is_longest { *most } else { *least }];
                Some(inner.length(counts, is_longest).with(Operator::Multiply, times))
            }
        }
        .unwrap_or(Expr::Number(0))
    }

    /// The shortest and the longest that it can be, once the counts are known.
    fn span(&self, counts: &[usize]) -> (usize, usize) {
        match self {
            Self::One(_) => (1, 1),
            Self::Sequence(shapes) => shapes
                .iter()
                .map(|shape| shape.span(counts))
                .fold((0, 0), |a, b| (b.0.saturating_add(a.0), b.1.saturating_add(a.1))),
            Self::Choice(shapes) => shapes
                .iter()
                .map(|shape| shape.span(counts))
                .fold((usize::MAX, 0), |a, b| (a.0.min(b.0), a.1.max(b.1))),
            Self::Repeat(inner, least, most) => {
                let (shortest, longest) = inner.span(counts);
                (shortest.saturating_mul(counts[*least]), longest.saturating_mul(counts[*most]))
            }
        }
    }
}
