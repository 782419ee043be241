//! The library, used in ways that its examples do not show.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use itertools::Itertools;
use parlor::duel::{Duel, Scoring};
use parlor::pairs::Pairs;
use parlor::toggle::{Board, Shape, Switches, Toggle};
use parlor::{Error, Limits, Method, Puzzle, Result, Size, Testable, seeded};

/// Solves cases of several puzzles in turn, with one memo for all and with none.
fn share_a_memo<P: Testable>(puzzles: &[P]) {
    let memo = P::Memo::default();
    let limits = Limits::default();
    let mut random = seeded(1);
    for puzzle in puzzles.iter().cycle().take(4 * puzzles.len()) {
        let case = puzzle.random_case(&mut random, 1.0).unwrap();
        let shared = puzzle.solve_sharing(&case, Method::Tuned, &limits, &memo).unwrap();
        let alone = puzzle.solve(&case, Method::Tuned, &limits).unwrap();
        assert_eq!(puzzle.output(&[shared.answer]), puzzle.output(&[alone.answer]));
    }
}

#[test]
fn a_memo_serves_any_options() {
    let cross = Toggle::lights(Shape::cross());
    share_a_memo(&[
        cross.clone(),
        cross.clone().target(Board::new([[1]]).unwrap()).unwrap(),
        cross.colors(3).unwrap(),
        Toggle::lights(Shape::star()),
        Toggle::wrapped_lights(Shape::cross()),
    ]);
    share_a_memo(&[Duel::default(), Duel { scoring: Scoring::Rounds, ..Duel::default() }]);
}

#[test]
fn a_flip_game_is_solved_by_its_own_rule_or_not_at_all() {
    let lights = Toggle::lights(Shape::cross());
    let game = lights.parse("3x3:d074191345d1644c17058,f68").unwrap().remove(0);
    assert!(game.solve(&lights).is_ok());
    for other in [Toggle::fridge(), Toggle::lights(Shape::star()), lights.colors(3).unwrap()] {
        assert!(matches!(game.solve(&other), Err(Error::Invalid(_))));
    }
}

#[test]
fn options_may_be_set_in_any_order() {
    let steps: [fn(Toggle) -> Result<Toggle>; 4] = [
        |toggle| toggle.colors(4),
        |toggle| toggle.symbols("NESW"),
        |toggle| toggle.target(Board::new([[3, 0]])?),
        |toggle| toggle.size(Size { rows: 1, columns: 2 }),
    ];
    for order in steps.iter().permutations(steps.len()) {
        let switches = [[[2, 0]], [[1, 1]], [[0, 1]]].map(|rows| Board::new(rows).unwrap());
        let start = Toggle::switches(Switches::new(switches).unwrap());
        let toggle = order.iter().try_fold(start, |toggle, step| step(toggle)).unwrap();
        let answer = toggle.board("NW").unwrap().solve(&toggle).unwrap();
        assert_eq!(toggle.output(&[answer]), "2\n1\n2\n");
        assert!(toggle.colors(3).is_err());
    }
}

#[test]
fn plain_methods_heed_cancellation() {
    fn each_stops(puzzle: &impl Testable) {
        let limits = Limits { cancel: Some(Arc::new(AtomicBool::new(true))), ..Limits::default() };
        let case = puzzle.example().unwrap();
        for &method in puzzle.methods().iter().filter(|&&method| method != Method::Tuned) {
            assert!(matches!(puzzle.solve(&case, method, &limits), Err(Error::Stopped)));
        }
    }
    each_stops(&Duel::default());
    each_stops(&Toggle::fridge());
    each_stops(&Pairs::default());
}
