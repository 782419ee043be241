//! Whatever is drawn, listed or shrunk keeps the limits; and the language means what its page says.

mod corpus;
mod drafts;
mod drawing;
mod errors;
mod language;
mod pasted;
mod properties;
mod shrinking;

use super::{Input, Layout, ProblemFile};
use crate::problem::Draw;

/// A layout whose lines are written with `;` between them.
fn layout(file: &str) -> Layout {
    ProblemFile::parse("test.problem", &file.replace("; ", "\n"))
        .unwrap_or_else(|error| panic!("{error}"))
        .layout
}

/// How often a fuzzer goes round. `PARLOR_FUZZ=100` makes it a hundred times as often.
fn rounds(usual: usize) -> usize {
    usual * std::env::var("PARLOR_FUZZ").map_or(1, |times| times.parse().unwrap())
}

/// Inputs of every kind at one size.
fn drawn(layout: &Layout, size: u64, count: u64) -> Vec<Input> {
    let mut random = crate::seeded(size);
    let draws =
        (0..count).map(|index| Draw { size, is_full: index & 1 == 1, is_extreme: index & 2 == 2 });
    draws
        .map(|draw| {
            layout.draw(&mut random, draw).unwrap_or_else(|error| panic!("{draw:?}: {error}"))
        })
        .collect()
}

/// Shrinks as a hunt does: it resumes at the same step after a success, until a pass finds nothing.
fn shrunk(layout: &Layout, mut input: Input, mut fails: impl FnMut(&Input) -> bool) -> Input {
    let mut start = 0;
    loop {
        let steps = layout.simpler(&input).enumerate().skip(start);
        let lighter = { steps }.find_map(|(index, step)| Some((index, step().filter(&mut fails)?)));
        match lighter {
            Some((index, lighter)) => (start, input) = (index, lighter),
            None if start == 0 => return input,
            None => start = 0,
        }
    }
}
