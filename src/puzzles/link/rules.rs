//! The input of `link`: boards of tiles, each with its queries.

use crate::grid::{Size, Spot};
use crate::input::{COLUMNS, Fault, ROWS, Reader};
use crate::words::words;

pub const LONGEST_SIDE: usize = 2000;
pub const MOST_QUERIES: usize = 100_000;
pub const MOST_TURNS: u8 = 2;

#[derive(Clone, Debug)]
pub struct Board {
    pub size: Size,
    tiles: Vec<u32>,
    pub queries: Vec<[Spot; 2]>,
}

impl Board {
    pub fn new(size: Size, tile: impl FnMut(Spot) -> u32, queries: Vec<[Spot; 2]>) -> Self {
        Self { size, tiles: size.spots().map(tile).collect(), queries }
    }

    /// The kind of tile on a cell of the board; 0 if it is empty.
    #[inline]
    pub fn tile(&self, at: Spot) -> u32 {
        self.tiles[self.size.index(at)]
    }

    #[inline]
    pub fn is_empty(&self, at: Spot) -> bool {
        self.tile(at) == 0
    }
}

/// Boards until `0 0`, or until the text ends after a board.
pub fn read(reader: &mut Reader) -> Result<Vec<Board>, Fault> {
    let mut boards = Vec::new();
    while boards.is_empty() || !reader.is_done() {
        let rows = reader.count(ROWS, 0..=LONGEST_SIDE)?;
        if rows == 0 {
            reader.number(words("the second 0 of the final “0 0”", "结束标志“0 0”的第二个 0"), 0..=0)?;
            break;
        }
        let size = Size { rows, cols: reader.count(COLUMNS, 1..=LONGEST_SIDE)? };
        boards.push(read_board(reader, size)?);
    }
    Ok(boards)
}

fn read_board(reader: &mut Reader, size: Size) -> Result<Board, Fault> {
    let mut tiles = Vec::new();
    reader.grid(size, words("a kind of tile", "棋子的种类"), i32::MAX as u64, |row| {
        tiles.extend(row.iter().map(|&kind| kind as u32));
        Ok(())
    })?;
    let count = reader.count(words("the number of queries", "询问的次数"), 0..=MOST_QUERIES)?;
    let mut queries = Vec::new();
    for _ in 0..count {
        let first = reader.spot(words("the first tile", "第一个棋子"), size)?;
        queries.push([first, reader.spot(words("the second tile", "第二个棋子"), size)?]);
    }
    Ok(Board { size, tiles, queries })
}
