//! The kinds and levels of exercise, and what a puzzle draws for one.

use super::Instance;
use crate::Square;
use crate::engine::Rejection;
use serde::{Deserialize, Serialize};

/// The numbers are mixed into the seed, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    /// Complete a position or a path.
    Finish = 0,
    /// Pick the two queens that clash, or the two ends of the illegal jump.
    Clash = 1,
    /// Make the search's next placements and backtracks.
    Trace = 2,
    /// Turn a solution into the one that the search finds next.
    Next = 3,
    /// Pick the piece that the search backs up to.
    Backup = 4,
    /// Say what the array holds some placements later.
    Array = 5,
    /// Mend a slip in a program.
    Fix = 6,
    /// Write the missing part of a program.
    Gap = 7,
    /// Say which branch the search cuts next, and why.
    Cut = 8,
}

impl Kind {
    pub const ON_BOARD: [Self; 6] =
        [Self::Finish, Self::Clash, Self::Trace, Self::Next, Self::Backup, Self::Array];
    /// These have no [`crate::exercise::Task`]. They are made from [`CodeExercises`].
    pub const IN_CODE: [Self; 2] = [Self::Fix, Self::Gap];
    /// Those of the puzzles on a grid.
    pub const ON_GRID: [Self; 8] = [
        Self::Finish,
        Self::Clash,
        Self::Trace,
        Self::Next,
        Self::Backup,
        Self::Array,
        Self::Fix,
        Self::Gap,
    ];

    pub fn is_in_code(self) -> bool {
        Self::IN_CODE.contains(&self)
    }

    /// Whether the question depends on the algorithm, and not only on the puzzle.
    pub fn follows_search(self) -> bool {
        !matches!(self, Self::Finish | Self::Clash | Self::Fix | Self::Gap)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    Easy = 0,
    Medium = 1,
    Hard = 2,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub(crate) fn choose<T: Copy>(self, by_level: [T; 3]) -> T {
        by_level[self as usize]
    }
}

crate::named!(Level { "1" => Level::Easy, "2" => Level::Medium, "3" => Level::Hard });

crate::named!(Kind {
    "finish" => Kind::Finish,
    "clash" => Kind::Clash,
    "trace" => Kind::Trace,
    "next" => Kind::Next,
    "backup" => Kind::Backup,
    "array" => Kind::Array,
    "fix" => Kind::Fix,
    "gap" => Kind::Gap,
    "cut" => Kind::Cut,
});

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Material {
    pub instance: Instance,
    /// The pieces on show, in the order placed.
    pub given: Vec<Square>,
    /// How many of the first of them cannot be lifted.
    pub fixed: usize,
    /// Every completion, or the pair that breaks a rule, or the search's moves.
    pub answers: Vec<Vec<Square>>,
    /// The search's step before each of its moves.
    pub steps: Vec<u64>,
    /// The candidates that it cuts on the way, each with the number of moves made before.
    pub cuts: Vec<(usize, Square, Rejection)>,
    /// For a question about a cut, the choices that stand when it is made.
    pub cut_after: Vec<Square>,
    /// The best value that it has found before the given position.
    pub best: Option<u64>,
}

impl Material {
    /// A position whose pieces all stay.
    pub(crate) fn position(
        instance: Instance,
        given: Vec<Square>,
        answers: Vec<Vec<Square>>,
    ) -> Self {
        Self {
            instance,
            fixed: given.len(),
            given,
            answers,
            steps: Vec::new(),
            cuts: Vec::new(),
            cut_after: Vec::new(),
            best: None,
        }
    }
}

/// The programs of a puzzle's exercises in code. `program::exercise` reads them.
#[derive(Default)]
pub struct CodeExercises {
    /// Each program's file for Python, and its file for Java and C++.
    pub programs: &'static [[&'static str; 2]],
    /// An answer is run on each. The first is the example.
    pub inputs: &'static [&'static str],
}
