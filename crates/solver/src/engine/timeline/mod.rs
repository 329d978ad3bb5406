//! Moves through a search in both directions.
//!
//! Every move is the same thing: restore the nearest checkpoint and run forward. Moves are done in
//! slices, so the caller can report progress or change its mind between any two.

mod index;

use super::stop::Stop;
use super::{Breakpoints, Counters, Profile, Run, Snapshot, Target};
use index::Index;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// Checkpoints left along the latest moves, so that stepping back is quick even where the index
/// has grown sparse.
const RECENT: usize = 24;
/// Closer than this, running forward costs less than keeping a checkpoint.
const NEAR: u64 = 4096;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Motion {
    Seek(Target),
    /// Forward through every step up to `until`, stopping at the first hit.
    Forward {
        until: u64,
        breakpoints: Breakpoints,
    },
    /// Back to the latest hit before the current step, or else to step 0.
    Backward(Breakpoints),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Arrival {
    Reached,
    Breakpoint,
    /// The search has no such moment, and stands at its first or last step.
    RanOut,
}

pub struct Timeline {
    index: Index,
    recent: VecDeque<Run>,
    cursor: Run,
    task: Option<Task>,
}

enum Task {
    Seek(Target, Arrival),
    Forward(u64, Breakpoints),
    /// Looks for the last hit in the steps after `from`, up to `to`.
    Rewind {
        breakpoints: Breakpoints,
        from: u64,
        to: u64,
        hit: Option<u64>,
    },
}

impl Timeline {
    pub fn new(start: Run) -> Self {
        Self {
            index: Index::new(start.clone()),
            recent: VecDeque::new(),
            cursor: start,
            task: None,
        }
    }

    /// Replaces any move in progress. Nothing is run until [`Self::travel`].
    pub fn start(&mut self, motion: Motion) {
        self.task = Some(match motion {
            Motion::Seek(target) => self.seek(target, Arrival::Reached),
            Motion::Forward { until, breakpoints } => Task::Forward(until, breakpoints),
            Motion::Backward(breakpoints) if breakpoints.count() == 0 => {
                self.seek(Target::Step(0), Arrival::RanOut)
            }
            Motion::Backward(breakpoints) => {
                self.rewind(breakpoints, self.position().saturating_sub(1))
            }
        });
    }

    /// Runs at most `budget` steps of the move. `None` while there is more to do.
    pub fn travel(&mut self, budget: u64) -> Option<Arrival> {
        let limit = self.position().saturating_add(budget);
        let Some(task) = self.task.take() else { return Some(Arrival::Reached) };
        let task = match task {
            Task::Seek(target, arrival) => {
                if !target.is_reached(&self.cursor.trail) {
                    self.approach(target, limit);
                }
                if target.is_reached(&self.cursor.trail) {
                    return Some(arrival);
                }
                if self.cursor.has_ended() {
                    return Some(if target == Target::End { arrival } else { Arrival::RanOut });
                }
                task
            }
            Task::Forward(until, ref breakpoints) => {
                if self.advance(limit.min(until), Stop::on(breakpoints)) {
                    return Some(Arrival::Breakpoint);
                }
                if self.position() >= until {
                    return Some(Arrival::Reached);
                }
                if self.cursor.has_ended() {
                    return Some(Arrival::RanOut);
                }
                task
            }
            Task::Rewind { breakpoints, from, to, mut hit } => {
                while self.cursor.advance(limit.min(to), Stop::on(&breakpoints)).stopped {
                    hit = Some(self.position());
                }
                match hit {
                    _ if self.position() < to => Task::Rewind { breakpoints, from, to, hit },
                    Some(step) => self.seek(Target::Step(step), Arrival::Breakpoint),
                    None if from == 0 => self.seek(Target::Step(0), Arrival::RanOut),
                    None => self.rewind(breakpoints, from),
                }
            }
        };
        self.task = Some(task);
        None
    }

    /// Indexes up to `budget` steps past the furthest so far.
    pub fn index_ahead(&mut self, budget: u64) {
        self.index.extend(self.index.frontier.position().saturating_add(budget), Stop::Never);
    }

    pub fn position(&self) -> u64 {
        self.cursor.position()
    }

    pub fn snapshot(&self) -> Snapshot {
        self.cursor.snapshot()
    }

    /// Whether the steps that the move is passing through are only a means of getting back.
    pub fn is_retracing(&self) -> bool {
        match self.task {
            Some(Task::Seek(..)) => self.position() < self.index.frontier.position(),
            Some(Task::Rewind { .. }) => true,
            _ => false,
        }
    }

    /// The counters at the furthest step so far.
    pub fn indexed(&self) -> Counters {
        self.index.frontier.counters()
    }

    pub fn is_fully_indexed(&self) -> bool {
        self.index.frontier.has_ended()
    }

    pub fn profile(&self) -> &Profile {
        &self.index.profile
    }

    fn seek(&mut self, target: Target, arrival: Arrival) -> Task {
        self.restore_before(target);
        Task::Seek(target, arrival)
    }

    fn rewind(&mut self, breakpoints: Breakpoints, to: u64) -> Task {
        self.restore_before(Target::Step(to));
        Task::Rewind { breakpoints, from: self.position(), to, hit: None }
    }

    /// Puts the cursor on the latest known state that is short of `target`, or on step 0.
    fn restore_before(&mut self, target: Target) {
        let is_short = |run: &&Run| !target.is_reached(&run.trail);
        let indexed = self.index.checkpoints.last_where(|run| is_short(&run));
        let others =
            self.recent.iter().chain([&self.index.frontier, &self.cursor]).filter(is_short);
        let best = others
            .fold(indexed, |best, run| if run.position() > best.position() { run } else { best });
        self.cursor = best.clone();
    }

    fn approach(&mut self, target: Target, limit: u64) {
        let Target::Step(step) = target else {
            self.advance(limit, Stop::at(target));
            return;
        };
        // Pausing at each power of two short of the target leaves a checkpoint near it at every
        // scale, which is what the next steps back will want.
        let gap = step - self.position();
        let pause = if gap > NEAR { step - (1 << (gap - 1).ilog2()) } else { step };
        self.advance(limit.min(pause), Stop::Never);
        if gap > NEAR && self.position() == pause {
            if self.recent.len() == RECENT {
                self.recent.pop_front();
            }
            self.recent.push_back(self.cursor.clone());
        }
    }

    /// Past the frontier the index does the running, so no step is run twice.
    fn advance(&mut self, limit: u64, stop: Stop) -> bool {
        let frontier = self.index.frontier.position();
        if self.position() < frontier {
            return self.cursor.advance(limit.min(frontier), stop).stopped;
        }
        let stopped = self.index.extend(limit, stop);
        self.cursor = self.index.frontier.clone();
        stopped
    }
}
