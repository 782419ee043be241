//! The ways to fill a list that provoke bugs. Each works on offsets, so it suits numbers, sets and letters.

use super::dice::Dice;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Uniform,
    /// Two or three values, so that they collide.
    Tiny,
    Equal,
    Ascending,
    Descending,
    /// The limits, zero, and their neighbours.
    Limits,
    /// At or just below the upper limit, for overflows.
    High,
    /// Nearly all one value.
    Sparse,
    Alternating,
    /// Numbers of every length.
    Spread,
}

/// The value that a style gathers around.
#[derive(Clone, Copy, Debug)]
enum Anchor {
    Low,
    High,
    Plain,
    /// Wherever this seed points.
    Inside(u64),
}

/// How one variable is drawn throughout an input.
#[derive(Clone, Copy, Debug)]
pub struct Taste {
    pub style: Style,
    anchor: Anchor,
    /// How many values a tiny range has, and how rare an exception is.
    variety: u8,
}

/// A taste, for `count` values out of `0..width`.
pub struct Sampler {
    style: Style,
    width: u128,
    /// How far a sorted list climbs at each place, in 2^-32ths.
    slope: u128,
    plain: u128,
    anchor: u128,
    variety: u128,
}

impl Taste {
    pub const UNIFORM: Self = Self { style: Style::Uniform, anchor: Anchor::Plain, variety: 2 };

    pub fn any(dice: &mut Dice) -> Self {
        use Style::*;
        const STYLES: [Style; 16] = [
            Uniform,
            Uniform,
            Uniform,
            Uniform,
            Uniform,
            Tiny,
            Tiny,
            Equal,
            Ascending,
            Descending,
            Limits,
            Limits,
            High,
            Sparse,
            Alternating,
            Spread,
        ];
        let inside = Anchor::Inside(dice.next());
        let anchor = dice.pick(&[Anchor::Low, Anchor::High, Anchor::Plain, inside, inside]);
        Self { style: dice.pick(&STYLES), anchor, variety: dice.pick(&[2, 3]) }
    }

    /// `plain` is the offset of the value nearest to zero.
    pub fn sampler(self, width: u128, plain: u128, count: usize) -> Sampler {
        let anchor = match self.anchor {
            Anchor::Low => 0,
            Anchor::High => width - 1,
            Anchor::Plain => plain,
            Anchor::Inside(seed) => Dice(seed).below(width),
        };
        let is_sorted = matches!(self.style, Style::Ascending | Style::Descending);
        let slope =
            if is_sorted { width.saturating_mul(1 << 32) / count.max(1) as u128 } else { 0 };
        Sampler {
            style: self.style,
            width,
            slope,
            plain,
            anchor,
            variety: u128::from(self.variety).min(width),
        }
    }
}

impl Sampler {
    /// Where a run of `length` offsets starts, if it is to hold the anchor.
    pub fn start_of(&self, length: u128) -> u128 {
        self.anchor.saturating_sub(length / 2).min(self.width - length)
    }

    /// The offset for place `index`.
    #[inline]
    pub fn at(&self, index: usize, dice: &mut Dice) -> u128 {
        let last = self.width - 1;
        let rising = |dice: &mut Dice| {
            ((index as u128 * self.slope + dice.below(self.slope)) >> 32).min(last)
        };
        match self.style {
            Style::Uniform => dice.below(self.width),
            Style::Tiny => self.start_of(self.variety) + dice.below(self.variety),
            Style::Equal => self.anchor,
            Style::Ascending => rising(dice),
            Style::Descending => last - rising(dice),
            Style::Limits => {
                dice.pick(&[0, 0, 1, self.plain, last.saturating_sub(1), last, last]).min(last)
            }
            Style::High => last - dice.below(self.variety),
            Style::Sparse if dice.below(self.variety * 4) == 0 => dice.below(self.width),
            Style::Sparse => self.anchor,
            Style::Alternating if index.is_multiple_of(2) => self.anchor,
            Style::Alternating if self.anchor == last => 0,
            Style::Alternating => last,
            Style::Spread => match dice.any_magnitude(self.width) {
                distance if distance <= self.plain && dice.one_in(2) => self.plain - distance,
                distance => (self.plain + distance).min(last),
            },
        }
    }
}
