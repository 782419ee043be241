//! Input as people save and paste it.

use crate::common::*;

const SAMPLES: [(&str, &str); 5] = [
    ("duel", include_str!("../../examples/duel.txt")),
    ("fridge", include_str!("../../examples/fridge.txt")),
    ("lights", "1 0 1\n0 1 0\n1 1 0\n"),
    ("pairs", include_str!("../../examples/pairs.txt")),
    ("pairs", "1 0 0 3\n2 0 0 0\n0 0 0 2\n3 0 1 0\n1 0\n"),
];

fn full_width(character: char) -> char {
    match character {
        '!'..='~' => char::from_u32(character as u32 + 0xfee0).unwrap(),
        ' ' => '\u{3000}',
        _ => character,
    }
}

fn saved_forms(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let mut forms = vec![
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        [&encoding_rs::EUC_KR.encode("입력\n").0, text.as_bytes()].concat(),
        [&encoding_rs::GBK.encode("输入样例：\n").0, text.as_bytes()].concat(),
    ];
    let texts = [
        marked,
        text.replace('\n', "\r"),
        text.trim_end().to_owned(),
        format!("```text\n{text}```\n"),
        format!("\n\n{}\n", text.replace('\n', "\n\n")),
        format!("  {}", text.replace('\n', " \n\t")),
        text.chars().map(full_width).collect(),
    ];
    let separated = ["\t", ",", "; ", "\u{a0}"].map(|gap| text.replace(' ', gap));
    let titled = ["Sample Input 1", "입력", "输入样例：", "---- Input ----", "Exported 2027/01/04"]
        .map(|title| format!("{title}\n{text}"));
    forms.extend(texts.into_iter().chain(separated).chain(titled).map(String::into_bytes));
    forms
}

#[test]
fn a_saved_file_gives_the_answer_of_a_clean_one() {
    for (puzzle, text) in SAMPLES {
        let solve = format!("solve {puzzle}");
        let clean = output(&solve, text);
        for form in saved_forms(text) {
            assert_eq!(output(&solve, &form), clean, "{}", form.escape_ascii());
        }
    }
}

#[test]
fn a_pairs_board_is_read_in_every_form_that_people_paste() {
    for pasted in [
        "1003/2000/0002/3010 1 0",
        "1003|2000|0002|3010 1 0",
        "1003 | 2000 | 0002 | 3010, 1, 0",
        "1|0|0|3\n2|0|0|0\n0|0|0|2\n3|0|1|0\n1 0",
        "입력값 〉\t[[1, 0, 0, 3], [2, 0, 0, 0], [0, 0, 0, 2], [3, 0, 1, 0]], 1, 0\n기댓값 〉\t14",
        "Input: board = [[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]], r = 1, c = 0\nOutput: 14",
        "1003\n2000\n0002\n3010\n1 0",
        "1003\n2000\n0002\n3010\nc=0 r=1",
        "[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]], startCol = 0, startRow = 1",
        "{{1,0,0,3},{2,0,0,0},{0,0,0,2},{3,0,1,0}}, 1, 0",
        "solution(new int[][]{{1,0,0,3},{2,0,0,0},{0,0,0,2},{3,0,1,0}}, 1, 0);",
        "int[][] board = {{1,0,0,3},{2,0,0,0},{0,0,0,2},{3,0,1,0}};\nint r = 1;\nint c = 0;",
        "board = [[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]], r = 1, c = 0",
        "board = [[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]], c = 0, r = 1",
        "[\n  [1, 0, 0, 3],\n  [2, 0, 0, 0],\n  [0, 0, 0, 2],\n  [3, 0, 1, 0],\n],\n1, 0",
        "board\tr\tc\tresult\n[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]]\t1\t0\t14",
        "|board|r|c|result|\n|---|---|---|---|\n|[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]]|1|0|14|",
    ] {
        assert_eq!(output("solve pairs", pasted), "14\n", "{pasted}");
    }
}

#[test]
fn rows_divide_into_boards_only_where_that_is_clear() {
    let boards = |options: &str, text: &str| {
        json_lines(&output(&format!("solve lights --json {options}"), text)).len()
    };
    let square = "----\n".repeat(4);
    assert_eq!(boards("", &format!("{square}\n{square}")), 2);
    assert_eq!(boards("", &"---\n".repeat(6)), 1);
    assert_eq!(boards("", &"---\n\n".repeat(5)), 1);
    assert_eq!(boards("--size 4", &square.repeat(3)), 3);
    assert_eq!(boards("--size 12x4", &square.repeat(3)), 1);
    for unclear in [square.repeat(3), "---\n---\n\n---\n---\n".into()] {
        assert_says(&refusal("solve lights", unclear), &["--size"]);
    }
}

#[test]
fn a_flip_id_is_read_with_its_link_or_its_label() {
    let id = "3x3:d074191345d1644c17058,f68";
    let pasted = format!("https://example.org/js/flip.html#{id}\nGame ID: {id}");
    assert_eq!(output("solve lights", pasted), output("solve lights", id).repeat(2));
}

#[test]
fn a_flip_seed_is_called_one_however_it_is_pasted() {
    for seed in [
        "https://example.org/js/flip.html#3x3c%23123456",
        "#3x3c%23123456",
        "Random seed: 3x3r#123456",
    ] {
        assert_says(&refusal("solve lights", seed), &["this is a random seed"]);
    }
}

#[test]
fn the_judges_console_gives_its_cases_and_nothing_else() {
    let console = "\
테스트 1
입력값 〉\t[[1, 0, 0, 3], [2, 0, 0, 0], [0, 0, 0, 2], [3, 0, 1, 0]], 1, 0
기댓값 〉\t14
실행 결과 〉\t실행한 결괏값 16이 기댓값 14과 다릅니다.
출력 〉\t[[1, 1]], 0, 0
[[2, 2]], 0, 0
1 2 3
테스트 2
입력값 〉\t[[3, 0, 0, 2], [0, 0, 1, 0], [0, 1, 0, 0], [2, 0, 0, 3]], 0, 1
기댓값 〉\t16
실행 결과 〉\t테스트를 통과하였습니다.
테스트 결과 (~˘▾˘)~
2개 중 1개 성공
";
    assert_eq!(output("solve pairs", console), "14\n16\n");
    let mistyped = "[[1,1]], 0, 0\nboard = [1,1]], row = 0, col = 0";
    assert_says(&refusal("solve pairs", mistyped), &["<stdin>:2:"]);
}

#[test]
fn bars_part_rows_but_a_table_is_not_taken_for_boards() {
    let clean = output("solve lights --target 111/000/101", "101/010/110");
    for barred in ["101|010|110", "1 0 1 | 0 1 0 | 1 1 0", "+-+|-+-|++-|"] {
        assert_eq!(output("solve lights --target 111|000|101", barred), clean);
    }
    for table in ["1|0|1\n0|1|0\n1|1|0", "|---|---|\n|1|0|"] {
        assert_says(&refusal("solve lights", table), &["`|` is not a cell"]);
    }
    assert_eq!(
        output("solve lights --symbols -|", "--|\n|||\n---"),
        output("solve lights", "001/111/000")
    );
}
