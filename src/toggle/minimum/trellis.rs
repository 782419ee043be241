//! Few quiet patterns open at a time: a shortest path along the board. O(buttons · K^open).
//!
//! Sweep the buttons. A pattern is *open* from its first button to its last, and a *state* is a
//! number of copies for each open pattern. Keep the fewest presses so far for every state:
//!
//! ```text
//! solution    1 1 1 0     a opens, 2 buttons   a=0: 2   a=1: 0
//! pattern a   1 1 1 .     b opens, 1 button    ab=00: 3   10: 0   01: 2   11: 1
//! pattern b   . . 1 1     a closes, 1 button   b=0: 0   b=1: 2
//! ```
//!
//! The sweep need not follow reading order, so ties are settled afterwards (see [`Paths`]).

use itertools::Itertools;
use smallvec::SmallVec;

use super::paths::Paths;
use super::strands::{self, Strand};
use crate::limits::{Clock, Cost};
use crate::simd::vectorized;
use crate::toggle::ring::Ring;

const SECONDS_A_STATE: f64 = 3e-10;
/// The table, while it is copied into the next one.
const BYTES_A_STATE_IN_HAND: f64 = 10.0;
/// Its ties, and its number if it lies on a shortest path.
const BYTES_A_STATE_PASSED: f64 = 6.0;
/// No table that large fits any memory, and the sweep is not planned any further.
const MOST_STATES: usize = 1 << 28;

/// The plan of a sweep, for each group of patterns in turn.
pub(in crate::toggle) struct Trellis {
    ring: Ring,
    /// The button at each place.
    sweep: Vec<u32>,
    strands: Vec<Strand>,
    layers: Vec<Layer>,
}

/// One pattern opens or closes, and then come some buttons.
pub(super) struct Layer {
    pub change: Change,
    /// The open strands. The first is the lowest digit of a state.
    open: SmallVec<[u32; 12]>,
    states: usize,
    places: Vec<u32>,
}

#[derive(Clone, Copy)]
pub(super) enum Change {
    /// A new highest digit, above so many states.
    Open { below: usize },
    /// The digit of this worth goes.
    Close { worth: usize, order: usize },
}

impl Trellis {
    /// For strands in order of their first places. `None` if too many are open at once.
    pub fn new(ring: Ring, strands: Vec<Strand>, sweep: Vec<u32>) -> Option<Self> {
        let groups = strands::shortest(ring, strands, sweep.len());
        let mut trellis = Self { ring, sweep, strands: Vec::new(), layers: Vec::new() };
        groups.into_iter().try_for_each(|group| trellis.plan(group))?;
        Some(trellis)
    }

    pub fn cost(&self) -> Cost {
        let states = || self.layers.iter().map(|layer| layer.states as f64);
        let passes = self.layers.iter().map(|layer| layer.places.len() as f64 + 2.0);
        let work: f64 = states().zip(passes).map(|(states, passes)| states * passes).sum();
        let bytes = BYTES_A_STATE_IN_HAND * states().fold(0.0, f64::max)
            + BYTES_A_STATE_PASSED * states().sum::<f64>();
        Cost { seconds: work * SECONDS_A_STATE, bytes }
    }

    /// The first shortest solution, from any solution. `None` if the time ran out first.
    pub fn lightest(&self, start: &[u8], clock: &Clock) -> Option<Vec<u8>> {
        let mut paths = Paths::new(&self.layers, vectorized!(_ => self.pass(start, clock))?);
        let buttons = self.layers.iter().enumerate().flat_map(|(index, layer)| {
            layer.places.iter().map(move |&place| (self.sweep[place as usize], place, index))
        });
        let mut times = start.to_vec();
        for (step, (button, place, index)) in (0..).zip(buttons.sorted_unstable()) {
            clock.poll(step).continue_value()?;
            let presses = |mut state: u32| {
                let mut presses = start[button as usize];
                for (order, entry) in self.digits(&self.layers[index], place) {
                    let copies = (state % u32::from(order)) as u8;
                    presses = self.ring.reduce(presses + copies * entry);
                    state /= u32::from(order);
                }
                presses
            };
            let best = paths.live[index].iter().copied().max_set_by_key(|&state| presses(state));
            times[button as usize] = presses(best[0]);
            paths.keep(index, best);
        }
        Some(times)
    }

