//! Two colours: a lower bound where no proof is in reach. O(buttons · nullity + pieces · 2^rank).
//!
//! Cut the buttons into pieces, and let each piece choose its own quiet patterns. One choice for all
//! can do no better, so the pieces' minima add up to a bound. A piece whose signatures have a low
//! rank is solved by one transform. On a grid, every second, fourth or eighth row and column make
//! such a piece with many buttons in it, and then the bound is close.

use super::basis::Basis;
use super::signatures::Signatures;
use super::walsh::{Term, fewest_presses};
use crate::limits::Clock;

/// The scores of a piece of this rank stay in the cache.
pub(super) const RANK: usize = 16;

pub(super) struct Pieces<'a> {
    pub signatures: &'a Signatures,
    pub start: &'a [u8],
    pub most_rank: usize,
}

impl Pieces<'_> {
    /// If the time runs out, the pieces so far still give a bound.
    pub fn lower_bound(&self, buttons: &[u32], columns: Option<usize>, clock: &Clock) -> u64 {
        let Some(columns) = columns else { return self.cut(0..buttons.len(), clock) };
        let cut =
            |coordinate| self.cut(lattice_by_lattice(buttons, columns as u32, coordinate), clock);
        cut(std::convert::identity).max(cut(mirrored))
    }

    /// Makes each piece as long as its rank allows, and adds up their minima.
    fn cut(&self, places: impl Iterator<Item = usize>, clock: &Clock) -> u64 {
        let (mut places, mut bound) = (places.peekable(), 0);
        while places.peek().is_some() && !clock.is_up() {
            let (mut basis, mut terms) = (Basis::default(), Vec::new());
            while let Some(&place) = places.peek() {
                let signature = basis.express(self.signatures.of(place));
                if basis.rank() > self.most_rank {
                    break;
                }
                terms.push(Term::of_button(signature, self.start[place]));
                places.next();
            }
            let rank = basis.rank().min(self.most_rank);
            // Independent buttons can all be left unpressed.
            if terms.len() > rank {
                bound += fewest_presses(&terms, rank);
            }
        }
        bound
    }
}

/// An edge that does not wrap is a mirror, so the lines at `d` and `-d` from it belong together.
/// Of the two, this is the one whose odd part is 1 modulo 4.
fn mirrored(line: u32) -> u32 {
    let distance = line + 1;
    if distance >> distance.trailing_zeros() & 2 == 0 { distance } else { distance.wrapping_neg() }
}

/// The places of the buttons, with those together whose coordinates agree in the most low bits.
fn lattice_by_lattice(
    buttons: &[u32],
    columns: u32,
    coordinate: fn(u32) -> u32,
) -> impl Iterator<Item = usize> {
    let lattice = |button: u32| {
        let (row, column) = (coordinate(button / columns), coordinate(button % columns));
        (0..16).fold(0, |key, bit| key << 2 | (row >> bit & 1) << 1 | column >> bit & 1)
    };
    let key = |(place, &button): (u64, _)| u64::from(lattice(button)) << 32 | place;
    let mut keys: Vec<_> = (0..).zip(buttons).map(key).collect();
    keys.sort_unstable();
    keys.into_iter().map(|key| key as u32 as usize)
}
