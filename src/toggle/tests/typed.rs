//! Rules as players type them.

use serde_json::{Value, json};

use super::*;
use crate::{AnyPuzzle, PuzzleName, PuzzleOptions};

fn lights(options: Value) -> Result<Toggle> {
    match PuzzleOptions::from_fields(options.as_object().unwrap())?.puzzle(PuzzleName::Lights)? {
        AnyPuzzle::Toggle(toggle) => Ok(toggle),
        other => panic!("{other:?}"),
    }
}

fn solved(options: Value, input: &str) -> Result<String> {
    let toggle = lights(options)?;
    let answers = toggle.parse(input)?.iter().map(|board| tuned(&toggle, board)).collect_vec();
    Ok(toggle.output(&answers))
}

/// The board after one press on a dark one.
fn lit_by(toggle: &Toggle, dark: &str, press: Press) -> String {
    let board = toggle.press(&toggle.parse(dark).unwrap()[0], press).unwrap();
    toggle.input(&[board]).replace('-', "0").replace('+', "1")
}

#[test]
fn wiring_means_the_same_however_it_is_spelt() {
    let numbered =
        solved(json!({ "colors": 4, "links": "1 3; 1 2 3; 1 3 5; 3 4 5; 3 5" }), "30212");
    let numbered = numbered.unwrap();
    assert!(numbered.starts_with("6\n"));
    let renamed = |names: [&str; 5]| {
        let name = |line: &str| names[line.parse::<usize>().unwrap() - 1];
        format!("6\n{}\n", numbered.lines().skip(1).map(name).join("\n"))
    };
    let letters = ["A", "B", "C", "D", "E"];
    let elements = ["불", "물", "흙", "air", "sky"];
    for (wiring, names) in [
        ("1 3\n1 2 3\n1 3 5\n3 4 5\n3 5\n", ["1", "2", "3", "4", "5"]),
        ("1,3;1,2,3;1,3,5;3,4,5;3,5;", ["1", "2", "3", "4", "5"]),
        ("A C; A B C; A C E; C D E; C E", letters),
        ("AC\nABC\nACE\nCDE\nCE", letters),
        ("A: a c\r\n\r\nB：A，B，C\r\nC : A C E；D:CDE;E: C E", letters),
        ("불: 불 흙; 물: 불 물 흙; 흙: 불 흙 sky; air: 흙 air sky; sky: 흙 sky", elements),
    ] {
        for (option, (symbols, board)) in iproduct!(
            ["links", "switches"],
            [("0123", "30212"), ("1234", "4 1 3 2 3"), ("NESW", "WNSES")]
        ) {
            let output = solved(json!({ option: wiring, "symbols": symbols }), board);
            assert_eq!(output.unwrap(), renamed(names), "{option} {wiring}");
        }
    }
}

#[test]
fn a_file_of_switches_is_read_as_drawings_or_as_lists() {
    for (file, colors, board, output) in [
        ("1 1 0\n0 1 1", 2, "101", "2\n1\n2\n"),
        ("Switches\n110\n011", 2, "101", "2\n1\n2\n"),
        ("Wiring:\n1 2\n2 3", 2, "101", "2\n1\n2\n"),
        ("1 2\n2 3", 4, "330", "1\n1\n"),
        ("1 2\n2 1", 4, "32", "1\n1\n"),
        ("1 3/\n2 1/", 4, "31", "1\n1\n"),
        ("", 2, "00", "0\n"),
        ("\n", 2, "01", "impossible\n"),
    ] {
        let options = json!({ "switches": file, "colors": colors });
        assert_eq!(solved(options, board).unwrap(), output, "{file}");
    }
}

