//! The moves on sets of cells, written once for boards of one word and of one vector.

use std::ops::{BitAnd, BitOr, Not};

use fearless_simd::{prelude::*, u16x16, u64x4};

use super::set::Set;
use crate::Size;
use crate::pairs::Direction;
use crate::pairs::board::{Cell, Pair};

/// Arrows alone cross any board in this many moves.
pub(super) const LONGEST_WAY: u32 = 30;

/// Runs a kernel with `$empty` as the bare board, on the narrowest bitboard that holds it.
macro_rules! on_bitboards {
    ($size:expr, $simd:ident, $empty:ident => $kernel:expr) => {
        if $size.rows.max($size.columns) <= 8 {
            $crate::simd::vectorized!($simd => {
                let $empty = &Terrain::<u64>::empty($simd, $size);
                $kernel
            })
        } else {
            $crate::simd::vectorized!($simd => {
                let $empty = &Terrain::<fearless_simd::u16x16<_>>::empty($simd, $size);
                $kernel
            })
        }
    };
}
pub(super) use on_bitboards;

/// A set of cells.
pub(super) trait Bits<S: Simd>:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    fn none(simd: S) -> Self;
    fn one(simd: S, cell: Cell) -> Self;
    /// The first so many rows and columns.
    fn block(simd: S, rows: usize, columns: usize) -> Self;
    /// Every cell moved by 1, 2, 4 or 8. None may cross an edge of the board.
    fn moved(self, way: Direction, cells: u32) -> Self;
    fn is_none(self) -> bool;
    /// Words in which bit i of word w stands for `cell(w, i)`.
    fn words(self) -> impl IntoIterator<Item = u64>;
    fn cell(word: usize, bit: u32) -> Cell;

    #[inline(always)]
    fn with_pair(self, simd: S, pair: &Pair) -> Self {
        self | Self::one(simd, pair.cells[0]) | Self::one(simd, pair.cells[1])
    }

    #[inline(always)]
    fn of_pairs(simd: S, pairs: &[Pair], set: impl Set) -> Self {
        let mut cards = Self::none(simd);
        for pair in set.members() {
            cards = cards.with_pair(simd, &pairs[pair]);
        }
        cards
    }
}

/// How the cursor moves while certain cards are on the board.
#[derive(Clone, Copy)]
pub(super) struct Terrain<B> {
    ways: [Way<B>; 4],
    /// Whether a slide can pass over eight cells.
    is_long: bool,
}

#[derive(Clone, Copy)]
struct Way<B> {
    /// The cells that are not at the edge.
    inner: B,
    /// The cells from which a slide goes on for 1, 2, 4 and 8 cells.
    clear: [B; 4],
    stops: B,
}

/// Up to 8 x 8: a byte a row.
impl<S: Simd> Bits<S> for u64 {
    #[inline(always)]
    fn none(_: S) -> Self {
        0
    }

    #[inline(always)]
    fn one(_: S, cell: Cell) -> Self {
        1 << (cell / 16 * 8 + cell % 8)
    }

    #[inline(always)]
    fn block(_: S, rows: usize, columns: usize) -> Self {
        (Self::MAX / 0xff).unbounded_shr(64 - 8 * rows as u32) * ((1 << columns) - 1)
    }

    #[inline(always)]
    fn moved(self, way: Direction, cells: u32) -> Self {
        match way {
            Direction::Up => self.unbounded_shr(8 * cells),
            Direction::Down => self.unbounded_shl(8 * cells),
            Direction::Left => self >> cells,
            Direction::Right => self << cells,
        }
    }

    #[inline(always)]
    fn is_none(self) -> bool {
        self == 0
    }

    #[inline(always)]
    fn words(self) -> impl IntoIterator<Item = u64> {
        [self]
    }

    #[inline(always)]
    fn cell(_: usize, bit: u32) -> Cell {
        (bit / 8 * 16 + bit % 8) as Cell
    }
}

/// Up to 16 x 16: a lane a row.
impl<S: Simd> Bits<S> for u16x16<S> {
    #[inline(always)]
    fn none(simd: S) -> Self {
        Self::splat(simd, 0)
    }

    #[inline(always)]
    fn one(simd: S, cell: Cell) -> Self {
        static CELLS: [[u16; 16]; 256] = {
            let (mut cells, mut cell) = ([[0; 16]; 256], 0);
            while cell < 256 {
                cells[cell][cell / 16] = 1 << (cell % 16);
                cell += 1;
            }
            cells
        };
        Self::load_array_ref(simd, &CELLS[usize::from(cell)])
    }

    #[inline(always)]
    fn block(simd: S, rows: usize, columns: usize) -> Self {
        let is_inside = Self::from_fn(simd, |row| row as u16).simd_lt(rows as u16);
        is_inside.select(Self::splat(simd, ((1u32 << columns) - 1) as u16), Self::none(simd))
    }

