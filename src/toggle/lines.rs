//! A press changes one whole row or one whole column. O(cells).
//!
//! A cell ties its row to its column: their presses add up to what it needs. So the presses of one
//! line decide those of every line that is tied to it, directly or not, and each such group has
//! just K solutions. A cell whose two lines are decided against it closes a loop of cells, and
//! weights of 1 and -1 round that loop show that there is no answer.

use num_bigint::BigUint;

use super::Answer;
use super::board::Cells;
use super::rules::Game;
use crate::{Size, Solved};

/// Lines are numbered as their switches are: the rows, then the columns.
struct Ties<'a> {
    game: Game<'a>,
    need: Cells,
    times: Cells,
    is_decided: Vec<bool>,
    /// The line that decided each line, and the cell that they share.
    decided_by: Vec<Option<(usize, usize)>>,
}

pub(super) fn solve(game: Game) -> Solved<Answer> {
    let lines = game.buttons();
    let mut ties = Ties {
        game,
        need: game.shortfall(&game.board.cells),
        times: smallvec::smallvec![0; lines],
        is_decided: vec![false; lines],
        decided_by: vec![None; lines],
    };
    let mut groups = 0;
    for first in 0..lines {
        if ties.is_decided[first] {
            continue;
        }
        match ties.decide_from(first) {
            Ok(group) => ties.lighten(&group),
            Err(weights) => return Solved { answer: Answer::Impossible { weights }, steps: 1 },
        }
        groups += 1;
    }
    let patterns = BigUint::from(game.ring.colors).pow(groups);
    Solved { answer: Answer::found(game, ties.times, patterns, None), steps: 1 }
}

/// The cells of a line, each with the line that crosses there.
#[inline]
pub(super) fn crossings(size: Size, line: usize) -> impl Iterator<Item = (usize, usize)> {
    let (first, stride, others) = match line.checked_sub(size.rows) {
        None => (line * size.columns, 1, size.rows..size.rows + size.columns),
        Some(column) => (column, size.columns, 0..size.rows),
    };
    others.enumerate().map(move |(place, other)| (first + place * stride, other))
}

impl Ties<'_> {
    /// Leaves a line unpressed, and decides its group, which starts with that line.
    fn decide_from(&mut self, first: usize) -> Result<Vec<usize>, Vec<u8>> {
        let game = self.game;
        let mut group = vec![first];
        self.is_decided[first] = true;
        for next in 0.. {
            let Some(&line) = group.get(next) else { break };
            for (cell, other) in crossings(game.size, line).filter(|tie| game.matters(tie.0)) {
                let times = game.ring.subtract(self.need[cell], self.times[line]);
                if !std::mem::replace(&mut self.is_decided[other], true) {
                    self.times[other] = times;
                    self.decided_by[other] = Some((line, cell));
                    group.push(other);
                } else if self.times[other] != times {
                    return Err(self.reason(cell, [line, other]));
                }
            }
        }
        Ok(group)
    }

    /// One more press of each row and one less of each column change nothing.
    fn lighten(&mut self, group: &[usize]) {
        let Game { ring, size, .. } = self.game;
        let shifted = |times: &[u8], line: usize, shift: u8| match line < size.rows {
            true => ring.add(times[line], shift),
            false => ring.subtract(times[line], shift),
        };
        let rank = |&shift: &u8| {
            let presses = group.iter().map(|&line| u64::from(shifted(&self.times, line, shift)));
            (presses.sum::<u64>(), std::cmp::Reverse(shifted(&self.times, group[0], shift)))
        };
        let shift = (0..ring.colors).min_by_key(rank).unwrap_or(0);
        for &line in group {
            self.times[line] = shifted(&self.times, line, shift);
        }
    }

    /// Follows both lines of a cell back to the first of their group. What they share cancels.
    fn reason(&self, cell: usize, lines: [usize; 2]) -> Vec<u8> {
        let ring = self.game.ring;
        let mut weights = vec![0; self.need.len()];
        weights[cell] = 1;
        for mut line in lines {
            let mut weight = 1;
            while let Some((earlier, cell)) = self.decided_by[line] {
                weight = ring.subtract(0, weight);
                weights[cell] = ring.add(weights[cell], weight);
                line = earlier;
            }
        }
        weights
    }
}
