//! Matching, by carrying the set of places that each part of the pattern can end at.

use std::collections::BTreeSet;

use super::{Pattern, Shape};

impl Pattern {
    pub fn matches(&self, text: &[char], counts: &[usize]) -> bool {
        if self.is_run() {
            let (shortest, longest) = self.root.span(counts);
            return (shortest..=longest).contains(&text.len())
                && text.iter().all(|&c| self.alphabet.contains(c));
        }
        self.prefixes(text, counts).last() == Some(&text.len())
    }

    /// The lengths of the starts of `text` that match, ascending.
    pub fn prefixes(&self, text: &[char], counts: &[usize]) -> Vec<usize> {
        self.root.ends(text, counts, vec![0])
    }
}

impl Shape {
    /// Both the starts and the ends ascend.
    fn ends(&self, text: &[char], counts: &[usize], mut starts: Vec<usize>) -> Vec<usize> {
        match self {
            _ if starts.is_empty() => starts,
            Self::One(class) => {
                starts.retain(|&start| text.get(start).is_some_and(|&next| class.contains(next)));
                starts.into_iter().map(|start| start + 1).collect()
            }
            Self::Sequence(shapes) => {
                shapes.iter().fold(starts, |starts, shape| shape.ends(text, counts, starts))
            }
            Self::Choice(shapes) => {
                let mut ends: Vec<_> = shapes
                    .iter()
                    .flat_map(|shape| shape.ends(text, counts, starts.clone()))
                    .collect();
                ends.sort_unstable();
                ends.dedup();
                ends
            }
            Self::Repeat(_, least, most) if counts[*least] > counts[*most] => Vec::new(),
            Self::Repeat(inner, least, most) if let Self::One(class) = &**inner => {
                let mut ends: Vec<usize> = Vec::new();
                let mut reach = 0;
                for start in starts {
                    let stop = start.saturating_add(counts[*most]).min(text.len());
                    reach = reach.max(start);
                    reach +=
                        text[reach..stop].iter().take_while(|&&next| class.contains(next)).count();
                    let unseen = ends.last().map_or(0, |end| end + 1);
                    ends.extend(start.saturating_add(counts[*least]).max(unseen)..=reach);
                }
                ends
            }
            Self::Repeat(inner, least, most) => {
                // What can be empty makes up any number of times.
                let least = if inner.span(counts).0 == 0 { 0 } else { counts[*least] };
                let mut ends = BTreeSet::new();
                let mut times = 0;
                while !starts.is_empty() {
                    if times >= least {
                        starts.retain(|&start| ends.insert(start));
                    }
                    if times == counts[*most] {
                        break;
                    }
                    starts = inner.ends(text, counts, starts);
                    times += 1;
                }
                ends.into_iter().collect()
            }
        }
    }
}
