use itertools::Itertools;

use super::simulated::{KNOWN, Program, UNKNOWN, right};
use super::*;
use crate::pairs::Answer;
use crate::{Puzzle, Testable, seeded};

/// The simulated programs try every route, so they get few pairs.
const PUZZLE: Pairs = Pairs { size: None, pairs: Some(4) };
const RANDOM_CASES: u32 = 120;

struct Run {
    position: Position,
    answer: Answer,
    keys: u64,
}

impl Run {
    fn new(program: Program, position: Position) -> Self {
        let (row, column) = position.cursor();
        let keys = program(position.board.rows().concat().try_into().unwrap(), 4 * row + column);
        Self { answer: position.board.solve((row, column)).unwrap(), position, keys }
    }

    fn is_wrong(&self) -> bool {
        self.keys != self.answer.best().count()
    }

    fn is_allowed_by(&self, mistake: &Mistake<Pairs>) -> bool {
        let observed = Observed {
            cases: std::slice::from_ref(&self.position),
            answers: std::slice::from_ref(&self.answer),
            behaviour: Behaviour::Printed(&format!("{}\n", self.keys)),
        };
        (mistake.allows)(&PUZZLE, &observed)
    }
}

fn fixed_runs(program: Program) -> Vec<Run> {
    PUZZLE.fixed_cases().unwrap().into_iter().map(|(_, case)| Run::new(program, case)).collect()
}

fn random_runs(program: Program) -> impl Iterator<Item = Run> {
    let mut random = seeded(1);
    (1..=RANDOM_CASES).map(move |number| {
        let fullness = f64::from(number) / f64::from(RANDOM_CASES);
        Run::new(program, PUZZLE.random_case(&mut random, fullness).unwrap())
    })
}

fn names_allowing(runs: &[Run]) -> Vec<&'static str> {
    let allows_all = |mistake: &Mistake<Pairs>| runs.iter().all(|run| run.is_allowed_by(mistake));
    all().into_iter().filter(allows_all).map(|mistake| mistake.name).collect()
}

#[test]
fn the_program_that_the_others_change_is_right() {
    assert!(!fixed_runs(right).into_iter().chain(random_runs(right)).any(|run| run.is_wrong()));
}

#[test]
fn every_mistake_is_simulated() {
    let simulated = KNOWN.iter().map(|&(name, _)| name).dedup().collect_vec();
    assert_eq!(all().iter().map(|mistake| mistake.name).collect_vec(), simulated);
}

#[test]
fn a_mistake_allows_all_that_its_programs_print() {
    for &(name, program) in KNOWN {
        let mistake = all().into_iter().find(|mistake| mistake.name == name).unwrap();
        let refused = random_runs(program).find(|run| !run.is_allowed_by(&mistake));
        assert_eq!(refused.map(|run| PUZZLE.input(&[run.position])), None, "{name}");
    }
}

#[test]
fn the_fixed_cases_alone_show_each_mistake_and_tell_it_from_all_others() {
    for &(name, program) in KNOWN {
        let runs = fixed_runs(program);
        assert!(runs.iter().any(Run::is_wrong), "{name}");
        assert_eq!(names_allowing(&runs), [name]);
    }
}

#[test]
fn the_fixed_cases_alone_leave_an_unknown_mistake_without_a_name() {
    for &(description, program) in UNKNOWN {
        assert_eq!(names_allowing(&fixed_runs(program)), [""; 0], "{description}");
    }
}

#[test]
fn going_to_the_nearer_card_is_not_going_to_the_nearest() {
    let position = PUZZLE.parse("0010/0003/0312/0002 1 0").unwrap().remove(0);
    let names = |program| names_allowing(&[Run::new(program, position.clone())]);
    assert!(names(|_, _| 14).contains(&"nearer-card-first"));
    assert!(!names(|_, _| 14).contains(&"nearest-first"));
    assert!(names(|_, _| 15).contains(&"nearest-first"));
}
