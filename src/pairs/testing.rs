//! Positions to try on a program, and the judge of its output.

use itertools::{Itertools, iproduct};
use rand::prelude::*;

use super::board::{Cell, LONGEST_SIDE, Pair, cell, cells};
use super::rules::Direction;
use super::{Answer, Board, JUDGE_PAIRS, JUDGE_SIZE, Pairs, Position};
use crate::testable::countable;
use crate::text::human::{counted, quoted};
use crate::{Error, Message, Mistake, Puzzle, Random, Result, Size, Space, Testable};

/// With so few pairs, shrinking may move a card anywhere. Single steps can leave it stuck.
const FEW_PAIRS: usize = 3;

const JUDGE_CASES: [(&str, &str); 10] = [
    ("sample-1", "1003/2000/0002/3010 1 0"),
    ("sample-2", "3002/0010/0100/2003 0 1"),
    ("neighbours", "1100/0000/0000/0000 0 0"),
    ("far-corners", "0001/0000/0000/1000 1 1"),
    ("one-column", "0000/0100/0000/0100 0 3"),
    ("only-sixes", "0000/0060/0600/0000 3 3"),
    ("further-card-first", "0000/0010/0000/1000 1 0"),
    ("dearer-direction", "1001/0000/0000/0022 0 1"),
    ("blocked-line", "0200/1100/0000/0200 0 1"),
    ("hardest", "1234/5612/3456/0000 3 0"),
];

/// Pairs on these cells, labelled as given.
pub(super) fn placed(
    size: Size,
    pairs: impl IntoIterator<Item = (u64, [Cell; 2])>,
    cursor: Cell,
) -> Position {
    let pairs =
        pairs.into_iter().map(|(label, [a, b])| Pair { label, cells: [a.min(b), a.max(b)] });
    Position {
        board: Board { size, pairs: pairs.sorted_unstable_by_key(|pair| pair.cells).collect() },
        cursor,
    }
}

/// The ways to place so many unlabelled pairs on so many cells.
pub(super) fn placements(cells: usize, pairs: usize) -> f64 {
    (0..pairs)
        .map(|pair| ((cells - 2 * pair) * (cells - 2 * pair - 1) / 2) as f64 / (pair + 1) as f64)
        .product()
}

impl Pairs {
    /// The size of the boards to make, and the most pairs on them.
    pub(super) fn usual(&self) -> Result<(Size, usize)> {
        let size = self.size.unwrap_or(JUDGE_SIZE).within(LONGEST_SIDE)?;
        match self.pairs.unwrap_or(JUDGE_PAIRS.min(size.cells() / 2)) {
            pairs if (1..=size.cells() / 2).contains(&pairs) => Ok((size, pairs)),
            _ => Err(Error::invalid(format!(
                "a board needs at least one pair, and one of {size} has room for {}",
                size.cells() / 2
            ))),
        }
    }
}

impl Testable for Pairs {
    const PARAMETERS: &[&str] = &["board", "r", "c"];

    fn fixed_cases(&self) -> Result<Vec<(&'static str, Position)>> {
        let (size, pairs) = self.usual()?;
        let (all, corner) = (cells(size).collect_vec(), cell(size.rows - 1, size.columns - 1));
        let mut cases = Vec::new();
        if size == JUDGE_SIZE {
            for (name, text) in JUDGE_CASES {
                cases.extend(
                    self.parse(text)?
                        .into_iter()
                        .filter(|case| case.board.pairs() <= pairs)
                        .map(|case| (name, case)),
                );
            }
        } else {
            cases.push(("neighbours", placed(size, [(1, [all[0], all[1]])], all[0])));
            cases.push(("far-corners", placed(size, [(1, [all[0], corner])], all[all.len() / 2])));
        }
        let in_a_row = (1..).zip(all.as_chunks().0.iter().copied()).take(pairs);
        cases.push(("packed", placed(size, in_a_row, corner)));
        Ok(cases)
    }

    fn random_case(&self, random: &mut Random, fullness: f64) -> Result<Position> {
        let (size, most) = self.usual()?;
        let mut places = cells(size).collect_vec();
        let cursor = places[random.random_range(0..places.len())];
        places.shuffle(random);
        let pairs = ((most as f64 * fullness).ceil() as usize).clamp(1, most);
        // The judge's labels may have gaps, but most of its boards have none.
        let mut labels = (1..=if random.random_bool(0.7) { pairs } else { most.max(JUDGE_PAIRS) }
            as u64)
            .collect_vec();
        labels.shuffle(random);
        Ok(placed(
            size,
            labels.into_iter().zip(places.as_chunks().0.iter().copied()).take(pairs),
            cursor,
        ))
    }

