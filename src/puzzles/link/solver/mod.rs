//! A path with at most two turns is three straight legs, of which some may have no length.

use super::rules::Board;
use crate::grid::{Spot, spot};

pub fn answers(board: &Board) -> Vec<bool> {
    board.queries.iter().map(|&query| path(board, query).is_some()).collect()
}

pub fn path(board: &Board, [from, to]: [Spot; 2]) -> Option<Vec<Spot>> {
    if from == to || board.is_empty(from) || board.tile(from) != board.tile(to) {
        return None;
    }
    let by_row = (1..=board.size.rows as i16).map(|row| [spot(row, from.col), spot(row, to.col)]);
    let by_col = (1..=board.size.cols as i16).map(|col| [spot(from.row, col), spot(to.row, col)]);
    let walk = |[first, second]: [Spot; 2]| {
        let (mut cells, mut at, mut legs) = (vec![from], from, 0);
        for end in [first, second, to] {
            legs += u8::from(at != end);
            while at != end {
                if at != from && !board.is_empty(at) {
                    return None;
                }
                at = at.shifted(((end.row - at.row).signum(), (end.col - at.col).signum()));
                cells.push(at);
            }
        }
        Some((legs, cells.len(), cells))
    };
    by_row.chain(by_col).filter_map(walk).min().map(|best| best.2)
}
