//! Every way to put peaceful queens on a quarter of the board, filed by the rows and columns used.
//!
//! There are under a million even at `n = 18`, and the same lists serve all four quarters, because
//! rows and columns are numbered outwards from the centre. On an odd board the middle row and the
//! middle column belong to no quarter.

/// A set of rows or of columns of one quarter. Bit 0 is the line nearest the centre.
pub(super) type Lines = usize;

/// The diagonals that some queens hold, one direction in the low bits and the other above them.
/// Diagonals too short to meet a queen of another quarter are left out.
pub(super) type Signature = u64;

/// The board as the signatures see it.
#[derive(Clone, Copy)]
pub(super) struct Geometry {
    /// The side of a quarter.
    pub side: usize,
    /// 1 if there is a middle row and column, else 0.
    pub middle: usize,
}

impl Geometry {
    pub fn new(n: usize) -> Self {
        Self { side: n / 2, middle: n % 2 }
    }

    pub fn all_lines(self) -> Lines {
        (1 << self.side) - 1
    }

    /// How many diagonals of one direction a signature holds.
    pub fn diagonals(self) -> usize {
        2 * (self.side + self.middle) - 1
    }

    /// How far a quarter's line lies from the centre, in half squares.
    pub fn distance(self, line: usize) -> isize {
        (2 * line + 1 + self.middle) as isize
    }

    /// The signature of a queen `x` half squares right of the centre and `y` above it.
    pub fn queen(self, x: isize, y: isize) -> Signature {
        let width = self.diagonals() as isize;
        let bit = |crossing: isize| match crossing / 2 + width / 2 {
            index if (0..width).contains(&index) => 1 << index,
            _ => 0,
        };
        bit(x + y) | bit(x - y) << width
    }

    /// The same queens reflected into the bottom half, where the two directions trade places.
    pub fn upside_down(self, signature: Signature) -> Signature {
        let width = self.diagonals();
        signature >> width | (signature & ((1 << width) - 1)) << width
    }
}

pub(super) struct Quadrants {
    pub geometry: Geometry,
    /// Where each list begins, by `key`. It ends where the next begins.
    starts: Vec<u32>,
    top_left: Vec<Signature>,
    top_right: Vec<Signature>,
}

impl Quadrants {
    pub fn new(n: usize) -> Self {
        let geometry = Geometry::new(n);
        let side = geometry.side;
        let square = |at| geometry.queen(-geometry.distance(at % side), geometry.distance(at / side));
        let filler = Filler { side, squares: (0..side * side).map(square).collect() };

        // A counting sort: one walk measures the lists, and a second fills each from its end.
        let mut starts = vec![0; (1 << (2 * side)) + 1];
        filler.walk(0, Partial::default(), &mut |key, _| starts[key] += 1);
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut top_left = vec![0; total as usize];
        filler.walk(0, Partial::default(), &mut |key, signature| {
            starts[key] -= 1;
            top_left[starts[key] as usize] = signature;
        });

        let mirror = |signature: &Signature| signature.reverse_bits() >> (64 - 2 * geometry.diagonals());
        let top_right = top_left.iter().map(mirror).collect();
        Self { geometry, starts, top_left, top_right }
    }

    /// The fillings of the top left quarter that use exactly these rows and columns.
    pub fn left(&self, rows: Lines, columns: Lines) -> &[Signature] {
        &self.top_left[self.range(rows, columns)]
    }

    /// The same for the top right quarter.
    pub fn right(&self, rows: Lines, columns: Lines) -> &[Signature] {
        &self.top_right[self.range(rows, columns)]
    }

    fn range(&self, rows: Lines, columns: Lines) -> std::ops::Range<usize> {
        let key = key(self.geometry.side, rows, columns);
        self.starts[key] as usize..self.starts[key + 1] as usize
    }
}

/// Columns come first, because a half is built from one set of columns and many sets of rows.
fn key(side: usize, rows: Lines, columns: Lines) -> usize {
    columns << side | rows
}

#[derive(Clone, Copy, Default)]
struct Partial {
    rows: Lines,
    columns: Lines,
    /// The squares of the next row that are attacked along each direction of diagonal.
    outward: Lines,
    inward: Lines,
    signature: Signature,
}

struct Filler {
    side: usize,
    /// The signature of a queen on each square, row by row.
    squares: Vec<Signature>,
}

impl Filler {
    /// Visits `so_far`, and all that can be made of it with more queens in `row` and beyond.
    fn walk(&self, row: usize, mut so_far: Partial, visit: &mut dyn FnMut(usize, Signature)) {
        visit(key(self.side, so_far.rows, so_far.columns), so_far.signature);
        for row in row..self.side {
            let mut free = !(so_far.columns | so_far.outward | so_far.inward) & ((1 << self.side) - 1);
            while free != 0 {
                let column = free.trailing_zeros() as usize;
                let queen = 1 << column;
                free ^= queen;
                let next = Partial {
                    rows: so_far.rows | 1 << row,
                    columns: so_far.columns | queen,
                    outward: (so_far.outward | queen) << 1,
                    inward: (so_far.inward | queen) >> 1,
                    signature: so_far.signature | self.squares[row * self.side + column],
                };
                self.walk(row + 1, next, visit);
            }
            so_far.outward <<= 1;
            so_far.inward >>= 1;
        }
    }
}