    fn every_case(&self) -> Result<Space<'_, Position>> {
        let (size, most) = self.usual()?;
        let most = most.min(2);
        let description = format!("positions of up to {} on {size}", counted(most, "pair"));
        let boards: f64 = (1..=most).map(|pairs| placements(size.cells(), pairs)).sum();
        let count = countable(boards * size.cells() as f64, &description)?;
        let twos = cells(size).array_combinations::<2>().collect_vec();
        let apart = |pairs: &Vec<[Cell; 2]>| pairs.as_flattened().iter().all_unique();
        let boards = (1..=most)
            .flat_map(move |pairs| twos.clone().into_iter().combinations(pairs))
            .filter(apart);
        let cases = iproduct!(boards, cells(size))
            .map(move |(pairs, cursor)| placed(size, (1..).zip(pairs), cursor));
        Ok(Space { description, count, cases: Box::new(cases) })
    }

    fn complexity(&self, Position { board, cursor }: &Position, answer: &Answer) -> u64 {
        let labels = board.pairs.iter().map(|pair| pair.label.min(255)).sum::<u64>();
        let places = board
            .pairs
            .iter()
            .flat_map(|pair| pair.cells)
            .chain([*cursor])
            .map(u64::from)
            .sum::<u64>();
        ((board.pairs() as u64) << 52) + (answer.best().count() << 36) + (labels << 20) + places
    }

    fn simpler(&self, Position { board, cursor }: &Position, _: &Answer) -> Vec<Position> {
        let (size, pairs) =
            (board.size, board.pairs.iter().map(|pair| (pair.label, pair.cells)).collect_vec());
        let relabelled = |pairs: &[(u64, [Cell; 2])]| {
            (1..).zip(pairs).map(|(label, pair)| (label, pair.1)).collect_vec()
        };
        let mut simpler = Vec::new();
        for index in (0..pairs.len()).filter(|_| pairs.len() > 1) {
            let rest = [&pairs[..index], &pairs[index + 1..]].concat();
            // The second cursor is where it would be had that pair just been cleared.
            for (rest, cursor) in iproduct!([relabelled(&rest), rest], [*cursor, pairs[index].1[1]])
            {
                simpler.push(placed(size, rest, cursor));
            }
        }
        simpler.push(placed(size, relabelled(&pairs), *cursor));
        let targets = |from: Cell| match pairs.len() {
            ..=FEW_PAIRS => cells(size).collect_vec(),
            _ => Direction::ALL.map(|way| way.step(size, from)).into(),
        };
        simpler.extend(targets(*cursor).into_iter().map(|to| placed(size, pairs.clone(), to)));
        for (index, side) in iproduct!(0..pairs.len(), 0..2) {
            for to in targets(pairs[index].1[side]) {
                let mut moved = pairs.clone();
                moved[index].1[side] = to;
                simpler.extend(board.pair_at(to).is_none().then(|| placed(size, moved, *cursor)));
            }
        }
        for index in (0..pairs.len()).filter(|&index| pairs[index].0 > 1) {
            let mut lowered = pairs.clone();
            lowered[index].0 -= 1;
            simpler.extend(
                lowered
                    .iter()
                    .map(|pair| pair.0)
                    .all_unique()
                    .then(|| placed(size, lowered, *cursor)),
            );
        }
        simpler.dedup();
        simpler
    }

    fn judge<'a>(
        &self,
        _: u64,
        _: &Position,
        answer: &Answer,
        lines: &mut impl Iterator<Item = &'a str>,
        _: bool,
    ) -> Result<(), Message> {
        let line = lines.next().ok_or("the output ends before this answer")?;
        let count: u64 =
            line.parse().map_err(|_| format!("{} is not a number of keys", quoted(line)))?;
        let (best, lower) =
            (answer.best().count(), answer.lower_bound().unwrap_or(answer.best().count()));
        if count > best {
            Err(format!("{count} is too many: {best} keys clear the board").into())
        } else if count < lower {
            Err(format!("{count} is too few: the board takes at least {lower} keys").into())
        } else {
            Ok(())
        }
    }

    fn mistakes(&self) -> Vec<Mistake<Self>> {
        super::mistakes::all()
    }

    fn suits_mistakes(&self, position: &Position) -> bool {
        position.board.pairs() <= super::mistakes::MOST_PAIRS
    }
}
