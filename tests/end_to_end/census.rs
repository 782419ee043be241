//! `parlor census`, against published tables and against solving each position.

use std::collections::BTreeMap;

use crate::common::*;
use parlor::pairs::Pairs;
use parlor::toggle::{Shape, Toggle};
use parlor::{Countable, Limits, Method, Size, Testable};

/// The total, the histogram, and the first line that `solve` prints for the hardest position.
fn census(options: &str) -> (u64, BTreeMap<u64, u64>, String) {
    let json = json_lines(&output(&format!("census {options} --json"), "")).remove(0);
    let number = |text: &serde_json::Value| text.as_str().unwrap().parse::<u64>().unwrap();
    let histogram = json["histogram"].as_object().unwrap().iter();
    let histogram = histogram.map(|(answer, count)| (answer.parse().unwrap(), number(count)));
    let solved = output(&format!("solve {options}"), json["hardest"].as_str().unwrap());
    (number(&json["total"]), histogram.collect(), solved.lines().next().unwrap().into())
}

#[test]
fn lights_out_has_its_published_histogram() {
    // OEIS A079873, whose 476104 is a misprint: the counts must add up to 2^23.
    let counts = [
        1, 25, 300, 2300, 12650, 53130, 176176, 467104, 982335, 1596279, 1935294, 1684446, 1004934,
        383670, 82614, 7350,
    ];
    assert_eq!(census("lights"), (1 << 23, (0..).zip(counts).collect(), "15".into()));
}

#[test]
fn three_colour_fridges_take_at_most_ten_turns() {
    assert_eq!(census("fridge --colors 3 --size 3").0, 3u64.pow(9));
    assert_eq!(census("fridge --colors 3").2, "10");
}

#[test]
fn pairs_positions_have_their_known_worst_cases() {
    for (pairs, positions, keys) in
        [(1, 1_920, 6), (2, 87_360, 12), (3, 1_921_920, 17), (6, 302_702_400, 33)]
    {
        let (total, histogram, hardest) = census(&format!("pairs --pairs {pairs}"));
        assert_eq!((total, histogram.into_keys().max()), (positions, Some(keys)));
        assert_eq!(hardest, keys.to_string());
    }
}

#[test]
fn swapping_hands_mirrors_the_histogram_of_wins() {
    let (total, histogram, most_even) = census("duel");
    assert_eq!(total, 48_620);
    assert!(histogram.iter().all(|(wins, hands)| histogram[&(362_880 - wins)] == *hands));
    let wins: u64 = most_even.split(' ').nth(1).unwrap().parse().unwrap();
    assert!(histogram.keys().all(|other| other.abs_diff(181_440) >= wins.abs_diff(181_440)));
}

/// How often each count comes up when every case is solved by a plain method.
fn by_solving<P: Testable>(puzzle: &P, method: Method, cases: &[P::Case]) -> BTreeMap<u64, u64> {
    let mut histogram = BTreeMap::new();
    for case in cases {
        let answer = puzzle.solve(case, method, &Limits::default()).unwrap().answer;
        if let Ok(count) = puzzle.output(&[answer]).lines().next().unwrap().parse() {
            *histogram.entry(count).or_default() += 1;
        }
    }
    histogram
}

#[test]
fn small_spaces_match_solving_each_position() {
    for (rows, columns, count) in [(2, 3, 2), (1, 7, 2), (3, 6, 1)] {
        let pairs = Pairs { size: Some(Size { rows, columns }), pairs: Some(count) };
        let mut cases = Vec::from_iter(pairs.every_case().unwrap().cases);
        cases.retain(|position| position.board().pairs() == count);
        let census = pairs.census(&Limits::default()).unwrap();
        assert_eq!(census.histogram, by_solving(&pairs, Method::Bfs, &cases));
    }
    for toggle in [Toggle::fridge(), Toggle::wrapped_lights(Shape::cross())] {
        let toggle = toggle.colors(4).unwrap().size(Size { rows: 1, columns: 5 }).unwrap();
        let boards = (0..1024).map(|number: u32| {
            let row = [0, 2, 4, 6, 8].map(|shift| (number >> shift & 3) as u8);
            parlor::toggle::Board::new([row]).unwrap()
        });
        let census = toggle.census(&Limits::default()).unwrap();
        assert_eq!(census.histogram, by_solving(&toggle, Method::Brute, &Vec::from_iter(boards)));
    }
}

#[test]
fn a_space_too_large_is_refused_with_its_size() {
    for (options, size) in [
        ("duel --size 20", "137,846,528,820"),
        ("lights --size 7", "5.6e14"),
        ("pairs --size 6 --pairs 9", "1.1e19"),
    ] {
        assert_says(&refusal(&format!("census {options}"), ""), &[size]);
    }
}
