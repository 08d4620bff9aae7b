//! Builds the tops and bottoms of one cut, each from a left quarter and a right quarter.
//!
//! The cut fixes the columns of both quarters. Choosing the rows of one leaves the other rows to
//! the other, so only diagonals remain to be checked, and that is one `&` of two signatures.
//! Bottoms are built upside down, from the same lists as tops.

use fearless_simd::Level;

use super::cut::{Cut, pattern};
use super::join::{MARK, disjoint_pairs};
use super::quadrant::{Lines, Quadrants, Signature};

/// The lists are kept from cut to cut, to reuse their memory.
pub(super) struct Halves<'a> {
    quadrants: &'a Quadrants,
    /// Every set of rows, by its size.
    row_sets: Vec<Vec<Lines>>,
    /// Those whose top arm does not tie with the left arm, then those where it does.
    tops: [List; 2],
    /// With a [`MARK`] where the bottom arm ties with the left arm.
    bottoms: List,
}

impl<'a> Halves<'a> {
    pub fn new(quadrants: &'a Quadrants) -> Self {
        let mut row_sets = vec![Vec::new(); quadrants.geometry.side + 1];
        for rows in 0..=quadrants.geometry.all_lines() {
            row_sets[rows.count_ones() as usize].push(rows);
        }
        Self { quadrants, row_sets, tops: Default::default(), bottoms: List::default() }
    }

    /// How many solutions the boards with this cut stand for.
    // A browser swaps in optimised code only between calls, so hot code must not join one long call.
    #[inline(never)]
    pub fn solutions(&mut self, level: Level, cut: &Cut) -> u64 {
        let geometry = self.quadrants.geometry;
        (self.tops[0].len, self.tops[1].len, self.bottoms.len) = (0, 0, 0);
        match cut.middle_queen {
            None => self.build_by_patterns(cut),
            Some(column) => self.build_round_middle_queens(cut, column),
        }
        let bottoms = self.bottoms.signatures();
        for bottom in bottoms.iter_mut() {
            *bottom = geometry.upside_down(*bottom & !MARK) | *bottom & MARK;
        }
        let [plain_tops, tied_tops] = &mut self.tops;
        let tops = [&*plain_tops.signatures(), &*tied_tops.signatures()];
        let boards = disjoint_pairs(level, 2 * geometry.diagonals(), tops, bottoms);
        boards.iter().zip(cut.weights(geometry)).map(|(boards, weight)| boards * weight).sum()
    }

    fn build_by_patterns(&mut self, cut: &Cut) {
        let Self { quadrants, row_sets, tops, bottoms } = self;
        let (geometry, all) = (quadrants.geometry, quadrants.geometry.all_lines());
        let centre = if geometry.middle == 1 { geometry.queen(0, 0) } else { 0 };
        for &rows in &row_sets[cut.left.count_ones() as usize] {
            if pattern(geometry, rows) > cut.left {
                continue;
            }
            let ties = pattern(geometry, rows) == cut.left;
            let (lefts, rights) = (quadrants.left(rows, cut.left), quadrants.right(rows ^ all, cut.right));
            tops[usize::from(ties)].add_pairs(lefts, rights, centre, 0);
            let (lefts, rights) =
                (quadrants.left(rows ^ all, cut.left ^ all), quadrants.right(rows, cut.right ^ all));
            bottoms.add_pairs(lefts, rights, centre, if ties { MARK } else { 0 });
        }
    }

    fn build_round_middle_queens(&mut self, cut: &Cut, column: usize) {
        let Self { quadrants, row_sets, tops, bottoms } = self;
        let (geometry, all) = (quadrants.geometry, quadrants.geometry.all_lines());
        let on_left_arm = geometry.queen(-geometry.distance(column), 0);
        for row in 0..column {
            let on_top_arm = geometry.queen(0, geometry.distance(row));
            for &rows in row_sets[cut.left.count_ones() as usize].iter().filter(|&rows| rows >> row & 1 == 0)
            {
                let other_rows = all ^ rows ^ 1 << row;
                let (lefts, rights) =
                    (quadrants.left(rows, cut.left), quadrants.right(other_rows, cut.right));
                tops[0].add_pairs(lefts, rights, on_left_arm | on_top_arm, on_top_arm);
            }
        }
        let columns = all ^ cut.left ^ 1 << column;
        for &rows in &row_sets[columns.count_ones() as usize] {
            let (lefts, rights) =
                (quadrants.left(rows, columns), quadrants.right(rows ^ all, cut.right ^ all));
            bottoms.add_pairs(lefts, rights, on_left_arm, 0);
        }
    }
}

/// Signatures, with spare slots after them.
#[derive(Default)]
struct List {
    slots: Vec<Signature>,
    len: usize,
}

impl List {
    fn signatures(&mut self) -> &mut [Signature] {
        &mut self.slots[..self.len]
    }

    /// Adds, with the `extra` bits, each left and right that keep off each other and off `taken`.
    #[inline]
    fn add_pairs(&mut self, lefts: &[Signature], rights: &[Signature], taken: Signature, extra: Signature) {
        let most = self.len + lefts.len() * rights.len();
        if self.slots.len() < most {
            self.slots.resize(2 * most, 0);
        }
        let (slots, mut len) = (&mut self.slots[..], self.len);
        for &left in lefts.iter().filter(|&left| left & taken == 0) {
            for &right in rights {
                // Whether a pair fits is a coin toss, so write it regardless rather than branch.
                slots[len] = left | right | extra;
                len += usize::from((left | taken) & right == 0);
            }
        }
        self.len = len;
    }
}
