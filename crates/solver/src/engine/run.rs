//! A search at one step, with its counters and its trail.

use super::stop::Stop;
use super::trail::Trail;
use super::{Choice, Counters, Event, Goal, Level, Search, Target};
use crate::Encoded;
use serde::{Deserialize, Serialize};

pub struct Run {
    pub(super) trail: Trail,
    machine: Box<dyn Machine>,
    solutions_wanted: u64,
    ended: bool,
}

/// Everything that is drawn for one step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub counters: Counters,
    /// `None` at step 0.
    pub event: Option<Event>,
    /// `None` at the last step.
    pub next: Option<Event>,
    /// The pieces that the search has placed, in order.
    pub path: Vec<Choice>,
    /// One for each piece of the path, and one for the call below them.
    pub levels: Vec<Level>,
    pub detail: Encoded,
    pub best: Option<u64>,
}

impl Snapshot {
    /// The level of the call that is running. A placement has not yet entered the call below it.
    pub fn active_level(&self) -> usize {
        self.path.len() - usize::from(matches!(self.event, Some(Event::Place(_))))
    }

    /// The next step, or after a placement the backtrack that follows its whole subtree.
    pub fn step_over(&self) -> Target {
        match self.event {
            Some(Event::Place(_)) => self.return_of(self.active_level()),
            _ => Target::Step(self.counters.step + 1),
        }
    }

    /// The moment when the running call returns to its caller.
    pub fn step_out(&self) -> Target {
        self.active_level().checked_sub(1).map_or(Target::End, |caller| self.return_of(caller))
    }

    fn return_of(&self, depth: usize) -> Target {
        let placed = self.levels[depth].tried.last();
        placed.map_or(Target::End, |branch| Target::Return { depth, placed: branch.step })
    }
}

/// What a stretch of running saw.
pub(super) struct Stretch {
    pub(super) shallowest: usize,
    pub(super) deepest: usize,
    pub(super) stopped: bool,
    ended: bool,
}

impl Run {
    pub fn of(search: impl Search, goal: Goal) -> Self {
        let solutions_wanted = if goal == Goal::First { 1 } else { u64::MAX };
        Self { trail: Trail::default(), machine: Box::new(search), solutions_wanted, ended: false }
    }

    /// Runs on to `target`, all in one go.
    pub fn run_to(mut self, target: Target) -> Self {
        while !target.is_reached(&self.trail) && self.step().is_some() {}
        self
    }

    pub fn counters(&self) -> Counters {
        self.trail.counters
    }

    /// True once a step past the last has been asked for.
    pub fn has_ended(&self) -> bool {
        self.ended
    }

    /// Does one step.
    pub fn step(&mut self) -> Option<Event> {
        self.advance_to(self.position() + 1);
        if !self.ended { self.trail.event } else { None }
    }

    /// Runs on to `step`, or to the end if that comes first.
    pub fn advance_to(&mut self, step: u64) {
        self.advance(step, Stop::Never);
    }

    /// The pieces that the search has placed, in order.
    pub fn path(&self) -> Vec<Choice> {
        self.trail.path().collect()
    }

    pub fn snapshot(&self) -> Snapshot {
        let level =
            |depth| Level { tried: self.trail.tried(depth), untried: self.machine.untried(depth) };
        Snapshot {
            counters: self.counters(),
            event: self.trail.event,
            next: self.clone().step(),
            path: self.path(),
            levels: (0..=self.trail.depth()).map(level).collect(),
            detail: self.machine.detail(),
            best: self.machine.best(),
        }
    }

    pub(super) fn position(&self) -> u64 {
        self.trail.counters.step
    }

    /// Runs to step `limit` at most, and no further than the first step where `stop` applies.
    pub(super) fn advance(&mut self, limit: u64, stop: Stop) -> Stretch {
        let stretch = self.machine.drive(&mut self.trail, limit, self.solutions_wanted, stop);
        self.ended |= stretch.ended;
        stretch
    }

    pub(super) fn bytes(&self) -> usize {
        size_of::<Self>() + self.trail.heap_bytes() + self.machine.bytes()
    }
}

impl Clone for Run {
    fn clone(&self) -> Self {
        Self { trail: self.trail.clone(), machine: self.machine.duplicate(), ..*self }
    }
}

/// A search behind one virtual call a stretch, so each gets an inner loop of its own.
trait Machine {
    fn drive(&mut self, trail: &mut Trail, limit: u64, solutions: u64, stop: Stop) -> Stretch;
    fn duplicate(&self) -> Box<dyn Machine>;
    fn untried(&self, depth: usize) -> Vec<Choice>;
    fn detail(&self) -> Encoded;
    fn best(&self) -> Option<u64>;
    fn bytes(&self) -> usize;
}

impl<S: Search> Machine for S {
    fn drive(&mut self, trail: &mut Trail, limit: u64, solutions: u64, stop: Stop) -> Stretch {
        let mut stretch =
            Stretch { shallowest: usize::MAX, deepest: 0, stopped: false, ended: false };
        let watching = !matches!(stop, Stop::Never);
        let first_batch = stop.first_batch();
        while trail.counters.step < limit {
            let event = if trail.counters.solutions < solutions { self.step() } else { None };
            let Some(event) = event else {
                stretch.ended = true;
                break;
            };
            if let Event::Place(_) = event {
                trail.counters.checks += self.checks_on_arrival();
            }
            trail.record(event);
            stretch.shallowest = stretch.shallowest.min(trail.depth());
            stretch.deepest = stretch.deepest.max(trail.depth());
            if watching && stop.applies(trail) {
                stretch.stopped = true;
                break;
            }
            // A plain step always follows a batch, so the trail ends with its event.
            let room = (limit - trail.counters.step).saturating_sub(1).min(u32::MAX.into()) as u32;
            if trail.counters.step >= first_batch
                && trail.counters.solutions < solutions
                && let Some(batch) = self.step_batch(room)
            {
                trail.record_batch(&batch);
                stretch.deepest = stretch.deepest.max(batch.deepest);
            }
        }
        stretch
    }

    fn duplicate(&self) -> Box<dyn Machine> {
        Box::new(self.clone())
    }

    fn untried(&self, depth: usize) -> Vec<Choice> {
        Search::untried(self, depth)
    }

    fn detail(&self) -> Encoded {
        Search::detail(self)
    }

    fn best(&self) -> Option<u64> {
        Search::best(self)
    }

    fn bytes(&self) -> usize {
        size_of::<S>() + self.heap_bytes()
    }
}
