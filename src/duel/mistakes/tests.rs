use super::*;
use crate::{Method, Puzzle, Testable, seeded};

const SIZE: usize = 5;
const HANDS_A_RUN: usize = 3;
const RUNS: usize = 20;

/// A plain program, with a switch for each way to go wrong.
#[derive(Clone, Copy, Default)]
struct Program {
    keeps_counts: bool,
    keeps_marks: bool,
    keeps_array: bool,
    keeps_list: bool,
    counts_every_node: bool,
    loses_ties: bool,
    wins_on_half: bool,
    swaps_sides: bool,
    scores_own_card: bool,
    prints_one_line: bool,
}

impl Program {
    fn output(self, hands: &[Hand]) -> String {
        let mut marks = [false; 2 * SIZE + 1];
        let mut array = [0; SIZE];
        let mut counts = [0; 2];
        let lines = hands.iter().enumerate().map(|(index, hand)| {
            if !self.keeps_marks {
                marks.fill(false);
            }
            if !self.keeps_array && !self.keeps_list {
                array.fill(0);
            }
            if !self.keeps_counts {
                counts.fill(0);
            }
            hand.mine().iter().for_each(|&card| marks[card as usize] = true);
            if !self.keeps_list || index == 0 {
                let unmarked = (1..=2 * SIZE as u64).filter(|&card| !marks[card as usize]);
                array.iter_mut().zip(unmarked).for_each(|(place, card)| *place = card);
            }
            self.play(hand.mine(), &array, [0, 0], &mut counts);
            let first = usize::from(self.swaps_sides);
            format!("#{} {} {}", index + 1, counts[first], counts[1 - first])
        });
        lines.collect_vec().join(if self.prints_one_line { " " } else { "\n" })
    }

    fn play(self, mine: &[u64], theirs: &[u64], totals: [u64; 2], counts: &mut [u64; 2]) {
        if mine.is_empty() || self.counts_every_node {
            if totals[0] + 2 * u64::from(self.wins_on_half) > totals[1] {
                counts[0] += 1;
            } else if totals[0] < totals[1] || self.loses_ties {
                counts[1] += 1;
            }
        }
        for (index, &card) in theirs.iter().enumerate() {
            let points = mine[0] + if self.scores_own_card { 0 } else { card };
            let mut after = totals;
            if mine[0] > card {
                after[0] += points;
            } else if mine[0] < card || self.loses_ties {
                after[1] += points;
            }
            let rest = [&theirs[..index], &theirs[index + 1..]].concat();
            self.play(&mine[1..], &rest, after, counts);
        }
    }

    /// The mistakes that allow all of its runs.
    fn names(self) -> Vec<&'static str> {
        let duel = Duel { size: Some(SIZE), ..Duel::default() };
        let solve = |hand| duel.solve(hand, Method::Tuned, &Limits::default()).unwrap().answer;
        let mut random = seeded(1);
        let mut mistakes = all(&duel);
        let hands = (0..RUNS * HANDS_A_RUN).map(|_| duel.extreme_case(&mut random, 1.0).unwrap());
        for cases in hands.collect_vec().chunks(HANDS_A_RUN) {
            let answers = &cases.iter().map(solve).collect_vec();
            let output = self.output(cases);
            let run = Observed { cases, answers, behaviour: Behaviour::Printed(&output) };
            mistakes.retain(|mistake| (mistake.allows)(&duel, &run));
        }
        mistakes.iter().map(|mistake| mistake.name).collect()
    }
}

#[test]
fn a_program_with_one_mistake_fits_that_one_alone() {
    for loses_ties in [false, true] {
        let right = Program { loses_ties, ..Program::default() };
        for (name, program) in [
            ("counters-kept", Program { keeps_counts: true, ..right }),
            ("half-wins", Program { wins_on_half: true, ..right }),
            ("sides-swapped", Program { swaps_sides: true, ..right }),
            ("every-node-counted", Program { counts_every_node: true, ..right }),
            ("used-flags-kept", Program { keeps_marks: true, ..right }),
            ("used-flags-kept", Program { keeps_marks: true, keeps_array: true, ..right }),
            ("opponent-kept", Program { keeps_list: true, ..right }),
        ] {
            assert_eq!(program.names(), [name]);
        }
    }
}

#[test]
fn an_unknown_mistake_or_a_mixture_fits_none() {
    let right = Program::default();
    for program in [
        Program { scores_own_card: true, ..right },
        Program { prints_one_line: true, ..right },
        Program { keeps_counts: true, keeps_marks: true, ..right },
        Program { counts_every_node: true, swaps_sides: true, ..right },
    ] {
        assert_eq!(program.names(), [""; 0]);
    }
}
