//! The messages behind hints, counts and lists of solutions.

use serde::{Deserialize, Serialize};
use solver::knight::{Order, Walk};
use solver::queens::{Givens, TakeBack, Tally};
use solver::{Format, Size, Square};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Query {
    /// What can become of the puzzle `givens` with the player's queens, which may be in conflict.
    Advise { givens: Givens, placed: Vec<Square>, with_heat: bool },
    /// Some units of a count.
    Count { givens: Givens, batch: Batch },
    /// Tours by start square, those from `first` before the others.
    Census { size: Size, closed: bool, first: Square },
    /// Up to `most` boards of a list, from number `first` (0-based) on.
    Boards { list: List, first: u64, most: u32 },
    /// About a megabyte of a list's file, from board `first` on.
    Text { list: List, first: u64, format: Format },
    /// How many solutions the search finds before this one.
    Number { givens: Givens, queens: Vec<Square> },
}

/// Each answers the [`Query`] of the same name. Until the last, it holds what is known so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Advice(Advice),
    /// `tally` covers the first `done` units of the batch.
    Count {
        tally: Tally,
        done: u32,
    },
    /// `counts` is in reading order.
    Census {
        counts: Vec<Option<u64>>,
        percent: u8,
    },
    /// `passed` boards lie behind the search. If the list ran out, that is its length.
    Boards {
        boards: Vec<Vec<Square>>,
        passed: u64,
    },
    /// `next` is the first board not yet written, or `None` at the end of the file.
    Text {
        text: String,
        next: Option<u64>,
    },
    Number(u64),
}

/// The units `first..first + len`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Batch {
    pub first: u32,
    pub len: u32,
}

/// Boards in search order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum List {
    Solutions(Givens),
    /// The first solution of each family.
    Families(Givens),
    Tours(Walk, Order),
}

impl List {
    pub fn size(&self) -> Size {
        match self {
            Self::Solutions(givens) | Self::Families(givens) => Size::square(givens.n()),
            Self::Tours(walk, _) => walk.size(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub way: Option<Way>,
    /// The solutions that extend the position. It stays `None` where they are too many to count.
    pub total: Option<u64>,
    /// In reading order, how many of them have a queen on each square.
    pub heat: Option<Vec<u64>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Way {
    /// A solution that extends the position, by row.
    On(Vec<Square>),
    /// A proven dead end, with the way out if one was found.
    Back(Option<TakeBack>),
    /// Proven: the puzzle has no solution, wherever the player's queens go.
    Unsolvable,
    Unknown,
}
