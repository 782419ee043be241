//! Linear equations modulo K, eliminated once and solved for any right-hand side. O(n³), then O(n²).
//!
//! Modulo 4, 6, 8, 9 or 10 a pivot may have no inverse. The Howell form copes: each pivot divides K,
//! and the multiple of its row that cancels it joins the rows below. Back-substitution then never
//! meets a division that fails.

use rayon::prelude::*;

use crate::Result;
use crate::limits::{Clock, Cost};
use crate::simd::vectorized;
use crate::toggle::board::Cells;
use crate::toggle::ring::Ring;

/// What updating one entry takes, with two colours and with more.
const SECONDS_A_BIT: f64 = 2e-12;
const SECONDS_A_BYTE: f64 = 2e-11;

/// Both halves of a row are whole multiples of this many bytes.
pub(super) const CHUNK: usize = 32;
/// Below this many rows, tables and threads cost more than they save.
const MANY_ROWS: usize = 512;

/// The equations `M u + r = 0`. Each row is packed, and holds a combination of the rows of M
/// followed by that combination itself.
pub(super) struct Echelon {
    ring: Ring,
    unknowns: usize,
    /// The bytes in the first half of a row, and in all of it.
    split: usize,
    length: usize,
    /// The rows with pivots, then rows whose first half is zero.
    pub rows: Vec<Vec<u8>>,
    /// The column of each pivot, ascending.
    pivots: Vec<usize>,
}

impl Echelon {
    pub fn cost(ring: Ring, equations: usize, unknowns: usize) -> Cost {
        let row = (equations + unknowns) as f64 / ring.entries_a_byte() as f64 + 2.0 * CHUNK as f64;
        // Rows without an inverse pivot each add one more.
        let rows = (equations + if ring.is_binary() { 2048 } else { unknowns }) as f64;
        let updates = equations as f64 * equations.min(unknowns) as f64 * row;
        let seconds = updates * if ring.is_binary() { SECONDS_A_BIT } else { SECONDS_A_BYTE };
        Cost { seconds, bytes: rows * row }
    }

    /// M is zero until the caller fills in the first half of each row and eliminates.
    pub fn new(ring: Ring, equations: usize, unknowns: usize) -> Self {
        let bytes =
            |entries: usize| entries.div_ceil(ring.entries_a_byte()).next_multiple_of(CHUNK);
        let (split, length) = (bytes(unknowns), bytes(unknowns) + bytes(equations));
        let row = |equation| {
            let mut row = vec![0; length];
            ring.put(&mut row[split..], equation, 1);
            row
        };
        Self {
            ring,
            unknowns,
            split,
            length,
            rows: (0..equations).map(row).collect(),
            pivots: Vec::new(),
        }
    }

    pub fn eliminate(&mut self, clock: &Clock) -> Result<()> {
        let by_words = self.ring.is_binary() && self.rows.len() >= MANY_ROWS;
        for column in (0..self.unknowns).step_by(if by_words { 64 } else { 1 }) {
            if self.rows.len() >= MANY_ROWS {
                clock.check()?;
                clock.limits.report(crate::Progress::Share(column as f64 / self.unknowns as f64));
            }
            if by_words { self.clear_word(column / 8) } else { self.clear_column(column) }
        }
        Ok(())
    }

    /// Each combination of the equations that no unknown affects, as a packed vector.
    pub fn checks(&self) -> impl Iterator<Item = &[u8]> {
        self.rows[self.pivots.len()..].iter().map(|row| &row[self.split..])
    }

    /// Packed unknowns that satisfy the equations with constants `r`, if every check passes.
    pub fn solve(&self, constants: &[u8]) -> Vec<u8> {
        let mut values = vec![0; self.length];
        values[self.split..][..constants.len()].copy_from_slice(constants);
        self.substitute(values, self.pivots.len())
    }

    /// The unknowns that have a choice, last first, each with its number of values.
    pub fn freedoms(&self) -> Vec<(usize, u8)> {
        let choices = |column| match self.pivots.binary_search(&column) {
            Ok(row) => self.ring.get(&self.rows[row], column),
            Err(_) => self.ring.colors,
        };
        (0..self.unknowns)
            .rev()
            .map(|column| (column, choices(column)))
            .filter(|&(_, choices)| choices > 1)
            .collect()
    }

    /// What an unknown adds to the equations that are left, packed.
    pub fn column(&self, unknown: usize) -> Cells {
        let rows = &self.rows[..self.pivots.len()];
        let mut packed: Cells =
            smallvec::smallvec![0; rows.len().div_ceil(self.ring.entries_a_byte())];
        for (index, row) in rows.iter().enumerate() {
            self.ring.put(&mut packed, index, self.ring.get(row, unknown));
        }
        packed
    }

    /// The base-2 logarithm of the number of values that `M u` takes.
    pub fn bits(&self) -> f64 {
        let pivots = self.rows.iter().zip(&self.pivots).map(|(row, &at)| self.ring.get(row, at));
        pivots.map(|pivot| f64::from(self.ring.order(pivot)).log2()).sum()
    }

