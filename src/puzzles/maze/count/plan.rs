//! What a free cell does to the ranked arrays, worked out once for a column and replayed on every row.
//!
//! Every state survives a free cell unchanged (the cell stays empty, or its strand goes straight
//! down), so counts can be updated in place, and only the other moves need listing. A move changes
//! a few symbols, and words that differ only below those have consecutive ranks before and after.
//! So the list packs into runs, and replaying it is adding slices: no word is looked at again.
//!
//! Below, `.` is a blank and `x` is any other symbol, at this column and the next. A full state is
//! ranked without its full cell, so one slot holds its count before the step and another's after.

use std::cell::Cell;

use super::ranking::Ranking;
use super::residues::{Moduli, Residues};
use super::word::{BLANK, CLOSE, OPEN, get, insert_blank, remove, set_pair, tie};

/// `len` like moves, whose `N` ranks each go up by one from move to move.
struct Run<const N: usize> {
    ranks: [u32; N],
    len: u32,
}

#[derive(Default)]
struct Runs<const N: usize>(Vec<Run<N>>);

impl<const N: usize> Runs<N> {
    fn push(&mut self, ranks: [u32; N]) {
        match self.0.last_mut() {
            Some(run) if (0..N).all(|i| run.ranks[i] + run.len == ranks[i]) => run.len += 1,
            _ => self.0.push(Run { ranks, len: 1 }),
        }
    }

    /// Calls `apply` for each move, with its slot in each of `arrays`.
    #[inline(always)]
    fn replay<T>(&self, arrays: [&[T]; N], apply: impl Fn([&T; N])) {
        for run in &self.0 {
            let len = run.len as usize;
            let slices: [&[T]; N] = std::array::from_fn(|i| &arrays[i][run.ranks[i] as usize..][..len]);
            for at in 0..len {
                apply(slices.map(|slice| &slice[at]));
            }
        }
    }
}

#[derive(Default)]
pub(super) struct Plan {
    /// The full state `x`, then `.x` and `x.`
    slides: Runs<3>,
    /// The full state `.`, then `..` and `()`
    births: Runs<3>,
    /// A full state, and an `xx` that is tied into it.
    ties: Runs<2>,
    /// In the last column only: a full state, and the same with a blank for the full cell.
    releases: Runs<2>,
}

impl Plan {
    #[inline(never)]
    pub fn new(plain: &Ranking, full: &Ranking, col: usize, is_last: bool) -> Self {
        let mut plan = Self::default();
        for (rank, &short) in (0..).zip(&full.words) {
            let word = insert_blank(short, col);
            match get(short, col) {
                _ if is_last => plan.releases.push([rank, plain.rank(word)]),
                BLANK => {
                    plan.births.push([rank, plain.rank(word), plain.rank(set_pair(word, col, OPEN, CLOSE))])
                }
                x => plan.slides.push([rank, plain.rank(word), plain.rank(set_pair(word, col, x, BLANK))]),
            }
        }
        for (rank, &word) in (0..).zip(&plain.words) {
            if get(word, col) != BLANK
                && get(word, col + 1) != BLANK
                && let Some(tied) = tie(word, col)
            {
                plan.ties.push([full.rank(remove(tied, col + 1)), rank]);
            }
        }
        plan
    }

    // A browser swaps in optimised code only between calls, so hot code must not join one long call.
    #[inline(never)]
    pub fn replay<const L: usize>(
        &self,
        moduli: Moduli<L>,
        plain: &mut [Residues<L>],
        full: &mut [Residues<L>],
    ) {
        let plain = Cell::from_mut(plain).as_slice_of_cells();
        let full = Cell::from_mut(full).as_slice_of_cells();
        self.slides.replay([full, plain, plain], |[full, on_right, on_left]| {
            let before = on_right.get();
            on_right.set(moduli.add(moduli.add(before, on_left.get()), full.replace(before)));
        });
        self.births.replay([full, plain, plain], |[full, blanks, brackets]| {
            let before = blanks.get();
            brackets.set(moduli.add(brackets.get(), before));
            blanks.set(moduli.add(before, full.replace([0; L])));
        });
        // After the births, which empty these slots. No move above has changed a state that ties.
        self.ties.replay([full, plain], |[full, ends]| full.set(moduli.add(full.get(), ends.get())));
        self.releases
            .replay([full, plain], |[full, blank]| blank.set(moduli.add(blank.get(), full.replace([0; L]))));
    }
}
