//! Printing rounds of plain whole numbers, which is most of a large input.
//!
//! Eight digits are made at once in one word: it is split into two halves of four digits, each of
//! those into two of two, and those into bytes: 1234 is 0000 1234, then 00 00 12 34, then its digits.

use std::ops::Range;

use rayon::prelude::*;

const EIGHT_DIGITS: u64 = 100_000_000;
const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);
/// The bytes of the longest number, and those that writing it may run over.
const ROOM_A_NUMBER: usize = 32;
/// Rounds are printed in blocks that stay in the cache. Several blocks are worth several threads.
const BLOCK: usize = 1 << 10;
const SHARED_BLOCKS: usize = 32;

/// A round's columns, each after its own fixed text, and the text that ends a round.
pub struct Row<'a> {
    pub cells: Vec<(Gap, &'a [i128])>,
    pub end: Gap,
}

/// Up to eight bytes of fixed text.
#[derive(Clone, Copy)]
pub struct Gap {
    bytes: [u8; 8],
    length: usize,
}

impl Gap {
    pub fn new(text: &[u8]) -> Option<Self> {
        let mut bytes = [0; 8];
        bytes.get_mut(..text.len())?.copy_from_slice(text);
        Some(Self { bytes, length: text.len() })
    }

    #[inline]
    fn put(self, out: &mut [u8], at: usize) -> usize {
        out[at..at + 8].copy_from_slice(&self.bytes);
        at + self.length
    }
}

impl Row<'_> {
    pub fn print(&self, rounds: Range<usize>, text: &mut Vec<u8>) {
        let middle = rounds.start + rounds.len() / 2;
        if rounds.len() < SHARED_BLOCKS * BLOCK {
            return self.print_here(rounds, text);
        }
        let mut later = Vec::new();
        let halves = [(rounds.start..middle, &mut *text), (middle..rounds.end, &mut later)];
        halves.into_par_iter().for_each(|(rounds, text)| self.print_here(rounds, text));
        text.append(&mut later);
    }

    fn print_here(&self, rounds: Range<usize>, text: &mut Vec<u8>) {
        let room = (self.cells.len() + 1) * ROOM_A_NUMBER;
        let mut block = vec![0; rounds.len().min(BLOCK) * room];
        for first in rounds.clone().step_by(BLOCK) {
            let mut at = 0;
            for round in first..rounds.end.min(first + BLOCK) {
                for (gap, column) in &self.cells {
                    at = gap.put(&mut block, at);
                    at = put_number(column[round], &mut block, at);
                }
                at = self.end.put(&mut block, at);
            }
            text.extend_from_slice(&block[..at]);
        }
    }
}

#[inline]
fn put_number(number: i128, out: &mut [u8], at: usize) -> usize {
    out[at] = b'-';
    let at = at + usize::from(number < 0);
    let (upper, lower) = match u64::try_from(number.unsigned_abs()) {
        Ok(small @ ..EIGHT_DIGITS) => return put_leading(small, out, at),
        Ok(size) if size < EIGHT_DIGITS * EIGHT_DIGITS => {
            (size / EIGHT_DIGITS, size % EIGHT_DIGITS)
        }
        _ => {
            let mut buffer = itoa::Buffer::new();
            let digits = buffer.format(number.unsigned_abs()).as_bytes();
            out[at..at + digits.len()].copy_from_slice(digits);
            return at + digits.len();
        }
    };
    let at = put_leading(upper, out, at);
    out[at..at + 8].copy_from_slice(&(digits(lower) | ZEROS).to_le_bytes());
    at + 8
}

/// Up to eight digits, without the zeros before them.
#[inline]
fn put_leading(number: u64, out: &mut [u8], at: usize) -> usize {
    let digits = digits(number);
    let zeros = (digits | 1 << 56).trailing_zeros() / 8;
    out[at..at + 8].copy_from_slice(&((digits | ZEROS) >> (8 * zeros)).to_le_bytes());
    at + 8 - zeros as usize
}

/// The digits of a number below 10^8, a byte each, with the first in the lowest byte.
#[inline]
fn digits(number: u64) -> u64 {
    let fours = (number / 10_000) | (number % 10_000) << 32;
    // 10,486 / 2^20 and 103 / 2^10 divide by 100 and by 10, exactly for parts this small.
    let hundreds = (fours * 10_486) >> 20 & 0x7f_0000_007f;
    let twos = hundreds | (fours - 100 * hundreds) << 16;
    let tens = (twos * 103) >> 10 & 0x000f_000f_000f_000f;
    tens | (twos - 10 * tens) << 8
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn numbers_print_as_the_standard_library_prints_them() {
        let powers = (0..20).flat_map(|power| [-1, 0, 1].map(|step| 10i128.pow(power) + step));
        let spread = (0..40_000).map(|step| step * 10_001);
        let numbers = powers.chain(spread).chain([1 << 64]).flat_map(|it| [it, -it]).collect_vec();
        let gap = |text: &str| Gap::new(text.as_bytes()).unwrap();
        let row = Row { cells: vec![(gap("["), &numbers), (gap(", "), &numbers)], end: gap("]\n") };
        let mut text = Vec::new();
        row.print(0..numbers.len(), &mut text);
        let plain: String = numbers.iter().map(|it| format!("[{it}, {it}]\n")).collect();
        assert!(text == plain.as_bytes());
    }
}
