//! The messages behind lists of solutions.

use serde::{Deserialize, Serialize};
use solver::puzzles::Puzzle;
use solver::{Encoded, Format, Size, Square};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Query {
    /// Up to `most` boards of a list, from number `first` (0-based) on.
    Boards { list: List, first: u64, most: u32 },
    /// About a megabyte of a list's file, from board `first` on.
    Text { list: List, first: u64, format: Format },
}

/// Each answers the [`Query`] of the same name. Until the last, it holds what is known so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// `passed` boards lie behind the search. If the list ran out, that is its length.
    Boards { boards: Vec<Vec<Square>>, passed: u64 },
    /// `next` is the first board not yet written, or `None` at the end of the file.
    Text { text: String, next: Option<u64> },
}

/// Boards in search order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct List {
    pub puzzle: Puzzle,
    pub size: Size,
    /// In the puzzle's own type.
    pub which: Encoded,
}
