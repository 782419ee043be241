//! What is guessed from samples.

use itertools::Itertools;

use super::corpus::FILES;
use super::{drawn, layout};
use crate::layout::draft;

#[test]
fn counts_are_seen_to_govern_what_follows() {
    let guesses: &[(&[&str], &str)] = &[
        (&["3/4 9 2", "2/7 7"], "n; a[n]; 2 <= n <= 3; 2 <= a <= 9"),
        (&["2 4/1 0 0 1/0 1 1 1"], "n m; g[n][m]; 2 <= n <= 2; 4 <= m <= 4; 0 <= g <= 1"),
        (&["2 3/.#./##S"], "n m; repeat n: s; 2 <= n <= 2; 3 <= m <= 3; s ~ [#.S]{m}"),
        (&["3 4/0010/1001/1111"], "repeat n: s; 3 <= n <= 3; 4 <= m <= 4; s ~ [01]{m}"),
        (
            &["4/1 2 70/2 3 50/2 4 60"],
            "repeat n - 1: u v x; 4 <= n <= 4; 1 <= u, v <= n; 50 <= x <= 70; tree(u, v)",
        ),
        (&["2/0011/0101/1000//1110/1110/0111"], "t; repeat t:;     repeat 3: s"),
        (&["5 2/1 5/2 3"], "n m; repeat m: u v"),
        (&["2/3/5 6 7/2/8 9"], "t; repeat t:;     n;     a[n]; 2 <= t <= 2"),
        (&["3/92 83 71/95 87 74/2/20 20/20 20/0"], r#"repeat t:;     n;     a[n];     b[n]; "0""#),
        (&["4/push 5/pop/push 7/top"], r#"repeat n: either: "pop" | "push" x | "top""#),
        (&["4/1 5 6/2 7/1 8 9/2 3"], r#"repeat n: either: "1" x y | "2" z"#),
        (
            &["5/7/3 8/8 1 0/2 7 4 4/4 5 2 6 5"],
            "n; repeat i in 1..n: a[i]; 5 <= n <= 5; 0 <= a <= 8",
        ),
        (&["3/1/2 3/3 5 6"], "n; repeat i in 1..n: a[i]"),
        (&["2/7/3 8"], "n; m; a[n]"),
        (&["5/7 1 1/3/8 1/2 7 4 4/9 5"], "n; repeat n: a[m]"),
        (&["1.5 -2", "0.25 3"], "x y; 0.25 <= x <= 1.50; -2 <= y <= 3"),
        (
            &["[5,1,3], [2,2,6]", "[2], [1]"],
            "solution(a[n], b[n]); 1 <= n <= 3; 1 <= a <= 5; 1 <= b <= 6",
        ),
        (&[r#"3, [[1,2],[2,3],[3,1]], "ab""#], "solution(x, [repeat x: y z], s)"),
        (&["nums = [1,2], k = 9"], "solution(nums[n], k)"),
    ];
    for (samples, wanted) in guesses {
        let texts = samples.iter().map(|sample| sample.replace('/', "\n")).collect_vec();
        let file = draft(&texts.iter().map(|text| ("sample", &**text)).collect_vec()).unwrap();
        let lines =
            file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).join("; ");
        assert!(lines.contains(wanted), "{file}");
    }
}

#[test]
fn any_samples_give_a_file_that_reads_them_and_draws() {
    for file in FILES {
        let inputs = drawn(&layout(file), 5, 3);
        let samples = inputs
            .iter()
            .map(|input| ("sample", input.text()))
            .filter(|(_, text)| !text.trim().is_empty())
            .collect_vec();
        let drafted = draft(&samples).unwrap_or_else(|error| panic!("{samples:?}\n{error}"));
        let drafted = layout(&drafted);
        assert!(samples.iter().all(|(name, text)| drafted.read(name, text).is_ok()));
        assert_eq!(drawn(&drafted, 5, 2).len(), 2);
    }
}
