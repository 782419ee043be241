//! The mistakes that learners make, each as the answers that it allows.

use itertools::Itertools;

use super::judge::read_presses;
use super::rules::{Game, Rule};
use super::{Press, Toggle};
use crate::testable::output_lines;
use crate::{Behaviour, Mistake, Observed, Puzzle, Size, Testable, message};

fn other_order() -> Mistake<Toggle> {
    Mistake {
        name: "other-order",
        sentence: message!("mistake-other-order"),
        allows: |toggle, run| match run.behaviour {
            Behaviour::Printed(output) => {
                toggle.check(run.cases, run.answers, output, true).is_ok()
            }
            _ => false,
        },
    }
}

fn of_cells() -> [Mistake<Toggle>; 2] {
    [
        Mistake {
            name: "rows-columns-swapped",
            sentence: message!("mistake-rows-columns-swapped"),
            allows: |_, run| misnamed(run, |row, column| (column + 1, row + 1)),
        },
        Mistake {
            name: "counted-from-zero",
            sentence: message!("mistake-counted-from-zero"),
            allows: |_, run| misnamed(run, |row, column| (row, column)),
        },
    ]
}

fn of_the_judges_fridge() -> [Mistake<Toggle>; 2] {
    [
        Mistake {
            name: "turned-twice",
            sentence: message!("mistake-turned-twice"),
            allows: turned_twice,
        },
        Mistake {
            name: "visited-late",
            sentence: message!("mistake-visited-late"),
            allows: visited_late,
        },
    ]
}

pub(super) fn all(toggle: &Toggle) -> Vec<Mistake<Toggle>> {
    let mut mistakes = vec![other_order()];
    if !matches!(toggle.rule, Rule::Switches(_) | Rule::Lines) {
        mistakes.extend(of_cells());
    }
    if toggle.is_plain_fridge() && toggle.ring.is_binary() && toggle.usual_size() == Size::square(4)
    {
        mistakes.extend(of_the_judges_fridge());
    }
    mistakes
}

/// Whether the program printed the right presses, each changed by `change`, in either order.
fn misnamed(run: &Observed<Toggle>, change: fn(usize, usize) -> (usize, usize)) -> bool {
    let Some(best) = run.answers[0].best() else { return run.printed("impossible") };
    let cell = |press| {
        if let Press::Cell(row, column) = press { Some(change(row, column)) } else { None }
    };
    let presses = best.presses().filter_map(cell).collect_vec();
    [presses.iter().copied().sorted_unstable().collect(), presses].iter().any(|presses: &Vec<_>| {
        let lines = presses.iter().map(|(row, column)| format!("{row} {column}")).join("\n");
        run.printed(&format!("{}\n{lines}", best.count()))
    })
}

/// Under that rule a turn changes its row and column but not itself, so only a board whose rows are
/// all equal or opposite can open. On any other the program has nothing right to print.
fn turned_twice(toggle: &Toggle, run: &Observed<Toggle>) -> bool {
    let game = Game::new(toggle, &run.cases[0]);
    let need = game.shortfall(&game.board.cells);
    let Behaviour::Printed(output) = run.behaviour else { return false };
    let lines = output_lines(output).collect_vec();
    let listed = lines.first().and_then(|count| {
        read_presses(game, count.parse().ok()?, &mut lines[1..].iter().copied()).ok()
    });
    let is_reachable = |cell: usize| need[cell] == need[cell / 4 * 4] ^ need[cell % 4] ^ need[0];
    let parity = |stride: usize| (0..4).fold(0, |sum, line| sum ^ need[line * stride]);
    if need.len() != 16 || !(0..16).all(is_reachable) || parity(4) != parity(1) {
        let right = run.answers[0].best().map(|best| best.count().to_string());
        return output.split_whitespace().count() <= 1 && right.as_deref() != Some(output.trim());
    }
    listed.is_some_and(|buttons| {
        let mut cells = game.board.cells.clone();
        for button in buttons {
            game.press(&mut cells, button, 1);
            cells[button] ^= 1;
        }
        game.is_goal(&cells)
    })
}

/// Such a search holds every order of d turns, which is 57 million states at a depth of seven.
fn visited_late(toggle: &Toggle, run: &Observed<Toggle>) -> bool {
    let turns = run.answers[0].best().map_or(0, |best| best.count());
    if run.behaviour == Behaviour::Exhausted {
        turns >= 5
    } else {
        turns <= 8 && run.printed(&toggle.output(run.answers))
    }
}
