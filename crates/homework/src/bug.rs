//! The bugs that can be named, and the parts of a program to look at when none can.

use serde::{Deserialize, Serialize};
use solver::puzzles::queens::{Conflict, Line};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cause {
    pub bug: Bug,
    /// The broken search was run, and printed the whole output. Otherwise only its signs were seen.
    pub certain: bool,
    pub evidence: Evidence,
}

impl Cause {
    pub(crate) fn certain(bug: Bug, evidence: Evidence) -> Self {
        Self { bug, certain: true, evidence }
    }

    pub(crate) fn by_signs(bug: Bug) -> Self {
        Self { bug, certain: false, evidence: Evidence::Signs }
    }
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
    NoVisitedTest,
    EdgeNeverEntered,
    NeverBacksUp,
}

impl Bug {
    /// The bugs that leave out a part of the safety test.
    pub(crate) const LAX: [Self; 5] = [
        Self::NoColumnCheck,
        Self::NoDiagonalCheck,
        Self::OneDiagonalMissing(Some(Line::Diagonal)),
        Self::OneDiagonalMissing(Some(Line::AntiDiagonal)),
        Self::AdjacentDiagonalOnly,
    ];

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
            Self::NoVisitedTest => "no-visited-test",
            Self::EdgeNeverEntered => "edge-never-entered",
            Self::NeverBacksUp => "never-backs-up",
        }
    }

    pub(crate) fn is_lax(self) -> bool {
        Self::LAX.contains(&self) || self == Self::OneDiagonalMissing(None)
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
    /// Every part of the output bears the bug's marks.
    Signs,
    /// The log shows it happen.
    Logged,
}

/// A part of a program in which a fault of this kind often lies. It is no finding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LookAt {
    BaseCase,
    LoopBounds,
    EarlyReturn,
    TestTooLax,
    TestTooStrict,
    TestArguments,
    Undo,
    Counter,
    Reset,
    SavedCopy,
    WhenPrinted,
    PrintLoop,
    MoveTable,
    BoardEdges,
    VisitedMark,
}
