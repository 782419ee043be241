mod levels;
mod mixtures;
mod typed;

use std::time::Duration;

use itertools::{Itertools, iproduct};
use num_bigint::BigUint;
use rand::prelude::*;

use super::*;
use crate::simd::on_every_path;
use crate::{Random, Testable, seeded};

fn sized(toggle: Toggle, colors: u8, rows: usize, columns: usize) -> Toggle {
    toggle.colors(colors).unwrap().size(Size { rows, columns }).unwrap()
}

fn noise(rng: &mut Random, colors: u8, size: Size) -> Board {
    Board::of(size, (0..size.cells()).map(|_| rng.random_range(0..colors)).collect())
}

/// Replays the presses, or checks the reason why there are none, through the one-press rule.
pub(super) fn verified(toggle: &Toggle, board: &Board, answer: Answer) -> Answer {
    let game = Game::new(toggle, board);
    if let Answer::Impossible { weights } = &answer {
        let weights = &game.padded(weights);
        if toggle.takes_any_color {
            assert_eq!(game.ring.of(ring::total(weights)), 0, "{toggle:?} {board:?}");
        }
        let has_weight = |cell: usize| weights[cell] > 0;
        assert!((0..weights.len()).all(|cell| game.matters(cell) || !has_weight(cell)));
        let weigh = |cells: &[u8]| {
            game.ring.of(game
                .shortfall(cells)
                .iter()
                .zip(weights)
                .map(|(a, b)| u64::from(a * b))
                .sum())
        };
        assert_ne!(weigh(&board.cells), 0, "{toggle:?} {board:?}");
        for button in (0..game.buttons()).filter(|&button| game.can_press(button)) {
            let mut cells = board.cells.clone();
            game.press(&mut cells, button, 1);
            assert_eq!(weigh(&cells), weigh(&board.cells), "{toggle:?} {board:?}");
        }
    } else {
        let mut cells = board.cells.clone();
        for press in answer.best().unwrap().presses() {
            game.press(&mut cells, game.button(press).unwrap(), 1);
        }
        assert!(game.is_goal(&cells), "{toggle:?} {board:?}");
    }
    answer
}

fn tuned(toggle: &Toggle, board: &Board) -> Answer {
    verified(toggle, board, board.solve(toggle).unwrap())
}

fn fewest(toggle: &Toggle, board: &Board) -> u64 {
    tuned(toggle, board).optimal().unwrap().count()
}

/// Compares solvable and arbitrary boards with the plain search, alone and as a batch.
fn assert_matches_dfs(toggle: &Toggle, rng: &mut Random, holes: bool) {
    let (limits, memo) = (Limits::default(), Memo::default());
    for round in 0..6 {
        let mut board = noise(rng, toggle.ring.colors, toggle.usual_size());
        if round % 3 > 0 {
            board = toggle.random_case(rng, 1.0).unwrap();
        }
        board
            .cells
            .iter_mut()
            .filter(|_| holes && rng.random_bool(0.2))
            .for_each(|cell| *cell = Board::HOLE);
        let want = plain::dfs(Game::new(toggle, &board), &limits, |_| {}).unwrap().answer;
        let shared = toggle.solve_sharing(&board, Method::Tuned, &limits, &memo).unwrap().answer;
        assert_eq!(shared, tuned(toggle, &board), "{toggle:?} {board:?}");
        assert_eq!(
            Some(shared).filter(|answer| answer.best().is_some()),
            want,
            "{toggle:?} {board:?}"
        );
    }
}

fn small_sizes() -> impl Iterator<Item = (u8, usize, usize)> {
    iproduct!(2..=10u8, 1..=7usize, 1..=7usize).filter(|&(colors, rows, columns)| {
        f64::from(colors).powi((rows * columns) as i32) <= 1.1e6 / f64::from(colors).powi(2) * 4.0
            || rows * columns <= 4
    })
}

