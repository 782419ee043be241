//! Two colours: the quiet patterns of a block, button by button.
//!
//! A *choice* is a set of quiet patterns, and a button's *signature* is the set of those that use
//! it. A choice flips the button if the two sets share an odd number.

use super::Block;
use super::basis::dot;

/// So many buttons stay in the cache while every pattern passes over them.
const STRETCH: usize = 256;

pub(super) struct Signatures {
    pub nullity: usize,
    /// The length of a signature, and of a choice.
    pub words: usize,
    all: Vec<u64>,
}

impl Signatures {
    pub fn new(block: &Block) -> Self {
        let nullity = block.patterns.len();
        let words = nullity.div_ceil(64);
        let mut all = vec![0; words * block.buttons.len()];
        for (word, patterns) in block.patterns.chunks(64).enumerate() {
            for (from, stretch) in (0..).step_by(STRETCH).zip(all.chunks_mut(STRETCH * words)) {
                // Side by side, these words are filled by vector instructions.
                let mut gathered = [0; STRETCH];
                for (bit, quiet) in patterns.iter().enumerate() {
                    for (bits, &uses) in gathered.iter_mut().zip(&quiet.times[from..]) {
                        *bits |= u64::from(uses) << bit;
                    }
                }
                stretch
                    .chunks_exact_mut(words)
                    .zip(gathered)
                    .for_each(|(own, bits)| own[word] = bits);
            }
        }
        Self { nullity, words, all }
    }

    pub fn of(&self, place: usize) -> &[u64] {
        &self.all[place * self.words..][..self.words]
    }

    /// The presses of `start` with a choice added.
    pub fn apply(&self, choice: &[u64], start: &[u8]) -> Vec<u8> {
        let signatures = self.all.chunks_exact(self.words);
        start.iter().zip(signatures).map(|(pressed, own)| pressed ^ dot(own, choice)).collect()
    }
}
