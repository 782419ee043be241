//! Sets of pairs, a bit each.

use num_traits::PrimInt;

/// A set of pairs, by their indices.
pub(in crate::pairs) trait Set:
    PrimInt + std::ops::BitOrAssign + Send + Sync
{
    #[inline(always)]
    fn has(self, pair: usize) -> bool {
        !(self & Self::only(pair)).is_zero()
    }

    #[inline(always)]
    fn only(pair: usize) -> Self {
        Self::one() << pair
    }

    #[inline(always)]
    fn members(self) -> impl Iterator<Item = usize> {
        let mut rest = self;
        std::iter::from_fn(move || {
            let pair = (!rest.is_zero()).then(|| rest.trailing_zeros() as usize)?;
            rest = rest & (rest - Self::one());
            Some(pair)
        })
    }
}

impl Set for u64 {}
impl Set for u128 {}
