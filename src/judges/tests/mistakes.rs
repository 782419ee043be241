//! Each named mistake, made by a simulated program, and programs whose faults have no name.

use std::time::Duration;

use itertools::Itertools;

use super::brute::*;
use super::plain::solve;
use super::{problem, problems};
use crate::hunt::{Hunt, Outcome, Program, Run, Terms};
use crate::problem::Problem;

/// The drawn inputs on which each program is tried. They are small enough for brute force.
const INPUTS: usize = 150;
/// What a simulated program prints in place of never ending.
const HANGS: &str = "hangs";

type Simulation = fn(&str) -> String;

struct Simulated(Simulation);

impl Program for Simulated {
    fn run(&self, input: &str, _: Terms) -> crate::Result<Run> {
        let output = self.0(input);
        let outcome = if output.contains(HANGS) { Outcome::Timeout } else { Outcome::Ended };
        Ok(Run::new(outcome, output, Duration::ZERO))
    }
}

fn right(name: &str, text: &str) -> String {
    solve(name, text).unwrap()
}

fn capped(text: &str, one: char, most: usize) -> String {
    let fewest = |words: &mut Words| fewest(chased(&words.rows(5, one), 2));
    Words::new(text).cases(|words| or(fewest(words).filter(|&count| count <= most), "-1"))
}

/// The flips of one pass from the left, where a window may start anywhere before `end`.
fn pass(mut wrong: Vec<usize>, window: usize, end: usize) -> String {
    let flips = (0..end).filter(|&start| {
        let is_wrong = wrong[start] == 1;
        wrong[start..].iter_mut().take(window).for_each(|bit| *bit ^= usize::from(is_wrong));
        is_wrong
    });
    flips.count().to_string()
}

fn window(text: &str, may_overhang: bool) -> String {
    let mut bits = Words::new(text).rest();
    let window = bits.pop().unwrap();
    let end = if may_overhang { bits.len() } else { bits.len() + 1 - window };
    pass(bits.iter().map(|bit| 1 - bit).collect(), window, end)
}

fn tiles(text: &str, choose: fn(Vec<Vec<u8>>) -> Option<Vec<u8>>) -> String {
    let mut words = Words::new(text);
    let (rows, columns) = (words.number(), words.number());
    let chosen = choose(chased(&words.grid(rows, columns), 2));
    chosen.map_or("IMPOSSIBLE".into(), |times| matrix(&times, columns))
}

fn ways(text: &str, is_reversed: bool, count: fn(usize) -> usize) -> String {
    Words::new(text).cases(|words| {
        let (cells, links) = words.linked();
        let links = links.into_iter().map(|(i, j)| if is_reversed { (j, i) } else { (i, j) });
        let ways = count(tried(&cells, &wired(cells.len(), links), 2).len());
        or((ways > 0).then_some(ways), "Oh,it's impossible~!!")
    })
}

fn flicks(text: &str, first: [i64; 3], second: [i64; 3]) -> String {
    let [sherlock, moriarty] = digits(text);
    let score = |points| best(&moriarty, &sherlock, points).0;
    format!("{}\n{}", -score(first), score(second))
}

fn toggled(text: &str, table: &str) -> String {
    let mut lights = [1; 9];
    for (cells, times) in lettered(table).iter().zip(Words::new(text).rest()) {
        cells.iter().for_each(|&cell| lights[cell] ^= times & 1);
    }
    lights.chunks(3).map(|row| row.iter().join("")).join("\n")
}

