//! Arithmetic on numbers of any size, for the rare limit whose products pass 125 bits.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, ToPrimitive, Zero};

use super::expr::{Expr, Operator, Unary};
use super::interval::Interval;
use super::state::State;

/// A power with more bits than this has no value, like a division by zero.
const MOST_BITS: u64 = 1 << 16;
/// Miller and Rabin's test is exact with these bases, far beyond 2^64.
const WITNESSES: [u128; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];

impl State<'_> {
    /// Whether a limit holds, where all its variables have values.
    #[inline]
    pub fn holds(&self, test: &Expr) -> bool {
        match self.evaluate(test) {
            None | Some(Interval::TRUE) => true,
            Some(Interval::FALSE) => false,
            Some(_) => self.exactly(test).is_some_and(|truth| !truth.is_zero()),
        }
    }

    fn exactly(&self, expr: &Expr) -> Option<BigInt> {
        if let Some(number) = self.number(expr) {
            return Some(number.into());
        }
        match expr {
            Expr::Unary(Unary::Abs, operand) => Some(self.exactly(operand)?.abs()),
            Expr::Unary(unary, operand) => {
                let small = self.exactly(operand).and_then(|operand| operand.to_i128());
                Some(self.unary(unary, Interval::around(small))?.low.into())
            }
            Expr::Binary(operator, operands) => {
                let (a, b) = (self.exactly(&operands[0]), self.exactly(&operands[1]));
                match a.zip(b) {
                    Some((a, b)) => apply(*operator, a, b),
                    None => {
                        operator.apply(Interval::EMPTY, Interval::EMPTY).only().map(BigInt::from)
                    }
                }
            }
            _ => None,
        }
    }
}

fn apply(operator: Operator, a: BigInt, b: BigInt) -> Option<BigInt> {
    Some(match operator {
        Operator::Add => a + b,
        Operator::Subtract => a - b,
        Operator::Multiply => a * b,
        Operator::Divide | Operator::Modulo if b.is_zero() => return None,
        Operator::Divide => a.div_floor(&b),
        Operator::Modulo => a.mod_floor(&b.abs()),
        Operator::Power => {
            a.pow(b.to_u32().filter(|&power| a.bits() * u64::from(power) <= MOST_BITS)?)
        }
        Operator::Min | Operator::And => a.min(b),
        Operator::Max | Operator::Or => a.max(b),
        Operator::Gcd => a.gcd(&b),
        Operator::Order => return None,
        Operator::Less => (a < b).into(),
        Operator::AtMost => (a <= b).into(),
        Operator::Equal => (a == b).into(),
        Operator::Unequal => (a != b).into(),
    })
}

/// Whether a number is a prime below 2^64.
pub fn is_prime(number: i128) -> bool {
    let Ok(number @ 2..) = u64::try_from(number).map(u128::from) else { return false };
    if let Some(&factor) = WITNESSES.iter().find(|&&factor| number.is_multiple_of(factor)) {
        return number == factor;
    }
    let twos = (number - 1).trailing_zeros();
    let odd = (number - 1) >> twos;
    WITNESSES.iter().all(|&witness| {
        let power = (0..=odd.ilog2()).rev().fold(1, |power, bit| {
            power * power % number * if odd >> bit & 1 == 1 { witness } else { 1 } % number
        });
        let mut squares = std::iter::successors(Some(power), |power| Some(power * power % number));
        power == 1 || squares.by_ref().take(twos as usize).any(|square| square == number - 1)
    })
}