/// The first shortest solution by trying every sum of quiet patterns from the general equations.
fn by_every_quiet_pattern(toggle: &Toggle, board: &Board) -> Vec<u8> {
    let (game, limits) = (Game::new(toggle, board), Limits::default());
    let effects = (0..game.buttons()).map(|button| {
        let mut cells: board::Cells = smallvec::smallvec![0; board.cells.len()];
        game.press(&mut cells, button, 1);
        Board::of(board.size, cells)
    });
    let general =
        Toggle::switches(Switches::new(effects).unwrap()).colors(toggle.ring.colors).unwrap();
    let system = linear::System::new(Game::new(&general, board), &limits.start()).unwrap();
    let mut times = system.solve(&game.shortfall(&board.cells)).unwrap();
    let quiet = system.quiet_patterns(system.nullity(), &limits.start());
    let (mut best, mut digits) = (times.clone(), vec![0; quiet.len()]);
    let mut fewest = ring::total(&best);
    while let Some(place) = (0..quiet.len()).rfind(|&place| digits[place] + 1 < quiet[place].order)
    {
        digits[place] += 1;
        digits[place + 1..].fill(0);
        toggle.ring.add_times(&mut times, &quiet[place].times, 1);
        let count = ring::total(&times);
        if (count, &best) < (fewest, &times) {
            fewest = count;
            best.clone_from(&times);
        }
    }
    best
}

#[test]
fn all_65535_fridge_boards_match_the_turns_that_made_them() {
    let (fridge, mut seen) = (Toggle::fridge(), std::collections::HashSet::new());
    for turns in 1..=u16::MAX {
        let presses = (0..16)
            .filter(|bit| turns >> bit & 1 == 1)
            .map(|cell| Press::Cell(cell / 4, cell % 4))
            .collect_vec();
        let board = presses
            .iter()
            .fold(fridge.goal(), |board, &press| fridge.press(&board, press).unwrap());
        assert_eq!(
            board.solve(&fridge).unwrap().optimal().unwrap().presses().collect_vec(),
            presses
        );
        seen.insert(board.cells);
    }
    assert_eq!(seen.len(), 65_535);
}

#[test]
fn brute_and_dfs_agree() {
    let mut rng = seeded(1);
    for (colors, rows, columns) in [(2, 4, 4), (2, 3, 3), (2, 2, 5), (3, 2, 4), (4, 3, 2)] {
        let fridge = sized(Toggle::fridge(), colors, rows, columns);
        for board in [
            noise(&mut rng, colors, fridge.usual_size()),
            fridge.random_case(&mut rng, 1.0).unwrap(),
        ] {
            for &method in fridge.methods() {
                assert_eq!(
                    fridge.solve(&board, method, &Limits::default()).unwrap().answer,
                    tuned(&fridge, &board)
                );
            }
        }
    }
}

#[test]
fn every_small_fridge_matches_the_plain_search() {
    on_every_path(|| {
        let mut rng = seeded(2);
        for (colors, rows, columns) in small_sizes() {
            let target = noise(&mut rng, colors, Size { rows, columns });
            assert_matches_dfs(
                &sized(Toggle::fridge(), colors, rows, columns).target(target).unwrap(),
                &mut rng,
                false,
            );
        }
    });
}

#[test]
fn every_small_shape_matches_the_plain_search() {
    let mut rng = seeded(3);
    for (colors, rows, columns) in small_sizes().filter(|&(_, rows, columns)| rows * columns <= 16)
    {
        let drawn = (0..5)
            .map(|_| (0..5).map(|_| if rng.random_bool(0.3) { '1' } else { '0' }).join(""))
            .join("/");
        for shape in ["cross", "star", "010/111/000", "000/001/110", &drawn]
            .into_iter()
            .filter_map(|shape| shape.parse::<Shape>().ok())
        {
            for lights in [Toggle::lights(shape.clone()), Toggle::wrapped_lights(shape)] {
                let holes = rng.random();
                assert_matches_dfs(&sized(lights, colors, rows, columns), &mut rng, holes);
            }
        }
    }
}

#[test]
fn arbitrary_switches_match_the_plain_search() {
    on_every_path(|| {
        let mut rng = seeded(4);
        for ((colors, most), columns) in
            iproduct!([(2, 18), (3, 10), (4, 8), (6, 6), (8, 5), (9, 5), (10, 5)], 1..=5)
        {
            for count in [2, most] {
                let boards = (0..count)
                    .map(|_| noise(&mut rng, colors, Size { rows: 2, columns }))
                    .collect_vec();
                let switches =
                    Toggle::switches(Switches::new(boards).unwrap()).colors(colors).unwrap();
                assert_matches_dfs(&switches, &mut rng, columns == 4);
            }
        }
    });
}

