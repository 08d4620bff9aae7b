//! `queens` as a search: one queen a row. `scan` tries every column, and `bitmask` only the free ones.

use super::rules::MOST_QUEENS;
use crate::search::{Attempt, Problem, Reason, Visit};
use crate::words::words;

pub const COLUMN: Reason = Reason { name: "column", label: words("column", "同列") };
pub const DIAGONAL: Reason = Reason { name: "diagonal", label: words("diagonal", "同斜线") };

/// Row 0 is the empty board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Queen {
    pub row: u8,
    pub col: u8,
}

impl Queen {
    pub fn attacks(self, other: Self) -> bool {
        self.col == other.col || self.col.abs_diff(other.col) == self.row.abs_diff(other.row)
    }
}

/// The squares of one row that the queens above attack; bit 0 is column 1.
#[derive(Clone, Copy, Default)]
pub struct Masks {
    pub columns: u32,
    /// Along the diagonals that run down to the right, and down to the left.
    pub rightward: u32,
    pub leftward: u32,
}

impl Masks {
    /// The masks of the next row, once a queen stands in this column of this one.
    #[inline]
    pub fn below(self, col: u8) -> Self {
        let bit = 1 << (col - 1);
        Self {
            columns: self.columns | bit,
            rightward: (self.rightward | bit) << 1,
            leftward: (self.leftward | bit) >> 1,
        }
    }

    #[inline]
    pub fn attacked(self) -> u32 {
        self.columns | self.rightward | self.leftward
    }
}

#[derive(Clone)]
pub struct Queens {
    pub n: u8,
    pub by_bitmask: bool,
    /// By row: the queen's column, and the masks of the row below it.
    pub placed: [(u8, Masks); MOST_QUEENS + 1],
    pub solutions: u64,
}

impl Queens {
    pub fn new(n: usize, by_bitmask: bool) -> Self {
        Self { n: n as u8, by_bitmask, placed: Default::default(), solutions: 0 }
    }
}

impl Problem for Queens {
    type State = Queen;

    fn start(&self) -> Queen {
        Queen::default()
    }

    #[inline(always)]
    fn attempt(&self, above: Queen, choice: u16) -> Attempt<Queen> {
        if choice >= self.n.into() {
            return Attempt::Exhausted;
        }
        // The masks say at once what scanning the queens above would find.
        let (_, masks) = self.placed[usize::from(above.row)];
        let (queen, bit) = (Queen { row: above.row + 1, col: choice as u8 + 1 }, 1 << choice);
        if masks.attacked() & bit == 0 {
            Attempt::Go(queen)
        } else if self.by_bitmask {
            Attempt::Skip
        } else {
            Attempt::Refuse(queen, if masks.columns & bit != 0 { &COLUMN } else { &DIAGONAL })
        }
    }

    #[inline]
    fn mark(&mut self, queen: Queen) {
        if let Some(above) = usize::from(queen.row).checked_sub(1) {
            self.placed[above + 1] = (queen.col, self.placed[above].1.below(queen.col));
        }
    }

    #[inline]
    fn visit(&self, queen: Queen) -> Visit {
        if queen.row == self.n { Visit::Solution } else { Visit::Expand }
    }

    fn record(&mut self, _queen: Queen) {
        self.solutions += 1;
    }
}
