//! A lower bound where no proof is in reach. With two colours, O(buttons · nullity + pieces · 2^rank).
//!
//! Cut the buttons into pieces, and let each piece choose its own quiet patterns. One choice for all
//! can do no better, so the pieces' minima add up to a bound. A piece on which the patterns have few
//! sums is solved by one transform. Modulo a prime p, the rule's p-th power is the same rule at p
//! times the spacing. So on a grid, every p-th or p²-th row and column make such a piece with many
//! buttons in it, and then the bound is close.

use itertools::Itertools;

use super::basis::Basis;
use super::fourier::Fourier;
use super::signatures::Signatures;
use super::staircase::{Span, Staircase};
use super::walsh::{Term, fewest_presses};
use super::{Block, Problem};
use crate::limits::Clock;
use crate::toggle::ring::total;

/// Lattices are told apart by as many digits as make this many lines.
const MOST_LINES: u64 = 1 << 16;
/// Logarithms are added up in floating point.
const ROUNDING: f64 = 1e-6;

pub(super) struct Pieces<'a> {
    problem: Problem<'a>,
    /// With two colours.
    signatures: Option<&'a Signatures>,
    /// Ways to list the places of the buttons. A piece is a stretch of one.
    pub orders: Vec<Vec<u32>>,
}

impl<'a> Pieces<'a> {
    pub fn new(problem: Problem<'a>, signatures: Option<&'a Signatures>) -> Self {
        let Problem { ring, block, columns, .. } = problem;
        let Some(columns) = columns else {
            return Self { problem, signatures, orders: vec![block.places().collect()] };
        };
        let primes = [2, 3, 5, 7].into_iter().filter(|&prime| ring.colors.is_multiple_of(prime));
        let order = |(prime, is_mirrored): (u8, bool)| {
            lattice_by_lattice(&block.buttons, columns, prime.into(), is_mirrored)
        };
        let orders = primes.cartesian_product([false, true]).map(order).collect();
        Self { problem, signatures, orders }
    }

    /// The bound from pieces with up to `2^bits` sums. If the time runs out, those so far give one.
    pub fn lower_bound(&self, order: &[u32], bits: usize, clock: &Clock) -> u64 {
        let (mut rest, mut bound) = (order, 0);
        while !rest.is_empty() && !clock.is_up() {
            let (length, fewest) = match self.signatures {
                Some(signatures) => self.piece_in_bits(signatures, rest, bits),
                None => self.piece(rest, bits, clock),
            };
            // A button that is too much for a piece by itself counts as unpressed.
            rest = &rest[length.max(1)..];
            bound += fewest;
        }
        bound
    }

    /// The length of the longest piece that `places` begin with, and its fewest presses.
    fn piece(&self, places: &[u32], bits: usize, clock: &Clock) -> (usize, u64) {
        let Problem { ring, block, start, .. } = self.problem;
        // The buttons' signatures have as many sums as the patterns have on those buttons.
        let mut signatures = Staircase::new(ring, block.patterns.len());
        let fits = |&&place: &&u32| {
            let signature = block.patterns.iter().map(|quiet| quiet.times[place as usize]);
            signatures.insert(Span::new(0, signature.collect()));
            signatures.bits <= bits as f64 + ROUNDING
        };
        let piece = &places[..places.iter().take_while(fits).count()];
        let block = Block::of_spans(ring, block.spans(piece.iter().copied()), piece.len());
        let start = piece.iter().map(|&place| start[place as usize]).collect_vec();
        let fourier = Fourier::new(Problem { ring, block: &block, start: &start, columns: None });
        let lightest = fourier.and_then(|fourier| fourier.lightest(clock));
        (piece.len(), lightest.map_or(0, |times| total(&times)))
    }

    fn piece_in_bits(&self, signatures: &Signatures, places: &[u32], bits: usize) -> (usize, u64) {
        let mut basis = Basis::default();
        let term = |&place: &u32| {
            let signature = basis.express(signatures.of(place as usize));
            let pressed = self.problem.start[place as usize];
            (basis.rank() <= bits).then(|| Term::of_button(signature, pressed))
        };
        let terms = places.iter().map_while(term).collect_vec();
        let rank = basis.rank().min(bits);
        // Independent buttons can all be left unpressed.
        (terms.len(), if terms.len() > rank { fewest_presses(&terms, rank) } else { 0 })
    }
}

/// The places of the buttons, with those together whose coordinates agree in the most low digits.
///
/// An edge that does not wrap is a mirror, so the lines at `d` and `-d` from it belong together.
fn lattice_by_lattice(buttons: &[u32], columns: usize, base: u64, is_mirrored: bool) -> Vec<u32> {
    let digits = (MOST_LINES - 1).ilog(base) + 1;
    let period = base.pow(digits);
    // The digits in reverse, with room between them for those of the other coordinate.
    let spread = |line: u64| {
        (0..digits).fold(0, |key, digit| key * base * base + line / base.pow(digit) % base)
    };
    let key = |line: u64| match is_mirrored {
        true => spread(line + 1).min(spread(period - (line + 1) % period)),
        false => spread(line),
    };
    let rows = buttons.last().map_or(0, |&last| last as usize / columns + 1);
    let keys = (0..rows.max(columns) as u64).map(key).collect_vec();
    let lattice =
        |&button: &u32| keys[button as usize / columns] * base + keys[button as usize % columns];
    buttons.iter().map(lattice).zip(0..).sorted_unstable().map(|(_, place)| place).collect()
}
