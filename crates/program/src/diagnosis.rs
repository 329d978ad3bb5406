//! What is known about why a program is wrong, or worth knowing about one that is right.

use crate::Launch;
use serde::{Deserialize, Serialize};
use solver::Square;
use solver::puzzles::queens::Conflict;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Diagnosis {
    pub standing: Standing,
    /// The variable that holds the board.
    pub board: Option<String>,
    /// Whether the run itself shows that, and not only the mended program.
    pub is_board_clear: bool,
    pub wrong_step: Option<WrongStep>,
    /// At most three, the best first.
    pub suspects: Vec<Suspect>,
    pub fix: Option<Fix>,
    pub notes: Vec<Note>,
    /// How many edits have been tried, and how many there are.
    pub progress: (u32, u32),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    Right,
    Wrong,
    /// The output alone proves nothing, and the run or an edit proves that solutions are lost.
    LosesSolutions,
    /// It gives no answer, or does not end in time. An edit may yet prove it wrong.
    Doubtful,
    #[default]
    Unknown,
}

impl Standing {
    pub fn is_wrong(self) -> bool {
        matches!(self, Self::Wrong | Self::LosesSolutions)
    }
}

/// The first moment at which a run departs from the rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WrongStep {
    /// The program on the smallest board that shows it.
    pub launch: Launch,
    /// That board's side, if it is not the one that the student ran.
    pub smaller_side: Option<u16>,
    pub step: u64,
    pub line: u32,
    pub departure: Departure,
    /// Whether the program counts its rows from 1, if it has a board.
    pub one_based: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Departure {
    /// The search goes on from an attacked square.
    Attacked(Conflict, Option<Test>),
    OffBoard(Square),
    /// A safe square that leads to a solution gets no queen.
    QueenLeftOut(Square, Option<Test>),
    /// A free square a knight's move away is never visited from here.
    MoveLeftOut {
        from: Square,
        to: Square,
        test: Option<Test>,
    },
    /// The search ends, and this choice has not been tried.
    GivesUp(Square),
    /// `cell`, as in `used[3]`, was marked for the piece on `square`, and stays so after it is taken back.
    NotUndone {
        cell: String,
        square: Square,
    },
    Jump {
        from: Square,
        to: Square,
    },
    Revisit(Square),
    /// The search turns back with this many pieces, and never places more.
    TooEarly(u32),
    /// `list` is given the board itself, and so changes with it.
    Overwritten {
        list: String,
        board: String,
    },
    /// The rows of this grid are one and the same list.
    SharedRows(String),
    /// The first wrong board, which begins on this line of the output.
    Printed(u32),
    /// Nothing was seen to go wrong before the run stopped.
    Stopped(crate::Ending),
}

/// A call of the student's own test: `ok(2, 1)` and `true`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Test {
    pub call: String,
    pub returned: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suspect {
    pub line: u32,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// The proven edit is here.
    Fixed(Idea),
    /// Another edit, here, makes the program right too.
    AlsoFixed,
    Stops,
    /// It is part of the test that decided the wrong step.
    Decides,
    /// It chooses what is tried.
    Chooses,
    /// It makes or undoes a mark.
    Marks,
    /// It gives a value to something that the failing line uses.
    Sets,
    /// It decides when a board is finished, or records it.
    Reports,
}

/// An edit after which the program is wholly right.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fix {
    pub line: u32,
    pub idea: Idea,
    /// The whole program.
    pub source: String,
    /// The sides of the boards on which it was run and found right.
    pub sides: Vec<u16>,
    /// In a puzzle with slots, on how many instances besides the student's own.
    pub other_instances: u32,
    pub diff: Vec<DiffLine>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DiffLine {
    pub change: LineChange,
    /// In the source as it was, unless the line is added.
    pub number: u32,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LineChange {
    Kept,
    Removed,
    Added,
}

/// The kind of an edit, which names the mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Idea {
    Punctuation,
    Comparison,
    AssignsInTest,
    Logic,
    Operator,
    Constant,
    MoveTable,
    OffByOne,
    Offset,
    ArraySize,
    OtherVariable,
    OtherItem,
    Swapped,
    Absolute,
    MissingTest,
    ExtraTest,
    MissingUndo,
    MissingMark,
    MissingReturn,
    ResultIgnored,
    LeavesEarly,
    Else,
    Semicolon,
    Misplaced,
    ExtraStatement,
    SharedVariable,
    Scope,
    FirstValue,
    Copy,
    SharedRows,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Note {
    /// It is right on these boards too.
    AlsoRight(Vec<u16>),
    /// It is wrong on a board with this side.
    WrongAt(u16),
    /// No way was found to run it on another board.
    OneSizeOnly,
    /// It tries this many times as many squares as the textbook's search, on a board with this side.
    Wasteful { times: u32, side: u16 },
    /// Past its fault, it gives the right answer.
    Lucky,
}

impl Note {
    pub fn is_warning(&self) -> bool {
        !matches!(self, Self::AlsoRight(_) | Self::OneSizeOnly)
    }
}
