//! A seeded source of chance. It draws only 32-bit numbers, so a seed means the same on every platform.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// From 0 to `bound - 1`, for a bound from 1 to 2³² − 1.
    #[inline(never)]
    pub fn below(&mut self, bound: usize) -> usize {
        // The bias is `bound` in 2³², far too small to show on a board.
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// From `least` to `most`, both included.
    pub fn range(&mut self, least: usize, most: usize) -> usize {
        least + self.below(most - least + 1)
    }

    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    /// One of `items`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
