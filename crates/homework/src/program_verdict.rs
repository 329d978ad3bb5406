//! The verdict on a program: on its run, on what it printed, and on its search.

use crate::report::{Report, Status};
use program::diagnosis::Diagnosis;
use program::{Ending, Language};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProgramVerdict {
    pub language: Language,
    pub ending: Ending,
    /// Whether it read input and was given none, which is the grader's doing.
    pub lacked_input: bool,
    /// A refusal, unless the program has ended normally.
    pub report: Report,
    pub diagnosis: Diagnosis,
}

impl ProgramVerdict {
    pub fn status(&self) -> Status {
        match self.ending {
            _ if self.lacked_input => Status::Undecided,
            _ if self.ending.is_wrong() || self.diagnosis.standing.is_wrong() => Status::Wrong,
            Ending::Normally => self.report.status(),
            _ => Status::Undecided,
        }
    }
}
