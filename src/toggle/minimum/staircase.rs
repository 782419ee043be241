//! Elimination modulo K on vectors that are zero outside a short span. O(span²) a vector, if they
//! come in descending order of their first places.
//!
//! A staircase keeps one vector for each place at which a sum of them can end. Modulo 4:
//!
//! ```text
//! 1 3 1 . .    order 4
//! . 2 2 2 .    order 2    twice the next: without it, no step would end here
//! . 1 3 1 2    order 2
//! ```
//!
//! This is the Howell form. Every sum is made in just one way from fewer than `order` copies of
//! each step, and a sum that ends by some place needs only the steps that do.

use crate::toggle::ring::Ring;

/// A vector from its first place to its last that is not zero.
#[derive(Clone, Default)]
pub(in crate::toggle) struct Span {
    pub from: usize,
    pub entries: Vec<u8>,
    /// The right-hand side, where the vector is an equation.
    pub constant: u8,
}

pub(in crate::toggle) struct Staircase {
    ring: Ring,
    /// The step that ends at each place.
    pub steps: Vec<Option<Span>>,
    /// False once the equations have implied that zero is something else.
    pub is_consistent: bool,
    /// The base-2 logarithm of the number of sums.
    pub bits: f64,
}

impl Span {
    pub fn new(from: usize, entries: Vec<u8>) -> Self {
        let mut span = Self { from, entries, constant: 0 };
        span.trim_end();
        let zeros = span.entries.iter().take_while(|&&entry| entry == 0).count();
        span.entries.drain(..zeros);
        span.from += zeros;
        span
    }

    /// One past its last place.
    pub fn end(&self) -> usize {
        self.from + self.entries.len()
    }

    /// Its last entry.
    pub fn pivot(&self) -> u8 {
        self.entries.last().copied().unwrap_or(0)
    }

    #[inline]
    pub fn at(&self, place: usize) -> u8 {
        self.entries.get(place.wrapping_sub(self.from)).copied().unwrap_or(0)
    }

    /// The places at which it is not zero.
    pub fn places(&self) -> impl Iterator<Item = usize> {
        (self.from..).zip(&self.entries).filter(|(_, entry)| **entry > 0).map(|(place, _)| place)
    }

    #[inline(always)]
    pub fn add_times(&mut self, ring: Ring, other: &Self, copies: u8) {
        if other.from < self.from {
            self.entries.splice(..0, std::iter::repeat_n(0, self.from - other.from));
            self.from = other.from;
        }
        self.entries.resize(self.end().max(other.end()) - self.from, 0);
        ring.add_times(&mut self.entries[other.from - self.from..], &other.entries, copies);
        self.constant = ring.reduce(self.constant + copies * other.constant);
        self.trim_end();
    }

    pub fn times(&self, ring: Ring, copies: u8) -> Self {
        let mut multiple = Self { from: self.from, ..Self::default() };
        multiple.add_times(ring, self, copies);
        multiple
    }

    fn trim_end(&mut self) {
        let last = self.entries.iter().rposition(|&entry| entry > 0);
        self.entries.truncate(last.map_or(0, |last| last + 1));
    }
}

impl Staircase {
    pub fn new(ring: Ring, places: usize) -> Self {
        Self { ring, steps: vec![None; places], is_consistent: true, bits: 0.0 }
    }

    pub fn of(ring: Ring, places: usize, spans: impl IntoIterator<Item = Span>) -> Self {
        let mut staircase = Self::new(ring, places);
        spans.into_iter().for_each(|span| staircase.insert(span));
        staircase
    }

    pub fn insert(&mut self, span: Span) {
        let (ring, mut waiting) = (self.ring, vec![span]);
        let bits = |step: &Span| f64::from(ring.order(step.pivot())).log2();
        while let Some(mut span) = waiting.pop() {
            self.shorten(&mut span, 0);
            if span.entries.is_empty() {
                self.is_consistent &= span.constant == 0;
                continue;
            }
            let last = span.end() - 1;
            if let Some(old) = self.steps[last].take() {
                // The old pivot does not divide the new one, but some sum of them divides both.
                let divisor = |copies: &u8| ring.divisor(span.pivot() + copies * old.pivot());
                let copies = (0..ring.colors).min_by_key(divisor).unwrap_or(0);
                span.add_times(ring, &old, copies);
                self.bits -= bits(&old);
                waiting.push(old);
            }
            let order = ring.order(span.pivot());
            if order < ring.colors {
                waiting.push(span.times(ring, order));
            }
            self.bits += bits(&span);
            self.steps[last] = Some(span);
        }
    }

    /// Adds steps to a span until it ends as early as it can, or by `end`.
    pub fn shorten(&self, span: &mut Span, end: usize) {
        while !span.entries.is_empty()
            && span.end() > end
            && let Some(step) = &self.steps[span.end() - 1]
            && let Some(copies) = self.ring.cancel(span.pivot(), step.pivot())
        {
            span.add_times(self.ring, step, copies);
        }
    }

    /// The steps, from the one that ends first.
    pub fn into_steps(self) -> impl DoubleEndedIterator<Item = Span> {
        self.steps.into_iter().flatten()
    }
}
