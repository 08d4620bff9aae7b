//! Editing a case of `queens`.

use super::rules::MOST_QUEENS;
use super::{Question, write};
use crate::editing::{Dimension, Edit, Edited};
use crate::grid::size;
use crate::words::{Phrase, words};

pub fn dimensions(question: &Question) -> Vec<Dimension> {
    vec![Dimension::new(words("Queens", "皇后数"), question.0, 1, MOST_QUEENS)]
}

pub fn apply(question: &Question, edit: Edit) -> Result<Edited, Phrase> {
    let mut queens = question.0;
    if let Edit::Resize { value, .. } = edit.check(&[], size(queens, queens), &dimensions(question))? {
        queens = value as usize;
    }
    Edited::new(write::text(queens))
}
