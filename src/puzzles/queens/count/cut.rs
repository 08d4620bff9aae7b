//! Symmetry: of the eight turned and mirrored images of a solution, we build one and count eight.
//!
//! The two centre lines make a cross with four *arms*. The left arm crosses the left columns, and
//! sorts them into those whose queen is above it and those whose queen is below; the other arms do
//! likewise. An arm's [`pattern`] is that division with the two sides unnamed, so turning or
//! mirroring the board moves the patterns about without changing them. We turn the board until the
//! greatest pattern is on the left, then flip it until the outermost left queen is in the bottom
//! half. When arms tie for greatest, several images pass, and they split the eight between them.
//!
//! On an odd board with an empty centre there is an easier way, with no ties. The queens of the
//! middle row and middle column stand at different distances from the centre, or they would share
//! a diagonal. We put the further one on the left arm and the nearer on the top arm.

use super::quadrant::{Geometry, Lines};

/// One way to divide the columns between the top half and the bottom.
pub(super) struct Cut {
    /// The columns left of the centre whose queens are in the top half.
    pub left: Lines,
    /// The same, right of the centre.
    pub right: Lines,
    /// The left column that holds the middle row's queen. `None` if the board is even, or that
    /// queen is on the centre square.
    pub middle_queen: Option<usize>,
}

/// The same for a set of lines and for its complement.
pub(super) fn pattern(geometry: Geometry, lines: Lines) -> Lines {
    lines.min(lines ^ geometry.all_lines())
}

impl Cut {
    /// Every cut that a board can have after it has been turned and flipped.
    pub fn all(geometry: Geometry) -> Vec<Self> {
        let mut cuts = Vec::new();
        for left in 0..=geometry.all_lines() {
            for right in 0..=geometry.all_lines() {
                let queens = (left.count_ones() + right.count_ones()) as usize;
                if queens == geometry.side
                    && pattern(geometry, left) == left
                    && pattern(geometry, right) <= left
                {
                    cuts.push(Self { left, right, middle_queen: None });
                }
                // The top half's last queen is the one in the middle column.
                if geometry.middle == 1 && queens + 1 == geometry.side {
                    let columns = (1..geometry.side).filter(|column| left >> column & 1 == 0);
                    cuts.extend(columns.map(|column| Self { left, right, middle_queen: Some(column) }));
                }
            }
        }
        cuts
    }

    /// How many solutions one board stands for, by how many of the top and bottom arms tie with the left.
    pub fn weights(&self, geometry: Geometry) -> [u64; 3] {
        // Two tied arms take 4 each and four take 2. Three take 3, 2, 3, with the 2 in the middle.
        let right_ties = self.middle_queen.is_none() && pattern(geometry, self.right) == self.left;
        if right_ties { [4, 3, 2] } else { [8, 4, 2] }
    }
}
