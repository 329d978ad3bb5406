//! One answer to be marked, and its mark.

use crate::Answer;
use homework::{Status, TaskReport};
use program::diagnosis::Diagnosis;
use program::{Ending, Language};
use serde::{Deserialize, Serialize};
use solver::exercise::Mistake;

/// With the assignment, it is all that decides a mark, so equal papers are marked once.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Paper {
    pub question: usize,
    /// The student's seed for it, or 0 for a programming task.
    pub seed: u32,
    pub work: Work,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Work {
    Answer(Answer),
    /// A file that came without a hand-in: the language that its name gives, and its text.
    File(Option<Language>, String),
    Report(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub finding: Finding,
    /// It leaves the decision to the teacher, whatever was found.
    pub doubt: Option<Doubt>,
    /// The program that was run, with the start of what it printed.
    pub run: Option<(Language, String, String)>,
    /// `None` until a wrong program has been looked into, which takes far longer than marking it.
    pub diagnosis: Option<Box<Diagnosis>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Finding {
    Right,
    Mistake(Mistake),
    /// The page could not have given this answer to this student's question.
    DoesNotFit,
    NotSolved,
    /// An exercise's program prints other lines than a right one.
    Mismatch,
    Stopped(Language, Ending),
    PrintsNothing,
    Printed(TaskReport),
    /// No worker could finish it.
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Doubt {
    /// The task does not allow this language.
    Language(Language),
    /// It prints the right answer after only this many steps.
    NoSearch(u64),
    /// The task names its languages, and only output came.
    NoProgram,
    /// What was judged is our guess at which part of a document is the answer.
    FromReport,
}

impl Mark {
    pub fn of(finding: Finding) -> Self {
        Self { finding, doubt: None, run: None, diagnosis: None }
    }

    pub fn status(&self) -> Status {
        if self.doubt.is_some() { Status::Undecided } else { self.finding.status() }
    }

    pub fn awaits_diagnosis(&self) -> bool {
        self.run.is_some() && self.diagnosis.is_none() && self.status() == Status::Wrong
    }
}

impl Finding {
    pub fn status(&self) -> Status {
        match self {
            Self::Right => Status::Right,
            Self::Printed(report) => report.status(),
            Self::Stopped(_, ending) if !ending.is_wrong() => Status::Undecided,
            Self::Failed => Status::Undecided,
            _ => Status::Wrong,
        }
    }
}
