//! The first few solutions in dictionary order. They come so early that plain backtracking, with
//! a mask for the attacked columns and one for each direction of diagonal, is instant.

/// The first `wanted` solutions, or all if there are fewer: the queens' columns from 0, row by row.
pub(crate) fn first_solutions(n: usize, wanted: usize) -> Vec<Vec<u8>> {
    let mut search = Search { n, wanted, queens: Vec::new(), found: Vec::new() };
    search.extend(0, 0, 0);
    search.found
}

struct Search {
    n: usize,
    wanted: usize,
    queens: Vec<u8>,
    found: Vec<Vec<u8>>,
}

impl Search {
    fn extend(&mut self, columns: u32, rightward: u32, leftward: u32) {
        if self.queens.len() == self.n {
            self.found.push(self.queens.clone());
            return;
        }
        let mut free = !(columns | rightward | leftward) & ((1 << self.n) - 1);
        while free != 0 && self.found.len() < self.wanted {
            let queen = free & free.wrapping_neg();
            free ^= queen;
            self.queens.push(queen.trailing_zeros() as u8);
            self.extend(columns | queen, (rightward | queen) << 1, (leftward | queen) >> 1);
            self.queens.pop();
        }
    }
}