#[test]
fn searches_match_a_walk_of_every_solution() {
    let (cross, star) = (|| Toggle::lights(Shape::cross()), || Toggle::lights(Shape::star()));
    let fridges = [
        (2, 9, 9),
        (2, 7, 11),
        (2, 15, 3),
        (2, 6, 13),
        (3, 4, 7),
        (4, 5, 5),
        (4, 7, 5),
        (6, 4, 4),
        (6, 3, 7),
        (9, 4, 4),
    ];
    let mut toggles = fridges
        .map(|(colors, rows, columns)| sized(Toggle::fridge(), colors, rows, columns))
        .to_vec();
    toggles.extend([
        sized(cross(), 2, 19, 19),
        sized(cross(), 2, 16, 16),
        sized(cross(), 2, 30, 30),
        sized(star(), 2, 8, 8),
    ]);
    toggles.extend([
        sized(cross(), 3, 17, 17),
        sized(cross(), 4, 9, 9),
        sized(star(), 3, 5, 5),
        sized(star(), 4, 5, 5),
    ]);
    let mut rng = seeded(5);
    for (toggle, fullness) in iproduct!(&toggles, [0.1, 1.0, 1.0]) {
        let board = toggle.random_case(&mut rng, fullness).unwrap();
        let walked = by_every_quiet_pattern(toggle, &board);
        on_every_path(|| {
            let answer = tuned(toggle, &board);
            assert_eq!(answer.optimal().unwrap().times[..], walked, "{toggle:?} {board:?}");
        });
    }
}

#[test]
fn deepening_on_odd_fridges_matches_a_walk_of_the_rows() {
    on_every_path(|| {
        let mut rng = seeded(6);
        for (rows, columns, fullness) in
            [(15, 15, 1.0), (17, 21, 1.0), (17, 17, 0.5), (19, 19, 1.0)]
        {
            let fridge = sized(Toggle::fridge(), 2, rows, columns);
            let board = fridge.random_case(&mut rng, fullness).unwrap();
            let lines = board::transposed(&board.cells, board.size);
            let lines = lines
                .chunks(rows)
                .map(|line| line.iter().fold(0u32, |bits, &bit| bits << 1 | u32::from(bit)))
                .collect_vec();
            // Flipping every row and column changes nothing, so an even number of flips
            // is free to be odd in each.
            let presses = |flips: u32| {
                let costs = lines.iter().map(|line| (line ^ flips).count_ones() as usize);
                let flipped = costs.clone().filter(|cost| 2 * cost > rows).count()
                    + flips.count_ones() as usize;
                let repair = costs.clone().map(|cost| rows.abs_diff(2 * cost)).min().unwrap();
                costs.map(|cost| cost.min(rows - cost)).sum::<usize>() + flipped % 2 * repair
            };
            assert_eq!(
                fewest(&fridge, &board) as usize,
                (0..1 << (rows - 1)).map(presses).min().unwrap()
            );
        }
    });
}

#[test]
fn large_systems_give_presses_or_reasons_that_hold() {
    on_every_path(|| {
        let mut rng = seeded(7);
        let limits =
            Limits { time: Duration::from_secs(30), memory: 64 << 20, ..Limits::default() };
        let boards =
            (0..590).map(|_| noise(&mut rng, 2, Size { rows: 20, columns: 30 })).collect_vec();
        for toggle in [
            Toggle::switches(Switches::new(boards).unwrap()),
            sized(Toggle::wrapped_lights(Shape::star()), 2, 4, 200),
            sized(Toggle::lights(Shape::star()), 2, 301, 300),
            sized(Toggle::lights(Shape::cross()), 6, 40, 37),
            sized(Toggle::fridge(), 2, 40, 71),
        ] {
            let arbitrary = noise(&mut rng, toggle.ring.colors, toggle.usual_size());
            for board in [toggle.random_case(&mut rng, 1.0).unwrap(), arbitrary] {
                verified(
                    &toggle,
                    &board,
                    toggle.solve(&board, Method::Tuned, &limits).unwrap().answer,
                );
            }
        }
    });
}

