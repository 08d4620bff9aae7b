//! A minimal perfect hash of frontier words: their places in sorted order.
//!
//! Words that share a high half stand together, and the low halves that can follow are the same
//! list, in the same order, for all high halves that leave the same brackets and loose ends to
//! come. So a rank is two small look-ups and an addition.

use super::word::{BLANK, CLOSE, LOOSE, OPEN, Word};

/// Which words can occur in a stretch of the sweep.
#[derive(Clone, Copy, Default)]
pub(super) struct Shape {
    /// How many of start and goal the frontier has passed.
    pub loose_ends: usize,
    /// The most brackets that can stand round a loose end.
    pub nesting: usize,
}

impl Shape {
    /// How many words of this length there are, without listing them.
    pub fn size(self, length: usize) -> usize {
        // ways[loose ends so far][depth], with a spare row and column so that no step falls off.
        let mut ways = [[0; 16]; 4];
        ways[0][0] = 1;
        for _ in 0..length {
            let before = ways;
            for loose in 0..=self.loose_ends {
                for depth in 0..=length / 2 {
                    ways[loose][depth + 1] += before[loose][depth];
                    ways[loose][depth] += before[loose][depth + 1];
                    if depth <= self.nesting {
                        ways[loose + 1][depth] += before[loose][depth];
                    }
                }
            }
        }
        ways[self.loose_ends][0]
    }

    /// Appends in rising order every word that has `length` more symbols below `high`.
    fn list(self, high: Word, length: usize, depth: usize, words: &mut Vec<Word>) {
        if depth + self.loose_ends > length {
            return;
        }
        let Some(rest) = length.checked_sub(1) else { return words.push(high) };
        // Reading from the right, it is `CLOSE` that goes deeper.
        self.list(high << 2 | BLANK, rest, depth, words);
        if depth > 0 {
            self.list(high << 2 | OPEN, rest, depth - 1, words);
        }
        self.list(high << 2 | CLOSE, rest, depth + 1, words);
        if self.loose_ends > 0 && depth <= self.nesting {
            Self { loose_ends: self.loose_ends - 1, ..self }.list(high << 2 | LOOSE, rest, depth, words);
        }
    }
}

pub(super) struct Ranking {
    /// Every word, in order of rank.
    pub words: Vec<Word>,
    low_bits: usize,
    /// By high half: the rank of the first word that has it.
    first: Vec<u32>,
    /// By low half: how far after that first word it comes.
    offset: Vec<u32>,
}

impl Ranking {
    pub fn new(shape: Shape, length: usize) -> Self {
        let mut words = Vec::with_capacity(shape.size(length));
        shape.list(0, length, 0, &mut words);
        let low_bits = length / 2 * 2;
        let mut first = vec![u32::MAX; 1 << (2 * length - low_bits)];
        let mut offset = vec![0; 1 << low_bits];
        for (rank, &word) in (0..).zip(&words) {
            let first = &mut first[word as usize >> low_bits];
            *first = rank.min(*first);
            offset[word as usize & ((1 << low_bits) - 1)] = rank - *first;
        }
        Self { words, low_bits, first, offset }
    }

    /// The place of `word`, which must be one of `words`.
    #[inline]
    pub fn rank(&self, word: Word) -> u32 {
        let (high, low) = (word as usize >> self.low_bits, word as usize & ((1 << self.low_bits) - 1));
        let rank = self.first[high] + self.offset[low];
        debug_assert_eq!(self.words[rank as usize], word);
        rank
    }
}