    fn plan(&mut self, group: Vec<Strand>) -> Option<()> {
        let places = group.iter().flat_map(|strand| strand.span.places()).sorted_unstable().dedup();
        let mut next = self.strands.len();
        self.strands.extend(group);
        let (mut open, mut states) = (SmallVec::<[u32; 12]>::new(), 1);
        let layer = |change, open: &SmallVec<_>, states| Layer {
            change,
            open: open.clone(),
            states,
            places: Vec::new(),
        };
        let order = |strand: u32| usize::from(self.strands[strand as usize].order);
        for place in places {
            while self.strands.get(next).is_some_and(|strand| strand.span.from <= place) {
                let change = Change::Open { below: states };
                states = Some(states * order(next as u32)).filter(|&all| all <= MOST_STATES)?;
                open.push(next as u32);
                self.layers.push(layer(change, &open, states));
                next += 1;
            }
            self.layers.last_mut().expect("a button is in a pattern").places.push(place as u32);
            let is_over = |&strand: &u32| self.strands[strand as usize].span.end() <= place + 1;
            while let Some(digit) = open.iter().rposition(is_over) {
                let worth = open[..digit].iter().copied().map(order).product();
                let order = order(open.remove(digit));
                states /= order;
                self.layers.push(layer(Change::Close { worth, order }, &open, states));
            }
        }
        Some(())
    }

    /// For each open strand, its order and its entry at a place.
    #[inline(always)]
    fn digits(&self, layer: &Layer, place: u32) -> impl Iterator<Item = (u8, u8)> {
        let strands = layer.open.iter().map(|&strand| &self.strands[strand as usize]);
        strands.map(move |strand| (strand.order, strand.span.at(place as usize)))
    }

    /// Carries the table through the layers, and returns their ties.
    #[inline(always)]
    fn pass(&self, start: &[u8], clock: &Clock) -> Option<Vec<Vec<u8>>> {
        let (mut counts, mut presses, mut ties) = (vec![0u32], Vec::new(), Vec::new());
        for layer in &self.layers {
            let mut tied = Vec::new();
            match layer.change {
                Change::Open { below } => counts = counts.repeat(layer.states / below),
                Change::Close { worth, order } => (counts, tied) = close(&counts, worth, order),
            }
            ties.push(tied);
            for &place in &layer.places {
                let own = start[self.sweep[place as usize] as usize];
                self.ring.every_sum(own, self.digits(layer, place), &mut presses);
                counts
                    .iter_mut()
                    .zip(&presses)
                    .for_each(|(sum, &own)| *sum = sum.wrapping_add(own.into()));
                if clock.is_up() {
                    return None;
                }
            }
        }
        Some(ties)
    }
}

/// The least count over the values of one digit, and which values have it. Orders are prime, so
/// they are below 8.
#[inline(always)]
fn close(counts: &[u32], worth: usize, order: usize) -> (Vec<u32>, Vec<u8>) {
    let mut least = vec![u32::MAX; counts.len() / order];
    let mut ties = vec![0; least.len()];
    let kept = least.chunks_exact_mut(worth).zip(ties.chunks_exact_mut(worth));
    for ((least, ties), group) in kept.zip(counts.chunks_exact(worth * order)) {
        for (value, counts) in group.chunks_exact(worth).enumerate() {
            for ((least, ties), &count) in least.iter_mut().zip(&mut *ties).zip(counts) {
                let earlier = if count < *least { 0 } else { *ties };
                *ties = earlier | u8::from(count <= *least) << value;
                *least = count.min(*least);
            }
        }
    }
    (least, ties)
}
