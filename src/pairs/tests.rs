use std::collections::HashMap;

use itertools::{Itertools, iproduct};
use rand::prelude::*;

use super::board::{Cell, cell, row_and_column};
use super::*;
use crate::simd::on_every_path;
use crate::{Behaviour, Observed, Random, Testable, seeded};

fn random(rng: &mut Random, rows: usize, columns: usize, pairs: usize) -> Position {
    Pairs { size: Some(Size { rows, columns }), pairs: Some(pairs) }.random_case(rng, 1.0).unwrap()
}

/// The number of keys, once they have been played through the rules.
fn replayed(mut play: Play, solution: &Solution) -> u64 {
    let keys = solution.keys();
    keys.iter().for_each(|&key| play.press(key));
    assert!(play.is_cleared() && keys.len() as u64 == solution.count(), "{solution:?}");
    solution.count()
}

fn fewest(position: &Position, method: Method) -> u64 {
    let answer = Pairs::default().solve(position, method, &Limits::default()).unwrap().answer;
    replayed(position.clone().into(), answer.optimal().unwrap())
}

/// The plain subset method: the fewest moves for each set of removed pairs and last card.
fn by_subsets(Position { board, cursor }: &Position) -> u64 {
    let mut layer = HashMap::from([((0u32, *cursor), 0u64)]);
    for _ in 0..board.pairs() {
        let mut next = HashMap::new();
        for (gone, states) in layer.into_iter().into_group_map_by(|((gone, _), _)| *gone) {
            let left = || board.pairs.iter().enumerate().filter(|(pair, _)| gone >> pair & 1 == 0);
            let occupied =
                Board { size: board.size, pairs: left().map(|(_, pair)| *pair).collect() }
                    .occupied();
            let from = states
                .iter()
                .map(|&((_, at), moves)| (Paths::new(board.size, &occupied, at, None), moves))
                .collect_vec();
            for ((index, pair), side) in iproduct!(left(), 0..2) {
                let (first, second) = (pair.cells[side], pair.cells[1 - side]);
                let arrival = from
                    .iter()
                    .map(|(paths, moves)| moves + u64::from(paths.length(first)))
                    .min()
                    .unwrap();
                let between = Paths::new(board.size, &occupied, first, Some(second)).length(second);
                next.insert((gone | 1 << index, second), arrival + u64::from(between));
            }
        }
        layer = next;
    }
    layer.into_values().min().unwrap() + 2 * board.pairs() as u64
}

fn position(text: &str) -> Position {
    Pairs::default().parse(text).unwrap().remove(0)
}

#[test]
fn published_positions_take_their_published_keys() {
    for (text, keys) in [
        ("1003/2000/0002/3010 1 0", 14),
        ("3002/0010/0100/2003 0 1", 16),
        ("1234/5612/3456/0000 3 0", 33),
        ("00/00 1 1", 0),
        ("00000/00000/00000/00000 1 1", 0),
    ] {
        assert_eq!(
            [Method::Tuned, Method::Bfs].map(|method| fewest(&position(text), method)),
            [keys; 2]
        );
    }
}

#[test]
fn thousands_of_judge_boards_match_bfs() {
    on_every_path(|| {
        let mut rng = seeded(1);
        for pairs in (1..=6).cycle().take(3000) {
            let position = random(&mut rng, 4, 4, pairs);
            assert_eq!(
                fewest(&position, Method::Tuned),
                fewest(&position, Method::Bfs),
                "{position:?}"
            );
        }
    });
}

#[test]
fn every_shape_of_board_matches_bfs() {
    on_every_path(|| {
        let mut rng = seeded(2);
        for (rows, columns) in iproduct!(1..=16, 1..=16).skip(1) {
            let most = if rows * columns <= 20 { 8 } else { 4 }.min(rows * columns / 2);
            for pairs in [most, rng.random_range(1..=most)] {
                let position = random(&mut rng, rows, columns, pairs);
                assert_eq!(
                    fewest(&position, Method::Tuned),
                    fewest(&position, Method::Bfs),
                    "{position:?}"
                );
            }
        }
    });
}

