//! The typed facts of a verdict. A report stays small however long the text is.

use crate::bug::{Cause, LookAt};
use crate::incident::{Incident, IncidentKind};
use crate::options::{FirstGrid, Puzzle, Shape};
use serde::{Deserialize, Serialize};
use solver::puzzles::queens::Conflict;
use solver::{Size, Square};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// Why there is no verdict.
    pub obstacle: Option<Obstacle>,
    pub incident: Option<Incident>,
    pub reading: Reading,
    pub boards: u32,
    pub valid: u32,
    pub distinct_valid: u32,
    /// The total that the text itself states.
    pub claimed: Option<u64>,
    pub findings: Vec<Finding>,
    /// The first few solutions that the text lacks.
    pub missing: Vec<Drawing>,
    /// What is wrong with the board, where the text has only one.
    pub lone_fault: Option<Fault>,
    /// The bug that accounts for everything that is wrong, if the text shows one.
    pub causes: Vec<Cause>,
    /// Empty when there is a cause.
    pub look_at: Vec<LookAt>,
    /// The first few lines that look like data and were not understood.
    pub unread: Vec<Excerpt>,
    pub unread_count: u32,
}

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Status {
    Right,
    Wrong,
    /// Unreadable or unchecked, in whole or in part, or waiting for an answer.
    Undecided,
}

impl Report {
    pub fn status(&self) -> Status {
        if self.incident.is_some_and(|incident| incident.kind.is_failure()) {
            return Status::Wrong;
        }
        if self.obstacle.is_some() {
            return Status::Undecided;
        }
        let is_excused =
            |finding: &Finding| matches!(finding, Finding::HalfDone { .. } | Finding::NoTourExists);
        let has_wrong_board = self.valid < self.boards && !self.findings.iter().any(is_excused);
        let has_doubt = self.unread_count > 0
            || self.incident.is_some()
            || self.findings.iter().any(Finding::is_doubt);
        if has_wrong_board || self.findings.iter().any(Finding::is_fault) {
            Status::Wrong
        } else if has_doubt {
            Status::Undecided
        } else {
            Status::Right
        }
    }

    /// Whether the program was stopped before it had printed all that it would.
    pub fn has_broken_off(&self) -> bool {
        self.incident.is_some_and(|incident| incident.kind != IncidentKind::Rejected)
    }

    pub fn question(&self) -> Option<Question> {
        match self.obstacle {
            Some(Obstacle::Question(question)) => Some(question),
            _ => None,
        }
    }

