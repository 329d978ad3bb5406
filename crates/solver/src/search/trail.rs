//! The part of the search tree that is remembered: the current path and its earlier siblings.

use super::{Counters, Event, Rejection};
use crate::Square;
use serde::{Deserialize, Serialize};

/// One call's candidates.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    pub tried: Vec<Branch>,
    pub untried: Vec<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Branch {
    pub square: Square,
    /// When it was placed or pruned.
    pub step: u64,
    pub outcome: Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// Passed its check in this step, and is placed in the next.
    Accepted,
    OnPath,
    Pruned(Rejection),
    /// Taken back, with this many nodes and solutions below it.
    Explored {
        nodes: u64,
        solutions: u64,
    },
}

#[derive(Clone, Default)]
pub(super) struct Trail {
    pub(super) counters: Counters,
    pub(super) event: Option<Event>,
    nodes: u64,
    /// Every level's finished siblings, end to end.
    siblings: Vec<Branch>,
    path: Vec<Placement>,
}

#[derive(Clone, Copy)]
struct Placement {
    square: Square,
    /// Where its children start in `siblings`.
    children: u32,
    step: u64,
    nodes_before: u64,
    solutions_before: u64,
}

impl Trail {
    #[inline(always)]
    pub(super) fn record(&mut self, event: Event) {
        self.counters.step += 1;
        let Counters { step, solutions, .. } = self.counters;
        match event {
            Event::Check(square, rejection) => {
                self.counters.checks += 1;
                if let Some(rejection) = rejection {
                    self.nodes += 1;
                    self.siblings.push(Branch {
                        square,
                        step,
                        outcome: Outcome::Pruned(rejection),
                    });
                }
            }
            Event::CheckBoard(_) => self.counters.checks += 1,
            Event::Place(square) => {
                self.counters.placements += 1;
                self.nodes += 1;
                self.path.push(Placement {
                    square,
                    children: self.siblings.len() as u32,
                    step,
                    nodes_before: self.nodes,
                    solutions_before: solutions,
                });
            }
            Event::Solution => self.counters.solutions += 1,
            Event::Backtrack(_) => {
                self.counters.backtracks += 1;
                if let Some(placed) = self.path.pop() {
                    let outcome = Outcome::Explored {
                        nodes: self.nodes - placed.nodes_before,
                        solutions: solutions - placed.solutions_before,
                    };
                    self.siblings.truncate(placed.children as usize);
                    self.siblings.push(Branch {
                        square: placed.square,
                        step: placed.step,
                        outcome,
                    });
                }
            }
        }
        self.event = Some(event);
    }

    /// The pieces that the search has on the board.
    #[inline(always)]
    pub(super) fn depth(&self) -> usize {
        self.path.len()
    }

    pub(super) fn path(&self) -> impl Iterator<Item = Square> {
        self.path.iter().map(|placed| placed.square)
    }

    /// When the piece at `depth` was placed.
    pub(super) fn placed_at(&self, depth: usize) -> Option<u64> {
        self.path.get(depth).map(|placed| placed.step)
    }

    pub(super) fn tried(&self, depth: usize) -> Vec<Branch> {
        let first = depth.checked_sub(1).map_or(0, |above| self.path[above].children as usize);
        let placed = self.path.get(depth);
        let end = placed.map_or(self.siblings.len(), |placed| placed.children as usize);
        let current = match (placed, self.event) {
            (Some(placed), _) => Some((placed.square, placed.step, Outcome::OnPath)),
            (None, Some(Event::Check(square, None))) => {
                Some((square, self.counters.step, Outcome::Accepted))
            }
            _ => None,
        };
        let current = current.map(|(square, step, outcome)| Branch { square, step, outcome });
        self.siblings[first..end].iter().copied().chain(current).collect()
    }

    pub(super) fn heap_bytes(&self) -> usize {
        size_of_val(&self.siblings[..]) + size_of_val(&self.path[..])
    }
}