#[test]
fn a_hexagon_has_six_neighbours_however_the_board_is_typed() {
    let hex = Toggle::hex();
    let lit = "  1 1 0\n 1 1 1 0\n0 1 1 0 0\n 0 0 0 0\n  0 0 0\n";
    for dark in [
        "  0 0 0\n 0 0 0 0\n0 0 0 0 0\n 0 0 0 0\n  0 0 0",
        "\n     0 0 0\r\n\r\n    0 0 0 0\r\n\r\n   0 0 0 0 0\r\n\r\n    0 0 0 0\r\n\r\n     0 0 0\r\n",
        "    0   0   0\n  0   0   0   0\n0   0   0   0   0\n  0   0   0   0\n    0   0   0",
        "Level one\n  000\n 0000\n00000\n 0000\n  000",
        "000/0000/00000/0000/000",
        "0 0 0 / 0 0 0 0 / 0 0 0 0 0 / 0 0 0 0 / 0 0 0",
    ] {
        assert_eq!(lit_by(&hex, dark, Press::Cell(1, 1)), lit, "{dark}");
        assert_eq!(lit_by(&Toggle::hex_inside(), dark, Press::Cell(0, 0)), lit, "{dark}");
    }
    assert_eq!(lit_by(&hex, "000/ 000/000", Press::Cell(1, 1)), "0 1 1\n 1 1 1\n0 1 1\n");
    assert_eq!(lit_by(&hex, "000/ 000/  000", Press::Cell(1, 1)), "0 1 1\n 1 1 1\n  1 1 0\n");
    let boards = hex.parse(" 1 0\n0 _ 1\n\n1\n 0\n\n0 1/").unwrap();
    assert_eq!((boards.len(), hex.parse(&hex.input(&boards)).unwrap()), (3, boards));
}

#[test]
fn the_rules_give_the_judges_samples() {
    for (options, board, output) in [
        (json!({ "target": "any", "symbols": "wb" }), "bwwb/bbwb/bwwb/bwww", "4\n"),
        (json!({ "target": "any", "symbols": "wb" }), "bwbw/wwww/bbwb/bwwb", "impossible\n"),
        (json!({ "target": "any", "symbols": "1234" }), "12343", "5\n"),
        (json!({ "shape": "11", "inside": true }), "1000010000", "5\n1 1\n1 2\n"),
        (json!({ "shape": "star", "inside": true }), "1001/1001/1001", "2\n1 1\n1 2\n"),
        (json!({ "shape": "3x3", "inside": true }), "1", "impossible\n"),
        (json!({ "shape": "lines" }), "010/101", "2\nrow 2\ncolumn 2\n"),
        (json!({ "target": "0??" }), "111", "1\n1 1\n"),
        (json!({ "target": "0??", "buttons": "011" }), "111", "1\n1 2\n"),
        (json!({ "links": "" }), "000", "0\n"),
    ] {
        assert!(solved(options.clone(), board).unwrap().starts_with(output), "{options}");
    }
}

#[test]
fn what_makes_no_sense_is_refused_by_name() {
    for (options, board, cause) in [
        (json!({ "links": "1", "shape": "star" }), "1", "--links cannot be used with --shape"),
        (json!({ "links": "1", "switches": "1" }), "1", "--switches cannot be used with --links"),
        (json!({ "links": "1", "inside": true }), "1", "--links cannot be used with --inside"),
        (json!({ "wrap": true, "inside": true }), "1", "--wrap cannot be used with --inside"),
        (json!({ "shape": "hex", "wrap": true }), "1", "--wrap cannot be used with --shape hex"),
        (json!({ "shape": "lines", "inside": true }), "1", "with --shape lines"),
        (json!({ "shape": "lines", "buttons": "1" }), "1", "a switch or a line, not a cell"),
        (json!({ "shape": "11" }), "1", "with --inside it needs none"),
        (json!({ "buttons": "10" }), "101", "the buttons are 1 x 2"),
        (json!({ "buttons": "10", "size": 3 }), "101", "the buttons are 1 x 2"),
        (json!({ "buttons": "12" }), "10", "in --buttons"),
        (json!({ "target": "?" }), "10", "--target any"),
        (json!({}), "1?", "only the target"),
        (json!({ "colors": 4 }), "41323", "--symbols 1234"),
        (json!({ "links": "0 1" }), "10", "counted from 1"),
        (json!({ "links": "1 3" }), "10", "only 2 cells"),
        (json!({ "links": "1 A" }), "10", "`A` is not a cell"),
        (json!({ "links": "A: A; B" }), "10", "no name"),
        (json!({ "links": "A: A; A: B" }), "10", "two switches are called `A`"),
        (json!({ "links": "up: up dwon; down: up" }), "10", "`dwon` is not the name"),
        (json!({ "links": "up: up down; down: up" }), "100", "2, not 3"),
        (json!({ "shape": "hex" }), "010\n101", "row 2 of these hexagons"),
        (json!({ "shape": "hex" }), " 0 1\n1   1", "write `_` for a gap"),
    ] {
        let error = solved(options.clone(), board).unwrap_err().to_string();
        assert!(error.contains(cause), "{options}: {error}");
    }
}