/// A problem, the mistake that its hunt should name, if any, and a program.
const PROGRAMS: &[(&str, &str, Simulation)] = &[
    ("acwing-95", "no-newline", |text| right("acwing-95", text).replace('\n', "")),
    ("acwing-95", "cap-too-low", |text| capped(text, '0', 5)),
    ("acwing-95", "cap-too-high", |text| capped(text, '0', 7)),
    ("acwing-95", "no-cap", |text| capped(text, '0', 25)),
    ("acwing-95", "opposite-target", |text| capped(text, '1', 6)),
    ("acwing-95", "", |text| capped(text, '0', 4)),
    ("acwing-1208", "target-ignored", |text| {
        let start = Words::new(text).word().bytes().map(|it| usize::from(it == b'o')).collect_vec();
        pass(start.clone(), 2, start.len() - 1)
    }),
    ("algospot-CLOCKSYNC", "sentinel-printed", |text| {
        right("algospot-CLOCKSYNC", text).replace("-1", "9999")
    }),
    ("algospot-CLOCKSYNC", "switch-3", |text| {
        let table = lettered(&CLOCKSYNC.replace("AEFGH", "AEFG"));
        Words::new(text)
            .cases(|words| or(fewest(tried(&hours(words.numbers(16)), &table, 4)), "-1"))
    }),
    ("boj-1080", "small-board", |text| {
        let is_small = Words::new(text).numbers(2).iter().any(|&side| side < 3);
        if is_small { "-1".into() } else { right("boj-1080", text) }
    }),
    ("boj-2138", "not-the-least", |text| {
        let mut words = Words::new(text);
        words.word();
        let row = difference(&words.rows(1, '1'), &words.rows(1, '1'));
        or(chased(&row, 2).first().map(|times| total(times)), "-1")
    }),
    ("boj-2138", "", |text| right("boj-2138", text).replace('2', "4")),
    ("boj-9079", "no-diagonals", |text| coins(text, "HT", "ABC DEF GHI ADG BEH CFI")),
    ("boj-9079", "heads-only", |text| coins(text, "T", "ABC DEF GHI ADG BEH CFI AEI CEG")),
    ("boj-9079", "tails-only", |text| coins(text, "H", "ABC DEF GHI ADG BEH CFI AEI CEG")),
    ("boj-14939", "first-row-untried", |text| {
        let mut patterns = chased(&Words::new(text).rows(10, 'O'), 2);
        patterns.retain(|times| total(&times[..10]) == 0);
        or(fewest(patterns), "-1")
    }),
    ("codeforces-275A", "starts-off", |text| {
        right("codeforces-275A", text).replace('0', "x").replace('1', "0").replace('x', "1")
    }),
    ("codeforces-275A", "spaces", |text| right("codeforces-275A", text).chars().join(" ")),
    ("codeforces-275A", "diagonals", |text| {
        toggled(text, "ABDE ABCDEF BCEF ABDEGH ABCDEFGHI BCEFHI DEGH DEFGHI EFHI")
    }),
    ("codeforces-777B", "tie-as-win", |text| flicks(text, [-1, 0, 0], [0, 1, 1])),
    ("codeforces-777B", "tie-as-loss", |text| flicks(text, [-1, -1, 0], [0, 0, 1])),
    ("codeforces-777B", "one-order", |text| {
        let [sherlock, moriarty] = digits(text);
        let (losses, order) = best(&moriarty, &sherlock, [-1, 0, 0]);
        format!("{}\n{}", -losses, order.iter().zip(sherlock).filter(|(a, b)| **a > *b).count())
    }),
    ("codeforces-1999B", "both-rounds", |text| {
        Words::new(text).cases(|words| two_cards(&words.numbers(4), |won, _| won == 2))
    }),
    ("codeforces-1999B", "draw-as-win", |text| {
        Words::new(text).cases(|words| two_cards(&words.numbers(4), |won, lost| won >= lost))
    }),
    ("leetcode-870", "tie-as-win", |text| {
        let [first, second] = halves(Words::new(text).rest());
        format!("{:?}", best(&first, &second, [0, 1, 1]).1)
    }),
    ("leetcode-995", "end-unchecked", |text| window(text, false)),
    ("leetcode-995", "overhang", |text| window(text, true)),
    ("poj-1166", "turned-backwards", |text| {
        let cells = Words::new(text).rest().iter().map(|&it| (4 - it as u8) % 4).collect_vec();
        moves(&cells, CLOCKS).unwrap()
    }),
    ("poj-1166", "switch-9", |text| {
        let table = CLOCKS.replace("EFHI", "EFI");
        moves(&Words::new(text).grid(3, 3).concat(), &table).unwrap_or("0".into())
    }),
    ("poj-1222", "letter-case", |text| right("poj-1222", text).replace("PUZZLE", "Puzzle")),
    ("poj-1222", "", |text| right("poj-1222", text).replace('\n', "\n\n")),
    ("openjudge-2811", "halved-sum", |text| {
        let cells = Words::new(text).grid(5, 6).concat();
        let mut times = vec![1, 0, 1, 1, 0, 0];
        for cell in 0..24_usize {
            let beside =
                times[cell - usize::from(cell % 6 > 0)..=cell + usize::from(cell % 6 < 5)].to_vec();
            let above = cell.checked_sub(6).map_or(0, |above| times[above]);
            times.push((cells[cell] + above + beside.iter().sum::<u8>()) >> 1);
        }
        matrix(&times, 6)
    }),
    ("poj-1753", "white-only", |text| {
        or(fewest(chased(&Words::new(text).rows(4, 'b'), 2)), "Impossible")
    }),
    ("poj-1753", "black-only", |text| {
        or(fewest(chased(&Words::new(text).rows(4, 'w'), 2)), "Impossible")
    }),
    ("poj-1753", "endless-search", |text| right("poj-1753", text).replace("Impossible", HANGS)),
    ("poj-1753", "letter-case", |text| right("poj-1753", text).to_uppercase()),
    ("poj-1830", "links-reversed", |text| ways(text, true, |ways| ways)),
    ("poj-1830", "several-as-impossible", |text| ways(text, false, |ways| usize::from(ways == 1))),
    ("poj-1830", "wrong-rank", |text| ways(text, false, |ways| ways.min(1))),
    ("poj-2287", "tie-as-win", |text| races(text, [-200, 200, 200])),
    ("poj-2287", "tie-as-loss", |text| races(text, [-200, -200, 200])),
    ("poj-2287", "", |text| races(text, [0, 0, 200])),
    ("poj-3279", "not-the-least", |text| tiles(text, |all| all.into_iter().next())),
    ("poj-3279", "other-tie-break", |text| {
        tiles(text, |all| all.into_iter().rev().min_by_key(|it| total(it)))
    }),
    ("poj-3279", "solved-as-impossible", |text| {
        tiles(text, |all| all.into_iter().min_by_key(|it| total(it)).filter(|it| total(it) > 0))
    }),
];

