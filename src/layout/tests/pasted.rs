//! Limits as statements print them are read, or get their remedy.

use super::layout;
use crate::layout::ProblemFile;

fn parse(file: &str) -> crate::Result<ProblemFile> {
    ProblemFile::parse("p", &file.replace("; ", "\n"))
}

#[test]
fn a_range_over_every_place_changes_nothing() {
    let limits = [
        ("A[N]", "1 ≤ A_i ≤ N", "(1 ≤ i ≤ N)"),
        ("A[N]", "1 ≤ A_i ≤ 9", "(0 ≤ i < N)."),
        ("A[N]", "1 ≤ A[i] ≤ i", "(1 ≤ i ≤ N)"),
        ("A[N]", "1 ≤ A ≤ 9; A_i < A_{i+1}", "(1 ≤ i ≤ N - 1)"),
        ("A[N]", "1 ≤ A ≤ 9; A_{i-1} < A_i", "(1 < i ≤ N)"),
        ("A[N][2]", "1 ≤ A_{i,j} ≤ 9", "(1 ≤ i ≤ N, 1 ≤ j ≤ 2)"),
        ("A[N][N]", "1 ≤ A_{i,j} ≤ 9", "(1 ≤ i, j ≤ N)"),
        ("repeat N - 1: U V", "1 ≤ U_i ≤ N, 1 ≤ V_i ≤ N", "(1 ≤ i < N)"),
        ("repeat i in 2..N: P", "1 ≤ P_i < i", "(2 ≤ i ≤ N)"),
        ("repeat N: S", "S ~ a+; 1 ≤ |S_i| ≤ 5", "(1 ≤ i ≤ N)"),
    ];
    for (line, limit, range) in limits {
        let [plain, ranged] = ["", range].map(|range| {
            let layout = layout(&format!("N; {line}; 2 ≤ N ≤ 5; {limit} {range}"));
            super::drawn(&layout, 5, 8).iter().map(|it| it.text().to_owned()).collect::<Vec<_>>()
        });
        assert_eq!(plain, ranged, "{limit} {range}");
    }
}

#[test]
fn what_is_not_read_gets_its_remedy() {
    let remedies = [
        ("1 ≤ A_1 < A_2 < ... < A_N ≤ 100", "write `A[i] < A[i + 1]`"),
        (r"A_1 \geq A_2 \geq \cdots \geq A_N", "write `A[i] >= A[i + 1]`"),
        ("A_1 + … + A_N ≤ 9", "write `sum(A)`"),
        ("b_1 b_2 ... b_N", "`b[N]`"),
        ("b1, b2, …, bn", "`b[n]`"),
        ("A_i ≠ A_j", "`distinct(A)`"),
        ("A[i] != A[j]", "`distinct(A)`"),
        ("A_i ≠ A_j (i ≠ j)", "`distinct(A)`"),
        ("A_i ≠ A_j (1 ≤ i < j ≤ N)", "`distinct(A)`"),
        ("(A_i, B_i) ≠ (A_j, B_j) (i ≠ j)", "`distinct(A, B)`"),
        ("A_i ≤ 5 (2 ≤ i ≤ N)", "5:9: a range is read only"),
        ("A_i ≤ 5 (1 ≤ i < N)", "a range is read only"),
        ("A_i ≤ i (0 ≤ i < N)", "a range is read only"),
        ("A_i ≤ A_j (1 ≤ i < j ≤ N)", "a range is read only"),
        ("A_i ≤ 5 (N ≤ 3)", "a range is read only"),
        ("x1; 0 ≤ x_1 ≤ 5", "`x_1` is not in the layout, but `x1` is; write"),
        ("s[N]; t[N]; s ~ a|b; subset(t, s)", "`t` has no pattern"),
        ("N ≤ 1000 000", "the line should end here"),
        ("N ≤ 10 00", "the line should end here"),
    ];
    for (lines, wanted) in remedies {
        let error = parse(&format!("N; A[N]; 1 ≤ N ≤ 5; 1 ≤ A ≤ 9; {lines}")).expect_err(lines);
        assert!(error.to_string().contains(wanted), "{lines}\n{error}");
    }
}

#[test]
fn unequal_places_that_an_empty_array_keeps_get_a_note() {
    let file = parse("n; a[n]; 0 <= n, a <= 5; a[i] != a[j]").unwrap();
    assert!(file.layout.read("in", "0\n").is_ok());
    assert!(file.notes[0].to_string().ends_with("write `distinct(a)`"));
}

#[test]
fn a_bound_that_may_have_lost_its_superscript_gets_one_note() {
    let limits: &[(&str, &[&str])] = &[
        ("1 <= x <= 105", &["p:2: 105: did you mean 10^5?"]),
        ("-109 <= x <= 109", &["p:2: 109: did you mean 10^9?"]),
        (
            "1 ≤ x ≤ 2⋅104; x < 1018",
            &["p:2: 104: did you mean 10^4?", "p:3: 1018: did you mean 10^18?"],
        ),
        ("-231 <= x <= 231 - 1", &["p:2: 231: did you mean 2^31?"]),
        ("103 <= x <= 10^5; x != 105; x % 107 < 110", &[]),
        ("x in {104, 105}", &[]),
        ("0 <= x <= 1.05", &[]),
    ];
    for (limits, wanted) in limits {
        let notes = parse(&format!("x; {limits}")).unwrap().notes;
        assert_eq!(notes.len(), wanted.len(), "{limits}");
        for (note, wanted) in notes.iter().zip(*wanted) {
            assert!(note.to_string().starts_with(wanted), "{note}");
        }
    }
}
