//! Wrong programs for the judge's board, written plainly and with no code from the models.

use std::collections::VecDeque;

use itertools::Itertools;

/// Labels in reading order.
pub(super) type Grid = [u64; 16];
/// The keys for a board and the cursor's cell.
pub(super) type Program = fn(Grid, usize) -> u64;

/// The cells of a pair, in the order of turning them up.
type Turn = [usize; 2];
/// Where Ctrl ends, given the cells from the cursor to the edge.
type Jump<'a> = &'a dyn Fn(&Grid, &[usize]) -> usize;
type Cost<'a> = &'a dyn Fn(&Grid, usize, Turn) -> u64;
/// Which of the possible turns are tried.
type Filter<'a> = &'a dyn Fn(&Grid, usize, Vec<Turn>) -> Vec<Turn>;

/// Each mistake, in its usual variants and tie-breaks.
pub(super) const KNOWN: &[(&str, Program)] = &[
    ("enters-not-counted", |grid, at| {
        costing(grid, at, &|grid, at, turn| keys(grid, at, turn) - 2)
    }),
    ("cursor-swapped", |grid, at| right(grid, at % 4 * 4 + at / 4)),
    ("ctrl-skips-neighbour", |grid, at| {
        jumping(grid, at, &|grid, line| stop(&line[1..], |cell| grid[cell] > 0))
    }),
    ("removed-cards-stop-ctrl", |start, at| jumping(start, at, &|_, line| ctrl(&start, line))),
    ("ctrl-needs-card", |grid, at| {
        jumping(grid, at, &|grid, line| {
            line[1..].iter().copied().find(|&cell| grid[cell] > 0).unwrap_or(line[0])
        })
    }),
    ("ctrl-ignores-cards", |grid, at| jumping(grid, at, &|_, line| stop(line, |_| false))),
    ("ctrl-stops-at-ones", |grid, at| {
        jumping(grid, at, &|grid, line| stop(line, |cell| grid[cell] == 1))
    }),
    ("no-ctrl", |grid, at| costing(grid, at, &|_, at, [a, b]| steps(at, a) + steps(a, b) + 2)),
    ("cursor-card-first", |grid, at| {
        trying(grid, at, &|grid, at, turns| {
            turns.into_iter().filter(|turn| grid[at] == 0 || turn[0] == at).collect()
        })
    }),
    ("greedy-direction", |grid, at| least_of(2, grid, at, &keys, false)),
    ("greedy-direction", |grid, at| least_of(2, grid, at, &keys, true)),
    ("nearer-card-first", |grid, at| least_of(2, grid, at, &approach, false)),
    ("nearer-card-first", |grid, at| least_of(2, grid, at, &approach, true)),
    ("nearer-card-first", |grid, at| least_of(2, grid, at, &|_, at, [a, _]| steps(at, a), false)),
    ("nearer-card-first", |grid, at| {
        trying(grid, at, &|grid, at, mut turns| {
            turns.retain(|&[a, b]| moves(grid, at, a) <= moves(grid, at, b));
            turns
        })
    }),
    ("cheapest-pair-first", |grid, at| least_of(16, grid, at, &keys, false)),
    ("cheapest-pair-first", |grid, at| least_of(16, grid, at, &keys, true)),
    ("nearest-first", |grid, at| least_of(16, grid, at, &approach, false)),
    ("nearest-first", |grid, at| least_of(16, grid, at, &approach, true)),
    ("nearest-first", |grid, at| least_of(16, grid, at, &|_, at, [a, _]| steps(at, a), false)),
    ("nearest-first", |grid, at| {
        trying(grid, at, &|grid, at, turns| {
            turns.into_iter().min_set_by_key(|&turn| approach(grid, at, turn))
        })
    }),
    ("symmetric-distances", |grid, at| {
        costing(grid, at, &|grid, at, [a, b]| moves(grid, at, a) + sorted(grid, a, b) + 2)
    }),
    ("symmetric-distances", |grid, at| {
        costing(grid, at, &|grid, at, [a, b]| sorted(grid, at, a) + sorted(grid, a, b) + 2)
    }),
    ("symmetric-distances", |grid, at| {
        costing(grid, at, &|grid, at, [a, b]| moves(grid, a, at) + moves(grid, b, a) + 2)
    }),
    ("shallow-copy", shared_by_routes),
    ("shallow-copy", |mut grid, at| shared_by_turns(&turns(&grid), &mut grid, at)),
    ("small-infinity", |grid, at| right(grid, at).min(16)),
    ("small-infinity", |grid, at| right(grid, at).min(20)),
    ("same-line-refused", |grid, at| {
        let is_in_line = |&[a, b]: &Turn| a / 4 == b / 4 || a % 4 == b % 4;
        if turns(&grid).iter().any(is_in_line) { 0 } else { right(grid, at) }
    }),
    ("label-gaps", |grid, at| {
        let pairs = turns(&grid).len() as u64 / 2;
        right(grid.map(|label| if label > pairs { 0 } else { label }), at)
    }),
];

