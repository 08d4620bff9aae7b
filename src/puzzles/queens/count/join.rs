//! Counts the pairs of a top and a bottom that share no diagonal, 256 bottoms at a time.
//!
//! A batch of bottoms is transposed, so that a vector holds one bit for each bottom and says which
//! of them use one diagonal. Then, for every six diagonals, a table gives the bottoms that keep
//! off each of the 64 subsets of those six. A top reads its own signature as base-64 digits, looks
//! each one up, and intersects: five or six loads test it against the whole batch.
//!
//! `fearless_simd` compiles this one source to AVX2, NEON or simd128. Whatever runs under
//! `dispatch!` must be inlined into it, or it would be compiled without those instructions.

use fearless_simd::{Level, dispatch, prelude::*, u64x4};

use super::quadrant::Signature;

/// A spare bit of a signature, which sets a bottom apart in the totals.
pub(super) const MARK: Signature = 1 << 63;
/// Another, which tells a bottom from the padding at the end of the last batch.
const PRESENT: Signature = 1 << 62;

/// One bit for each bottom of a batch.
type Bottoms<S> = u64x4<S>;
const LANES: usize = 4;
const BATCH: usize = 64 * LANES;

const DIGIT_BITS: usize = 6;
const BASE: usize = 1 << DIGIT_BITS;

/// How many tops are tested between two rounds of counting.
const ROUND: usize = 128;

/// How many pairs have no bit in common, by whether 0, 1 or 2 of the pair are marked.
/// `tops` are the unmarked and then the marked. Signatures use their low `bits` bits, at most 36.
#[inline(never)]
pub(super) fn disjoint_pairs(
    level: Level,
    bits: usize,
    tops: [&[Signature]; 2],
    bottoms: &[Signature],
) -> [u64; 3] {
    if bits <= 5 * DIGIT_BITS {
        dispatch!(level, simd => join::<_, 5>(simd, tops, bottoms))
    } else {
        dispatch!(level, simd => join::<_, 6>(simd, tops, bottoms))
    }
}

#[inline(always)]
fn join<S: Simd, const DIGITS: usize>(simd: S, tops: [&[Signature]; 2], bottoms: &[Signature]) -> [u64; 3] {
    let none = Bottoms::splat(simd, 0);
    let mut tables = [[none; BASE]; DIGITS];
    let mut hits = [none; ROUND];
    let mut pairs = [0; 3];
    for batch in bottoms.chunks(BATCH) {
        let users = transpose(simd, batch);
        for (table, users_of_digit) in tables.iter_mut().zip(users.chunks_exact(DIGIT_BITS)) {
            tabulate(table, users[PRESENT.ilog2() as usize], users_of_digit);
        }
        for (top_marks, tops) in tops.iter().enumerate() {
            let (mut all, mut marked) = (none, none);
            for round in tops.chunks(ROUND) {
                for &fitting in look_up(&tables, round, &mut hits) {
                    all += fitting.count_ones();
                    marked += (fitting & users[MARK.ilog2() as usize]).count_ones();
                }
            }
            pairs[top_marks] += (all - marked).reduce_sum();
            pairs[top_marks + 1] += marked.reduce_sum();
        }
    }
    pairs
}

/// For each of `tops` that fits any bottom, the bottoms that it fits. Most fit none, and
/// dropping those here, without a branch, is cheaper than counting their bits.
#[inline(always)]
fn look_up<'a, S: Simd, const DIGITS: usize>(
    tables: &[[Bottoms<S>; BASE]; DIGITS],
    tops: &[Signature],
    hits: &'a mut [Bottoms<S>; ROUND],
) -> &'a [Bottoms<S>] {
    const { assert!(DIGITS == 5 || DIGITS == 6, "only that many digits are written out below") };
    let mut found = 0;
    for &top in tops {
        // Written out, since a build for size would not unroll a loop.
        let entry = |digit: usize| tables[digit][(top >> (digit * DIGIT_BITS)) as usize % BASE];
        let fitting = entry(0) & entry(1) & entry(2) & entry(3) & entry(4) & entry(DIGITS - 1);
        hits[found % ROUND] = fitting;
        found += usize::from(fitting.simd_eq(0).any_false());
    }
    &hits[..found]
}

/// Fills `table[subset]` with the bottoms that use no diagonal of the subset.
#[inline(always)]
fn tabulate<S: Simd>(table: &mut [Bottoms<S>; BASE], everyone: Bottoms<S>, users: &[Bottoms<S>]) {
    table[0] = everyone;
    for (bit, &users) in users.iter().enumerate() {
        let (without, with) = table.split_at_mut(1 << bit);
        for (with, &without) in with.iter_mut().zip(&*without) {
            *with = without & !users;
        }
    }
}

/// For each bit of a signature, the bottoms that have it.
#[inline(always)]
fn transpose<S: Simd>(simd: S, batch: &[Signature]) -> [Bottoms<S>; 64] {
    let mut padded = [0; BATCH];
    for (slot, signature) in padded.iter_mut().zip(batch) {
        *slot = signature | PRESENT;
    }
    let mut rows = [Bottoms::splat(simd, 0); 64];
    for (row, signatures) in rows.iter_mut().zip(padded.chunks_exact(LANES)) {
        *row = Bottoms::from_slice(simd, signatures);
    }
    // Each lane is a 64×64 matrix of bits. Swap its two off-diagonal quarters, then do the same
    // inside every quarter, and so on down to single bits.
    for size in [32u32, 16, 8, 4, 2, 1] {
        let low_halves = u64::MAX / ((1 << size) + 1);
        for block in rows.chunks_exact_mut(2 * size as usize) {
            let (upper, lower) = block.split_at_mut(size as usize);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let difference = ((*upper >> size) ^ *lower) & low_halves;
                *lower ^= difference;
                *upper ^= difference << size;
            }
        }
    }
    rows
}
