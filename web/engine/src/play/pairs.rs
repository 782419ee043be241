//! A move is a key's place in [`Key::ALL`]: up, down, left, right, the same with Ctrl, and Enter.

use parlor::pairs::{Board, Key, Pairs, Play, Position};
use parlor::{Limits, Result, Size};
use serde_json::{Value, json};

use super::{Edit, Plan, Playable, illegal, no_such_edit, require_places};

impl Playable for Pairs {
    type Size = Size;

    fn size_of(position: &Position) -> Size {
        position.board().size()
    }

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
            "mismatch": mismatch(start, moves)?.map(|cards| cards.map(cell)),
            "landings": Key::ALL.map(landing),
        }))
    }

    fn plan(&self, start: &Position, moves: &[usize], limits: &Limits) -> Result<Plan> {
        let answer = played(start, moves)?.solve(limits);
        let number = |key| Key::ALL.iter().position(|&known| known == key);
        let rest = answer.best().keys().into_iter().filter_map(number);
        Ok(Plan::shortest(moves, rest, answer.lower_bound()))
    }

    fn edited(&self, position: &Position, edit: Edit) -> Result<Position> {
        let mut cells = position.board().rows().concat();
        let mut cursor = position.cursor();
        let columns = position.board().size().columns;
        match edit {
            Edit::Picks(picks) => {
                require_places(picks, cells.len())?;
                match picks {
                    [cell, again] if cell == again && cells[cell] == 0 => {
                        cursor = (cell / columns, cell % columns);
                    }
                    _ => rearrange(&mut cells, picks),
                }
            }
            Edit::Clear {} => cells.fill(0),
            Edit::Hole(_) => return Err(no_such_edit()),
        }
        Board::new(cells.chunks(columns))?.with_cursor(cursor)
    }
}

/// A card picked twice leaves with its partner. Two empty cells get a new pair, and any others swap.
fn rearrange(cells: &mut [u64], [first, second]: [usize; 2]) {
    match (cells[first], cells[second]) {
        (label, _) if first == second => {
            cells.iter_mut().filter(|cell| **cell == label).for_each(|cell| *cell = 0);
        }
        (0, 0) => {
            let label = (1..).find(|label| !cells.contains(label)).expect("a label is free");
            cells[first] = label;
            cells[second] = label;
        }
        _ => cells.swap(first, second),
    }
}

/// The two cards that the last move turned back, because they differ.
fn mismatch(start: &Position, moves: &[usize]) -> Result<Option<[(usize, usize); 2]>> {
    let Some((_, earlier)) = moves.split_last() else { return Ok(None) };
    let before = played(start, earlier)?;
    let after = played(start, moves)?;
    let are_back = after.upturned().is_none() && after.position() == before.position();
    Ok(before.upturned().filter(|_| are_back).map(|first| [first, after.position().cursor()]))
}

fn played(start: &Position, moves: &[usize]) -> Result<Play> {
    let mut play = Play::from(start.clone());
    for &number in moves {
        play.press(*Key::ALL.get(number).ok_or_else(|| illegal(number))?);
    }
    Ok(play)
}
