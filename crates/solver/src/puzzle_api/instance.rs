//! One board of a puzzle, and what a student has put on it.

use crate::Size;
use crate::engine::Choice;
use crate::keys::OwnKeys;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Instance {
    /// The number of variables and of values. On a grid, its rows and columns.
    pub size: Size,
    /// Choices that belong to the puzzle, and that the student cannot change.
    pub fixed: Vec<Choice>,
    /// Where a path begins, if the student may choose that.
    pub start: Option<Choice>,
    /// Whatever else tells this board from another.
    pub terms: OwnKeys,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// Choices that stand each by itself, in the order made. They may break the rules.
    pub placed: Vec<Choice>,
    /// Choices that may not be made.
    pub blocked: Vec<Choice>,
    /// Choices that follow from each other. They always keep the rules.
    pub path: Vec<Choice>,
}

impl Instance {
    pub fn plain(size: Size) -> Self {
        Self { size, fixed: Vec::new(), start: None, terms: OwnKeys::default() }
    }

    /// Whether the choices are on the board, all different, and neither fixed nor `taken`.
    pub fn has_room_for(&self, choices: &[Choice], taken: &[Choice]) -> bool {
        choices.iter().enumerate().all(|(index, choice)| {
            let is_used =
                [&choices[..index], &self.fixed, taken].iter().any(|list| list.contains(choice));
            self.size.contains(*choice) && !is_used
        })
    }
}

impl Position {
    pub fn along(path: &[Choice]) -> Self {
        Self { path: path.to_vec(), ..Self::default() }
    }

    /// Whether everything in `other` is still here.
    pub fn builds_on(&self, other: &Self) -> bool {
        let keeps = |own: &[Choice], others: &[Choice]| others.iter().all(|it| own.contains(it));
        keeps(&self.placed, &other.placed)
            && keeps(&self.blocked, &other.blocked)
            && self.path.starts_with(&other.path)
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}
