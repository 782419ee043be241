//! Codeforces 275A: the 3 x 3 lights, all on at first, after so many presses of each.

use itertools::Itertools;

use super::format::{Case, Mistake, Rules};
use super::{At, Format, Judge, Kind};
use crate::picture::{Cell, Grid, Paint, Picture};
use crate::{Result, Size, message};

pub const JUDGE: Judge = Judge {
    name: "codeforces-275A",
    aliases: &[],
    titles: &["Lights Out"],
    seconds: At::None,
    kind: Kind::Format(Format {
        layout: "
            presses[3][3]
            0 <= presses <= 100",
        samples: &[
            ("1 0 0\n0 0 0\n0 0 1\n", "001\n010\n100\n"),
            ("1 0 1\n8 8 8\n2 0 3\n", "010\n011\n100\n"),
        ],
        ..Format::of(&Replay)
    }),
};

struct Replay;

const SIZE: Size = Size::square(3);

/// How often each light is toggled, if a press reaches the cells at these distances.
fn toggles(case: &Case, reaches: fn(usize, usize) -> bool) -> Vec<u32> {
    let presses = case.get::<Vec<Vec<u32>>>("presses");
    let cells = || itertools::iproduct!(0..SIZE.rows, 0..SIZE.columns);
    let total = |(row, column): (usize, usize)| {
        let near = cells().filter(|&(r, c)| reaches(r.abs_diff(row), c.abs_diff(column)));
        near.map(|(r, c)| presses[r][c]).sum()
    };
    cells().map(total).collect()
}

fn cross(down: usize, across: usize) -> bool {
    down + across <= 1
}

fn lights(toggles: &[u32], start: u32, between: &str) -> String {
    let row = |row: &[u32]| row.iter().map(|count| (start + count) % 2).join(between) + "\n";
    toggles.chunks(SIZE.columns).map(row).collect()
}

impl Rules for Replay {
    fn output(&self, case: &Case) -> Result<String> {
        Ok(lights(&toggles(case, cross), 1, ""))
    }

    fn picture(&self, case: &Case) -> Result<Picture> {
        let toggles = toggles(case, cross);
        let grid = |caption, numbers: &[u32]| {
            let cell = |number: &u32| Cell {
                label: number.to_string(),
                paint: if number % 2 == 1 { Paint::Color(0) } else { Paint::Blank },
                is_marked: false,
            };
            let cells = numbers.iter().map(cell).collect();
            Grid {
                caption,
                note: "".into(),
                columns: SIZE.columns,
                origin: 1,
                indents: Vec::new(),
                cells,
                path: Vec::new(),
            }
        };
        let lit = toggles.iter().map(|count| 1 - count % 2).collect_vec();
        let mut picture = Picture::new(message!("replay-title", count = lit.iter().sum::<u32>()));
        picture.grids([
            grid(message!("replay-presses"), &case.get::<Vec<Vec<u32>>>("presses").concat()),
            grid(message!("replay-toggles"), &toggles),
            grid(message!("replay-lights"), &lit),
        ]);
        picture.text(message!("replay-why"));
        Ok(picture)
    }

    fn mistakes(&self) -> Vec<Mistake<'_>> {
        vec![
            Mistake::printing("starts-off", message!("mistake-starts-off"), |case| {
                Some(lights(&toggles(case, cross), 0, ""))
            }),
            Mistake::printing("diagonals", message!("mistake-diagonals"), |case| {
                Some(lights(&toggles(case, |down, across| down.max(across) <= 1), 1, ""))
            }),
            Mistake::printing("spaces", message!("mistake-spaces"), |case| {
                Some(lights(&toggles(case, cross), 1, " "))
            }),
        ]
    }
}
