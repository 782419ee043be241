//! A shape that must fit: every press is forced. O(cells · runs), however long the runs are.
//!
//! Go through the cells in reading order. Of the presses that reach a cell, only the one whose shape
//! starts there is still open, so the cell decides it. A cell that starts no shape must be right
//! already. A press is noted only where each of its runs begins and ends, and a running total
//! gives what it adds in between.

use super::board::Cells;
use super::rules::{Action, Game};
use super::{Answer, Board, Window};
use crate::Solved;

const SECONDS_A_RUN: f64 = 1e-9;

pub(super) fn seconds(game: Game, window: &Window) -> f64 {
    game.size.cells() as f64 * window.spans(game.size.columns).count() as f64 * SECONDS_A_RUN
}

pub(super) fn solve(game: Game, window: &Window) -> Solved<Answer> {
    let ring = game.ring;
    let need = game.shortfall(&game.board.cells);
    let lead = lead(game, window);
    let mut times: Cells = smallvec::smallvec![0; need.len()];
    let mut steps = vec![0; need.len() + 1];
    let corners = corners(game, window);
    let mut added = 0;
    for (cell, &need) in need.iter().enumerate() {
        added = ring.add(added, steps[cell]);
        let missing = ring.subtract(need, added);
        match cell.checked_sub(lead).filter(|&corner| corners[corner]) {
            Some(corner) => {
                times[corner] = missing;
                note(game, window, &mut steps[corner..], missing);
                added = need;
            }
            None if missing == 0 => {}
            None => {
                let weights = reason(game, window, &corners, cell);
                return Solved { answer: Answer::Impossible { weights }, steps: 1 };
            }
        }
    }
    Solved { answer: Answer::found(game, times, 1u8.into(), None), steps: 1 }
}

/// Makes many presses at once.
pub(super) fn press_all(game: Game, window: &Window, cells: &mut [u8], times: &[u8]) {
    let mut steps = vec![0; cells.len() + 1];
    for (corner, &times) in times.iter().enumerate().filter(|(_, times)| **times > 0) {
        note(game, window, &mut steps[corner..], times);
    }
    let mut added = 0;
    for (cell, step) in cells.iter_mut().zip(steps) {
        added = game.ring.add(added, step);
        if *cell != Board::HOLE {
            *cell = game.ring.add(*cell, added);
        }
    }
}

/// Whether each cell can be pressed. With no hole and no lock, those that can are a rectangle.
fn corners(game: Game, window: &Window) -> Vec<bool> {
    let size = game.size;
    if game.toggle.buttons.is_some()
        || matches!(game.action, Action::Inside { has_holes: true, .. })
    {
        return (0..size.cells()).map(|corner| game.can_press(corner)).collect();
    }
    let rows = (size.rows + 1).saturating_sub(window.size.rows);
    let columns = (size.columns + 1).saturating_sub(window.size.columns);
    let mut corners = vec![false; size.cells()];
    corners.chunks_mut(size.columns).take(rows).for_each(|row| row[..columns].fill(true));
    corners
}

/// How far the shape's first cell lies past its top left corner.
fn lead(game: Game, window: &Window) -> usize {
    window.spans(game.size.columns).next().map_or(0, |span| span.start)
}

/// `steps` holds how much more each cell gains than the one before, from the shape's corner on.
#[inline]
fn note(game: Game, window: &Window, steps: &mut [u8], times: u8) {
    for span in window.spans(game.size.columns) {
        steps[span.start] = game.ring.add(steps[span.start], times);
        steps[span.end] = game.ring.subtract(steps[span.end], times);
    }
}

/// Gives the cell that was left wrong a weight of 1, and goes backwards, weighting the first cell
/// of each shape so that the shape's total is 0.
fn reason(game: Game, window: &Window, corners: &[bool], wrong: usize) -> Vec<u8> {
    let Game { ring, size, .. } = game;
    let lead = lead(game, window);
    let mut weights = vec![0; size.cells()];
    // The total of the weights from each cell on.
    let mut onwards = vec![0; size.cells() + 1];
    weights[wrong] = 1;
    onwards[wrong] = 1;
    for cell in (0..wrong).rev() {
        onwards[cell] = onwards[cell + 1];
        if let Some(corner) = cell.checked_sub(lead).filter(|&corner| corners[corner]) {
            let totals = &onwards[corner..];
            weights[cell] = window.spans(size.columns).fold(0, |weight, span| {
                ring.add(weight, ring.subtract(totals[span.end], totals[span.start]))
            });
            onwards[cell] = ring.add(onwards[cell], weights[cell]);
        }
    }
    weights
}
