//! The messages of the worker that runs students' programs. Each request says all that is needed
//! to answer it, so a worker that has died can be replaced.

use homework::Options;
use program::{Launch, Marks, Motion, Outcome};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProgramRequest {
    /// The worker keeps its run for as long as this stays the same.
    pub launch: Launch,
    pub task: ProgramTask,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ProgramTask {
    /// Runs to the end, or until the run has taken this many seconds in all.
    Run { seconds: u32 },
    /// `outcome` is that of the whole run. The worker is deaf until it has finished, so only ending it cancels.
    Diagnose { outcome: Box<Outcome>, options: Options, wants_edit: bool },
    /// The search on a board. `board` names the variable that holds it, or is empty for the likeliest.
    Record { board: String },
    /// Runs, judges and diagnoses, for a row of the table.
    Judge(Options),
    /// Whether the program prints the same lines as `reference`, in any order, for each of the inputs.
    Match { reference: String, inputs: Vec<String> },
    /// Goes to a step, and then makes the motion from there.
    Show { step: u64, then: Option<Motion>, marks: Option<Marks> },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MarkRequest {
    /// Each with its question as the teacher set it.
    pub papers: Vec<(assignment::Question, assignment::Paper)>,
    pub wants_diagnosis: bool,
}
