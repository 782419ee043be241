//! Every rule with every kind of target, against the plain search.

use super::*;

const MOST_PATTERNS: f64 = 5000.0;

fn with_some(rng: &mut Random, mut board: Board, share: f64, value: u8) -> Board {
    board.cells.iter_mut().filter(|_| rng.random_bool(share)).for_each(|cell| *cell = value);
    board
}

fn rules(rng: &mut Random, size: Size) -> Vec<Toggle> {
    let cells = size.cells();
    let links = (0..rng.random_range(0..7))
        .map(|_| (0..rng.random_range(0..5)).map(|_| rng.random_range(0..cells)).collect_vec());
    let mut rules = vec![
        Toggle::switches(Switches::links(links).unwrap()),
        Toggle::fridge(),
        Toggle::lights(Shape::cross()),
        Toggle::lights("010/000/011".parse().unwrap()),
        Toggle::wrapped_lights(Shape::star()),
        Toggle::lines(),
        Toggle::hex(),
        Toggle::hex_inside(),
    ];
    let windows = ["11", "1/1", "2x2", "01/11", "101", "cross", "001/110"];
    rules.extend(windows.map(|window| Toggle::inside(window.parse().unwrap())));
    rules
}

/// Puzzles that are small enough to try every pattern of presses.
pub(super) fn mixtures(rng: &mut Random) -> Vec<Toggle> {
    let sizes = [(1, 1), (1, 3), (1, 7), (4, 1), (2, 2), (2, 3), (3, 3), (3, 4), (4, 3), (4, 5)];
    let mut toggles = Vec::new();
    for ((rows, columns), colors) in iproduct!(sizes, [2, 3, 4, 6, 9]) {
        let size = Size { rows, columns };
        for (rule, target, has_buttons) in iproduct!(rules(rng, size), 0..3, [false, true]) {
            let toggle = sized(rule, colors, rows, columns);
            let picture = noise(rng, colors, size);
            let toggle = match target {
                0 => toggle.target(picture),
                1 => toggle.target(with_some(rng, picture, 0.3, Board::ANY)),
                _ => toggle.any_color(),
            };
            let buttons = noise(rng, 2, size);
            let buttons = with_some(rng, buttons, 0.3, 1);
            toggles.extend(if has_buttons {
                toggle.and_then(|it| it.buttons(buttons))
            } else {
                toggle
            });
        }
    }
    toggles.retain(|toggle| {
        let buttons = Game::new(toggle, &toggle.goal()).pressable().count();
        f64::from(toggle.ring.colors).powi(buttons as i32) <= MOST_PATTERNS
    });
    toggles
}

#[test]
fn every_mixture_of_rules_matches_the_plain_search() {
    let mut rng = seeded(1);
    // One memo serves them all, so it must tell their equations apart.
    let (limits, memo) = (Limits::default(), Memo::default());
    let toggles = mixtures(&mut rng);
    assert!(toggles.len() > 2000);
    for (toggle, round) in iproduct!(&toggles, 0..4) {
        let mut board = match round % 2 {
            0 => toggle.random_case(&mut rng, 1.0).unwrap(),
            _ => noise(&mut rng, toggle.ring.colors, toggle.usual_size()),
        };
        if round >= 2 && !toggle.is_fridge() {
            board = with_some(&mut rng, board, 0.15, Board::HOLE);
        }
        if round >= 2 && toggle.is_hex() {
            let indent = |row: usize| row % 2 + 2 * rng.random_range(0..2usize);
            board.indents = Some((0..board.size.rows).map(indent).collect_vec().into());
        }
        let want = plain::dfs(Game::new(toggle, &board), &limits, |_| {}).unwrap().answer;
        let shared = toggle.solve_sharing(&board, Method::Tuned, &limits, &memo).unwrap().answer;
        let shared = verified(toggle, &board, shared);
        assert_eq!(shared.best().map(|_| &shared), want.as_ref(), "{toggle:?} {board:?}");
        assert!(round > 0 || want.is_some(), "{toggle:?} {board:?}");
        let output = toggle.output(std::slice::from_ref(&shared));
        assert_eq!(toggle.check(&[board], &[shared], &output, false), Ok(()));
    }
}

#[test]
fn a_census_of_any_mixture_counts_what_solving_finds() {
    use crate::Countable;
    let toggles = mixtures(&mut seeded(2));
    for toggle in toggles.iter().filter(|toggle| toggle.board_count() <= 100.0) {
        let counts = toggle
            .every_case()
            .unwrap()
            .cases
            .filter_map(|board| board.solve(toggle).unwrap().optimal().map(Solution::count));
        let counts = counts.counts().into_iter().map(|(count, boards)| (count, boards as u64));
        let census = toggle.census(&Limits::default()).unwrap();
        assert_eq!(census.histogram, counts.collect(), "{toggle:?}");
        let extremes = toggle.fixed_cases().unwrap();
        let has_impossible = extremes.iter().any(|&(name, _)| name == "impossible");
        assert_eq!(has_impossible, (census.total() as f64) < toggle.board_count(), "{toggle:?}");
    }
}

#[test]
fn larger_mixtures_give_presses_or_reasons_that_hold() {
    on_every_path(|| {
        let mut rng = seeded(3);
        let size = Size { rows: 9, columns: 14 };
        for (rule, colors) in iproduct!(rules(&mut rng, size), [2, 6]) {
            let target = noise(&mut rng, colors, size);
            let target = with_some(&mut rng, target, 0.03, Board::ANY);
            let toggle = rule.colors(colors).unwrap().target(target).unwrap();
            let buttons = Board::of(size, smallvec::smallvec![1; size.cells()]);
            let toggle =
                toggle.clone().buttons(with_some(&mut rng, buttons, 0.1, 0)).unwrap_or(toggle);
            let solve = |board: &Board| {
                let limits = crate::limits::cancelled_after(20);
                let answer = toggle.solve(board, Method::Tuned, &limits).unwrap().answer;
                verified(&toggle, board, answer)
            };
            assert!(solve(&toggle.random_case(&mut rng, 1.0).unwrap()).best().is_some());
            solve(&noise(&mut rng, colors, size));
        }
    });
}

#[test]
fn any_color_is_unproven_while_one_color_is() {
    let toggle = sized(Toggle::fridge(), 2, 21, 21).any_color().unwrap();
    let board = toggle.random_case(&mut seeded(4), 1.0).unwrap();
    let limits = crate::limits::cancelled_after(0);
    let cut =
        verified(&toggle, &board, toggle.solve(&board, Method::Tuned, &limits).unwrap().answer);
    let bounds = cut.lower_bound().unwrap()..=cut.best().unwrap().count();
    assert!(bounds.contains(&fewest(&toggle, &board)));
}

#[test]
fn a_long_row_takes_windows_of_any_length() {
    let mut rng = seeded(5);
    for length in [1, 3, 50_000, 100_000] {
        let toggle = sized(Toggle::inside(Window::block(1, length).unwrap()), 3, 1, 100_000);
        let mut times = noise(&mut rng, 3, toggle.usual_size()).cells.into_vec();
        times[100_001 - length..].fill(0);
        let mut board = toggle.solved_by(&toggle.goal(), times.clone());
        assert_eq!(board.solve(&toggle).unwrap().optimal().unwrap().times(), times);
        board.cells[7] = toggle.ring.add(board.cells[7], 1);
        assert_eq!(board.solve(&toggle).unwrap().best().is_some(), length == 1);
    }
}
