//! What the page asks the worker about queens.

mod advice;
mod count;
#[cfg(test)]
mod tests;

use crate::puzzle_api::{Job, ShortJob};
use crate::puzzles::queens::{Catalogue, Givens, TakeBack, Tally};
use crate::{Encoded, Square};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// What can become of the puzzle `givens` with the player's queens, which may be in conflict.
    Advise { givens: Givens, placed: Vec<Square>, with_heat: bool },
    /// Some units of a count.
    Count { givens: Givens, batch: Batch },
    /// How many solutions the search finds before this one.
    Number { givens: Givens, queens: Vec<Square> },
}

/// Each answers the [`Question`] of the same name. Until the last, it holds what is known so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Advice(Advice),
    /// `tally` covers the first `done` units of the batch.
    Count {
        tally: Tally,
        done: u32,
    },
    Number(u64),
}

/// Boards in search order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum List {
    Solutions(Givens),
    /// The first solution of each family.
    Families(Givens),
}

/// The units `first..first + len`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Batch {
    pub first: u32,
    pub len: u32,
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

pub(super) fn start(question: Question) -> Box<dyn Job> {
    match question {
        Question::Advise { givens, placed, with_heat } => {
            Box::new(advice::Adviser::new(givens, placed, with_heat))
        }
        Question::Count { givens, batch } => Box::new(count::Count::new(givens, batch)),
        Question::Number { givens, queens } => {
            let mut catalogue = Catalogue::new(&givens);
            ShortJob::boxed(move || {
                Some(Encoded::of(&Answer::Number(catalogue.number_of(&queens)?)))
            })
        }
    }
}