/// Mistakes that have no model, and mixtures of two that have.
pub(super) const UNKNOWN: &[(&str, Program)] = &[
    ("one direction", |grid, at| least_of(2, grid, at, &|_, _, _| 0, false)),
    ("labels in order", |grid, at| trying(grid, at, &|_, _, turns| turns[..2].to_vec())),
    ("further card first", |grid, at| {
        least_of(2, grid, at, &|grid, at, turn| 9 - approach(grid, at, turn), false)
    }),
    ("ctrl stops short", |grid, at| {
        jumping(grid, at, &|grid, line| {
            line.windows(2).find(|two| grid[two[1]] > 0).map_or(ctrl(grid, line), |two| two[0])
        })
    }),
    ("ctrl goes two cells at most", |grid, at| {
        jumping(grid, at, &|grid, line| ctrl(grid, &line[..line.len().min(3)]))
    }),
    ("ctrl misses label 1", |grid, at| {
        jumping(grid, at, &|grid, line| stop(line, |cell| grid[cell] > 1))
    }),
    ("staying takes a key", |grid, at| {
        costing(grid, at, &|grid, at, turn| keys(grid, at, turn) + u64::from(turn[0] == at))
    }),
    ("the cursor starts in the corner", |grid, _| right(grid, 0)),
    ("three labels only", |grid, at| right(grid.map(|label| label * u64::from(label < 4)), at)),
    ("one too few on long answers", |grid, at| right(grid, at) - u64::from(right(grid, at) > 16)),
    ("greedy, with Ctrl past cards", |grid, at| {
        let bare = |_: &Grid, at, turn| keys(&[0; 16], at, turn);
        search(grid, at, &bare, &|grid, at, turns| least(2, turns, |turn| bare(grid, at, turn)))
    }),
    ("nearer card, with removed cards", |start, at| {
        search(start, at, &|_, at, turn| keys(&start, at, turn), &|_, at, turns| {
            least(2, turns, |turn| approach(&start, at, turn))
        })
    }),
];

pub(super) fn right(grid: Grid, at: usize) -> u64 {
    costing(grid, at, &keys)
}

fn search(grid: Grid, at: usize, cost: Cost, filter: Filter) -> u64 {
    if grid == [0; 16] {
        return 0;
    }
    let total = |turn: Turn| {
        let rest = grid.map(|label| if label == grid[turn[0]] { 0 } else { label });
        cost(&grid, at, turn) + search(rest, turn[1], cost, filter)
    };
    filter(&grid, at, turns(&grid)).into_iter().map(total).min().unwrap()
}

fn costing(grid: Grid, at: usize, cost: Cost) -> u64 {
    search(grid, at, cost, &|_, _, turns| turns)
}

fn trying(grid: Grid, at: usize, filter: Filter) -> u64 {
    search(grid, at, &keys, filter)
}

fn jumping(grid: Grid, at: usize, jump: Jump) -> u64 {
    costing(grid, at, &|grid, at, [a, b]| bfs(grid, at, a, jump) + bfs(grid, a, b, jump) + 2)
}

