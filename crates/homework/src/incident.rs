//! Signs that a text is not the output of a run that ended well.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Incident {
    pub kind: IncidentKind,
    /// The line of the text that shows it.
    pub line: u32,
    /// The line of the student's program that the message names.
    pub source_line: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum IncidentKind {
    /// The program, and not what it printed.
    Source,
    CompileError,
    BadIndex,
    StackOverflow,
    NullValue,
    /// A segmentation fault, an access violation or a smashed stack.
    BadMemory,
    DivisionByZero,
    OutOfMemory,
    UnknownName,
    WrongType,
    BadInput,
    /// Of any other kind, or of none that is stated.
    Crash,
    TimeOut,
    /// Stopped from the keyboard.
    Interrupted,
    /// A judge did not accept the answer.
    Rejected,
}

impl IncidentKind {
    /// The name that graders' scripts match on.
    pub fn id(self) -> &'static str {
        match self {
            Self::Source => "source-code",
            Self::CompileError => "compile-error",
            Self::BadIndex => "bad-index",
            Self::StackOverflow => "stack-overflow",
            Self::NullValue => "null-value",
            Self::BadMemory => "bad-memory",
            Self::DivisionByZero => "division-by-zero",
            Self::OutOfMemory => "out-of-memory",
            Self::UnknownName => "unknown-name",
            Self::WrongType => "wrong-type",
            Self::BadInput => "bad-input",
            Self::Crash => "crash",
            Self::TimeOut => "time-out",
            Self::Interrupted => "interrupted",
            Self::Rejected => "rejected",
        }
    }

    /// Whether no program ran, so that there is nothing to judge.
    pub fn is_no_run(self) -> bool {
        matches!(self, Self::Source | Self::CompileError)
    }

    /// Whether the run failed, whatever it printed first.
    pub fn is_failure(self) -> bool {
        !self.is_no_run() && !matches!(self, Self::Interrupted | Self::Rejected)
    }
}