    #[inline(always)]
    fn moved(self, way: Direction, cells: u32) -> Self {
        let none = Self::splat(self.token(), 0);
        match (way, cells) {
            (Direction::Left, _) => self >> cells,
            (Direction::Right, _) => self << cells,
            (Direction::Up, 1) => self.slide::<1>(none),
            (Direction::Up, 2) => self.slide::<2>(none),
            (Direction::Up, 4) => self.slide::<4>(none),
            (Direction::Up, _) => self.slide::<8>(none),
            (Direction::Down, 1) => none.slide::<15>(self),
            (Direction::Down, 2) => none.slide::<14>(self),
            (Direction::Down, 4) => none.slide::<12>(self),
            (Direction::Down, _) => none.slide::<8>(self),
        }
    }

    #[inline(always)]
    fn is_none(self) -> bool {
        self.simd_eq(0).all_true()
    }

    #[inline(always)]
    fn words(self) -> impl IntoIterator<Item = u64> {
        self.bitcast::<u64x4<S>>().to_array()
    }

    #[inline(always)]
    fn cell(word: usize, bit: u32) -> Cell {
        (word as u32 * 64 + bit) as Cell
    }
}

/// Each way's code is spelled out, so that its shifts are constants.
macro_rules! each_way {
    ($way:ident => $value:expr) => {
        [
            {
                let $way = Direction::Up;
                $value
            },
            {
                let $way = Direction::Down;
                $value
            },
            {
                let $way = Direction::Left;
                $value
            },
            {
                let $way = Direction::Right;
                $value
            },
        ]
    };
}

impl<B: Copy> Terrain<B> {
    /// A board with no cards.
    #[inline(always)]
    pub fn empty<S: Simd>(simd: S, size: Size) -> Self
    where
        B: Bits<S>,
    {
        let (Size { rows, columns }, none) = (size, B::none(simd));
        let [upper, left] = [B::block(simd, rows - 1, columns), B::block(simd, rows, columns - 1)];
        let inner = [upper.moved(Direction::Down, 1), upper, left.moved(Direction::Right, 1), left];
        let ways = each_way!(way => Way::new(way, inner[way as usize], none));
        Self { ways, is_long: size.rows.max(size.columns) > 9 }
    }

    /// This empty board with cards on it.
    #[inline(always)]
    pub fn with<S: Simd>(&self, _: S, cards: B) -> Self
    where
        B: Bits<S>,
    {
        Self {
            ways: each_way!(way => Way::new(way, self.ways[way as usize].inner, cards)),
            ..*self
        }
    }

    /// The moves between a pair's cards in the better direction, or one more than `most`, if Ctrl
    /// may stop at any of `cards` on this empty board but need not.
    #[inline(always)]
    pub fn relaxed<S: Simd>(&self, simd: S, cards: B, pair: &Pair, most: u32) -> u32
    where
        B: Bits<S>,
    {
        let (mut terrain, [first, second]) = (*self, pair.cells);
        for way in &mut terrain.ways {
            way.stops = way.stops | cards;
        }
        let there = terrain.distance(simd, first, second, most).unwrap_or(most + 1);
        terrain.distance(simd, second, first, there - 1).unwrap_or(there)
    }

    /// The cells within one move of `from`.
    #[inline(always)]
    pub fn spread<S: Simd>(&self, from: B) -> B
    where
        B: Bits<S>,
    {
        let [up, down, left, right] =
            each_way!(way => self.ways[way as usize].reach(way, from, self.is_long));
        from | up | down | left | right
    }

    /// The fewest moves from one cell to another, unless that is more than `most`.
    #[inline(always)]
    pub fn distance<S: Simd>(&self, simd: S, from: Cell, to: Cell, most: u32) -> Option<u32>
    where
        B: Bits<S>,
    {
        let (mut reached, goal) = (B::one(simd, from), B::one(simd, to));
        for moves in 1..most + 1 {
            reached = self.spread(reached);
            if !(reached & goal).is_none() {
                return Some(moves);
            }
        }
        None
    }
}

impl<B: Copy> Way<B> {
    #[inline(always)]
    fn new<S: Simd>(way: Direction, inner: B, cards: B) -> Self
    where
        B: Bits<S>,
    {
        let back = Direction::ALL[way as usize ^ 1];
        let one = inner & !cards;
        let two = one & one.moved(back, 1);
        let four = two & two.moved(back, 2);
        Self { inner, clear: [one, two, four, four & four.moved(back, 4)], stops: !one }
    }

    /// A slide of any length is one step, then at most one each of 1, 2, 4 and 8 cells.
    #[inline(always)]
    fn reach<S: Simd>(&self, way: Direction, from: B, is_long: bool) -> B
    where
        B: Bits<S>,
    {
        let step = (from & self.inner).moved(way, 1);
        let mut slide = step | (step & self.clear[0]).moved(way, 1);
        slide = slide | (slide & self.clear[1]).moved(way, 2);
        slide = slide | (slide & self.clear[2]).moved(way, 4);
        if is_long {
            slide = slide | (slide & self.clear[3]).moved(way, 8);
        }
        step | slide & self.stops
    }
}
