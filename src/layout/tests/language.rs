//! The meaning of version 1 of the format. Stored files rely on every row: add to these, and change none.

use super::layout;
use crate::layout::ProblemFile;

/// A file, inputs that it allows, and inputs that it refuses. `/` is a line break in an input.
const MEANINGS: &[(&str, &[&str], &[&str])] = &[
    // The layout.
    ("n k; 1 <= n, k <= 9", &["1 9"], &["1", "1 2 3", "1/2", "1 x", "1.0 2", "0 1", "1 10"]),
    ("k a[k]; 0 <= k, a <= 3", &["0", "2 3 0"], &["2 1", "1 1 1", "2/1 1"]),
    ("n m; g[n][m]; 1 <= n, m, g <= 3", &["2 3/1 2 3/3 2 1"], &["2 3/1 2/3 3/2 1", "2 1/1"]),
    (r#""{h}:{m:02}"; "0 0"; 0 <= h, m < 60"#, &["7:05/0 0"], &["7 05/0 0", "7:05", "7:05/00"]),
    (r#"a; ""; b; 1 <= a, b <= 2"#, &["1//2"], &["1 2"]),
    ("n; repeat n:;   k;   repeat k: x y; 0 <= n, k, x, y <= 2", &["2/0/1/2 2", "0"], &["1/2/1 1"]),
    ("n; repeat i in 2..n: p; 1 <= n <= 9; 1 <= p < i", &["1", "3/1/2"], &["3/2/1", "3/1/1/1"]),
    (
        r#"repeat 2: either: "1" i x | "2" l r; 1 <= i, x <= 5; 1 <= l <= r <= 5"#,
        &["1 5 1/2 1 5"],
        &["2 5 1/1 1 1", "3 1 1/1 1 1"],
    ),
    (
        "solution(n, a[n], [repeat n: u v], [repeat n: x], s); 1 <= n, a, u, v, x <= 2; s ~ ab?",
        &[r#"1, [2], [[1,2]], [2], "ab""#],
        &[r#"1, [2], [1,2], [2], "ab""#, "1, [2], [[1,2]], [2], ab"],
    ),
    ("f(ok); ok in {true, false}", &["true", "false"], &["1"]),
    // Hidden lengths.
    ("a[n]; b[n]; 1 <= n <= 3; 0 <= a, b <= 9", &["1 2/3 4"], &["1 2/3", "1 1 1 1/1 1 1 1"]),
    ("repeat t: a[k]; 1 <= t, k <= 2; 0 <= a <= 9", &["1/2 3"], &["1/2/3", ""]),
    (
        r#"repeat t: a b; "0 0"; 1 <= t <= 3; 0 <= a, b <= 9"#,
        &["0 1/1 0/0 0"],
        &["0 0", "1 1/0 0/1 1/0 0", "1 1"],
    ),
    ("n; a[n]; x; 0 <= n, a, x <= 9", &["0//5"], &["0/1/5"]),
    // Limits.
    ("l r; 1 <= l < r <= 3", &["2 3"], &["2 2", "3 4"]),
    ("x y; 3 >= x > y >= 0; x != 2; x + y == 3", &["3 0"], &["2 1", "3 1"]),
    ("x y; -1 <= x, y <= 1; x != 0 or y != 0; not (x == 1 and y == 1)", &["0 -1"], &["0 0", "1 1"]),
    (
        "x y; -9 <= x, y <= 9; abs(x) == min(6, max(y, 2)); gcd(x, y) == 2",
        &["-6 8"],
        &["3 3", "6 4"],
    ),
    ("p; 0 <= p <= 2^64; prime(p)", &["2", "18446744073709551557"], &["1", "561", "3215031751"]),
    ("d; d in {-1, 1}", &["-1"], &["0"]),
    (
        "a[3]; x; b[2]; 1 <= a, b, x <= 9; x in a; subset(b, a)",
        &["1 2 2/1/2 2"],
        &["1 2 2/3/1 2", "1 2 2/1/1 1"],
    ),
    (
        "g[2][2]; 0 <= g <= 9; g[1][1] == 1; g[i][j] == g[j][i]",
        &["1 5/5 0"],
        &["0 5/5 1", "1 5/4 0"],
    ),
    ("a[3]; 0 <= a <= 9; a[i] < a[i + 1]", &["1 2 9"], &["1 2 2", "2 1 3"]),
    ("x; -4.000 <= x <= 4.000", &["-4.000", "0.125"], &["4.001", "0.1255"]),
    (
        "m; s; op; 1 <= m <= 3; s ~ [.#]{m}; op ~ push|pop",
        &["2/.#/pop"],
        &["2/.#./pop", "1/./pops", "1/./pus"],
    ),
    (
        "repeat 2: x y; 1 <= x, y <= 3; distinct(x, y); sorted(x)",
        &["1 1/1 2"],
        &["1 1/1 1", "2 1/1 2"],
    ),
    (r#"repeat 2: row; row ~ [.S]{2}; count(row, "S") == 1"#, &["../S."], &["../..", "S./S."]),
    (
        "n; repeat 2: u v; 1 <= u, v <= n <= 4; tree(u, v)",
        &["3/3 1/2 1"],
        &["3/1 2/2 1", "4/1 2/2 3", "2/1 2/1 2"],
    ),
    ("repeat 3: u v; 0 <= u, v <= 2; connected(u, v)", &["0 1/1 1/2 0"], &["0 1/1 0/2 2"]),
    ("repeat 2: u v; 1 <= u, v <= 9; simple(u, v)", &["1 2/8 9"], &["1 2/2 1", "1 2/3 3"]),
    // Pasted limits.
    ("N; A[N]; 1 ≤ N ≤ 100,000; 1 ≤ A_i ≤ 2×10^5", &["1/200000"], &["1/200001"]),
    ("N M; 1 ≤ N ≤ 1e9, 1 ≤ M ≤ 1.5 * 10^1", &["1000000000 15"], &["1000000001 1", "1 16"]),
    (r"N S; $1 \leq N \le 10^{2}$; S ~ a+; 2 ≦ |S| ≦ 2N", &["1 aa"], &["1 aaa", "101 aa"]),
    ("A[2]; １ ＜＝ Aᵢ ＜＝ 10²; A_i ≠ A_{i+1}", &["100 1"], &["101 1", "5 5"]),
    ("x; -2^64 <= x <= 2^64", &["-18446744073709551616"], &["18446744073709551617"]),
    ("N M; (1 ≤ N ≤ 1,000, 1 ≤ M ≤ 10,000)", &["1000 10000"], &["1001 1", "1 10001"]),
    ("n m; 0 ≦ n ≦ 5.; 1≤m≤10^2。", &["5 100"], &["6 1", "1 101"]),
    ("n m; 1 ≤ n ≤ 100 000; 1 ≤ m ≤ 1\u{2009}000\u{202f}000", &["100000 1000000"], &["100001 1"]),
    ("1 100 s; s ~ a.", &["1 100 ab"], &["1100 ab", "1 100 a"]),
    ("N; A[N]; 1 ≤ N ≤ 3; 1 ≤ A_i ≤ N (1 ≤ i ≤ N)", &["2/2 2"], &["2/1 3"]),
    ("i j; a[2]; 1 <= i, j, a <= 2; a[i] != a[j]", &["1 2/2 1"], &["1 2/1 1"]),
    ("n; 1 <= n <= 105", &["105"], &["106"]),
    // The fine print.
    (r##"s "a #" # a remark; s ~ [ab#]#? # another"##, &["## a #"], &["a a"]),
    ("a b; 1 <= a <= 100,000,1 <= b <= max(1,100)", &["100000 100"], &["1 101"]),
    ("x; x in {1,100}", &["100"], &["1100"]),
    ("x; -99 <= x <= 99; x == -2^2 + 2^3^0 + -7 / 2 + -7 % 3", &["-4"], &["-3"]),
    (
        "a b; 0 <= a, b <= 2^64; a * b * a % 10 == 6",
        &["18446744073709551616 18446744073709551616"],
        &["18446744073709551615 18446744073709551616"],
    ),
    ("n N; 1 <= n <= 2; 3 <= N <= 4", &["1 3"], &["3 1"]),
    ("n; a[n]; repeat n: b; 1 <= n <= 2; 1 <= a < b <= 9", &["2/1 5/2/6"], &["2/1 5/6/2"]),
    (
        "repeat 2:;   n;   a[n]; 1 <= n, a <= 3; distinct(a); sum(n) <= 4; sum(a) <= 4",
        &["2/1 3/2/1 3"],
        &["2/1 1/1/1", "2/2 3/1/1"],
    ),
    ("a b; 1 <= a, b <= 3; distinct(a, b)", &["1 2"], &["2 2"]),
    ("a[3]; 0 <= a <= 99; count(a, 1) == 1", &["11 1 10"], &["11 0 10"]),
];

#[test]
fn version_1_keeps_its_meaning() {
    for (file, allowed, refused) in MEANINGS {
        let layout = layout(file);
        for text in allowed.iter().map(|text| text.replace('/', "\n") + "\n") {
            let input =
                layout.read("input", &text).unwrap_or_else(|error| panic!("{file}\n{error}"));
            assert_eq!(input.text(), text, "{file}");
        }
        for text in *refused {
            assert!(
                layout.read("input", &text.replace('/', "\n")).is_err(),
                "{file} allows {text}"
            );
        }
        for input in super::drawn(&layout, 6, 8) {
            assert_eq!(layout.read("input", input.text()).ok(), Some(input), "{file}");
        }
    }
}

#[test]
fn settings_stand_anywhere() {
    let file = "\u{feff}reference： my brute.py # slow\r\nn\rorder: any\n time: 1.5\nmemory: 256\n1 <= n <= 2\ntolerance: 1e-6\nchecker: C:\\a#b.cpp\nvalidator: v.py\ngenerator: g.py\nsamples: 例（1）";
    let expected = crate::layout::Settings {
        reference: Some("my brute.py".into()),
        checker: Some("C:\\a#b.cpp".into()),
        validator: Some("v.py".into()),
        generator: Some("g.py".into()),
        samples: Some("例（1）".into()),
        tolerance: Some(1e-6),
        any_order: true,
        time: Some(std::time::Duration::from_millis(1500)),
        memory: Some(256),
    };
    assert_eq!(ProblemFile::parse("file", file).unwrap().settings, expected);
    assert!(layout("generator: gen.py").is_empty());
}

#[test]
fn the_files_in_the_manual_can_be_drawn() {
    let page = include_str!("../../../docs/problem-files.md");
    let files: Vec<_> =
        page.split("```problem\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert!(files.len() >= 3);
    for file in files {
        assert_eq!(super::drawn(&layout(file), 10, 8).len(), 8);
    }
}

#[test]
fn bare_numbers_are_read_as_those_with_spare_spaces_are() {
    let files = [
        "n\nrepeat n: a b\n1 <= n <= 9\n1 <= a, b <= 9",
        "n\nrepeat k: a b\n\"0 0\"\n1 <= n <= 9\n0 <= k <= 9\n1 <= a, b <= 9",
        "n\nrepeat k: a b\n\"0 0\"\n1 <= n <= 9\n0 <= k <= 9\n0 <= a, b <= 9",
        "n\nrepeat k: a b\n1 <= n <= 9\n0 <= k <= 9\n0 <= a, b <= 9",
    ];
    let lines = ["1 2\n", "0 0\n", "0 3\n", "4 10\n", "5\n", "6 7 8\n", "9 9", "\n"];
    for file in files {
        let layout = crate::layout::ProblemFile::parse("", file).unwrap().layout;
        let mut accepted = 0;
        for (a, b, c) in itertools::iproduct!(lines, lines, lines) {
            let text = format!("3\n1 1\n{a}{b}{c}");
            let spaced = layout.read("", &text.replace('\n', " \n")).ok();
            assert_eq!(layout.read_unprinted("", &text).ok(), spaced, "{file}: {text}");
            accepted += usize::from(spaced.is_some());
        }
        assert!(accepted > 0, "{file}");
    }
}
