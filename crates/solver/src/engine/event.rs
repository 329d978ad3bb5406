//! What a search is, and what it tells the player.

use crate::{Encoded, Square};
use serde::{Deserialize, Serialize};

/// Two small numbers, a variable and its value, whose meaning is the puzzle's: a row and its queen's
/// column, a cell and its digit, an item and whether it is taken. On a grid they name a square.
pub type Choice = Square;

/// A resumable, deterministic machine that is cheap to clone.
pub trait Search: Clone + 'static {
    /// Does one step. Once it gives `None`, it always does.
    fn step(&mut self) -> Option<Event>;

    /// The candidates that the call with `depth` pieces above it has yet to try, in order.
    fn untried(&self, depth: usize) -> Vec<Choice>;

    /// The search's own data, beyond its choices. The engine only passes it on.
    fn detail(&self) -> Encoded;

    /// The value of the best solution so far, in a search for the best.
    fn best(&self) -> Option<u64> {
        None
    }

    /// Checks that came with the latest placement and are not steps of their own.
    fn checks_on_arrival(&self) -> u64 {
        0
    }

    /// Does up to `most` steps at once, if the search has a quicker way than one by one.
    fn step_batch(&mut self, _most: u32) -> Option<StepBatch> {
        None
    }

    /// What a clone allocates, so that checkpoints stay within their budget.
    fn heap_bytes(&self) -> usize {
        0
    }
}

/// A run of placements and backtracks that takes back no piece from before it.
pub struct StepBatch {
    pub steps: u32,
    pub placements: u32,
    pub checks: u64,
    /// The most pieces that stood at once.
    pub deepest: usize,
    /// In order, the placements that do not lie below one that was taken back.
    pub placed: Vec<BatchPlacement>,
}

#[derive(Clone, Copy)]
pub struct BatchPlacement {
    pub square: Choice,
    /// Both count from the start of the batch.
    pub steps_before: u32,
    pub placements_before: u32,
    pub is_standing: bool,
}

/// One step. Links hold step numbers, so what counts as a step never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    /// A candidate square was tested, and passed unless there is a rejection.
    Check(Choice, Option<Rejection>),
    /// A full board was tested, and passed unless a piece is at fault.
    CheckBoard(Option<(Choice, Rejection)>),
    Place(Choice),
    Solution,
    Backtrack(Choice),
}

impl Event {
    /// The square that the step acts on.
    pub fn square(self) -> Option<Choice> {
        match self {
            Self::Check(square, _) | Self::Place(square) | Self::Backtrack(square) => Some(square),
            Self::CheckBoard(_) | Self::Solution => None,
        }
    }

    /// The square that failed the step's test, and why.
    pub fn fault(self) -> Option<(Choice, Rejection)> {
        match self {
            Self::Check(square, rejection) => rejection.map(|rejection| (square, rejection)),
            Self::CheckBoard(fault) => fault,
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rejection {
    /// It breaks a rule together with this earlier choice.
    ClashesWith(Choice),
    /// The instance itself rules it out.
    Forbidden,
    /// It has been explored before, by another way.
    Explored,
    /// It cannot lead to a better solution than the best so far.
    Bounded,
    /// It is the same as this choice, which comes before it in the same call.
    Repeats(Choice),
    /// It would bring a sum to `amount`.
    Over { amount: u32, limit: u32 },
    /// After it a sum can come to `most`, and no more.
    Short { most: u32, target: u32 },
    /// After it a value can come to `bound`, and no more.
    NoBetter { bound: u32, best: u32 },
    /// It would leave this variable with no value.
    Starves(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    First,
    All,
    /// Each solution that the search reports is better than the one before.
    Best,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counters {
    pub step: u64,
    pub checks: u64,
    pub placements: u64,
    pub backtracks: u64,
    pub solutions: u64,
}
