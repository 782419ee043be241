//! Arithmetic on ranges of whole numbers: each result holds all that its operands could give.
//!
//! A value that is not drawn yet is a range, and one that is drawn is a range of one. So one
//! evaluation both checks a limit and says whether it can still be met.

use num_integer::Integer;

/// An end of a range that stands for "this or anything beyond".
pub const INFINITE: i128 = 1 << 125;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interval {
    pub low: i128,
    pub high: i128,
}

impl Interval {
    pub const ALL: Self = Self::new(-INFINITE, INFINITE);
    /// Also the result of a division by zero.
    pub const EMPTY: Self = Self::new(1, 0);
    pub const FALSE: Self = Self::point(0);
    pub const TRUE: Self = Self::point(1);
    pub const MAYBE: Self = Self::new(0, 1);

    pub const fn new(low: i128, high: i128) -> Self {
        Self { low, high }
    }

    pub const fn point(value: i128) -> Self {
        Self::new(value, value)
    }

    pub fn at_most(high: i128) -> Self {
        Self::new(-INFINITE, high)
    }

    pub fn at_least(low: i128) -> Self {
        Self::new(low, INFINITE)
    }

    pub fn truth(is_certain: bool, is_possible: bool) -> Self {
        Self::new(is_certain.into(), is_possible.into())
    }

    /// The least range that holds these values. What overflows is never a range of one.
    pub fn around(values: impl IntoIterator<Item = i128>) -> Self {
        let mut hull = Self::new(i128::MAX, i128::MIN);
        for value in values {
            hull = Self::new(hull.low.min(value), hull.high.max(value));
        }
        if hull.is_empty() {
            return Self::EMPTY;
        }
        Self::new(hull.low.clamp(-INFINITE, INFINITE - 1), hull.high.clamp(1 - INFINITE, INFINITE))
    }

    pub fn is_empty(self) -> bool {
        self.low > self.high
    }

    pub fn only(self) -> Option<i128> {
        (self.low == self.high).then_some(self.low)
    }

    pub fn contains(self, value: i128) -> bool {
        self.low <= value && value <= self.high
    }

    /// How many values it holds.
    pub fn width(self) -> i128 {
        (self.high - self.low + 1).max(0)
    }

    pub fn nearest(self, value: i128) -> i128 {
        value.min(self.high).max(self.low)
    }

    pub fn meet(self, other: Self) -> Self {
        Self::new(self.low.max(other.low), self.high.min(other.high))
    }

    fn is_finite(self) -> bool {
        self.low > -INFINITE && self.high < INFINITE
    }

    fn corners(self, other: Self, operation: impl Fn(i128, i128) -> i128) -> Self {
        let pairs =
            [self.low, self.high].map(|a| [operation(a, other.low), operation(a, other.high)]);
        Self::around(pairs.into_iter().flatten())
    }

    pub fn negated(self) -> Self {
        Self::new(-self.high, -self.low)
    }

    pub fn abs(self) -> Self {
        if self.is_empty() {
            self
        } else {
            Self::new(self.nearest(0).abs(), self.high.max(-self.low))
        }
    }

    pub fn plus(self, other: Self) -> Self {
        let low =
            if self.low.min(other.low) <= -INFINITE { -INFINITE } else { self.low + other.low };
        let high =
            if self.high.max(other.high) >= INFINITE { INFINITE } else { self.high + other.high };
        Self::new(low.clamp(-INFINITE, INFINITE - 1), high.clamp(1 - INFINITE, INFINITE))
    }

    pub fn minus(self, other: Self) -> Self {
        self.plus(other.negated())
    }

    pub fn times(self, other: Self) -> Self {
        self.corners(other, i128::saturating_mul)
    }

    /// Division that rounds down.
    pub fn over(self, other: Self) -> Self {
        let divisor = Self::new(
            other.low + i128::from(other.low == 0),
            other.high - i128::from(other.high == 0),
        );
        if divisor.is_empty() {
            Self::EMPTY
        } else if !self.is_finite() {
            Self::ALL
        } else if divisor.contains(0) {
            Self::new(-self.abs().high, self.abs().high)
        } else {
            self.corners(divisor, |a, b| Integer::div_floor(&a, &b))
        }
    }

    /// The remainder, which is never negative.
    pub fn modulo(self, other: Self) -> Self {
        let modulus = other.abs();
        if let Some(modulus @ 1..) = modulus.only()
            && self.is_finite()
            && self.width() <= modulus
        {
            let ends = Self::new(self.low.rem_euclid(modulus), self.high.rem_euclid(modulus));
            if !ends.is_empty() {
                return ends;
            }
        }
        if self.low >= 0 && self.high < modulus.low {
            return self;
        }
        Self::new(0, if modulus.is_finite() { modulus.high - 1 } else { INFINITE })
    }

    pub fn power(self, exponent: Self) -> Self {
        let exponent = exponent.meet(Self::at_least(0));
        // Past 127 only the exponent's parity matters.
        let raise =
            |base: i128, power: i128| base.saturating_pow(power.min(128 + power % 2) as u32);
        match exponent.only() {
            _ if exponent.is_empty() => Self::EMPTY,
            Some(power) if power % 2 == 0 => self.abs().corners(exponent, raise),
            None if self.low < 0 => {
                let most = self.abs().corners(exponent, raise).high;
                Self::new(-most, most)
            }
            _ => self.corners(exponent, raise),
        }
    }

    pub fn gcd(self, other: Self) -> Self {
        match (self.only(), other.only()) {
            (Some(a), Some(b)) => Self::point(a.gcd(&b)),
            _ => Self::new(0, self.abs().high.max(other.abs().high)),
        }
    }

    /// The lowest or highest value that `may_hold` does not rule out, found by halving: `may_hold`
    /// says whether a range may have a good value. After `patience` questions the answer is a
    /// value that nothing before is good, but that may not be good itself.
    pub fn seek(
        self,
        is_upward: bool,
        mut patience: u64,
        mut may_hold: impl FnMut(Self) -> bool,
    ) -> Option<i128> {
        let start = |range: Self| if is_upward { range.low } else { range.high };
        if self.is_empty() {
            return None;
        }
        if may_hold(Self::point(start(self))) {
            return Some(start(self));
        }
        let mut waiting = vec![self];
        while let Some(range) = waiting.pop() {
            if patience == 0 {
                return Some(start(range));
            }
            patience -= 1;
            if !may_hold(range) {
                continue;
            }
            if range.only().is_some() {
                return Some(range.low);
            }
            let middle = range.low + (range.high - range.low) / 2;
            let lower = Self::new(range.low, middle);
            let upper = Self::new(middle + 1, range.high);
            waiting.extend(if is_upward { [upper, lower] } else { [lower, upper] });
        }
        None
    }
}
