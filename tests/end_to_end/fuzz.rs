//! Seeded mutations of good inputs. No reader may panic, and what one accepts must be solved, and
//! must read back the same once written. `FUZZ_ROUNDS` makes the run longer.

use parlor::duel::Duel;
use parlor::pairs::Pairs;
use parlor::text::Lines;
use parlor::toggle::{Shape, Toggle};
use parlor::{Error, Limits, Method, Puzzle, Random, Result, Size, seeded};
use rand::prelude::*;

const PIECES: &str = "0|1|2|7|00|65536|18446744073709551616|-|+|_|/|,| |\t|\n|\n\n|\r|[|]|[[|]]|{|}|:|#|x|\
    vs|r|c|=|\"|//|\0|\u{feff}|１|입력|\u{a0}|Sample Input\n";

fn mutated(samples: &[&str], random: &mut Random) -> Vec<u8> {
    let pieces = Vec::from_iter(PIECES.split('|'));
    let mut bytes = samples.choose(random).unwrap().as_bytes().to_vec();
    for _ in 0..random.random_range(1..=4) {
        let start = random.random_range(0..=bytes.len());
        let end = (start + [0, 0, 1, 1, 3, 12, 999].choose(random).unwrap()).min(bytes.len());
        let new = match random.random_range(0..10) {
            0 => vec![random.random()],
            1 => bytes[start..end].repeat(random.random_range(2..20)),
            2 => samples.choose(random).unwrap().as_bytes().to_vec(),
            3 | 4 => Vec::new(),
            _ => pieces.choose(random).unwrap().as_bytes().to_vec(),
        };
        bytes.splice(start..end, new);
    }
    bytes
}

/// Feeds mutations to `read`, and insists that both good and bad ones were among them.
fn fuzz(samples: &[&str], read: impl Fn(Lines) -> Result<()> + std::panic::RefUnwindSafe) {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(20_000, |rounds| rounds.parse().unwrap());
    let (mut random, mut accepted) = (seeded(rounds), 0);
    for _ in 0..rounds {
        let bytes = mutated(samples, &mut random);
        let shown = bytes.escape_ascii();
        match std::panic::catch_unwind(|| read(Lines::new("fuzz", &bytes[..]))) {
            Ok(Ok(())) => accepted += 1,
            Ok(Err(Error::Input(error))) => {
                assert!(!error.to_string().replace('\n', "").contains(char::is_control), "{shown}")
            }
            Ok(Err(error)) => panic!("an error with no place, for {shown}: {error}"),
            Err(_) => panic!("a panic for {shown}"),
        }
    }
    assert!((rounds / 100..rounds * 9 / 10).contains(&accepted), "{accepted} accepted");
}

fn round_trip(puzzle: &impl Puzzle, lines: Lines) -> Result<()> {
    let cases = puzzle.read(lines).collect::<Result<Vec<_>>>()?;
    assert!(puzzle.parse(&puzzle.input(&cases)).unwrap() == cases);
    for case in cases.iter().filter(|case| puzzle.bulk(case) <= 300) {
        let limits = Limits { time: std::time::Duration::from_millis(5), ..Limits::default() };
        assert!(puzzle.solve(case, Method::Tuned, &limits).err().is_none_or(|e| e.is_limit()));
    }
    Ok(())
}

#[test]
fn hands() {
    let samples = ["2\n1 3 5\n6 4 2\n", "3 3 10 vs 2 3 12\n", "입력\n[1, 4]\n"];
    fuzz(&samples, |lines| round_trip(&Duel::default(), lines));
}

#[test]
fn grids() {
    let samples = ["-+--\n----\n----\n-+--\n", "1 0\n0 1\n\n11\n01\n", "+-_/-++\n", "+\n-\n"];
    fuzz(&samples, |lines| round_trip(&Toggle::fridge(), lines));
    fuzz(&samples, |lines| round_trip(&Toggle::wrapped_lights(Shape::star()).colors(6)?, lines));
    fuzz(&samples, |lines| round_trip(&Toggle::fridge().size(Size::square(2))?, lines));
}

#[test]
fn flip_games() {
    let samples = ["3x3:d074191345d1644c17058,4a0\n", "2x1c:9,8\n", "1:8,8\n"];
    fuzz(&samples, |lines| round_trip(&Toggle::lights(Shape::cross()), lines));
}

#[test]
fn switches() {
    let samples = ["110/100\n011/000\n", "Switches\n1 0\n0 1\n"];
    fuzz(&samples, |lines| Toggle::lights(Shape::cross()).read_switches(lines).map(drop));
}

#[test]
fn card_boards() {
    let samples = [
        "[[1,0,2],[2,0,1]], 1, 0\n",
        "int[][] board = {\n{1,0},\n{0,1}};\nr = 1, c = 0\n",
        "102/201 1 0\n",
        "1 0 2\n2 0 1\n1 0\n",
        "102\n021\n1 0\n",
        "1 0\n0 1\n1 1\n\n",
    ];
    fuzz(&samples, |lines| round_trip(&Pairs::default(), lines));
    let sized = Pairs { size: Some(Size::square(2)), pairs: None };
    fuzz(&samples, |lines| round_trip(&sized, lines));
}
