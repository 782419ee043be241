//! Every problem by brute force, from its text, with none of the product's readers or solvers.

use itertools::Itertools;

use super::brute::*;

/// The output, or nothing for an input that the judge promises not to give.
pub fn solve(name: &str, text: &str) -> Option<String> {
    let words = &mut Words::new(text);
    let json = format!("[{text}]");
    let grids = || serde_json::from_str::<Vec<Grid>>(&json).unwrap();
    let count = |grid: Grid| fewest(chased(&grid, 2));
    let inverted = |grid: Grid| difference(&grid, &vec![vec![1; 20]; 20]);
    let output = match name {
        "acwing-95" => {
            words.cases(|words| or(count(words.rows(5, '0')).filter(|&it| it <= 6), "-1"))
        }
        "acwing-1208" => {
            let cells = difference(&words.rows(1, 'o'), &words.rows(1, 'o'));
            blocks(&cells, 1, 2)?.to_string()
        }
        "algospot-CLOCKSYNC" => words.cases(|words| {
            or(fewest(tried(&hours(words.numbers(16)), &lettered(CLOCKSYNC), 4)), "-1")
        }),
        "boj-1080" => {
            let rows = words.numbers(2)[0];
            or(blocks(&difference(&words.rows(rows, '1'), &words.rows(rows, '1')), 3, 3), "-1")
        }
        "boj-2138" => {
            words.word();
            or(count(difference(&words.rows(1, '1'), &words.rows(1, '1'))), "-1")
        }
        "boj-9079" => words.cases(|words| {
            let cells = words.rows(9, 'H').concat();
            let switches = lettered("ABC DEF GHI ADG BEH CFI AEI CEG");
            let boards = [cells.iter().map(|cell| 1 - cell).collect(), cells];
            or(fewest(boards.iter().flat_map(|cells| tried(cells, &switches, 2))), "-1")
        }),
        "boj-11968" => {
            let count = words.number();
            let elsie = words.rest();
            let bessie = (1..=2 * count).filter(|card| !elsie.contains(card)).collect_vec();
            best(&bessie, &elsie, [0, 0, 1]).0.to_string()
        }
        "boj-14927" => {
            let side = words.number();
            or(count(words.grid(side, side)), "-1")
        }
        "boj-14939" => or(count(words.rows(10, 'O')), "-1"),
        "codeforces-275A" => {
            let presses = words.rest();
            let mut lights = [1; 9];
            for (cells, times) in
                lettered("ABD ABCE BCF ADEG BDEFH CEFI DGH EGHI FHI").iter().zip(presses)
            {
                cells.iter().for_each(|&cell| lights[cell] ^= times & 1);
            }
            lights.chunks(3).map(|row| row.iter().join("")).join("\n")
        }
        "codeforces-777B" => {
            let [sherlock, moriarty] = digits(text);
            let score = |points| best(&moriarty, &sherlock, points).0;
            format!("{}\n{}", -score([-1, 0, 0]), score([0, 0, 1]))
        }
        "codeforces-1999B" => {
            words.cases(|words| two_cards(&words.numbers(4), |won, lost| won > lost))
        }
        "kattis-flipfive" => words.cases(|words| or(count(words.rows(3, '*')), "none")),
        "leetcode-870" => {
            let [first, second] = halves(words.rest());
            format!("{:?}", best(&first, &second, [0, 0, 1]).1)
        }
        "leetcode-995" | "leetcode-3191" => {
            let mut bits = words.rest();
            let window = if name == "leetcode-995" { bits.pop()? } else { 3 };
            or(blocks(&vec![bits.iter().map(|&bit| 1 - bit as u8).collect()], 1, window), "-1")
        }
        "leetcode-1284" => or(count(grids().remove(0)), "-1"),
        "luogu-P1213" => moves(&hours(words.rest()), CLOCKS)?,
        "luogu-P2040" => count(inverted(words.grid(3, 3)))?.to_string(),
        "luogu-P2962" => {
            let lights = words.numbers(2)[0];
            let edges = words.rest().into_iter().tuples().flat_map(|(u, v)| [(u, v), (v, u)]);
            fewest(tried(&vec![1; lights], &wired(lights, edges), 2))?.to_string()
        }
        "openjudge-2811" => {
            matrix(&chased(&words.grid(5, 6), 2).into_iter().exactly_one().ok()?, 6)
        }
        "poj-1166" => moves(&words.grid(3, 3).concat(), CLOCKS)?,
        "poj-1222" => {
            let numbers = 1..=words.number();
            let mut presses = || matrix(&chased(&words.grid(5, 6), 2)[0], 6);
            numbers.map(|number| format!("PUZZLE #{number}\n{}", presses())).join("\n")
        }
        "poj-1681" => words.cases(|words| {
            let side = words.number();
            or(count(words.rows(side, 'w')), "inf")
        }),
        "poj-1753" => {
            let grid = words.rows(4, 'b');
            or(
                [count(inverted(grid.clone())), count(grid)].into_iter().flatten().min(),
                "Impossible",
            )
        }
        "poj-1830" => words.cases(|words| {
            let (cells, links) = words.linked();
            let ways = tried(&cells, &wired(cells.len(), links), 2).len();
            or((ways > 0).then_some(ways), "Oh,it's impossible~!!")
        }),
        "poj-2287" => races(text, [-200, 0, 200]),
        "poj-3185" => count(words.grid(1, 20))?.to_string(),
        "poj-3279" => {
            let (rows, columns) = (words.number(), words.number());
            let least =
                chased(&words.grid(rows, columns), 2).into_iter().min_by_key(|it| total(it));
            least.map_or("IMPOSSIBLE".into(), |times| matrix(&times, columns))
        }
        "programmers-12987" => {
            let [a, b] = halves(words.rest());
            best(&b, &a, [0, 0, 1]).0.to_string()
        }
        "programmers-131702" => fewest(chased(&grids()[0], 4))?.to_string(),
        "programmers-131703" => {
            let grid = difference(&grids()[0], &grids()[1]);
            let (rows, columns) = (grid.len(), grid[0].len());
            let line = |line| {
                let is_in = |&cell: &usize| line == cell / columns || line == rows + cell % columns;
                (0..rows * columns).filter(is_in).collect()
            };
            or(fewest(tried(&grid.concat(), &(0..rows + columns).map(line).collect_vec(), 2)), "-1")
        }
        "uva-10309" => {
            let case = || {
                let name = Some(words.word()).filter(|&name| name != "end")?;
                Some(format!("{name} {}", or(count(words.rows(10, 'O')), "-1")))
            };
            std::iter::from_fn(case).join("\n")
        }
        _ => panic!("{name} has no plain solver"),
    };
    Some(output + "\n")
}
