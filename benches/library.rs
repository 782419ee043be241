//! Library calls, with reading and solving timed apart.
#![allow(missing_docs, reason = "criterion's macros make undocumented items")]

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, criterion_group, criterion_main};
use parlor::duel::{Duel, Hand};
use parlor::pairs::Pairs;
use parlor::toggle::{Board, Shape, Switches, Toggle};
use parlor::{Limits, Method, Puzzle, Size, Testable, seeded};
use rand::prelude::*;

fn time<P: Puzzle>(criterion: &mut Criterion, name: &str, puzzle: &P, case: P::Case) {
    let (text, limits) = (puzzle.input(std::slice::from_ref(&case)), Limits::default());
    let mut group = criterion.benchmark_group(name);
    group
        .bench_function("read", |bencher| bencher.iter(|| puzzle.parse(black_box(&text)).unwrap()));
    group.bench_function("solve", |bencher| {
        bencher.iter(|| puzzle.solve(black_box(&case), Method::Tuned, &limits).unwrap())
    });
}

fn time_random(criterion: &mut Criterion, name: &str, puzzle: impl Testable) {
    time(criterion, name, &puzzle, puzzle.random_case(&mut seeded(1), 1.0).unwrap());
}

fn duel(criterion: &mut Criterion) {
    for size in [9, 20, 100] {
        time_random(
            criterion,
            &format!("duel {size}"),
            Duel { size: Some(size), ..Duel::default() },
        );
    }
    let mut random = seeded(1);
    for (size, highest) in [(100, 10), (100, 200), (12, u64::MAX)] {
        let mut cards = || (0..size).map(|_| random.random_range(1..=highest)).collect::<Vec<_>>();
        time(
            criterion,
            &format!("duel {size} up to {highest}"),
            &Duel::default(),
            Hand::against(cards(), cards()).unwrap(),
        );
    }
}

fn toggle(criterion: &mut Criterion) {
    for side in [4, 31] {
        time_random(
            criterion,
            &format!("fridge {side}"),
            Toggle::fridge().size(Size::square(side)).unwrap(),
        );
    }
    for side in [5, 39, 1000] {
        time_random(
            criterion,
            &format!("lights {side}"),
            Toggle::lights(Shape::cross()).size(Size::square(side)).unwrap(),
        );
    }
    let mut random = seeded(1);
    let mut noise = |side: usize| {
        Board::new(
            (0..side).map(|_| (0..side).map(|_| random.random_range(0..2)).collect::<Vec<u8>>()),
        )
        .unwrap()
    };
    time(criterion, "lights 39, impossible", &Toggle::lights(Shape::cross()), noise(39));
    time_random(
        criterion,
        "4096 switches",
        Toggle::switches(Switches::new((0..4096).map(|_| noise(64))).unwrap()),
    );
}

fn pairs(criterion: &mut Criterion) {
    for (side, pairs) in [(4, 6), (6, 18), (8, 20)] {
        time_random(
            criterion,
            &format!("pairs {side}"),
            Pairs { size: Some(Size::square(side)), pairs: Some(pairs) },
        );
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1));
    targets = duel, toggle, pairs
}
criterion_main!(benches);
