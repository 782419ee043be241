//! Positions to try on a program.

use itertools::{Itertools, iproduct};
use rand::prelude::*;

use super::board::{Cell, LONGEST_SIDE, Pair, cell, cells};
use super::rules::Direction;
use super::{Answer, Board, JUDGE_PAIRS, JUDGE_SIZE, Pairs, Position};
use crate::testable::countable;
use crate::{Error, Message, Mistake, Puzzle, Random, Result, Size, Space, Testable, message};

/// With so few pairs, shrinking may move a card anywhere. Single steps can leave it stuck.
const FEW_PAIRS: usize = 3;

/// Between them, these show each known mistake and tell it from every other.
const JUDGE_CASES: &[(&str, &str)] = &[
    ("sample-1", "1003/2000/0002/3010 1 0"),
    ("sample-2", "3002/0010/0100/2003 0 1"),
    ("neighbours", "1100/0000/0000/0000 0 0"),
    ("far-corners", "0001/0000/0000/1000 1 1"),
    ("one-column", "0000/0100/0000/0100 0 3"),
    ("only-sixes", "0000/0060/0600/0000 3 3"),
    ("equally-near-cards", "0000/0023/0131/2000 1 0"),
    ("equal-directions", "0000/0100/0000/2021 2 3"),
    ("further-card-of-pair", "2001/0000/0100/0020 1 3"),
    ("further-card-first", "0000/0010/0000/1000 1 0"),
    ("dearer-direction", "1001/0000/0000/0022 0 1"),
    ("blocked-line", "0200/1100/0000/0200 0 1"),
    ("nearest-is-worse", "0010/0003/0312/0002 1 0"),
    ("cursor-card-later", "2200/3000/1000/3001 3 0"),
    ("longer-way-back", "0103/1000/0320/2000 2 2"),
    ("crowded-top", "1302/0020/0300/0001 0 2"),
    ("nested-pairs", "0000/2112/0000/0000 2 0"),
    ("crossed-pairs", "2000/0120/0001/0000 2 0"),
];

/// A census finds none harder, but takes too long to make for each hunt.
const JUDGE_HARDEST: &str = "1234/5612/3456/0000 3 0";

/// Some mistakes show only on long answers, which are rare, and it takes several to name one.
const HARD_CASES: [&str; 5] = ["hardest", "hard-1", "hard-2", "hard-3", "hard-4"];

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

impl Board {
    /// Whether the labels are other than 1, 2, 3 and so on.
    pub(super) fn has_label_gap(&self) -> bool {
        self.pairs.iter().any(|pair| pair.label > self.pairs() as u64)
    }
}

impl Pairs {
    /// The size of the boards to make, and the most pairs on them.
    pub(super) fn usual(&self) -> Result<(Size, usize)> {
        let size = self.size.unwrap_or(JUDGE_SIZE).within(LONGEST_SIDE)?;
        match self.pairs.unwrap_or(JUDGE_PAIRS.min(size.cells() / 2)) {
            pairs if (1..=size.cells() / 2).contains(&pairs) => Ok((size, pairs)),
            _ => Err(Error::invalid(message!(
                "pairs-room",
                size = size.to_string(),
                most = size.cells() / 2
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
            for &(name, text) in JUDGE_CASES {
                cases.extend(
                    Self::default()
                        .parse(text)?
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
        let is_judges = size == JUDGE_SIZE && pairs == JUDGE_PAIRS;
        let known = if is_judges { self.parse(JUDGE_HARDEST)? } else { Vec::new() };
        let hardest = known.into_iter().chain(self.hardest_positions(HARD_CASES.len())?);
        cases.extend(HARD_CASES.into_iter().zip(hardest));
        cases.sort_by_key(|(_, position)| position.board.has_label_gap());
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

    fn extreme_case(&self, random: &mut Random, fullness: f64) -> Result<Position> {
        self.extreme_position(random, fullness)
    }

    fn caveat(&self, position: &Position) -> Option<Message> {
        position.board.has_label_gap().then(|| message!("caveat-label-gap"))
    }

    fn every_case(&self) -> Result<Space<'_, Position>> {
        let (size, most) = self.usual()?;
        let most = most.min(2);
        let description = message!("space-positions", most, size = size.to_string());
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
            let label = pairs[index].0;
            let closed_up = rest.iter().map(|&(own, cells)| (own - u64::from(own > label), cells));
            // A new gap could swap the failure for one that the judge would never meet.
            let gapped = board.has_label_gap().then(|| rest.clone());
            let rests = [relabelled(&rest), closed_up.collect()].into_iter().chain(gapped);
            // The second cursor is where it would be had that pair just been cleared.
            for (rest, cursor) in iproduct!(rests.dedup(), [*cursor, pairs[index].1[1]]) {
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
        super::judge::judge(answer, lines.next())
    }

    fn mistakes(&self) -> Vec<Mistake<Self>> {
        super::mistakes::all()
    }

    fn suits_mistakes(&self, position: &Position) -> bool {
        position.board.pairs() <= super::mistakes::MOST_PAIRS
    }
}
