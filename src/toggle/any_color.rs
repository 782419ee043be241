//! Any one colour as the target: solve for each of the K colours, and keep the best answer.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;

use super::ring::total;
use super::rules::Game;
use super::{Answer, Board, Memo, Solution};
use crate::{Limits, Progress, Result, Solved};

pub(super) fn solve(game: Game, limits: &Limits, memo: &Memo) -> Result<Solved<Answer>> {
    let started = Instant::now();
    let commonest = game.commonest(&game.board.cells);
    let is_solved = game.is_goal(&game.board.cells);
    // A board of holes is in every colour at once, and its solutions must count only once.
    let has_lights = game.board.cells.iter().any(|&cell| cell != Board::HOLE);
    let colors = if has_lights { game.ring.colors } else { 1 };
    let mut each = without_lower_bounds(limits);
    let mut found = Vec::new();
    let mut reasons = Vec::new();
    let mut steps = 0;
    for tried in 0..colors {
        let left = limits.time.saturating_sub(started.elapsed());
        each.time = left / u32::from(colors - tried);
        let color = game.ring.add(commonest, tried);
        let towards = |limits: &Limits| game.towards(color).solve(limits, memo);
        let solved = if is_solved {
            // Nothing beats no press, so time is needed only if the memo lacks the equations.
            towards(&Limits { time: Duration::ZERO, ..each.clone() }).or_else(|_| towards(&each))?
        } else {
            towards(&each)?
        };
        steps += solved.steps;
        let lower_bound = solved.answer.lower_bound();
        match solved.answer {
            Answer::Impossible { weights } => reasons.push(weights),
            Answer::Optimal(best) | Answer::Unproven { best, .. } => {
                found.push((Solution { color: Some(color), ..best }, lower_bound));
            }
        }
    }
    let answer =
        best_of(found).unwrap_or_else(|| Answer::Impossible { weights: reason(game, &reasons) });
    Ok(Solved { answer, steps })
}

/// A lower bound for one colour says nothing of the others.
fn without_lower_bounds(limits: &Limits) -> Limits {
    let progress = limits.progress.clone().map(|listener| {
        Arc::new(move |progress| match progress {
            Progress::Bounds { upper, .. } => listener(Progress::Bounds { lower: 0, upper }),
            share => listener(share),
        }) as Arc<dyn Fn(Progress) + Send + Sync>
    });
    Limits { progress, ..limits.clone() }
}

/// Each solution comes with its lower bound, if it is unproven.
fn best_of(found: Vec<(Solution, Option<u64>)>) -> Option<Answer> {
    let patterns = found.iter().map(|(solution, _)| &solution.patterns).sum();
    let doubt = found.iter().filter_map(|&(_, lower_bound)| lower_bound).min();
    let solutions = found.into_iter().map(|(solution, _)| solution);
    let best = solutions.min_by_key(|best| (best.count(), Reverse(best.times.clone())))?;
    let best = Solution { patterns, ..best };
    Some(match doubt.filter(|&lower_bound| lower_bound <= best.count() && best.count() > 0) {
        Some(lower_bound) => Answer::Unproven { best, lower_bound },
        None => Answer::Optimal(best),
    })
}

/// One reason for all colours: a sum of their reasons whose weights add up to 0, so that every
/// board of one colour has a total of 0, while this board has not.
fn reason(game: Game, reasons: &[Vec<u8>]) -> Vec<u8> {
    let ring = game.ring;
    let need = game.towards(0).shortfall(&game.board.cells);
    // For each pair of those two totals, the copies of each reason that give it.
    let mut sums = BTreeMap::from([((0, 0), Vec::new())]);
    for weights in reasons {
        let of_ones = ring.of(total(weights));
        let of_board = ring.of(weights.iter().zip(&need).map(|(a, b)| u64::from(a * b)).sum());
        let extended =
            itertools::iproduct!(&sums, 0..ring.colors).map(|((sum, earlier), copies)| {
                let ones = ring.reduce(sum.0 + copies * of_ones);
                let board = ring.reduce(sum.1 + copies * of_board);
                ((ones, board), [&earlier[..], &[copies]].concat())
            });
        sums = extended.collect();
    }
    let (_, copies) = (sums.range((0, 1)..(1, 0)).next())
        .expect("modulo K, equations without a solution have a combination that shows it");
    let mut combined = vec![0; need.len()];
    for (weights, &copies) in reasons.iter().zip(copies) {
        ring.add_times(&mut combined, weights, copies);
    }
    combined
}
