//! The bugs that can be named, and how sure the naming is.

use serde::{Deserialize, Serialize};
use solver::queens::{Conflict, Line};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cause {
    pub bug: Bug,
    /// This broken search, and no other, reproduces the output.
    pub certain: bool,
    pub evidence: Evidence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Bug {
    NoColumnCheck,
    NoDiagonalCheck,
    /// The diagonal that goes untested, unless only a total shows the bug.
    OneDiagonalMissing(Option<Line>),
    AdjacentDiagonalOnly,
    NoUndo,
    StoredWithoutCopy,
    MirrorDuplicates,
    GlobalState,
    OffByOnePrint,
    StartRevisited,
    GreedyDeadEnd,
    WrongMoveTable,
    ImpossibleStart,
}

impl Bug {
    /// The name that graders' scripts match on.
    pub fn id(self) -> &'static str {
        match self {
            Self::NoColumnCheck => "no-column-check",
            Self::NoDiagonalCheck => "no-diagonal-check",
            Self::OneDiagonalMissing(_) => "one-diagonal-missing",
            Self::AdjacentDiagonalOnly => "adjacent-diagonal-only",
            Self::NoUndo => "no-undo",
            Self::StoredWithoutCopy => "stored-without-copy",
            Self::MirrorDuplicates => "mirror-duplicates",
            Self::GlobalState => "global-state",
            Self::OffByOnePrint => "off-by-one-print",
            Self::StartRevisited => "start-revisited",
            Self::GreedyDeadEnd => "greedy-dead-end",
            Self::WrongMoveTable => "wrong-move-table",
            Self::ImpossibleStart => "impossible-start",
        }
    }

    /// Whether the bug leaves out a part of the safety test.
    pub(crate) fn is_lax(self) -> bool {
        matches!(
            self,
            Self::NoColumnCheck
                | Self::NoDiagonalCheck
                | Self::OneDiagonalMissing(_)
                | Self::AdjacentDiagonalOnly
        )
    }

    /// Whether a search with this bug lets the clash pass.
    pub(crate) fn overlooks(self, Conflict { a, b, line }: Conflict) -> bool {
        let is_straight = matches!(line, Line::Row | Line::Column);
        match self {
            Self::NoColumnCheck => is_straight,
            Self::NoDiagonalCheck => !is_straight,
            Self::OneDiagonalMissing(missing) => line == missing.unwrap_or(Line::AntiDiagonal),
            Self::AdjacentDiagonalOnly => !is_straight && a.row.abs_diff(b.row) > 1,
            _ => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Evidence {
    /// The broken search prints exactly these boards.
    SameBoards,
    /// The broken search begins with exactly these boards.
    SameStart,
    /// The broken search arrives at this total.
    SameTotal(u64),
    /// The bug is one of many that lead to this total.
    TotalFits(u64),
    /// The output bears the bug's usual marks.
    Symptoms,
    /// The log shows it happen.
    Logged,
}
