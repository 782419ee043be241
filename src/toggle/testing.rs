//! Boards to try on a program.

use itertools::Itertools;
use rand::prelude::*;

use super::board::Cells;
use super::rules::Game;
use super::{Answer, Board, Toggle};
use crate::testable::countable;
use crate::{Message, Mistake, Random, Result, Size, Space, Testable, message, seeded};

/// Shrinking offers about this many boards at a time.
const MOST_CANDIDATES: usize = 64;

impl Toggle {
    /// A board that is at the target, at the size of the boards to make. It has the holes of the
    /// target and of the buttons, and colour 0 wherever there is a choice.
    pub(super) fn goal(&self) -> Board {
        let size = self.usual_size();
        let colors = self.target_colors().map(|color| if color == Board::ANY { 0 } else { color });
        let mut goal = Board::of(size, colors.take(size.cells()).collect());
        goal.indents = self.target.indents.clone();
        if let Some(buttons) = &self.buttons {
            goal.indents = goal.indents.or(buttons.indents.clone());
            let holes = buttons.cells.iter().positions(|&cell| cell == Board::HOLE);
            holes.for_each(|cell| goal.cells[cell] = Board::HOLE);
        }
        goal
    }

    /// Any of the boards that are at the target.
    pub(super) fn random_goal(&self, random: &mut Random) -> Board {
        let mut goal = self.goal();
        let fill = self.takes_any_color.then(|| random.random_range(0..self.ring.colors));
        let cells = goal.cells.iter_mut().zip(self.target_colors());
        for (cell, target) in cells.filter(|(cell, _)| **cell != Board::HOLE) {
            *cell = match target {
                Board::ANY => random.random_range(0..self.ring.colors),
                color => fill.unwrap_or(color),
            };
        }
        goal
    }

    /// The number of boards of that size, solvable or not. A hole has no colour.
    pub(super) fn board_count(&self) -> f64 {
        let lights = self.goal().cells.iter().filter(|&&cell| cell != Board::HOLE).count();
        f64::from(self.ring.colors).powf(lights as f64)
    }

    /// The board that these presses solve.
    pub(super) fn solved_by(&self, goal: &Board, mut times: Vec<u8>) -> Board {
        let game = Game::new(self, goal);
        for (button, times) in times.iter_mut().enumerate() {
            *times = if game.can_press(button) { self.ring.subtract(0, *times) } else { 0 };
        }
        Board { cells: game.after(&times), ..goal.clone() }
    }

    /// Whether a program may be asked this. The fridge's judge always closes a handle.
    pub(super) fn is_fair(&self, board: &Board) -> bool {
        !(self.is_plain_fridge()
            && board.size == Size::square(4)
            && Game::new(self, board).is_goal(&board.cells))
    }
}

impl Testable for Toggle {
    fn fixed_cases(&self) -> Result<Vec<(&'static str, Board)>> {
        let (goal, highest) = (self.goal(), self.ring.colors - 1);
        let buttons = Game::new(self, &goal).buttons();
        let pressing = |is_pressed: &dyn Fn(usize) -> bool, times: u8| {
            self.solved_by(
                &goal,
                (0..buttons).map(|button| u8::from(is_pressed(button)) * times).collect(),
            )
        };
        let mut cases = Vec::new();
        if self.is_fridge() && goal.size == Size::square(4) {
            cases.push(("sample-1", Board::new([[0, 1, 0, 0], [0; 4], [0; 4], [0, 1, 0, 0]])?));
        }
        cases.extend([
            ("first-press", pressing(&|button| button == 0, 1)),
            ("second-press", pressing(&|button| button == 1, 1)),
            ("last-press", pressing(&|button| button == buttons - 1, 1)),
            ("two-presses", pressing(&|button| button == 1 || button == buttons / 2, 1)),
            ("every-press", pressing(&|_| true, highest)),
            ("all-but-one-press", pressing(&|button| button > 0, highest)),
            ("already-solved", goal.clone()),
        ]);
        cases.extend(self.impossible_board().map(|board| ("impossible", board)));
        let is_new = |hardest: &Board| cases.iter().all(|(_, board)| board != hardest);
        let hardest = self.hardest_board()?.filter(is_new);
        cases.extend(hardest.map(|board| ("hardest", board)));
        cases.retain(|(_, board)| self.is_fair(board) && self.game(board).is_ok());
        Ok(cases)
    }