fn coins(text: &str, wrong_sides: &str, table: &str) -> String {
    Words::new(text).cases(|words| {
        let coins = (0..9).map(|_| words.word()).join("");
        let cells = |side| coins.chars().map(|coin| u8::from(coin == side)).collect_vec();
        let patterns =
            wrong_sides.chars().flat_map(|side| tried(&cells(side), &lettered(table), 2));
        or(fewest(patterns), "-1")
    })
}

#[test]
fn a_hunt_names_each_mistake_and_no_false_one() {
    let missed = PROGRAMS.iter().filter_map(|&(name, mistake, program)| {
        let problem = problem(name);
        let inputs = super::drawn(&problem, if name == "boj-2138" { 8 } else { 5 })
            .take(INPUTS)
            .collect_vec();
        let report = Hunt::default().retest(&problem, &Simulated(program), &inputs).unwrap();
        assert!(report.failure.is_some(), "{name}: {mistake}");
        let named = report.mistake.map_or("", |diagnosis| diagnosis.name);
        (named != mistake).then(|| format!("{name}: `{named}` for `{mistake}`"))
    });
    assert_eq!(missed.collect_vec(), Vec::<String>::new());
}

#[test]
fn every_mistake_has_a_program() {
    // The switches share one model.
    let kind = |name: &'static str| name.trim_end_matches(|it: char| it.is_ascii_digit());
    for (name, problem) in problems() {
        for mistake in problem.known_mistakes() {
            let is_made = PROGRAMS.iter().any(|(_, made, _)| kind(made) == kind(mistake.name));
            assert!(is_made, "{name}: {}", mistake.name);
        }
    }
}
