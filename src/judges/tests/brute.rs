//! The readers and searches that the plain solvers and the simulated programs are made of.

use itertools::{Itertools, iproduct};

pub type Grid = Vec<Vec<u8>>;
pub type Switches = Vec<Vec<usize>>;

pub const CLOCKSYNC: &str = "ABC DHJL EKOP AEFGH GHIKM ACOP DOP EFHOP BCDEF DEFJN";
pub const CLOCKS: &str = "ABDE ABC BCEF ADG BDEFH CFI DEGH GHI EFHI";

/// The words of an input. Brackets and commas only part them.
pub struct Words<'a>(std::vec::IntoIter<&'a str>);

impl<'a> Words<'a> {
    pub fn new(text: &'a str) -> Self {
        let words = text.split(|it: char| it.is_whitespace() || "[],".contains(it));
        Self(words.filter(|word| !word.is_empty()).collect_vec().into_iter())
    }

    pub fn word(&mut self) -> &'a str {
        self.0.next().unwrap()
    }

    pub fn number(&mut self) -> usize {
        self.word().parse().unwrap()
    }

    pub fn numbers(&mut self, count: usize) -> Vec<usize> {
        (0..count).map(|_| self.number()).collect()
    }

    pub fn rest(&mut self) -> Vec<usize> {
        self.numbers(self.0.len())
    }

    pub fn grid(&mut self, rows: usize, columns: usize) -> Grid {
        (0..rows).map(|_| (0..columns).map(|_| self.number() as u8).collect()).collect()
    }

    /// Words whose characters are 1 where they are `one`.
    pub fn rows(&mut self, rows: usize, one: char) -> Grid {
        (0..rows).map(|_| self.word().chars().map(|it| u8::from(it == one)).collect()).collect()
    }

    /// The answers to as many cases as the next number says, a line each.
    pub fn cases(&mut self, mut answer: impl FnMut(&mut Self) -> String) -> String {
        (0..self.number()).map(|_| answer(self)).join("\n")
    }

    /// The difference of two rows, and the links until `0 0`.
    pub fn linked(&mut self) -> (Vec<u8>, Vec<(usize, usize)>) {
        let count = self.number();
        let [start, target] = [(); 2].map(|()| self.grid(1, count));
        let link = || Some((self.number(), self.number())).filter(|link| link.0 > 0);
        (difference(&start, &target).concat(), std::iter::from_fn(link).collect())
    }
}

/// Every pattern that brings the cells to 0, least as a string first.
pub fn tried(cells: &[u8], switches: &[Vec<usize>], colors: u8) -> Vec<Vec<u8>> {
    let Some((switch, later)) = switches.split_first() else {
        return Vec::from_iter(cells.iter().all(|&cell| cell == 0).then(Vec::new));
    };
    let mut cells = cells.to_vec();
    let mut patterns = Vec::new();
    for times in 0..colors {
        let is_open = |cell| cells[cell] == 0 || later.iter().any(|it| it.contains(&cell));
        if (0..cells.len()).all(is_open) {
            let rest = tried(&cells, later, colors);
            patterns.extend(rest.into_iter().map(|rest| [vec![times], rest].concat()));
        }
        switch.iter().for_each(|&cell| cells[cell] = (cells[cell] + 1) % colors);
    }
    patterns
}

/// The same for a cross: every first row, and below it whatever clears the row above.
pub fn chased(grid: &Grid, colors: u8) -> Vec<Vec<u8>> {
    let (rows, columns) = (grid.len(), grid[0].len());
    if rows == 1 && columns > 1 {
        return chased(&grid[0].iter().map(|&cell| vec![cell]).collect(), colors);
    }
    let chase = |mut times: Vec<u8>| {
        for (row, column) in iproduct!(0..rows, 0..columns) {
            let at = row * columns + column;
            let around =
                &times[at - usize::from(column > 0)..=at + usize::from(column + 1 < columns)];
            let above = if row > 0 { times[at - columns] } else { 0 };
            let sum = grid[row][column] + above + around.iter().sum::<u8>();
            times.push((colors - sum % colors) % colors);
        }
        times.split_off(rows * columns).iter().all(|&beyond| beyond == 0).then_some(times)
    };
    (0..columns).map(|_| 0..colors).multi_cartesian_product().filter_map(chase).collect()
}

