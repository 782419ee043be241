//! What a group has seen of its list so far, and so which rounds may follow.

use std::collections::HashMap;

use smallvec::SmallVec;

use super::evaluate::within;
use super::interval::Interval;
use super::model::{Demand, Group};
use super::state::State;
use super::values::Cell;

/// Distinct values are marked off in a table, unless that would need more places than this for each.
const MARKS_A_VALUE: i128 = 16;

/// The values of a group's terms in one round. Keys sort as their values do.
pub type Key = SmallVec<[i128; 2]>;

#[derive(Default)]
pub struct Tally {
    seen: HashMap<Key, usize>,
    previous: Option<Key>,
    first_vertex: i128,
    parts: Partition,
    /// Whether the graph has too many vertices for its edges to join.
    is_hopeless: bool,
}

/// Disjoint sets of `0..n`, each named by its least member.
#[derive(Default)]
pub struct Partition {
    parents: Vec<u32>,
    pub count: usize,
}

impl Partition {
    pub fn new(count: usize) -> Self {
        Self { parents: (0..count as u32).collect(), count }
    }

    pub fn root(&mut self, mut member: usize) -> usize {
        while self.parents[member] as usize != member {
            self.parents[member] = self.parents[self.parents[member] as usize];
            member = self.parents[member] as usize;
        }
        member
    }

    pub fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.root(a), self.root(b));
        self.parents[a.max(b)] = a.min(b) as u32;
        self.count -= usize::from(a != b);
    }
}

impl State<'_> {
    /// The group's key in the present round, if all its terms are there.
    #[inline]
    pub fn key(&self, group: &Group) -> Option<Key> {
        let mut key = Key::new();
        for term in &group.terms {
            let is_text =
                term.variable().is_some_and(|name| self.model.variables[name].text().is_some());
            if is_text && !matches!(group.demand, Demand::Subset(_)) {
                key.extend(
                    self.text(term)?
                        .iter()
                        .map(|&character| u32::from(character).into())
                        .chain([-1]),
                );
            } else {
                key.push(self.number(term)?);
            }
        }
        if group.demand == Demand::Simple {
            key.sort_unstable();
        }
        Some(key)
    }

    pub fn vertices(&self, group: &Group) -> Option<Interval> {
        let [first, last] = group.vertices.as_ref()?;
        Some(Interval::new(self.evaluate(first)?.low, self.evaluate(last)?.high))
    }

    /// How many rounds a group spans, if its lists are alike.
    pub fn rounds(&self, group: &Group) -> usize {
        let span = &self.model.variables[group.last].axes[group.depth..];
        span.iter().map(|&axis| self.length(axis).unwrap_or(0)).fold(1, usize::saturating_mul)
    }
}

impl Tally {
    pub fn new(state: &State, group: &Group) -> Self {
        let vertices = state.vertices(group).filter(|_| group.demand != Demand::Simple);
        let Some(vertices) = vertices else { return Self::default() };
        let is_hopeless = vertices.width() > state.rounds(group) as i128 + 1;
        let parts = Partition::new(if is_hopeless { 0 } else { vertices.width() as usize });
        Self { first_vertex: vertices.low, parts, is_hopeless, ..Self::default() }
    }

    fn ends(&self, key: &[i128]) -> Option<[usize; 2]> {
        let end = |end: i128| {
            usize::try_from(end - self.first_vertex)
                .ok()
                .filter(|&end| end < self.parts.parents.len())
        };
        Some([end(key[0])?, end(key[1])?])
    }

    /// Whether this may be the next round, with `left` more to follow.
    #[inline]
    pub fn admits(&mut self, state: &State, group: &Group, key: &Key, left: usize) -> bool {
        match group.demand {
            Demand::Distinct => !self.seen.contains_key(key),
            Demand::Simple => key[0] != key[1] && !self.seen.contains_key(key),
            Demand::Ascending => self.previous.as_ref().is_none_or(|previous| previous <= key),
            Demand::Descending => self.previous.as_ref().is_none_or(|previous| previous >= key),
            Demand::Subset(bag) => match state.cell(bag) {
                Cell::Bag(all) => {
                    self.seen.get(key).copied().unwrap_or(0)
                        < within(all, Interval::point(key[0])).len()
                }
                _ => true,
            },
            Demand::Tree | Demand::Connected => self.ends(key).is_some_and(|[u, v]| {
                group.demand == Demand::Connected && self.parts.count - 1 <= left
                    || self.parts.root(u) != self.parts.root(v)
            }),
        }
    }

    #[inline]
    pub fn record(&mut self, group: &Group, key: Key) {
        match group.demand {
            Demand::Distinct | Demand::Simple | Demand::Subset(_) => {
                *self.seen.entry(key).or_default() += 1
            }
            Demand::Ascending | Demand::Descending => self.previous = Some(key),
            Demand::Tree | Demand::Connected => {
                if let Some([u, v]) = self.ends(&key) {
                    self.parts.join(u, v);
                }
            }
        }
    }

    /// A quick way to see that whole columns keep the group. False leaves that open.
    pub fn admits_all(mut self, group: &Group, columns: &[&[i128]]) -> bool {
        match (group.demand, columns) {
            (Demand::Distinct, [column]) => {
                let hull = Interval::around(column.iter().copied());
                if hull.width() > MARKS_A_VALUE * column.len() as i128 {
                    let mut sorted = column.to_vec();
                    sorted.sort_unstable();
                    return sorted.array_windows().all(|[a, b]| a != b);
                }
                let mut is_seen = vec![false; hull.width().max(0) as usize];
                column.iter().all(|value| {
                    !std::mem::replace(&mut is_seen[(value - hull.low) as usize], true)
                })
            }
            (Demand::Ascending, [column]) => column.is_sorted(),
            (Demand::Tree | Demand::Connected, [from, to]) => {
                let is_tight =
                    group.demand == Demand::Connected || from.len() + 1 == self.parts.count;
                let joins = |(&u, &v): (&i128, &i128)| {
                    self.ends(&[u, v]).map(|[u, v]| self.parts.join(u, v)).is_some()
                };
                is_tight && from.iter().zip(*to).all(joins) && self.is_complete()
            }
            _ => false,
        }
    }

    /// Whether the list may end here.
    pub fn is_complete(&self) -> bool {
        !self.is_hopeless && self.parts.count <= 1
    }
}
