//! What the teacher sets, and the questions that it gives one student.

use crate::{Board, Student};
use homework::SetTask;
use program::Language;
use serde::{Deserialize, Serialize};
use solver::Random;
use solver::exercise::Exercise;
use solver::keys::digest;
use solver::puzzles::Puzzle;

pub const MAX_ITEMS: usize = 30;
/// For one question.
pub const MAX_MARKS: u16 = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Assignment {
    /// Two assignments with the same items still ask different questions.
    pub seed: u32,
    pub help: Help,
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub marks: u16,
    pub question: Question,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// Its own seed is not used.
    Exercise(Exercise),
    /// To be solved by hand. With `varies`, each student has another board like it.
    Board {
        board: Board,
        varies: bool,
    },
    Program {
        task: SetTask,
        languages: Vec<Language>,
    },
}

/// What the page tells a student about an answer before it is handed in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    None,
    /// Whether it is right.
    Result,
    /// An exercise's first mistake, and a program's first wrong step and likely lines.
    Mistake,
    /// The edit that mends a program, too.
    Edit,
}

impl Help {
    pub const ALL: [Self; 4] = [Self::None, Self::Result, Self::Mistake, Self::Edit];
}

impl Assignment {
    pub fn full_marks(&self) -> u16 {
        self.items.iter().map(|item| item.marks).sum()
    }

    /// The seed of one student's question. Hand-ins are marked by it, so it never changes.
    pub fn seed_for(&self, index: usize, student: &Student) -> u32 {
        let mixed = digest(&format!("{}:{index}:{}", self.seed, student.key()));
        (mixed ^ (mixed >> 32)) as u32
    }

    pub fn question_for(&self, index: usize, student: &Student) -> Question {
        self.items[index].question.with_seed(self.seed_for(index, student))
    }
}

impl Question {
    /// The question as one student gets it.
    pub fn with_seed(&self, seed: u32) -> Self {
        match self {
            Self::Exercise(exercise) => Self::Exercise(Exercise { seed, ..*exercise }),
            Self::Board { board, varies: true } => {
                let instance =
                    board.puzzle.rules().vary(&board.instance, &mut Random::new(seed.into()));
                Self::Board { board: Board { puzzle: board.puzzle, instance }, varies: false }
            }
            _ => self.clone(),
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        match self {
            Self::Exercise(exercise) => exercise.method.puzzle(),
            Self::Board { board, .. } => board.puzzle,
            Self::Program { task, .. } => task.puzzle,
        }
    }

    pub fn is_program(&self) -> bool {
        matches!(self, Self::Program { .. })
    }

    pub fn runs_programs(&self) -> bool {
        self.is_program() || matches!(self, Self::Exercise(exercise) if exercise.kind.is_in_code())
    }
}
