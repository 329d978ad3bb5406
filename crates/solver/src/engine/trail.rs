//! The part of the search tree that is remembered: the current path and its earlier siblings.

use super::{Choice, Counters, Event, Rejection, StepBatch};
use serde::{Deserialize, Serialize};

/// One call's candidates.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    pub tried: Vec<Branch>,
    pub untried: Vec<Choice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Branch {
    pub square: Choice,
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
    /// How many candidates have been pruned.
    pruned: u64,
    /// Each level's candidates so far, end to end.
    nodes: Vec<Node>,
    /// Where the standing pieces are in `nodes`.
    path: Vec<u32>,
}

/// A candidate, with the counts at its step. The next node's counts tell what lay below it, so a
/// backtrack has nothing to write.
#[derive(Clone, Copy)]
struct Node {
    square: Choice,
    rejection: Option<Rejection>,
    step: u64,
    nodes_before: u64,
    solutions_before: u64,
}

impl Trail {
    #[inline(always)]
    pub(super) fn record(&mut self, event: Event) {
        self.counters.step += 1;
        match event {
            Event::Check(square, rejection) => {
                self.counters.checks += 1;
                if rejection.is_some() {
                    self.add_node(square, rejection);
                    self.pruned += 1;
                }
            }
            Event::CheckBoard(_) => self.counters.checks += 1,
            Event::Place(square) => {
                self.path.push(self.nodes.len() as u32);
                self.add_node(square, None);
                self.counters.placements += 1;
            }
            Event::Solution => self.counters.solutions += 1,
            Event::Backtrack(_) => {
                self.counters.backtracks += 1;
                if let Some(placed) = self.path.pop() {
                    self.nodes.truncate(placed as usize + 1);
                }
            }
        }
        self.event = Some(event);
    }

    pub(super) fn record_batch(&mut self, batch: &StepBatch) {
        let before = self.counters;
        for placement in &batch.placed {
            if placement.is_standing {
                self.path.push(self.nodes.len() as u32);
            }
            self.counters.step = before.step + u64::from(placement.steps_before) + 1;
            self.counters.placements = before.placements + u64::from(placement.placements_before);
            self.add_node(placement.square, None);
        }
        self.counters = Counters {
            step: before.step + u64::from(batch.steps),
            checks: before.checks + batch.checks,
            placements: before.placements + u64::from(batch.placements),
            backtracks: before.backtracks + u64::from(batch.steps - batch.placements),
            ..before
        };
    }

    #[inline(always)]
    fn add_node(&mut self, square: Choice, rejection: Option<Rejection>) {
        self.nodes.push(Node {
            square,
            rejection,
            step: self.counters.step,
            nodes_before: self.counters.placements + self.pruned,
            solutions_before: self.counters.solutions,
        });
    }

    /// The pieces that the search has on the board.
    #[inline(always)]
    pub(super) fn depth(&self) -> usize {
        self.path.len()
    }

    pub(super) fn path(&self) -> impl Iterator<Item = Choice> {
        self.path.iter().map(|&index| self.nodes[index as usize].square)
    }

    /// When the piece at `depth` was placed.
    pub(super) fn placed_at(&self, depth: usize) -> Option<u64> {
        self.path.get(depth).map(|&index| self.nodes[index as usize].step)
    }

    pub(super) fn tried(&self, depth: usize) -> Vec<Branch> {
        let first = depth.checked_sub(1).map_or(0, |above| self.path[above] as usize + 1);
        let standing = self.path.get(depth).map(|&index| index as usize);
        let branch = |index: usize| {
            let Node { square, step, rejection, .. } = self.nodes[index];
            let outcome = match rejection {
                Some(rejection) => Outcome::Pruned(rejection),
                None if standing == Some(index) => Outcome::OnPath,
                None => self.explored(index),
            };
            Branch { square, step, outcome }
        };
        let accepted = match (standing, self.event) {
            (None, Some(Event::Check(square, None))) => {
                Some(Branch { square, step: self.counters.step, outcome: Outcome::Accepted })
            }
            _ => None,
        };
        let end = standing.map_or(self.nodes.len(), |index| index + 1);
        (first..end).map(branch).chain(accepted).collect()
    }

    fn explored(&self, index: usize) -> Outcome {
        let Counters { placements, solutions, .. } = self.counters;
        let (nodes, solutions) = match self.nodes.get(index + 1) {
            Some(next) => (next.nodes_before, next.solutions_before),
            None => (placements + self.pruned, solutions),
        };
        let node = self.nodes[index];
        Outcome::Explored {
            nodes: nodes - node.nodes_before - 1,
            solutions: solutions - node.solutions_before,
        }
    }

    pub(super) fn heap_bytes(&self) -> usize {
        size_of_val(&self.nodes[..]) + size_of_val(&self.path[..])
    }
}
