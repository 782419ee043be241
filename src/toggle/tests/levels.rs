//! Boards made to order.

use super::mixtures::mixtures;
use super::*;
use crate::Countable;

fn first(toggle: &Toggle, difficulty: Difficulty, limits: &Limits) -> Result<Board> {
    toggle.levels(difficulty, 1, limits)?.next().unwrap()
}

#[test]
fn a_level_is_made_just_if_the_census_has_one() {
    let limits = Limits::default();
    let toggles = mixtures(&mut seeded(6));
    for toggle in toggles.iter().filter(|toggle| toggle.board_count() <= 1000.0).step_by(7) {
        let census = toggle.census(&limits).unwrap();
        let most = census.histogram.len() as u64 - 1;
        for presses in [0, most / 2, most] {
            let board = first(toggle, Difficulty::Presses(presses), &limits).unwrap();
            assert_eq!(fewest(toggle, &board), presses, "{toggle:?}");
        }
        let beyond = first(toggle, Difficulty::Presses(most + 1), &limits);
        assert!(matches!(beyond, Err(Error::Invalid(_))), "{toggle:?}");
        let impossible = first(toggle, Difficulty::Impossible, &limits);
        assert_eq!(
            impossible.is_ok(),
            (census.total() as f64) < toggle.board_count(),
            "{toggle:?}"
        );
        assert!(impossible.iter().all(|board| tuned(toggle, board).best().is_none()));
    }
}

#[test]
fn levels_are_found_where_there_can_be_no_census() {
    let cross = || Toggle::lights(Shape::cross());
    for (toggle, presses) in [
        (sized(cross(), 2, 9, 9), 35),
        (sized(cross(), 2, 40, 40), 1600),
        (sized(Toggle::fridge(), 3, 7, 7).any_color().unwrap(), 20),
    ] {
        let board = first(&toggle, Difficulty::Presses(presses), &Limits::default()).unwrap();
        assert_eq!(fewest(&toggle, &board), presses);
    }
}

#[test]
fn a_level_that_is_not_found_is_not_said_to_be_impossible() {
    let toggle = sized(Toggle::lights(Shape::cross()), 2, 9, 9);
    let limits = Limits { time: Duration::from_millis(50), ..Limits::default() };
    assert!(matches!(first(&toggle, Difficulty::Presses(80), &limits), Err(Error::Stopped)));
}
