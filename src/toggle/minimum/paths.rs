//! The shortest paths through a trellis, from which the first in reading order is picked.
//!
//! Each button in reading order keeps the states that press it most, and the paths through the
//! others go with them. A loss spreads only as far as it takes states away, so this stays linear.

use itertools::Itertools;

use super::trellis::{Change, Layer};

/// The states that lie on shortest paths.
pub(super) struct Paths<'a> {
    layers: &'a [Layer],
    /// Where a digit goes: for each state, a bit for each value of it that was lightest.
    ties: Vec<Vec<u8>>,
    /// For each layer, in ascending order.
    pub live: Vec<Vec<u32>>,
}

impl<'a> Paths<'a> {
    pub fn new(layers: &'a [Layer], ties: Vec<Vec<u8>>) -> Self {
        let mut paths = Self { layers, ties, live: vec![vec![0]; layers.len()] };
        for layer in (1..layers.len()).rev() {
            paths.live[layer - 1] = paths.all_sources(layer);
        }
        paths
    }

    /// Cuts a layer down to some of its states, and the others to the paths through those.
    pub fn keep(&mut self, layer: usize, states: Vec<u32>) {
        if states.len() == self.live[layer].len() {
            return;
        }
        self.live[layer] = states;
        for later in layer + 1..self.layers.len() {
            let is_live = |source| self.live[later - 1].binary_search(&source).is_ok();
            let mut reached = self.live[later].clone();
            reached.retain(|&state| self.sources(later, state).any(is_live));
            if std::mem::replace(&mut self.live[later], reached).len() == self.live[later].len() {
                break;
            }
        }
        for earlier in (0..layer).rev() {
            let (sources, before) = (self.all_sources(earlier + 1), self.live[earlier].len());
            self.live[earlier].retain(|state| sources.binary_search(state).is_ok());
            if self.live[earlier].len() == before {
                break;
            }
        }
    }

    fn all_sources(&self, layer: usize) -> Vec<u32> {
        let sources = self.live[layer].iter().flat_map(|&state| self.sources(layer, state));
        sources.sorted_unstable().dedup().collect()
    }

    /// The states of the layer before, from which a shortest path leads to this one.
    fn sources(&self, layer: usize, state: u32) -> impl Iterator<Item = u32> {
        let state = state as usize;
        let (first, worth, values) = match self.layers[layer].change {
            Change::Open { below } => (state % below, 0, 1),
            Change::Close { worth, order } => {
                (state / worth * worth * order + state % worth, worth, self.ties[layer][state])
            }
        };
        let values = (0..u8::BITS as usize).filter(move |value| values >> value & 1 == 1);
        values.map(move |value| (first + value * worth) as u32)
    }
}
