//! How a run ends.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    Normally,
    /// It would not compile.
    Syntax(Problem),
    Fault {
        line: u32,
        fault: Fault,
        can_run_on: bool,
    },
    /// It has come back to a state that it was in before.
    Never {
        line: u32,
    },
    Limit {
        line: u32,
        limit: Limit,
    },
    /// `name` is as the source spells it.
    Unsupported {
        line: u32,
        name: String,
    },
    NeedsInput {
        line: u32,
    },
}

impl Ending {
    /// Whether it shows that the program is wrong. A limit of ours does not.
    pub fn is_wrong(&self) -> bool {
        matches!(self, Self::Syntax(_) | Self::Fault { .. } | Self::Never { .. })
    }

    pub fn line(&self) -> Option<u32> {
        let line = match self {
            Self::Normally => 0,
            Self::Syntax(problem) => problem.span.line,
            Self::Fault { line, .. }
            | Self::Never { line }
            | Self::Limit { line, .. }
            | Self::Unsupported { line, .. }
            | Self::NeedsInput { line } => *line,
        };
        (line > 0).then_some(line)
    }
}

/// Both count from 1. Line 0 is in the language's library.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Span {
    pub line: u32,
    pub column: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Problem {
    pub span: Span,
    pub mistake: Mistake,
}

/// Why a source would not compile. Names are as the source spells them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mistake {
    FullWidth {
        found: char,
        plain: char,
    },
    StrayCharacter(char),
    UnclosedText,
    UnclosedComment,
    BadLiteral(String),
    Expected(String),
    /// Empty at the end of the source.
    Unexpected(String),
    Indentation,
    Undeclared(String),
    Redeclared(String),
    NoMember {
        owner: String,
        name: String,
    },
    Mismatch {
        from: String,
        to: String,
    },
    BadOperands {
        operator: String,
        types: String,
    },
    NoMatchingCall(String),
    NotAssignable,
    Misplaced(String),
    MissingReturn(String),
    Unreachable,
    NeedsObject(String),
    NoMain,
    PrintStatement,
}

/// What stopped a running program. A name is empty where there is none to give.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fault {
    OutOfRange {
        name: String,
        index: i64,
        length: u64,
    },
    Unset(String),
    Null(String),
    Dangling(String),
    NoReturn(String),
    DivisionByZero,
    TooDeep {
        function: String,
        depth: u32,
    },
    /// The first or last item of a container that has none.
    Empty(String),
    /// A conversion of `printf` or `scanf` that does not fit its argument.
    BadFormat(String),
    /// An exception, with the class and the message that the language itself gives it.
    Thrown {
        class: String,
        message: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    Source,
    Input,
    Nesting,
    Memory,
    Output,
    Steps,
}

/// Something to know about a program that runs all the same.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Remark {
    /// Only some compilers take this spelling.
    Lax(String),
    /// A function ended without the value that it promises, and nothing used it.
    NoReturn(String),
    Random,
    Clock,
    HashOrder,
    /// What was written to this file is in the output.
    File(String),
    RanOn,
    /// `doctest.testmod()` did nothing.
    Doctests,
}