    fn random_case(&self, random: &mut Random, fullness: f64) -> Result<Board> {
        let goal = self.random_goal(random);
        let buttons = Game::new(self, &goal).buttons();
        let share = fullness.max(2.0 / buttons as f64).min(1.0);
        loop {
            let mut press = || {
                if random.random_bool(share) { random.random_range(0..self.ring.colors) } else { 0 }
            };
            let board = self.solved_by(&goal, (0..buttons).map(|_| press()).collect());
            if self.is_fair(&board) {
                return Ok(board);
            }
        }
    }

    fn extreme_case(&self, random: &mut Random, fullness: f64) -> Result<Board> {
        self.extreme_board(random, fullness)
    }

    fn example(&self) -> Result<Board> {
        // Every set of presses on the usual 5 x 5 would take several seconds.
        let size = self.implied_size().unwrap_or(Size::square(4));
        Self { size: Some(size), ..self.clone() }.random_case(&mut seeded(1), 1.0)
    }

    fn every_case(&self) -> Result<Space<'_, Board>> {
        let description = message!("space-boards", size = self.usual_size().to_string());
        let all = countable(self.board_count(), &description)?;
        let (goal, colors) = (self.goal(), u64::from(self.ring.colors));
        let count = all - u64::from(!self.is_fair(&goal));
        let numbered = move |mut number: u64| {
            let mut board = goal.clone();
            for cell in board.cells.iter_mut().filter(|cell| **cell != Board::HOLE) {
                (*cell, number) = ((number % colors) as u8, number / colors);
            }
            board
        };
        Ok(Space {
            description,
            count,
            cases: Box::new((0..all).map(numbered).filter(|board| self.is_fair(board))),
        })
    }

    fn complexity(&self, board: &Board, answer: &Answer) -> u64 {
        let need = Game::new(self, board).nearest(&board.cells).shortfall(&board.cells);
        let lit = need.iter().filter(|&&need| need > 0).count() as u64;
        (answer.best().map_or(1 << 31, |best| best.count()) << 32) + lit
    }

    fn simpler(&self, board: &Board, answer: &Answer) -> Vec<Board> {
        // Make some of the right presses, or put some cells right: half of them, a quarter, and so on.
        let game = Game::new(self, board);
        let need = game.nearest(&board.cells).shortfall(&board.cells);
        let steps = answer.best().map_or(&need, |best| &best.times);
        let places = steps.iter().positions(|&amount| amount > 0).collect_vec();
        let lengths =
            std::iter::successors(Some(places.len().div_ceil(2)), |length| Some(length / 2));
        let parts =
            lengths.take_while(|&length| length > 0).flat_map(|length| places.chunks(length));
        let advanced = |part: &[usize]| {
            let mut taken: Cells = smallvec::smallvec![0; steps.len()];
            part.iter().for_each(|&place| taken[place] = steps[place]);
            let cells = match answer.best() {
                Some(_) => game.after(&taken),
                None => board
                    .cells
                    .iter()
                    .zip(taken)
                    .map(|(&cell, add)| if add > 0 { self.ring.add(cell, add) } else { cell })
                    .collect(),
            };
            Board { cells, ..board.clone() }
        };
        parts.take(MOST_CANDIDATES).map(advanced).filter(|board| self.is_fair(board)).collect()
    }

    fn judge<'a>(
        &self,
        _: u64,
        board: &Board,
        answer: &Answer,
        lines: &mut impl Iterator<Item = &'a str>,
        any_order: bool,
    ) -> Result<(), Message> {
        super::judge::judge(Game::new(self, board), answer, lines, any_order)
    }

    fn mistakes(&self) -> Vec<Mistake<Self>> {
        super::mistakes::all(self)
    }
}
