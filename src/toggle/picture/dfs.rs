//! The first turns and undos of `dfs`.

use itertools::Itertools;

use crate::picture::{Entry, Picture, Tone};
use crate::toggle::plain::{self, Move};
use crate::toggle::{Board, Toggle};
use crate::{Limits, Method, Result, message};

const MOVES_OF_DFS: usize = 16;

impl Toggle {
    pub(super) fn dfs_picture(&self, board: &Board, limits: &Limits) -> Result<Picture> {
        if !self.is_fridge() {
            return Err(Method::Dfs.unknown_to(self));
        }
        let game = self.game(board)?;
        let mut moves = Vec::new();
        // The search first turns every handle on its way down. The undos come after that.
        let shown = game.buttons() + MOVES_OF_DFS;
        let solved = plain::dfs(game, limits, |next| {
            if moves.len() < shown {
                moves.push(next);
            }
        })?;
        let mut cells = board.cells.clone();
        let rows = moves.iter().zip(1..).map(|(&next, step)| {
            let (button, action) = match next {
                Move::Press(button) => (button, Entry::new(message!("toggle-dfs-turn"))),
                Move::Undo(button) => {
                    (button, Entry::new(message!("toggle-dfs-undo")).toned(Tone::Bad))
                }
            };
            game.press(&mut cells, button, 1);
            let mut rows = cells
                .chunks(game.size.columns)
                .map(|row| String::from_iter(row.iter().map(|&cell| self.symbols.character(cell))));
            let [row, column] = game.place(button);
            vec![
                Entry::new(step.to_string()),
                action,
                Entry::new(format!("{row} {column}")),
                Entry::new(rows.join("/")),
            ]
        });
        let mut picture = Picture::default();
        picture.heading(message!("picture-working", method = Method::Dfs));
        picture.text(message!("toggle-dfs", shown = moves.len(), steps = solved.steps));
        let header = [
            message!("toggle-dfs-step"),
            message!("toggle-dfs-move"),
            message!("toggle-dfs-handle"),
            message!("toggle-dfs-board"),
        ];
        picture.table(std::iter::once(header.map(Entry::new).into()).chain(rows));
        Ok(picture)
    }
}
