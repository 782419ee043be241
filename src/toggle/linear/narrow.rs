//! A long, narrow board of any shape, holes, wrapping and colours. Linear in its length.
//!
//! Chasing such a board may leave an unknown in every line. But along the length, each cell's
//! equation reaches only a short [band](super::band) of buttons, and few quiet patterns are open at a
//! time, which suits a [`Trellis`]. A board that wraps is folded in two, so that its ends are
//! neighbours: the lines come in the order 0, 7, 1, 6, 2, 5, 3, 4.

use itertools::{Itertools, iproduct};

use super::band::Band;
use crate::limits::Clock;
use crate::toggle::minimum::Trellis;
use crate::toggle::ring::{Ring, total};
use crate::toggle::rules::{Action, Game, shifted};
use crate::toggle::{Answer, Shape};
use crate::{Limits, Progress, Size};

/// Shorter boards have few unknowns in any case, and a batch of them shares its equations.
const SHORTEST: usize = 65;
const WIDEST: usize = 32;
/// The most buttons from the first that reaches a cell to the last.
const LONGEST_STRETCH: usize = 400;
/// A cell's share of the tables, beside a stretch for its equation.
const BYTES_A_CELL: usize = 256;
const BYTES_A_TERM: usize = 16;
/// Past this, the general methods may know better.
const LONGEST_TRELLIS_SECONDS: f64 = 2.0;

pub(super) struct Narrow<'a> {
    game: Game<'a>,
    /// The buttons that can be pressed, along the length.
    sweep: Vec<u32>,
    /// A cell that matters, and the place of a button which adds 1 to it.
    terms: Vec<[usize; 2]>,
    /// Every cell, along the length.
    cells: Vec<usize>,
}

impl<'a> Narrow<'a> {
    #[inline]
    pub fn suits(game: Game, limits: &Limits) -> bool {
        let Size { rows, columns } = game.size;
        let (width, length) = (rows.min(columns), rows.max(columns));
        let Action::Shape(shape, wrap) = game.action else { return false };
        if length < SHORTEST || width > WIDEST {
            return false;
        }
        let along = |&(down, right): &(isize, isize)| if columns > rows { right } else { down };
        let lines = shape.offsets.iter().map(along).minmax().into_option();
        let lines = lines.map_or(0, |(first, last)| last.abs_diff(first) + 1);
        let stretch = lines * width * (1 + usize::from(wrap));
        let bytes = BYTES_A_CELL + stretch + BYTES_A_TERM * shape.offsets.len();
        let is_whole = |cell: usize| game.matters(cell) && game.can_press(cell);
        // A whole cross is chased with a line or two of unknowns.
        let is_chased = *shape == Shape::cross() && (0..game.size.cells()).all(is_whole);
        !is_chased
            && stretch <= LONGEST_STRETCH
            && bytes as u64 * game.size.cells() as u64 <= limits.memory
    }

    /// `None` unless a press has a shape.
    pub fn new(game: Game<'a>) -> Option<Self> {
        let Action::Shape(shape, wrap) = game.action else { return None };
        let Size { rows, columns } = game.size;
        let (width, length) = (rows.min(columns), rows.max(columns));
        let folded =
            |line: usize| if line.is_multiple_of(2) { line / 2 } else { length - 1 - line / 2 };
        let cell = |(line, across): (usize, usize)| {
            let line = if wrap { folded(line) } else { line };
            if columns > rows { across * columns + line } else { line * columns + across }
        };
        let cells = iproduct!(0..length, 0..width).map(cell).collect_vec();
        let buttons = cells.iter().filter(|&&cell| game.can_press(cell));
        let sweep = buttons.map(|&button| button as u32).collect_vec();
        let term = |((place, &button), &(down, right)): ((usize, &u32), &(isize, isize))| {
            let row = shifted(button as usize / columns, down, rows, wrap)?;
            let cell = row * columns + shifted(button as usize % columns, right, columns, wrap)?;
            game.matters(cell).then_some([cell, place])
        };
        let terms = iproduct!(sweep.iter().enumerate(), &shape.offsets).filter_map(term).collect();
        Some(Self { game, sweep, terms, cells })
    }

    /// `None` if too many quiet patterns are open at once.
    pub fn solve(&self, clock: &Clock) -> Option<Answer> {
        let (game, need) = (self.game, self.game.shortfall(&self.game.board.cells));
        let band = Band::new(game.ring, self.sweep.len(), self.terms.iter().copied(), &need);
        let Some(along) = band.solution() else {
            return Some(Answer::Impossible { weights: self.reason(game.ring, &need) });
        };
        let mut any = vec![0; need.len()];
        self.sweep.iter().zip(along).for_each(|(&button, times)| any[button as usize] = times);
        let strands = band.strands();
        let patterns = strands.iter().map(|strand| strand.order).product();
        let trellis = Trellis::new(game.ring, strands, self.sweep.clone()).filter(|trellis| {
            let cost = trellis.cost();
            cost.seconds <= LONGEST_TRELLIS_SECONDS && cost.bytes <= clock.limits.memory as f64
        })?;
        let lower = game.fewest_conceivable(&need);
        clock.limits.report(Progress::Bounds { lower, upper: total(&any) });
        let lightest =
            if total(&any) == 0 { Some(any.clone()) } else { trellis.lightest(&any, clock) };
        let lower_bound = lightest.is_none().then_some(lower);
        Some(Answer::found(game, lightest.unwrap_or(any).into(), patterns, lower_bound))
    }

    /// Weights that no press disturbs are the quiet patterns of the transposed equations.
    fn reason(&self, ring: Ring, need: &[u8]) -> Vec<u8> {
        let mut place_of = vec![0; need.len()];
        self.cells.iter().enumerate().for_each(|(place, &cell)| place_of[cell] = place);
        let transposed = self.terms.iter().map(|&[cell, button]| [button, place_of[cell]]);
        let strands = Band::new(ring, need.len(), transposed, &vec![0; self.sweep.len()]).strands();
        let need = self.cells.iter().map(|&cell| need[cell]).collect_vec();
        let mut spans = strands.into_iter().map(|strand| strand.span);
        let weights = (spans.find(|span| ring.dot(&span.entries, &need[span.from..]) != 0))
            .expect("modulo K, equations without a solution have a combination that shows it");
        place_of.into_iter().map(|place| weights.at(place)).collect()
    }
}
