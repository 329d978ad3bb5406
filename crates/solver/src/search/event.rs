//! What a search is, and what it tells the player.

use crate::Square;
use crate::queens::Masks;
use serde::{Deserialize, Serialize};

/// A resumable, deterministic machine that is cheap to clone.
pub trait Search: Clone + 'static {
    /// Does one step. Once it gives `None`, it always does.
    fn step(&mut self) -> Option<Event>;

    /// The candidates that the call with `depth` pieces above it has yet to try, in order.
    fn untried(&self, depth: usize) -> Vec<Square>;

    fn detail(&self) -> Detail;

    /// Checks that came with the latest placement and are not steps of their own.
    fn checks_on_arrival(&self) -> u64 {
        0
    }

    /// Does up to `most` steps at once, if the search has a quicker way than one by one.
    fn dash(&mut self, _most: u32) -> Option<Dash> {
        None
    }

    /// What a clone allocates, so that checkpoints stay within their budget.
    fn heap_bytes(&self) -> usize {
        0
    }
}

/// A run of placements and backtracks that takes back no piece from before it.
pub struct Dash {
    pub steps: u32,
    pub placements: u32,
    pub checks: u64,
    /// The most pieces that stood at once.
    pub deepest: usize,
    /// In order, the placements that do not lie below one that was taken back.
    pub footprints: Vec<Footprint>,
}

#[derive(Clone, Copy)]
pub struct Footprint {
    pub square: Square,
    /// Both count from the start of the dash.
    pub steps_before: u32,
    pub placements_before: u32,
    pub is_standing: bool,
}

/// One step. Links hold step numbers, so what counts as a step never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    /// A candidate square was tested, and passed unless there is a rejection.
    Check(Square, Option<Rejection>),
    /// A full board was tested, and passed unless a piece is at fault.
    CheckBoard(Option<(Square, Rejection)>),
    Place(Square),
    Solution,
    Backtrack(Square),
}

impl Event {
    /// The square that the step acts on.
    pub fn square(self) -> Option<Square> {
        match self {
            Self::Check(square, _) | Self::Place(square) | Self::Backtrack(square) => Some(square),
            Self::CheckBoard(_) | Self::Solution => None,
        }
    }

    /// The square that failed the step's test, and why.
    pub fn fault(self) -> Option<(Square, Rejection)> {
        match self {
            Self::Check(square, rejection) => rejection.map(|rejection| (square, rejection)),
            Self::CheckBoard(fault) => fault,
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rejection {
    AttackedBy(Square),
    Blocked,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counters {
    pub step: u64,
    pub checks: u64,
    pub placements: u64,
    pub backtracks: u64,
    pub solutions: u64,
}

/// A search's own data, beyond the pieces on the board. The player only passes it on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Detail {
    None,
    Swap {
        /// The column of each row.
        array: Vec<u16>,
        /// The rows of the latest swap made or undone.
        swapped: Option<(u16, u16)>,
        /// For each call, the row that it last swapped with.
        partners: Vec<Option<u16>>,
    },
    Flags {
        rows: Vec<bool>,
        /// Indexed by `col + row`.
        sums: Vec<bool>,
        /// Indexed by `col - row + n - 1`.
        differences: Vec<bool>,
    },
    Loop {
        row: u16,
    },
    /// One entry a call.
    Bits(Vec<Masks>),
    Knight {
        /// For each call, its candidates' scores in the order tried; empty where the order has none.
        scores: Vec<Vec<u8>>,
        /// Placements so far on each square, in reading order.
        visits: Vec<u64>,
    },
    /// The pieces that a recorded search has returned from and not taken back.
    Abandoned(Vec<Square>),
}