    pub fn refused(obstacle: Obstacle) -> Self {
        Self { obstacle: Some(obstacle), ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Obstacle {
    Empty,
    /// More than [`crate::MAX_BYTES`].
    TooLong,
    Binary,
    /// A side of more than [`crate::MAX_SIDE`].
    TooLarge,
    /// A log of a board with a side of more than [`solver::MAX_SIDE`].
    TooLargeToReplay,
    /// Queens, on a board whose sides differ.
    NotSquare,
    NothingFound,
    /// Source code or a compiler's message, as the report's incident says.
    NotOutput,
    /// The task's squares are off the board, or its queens attack each other.
    BadTask,
    Question(Question),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    Puzzle,
    /// A program that mentions neither puzzle has printed what is right for neither. Is it one of them?
    OtherPuzzle,
    Size,
    /// A path of square ids, or a step grid on one line?
    PathOrGrid,
    /// Which of two glyphs is the queen?
    Queen(char, char),
    /// Are these marks queens, fixed queens or blocked squares?
    Marks(char),
    /// Which n is each of this many counts for?
    CountSizes(u32),
    Start,
}

/// How the text was read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub puzzle: Puzzle,
    /// The largest, where sizes are mixed.
    pub size: Option<Size>,
    pub mixed_sizes: bool,
    pub shape: Shape,
    /// Choices that do not arise in this text are `None`.
    pub one_based: Option<bool>,
    pub column_first: Option<bool>,
    pub queen: Option<char>,
    pub serials: Option<bool>,
    pub ruler: Option<bool>,
    pub first_grid: Option<FirstGrid>,
    /// Boards that were also printed in a second shape or run, and count once.
    pub printed_twice: u32,
    /// Pictures of the search at work, which were left out.
    pub frames: u32,
    /// Whether a person left places open in a list, as `_` or `?`.
    pub has_open_places: bool,
    /// The text could be read another way, but only this one makes everything valid.
    pub by_validity: bool,
    /// Where the knight starts, if the board itself does not show it.
    pub start: Option<Square>,
    /// The line of the stated total.
    pub claim_line: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Total {
    pub count: u64,
    /// Taken from the literature and not computed here.
    pub published: bool,
}

/// A fact about the answer as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finding {
    Complete(Total),
    /// Every tour from this square.
    CompleteFrom(Square, Total),
    /// One of each class under rotation and reflection.
    CompleteUnique(Total),
    /// Some of the solutions, where no more were asked for.
    Partial {
        listed: u32,
        total: Total,
    },
    Missing {
        count: u64,
        total: Total,
    },
    /// No task is stated, and these are more than a few of the solutions and not all.
    LooksIncomplete {
        size: Size,
        listed: u32,
        total: Total,
    },
    /// All were asked for, and there are too many to count.
    TotalUnknown,
    /// The first few were asked for, and finding them would take too long.
    OrderUnchecked,
    /// A lone board whose queens are too few, and safe from each other.
    HalfDone {
        placed: u32,
        /// `None` where finding out would take too long.
        can_finish: Option<bool>,
    },
    /// A tour does not begin on the start that this line states.
    OtherStart {
        line: u32,
        first: Square,
        /// Otherwise an unusual numbering would make them the same square.
        is_certain: bool,
    },
    /// The grid's one 0 was read as a square that was never reached.
    ZeroMayBeStart,
    /// The board is empty for want of a tour, which a right program prints too.
    NoTourExists,
    Repeats {
        count: u32,
        line: u32,
        first_line: u32,
    },
    /// Rotations or reflections of an earlier board.
    Twins {
        count: u32,
        line: u32,
        first_line: u32,
    },
    WrongNumber {
        listed: u32,
        wanted: u64,
    },
    /// The same for one size, where sizes are mixed.
    WrongNumberAt {
        size: Size,
        listed: u32,
        wanted: u64,
    },
    /// Solutions were asked for, and the text has only their count.
    NoBoards,
    /// Right solutions, but not the first ones of any usual search.
    NotTheFirst,
    ClaimRight {
        size: Size,
        claimed: u64,
        published: bool,
    },
    ClaimWrong {
        size: Size,
        claimed: u64,
        total: Total,
    },
    ClaimUnchecked {
        claimed: u64,
    },
    /// The text says that there is no solution, and there is one.
    SolutionExists,
    NoClaim,
    /// A log, with this many moves and full boards.
    Log {
        moves: u32,
        solutions: u32,
    },
    Slip {
        line: u32,
        slip: Slip,
    },
}

impl Finding {
    pub fn is_fault(&self) -> bool {
        matches!(
            self,
            Self::Missing { .. }
                | Self::Repeats { .. }
                | Self::Twins { .. }
                | Self::WrongNumber { .. }
                | Self::WrongNumberAt { .. }
                | Self::NoBoards
                | Self::NotTheFirst
                | Self::ClaimWrong { .. }
                | Self::SolutionExists
                | Self::NoClaim
                | Self::Slip { .. }
                | Self::HalfDone { can_finish: Some(false), .. }
                | Self::OtherStart { is_certain: true, .. }
        )
    }

    /// Whether it leaves the answer neither right nor wrong.
    pub fn is_doubt(&self) -> bool {
        matches!(
            self,
            Self::LooksIncomplete { .. }
                | Self::TotalUnknown
                | Self::OrderUnchecked
                | Self::ClaimUnchecked { .. }
                | Self::NoTourExists
                | Self::HalfDone { can_finish: Some(true) | None, .. }
                | Self::OtherStart { is_certain: false, .. }
        )
    }

    /// Whether it says that something is not in the text.
    pub(crate) fn is_lack(&self) -> bool {
        match *self {
            Self::WrongNumber { listed, wanted } | Self::WrongNumberAt { listed, wanted, .. } => {
                u64::from(listed) < wanted
            }
            Self::Missing { .. }
            | Self::LooksIncomplete { .. }
            | Self::NoBoards
            | Self::NoClaim
            | Self::NotTheFirst => true,
            _ => false,
        }
    }
}

/// The first thing that a logged search does wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slip {
    Illegal(Fault),
    /// The search went on while this piece was still on the board.
    MissingUndo(Square),
    /// No piece stands on the square that was cleared.
    NothingToRemove(Square),
    /// The knight is stuck here, and the search never turns back.
    GivesUp(Square),
    /// This square was safe and never tried.
    Skipped(Square),
}

/// The first thing wrong with one board. Steps are numbered as the text numbers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    Blank,
    /// The piece at this place in the answer, from 1.
    OffBoard(u32),
    Clash(Conflict),
    SameSquare(Square),
    TooFew(u32),
    TooMany(u32),
    OnBlocked(Square),
    FixedMissing(Square),
    Jump {
        step: u32,
        from: Square,
        to: Square,
    },
    Revisit {
        step: u32,
        square: Square,
    },
    StepMissing(u32),
    StepTwice {
        step: u32,
        a: Square,
        b: Square,
    },
    Unfinished {
        visited: u32,
        last: Square,
    },
    WrongStart(Square),
    NotClosed {
        first: Square,
        last: Square,
    },
}

impl Fault {
    /// The squares to mark on the drawing.
    pub fn squares(self) -> Vec<Square> {
        match self {
            Self::Clash(Conflict { a, b, .. })
            | Self::Jump { from: a, to: b, .. }
            | Self::StepTwice { a, b, .. }
            | Self::NotClosed { first: a, last: b } => vec![a, b],
            Self::SameSquare(square)
            | Self::OnBlocked(square)
            | Self::FixedMissing(square)
            | Self::Revisit { square, .. }
            | Self::Unfinished { last: square, .. }
            | Self::WrongStart(square) => vec![square],
            _ => Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Excerpt {
    pub line: u32,
    pub text: String,
}

/// A queen, or a square that the knight stood on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub square: Square,
    /// As the text numbers it. 0 for a queen.
    pub step: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawing {
    pub size: Size,
    /// In the order of the steps. Empty when the board is too large to draw.
    pub marks: Vec<Mark>,
}

/// One board of the text, with its verdict.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judged {
    /// Its place among the boards, from 1.
    pub number: u32,
    pub line: u32,
    pub drawing: Drawing,
    pub fault: Option<Fault>,
    /// The line of an earlier board that it repeats.
    pub repeats: Option<u32>,
}