#[test]
fn fuller_boards_match_the_subset_method() {
    let mut rng = seeded(3);
    let positions =
        [(5, 5, 12), (4, 6, 12), (8, 8, 11), (2, 13, 12), (9, 9, 11), (16, 16, 9), (3, 9, 13)]
            .map(|(rows, columns, pairs)| random(&mut rng, rows, columns, pairs))
            .map(|position| (by_subsets(&position), position));
    on_every_path(|| {
        positions
            .iter()
            .for_each(|(keys, position)| assert_eq!(fewest(position, Method::Tuned), *keys))
    });
}

/// For every set of remaining pairs, the fewest moves that clear it from the best empty cell.
fn remaining_moves(board: &Board) -> Vec<u32> {
    // By set, the fewest moves from each cell.
    let mut onward = vec![[0; 256]];
    let mut fewest = vec![0];
    for set in 1..1usize << board.pairs() {
        let left = || board.pairs.iter().enumerate().filter(|(pair, _)| set >> pair & 1 == 1);
        let rest = Board { size: board.size, pairs: left().map(|(_, pair)| *pair).collect() };
        let paths = |from| Paths::new(board.size, &rest.occupied(), from, None);
        let starts = iproduct!(left(), 0..2).map(|((index, pair), side)| {
            let (first, second) = (pair.cells[side], pair.cells[1 - side]);
            let after = onward[set ^ 1 << index][usize::from(second)];
            (first, u32::from(paths(first).length(second)) + after)
        });
        let (starts, mut from) = (starts.collect_vec(), [0; 256]);
        for cursor in board.pairs.iter().flat_map(|pair| pair.cells) {
            let paths = paths(cursor);
            let through = starts.iter().map(|&(card, moves)| u32::from(paths.length(card)) + moves);
            from[usize::from(cursor)] = through.min().unwrap();
        }
        onward.push(from);
        fewest.push(1 + starts.iter().map(|&(_, moves)| moves).min().unwrap());
    }
    fewest
}

#[test]
fn no_bound_passes_the_true_cost_of_any_state() {
    let (mut rng, mut tight) = (seeded(4), 0);
    let sizes = [(4, 4), (3, 6), (2, 9), (1, 16), (5, 5), (4, 5), (6, 6), (8, 8), (9, 12)];
    for (rows, columns) in sizes.into_iter().cycle().take(63) {
        let board = random(&mut rng, rows, columns, 8).board;
        let exact = remaining_moves(&board);
        for (set, bound) in (1..exact.len() as u64).flat_map(|set| large::bounds(&board, set)) {
            assert!(bound <= exact[set as usize], "{set:b} of {board:?}");
            tight += u32::from(bound == exact[set as usize] && set.count_ones() > 5);
        }
    }
    assert!(tight > 300, "a bound that is never tight would pass too");
}

#[test]
fn the_beam_matches_the_methods_for_few_pairs() {
    on_every_path(|| {
        let mut rng = seeded(8);
        for _ in 0..3000 {
            let (rows, columns) = (rng.random_range(2..=10), rng.random_range(2..=6));
            let position = random(&mut rng, rows, columns, (rows * columns / 2).min(8));
            let answer = large::search::<u128>(&position, &Limits::default()).answer;
            let keys = replayed(position.clone().into(), answer.optimal().unwrap());
            assert_eq!(keys, fewest(&position, Method::Tuned), "{position:?}");
        }
    });
}