pub fn blocks(grid: &Grid, height: usize, width: usize) -> Option<usize> {
    let (rows, columns) = (grid.len(), grid[0].len());
    let corners =
        iproduct!(0..(rows + 1).saturating_sub(height), 0..(columns + 1).saturating_sub(width));
    let block = |(top, left)| {
        iproduct!(top..top + height, left..left + width).map(|(r, c)| r * columns + c).collect()
    };
    fewest(tried(&grid.concat(), &corners.map(block).collect_vec(), 2))
}

/// The best total and its order, at so many points for a loss, a tie and a win.
pub fn best(cards: &[usize], shown: &[usize], points: [i64; 3]) -> (i64, Vec<usize>) {
    let scored = |order: Vec<usize>| {
        let rounds = order.iter().zip(shown).map(|(a, b)| points[(a.cmp(b) as i8 + 1) as usize]);
        (rounds.sum(), order)
    };
    cards.iter().copied().permutations(cards.len()).map(scored).max().unwrap()
}

pub fn races(text: &str, points: [i64; 3]) -> String {
    let mut words = Words::new(text);
    let race = || {
        let count = Some(words.number()).filter(|&count| count > 0)?;
        Some(best(&words.numbers(count), &words.numbers(count), points).0)
    };
    std::iter::from_fn(race).join("\n")
}

pub fn two_cards(cards: &[usize], is_won: fn(usize, usize) -> bool) -> String {
    let games = iproduct!([[0, 1], [1, 0]], [[2, 3], [3, 2]]).filter(|(a, b)| {
        let rounds = |a: &[usize; 2], b: &[usize; 2]| {
            (0..2).filter(|&it| cards[a[it]] > cards[b[it]]).count()
        };
        is_won(rounds(a, b), rounds(b, a))
    });
    games.count().to_string()
}

pub fn moves(cells: &[u8], table: &str) -> Option<String> {
    let times = tried(cells, &lettered(table), 4).pop()?;
    Some((1..).zip(times).flat_map(|(number, times)| vec![number; times.into()]).join(" "))
}

pub fn digits(text: &str) -> [Vec<usize>; 2] {
    halves(text.lines().skip(1).flat_map(str::bytes).map_into().collect())
}

pub fn halves(mut first: Vec<usize>) -> [Vec<usize>; 2] {
    let second = first.split_off(first.len() / 2);
    [first, second]
}

pub fn hours(clocks: Vec<usize>) -> Vec<u8> {
    clocks.into_iter().map(|hour| (hour / 3 % 4) as u8).collect()
}

pub fn lettered(table: &str) -> Switches {
    table.split(' ').map(|word| word.bytes().map(|it| usize::from(it - b'A')).collect()).collect()
}

pub fn wired(count: usize, links: impl IntoIterator<Item = (usize, usize)>) -> Switches {
    let mut switches = (0..count).map(|light| vec![light]).collect_vec();
    links.into_iter().for_each(|(from, to)| switches[from - 1].push(to - 1));
    switches
}

pub fn difference(a: &Grid, b: &Grid) -> Grid {
    a.iter().zip(b).map(|(a, b)| a.iter().zip(b).map(|(a, b)| a ^ b).collect()).collect()
}

pub fn matrix(times: &[u8], columns: usize) -> String {
    times.chunks(columns).map(|row| row.iter().join(" ")).join("\n")
}

pub fn total(times: &[u8]) -> usize {
    times.iter().map(|&times| usize::from(times)).sum()
}

pub fn fewest(patterns: impl IntoIterator<Item = Vec<u8>>) -> Option<usize> {
    patterns.into_iter().map(|times| total(&times)).min()
}

pub fn or(answer: Option<usize>, word: &str) -> String {
    answer.map_or(word.to_owned(), |answer| answer.to_string())
}
