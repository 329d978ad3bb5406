//! What the student says: the task, and any choice of reading that overrules detection.

use serde::{Deserialize, Serialize};
use solver::{Size, Square};

/// The largest file, and the most characters, that are checked.
pub const MAX_BYTES: usize = 32 << 20;
/// The longest side of a board that is checked.
pub const MAX_SIDE: u16 = 1000;

/// Called often during a long check, so that a worker can show that it is alive.
pub type Pulse<'a> = &'a dyn Fn();

/// `None` leaves a choice to detection.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub clues: Clues,
    /// Set for a puzzle with slots. Nothing else then counts.
    pub board: Option<BoardTask>,
    /// Whether to do without causes, which take most of the time.
    pub is_verdict_only: bool,
    pub puzzle: Option<Puzzle>,
    pub size: Option<Size>,
    pub shape: Option<Shape>,
    pub one_based: Option<bool>,
    /// Whether a list's index, or a pair's first number, is the column.
    pub column_first: Option<bool>,
    /// The glyph that stands for a queen.
    pub queen: Option<char>,
    /// Whether each line starts with a number that is not part of the answer.
    pub serials: Option<bool>,
    /// Whether a line that counts 1, 2, 3, … is a heading.
    pub ruler: Option<bool>,
    pub first_grid: Option<FirstGrid>,
    /// Whether an answer printed in two shapes or two runs counts as two.
    pub count_each: bool,
    /// Whether to pass over what looks like a stated total.
    pub ignore_claim: bool,
    /// For a text of bare counts, the n of each.
    pub count_sizes: Vec<u16>,
    pub task: Task,
}

/// An instance that a text cannot tell by itself, and what is asked of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardTask {
    pub puzzle: solver::puzzles::Puzzle,
    pub instance: solver::puzzle_api::Instance,
    pub goal: solver::engine::Goal,
}

/// What the program that printed a text tells about it. Each is used only where the text does not tell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clues {
    pub puzzle: Option<Puzzle>,
    pub size: Option<Size>,
    /// Whether that is only what a constant of the source suggests.
    pub is_size_guessed: bool,
    pub start: Option<Square>,
    /// Whether the program shows no sign of queens or a knight.
    pub may_be_other_puzzle: bool,
    /// What LeetCode asks of a bare class.
    pub wanted: Option<Wanted>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Puzzle {
    #[default]
    Queens,
    Knight,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    /// One position for each row.
    Lists,
    Pairs,
    /// `a1 b3`
    Algebraic,
    /// A picture of the board.
    Grids,
    /// A step number on each square.
    StepGrids,
    /// A path of `row * columns + column`.
    SquareIds,
    /// Totals and no boards.
    #[default]
    Counts,
    /// `place` and `remove` lines.
    Log,
}

/// What the marks of a first, partly filled grid are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FirstGrid {
    Answer,
    Fixed,
    Blocked,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    pub wanted: Wanted,
    pub fixed: Vec<Square>,
    pub blocked: Vec<Square>,
    pub start: Option<Square>,
    /// Whether a tour has to end one move from its start.
    pub closed: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wanted {
    #[default]
    Unstated,
    One,
    First(u32),
    All,
    /// All, up to rotation and reflection.
    Unique,
    Count,
}

impl solver::keys::Value for Wanted {
    fn parse(text: &str) -> Option<Self> {
        match text {
            "one" => Some(Self::One),
            "all" => Some(Self::All),
            "unique" => Some(Self::Unique),
            "count" => Some(Self::Count),
            _ => text
                .strip_prefix("first:")?
                .parse()
                .ok()
                .filter(|&count| count > 0)
                .map(Self::First),
        }
    }

    fn write(&self) -> String {
        let name = match self {
            Self::Unstated => "",
            Self::One => "one",
            Self::All => "all",
            Self::Unique => "unique",
            Self::Count => "count",
            Self::First(count) => return format!("first:{count}"),
        };
        name.to_owned()
    }
}

impl Puzzle {
    pub const ALL: [Self; 2] = [Self::Queens, Self::Knight];
}

impl Options {
    pub(crate) fn allows(&self, puzzle: Puzzle, shape: Shape) -> bool {
        self.puzzle.is_none_or(|chosen| chosen == puzzle)
            && self.shape.is_none_or(|chosen| chosen == shape)
    }
}

impl Task {
    /// The puzzle that the task's own terms suggest.
    pub(crate) fn puzzle(&self) -> Option<Puzzle> {
        match (self.has_givens(), self.start.is_some() || self.closed) {
            (true, false) => Some(Puzzle::Queens),
            (false, true) => Some(Puzzle::Knight),
            _ => None,
        }
    }

    pub(crate) fn has_givens(&self) -> bool {
        !self.fixed.is_empty() || !self.blocked.is_empty()
    }
}
