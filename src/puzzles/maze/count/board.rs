//! The maze as the sweep wants it: cut down to what the start can reach, and turned so that the
//! frontier is short and meets start and goal late, since each loose end multiplies the states.

use super::Field;
use super::ranking::Shape;
use super::step::{Kind, Site};

pub(super) struct Board {
    pub width: usize,
    pub height: usize,
    /// Row by row.
    cells: Vec<Kind>,
}

impl Board {
    /// The board to sweep, or the answer if there is nothing to sweep.
    pub fn new(field: &Field) -> Result<Self, u64> {
        if field.start == field.goal {
            return Err(1);
        }
        let reached = reachable(field);
        if !reached[field.goal.0 * field.cols + field.goal.1] {
            return Err(0);
        }
        let (mut top, mut left, mut bottom, mut right) = (field.rows, field.cols, 0, 0);
        for at in (0..reached.len()).filter(|&at| reached[at]) {
            let (row, col) = (at / field.cols, at % field.cols);
            (top, left, bottom, right) = (top.min(row), left.min(col), bottom.max(row), right.max(col));
        }
        let cropped =
            Self::from_fn(right - left + 1, bottom - top + 1, &|row, col| match (top + row, left + col) {
                cell if cell == field.start || cell == field.goal => Kind::End,
                (row, col) if reached[row * field.cols + col] => Kind::Free,
                _ => Kind::Wall,
            });
        let narrow = cropped.width.min(cropped.height);
        let turns = std::iter::successors(Some(cropped), |board| Some(board.turned())).take(4);
        Ok(turns.filter(|board| board.width == narrow).min_by_key(Self::work).expect("two turns are narrow"))
    }

    fn from_fn(width: usize, height: usize, kind: &dyn Fn(usize, usize) -> Kind) -> Self {
        Self { width, height, cells: (0..width * height).map(|at| kind(at / width, at % width)).collect() }
    }

    /// A quarter turn clockwise.
    fn turned(&self) -> Self {
        Self::from_fn(self.height, self.width, &|row, col| self.kind(self.height - 1 - col, row))
    }

    fn kind(&self, row: usize, col: usize) -> Kind {
        if row < self.height && col < self.width { self.cells[row * self.width + col] } else { Kind::Wall }
    }

    pub fn site(&self, row: usize, col: usize) -> Site {
        Site {
            col,
            kind: self.kind(row, col),
            right: self.kind(row, col + 1),
            below: self.kind(row + 1, col),
        }
    }

    /// Where start and goal stand in `cells`, the earlier first.
    fn ends(&self) -> [usize; 2] {
        let mut ends = (0..self.cells.len()).filter(|&at| self.cells[at] == Kind::End);
        [(); 2].map(|()| ends.next().expect("start and goal are both on the board"))
    }

    /// The shape of the words before either end, between the two, and after both.
    pub fn shapes(&self) -> [Shape; 3] {
        // Each strand that arches over an end takes a cell above it, and a column on either side.
        // No later move puts a loose end deeper than it began.
        let [first, second] = self.ends().map(|at| {
            let (row, col) = (at / self.width, at % self.width);
            row.min(col).min(self.width - 1 - col)
        });
        [(0, 0), (1, first), (2, first.max(second))]
            .map(|(loose_ends, nesting)| Shape { loose_ends, nesting })
    }

    /// The possible states before each cell, summed: an estimate of a sweep's cost.
    pub fn work(&self) -> u64 {
        let [first, second] = self.ends();
        let cells = [first + 1, second - first, self.cells.len() - 1 - second];
        self.shapes()
            .iter()
            .zip(cells)
            .map(|(shape, cells)| shape.size(self.width) as u64 * cells as u64)
            .sum()
    }

    /// There are at most 2 to this power paths.
    ///
    /// Take a spanning tree of the open cells. Once a path has chosen among the edges outside the
    /// tree, the rest is forced: working in from the leaves, each cell must end with an even number
    /// of edges, or an odd number at start and goal. So count the edges outside the tree.
    pub fn bound_in_bits(&self) -> usize {
        let is_open = |kind| usize::from(kind != Kind::Wall);
        let (mut cells, mut edges) = (0, 0);
        for at in 0..self.cells.len() {
            let site = self.site(at / self.width, at % self.width);
            cells += is_open(site.kind);
            edges += is_open(site.kind) * (is_open(site.right) + is_open(site.below));
        }
        edges + 1 - cells
    }
}

fn reachable(field: &Field) -> Vec<bool> {
    let mut reached = vec![false; field.rows * field.cols];
    let mut pending = vec![field.start];
    while let Some((row, col)) = pending.pop() {
        if row >= field.rows || col >= field.cols {
            continue;
        }
        let at = row * field.cols + col;
        if !field.blocked[at] && !reached[at] {
            reached[at] = true;
            pending.extend([
                (row.wrapping_sub(1), col),
                (row + 1, col),
                (row, col.wrapping_sub(1)),
                (row, col + 1),
            ]);
        }
    }
    reached
}