/// Tries one turn of every so many: the first or the last of those with the lowest rank.
fn least_of(group: usize, grid: Grid, at: usize, rank: Cost, takes_last: bool) -> u64 {
    trying(grid, at, &|grid, at, mut turns| {
        if takes_last {
            turns.reverse();
        }
        least(group, turns, |turn| rank(grid, at, turn))
    })
}

fn least(group: usize, turns: Vec<Turn>, rank: impl Fn(Turn) -> u64) -> Vec<Turn> {
    turns.chunks(group).map(|some| *some.iter().min_by_key(|&&turn| rank(turn)).unwrap()).collect()
}

/// Plays every route on one board, and puts no card back.
fn shared_by_routes(mut grid: Grid, start: usize) -> u64 {
    let turns = turns(&grid);
    let mut best = u64::MAX;
    for order in turns.chunks(2).permutations(turns.len() / 2) {
        for route in order.into_iter().multi_cartesian_product() {
            let mut at = start;
            let mut total = 0;
            for &turn in route {
                total += keys(&grid, at, turn);
                turn.iter().for_each(|&cell| grid[cell] = 0);
                at = turn[1];
            }
            best = best.min(total);
        }
    }
    best
}

/// Recurses on one board, and puts no card back.
fn shared_by_turns(turns: &[Turn], grid: &mut Grid, at: usize) -> u64 {
    let totals = turns.iter().map(|&turn| {
        let keys = keys(grid, at, turn);
        turn.iter().for_each(|&cell| grid[cell] = 0);
        let rest = turns.iter().copied().filter(|other| !other.contains(&turn[0])).collect_vec();
        keys + shared_by_turns(&rest, grid, turn[1])
    });
    totals.min().unwrap_or(0)
}

/// Both directions of each pair, by label.
fn turns(grid: &Grid) -> Vec<Turn> {
    let cards = (0..16).filter(|&cell| grid[cell] > 0).sorted_by_key(|&cell| grid[cell]);
    cards.collect_vec().chunks(2).flat_map(|two| [[two[0], two[1]], [two[1], two[0]]]).collect()
}

fn keys(grid: &Grid, at: usize, [first, second]: Turn) -> u64 {
    moves(grid, at, first) + moves(grid, first, second) + 2
}

fn approach(grid: &Grid, at: usize, [first, _]: Turn) -> u64 {
    moves(grid, at, first)
}

fn sorted(grid: &Grid, a: usize, b: usize) -> u64 {
    moves(grid, a.min(b), a.max(b))
}

fn steps(a: usize, b: usize) -> u64 {
    ((a / 4).abs_diff(b / 4) + (a % 4).abs_diff(b % 4)) as u64
}

fn moves(grid: &Grid, from: usize, to: usize) -> u64 {
    bfs(grid, from, to, &ctrl)
}

fn ctrl(grid: &Grid, line: &[usize]) -> usize {
    stop(line, |cell| grid[cell] > 0)
}

fn stop(line: &[usize], stops: impl Fn(usize) -> bool) -> usize {
    line[1..].iter().copied().find(|&cell| stops(cell)).unwrap_or(line[line.len() - 1])
}

fn bfs(grid: &Grid, from: usize, to: usize, jump: Jump) -> u64 {
    let mut lengths = [None; 16];
    let mut queue = VecDeque::from([(from, 0)]);
    while lengths[to].is_none() {
        let (at, length) = queue.pop_front().unwrap();
        if lengths[at].is_some() {
            continue;
        }
        lengths[at] = Some(length);
        for (stride, room) in [(-4, at / 4), (4, 3 - at / 4), (-1, at % 4), (1, 3 - at % 4)] {
            let line = [0, 1, 2, 3].map(|count| at.wrapping_add_signed(count * stride));
            if room > 0 {
                queue.extend([line[1], jump(grid, &line[..=room])].map(|next| (next, length + 1)));
            }
        }
    }
    lengths[to].unwrap()
}
