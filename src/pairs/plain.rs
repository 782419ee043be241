//! The published method: breadth-first search over the cursor and the set of upturned cards.
//! O(2^pairs · pairs · cells).

use std::collections::HashSet;

use super::answer::Route;
use super::board::Cell;
use super::{Answer, Key, Position, Solution};
use crate::limits::Cost;
use crate::{Error, Limits, Result, Solved, message};

const SECONDS_A_STATE: f64 = 6e-7;
/// In the queue and in the set of those seen, with the room that both keep for growth.
const BYTES_A_STATE: f64 = 100.0;
/// A state has two bits for each.
const MOST_PAIRS: usize = 32;

/// What the search met at one depth.
#[derive(Clone, Copy, Default)]
pub(super) struct Depth {
    pub new: u64,
    pub repeated: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    /// Two bits a pair. A pair with both set has vanished.
    upturned: u64,
    cursor: Cell,
}

/// Also returns what was met after each number of keys, from 0.
pub(super) fn bfs(position: &Position, limits: &Limits) -> Result<(Solved<Answer>, Vec<Depth>)> {
    let (board, pairs) = (&position.board, position.board.pairs());
    let states = 2f64.powi(pairs as i32) * (pairs + 1) as f64 * board.size.cells() as f64;
    limits
        .admit(Cost { seconds: states * SECONDS_A_STATE, bytes: states * BYTES_A_STATE }, || {
            message!("work-pairs-bfs", pairs)
        })?;
    if pairs > MOST_PAIRS {
        return Err(Error::invalid(message!("pairs-beyond-bfs", most = MOST_PAIRS)));
    }
    let mut bit = [0u64; 256];
    for (index, cell) in board.pairs.iter().flat_map(|pair| pair.cells).enumerate() {
        bit[usize::from(cell)] = 1 << index;
    }
    let after = |State { upturned, cursor }, key: Key| {
        let partners =
            (upturned & 0x5555_5555_5555_5555) << 1 | upturned >> 1 & 0x5555_5555_5555_5555;
        let (vanished, wanted, here) =
            (upturned & partners, partners & !upturned, bit[usize::from(cursor)]);
        // A wrong second card only wastes keys, so that Enter is left out.
        let turned = if key == Key::Enter && (wanted == 0 || wanted == here) { here } else { 0 };
        let cursor = key.moved(board.size, cursor, |cell| bit[usize::from(cell)] & !vanished != 0);
        State { upturned: upturned | turned, cursor }
    };

    let start = State { upturned: 0, cursor: position.cursor };
    // Each entry holds a state, its depth and the index of the entry that it came from.
    let (mut queue, mut seen) = (vec![(start, 0, 0)], HashSet::from([start]));
    let mut depths = vec![Depth { new: 1, repeated: 0 }];
    let clock = limits.start();
    let mut index = 0;
    while queue[index].0.upturned.count_ones() as usize != 2 * pairs {
        if clock.poll(index as u64).is_break() {
            return Err(Error::Stopped);
        }
        let (state, depth, _) = queue[index];
        depths.resize(depth + 2, Depth::default());
        for next in Key::ALL.map(|key| after(state, key)) {
            if seen.insert(next) {
                queue.push((next, depth + 1, index));
                depths[depth + 1].new += 1;
            } else {
                depths[depth + 1].repeated += 1;
            }
        }
        index += 1;
    }

    let (keys, steps, mut route) = (queue[index].1, index as u64 + 1, Route::new());
    depths.truncate(keys + 1);
    while index > 0 {
        let (state, _, before) = queue[index];
        route.extend(Some(state.cursor).filter(|_| state.upturned != queue[before].0.upturned));
        index = before;
    }
    route.reverse();
    let answer = Answer::Optimal(Solution::new(position, route, (keys - 2 * pairs) as u64));
    Ok((Solved { answer, steps }, depths))
}
