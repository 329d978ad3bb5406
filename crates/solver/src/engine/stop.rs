//! Where a run can be told to stop.

use super::trail::Trail;
use super::{Choice, Event};
use serde::{Deserialize, Serialize};

/// A moment in a search. One that never comes stands for the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Target {
    Step(u64),
    /// The step that brings the checks up to this count.
    Check(u64),
    /// Counted from 1.
    Solution(u64),
    /// The backtrack of the piece that was placed at `depth` in step `placed`.
    Return {
        depth: usize,
        placed: u64,
    },
    End,
}

impl Target {
    /// False before the moment and true ever after, so checkpoints can be bisected.
    #[inline]
    pub(super) fn is_reached(self, trail: &Trail) -> bool {
        let counters = &trail.counters;
        match self {
            Self::Step(step) => counters.step >= step,
            Self::Check(checks) => counters.checks >= checks,
            Self::Solution(solutions) => counters.solutions >= solutions,
            Self::Return { depth, placed } => {
                counters.step > placed && trail.placed_at(depth) != Some(placed)
            }
            Self::End => false,
        }
    }
}

/// The four kinds of step. Each has one line in a listing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StepKind {
    Check,
    Place,
    Solution,
    Backtrack,
}

impl Event {
    pub fn kind(self) -> StepKind {
        match self {
            Self::Check(..) | Self::CheckBoard(_) => StepKind::Check,
            Self::Place(_) => StepKind::Place,
            Self::Solution => StepKind::Solution,
            Self::Backtrack(_) => StepKind::Backtrack,
        }
    }
}

/// A step that matches any one of these is a hit.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Breakpoints {
    pub kinds: Vec<StepKind>,
    /// Any check, placement or backtrack on one of these.
    pub squares: Vec<Choice>,
    /// A placement that leaves this many of the search's pieces on the board.
    pub depth: Option<usize>,
}

impl Breakpoints {
    pub fn count(&self) -> usize {
        self.kinds.len() + self.squares.len() + usize::from(self.depth.is_some())
    }

    #[inline]
    pub(super) fn is_hit(&self, trail: &Trail) -> bool {
        trail.event.is_some_and(|event| {
            self.kinds.contains(&event.kind())
                || event.square().is_some_and(|square| self.squares.contains(&square))
                || (event.kind() == StepKind::Place && self.depth == Some(trail.depth()))
        })
    }
}

#[derive(Clone, Copy)]
pub(super) enum Stop<'a> {
    Never,
    At(Target),
    On(&'a Breakpoints),
}

impl<'a> Stop<'a> {
    pub(super) fn at(target: Target) -> Self {
        // These two are the step limit's business, which keeps them out of the inner loop.
        if matches!(target, Target::Step(_) | Target::End) { Self::Never } else { Self::At(target) }
    }

    pub(super) fn on(breakpoints: &'a Breakpoints) -> Self {
        if breakpoints.count() == 0 { Self::Never } else { Self::On(breakpoints) }
    }

    /// The step from which the moment cannot fall inside a [`super::StepBatch`].
    pub(super) fn first_batch(self) -> u64 {
        match self {
            Self::Never | Self::At(Target::Solution(_)) => 0,
            // An earlier batch could both place the piece and take it back.
            Self::At(Target::Return { placed, .. }) => placed,
            _ => u64::MAX,
        }
    }

    /// Out of line, so that the inner loop stays small for the common `Never`.
    #[inline(never)]
    pub(super) fn applies(self, trail: &Trail) -> bool {
        match self {
            Self::Never => false,
            Self::At(target) => target.is_reached(trail),
            Self::On(breakpoints) => breakpoints.is_hit(trail),
        }
    }
}
