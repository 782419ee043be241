//! The choice of method for one block: cheapest proof first.
//!
//! The methods that always end in a proof can say beforehand what they will take. The cheapest of
//! them is the last resort. Before it, a share of that time goes to the methods that are quick on
//! an easy board, and that leave good bounds on a hard one.
//!
//! Times here are estimates for one core, and never come from the clock or from the time limit. So
//! a longer limit runs the same steps for longer, and cannot make an answer slower.

use super::fourier::Fourier;
use super::grid::Grid;
use super::pieces::Pieces;
use super::sets::Sets;
use super::signatures::Signatures;
use super::trellis::Trellis;
use super::walsh::Spectrum;
use super::{Problem, Search, descent, sparse, stages, strands, syndromes};

/// A walk of the tree that takes less than this is not worth a look at other methods.
const TRIFLE: f64 = 2e-5;
/// A proof that takes less than this is not worth a gamble.
const QUICK: f64 = 0.01;
/// Nor is one that takes less than this for each button, since gambles have to be set up.
const QUICK_A_BUTTON: f64 = 3e-6;
/// A staircase is made only where the memory limit is this many bytes for each button.
const ROOM_A_BUTTON: u64 = 256;
/// The share of a proof's time that each gamble gets.
const STAKE: f64 = 1.0 / 16.0;
/// The most that is spent on finding out whether a trellis is narrow.
const LONGEST_PLANNING: f64 = 0.5;
/// What the other gambles get before the descent has begun, and more for each entry of a pattern.
const HEAD_START: f64 = 0.002;
const HEAD_START_AN_ENTRY: f64 = 1e-8;
/// The transform needs a vector's worth of patterns, and takes a word's worth.
const SPECTRUM_PATTERNS: std::ops::RangeInclusive<usize> = 4..=64;
/// The sums of a piece, as powers of two.
const PIECE_BITS: [usize; 6] = [10, 16, 19, 22, 25, 28];
/// With two colours they are all in memory at once, at four bytes each.
const MOST_BITS_IN_MEMORY: usize = 22;
const SECONDS_A_SUM: f64 = 2e-9;

/// A method that ends in a proof.
struct Proof<'a> {
    seconds: f64,
    run: Box<dyn Fn(&Search) + 'a>,
}

pub(super) fn search(problem: Problem, search: &Search) {
    if search.is_proven() {
        return;
    }
    if descent::seconds(problem) <= TRIFLE {
        return descent::exhaust(problem, search);
    }
    if let Some(grid) = Grid::find(problem, search.clock) {
        return grid.search(problem, search);
    }
    if problem.ring.is_binary() && syndromes::suits(problem.block, search.clock.limits.memory) {
        return syndromes::search(problem.block, problem.start, search);
    }
    let signatures = problem.ring.is_binary().then(|| Signatures::new(problem.block));
    let proof = cheapest_proof(problem, signatures.as_ref(), search);
    if proof.seconds > QUICK.max(QUICK_A_BUTTON * problem.start.len() as f64) {
        gamble(problem, signatures.as_ref(), STAKE * proof.seconds, search);
    }
    if !search.is_over() {
        (proof.run)(search);
    }
}

fn cheapest_proof<'a>(
    problem: Problem<'a>,
    signatures: Option<&'a Signatures>,
    search: &Search,
) -> Proof<'a> {
    let Problem { ring, block, start, columns } = problem;
    let memory = search.clock.limits.memory;
    let mut best = Proof::new(descent::seconds(problem), move |all| descent::exhaust(problem, all));
    if let Some(signatures) = signatures.filter(|all| SPECTRUM_PATTERNS.contains(&all.nullity)) {
        let spectrum = Spectrum::new(&block.buttons, signatures, start, columns, memory);
        best = Proof::new(spectrum.seconds(), move |search| spectrum.search(search));
    } else if let Some(fourier) = Fourier::new(problem) {
        best = best.or(Proof::new(fourier.seconds(), move |search| fourier.search(search)));
    }
    // Along the rows, and down the columns.
    for columns in [Some(1), columns].into_iter().flatten() {
        let planning = 2.0 * block.seconds_to_eliminate();
        if planning > LONGEST_PLANNING.min(STAKE * best.seconds)
            || !has_room(problem, search)
            || search.is_over()
        {
            break;
        }
        let mut sweep = Vec::from_iter(block.places());
        sweep.sort_by_cached_key(|&place| block.buttons[place as usize] as usize % columns);
        let trellis = Trellis::new(ring, strands::of_block(ring, block, &sweep), sweep);
        if let Some(trellis) = trellis.filter(|trellis| trellis.cost().bytes <= memory as f64) {
            best = best.or(Proof::new(trellis.cost().seconds, move |search| {
                if let Some(times) = trellis.lightest(start, search.clock) {
                    search.settle(times);
                }
            }));
        }
    }
    best
}

fn has_room(problem: Problem, search: &Search) -> bool {
    ROOM_A_BUTTON * problem.start.len() as u64 <= search.clock.limits.memory
}

/// Gives each of the methods that may end early up to `stake` seconds, a little at a time.
fn gamble(problem: Problem, signatures: Option<&Signatures>, stake: f64, search: &Search) {
    if let Some(signatures) = signatures {
        sparse::search(signatures, problem.start, search);
    }
    if search.is_over() {
        return;
    }
    let (mut sets, pieces) = (Sets::new(problem), Pieces::new(problem, signatures));
    let fits = |&bits: &usize| {
        signatures.is_none()
            || bits <= MOST_BITS_IN_MEMORY && 16 << bits <= search.clock.limits.memory
    };
    let mut sizes = PIECE_BITS.into_iter().filter(fits).peekable();
    let seconds = |bits: usize| {
        // A lattice of twice the spacing has half of the rank, and there are four times as many.
        let quiet_bits =
            problem.block.patterns.len() as f64 * f64::from(problem.ring.colors).log2();
        let count = (quiet_bits / bits as f64).powi(2).min((problem.start.len() / bits) as f64);
        count.max(1.0) * (bits as f64).exp2() * SECONDS_A_SUM * pieces.orders.len() as f64
    };
    let entries = (problem.block.patterns.len() * problem.start.len()) as f64;
    let mut meanwhile = |spent: f64| {
        let budget = stake.min(HEAD_START + entries * HEAD_START_AN_ENTRY + spent);
        let has_room = has_room(problem, search);
        if has_room {
            sets.advance(budget / 2.0, search);
        }
        while let Some(bits) = sizes.next_if(|&bits| !search.is_over() && seconds(bits) <= budget) {
            for order in &pieces.orders {
                if has_room && problem.block.seconds_to_eliminate() <= budget {
                    stages::search(problem, order, bits, search);
                }
                search.raise(pieces.lower_bound(order, bits, search.clock));
            }
        }
    };
    meanwhile(0.0);
    if !search.is_over() {
        descent::deepen(problem, stake, meanwhile, search);
    }
}

impl<'a> Proof<'a> {
    fn new(seconds: f64, run: impl Fn(&Search) + 'a) -> Self {
        Self { seconds, run: Box::new(run) }
    }

    /// The cheaper of the two.
    fn or(self, other: Self) -> Self {
        if other.seconds < self.seconds { other } else { self }
    }
}
