//! Editing a case on its board. A puzzle declares its tools and dimensions, and answers an edit with new
//! input text, so that the text stays the only record of a case and undo is a list of texts.

use serde::{Deserialize, Serialize};

use crate::grid::Spot;
use crate::words::{Phrase, Words};

pub struct Tool {
    pub name: &'static str,
    pub label: Words,
    /// One sentence: what a click does.
    pub hint: Words,
    pub gesture: Gesture,
}

impl Tool {
    pub const fn tap(name: &'static str, label: Words, hint: Words) -> Self {
        Self { name, label, hint, gesture: Gesture::Tap }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Tap,
    /// The number goes from 0 to `most`.
    TapWithNumber {
        most: u64,
        default: u64,
    },
    /// From one cell to another, by two clicks or a drag.
    TwoTaps,
}

/// A number of a case that is not on its board: rows, columns, cards, the most jumps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dimension {
    pub label: Phrase,
    pub value: u32,
    pub least: u32,
    pub most: u32,
}

/// `tool` and `dimension` are places in the puzzle's tools and in the case's dimensions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edit {
    /// `from` counts only for [`Gesture::TwoTaps`], and `number` only for [`Gesture::TapWithNumber`].
    Apply {
        tool: usize,
        from: Spot,
        at: Spot,
        number: u64,
    },
    Resize {
        dimension: usize,
        value: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edited {
    /// The whole input, in the judge's format.
    pub text: String,
    /// Options that must change for the text to be read.
    pub options: Vec<(String, String)>,
}

impl From<String> for Edited {
    fn from(text: String) -> Self {
        Self { text, options: Vec::new() }
    }
}
