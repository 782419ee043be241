//! Each method by itself, against a list of every solution.

use std::cmp::Reverse;
use std::collections::HashSet;

use itertools::{Itertools, iproduct};
use rand::prelude::*;

use super::fourier::Fourier;
use super::grid::Grid;
use super::pieces::Pieces;
use super::sets::Sets;
use super::signatures::Signatures;
use super::*;
use crate::simd::on_every_path;
use crate::{Limits, Random, seeded};

/// A block with a solution, and the first shortest one.
struct Case {
    ring: Ring,
    block: Block,
    start: Vec<u8>,
    solutions: Vec<Vec<u8>>,
    first: Vec<u8>,
}

impl Case {
    /// The sums of `patterns` are listed without any elimination. Unused buttons are dropped.
    fn new(ring: Ring, patterns: &[Vec<u8>], few: &[u8], random: &mut Random) -> Option<Self> {
        let is_used = |&button: &usize| patterns.iter().any(|pattern| pattern[button] > 0);
        let used = (0..few.len()).filter(is_used).collect_vec();
        let gather = |times: &[u8]| used.iter().map(|&button| times[button]).collect_vec();
        let patterns = patterns.iter().map(|pattern| gather(pattern)).collect_vec();
        let mut solutions = vec![gather(few)];
        for pattern in &patterns {
            let sum = |(times, copies): (&Vec<u8>, u8)| {
                times.iter().zip(pattern).map(|(a, b)| (a + copies * b) % ring.colors).collect()
            };
            solutions = iproduct!(&solutions, 0..ring.colors).map(sum).unique().collect();
        }
        let spans = patterns.into_iter().map(|pattern| Span::new(0, pattern));
        let block = Block::of_spans(ring, spans, used.len());
        assert_eq!(block.sums(), solutions.len() as f64);
        let first = solutions.iter().min_by_key(|&times| (total(times), Reverse(times)))?.clone();
        let start = solutions.choose(random)?.clone();
        (!used.is_empty()).then_some(Self { ring, block, start, solutions, first })
    }

    fn problem(&self) -> Problem<'_> {
        Problem { ring: self.ring, block: &self.block, start: &self.start, columns: Some(7) }
    }

    /// Whether the method proves the answer. Either way, what it claims must be true.
    fn is_proven_by(&self, method: impl FnOnce(&Search)) -> bool {
        let limits = Limits::default();
        let clock = limits.start();
        let search = Search::new(&clock, self.start.clone(), [0, 0]);
        method(&search);
        let found = search.finish();
        assert!(self.solutions.contains(&found.times));
        match found.lower_bound {
            Some(bound) => assert!(bound <= total(&self.first)),
            None => assert_eq!(found.times, self.first, "{:?}", self.ring),
        }
        found.lower_bound.is_none()
    }
}

fn noise(random: &mut Random, colors: u8, length: usize, density: f64) -> Vec<u8> {
    let entry = |_| if random.random_bool(density) { random.random_range(1..colors) } else { 0 };
    (0..length).map(entry).collect()
}

/// Patterns that are long and short, dense and sparse, and multiples of a divisor of K.
fn cases(seed: u64, count: usize, most_sums: u32) -> impl Iterator<Item = Case> {
    let mut random = seeded(seed);
    (0..count).filter_map(move |_| {
        let ring = Ring::new(*[2, 2, 2, 3, 3, 4, 4, 5, 6, 6, 7, 8, 9, 10].choose(&mut random)?);
        let nullity = random.random_range(1..=most_sums.ilog(ring.colors.into()));
        let buttons = random.random_range(2..70);
        let pattern = |_| {
            let density = random.random_range(0.2..0.9);
            let mut times = noise(&mut random, ring.colors, buttons, density);
            if random.random() {
                times[..random.random_range(0..buttons)].fill(0);
                times[random.random_range(1..=buttons)..].fill(0);
            }
            let factor = random.random_range(1..ring.colors);
            times.iter().map(|entry| entry * factor % ring.colors).collect()
        };
        let patterns = (0..nullity).map(pattern).collect_vec();
        let density = random.random_range(0.0..0.6);
        Case::new(ring, &patterns, &noise(&mut random, ring.colors, buttons, density), &mut random)
    })
}

#[test]
fn the_plan_and_the_descent_find_the_first_shortest_solution() {
    for case in cases(0, 300, 5000) {
        assert!(case.is_proven_by(|search| plan::search(case.problem(), search)));
        assert!(case.is_proven_by(|search| descent::exhaust(case.problem(), search)));
        assert!(case.is_proven_by(|search| descent::deepen(case.problem(), 1e9, |_| {}, search)));
        case.is_proven_by(|search| descent::deepen(case.problem(), 0.0, |_| {}, search));
    }
}

#[test]
fn the_transform_finds_the_first_shortest_solution() {
    let cases = cases(1, 100, 2000).chain(cases(2, 40, 60_000)).collect_vec();
    on_every_path(|| {
        for (case, digits) in iproduct!(&cases, 0..3) {
            let fourier = Fourier::new(case.problem()).unwrap().with_inner(digits);
            assert!(case.is_proven_by(|search| fourier.search(search)));
        }
    });
}

