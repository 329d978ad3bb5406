//! What is known of a text's answers.

use crate::report::Status;
use serde::{Deserialize, Serialize};
use solver::engine::{Choice, Rejection};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub verdict: Verdict,
    pub notation: Notation,
    pub answers: u32,
    pub valid: u32,
    pub distinct: u32,
    /// The total or the best value that the text states.
    pub claimed: Option<u64>,
    /// A few of the answers, the faulty first.
    pub shown: Vec<Judged>,
    /// A solution that the text lacks, or a better one than it has.
    pub missing: Option<Vec<Choice>>,
    /// The first few lines with lists that are no answers.
    pub unread: Vec<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notation {
    /// The puzzle's one usual way.
    #[default]
    Plain,
    /// 1 or 0 for each item.
    Flags,
    /// The numbers of the items that are taken.
    Numbers { base: u8 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judged {
    pub line: u32,
    pub choices: Vec<Choice>,
    pub fault: Option<Fault>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fault {
    Stray(String),
    Breaks(Choice, Rejection),
    /// It breaks no rule, and is no solution.
    FallsShort,
    /// The same as the answer on this line.
    Repeats(u32),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    AllRight,
    /// One solution was asked for.
    OneRight,
    CountRight(u64),
    BestRight(u32),

    /// This many answers are no solutions.
    Faulty(u32),
    Repeats(u32),
    Missing {
        total: u64,
    },
    CountWrong {
        claimed: u64,
        total: u64,
    },
    NotBest {
        value: u64,
        best: u32,
    },

    #[default]
    NothingFound,
    TooLong,
    /// It seems to answer another instance.
    OtherInstance,
    /// What was read is right, and other lines could not be read.
    PartlyRead,
    /// A lone right answer, where all were asked for and there are more.
    OneOf {
        total: u64,
    },
    /// Only the empty set is missing, which prints as nothing.
    AllButEmpty,
    /// What was read is right, and the solutions are too many to count.
    Uncounted,
}

impl Verdict {
    pub fn status(self) -> Status {
        match self {
            Self::AllRight | Self::OneRight | Self::CountRight(_) | Self::BestRight(_) => {
                Status::Right
            }
            Self::Faulty(_)
            | Self::Repeats(_)
            | Self::Missing { .. }
            | Self::CountWrong { .. }
            | Self::NotBest { .. } => Status::Wrong,
            _ => Status::Undecided,
        }
    }
}
