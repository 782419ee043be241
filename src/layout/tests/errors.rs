//! Mistakes in files and inputs get their place and their remedy, and nothing panics or hangs.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::corpus::{FILES, ROADS};
use super::{drawn, layout};
use crate::layout::{LARGEST_FILE, ProblemFile, draft};
use crate::problem::Draw;
use crate::{Random, seeded};

const SMALL: Draw = Draw { size: 4, is_full: false, is_extreme: true };

#[test]
fn a_mistake_in_a_file_is_pointed_at() {
    let mistakes = [
        ("n; 1 <= N <= 5", "2:6: `N` is not in the layout, but `n` is"),
        ("n; n <= 5", "1:1: `n` has no lower limit"),
        ("n; a[n]; n <= 5; 1 <= a <= 2", "1:1: `n` has no lower limit"),
        ("n x; 1 <= n <= 5", "1:3: `x` has no limits"),
        ("n n; 1 <= n <= 5", "1:3: `n` stands in the layout already"),
        ("a[n]; n; 1 <= a, n <= 5", "1:3: `n` is needed here"),
        ("s; s ~ [a-z]+", "2:4: this text may be of any length"),
        ("s; s ~ [a-z", "2:5: this pattern cannot be read"),
        ("x; 0 <= x <= 10^30", "1:1: the limits of `x` reach beyond 2^64"),
        ("repeat 3:; x; 1 <= x <= 2", "1:10: this repeats nothing"),
        ("x;   y; 1 <= x, y <= 2", "2:3: this line is not indented"),
        ("a[2]; b[3]; 1 <= a <= b <= 5", "3:11: `a` and `b` run along lists of different lengths"),
        ("a[2]; 1 <= a <= 5; a[0] == 1", "3:3: there is no such place"),
        ("repeat k: x; y; 1 <= k, x, y <= 2", "1:1: an input would not show what `k` is"),
        ("refrence: a.py", "1:1: `refrence` is no setting"),
        ("time: soon", "1:7: `time` needs a value such as `time: 2`"),
        ("# nothing", "1:1: this file says nothing"),
        ("x; 5 <= x <= 3", "2:6: no input can keep this limit"),
        ("a[9]; 1 <= a <= 8; distinct(a)", "3:1: no input can keep this limit"),
        ("x y; 1 <= x, y <= 10^18; x < y; y < x", "no input"),
        ("x; 1 <= x <= 10^18; x % 4 == 1; x % 2 == 0", "no input"),
        ("a[5]; a in {2, 4}; sum(a) == 15", "3:5: no input was found"),
        ("a[10^9]; 0 <= a <= 1", "1:3: no input was found"),
    ];
    for (file, wanted) in mistakes {
        let parsed = ProblemFile::parse("p", &file.replace("; ", "\n"));
        let error = parsed
            .and_then(|file| file.layout.draw(&mut seeded(1), SMALL))
            .expect_err(file)
            .to_string();
        assert!(error.contains(wanted), "{file}\n{error}");
    }
}

#[test]
fn a_file_past_the_stated_limits_is_refused() {
    let brackets = format!("x\n1 <= x <= {}1{}", "(".repeat(99), ")".repeat(99));
    let repeats = "repeat 1: ".repeat(9) + "x\n1 <= x <= 2";
    for (file, wanted) in
        [("#".repeat(LARGEST_FILE + 1), "64 KiB"), (brackets, "24 deep"), (repeats, "8 deep")]
    {
        assert!(ProblemFile::parse("p", &file).unwrap_err().to_string().contains(wanted));
    }
}

