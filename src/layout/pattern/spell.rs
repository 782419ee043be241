//! Texts that match. A wanted length is shared out among the parts, and met where it can be.

use super::{Class, Pattern, Shape};

/// Makes the choices that a pattern leaves open.
pub trait Speller {
    /// One of `0..count`, where 0 is the plainest.
    fn pick(&mut self, count: usize) -> usize;

    /// Adds `count` characters of a class.
    fn write(&mut self, class: &Class, count: usize, text: &mut Vec<char>) {
        text.extend((0..count).map(|_| class.characters[self.pick(class.characters.len())]));
    }
}

impl Pattern {
    /// A text that matches, or nothing if it could be longer than `room`.
    pub fn spell(
        &self,
        counts: &[usize],
        length: Option<usize>,
        room: usize,
        speller: &mut impl Speller,
    ) -> Option<Vec<char>> {
        let (shortest, longest) = self.root.span(counts);
        let is_possible = counts.chunks(2).all(|ends| ends[0] <= ends[1]);
        (is_possible && length.unwrap_or(longest).max(shortest) <= room).then(|| {
            let mut text = Vec::new();
            self.root.spell(counts, length, speller, &mut text);
            text
        })
    }
}

/// One of `low..=high`, or `low` if there is none.
fn between(low: usize, high: usize, speller: &mut impl Speller) -> usize {
    if low < high { low + speller.pick(high - low + 1) } else { low }
}

impl Shape {
    fn spell(
        &self,
        counts: &[usize],
        length: Option<usize>,
        speller: &mut impl Speller,
        text: &mut Vec<char>,
    ) {
        let end = length.map(|length| text.len() + length);
        match self {
            Self::One(class) => speller.write(class, 1, text),
            Self::Sequence(shapes) => {
                for (index, shape) in shapes.iter().enumerate() {
                    let rest = shapes[index + 1..].iter().map(|shape| shape.span(counts));
                    let rest = rest
                        .fold((0, 0), |a, b| (b.0.saturating_add(a.0), b.1.saturating_add(a.1)));
                    shape.spell_share(counts, end, rest, speller, text);
                }
            }
            Self::Choice(shapes) => {
                let miss = |shape: &Self| {
                    let (shortest, longest) = shape.span(counts);
                    length.map_or(0, |length| length.abs_diff(length.min(longest).max(shortest)))
                };
                let least = shapes.iter().map(miss).min();
                let fitting: Vec<_> =
                    shapes.iter().filter(|shape| Some(miss(shape)) == least).collect();
                fitting[speller.pick(fitting.len())].spell(counts, length, speller, text);
            }
            Self::Repeat(inner, least, most) => {
                let (shortest, longest) = inner.span(counts);
                if longest == 0 {
                    return;
                }
                let allowed = |times: usize| times.min(counts[*most]).max(counts[*least]);
                let times = match length {
                    Some(length) => between(
                        allowed(length.div_ceil(longest)),
                        allowed(length / shortest.max(1)),
                        speller,
                    ),
                    None => between(counts[*least], counts[*most], speller),
                };
                if let Self::One(class) = &**inner {
                    return speller.write(class, times, text);
                }
                // Times beyond the length can only be empty.
                let times = if shortest == 0 { times.min(length.unwrap_or(times)) } else { times };
                for left in (0..times).rev() {
                    // Without a share of its own, the first would take nearly all.
                    let share = end.map_or(0, |end| end.saturating_sub(text.len()) / (left + 1));
                    let floor = shortest.max(share.saturating_sub(share.div_ceil(left.max(1))));
                    let rest = (floor.saturating_mul(left), longest.saturating_mul(left));
                    inner.spell_share(counts, end, rest, speller, text);
                }
            }
        }
    }

    /// Spells this part so that what follows, of a length within `rest`, can stop at `end`.
    fn spell_share(
        &self,
        counts: &[usize],
        end: Option<usize>,
        rest: (usize, usize),
        speller: &mut impl Speller,
        text: &mut Vec<char>,
    ) {
        let (shortest, longest) = self.span(counts);
        let length = end.map(|end| {
            let left = end.saturating_sub(text.len());
            let allowed = |length: usize| length.min(longest).max(shortest);
            between(
                allowed(left.saturating_sub(rest.1)),
                allowed(left.saturating_sub(rest.0)),
                speller,
            )
        });
        self.spell(counts, length, speller, text);
    }
}