#[test]
fn a_trellis_finds_the_first_shortest_solution_along_any_sweep() {
    let cases = cases(3, 500, 2000).collect_vec();
    on_every_path(|| {
        let (mut random, limits) = (seeded(4), Limits::default());
        for (Case { ring, block, start, first, .. }, order) in iproduct!(&cases, 0..3) {
            let mut sweep = block.places().collect_vec();
            match order {
                0 => {}
                1 => sweep.reverse(),
                _ => sweep.shuffle(&mut random),
            }
            let trellis = Trellis::new(*ring, strands::of_block(*ring, block, &sweep), sweep);
            assert_eq!(trellis.unwrap().lightest(start, &limits.start()).as_ref(), Some(first));
        }
    });
}

#[test]
fn information_sets_prove_only_the_first_shortest_solution() {
    let cases = cases(5, 600, 1000).collect_vec();
    on_every_path(|| {
        let is_proven = |&(case, budget): &(&Case, f64)| {
            case.is_proven_by(|search| Sets::new(case.problem()).advance(budget, search))
        };
        let proofs = iproduct!(&cases, [3e-6, 3e-5, 3e-4]).filter(is_proven);
        let proofs = proofs.filter(|(case, _)| total(&case.first) > 4).count();
        assert!(proofs > 200, "{proofs}");
    });
}

#[test]
fn disjoint_sets_in_bits_prove_only_the_first_shortest_solution() {
    let is_proven = |case: &Case| {
        case.is_proven_by(|search| {
            sparse::search(&Signatures::new(&case.block), &case.start, search)
        })
    };
    let proofs = cases(6, 6000, 64).filter(|case| case.ring.is_binary()).filter(is_proven);
    let proofs = proofs.filter(|case| total(&case.first) > 2).count();
    assert!(proofs > 50, "{proofs}");
}

#[test]
fn pieces_never_pass_the_minimum_and_a_single_piece_reaches_it() {
    let limits = Limits::default();
    for mut case in cases(7, 300, 500) {
        let all_bits = case.block.sums().log2().ceil() as usize;
        // Each pattern stands twenty times, so that signatures take more than one word.
        let copies = case.block.patterns.iter().flat_map(|quiet| [quiet; 20]);
        let copy = |quiet: &Quiet| Quiet { times: quiet.times.clone(), order: quiet.order };
        case.block.patterns = copies.map(copy).collect();
        let signatures = case.ring.is_binary().then(|| Signatures::new(&case.block));
        let pieces = Pieces::new(case.problem(), signatures.as_ref());
        for (order, bits) in iproduct!(&pieces.orders, 1..=all_bits) {
            assert_eq!(order.iter().collect::<HashSet<_>>().len(), case.start.len());
            let bound = pieces.lower_bound(order, bits, &limits.start());
            assert!(bound <= total(&case.first));
            assert!(bound == total(&case.first) || bits < all_bits);
        }
    }
}

#[test]
fn stages_offer_solutions_and_a_single_stage_the_shortest() {
    for case in cases(9, 300, 5000) {
        let order = case.block.places().rev().collect_vec();
        for bits in [4, 6, 13] {
            case.is_proven_by(|search| {
                stages::search(case.problem(), &order, bits, search).unwrap();
                assert!(bits < 13 || search.upper() == total(&case.first));
            });
        }
    }
}

#[test]
fn a_grid_is_played_under_any_units_and_a_near_miss_does_no_harm() {
    let (mut random, limits) = (seeded(8), Limits::default());
    let sizes =
        [(2, 5, 7), (2, 8, 3), (3, 4, 4), (3, 2, 6), (4, 4, 3), (5, 3, 3), (6, 2, 4), (9, 3, 2)];
    for ((colors, rows, columns), _) in iproduct!(sizes, 0..8) {
        let (ring, cells) = (Ring::new(colors), rows * columns);
        let units = (1..colors).filter(|&unit| ring.divisor(unit) == 1).collect_vec();
        let units = (0..cells).map(|_| *units.choose(&mut random).unwrap()).collect_vec();
        let line = |line: usize| {
            let is_on = |cell: usize| cell / columns == line || rows + cell % columns == line;
            (0..cells).map(|cell| units[cell] * u8::from(is_on(cell))).collect_vec()
        };
        let mut patterns = (1..rows + columns).map(line).collect_vec();
        let few = noise(&mut random, colors, cells, 0.7);
        let case = Case::new(ring, &patterns, &few, &mut random).unwrap();
        let grid = Grid::find(case.problem(), &limits.start()).unwrap();
        assert!(case.is_proven_by(|search| grid.search(case.problem(), search)));

        patterns[0][0] = 1;
        let case = Case::new(ring, &patterns, &few, &mut random).unwrap();
        if let Some(grid) = Grid::find(case.problem(), &limits.start()) {
            assert!(case.is_proven_by(|search| grid.search(case.problem(), search)));
        }
    }
}

#[test]
fn the_table_of_syndromes_gives_the_first_shortest_solution() {
    let is_small = |case: &Case| case.ring.is_binary() && case.start.len() < 14;
    for case in cases(10, 6000, 128).filter(is_small) {
        assert!(case.is_proven_by(|search| syndromes::search(&case.block, &case.start, search)));
    }
}
