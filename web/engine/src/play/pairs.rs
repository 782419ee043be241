//! A move is a key's place in [`Key::ALL`]: up, down, left, right, the same with Ctrl, and Enter.

use parlor::pairs::{Board, Key, Pairs, Play, Position};
use parlor::{Limits, Result};
use serde_json::{Value, json};

use super::{Plan, Playable, illegal, require_places};

impl Playable for Pairs {
    fn is_playable(&self, _: &Position) -> Result<bool> {
        Ok(true)
    }

    fn view(&self, start: &Position, moves: &[usize]) -> Result<Value> {
        let (play, columns) = (played(start, moves)?, start.board().size().columns);
        let cell = |(row, column): (usize, usize)| row * columns + column;
        let landing = |key| {
            let mut next = play.clone();
            next.press(key);
            cell(next.position().cursor())
        };
        // Colours go by the start, so that a card keeps its own.
        let mut labels = start.board().rows().concat();
        labels.sort_unstable();
        labels.dedup();
        labels.retain(|&label| label != 0);
        let card = |label: u64| {
            let color = labels.binary_search(&label).ok()?;
            Some(json!({ "label": label.to_string(), "color": color }))
        };
        Ok(json!({
            "kind": "pairs",
            "score": moves.len().to_string(),
            "isOver": play.is_cleared(),
            "columns": columns,
            "cards": Vec::from_iter(play.position().board().rows().concat().into_iter().map(card)),
            "cursor": cell(play.position().cursor()),
            "upturned": play.upturned().map(cell),
            "landings": Key::ALL.map(landing),
        }))
    }

    fn plan(&self, start: &Position, moves: &[usize], limits: &Limits) -> Result<Plan> {
        let answer = played(start, moves)?.solve(limits);
        let number = |key| Key::ALL.iter().position(|&known| known == key);
        let rest = answer.best().keys().into_iter().filter_map(number);
        Ok(Plan::shortest(moves, rest, answer.lower_bound()))
    }

    /// Two empty cells get a new pair, and any other two swap. One empty cell picked twice gets the
    /// cursor, and a card picked twice leaves with its partner.
    fn edited(&self, position: &Position, picks: [usize; 2]) -> Result<Position> {
        let (mut cells, mut cursor) = (position.board().rows().concat(), position.cursor());
        let (columns, [first, second]) = (position.board().size().columns, picks);
        require_places(picks, cells.len())?;
        match (first == second, cells[first], cells[second]) {
            (true, 0, _) => cursor = (first / columns, first % columns),
            (true, label, _) => cells.iter_mut().filter(|it| **it == label).for_each(|it| *it = 0),
            (false, 0, 0) => {
                let label = (1..).find(|label| !cells.contains(label)).expect("a label is free");
                (cells[first], cells[second]) = (label, label);
            }
            (false, ..) => cells.swap(first, second),
        }
        Board::new(cells.chunks(columns))?.with_cursor(cursor)
    }
}

fn played(start: &Position, moves: &[usize]) -> Result<Play> {
    let mut play = Play::from(start.clone());
    for &number in moves {
        play.press(*Key::ALL.get(number).ok_or_else(|| illegal(number))?);
    }
    Ok(play)
}
