//! The methods for narrow boards and for many switches, against plain ones.

use itertools::{Itertools, iproduct};
use rand::prelude::*;

use super::*;
use crate::simd::on_every_path;
use crate::toggle::tests::verified;
use crate::toggle::{Shape, Switches, Toggle, plain};
use crate::{Random, Size, Testable, seeded};

const SHAPES: [&str; 6] =
    ["star", "cross", "101/010/101", "000/011/011", "111/101/111", "00000/11011/00100"];

fn noise(random: &mut Random, colors: u8, size: Size) -> Board {
    Board::of(size, (0..size.cells()).map(|_| random.random_range(0..colors)).collect())
}

/// A puzzle, and a board for it that may be impossible, with holes, free cells or locked buttons.
fn drawn(random: &mut Random, colors: u8, size: Size) -> (Toggle, Board) {
    let shape: Shape = SHAPES.choose(random).unwrap().parse().unwrap();
    let lights =
        if random.random() { Toggle::lights(shape) } else { Toggle::wrapped_lights(shape) };
    let mut lights = lights.colors(colors).unwrap().size(size).unwrap();
    let mut goal = lights.goal();
    let mut marked = |usual: u8, rare: u8| {
        let is_marked = size.cells() > 1 && random.random_bool(0.2);
        let mark = |cell| if cell > 0 && random.random_bool(0.1) { rare } else { usual };
        is_marked.then(|| Board::of(size, (0..size.cells()).map(mark).collect()))
    };
    lights = marked(0, Board::ANY).into_iter().try_fold(lights, Toggle::target).unwrap();
    lights = marked(1, 0).into_iter().try_fold(lights, Toggle::buttons).unwrap();
    let holes = *[0.0, 0.0, 0.05, 0.3].choose(random).unwrap();
    goal.cells
        .iter_mut()
        .filter(|_| random.random_bool(holes))
        .for_each(|cell| *cell = Board::HOLE);
    let mut board = lights.solved_by(&goal, noise(random, colors, size).cells.to_vec());
    if random.random_bool(0.2) {
        *board.cells.choose_mut(random).unwrap() = 1;
    }
    (lights, board)
}

fn narrow(toggle: &Toggle, board: &Board) -> Option<Answer> {
    let answer = Narrow::new(Game::new(toggle, board))?.solve(&Limits::default().start())?;
    Some(verified(toggle, board, answer))
}

fn plain(toggle: &Toggle, board: &Board) -> Option<Answer> {
    plain::dfs(Game::new(toggle, board), &Limits::default(), |_| {}).unwrap().answer
}

fn possible(answer: Answer) -> Option<Answer> {
    answer.best().is_some().then_some(answer)
}

#[test]
fn small_boards_taken_as_narrow_match_the_plain_search() {
    let mut random = seeded(0);
    for (colors, rows, columns) in iproduct!(2..=10u8, 1..=9usize, 1..=9usize) {
        let sets = f64::from(colors).powi((rows * columns) as i32);
        for _ in (0..8).filter(|_| sets < 1e5) {
            let (lights, board) = drawn(&mut random, colors, Size { rows, columns });
            let answer = narrow(&lights, &board).unwrap();
            assert_eq!(possible(answer), plain(&lights, &board), "{lights:?} {board:?}");
        }
    }
}

#[test]
fn longer_narrow_boards_match_the_chase() {
    let (mut random, limits) = (seeded(1), Limits::default());
    for (colors, width, _) in iproduct!([2, 3, 4, 6, 8, 9], 1..=3, 0..20) {
        let mut sides = [width, random.random_range(8..24)];
        sides.shuffle(&mut random);
        let (lights, board) =
            drawn(&mut random, colors, Size { rows: sides[0], columns: sides[1] });
        let (game, clock) = (Game::new(&lights, &board), limits.start());
        if let Some(answer) = narrow(&lights, &board) {
            let chased = Outline::new(game, &clock).unwrap().solve(game, &clock).answer;
            assert_eq!(possible(answer), possible(chased), "{lights:?} {board:?}");
        }
    }
}

#[test]
fn very_long_boards_and_large_stars_are_proven() {
    let mut random = seeded(2);
    for (colors, rows, columns) in
        [(2, 8, 2000), (3, 5, 200), (2, 41, 41), (3, 14, 14), (4, 11, 11)]
    {
        let star = Toggle::lights(Shape::star()).colors(colors).unwrap();
        let star = star.size(Size { rows, columns }).unwrap();
        let board = star.random_case(&mut random, 1.0).unwrap();
        assert!(verified(&star, &board, board.solve(&star).unwrap()).optimal().is_some());
    }
}

#[test]
fn stars_played_as_grids_match_the_trellis() {
    let mut random = seeded(4);
    // With six colours, the lines of a wrapped star gain only even amounts.
    let stars = [
        (2, 23, false),
        (3, 14, false),
        (4, 11, false),
        (5, 8, false),
        (3, 10, true),
        (6, 10, true),
        (9, 7, true),
    ];
    for ((colors, side, wrap), fullness) in iproduct!(stars, [0.1, 1.0, 1.0]) {
        let star = if wrap { Toggle::wrapped_lights } else { Toggle::lights }(Shape::star());
        let star = star.colors(colors).unwrap();
        let star = star.size(Size { rows: side + 3, columns: side }).unwrap();
        let board = star.random_case(&mut random, fullness).unwrap();
        let swept = narrow(&star, &board).unwrap();
        on_every_path(|| assert_eq!(board.solve(&star).unwrap(), swept));
    }
}

#[test]
fn many_switches_on_few_cells_match_the_plain_search() {
    let (mut random, limits, mut meetings) = (seeded(3), Limits::default(), 0);
    for ((colors, count), columns, _) in iproduct!([(2, 15), (3, 9), (4, 8), (6, 6)], 1..=6, 0..10)
    {
        let size = Size { rows: 1, columns };
        let boards = (0..count).map(|_| noise(&mut random, colors, size)).collect_vec();
        let toggle = Toggle::switches(Switches::new(boards).unwrap()).colors(colors).unwrap();
        let board = toggle.random_case(&mut random, 1.0).unwrap();
        let want = plain(&toggle, &board).unwrap();
        assert_eq!(verified(&toggle, &board, board.solve(&toggle).unwrap()), want);

        let (game, clock) = (Game::new(&toggle, &board), limits.start());
        let system = System::new(game, &clock).unwrap();
        let any = system.solve(&game.shortfall(&board.cells)).unwrap();
        let first = want.optimal().unwrap();
        let Some(meeting) = system.meeting() else { continue };
        for steps in [3, 20, u64::MAX] {
            match meeting.within(steps, &any, &clock) {
                Ok(times) => assert_eq!(times, first.times[..]),
                Err(bound) => assert!(steps < u64::MAX && bound <= first.count()),
            }
            meetings += 1;
        }
    }
    assert!(meetings > 100, "{meetings}");
}
