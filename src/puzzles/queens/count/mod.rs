//! Counts the ways to place `n` queens, with three masks of attacked columns.

/// How many solutions there are. `progress` is told the fraction done.
pub(crate) fn count(n: usize, progress: &mut dyn FnMut(f64)) -> u64 {
    count_share(n, 0, progress)
}

/// Into how many independent pieces the count splits.
pub(crate) fn shares(_n: usize) -> usize {
    1
}

/// One piece of the count. The pieces sum to [`count`].
pub(crate) fn count_share(n: usize, _share: usize, progress: &mut dyn FnMut(f64)) -> u64 {
    let mut total = 0;
    extend(n, &mut Vec::new(), [0; 3], &mut |_| {
        total += 1;
        true
    });
    progress(1.0);
    total
}

/// The first `wanted` solutions in dictionary order, each the queens' columns from 0.
pub(crate) fn first_solutions(n: usize, wanted: usize) -> Vec<Vec<u8>> {
    let mut found = Vec::new();
    if wanted > 0 {
        extend(n, &mut Vec::new(), [0; 3], &mut |queens| {
            found.push(queens.to_vec());
            found.len() < wanted
        });
    }
    found
}

fn extend(n: usize, queens: &mut Vec<u8>, masks: [u32; 3], go_on: &mut dyn FnMut(&[u8]) -> bool) -> bool {
    if queens.len() == n {
        return go_on(queens);
    }
    let [columns, left, right] = masks;
    let mut free = !(columns | left | right) & ((1 << n) - 1);
    while free != 0 {
        let bit = free & free.wrapping_neg();
        free ^= bit;
        queens.push(bit.trailing_zeros() as u8);
        if !extend(n, queens, [columns | bit, (left | bit) << 1, (right | bit) >> 1], go_on) {
            return false;
        }
        queens.pop();
    }
    true
}
