//! One step of a run, as the page draws it.

use crate::Ending;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    /// From 1. The step's line is the one that runs next.
    pub step: u64,
    pub line: u32,
    /// Set on the last step.
    pub ending: Option<Ending>,
    /// The furthest step run so far, and whether it is the last.
    pub reach: u64,
    pub is_complete: bool,
    pub globals: Vec<Variable>,
    /// The innermost first, and only the innermost few.
    pub frames: Vec<Frame>,
    /// How deep the machine is, for a `Motion`; and how many of those calls are of the student's functions.
    pub depth: u32,
    pub call_count: u32,
    /// The latest calls and those that they are inside, in the order made.
    pub calls: Vec<Call>,
    /// The last lines printed, each with the place of its last byte in the whole output.
    pub output: Vec<(u64, String)>,
    /// How many steps of its search a listing has made. `None` without [`Marks`], or too far into the run.
    pub search_step: Option<u64>,
}

/// The lines of a listing that make the steps of its search.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    pub place: u32,
    pub undo: u32,
    pub others: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    /// `place(2, 8)`
    pub call: String,
    pub line: u32,
    pub variables: Vec<Variable>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Variable {
    pub name: String,
    pub shown: Shown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Shown {
    Text(String),
    Row(Row),
    /// The first few of `length` rows.
    Grid {
        rows: Vec<Row>,
        length: u32,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    /// The first few of `length`. An unset cell is empty.
    pub cells: Vec<String>,
    pub length: u32,
    /// Names the first cell. The others follow it.
    pub first: Cell,
    /// Which of `cells` was written last, if the program's last write was here.
    pub written: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cell {
    pub object: u32,
    pub index: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Call {
    pub label: String,
    pub depth: u32,
    /// Its first step.
    pub step: u64,
    /// `None` while it runs, and empty if it gave no value.
    pub returned: Option<String>,
    /// The first step after its return, or 0.
    pub returned_at: u64,
    /// The line that made the call, and to which it returns.
    pub from_line: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Motion {
    To(u64),
    /// To the nearest step that is at most `depth` calls deep, or on one of `lines`.
    Until {
        is_forward: bool,
        depth: u32,
        lines: Vec<u32>,
    },
    /// Back to the step that last wrote the cell.
    WriteOf(Cell),
    /// To the step that printed this byte of the output.
    PrintOf(u64),
    /// To just after a listing has made this step of its search.
    SearchStep(u64),
}
