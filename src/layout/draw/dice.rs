//! SplitMix64: a nanosecond a number, and the same numbers on every platform.

pub struct Dice(pub u64);

impl Dice {
    #[inline]
    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// One of `0..count`.
    #[inline]
    pub fn below(&mut self, count: u128) -> u128 {
        match u64::try_from(count) {
            Ok(count) => (u128::from(self.next()) * u128::from(count)) >> 64,
            Err(_) => (u128::from(self.next()) << 64 | u128::from(self.next())) % count,
        }
    }

    #[inline]
    pub fn index(&mut self, count: usize) -> usize {
        self.below(count as u128) as usize
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.index(count) == 0
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.index(options.len())]
    }

    /// One of `low..=high`.
    pub fn between(&mut self, low: i128, high: i128) -> i128 {
        low + self.below((high - low).max(0) as u128 + 1) as i128
    }

    /// One of `0..count`, with each number of digits as likely as another.
    pub fn any_magnitude(&mut self, count: u128) -> u128 {
        let bits = self.index(count.max(1).ilog2() as usize + 2);
        self.below(count.min(1 << bits))
    }

    /// Puts a random choice of the items, in random order, in the first `count` places.
    pub fn shuffle<T>(&mut self, items: &mut [T], count: usize) {
        for place in 0..count.min(items.len()) {
            items.swap(place, place + self.index(items.len() - place));
        }
    }
}