    /// The solution of `M u = 0` that takes one step in a freedom and leaves later unknowns at zero.
    pub fn null_vector(&self, (column, choices): (usize, u8)) -> Vec<u8> {
        let mut values = vec![0; self.split];
        self.ring.put(&mut values, column, self.ring.colors / choices);
        self.substitute(values, self.pivots.partition_point(|&pivot| pivot < column))
    }

    fn substitute(&self, mut values: Vec<u8>, rows: usize) -> Vec<u8> {
        let ring = self.ring;
        vectorized!(_ => for (row, &column) in self.rows[..rows].iter().zip(&self.pivots).rev() {
            let missing = ring.subtract(0, ring.dot(row, &values));
            ring.put(&mut values, column, missing / ring.get(row, column));
        });
        values
    }

    fn clear_column(&mut self, column: usize) {
        let (ring, rank) = (self.ring, self.pivots.len());
        let Some(first) =
            (rank..self.rows.len()).find(|&row| ring.get(&self.rows[row], column) != 0)
        else {
            return;
        };
        self.rows.swap(rank, first);
        let (pivot, others) = self.rows[rank..].split_first_mut().expect("a row was found");
        // Make the pivot the divisor of K that divides the whole column.
        for other in others.iter() {
            let (own, entry) = (ring.get(pivot, column), ring.get(other, column));
            if ring.divisor(own) == 1 {
                break;
            }
            let copies = (0..ring.colors)
                .min_by_key(|copies| ring.divisor(ring.reduce(own + copies * entry)));
            ring.add_times(pivot, other, copies.unwrap_or(0));
        }
        let (own, divisor) = (ring.get(pivot, column), ring.divisor(ring.get(pivot, column)));
        if own != divisor {
            let unit = (1..ring.colors)
                .find(|&unit| ring.divisor(unit) == 1 && ring.reduce(own * unit) == divisor);
            let unit = unit.expect("associates differ by a unit");
            pivot.iter_mut().for_each(|entry| *entry = ring.reduce(*entry * unit));
        }
        let from = column / ring.entries_a_byte() / CHUNK * CHUNK;
        let clear = |rows: &mut [Vec<u8>]| {
            vectorized!(_ => for row in rows {
                let copies = ring.subtract(0, ring.get(row, column) / divisor);
                ring.add_times(&mut row[from..], &pivot[from..], copies);
            })
        };
        if others.len() >= MANY_ROWS {
            others.par_chunks_mut(MANY_ROWS / 4).for_each(clear)
        } else {
            clear(others)
        }
        if divisor > 1 {
            let cancelled =
                pivot.iter().map(|entry| ring.reduce(entry * (ring.colors / divisor))).collect();
            self.rows.push(cancelled);
        }
        self.pivots.push(column);
    }

    /// The method of four Russians: find the pivots in 64 columns, tabulate the sums of each eight
    /// of them, and clear every other row with eight additions.
    fn clear_word(&mut self, byte: usize) {
        let (ring, rank, from) = (self.ring, self.pivots.len(), byte / CHUNK * CHUNK);
        let word = |row: &[u8]| {
            u64::from_le_bytes(*row[byte..].first_chunk().expect("rows are whole words"))
        };
        // Each pivot's bit is clear in all the others.
        let mut found: Vec<(u32, Vec<u8>)> = Vec::new();
        let mut index = rank;
        vectorized!(_ => while index < self.rows.len() && found.len() < 64 {
            let original = word(&self.rows[index]);
            let used = found.iter().filter(|(bit, _)| original >> bit & 1 == 1);
            if used.clone().fold(original, |rest, (_, pivot)| rest ^ word(pivot)) == 0 {
                index += 1;
                continue;
            }
            let mut row = self.rows.swap_remove(index);
            for (_, pivot) in used {
                ring.add_times(&mut row[from..], &pivot[from..], 1);
            }
            let bit = word(&row).trailing_zeros();
            for (_, pivot) in found.iter_mut().filter(|(_, pivot)| word(pivot) >> bit & 1 == 1) {
                ring.add_times(&mut pivot[from..], &row[from..], 1);
            }
            found.push((bit, row));
        });
        found.sort_unstable_by_key(|(bit, _)| *bit);
        let width = self.length - from;
        let table = |eighth: u32| {
            let mut sums = Vec::with_capacity(256 * width);
            sums.resize(width, 0);
            vectorized!(_ => for bit in 8 * eighth..8 * eighth + 8 {
                let half = sums.len();
                sums.extend_from_within(..);
                if let Some((_, pivot)) = found.iter().find(|(own, _)| *own == bit) {
                    for sum in sums[half..].chunks_exact_mut(width) {
                        ring.add_times(sum, &pivot[from..], 1);
                    }
                }
            });
            sums
        };
        let tables: Vec<_> = (0..8).into_par_iter().map(table).collect();
        self.rows[rank..].par_chunks_mut(MANY_ROWS / 4).for_each(|rows| {
            vectorized!(_ => for row in rows {
                for (table, bits) in tables.iter().zip(word(row).to_le_bytes()) {
                    let sum = &table[usize::from(bits) * width..];
                    ring.add_times(&mut row[from..], sum, u8::from(bits != 0));
                }
            })
        });
        self.pivots.extend(found.iter().map(|(bit, _)| 8 * byte + *bit as usize));
        self.rows.splice(rank..rank, found.into_iter().map(|(_, row)| row));
    }
}
