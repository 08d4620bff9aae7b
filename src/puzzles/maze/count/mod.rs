//! Counts the paths from start to goal that use no cell twice.

use num_bigint::BigUint;

/// A maze. Cells are (row, column), from 0.
pub(crate) struct Field<'a> {
    pub rows: usize,
    pub cols: usize,
    /// Row by row.
    pub blocked: &'a [bool],
    pub start: (usize, usize),
    pub goal: (usize, usize),
}

/// How many paths there are. `progress` is told the fraction done.
pub(crate) fn count(field: &Field, progress: &mut dyn FnMut(f64)) -> BigUint {
    combine(field, &[count_share(field, 0, progress)])
}

/// Into how many independent pieces the count splits.
pub(crate) fn shares(_field: &Field) -> usize {
    1
}

/// One piece of the count, for [`combine`].
pub(crate) fn count_share(field: &Field, _share: usize, progress: &mut dyn FnMut(f64)) -> u64 {
    let total = walk(field, field.start, &mut field.blocked.to_vec());
    progress(1.0);
    total
}

/// The count, from all of its pieces in order.
pub(crate) fn combine(_field: &Field, parts: &[u64]) -> BigUint {
    parts.iter().sum()
}

fn walk(field: &Field, (row, col): (usize, usize), used: &mut [bool]) -> u64 {
    if row >= field.rows || col >= field.cols || used[row * field.cols + col] {
        return 0;
    }
    if (row, col) == field.goal {
        return 1;
    }
    used[row * field.cols + col] = true;
    let next = [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)];
    let total = next.into_iter().map(|cell| walk(field, cell, used)).sum();
    used[row * field.cols + col] = false;
    total
}
