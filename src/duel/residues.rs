//! Big counts from their residues, by the Chinese remainder theorem.
//!
//! A sweep only adds and multiplies, so its moduli need be coprime but not prime.

use std::sync::OnceLock;

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::ToPrimitive;

use super::rules::MOST_CARDS;

const BITS: u32 = 42;

/// A modulus just below 2^42, with what is needed to fold it into those before it.
pub(super) struct Modulus {
    pub value: i64,
    product_before: BigUint,
    inverse: i64,
}

/// Enough moduli to tell apart all counts up to `size` factorial.
pub(super) fn moduli(size: usize) -> Vec<&'static Modulus> {
    let bits: f64 = (2..=size).map(|factor| (factor as f64).log2()).sum();
    (0..=(bits / (f64::from(BITS) - 0.01)) as usize).map(modulus).collect()
}

/// The smallest count with these residues, given in the order of [`moduli`].
pub(super) fn combine(residues: impl Iterator<Item = i64>) -> BigUint {
    residues.enumerate().fold(BigUint::ZERO, |count, (index, residue)| {
        let Modulus { value, product_before, inverse } = modulus(index);
        let missing = i128::from(residue - remainder(&count, *value)) * i128::from(*inverse);
        count + product_before * missing.rem_euclid(i128::from(*value)) as u64
    })
}

fn modulus(index: usize) -> &'static Modulus {
    // Each factor of the largest factorial has at most 11 bits.
    static MODULI: [OnceLock<Modulus>; MOST_CARDS / 3] = [const { OnceLock::new() }; _];
    MODULI[index].get_or_init(|| {
        let (product_before, mut value) = match index.checked_sub(1).map(modulus) {
            Some(last) => (&last.product_before * last.value as u64, last.value),
            None => (1u8.into(), 1 << BITS),
        };
        loop {
            value -= 1;
            let bezout = remainder(&product_before, value).extended_gcd(&value);
            if bezout.gcd == 1 {
                return Modulus { value, product_before, inverse: bezout.x };
            }
        }
    })
}

fn remainder(number: &BigUint, modulus: i64) -> i64 {
    (number % modulus as u64).to_i64().expect("a remainder is below its modulus")
}
