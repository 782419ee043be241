//! Elimination on long vectors of bits, one vector at a time.

/// Independent vectors, each with a *tag*. A sum of vectors has the sum of their tags.
#[derive(Default)]
pub(super) struct Basis {
    pivots: Vec<Pivot>,
    /// The pivots' vectors, end to end.
    words: Vec<u64>,
}

/// A vector that has a bit which none of the later ones has.
struct Pivot {
    word: usize,
    bit: u32,
    tag: u64,
}

impl Basis {
    pub fn rank(&self) -> usize {
        self.pivots.len()
    }

    /// Adds a vector, unless it is a sum of earlier ones. Then returns the tag of that sum.
    /// Every vector must have the same number of words.
    #[inline(always)]
    pub fn insert(&mut self, vector: &[u64], tag: u64) -> Option<u64> {
        let (end, mut sum) = (self.words.len(), 0);
        self.words.extend_from_slice(vector);
        let (known, rest) = self.words.split_at_mut(end);
        for (pivot, words) in self.pivots.iter().zip(known.chunks_exact(vector.len())) {
            // The bit is as good as random, so a mask is quicker than a branch.
            let mask = (rest[pivot.word] >> pivot.bit & 1).wrapping_neg();
            rest.iter_mut().zip(words).for_each(|(rest, word)| *rest ^= word & mask);
            sum ^= pivot.tag & mask;
        }
        let Some(word) = rest.iter().position(|&word| word != 0) else {
            self.words.truncate(end);
            return Some(sum);
        };
        self.pivots.push(Pivot { word, bit: rest[word].trailing_zeros(), tag: sum ^ tag });
        None
    }

    /// A vector's coordinates, with a new bit if it is independent of those before it, up to 64.
    #[inline(always)]
    pub fn express(&mut self, vector: &[u64]) -> u64 {
        let new = 1u64.unbounded_shl(self.rank() as u32);
        self.insert(vector, new).unwrap_or(new)
    }

    /// A vector of so many words whose [`dot`] with each of the basis is that one's tag, 0 or 1.
    pub fn solve(&self, words: usize) -> Vec<u64> {
        let mut solution = vec![0; words];
        for (pivot, vector) in self.pivots.iter().zip(self.words.chunks_exact(words)).rev() {
            solution[pivot.word] |= (pivot.tag ^ u64::from(dot(vector, &solution))) << pivot.bit;
        }
        solution
    }
}

/// The parity of the bits that two vectors share.
#[inline(always)]
pub(super) fn dot(one: &[u64], other: &[u64]) -> u8 {
    one.iter().zip(other).fold(0, |shared, (a, b)| shared ^ a & b).count_ones() as u8 & 1
}