#[test]
fn a_broken_limit_is_named_with_its_place_in_the_input() {
    let faults = [
        ("1 0/5", "in:1:1: n = 1 breaks the limit `2 <= n <= 100,000` (test.problem:4)"),
        ("3 3/1 2 3/1 2 1/2 3 1", "in:1:3: k = 3, n = 3 breaks the limit `0 <= k < n`"),
        ("3 0/1 2 3000000000", "in:2:5: a[3] = 3000000000 breaks"),
        ("3 0/1 2/1 2 1/2 3 1", "in:2:4: this list should have 3 values, and has 2"),
        ("3 0/1 2 3/1 2 1//2 4 1", "in:5:3: v = 4, n = 3 breaks"),
        ("3 0/1 2 3/1 2 1/2 1 1", "in:4:3: u = 2, v = 1 breaks the limit `tree(u, v)`"),
        ("3 0/1 2 3/1 2 1", "in:3:6: `u` should be a whole number, not the end of the input"),
        ("2 0/1 2/1 2 1/7", "in:4:1: the input should end here, but goes on with `7`"),
    ];
    for (text, wanted) in faults {
        let error = layout(ROADS).read("in", &text.replace('/', "\n")).unwrap_err().to_string();
        assert!(error.starts_with(wanted), "{error}");
    }
}

#[test]
fn inputs_are_read_as_people_save_them() {
    let roads = layout(ROADS);
    for saved in ["\u{feff}2 0\r\n1 2 \r\n\r\n1  2\t3", "\n２　0\r1 2\r1 2 3\n\n\n"] {
        assert_eq!(roads.read("in", saved).unwrap().text(), "2 0\n1 2\n1 2 3\n");
    }
    let call = layout("f(nums[n], k); 0 <= n, nums, k <= 9");
    for printed in ["nums = [1, 2], k = 3", "[1,2]\n3\n", "[ 1,\n 2 ]\t3"] {
        assert_eq!(call.read("in", printed).unwrap().text(), "[1,2], 3\n");
    }
}

/// Deletes, repeats and inserts pieces of a text.
fn mangled(text: &str, random: &mut Random) -> String {
    let pieces = "n|a|i|0|1|-|^|9999999999999999999|<|==|(|)|[|]|{|}|\"|,|:|\n|\n  | |~|*|.5|_|가|\\|%| in | or |repeat |either: |sum(a)|len(s)|[i]|[n]|#";
    let pieces: Vec<_> = pieces.split('|').chain(["|"]).collect();
    let mut characters: Vec<_> = text.chars().collect();
    for _ in 0..random.random_range(1..4) {
        let start = random.random_range(0..=characters.len());
        let end = characters.len().min(start + random.random_range(0..4));
        let piece = if random.random() { pieces.choose(random).unwrap() } else { "" };
        characters.splice(start..end, piece.chars());
    }
    characters.into_iter().collect()
}

#[test]
fn mangled_files_are_refused_or_work() {
    let mut random = seeded(1);
    let mut working = 0;
    for file in FILES.iter().cycle().take(super::rounds(6000)) {
        let file = mangled(&file.replace("; ", "\n"), &mut random);
        let attempt = std::panic::catch_unwind(|| {
            let layout = ProblemFile::parse("p", &file).ok()?.layout;
            let input = layout
                .draw(&mut seeded(1), SMALL)
                .ok()
                .filter(|input| input.text().len() < 1000)?;
            assert_eq!(
                layout.read("in", input.text()).map_err(|error| error.to_string()).as_ref(),
                Ok(&input)
            );
            layout.simpler(&input).take(20).for_each(|step| drop(step()));
            Some(())
        });
        working += attempt.unwrap_or_else(|_| panic!("{file}")).iter().count();
    }
    assert!(working > 100);
}

#[test]
fn mangled_inputs_are_refused_or_read_back_and_can_be_drafted_from() {
    let mut random = seeded(2);
    for file in FILES {
        let layout = layout(file);
        for input in drawn(&layout, 4, super::rounds(40) as u64) {
            let text = mangled(input.text(), &mut random);
            if let Ok(read) = layout.read("in", &text) {
                assert_eq!(layout.read("in", read.text()).ok(), Some(read), "{file}");
            }
            if random.random_ratio(1, 8) && !text.trim().is_empty() {
                draft(&[("in", &text)]).unwrap_or_else(|error| panic!("{text}\n{error}"));
            }
        }
    }
}
