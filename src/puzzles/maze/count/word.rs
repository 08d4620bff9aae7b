//! A frontier state as a word, with one symbol for each column.
//!
//! The part of a path that lies behind the frontier is a set of strands. Most have both ends on
//! the frontier, and since strands cannot cross, those ends nest like brackets. A strand that
//! comes from the start or the goal has one end there, which we call loose and write `*`.
//! Nothing else about the past matters to the future.

/// Two bits a column, with column 0 lowest.
pub(super) type Word = u32;
pub(super) type Symbol = u32;

pub(super) const BLANK: Symbol = 0;
pub(super) const OPEN: Symbol = 1;
pub(super) const CLOSE: Symbol = 2;
pub(super) const LOOSE: Symbol = 3;

pub(super) fn get(word: Word, col: usize) -> Symbol {
    word >> (2 * col) & 3
}

pub(super) fn set(word: Word, col: usize, symbol: Symbol) -> Word {
    word & !(3 << (2 * col)) | symbol << (2 * col)
}

/// Sets `col` and the column after it.
pub(super) fn set_pair(word: Word, col: usize, first: Symbol, second: Symbol) -> Word {
    set(set(word, col, first), col + 1, second)
}

/// The word one symbol shorter, without `col`.
pub(super) fn remove(word: Word, col: usize) -> Word {
    let before = (1 << (2 * col)) - 1;
    word & before | word >> 2 & !before
}

/// The word one symbol longer, with a blank at `col`.
pub(super) fn insert_blank(word: Word, col: usize) -> Word {
    let before = (1 << (2 * col)) - 1;
    word & before | (word & !before) << 2
}

/// The column of the bracket that matches the one at `col`.
pub(super) fn partner(word: Word, mut col: usize) -> usize {
    let step = if get(word, col) == OPEN { 1 } else { -1 };
    let mut depth = 0;
    loop {
        let symbol = get(word, col);
        depth += i32::from(symbol == OPEN) - i32::from(symbol == CLOSE);
        if depth == 0 {
            return col;
        }
        col = col.wrapping_add_signed(step);
    }
}

/// Ties together the strands that end at `col` and `col + 1`, and relabels their far ends.
/// `None` if that leaves no far end: it closes a loop, or it links start and goal.
pub(super) fn tie(word: Word, col: usize) -> Option<Word> {
    let rest = set_pair(word, col, BLANK, BLANK);
    match (get(word, col), get(word, col + 1)) {
        (OPEN, CLOSE) | (LOOSE, LOOSE) => None,
        (CLOSE, OPEN) => Some(rest),
        (first @ (OPEN | LOOSE), _) if get(word, col + 1) != LOOSE => {
            Some(set(rest, partner(word, col + 1), first))
        }
        (_, second) => Some(set(rest, partner(word, col), second)),
    }
}