#[test]
fn turning_or_mirroring_a_board_changes_nothing() {
    on_every_path(|| {
        let mut rng = seeded(5);
        for (side, pairs) in [(6, 18), (7, 20), (9, 15)] {
            let mut position = random(&mut rng, side, side, pairs);
            let keys = fewest(&position, Method::Tuned);
            for turn in 0..4 {
                let map = |from: Cell| {
                    let (row, column) = row_and_column(from);
                    if turn % 2 == 0 { cell(column, row) } else { cell(side - 1 - row, column) }
                };
                let pairs =
                    position.board.pairs.iter().map(|pair| (pair.label, pair.cells.map(map)));
                position = testing::placed(Size::square(side), pairs, map(position.cursor));
                assert_eq!(fewest(&position, Method::Tuned), keys);
            }
        }
    });
}

#[test]
fn a_search_that_is_cut_short_brackets_the_minimum() {
    let mut rng = seeded(6);
    let position = random(&mut rng, 8, 8, 28);
    let minimum = fewest(&position, Method::Tuned);
    for limits in (0..4)
        .map(crate::limits::cancelled_after)
        .chain([Limits { memory: 10_000, ..Limits::default() }])
    {
        let answer = tuned(&position, &limits).answer;
        assert!(
            (answer.lower_bound().unwrap()..=replayed(position.clone().into(), answer.best()))
                .contains(&minimum)
        );
    }
    let full = random(&mut rng, 16, 16, 128);
    let answer = tuned(&full, &crate::limits::cancelled_after(0)).answer;
    assert!(answer.lower_bound().unwrap() < replayed(full.into(), answer.best()));
}

#[test]
fn a_game_in_progress_costs_one_more_than_after_its_best_key() {
    let (mut rng, limits) = (seeded(7), Limits::default());
    let left = |play: &Play| replayed(play.clone(), play.solve(&limits).optimal().unwrap());
    for _ in 0..40 {
        let mut play = Play::from(random(&mut rng, 4, 4, 5));
        for _ in 0..20 {
            play.press(if rng.random_bool(0.4) {
                Key::Enter
            } else {
                *Key::ALL.choose(&mut rng).unwrap()
            });
            let after = |key| {
                let mut next = play.clone();
                next.press(key);
                left(&next)
            };
            assert!(
                play.is_cleared()
                    || left(&play) == 1 + Key::ALL.map(after).into_iter().min().unwrap()
            );
        }
    }
}

#[test]
fn mistakes_give_the_answers_seen_in_real_programs() {
    for (name, text, right, got, never) in [
        ("greedy-direction", "1001/0000/0000/0022 0 1", "8", "9", "10"),
        ("nearest-first", "0000/0010/0000/1000 1 0", "5", "6", "7"),
        ("ctrl-skips-neighbour", "0200/1100/0000/0200 0 1", "8", "7", "8"),
        ("same-line-refused", "1100/0000/0000/0000 0 0", "3", "None", "3"),
    ] {
        let mistake =
            Pairs::default().mistakes().into_iter().find(|mistake| mistake.name == name).unwrap();
        let (cases, answers) =
            (&[position(text)], &[tuned(&position(text), &Limits::default()).answer]);
        let allows = |output| {
            (mistake.allows)(
                &Pairs::default(),
                &Observed { cases, answers, behaviour: Behaviour::Printed(output) },
            )
        };
        assert_eq!(answers[0].best().count().to_string(), right);
        assert!(allows(got) && !allows(never), "{name}");
    }
}

#[test]
fn shrinking_two_pairs_is_never_stuck_above_their_fewest_keys() {
    let (puzzle, limits) = (Pairs::default(), Limits::default());
    let answer = |case: &Position| puzzle.solve(case, Method::Tuned, &limits).unwrap().answer;
    let complexity = |case: &Position| puzzle.complexity(case, &answer(case));
    let has_two = |case: &Position| case.board.pairs() == 2;
    for case in puzzle.every_case().unwrap().cases.filter(has_two) {
        let (solved, own) = (answer(&case), complexity(&case));
        let mut simpler = puzzle.simpler(&case, &solved).into_iter().filter(has_two);
        let is_stuck = simpler.all(|other| complexity(&other) >= own);
        assert!(!is_stuck || solved.best().count() == 7, "{}", puzzle.input(&[case]));
    }
}
