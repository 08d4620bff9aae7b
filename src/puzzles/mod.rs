//! The puzzles, a folder each. A ninth is one more folder and one more name in [`PUZZLES`].

mod carried;
mod common;
mod puzzle;

mod fork;
mod knight;
mod link;
mod maze;
mod pick;
mod queens;
mod sokoban;
mod spider;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use puzzle::{Algorithm, Example, Input, Knob, Progress, Puzzle};

pub static PUZZLES: [&Puzzle; 8] = [
    &link::PUZZLE,
    &sokoban::PUZZLE,
    &spider::PUZZLE,
    &maze::PUZZLE,
    &knight::PUZZLE,
    &fork::PUZZLE,
    &queens::PUZZLE,
    &pick::PUZZLE,
];

/// The puzzle that a visitor sees first.
pub static OPENING: &Puzzle = &maze::PUZZLE;

/// The puzzle with this name or judge's number, in any letter case.
pub fn find(name: &str) -> Option<&'static Puzzle> {
    let is_called = |puzzle: &&Puzzle| {
        puzzle.name.eq_ignore_ascii_case(name)
            || puzzle.alias().is_some_and(|alias| alias.eq_ignore_ascii_case(name))
    };
    PUZZLES.into_iter().find(is_called)
}
