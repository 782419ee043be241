//! Arithmetic modulo the number of colours.

/// The integers modulo K, for K from 2 to 10, on bytes.
///
/// A *packed* vector holds one entry a byte, or eight where K is 2. Adding works on both kinds.
/// Nothing here can overflow, and wrapping operations spare the checks, which would not vectorise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ring {
    pub colors: u8,
    /// 1024 / K, rounded up, which divides exactly below 113 and vectorises.
    reciprocal: u16,
}

impl Ring {
    pub fn new(colors: u8) -> Self {
        Self { colors, reciprocal: 1024u16.div_ceil(colors.into()) }
    }

    pub fn is_binary(self) -> bool {
        self.colors == 2
    }

    /// A value below 113, modulo K.
    #[inline(always)]
    pub fn reduce(self, value: u8) -> u8 {
        let quotient = (u16::from(value).wrapping_mul(self.reciprocal) >> 10) as u8;
        value.wrapping_sub(quotient.wrapping_mul(self.colors))
    }

    #[inline(always)]
    pub fn add(self, a: u8, b: u8) -> u8 {
        let sum = a.wrapping_add(b);
        sum.min(sum.wrapping_sub(self.colors))
    }

    #[inline(always)]
    pub fn subtract(self, a: u8, b: u8) -> u8 {
        self.add(a, self.colors.wrapping_sub(b))
    }

    pub fn of(self, total: u64) -> u8 {
        (total % u64::from(self.colors)) as u8
    }

    /// The least `x` with `factor * x = product`.
    pub fn divide(self, product: u8, factor: u8) -> Option<u8> {
        (0..self.colors).find(|x| self.reduce(factor * x) == product)
    }

    /// The divisor of K that has the same multiples as `value`. For 0 it is K.
    pub fn divisor(self, value: u8) -> u8 {
        num_integer::gcd(value, self.colors)
    }

    /// The number of different multiples of `value`.
    pub fn order(self, value: u8) -> u8 {
        self.colors / self.divisor(value)
    }

    /// The fewest copies of `step` that bring `value` to zero.
    #[inline]
    pub fn cancel(self, value: u8, step: u8) -> Option<u8> {
        self.divide(self.subtract(0, value), step)
    }

    /// Lists `first` plus `0..order` copies of each `(order, entry)`, the earliest changing fastest.
    #[inline(always)]
    pub fn every_sum(self, first: u8, digits: impl Iterator<Item = (u8, u8)>, sums: &mut Vec<u8>) {
        sums.clear();
        sums.push(first);
        for (order, entry) in digits {
            let below = sums.len();
            for copies in 1..order {
                let shift = self.reduce(copies * entry);
                sums.extend_from_within(..below);
                let new = &mut sums[usize::from(copies) * below..];
                new.iter_mut().for_each(|sum| *sum = self.add(*sum, shift));
            }
        }
    }

    /// `to += factor * from`.
    #[inline(always)]
    pub fn add_times(self, to: &mut [u8], from: &[u8], factor: u8) {
        let pairs = to.iter_mut().zip(from);
        match factor {
            0 => {}
            _ if self.is_binary() => pairs.for_each(|(to, from)| *to ^= from),
            1 => pairs.for_each(|(to, &from)| *to = self.add(*to, from)),
            _ if factor == self.colors - 1 => {
                pairs.for_each(|(to, &from)| *to = self.subtract(*to, from))
            }
            _ => pairs.for_each(|(to, &from)| {
                *to = self.reduce(to.wrapping_add(factor.wrapping_mul(from)))
            }),
        }
    }

    /// The dot product of two packed vectors.
    #[inline(always)]
    pub fn dot(self, a: &[u8], b: &[u8]) -> u8 {
        let pairs = a.iter().zip(b);
        if self.is_binary() {
            pairs.fold(0, |bits, (a, b)| bits ^ a & b).count_ones() as u8 & 1
        } else {
            self.of(pairs.map(|(&a, &b)| u32::from(a * b)).sum::<u32>().into())
        }
    }

    pub fn entries_a_byte(self) -> usize {
        if self.is_binary() { 8 } else { 1 }
    }

    #[inline(always)]
    pub fn get(self, packed: &[u8], index: usize) -> u8 {
        if self.is_binary() { packed[index / 8] >> (index % 8) & 1 } else { packed[index] }
    }

    /// Fills in an entry that is still zero.
    #[inline(always)]
    pub fn put(self, packed: &mut [u8], index: usize, value: u8) {
        if self.is_binary() {
            packed[index / 8] |= value << (index % 8)
        } else {
            packed[index] = value
        }
    }

    pub fn pack(self, packed: &mut [u8], entries: &[u8]) {
        if self.is_binary() {
            for (byte, bits) in packed.iter_mut().zip(entries.chunks(8)) {
                *byte = bits.iter().rfold(0, |byte, bit| byte << 1 | bit);
            }
        } else {
            packed[..entries.len()].copy_from_slice(entries);
        }
    }
}

/// The sum of some cells, or the number of presses in a pattern.
#[inline(always)]
pub(super) fn total(entries: &[u8]) -> u64 {
    // Entries are below 10, so 4,096 of them fit the narrow sum that vectorises well.
    entries
        .chunks(4096)
        .map(|part| u64::from(part.iter().fold(0u16, |sum, &entry| sum.wrapping_add(entry.into()))))
        .sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reducing_matches_the_remainder() {
        for (colors, value) in itertools::iproduct!(2..=10, 0..113) {
            assert_eq!(Ring::new(colors).reduce(value), value % colors);
        }
    }
}
