//! What a student hands in. These types, in postcard's encoding, are version 1 of the format, so they never change.

use crate::Student;
use program::{Language, SourceEdit};
use serde::{Deserialize, Serialize};
use solver::Square;

/// It holds no score, and nothing that says whether an answer is right.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct HandIn {
    /// [`crate::Assignment::id`]
    pub assignment: u32,
    pub student: Student,
    /// When an answer last changed, in seconds since 1970 by the student's own clock.
    pub changed_at: u64,
    pub answers: Vec<Answer>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Answer {
    #[default]
    Blank,
    /// To an exercise on a board, or a board to solve.
    Choices(Vec<Square>),
    /// To an exercise in code.
    Edit(SourceEdit),
    Source(Language, String),
}

impl HandIn {
    pub fn answer(&self, index: usize) -> &Answer {
        self.answers.get(index).unwrap_or(&Answer::Blank)
    }

    pub fn has_source(&self) -> bool {
        self.answers.iter().any(|answer| matches!(answer, Answer::Source(..)))
    }
}

impl Answer {
    pub fn choices(&self) -> &[Square] {
        match self {
            Self::Choices(choices) => choices,
            _ => &[],
        }
    }
}