#[test]
fn lights_out_matches_published_values() {
    // OEIS A075464 and A159257.
    let minima = [
        1, 4, 5, 4, 15, 28, 33, 40, 25, 44, 55, 72, 105, 56, 117, 104, 147, 188, 141, 224, 245,
        276, 231, 270, 353, 356, 405, 416, 345, 376, 553, 428,
    ];
    let lights = Toggle::lights(Shape::cross());
    let all_on = |side| Board::new(vec![vec![1; side]; side]).unwrap();
    for (side, minimum) in (1..).zip(minima) {
        assert_eq!(fewest(&lights, &all_on(side)), minimum);
    }
    for (side, nullity) in [
        (4, 4),
        (5, 2),
        (39, 32),
        (47, 30),
        (61, 40),
        (65, 42),
        (79, 64),
        (100, 0),
        (123, 80),
        (128, 56),
    ] {
        let all_off = Board::new(vec![vec![0; side]; side]).unwrap();
        assert_eq!(
            tuned(&lights, &all_off).optimal().unwrap().solutions(),
            &(BigUint::from(1u8) << nullity)
        );
    }
}

#[test]
fn targets_and_flip_games_match_published_values() {
    for (toggle, target, count) in [
        (Toggle::lights(Shape::cross()).colors(4).unwrap(), "3323/3300/0021/3100", 15),
        (Toggle::fridge().colors(3).unwrap(), "0022/0202/2020/2200", 10),
    ] {
        let toggle = toggle.clone().target(toggle.board(target).unwrap()).unwrap();
        assert_eq!(fewest(&toggle, &Board::new([[0; 4]; 4]).unwrap()), count);
    }
    let lights = Toggle::lights(Shape::cross());
    for (id, count) in [
        ("3x3:d074191345d1644c17058,f68\n", 6),
        ("3x3:d0780b1a46c12c4c170d8,df8\n", 2),
        ("4x4:c800e4007200310088c0cc40330013300cc8044c01330231008c008e00270013,9b10\n", 6),
    ] {
        let boards = lights.parse(id).unwrap();
        assert_eq!((fewest(&lights, &boards[0]), lights.input(&boards).as_str()), (count, id));
    }
}

#[test]
fn a_search_that_is_cut_short_brackets_the_minimum() {
    let mut rng = seeded(8);
    for toggle in
        [sized(Toggle::fridge(), 2, 31, 31), sized(Toggle::lights(Shape::cross()), 2, 39, 39)]
    {
        let board = toggle.random_case(&mut rng, 1.0).unwrap();
        let minimum = fewest(&toggle, &board);
        for reports in [0, 3, 8] {
            let limits = crate::limits::cancelled_after(reports);
            let answer = verified(
                &toggle,
                &board,
                toggle.solve(&board, Method::Tuned, &limits).unwrap().answer,
            );
            let count = answer.best().unwrap().count();
            assert!((answer.lower_bound().unwrap_or(count)..=count).contains(&minimum));
            assert!(reports > 0 || answer.optimal().is_none());
        }
    }
}

#[test]
fn a_board_beyond_proof_still_gets_a_close_lower_bound() {
    let toggle = sized(Toggle::lights(Shape::cross()), 2, 79, 79);
    let board = toggle.random_case(&mut seeded(8), 1.0).unwrap();
    let is_close = |lower: u64, upper: u64| 5 * lower > 3 * upper;
    let limits = crate::limits::cancelled_when(
        move |progress| matches!(progress, crate::Progress::Bounds { lower, upper } if is_close(lower, upper)),
    );
    let answer = toggle.solve(&board, Method::Tuned, &limits).unwrap().answer;
    let answer = verified(&toggle, &board, answer);
    assert!(is_close(answer.lower_bound().unwrap(), answer.best().unwrap().count()));
}

#[test]
fn a_few_presses_are_proven_among_very_many_solutions() {
    let mut rng = seeded(9);
    for (shape, side) in [(Shape::star(), 35), (Shape::star(), 101), (Shape::cross(), 79)] {
        let toggle = sized(Toggle::lights(shape), 2, side, side);
        let blank = Board::new(vec![vec![0; side]; side]).unwrap();
        let mut times = vec![0; side * side];
        times[..10].fill(1);
        times.shuffle(&mut rng);
        let board = Board::of(blank.size, Game::new(&toggle, &blank).after(&times));
        assert_eq!(fewest(&toggle, &board), 10);
    }
}
