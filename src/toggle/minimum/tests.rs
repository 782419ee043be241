//! The two-colour bounds, against trying every choice.

use rand::prelude::*;

use super::*;
use crate::{Limits, seeded};

/// A block of independent patterns, a solution with a few presses and a choice added, and the first
/// shortest solution.
fn problem(random: &mut impl Rng) -> (Block, Vec<u8>, Vec<u8>) {
    let nullity = random.random_range(1..8);
    let buttons = random.random_range(nullity..90);
    let mut bits = |density: std::ops::Range<f64>| {
        let density = random.random_range(density);
        Vec::from_iter((0..buttons).map(|_| u8::from(random.random_bool(density))))
    };
    let mut quiet = |own: usize| {
        let mut times = bits(0.1..0.6);
        times[..own].fill(0);
        times[own] = 1;
        Quiet { times, order: 2 }
    };
    let patterns: Vec<_> = (0..nullity).map(&mut quiet).collect();
    let mut solutions = vec![bits(0.0..0.4)];
    for quiet in &patterns {
        let add = |times: &Vec<u8>| times.iter().zip(&quiet.times).map(|(a, b)| a ^ b).collect();
        solutions.extend(solutions.iter().map(add).collect::<Vec<Vec<u8>>>());
    }
    let first = solutions.iter().min_by_key(|&times| (total(times), std::cmp::Reverse(times)));
    let block = Block { buttons: (0..buttons as u32).collect(), patterns };
    (block, solutions.choose(random).unwrap().clone(), first.unwrap().clone())
}

#[test]
fn pieces_never_pass_the_minimum_and_a_single_piece_reaches_it() {
    let (mut random, limits) = (seeded(0), Limits::default());
    for _ in 0..200 {
        let (mut block, start, first) = problem(&mut random);
        let nullity = block.patterns.len();
        // Each pattern stands twenty times, so that signatures take more than one word.
        let copies = block.patterns.iter().flat_map(|quiet| [&quiet.times; 20]);
        block.patterns = copies.map(|times| Quiet { times: times.clone(), order: 2 }).collect();
        let signatures = Signatures::new(&block);
        for (columns, most_rank) in itertools::iproduct!([None, Some(7)], 1..=nullity) {
            let pieces = Pieces { signatures: &signatures, start: &start, most_rank };
            let bound = pieces.lower_bound(&block.buttons, columns, &limits.start());
            assert!(bound <= total(&first));
            assert!(bound == total(&first) || most_rank < nullity);
        }
    }
}

#[test]
fn disjoint_sets_prove_only_the_first_shortest_solution() {
    let (mut random, limits, mut proofs) = (seeded(1), Limits::default(), 0);
    for _ in 0..3000 {
        let ((block, start, first), clock) = (problem(&mut random), limits.start());
        let search = Search::new(&clock, start.clone(), [0, 0]);
        sparse::search(&Signatures::new(&block), &start, &search);
        let found = search.finish();
        match found.lower_bound {
            Some(bound) => assert!(bound <= total(&first)),
            None => assert_eq!(found.times, first),
        }
        proofs += u32::from(found.lower_bound.is_none() && total(&first) > 2);
    }
    assert!(proofs > 200, "{proofs}");
}

#[test]
fn the_table_of_syndromes_gives_the_first_shortest_solution() {
    let (mut random, limits) = (seeded(2), Limits::default());
    let problems = std::iter::repeat_with(|| problem(&mut random));
    for (block, start, first) in problems.filter(|(block, ..)| block.buttons.len() < 14).take(300) {
        let clock = limits.start();
        let search = Search::new(&clock, start.clone(), [0, 0]);
        syndromes::search(&block, &start, &search);
        let found = search.finish();
        assert_eq!((found.times, found.lower_bound), (first, None));
    }
}
