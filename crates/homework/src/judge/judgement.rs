//! A report, and the boards behind it.

use crate::boards::{Board, Boards};
use crate::options::Task;
use crate::report::Report;
use solver::Size;
use std::collections::HashMap;

#[derive(Default)]
pub(crate) struct Judgement {
    pub(crate) report: Report,
    pub(crate) boards: Boards,
    pub(crate) verdicts: Vec<Verdict>,
    pub(crate) seen: Seen,
    /// The student's task, with any squares that the text itself gives.
    pub(crate) task: Task,
    /// The totals of a text that has no boards.
    pub(crate) counts: Vec<Count>,
}

/// The key of each right board, with the index of its first appearance.
pub(crate) type Seen = HashMap<u64, u32>;

/// The verdict on one board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Right,
    Wrong,
    /// The same as the right board at this index.
    Repeat(u32),
}

#[derive(Clone, Copy)]
pub(crate) struct Count {
    pub(crate) size: Size,
    /// Otherwise it was worked out from the total.
    pub(crate) is_size_stated: bool,
    pub(crate) claimed: u64,
}

impl Judgement {
    pub(crate) fn boards_that_are(&self, wanted: Verdict) -> impl Iterator<Item = Board> {
        let indices = (0..self.verdicts.len()).filter(move |&index| self.verdicts[index] == wanted);
        indices.map(|index| self.boards.get(index))
    }

    pub(crate) fn first_wrong(&self) -> Option<Board> {
        self.boards_that_are(Verdict::Wrong).next()
    }
}
