//! One or two timelines under one transport.

use protocol::{Frame, Lane, Reach, Travel};
use solver::engine::{Arrival, Breakpoints, Motion, Run, Target, Timeline};
use solver::puzzles::Setup;

/// Steps between looks at the clock: about a millisecond.
const BUDGET: u64 = 1 << 15;
/// Unasked indexing stops here, to spare batteries. Playing or seeking goes on from it.
const INDEX_AHEAD: u64 = 1 << 30;
/// The same for a search whose end is not thought to lie within that: some two seconds of work.
const INDEX_AHEAD_OF_ENDLESS: u64 = 1 << 26;
/// A century at 100 million steps a second.
const LIFETIME_STEPS: f64 = 3.2e17;

pub(crate) struct Player {
    lanes: Vec<(Timeline, Option<f64>)>,
    /// Roughly how far away the end is, at the least.
    longest: f64,
    journey: Option<Journey>,
    outcome: Travel,
    pub(crate) may_index: bool,
}

struct Journey {
    motion: Motion,
    lead: usize,
    /// The lane that is kept at the lead's step.
    follower: Option<usize>,
    follower_is_behind: bool,
    arrival: Option<Arrival>,
}

impl Player {
    pub(crate) fn open(setups: &[Setup], at: Target) -> Self {
        let lane = |setup| (Timeline::new(Run::new(setup)), setup.estimate_steps());
        let lanes: Vec<_> = setups.iter().take(2).map(lane).collect();
        let lengths =
            lanes.iter().zip(setups).map(|(lane, setup)| lane.1.unwrap_or(setup.fewest_steps()));
        let (longest, outcome) = (lengths.fold(0.0, f64::max), Travel::Arrived(Arrival::Reached));
        let mut player = Self { lanes, longest, journey: None, outcome, may_index: false };
        player.go(0, Motion::Seek(at));
        player
    }

    pub(crate) fn go(&mut self, lead: usize, motion: Motion) {
        if motion == Motion::Seek(Target::End) && self.longest > LIFETIME_STEPS {
            self.journey = None;
            self.outcome = Travel::Endless(self.longest);
        } else if let Some((timeline, _)) = self.lanes.get_mut(lead) {
            timeline.start(motion.clone());
            let follower = (0..self.lanes.len()).find(|&lane| lane != lead);
            self.journey =
                Some(Journey { motion, lead, follower, follower_is_behind: false, arrival: None });
        }
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.journey.is_some()
    }

    /// Whether the lanes are at steps that the student did not ask to see.
    pub(crate) fn is_retracing(&self) -> bool {
        self.journey.as_ref().is_some_and(|journey| {
            journey.follower_is_behind || self.lanes[journey.lead].0.is_retracing()
        })
    }

    pub(crate) fn travel(&mut self) {
        let Some(journey) = &mut self.journey else { return };
        if !journey.follower_is_behind {
            let lead = &mut self.lanes[journey.lead].0;
            journey.arrival = lead.travel(BUDGET);
            let (step, retracing) = (lead.position(), lead.is_retracing());
            if let Some(follower) = journey.follower
                && !retracing
            {
                follow(&mut self.lanes[follower].0, step);
                journey.follower_is_behind = true;
            }
        }
        if let Some(follower) = journey.follower
            && journey.follower_is_behind
        {
            journey.follower_is_behind = self.lanes[follower].0.travel(BUDGET).is_none();
        }
        let Some(arrival) = journey.arrival else { return };
        if journey.follower_is_behind {
            return;
        }
        // Where the lead ends short of a step number, the longer search carries on alone.
        let hands_over = match journey.motion {
            Motion::Seek(Target::End) => true,
            Motion::Seek(Target::Step(_)) | Motion::Forward { .. } => arrival == Arrival::RanOut,
            _ => false,
        };
        let follower = journey.follower.take();
        let wanted = if hands_over { follower } else { None };
        match wanted {
            Some(follower) => {
                journey.lead = follower;
                self.lanes[follower].0.start(journey.motion.clone());
            }
            None => {
                self.journey = None;
                self.outcome = Travel::Arrived(arrival);
            }
        }
    }

    pub(crate) fn is_indexing(&self) -> bool {
        self.may_index && self.lanes.iter().any(wants_indexing)
    }

    pub(crate) fn index_ahead(&mut self) {
        for (timeline, _) in self.lanes.iter_mut().filter(|lane| wants_indexing(lane)) {
            timeline.index_ahead(BUDGET);
        }
    }

    pub(crate) fn frame(&self) -> Frame {
        let lane = |(timeline, estimate): &(Timeline, Option<f64>)| Lane {
            snapshot: timeline.snapshot(),
            reach: Reach {
                indexed: timeline.indexed(),
                complete: timeline.is_fully_indexed(),
                estimate: *estimate,
                profile: timeline.profile().clone(),
            },
        };
        let travel = match &self.journey {
            None => self.outcome,
            Some(_) if self.is_retracing() => Travel::Retracing,
            Some(_) => Travel::Running,
        };
        Frame { lanes: self.lanes.iter().map(lane).collect(), travel, indexing: self.is_indexing() }
    }
}

fn wants_indexing((timeline, estimate): &(Timeline, Option<f64>)) -> bool {
    let is_end_in_reach = estimate.is_some_and(|steps| steps <= INDEX_AHEAD as f64);
    let limit = if is_end_in_reach { INDEX_AHEAD } else { INDEX_AHEAD_OF_ENDLESS };
    !timeline.is_fully_indexed() && timeline.indexed().step < limit
}

/// A short way is run directly, which keeps the two lanes level from one slice to the next.
fn follow(timeline: &mut Timeline, step: u64) {
    let is_near = step.checked_sub(timeline.position()).is_some_and(|gap| gap <= BUDGET);
    timeline.start(if is_near {
        Motion::Forward { until: step, breakpoints: Breakpoints::default() }
    } else {
        Motion::Seek(Target::Step(step))
    });
}
