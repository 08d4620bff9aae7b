//! The input of `sokoban`: rooms with one box, one target and one player.

use crate::grid::{Size, Spot};
use crate::input::{Fault, Objection, Reader};
use crate::words::{Words, words};

pub const LONGEST_SIDE: usize = 1500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    pub size: Size,
    /// In reading order.
    pub walls: Vec<bool>,
    /// Where the box starts; `box` is a keyword.
    pub cargo: Spot,
    pub target: Spot,
    pub player: Spot,
}

impl Room {
    /// Whether the box or the player could stand here.
    #[inline]
    pub fn is_floor(&self, at: Spot) -> bool {
        self.size.contains(at) && !self.walls[self.size.index(at)]
    }
}

/// All the rooms of an input.
pub struct Rooms(Vec<Room>);

impl Rooms {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn size(&self, index: usize) -> Size {
        self.0[index].size
    }

    pub fn room(&self, index: usize) -> Room {
        self.0[index].clone()
    }
}

pub fn read(reader: &mut Reader) -> Result<Rooms, Fault> {
    let count = reader.case_count()?;
    let mut rooms = Vec::new();
    for index in 0..count {
        reader.expect_case(index, count)?;
        rooms.push(read_room(reader)?);
    }
    Ok(Rooms(rooms))
}

/// For the codes 2, 3 and 4.
const PIECES: [Words; 3] = [
    words("exactly one box (2)", "恰好一个箱子（2）"),
    words("exactly one target (3)", "恰好一个目标（3）"),
    words("exactly one player (4)", "恰好一个人（4）"),
];

fn read_room(reader: &mut Reader) -> Result<Room, Fault> {
    let size = reader.size(LONGEST_SIDE)?;
    let mut walls = Vec::new();
    let mut pieces = [None; 3];
    reader.grid(size, words("a cell's code", "格子的编号"), 4, |row| {
        for (column, &code) in row.iter().enumerate() {
            if let Some(piece) = (code as usize).checked_sub(2)
                && pieces[piece].replace(size.spot(walls.len())).is_some()
            {
                let found = words("a second", "第二个").into();
                return Err(Objection { column, wanted: PIECES[piece].into(), found });
            }
            walls.push(code == 1);
        }
        Ok(())
    })?;
    let piece = |which: usize| {
        pieces[which].ok_or_else(|| reader.reject(PIECES[which], words("none in this room", "一个也没有")))
    };
    Ok(Room { size, walls, cargo: piece(0)?, target: piece(1)?, player: piece(2)? })
}
