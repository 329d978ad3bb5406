//! The transport's state machine: controls and clock ticks go in, commands for the worker come out.

use crate::link::Activity;
use protocol::{Command, Frame, Reach, Travel};
use solver::engine::{Arrival, Breakpoints, Event, Motion, Snapshot, Target};
use solver::puzzles::Setup;
use std::ops::RangeInclusive;
use std::rc::Rc;

/// Steps a second. `None` is as fast as possible.
pub const SPEEDS: [Option<u32>; 10] = [
    Some(1),
    Some(2),
    Some(4),
    Some(10),
    Some(30),
    Some(100),
    Some(1000),
    Some(10_000),
    Some(1_000_000),
    None,
];
const FIRST_SPEED: usize = 2;
/// A longer gap between ticks means a hidden tab or a stall, which is not caught up on.
const LONGEST_TICK_MS: f64 = 250.0;
const LONG_MOVE_FRAMES: u32 = 12;
/// Between reports of progress. Drawing every frame would take time from the search.
const PROGRESS_MS: f64 = 200.0;
/// From this speed on no two frames are alike, and drawing more of them shows nothing more.
const BLUR_SPEED: u32 = 10_000;
const BLUR_FRAME_MS: f64 = 80.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Control {
    PlayOrPause,
    /// Stops playback, or a long seek, at the step on show.
    Pause,
    Step,
    Back,
    Over,
    Out,
    NextSolution,
    PreviousSolution,
    Seek(Target),
    NextBreakpoint,
    PreviousBreakpoint,
    /// An index into [`SPEEDS`].
    Speed(usize),
    Breakpoints(Breakpoints),
}

#[derive(Clone)]
pub struct Lane {
    pub snapshot: Rc<Snapshot>,
    pub reach: Rc<Reach>,
}

pub struct Playback {
    /// Empty until the first frame.
    pub lanes: Vec<Lane>,
    pub is_playing: bool,
    pub speed: usize,
    pub breakpoints: Breakpoints,
    /// The teacher's range. Its ends act as the search's.
    pub steps: RangeInclusive<u64>,
    pub travel: Travel,
    pub is_indexing: bool,
    /// The latest move asked for.
    pub motion: Motion,
    /// Whether the latest move was more than one step, so that sliding pieces would mean nothing.
    pub has_jumped: bool,
    awaits_frame: bool,
    frames_under_way: u32,
    last_tick: Option<f64>,
    last_asked: f64,
    /// Steps that the clock has earned and that are not yet taken.
    owed: f64,
}

impl Default for Playback {
    fn default() -> Self {
        Self {
            lanes: Vec::new(),
            is_playing: false,
            speed: FIRST_SPEED,
            breakpoints: Breakpoints::default(),
            steps: Activity::EVERY_STEP,
            travel: Travel::Arrived(Arrival::Reached),
            is_indexing: false,
            motion: Motion::Seek(Target::Step(0)),
            has_jumped: false,
            awaits_frame: false,
            frames_under_way: 0,
            last_tick: None,
            last_asked: f64::MIN,
            owed: 0.0,
        }
    }
}

impl Playback {
    /// Opens paused. The lanes on show stay until the first frame replaces them.
    pub fn open(&mut self, setups: &[Rc<Setup>], at: Target) -> Command {
        self.is_playing = false;
        let at = self.confined(at);
        self.depart(Motion::Seek(at));
        Command::Open { setups: setups.iter().map(|setup| Setup::clone(setup)).collect(), at }
    }

    /// Picks up in a new worker where the old one died.
    pub fn reopen(&mut self, setups: &[Rc<Setup>]) -> Command {
        let at = match self.motion {
            Motion::Seek(target) if self.is_travelling() => target,
            _ => Target::Step(self.position()),
        };
        let was_playing = self.is_playing;
        let command = self.open(setups, at);
        self.is_playing = was_playing;
        command
    }

    pub fn receive(&mut self, frame: Frame) -> Option<Command> {
        if let Some(edge) = self.edge_crossed_by(&frame) {
            return Some(self.go(0, Motion::Seek(Target::Step(edge))));
        }
        let shows = frame.travel != Travel::Retracing;
        let before = self.position();
        let mut shown = std::mem::take(&mut self.lanes).into_iter();
        self.lanes.extend(frame.lanes.into_iter().map(|lane| {
            Lane {
                snapshot: if !shows { shown.next() } else { None }
                    .map_or_else(|| Rc::new(lane.snapshot), |old| old.snapshot),
                reach: Rc::new(lane.reach),
            }
        }));
        self.travel = frame.travel;
        self.is_indexing = frame.indexing;
        self.awaits_frame = false;
        self.frames_under_way += 1;
        if self.position() != before {
            self.has_jumped = self.position().abs_diff(before) > 1;
        }
        let has_stopped =
            matches!(self.travel, Travel::Arrived(Arrival::Breakpoint | Arrival::RanOut));
        if has_stopped || (!self.is_travelling() && self.is_at_end()) {
            self.is_playing = false;
        }
        None
    }

    pub fn control(&mut self, control: Control) -> Option<Command> {
        let (ahead, behind) = (self.lead_forward(), self.lead_backward());
        let seek = |lead, target| Some((lead, Motion::Seek(target)));
        let here = seek(0, Target::Step(self.position()));
        let was_playing = std::mem::take(&mut self.is_playing);
        let (lead, motion) = match control {
            Control::PlayOrPause if was_playing => here,
            Control::PlayOrPause => {
                // The first step comes at once, so that the button is seen to work at any speed.
                self.is_playing = true;
                self.last_tick = None;
                self.owed = 1.0;
                if self.is_at_end() && !self.is_travelling() {
                    seek(0, Target::Step(0))
                } else {
                    None
                }
            }
            Control::Pause => here,
            Control::Step => seek(0, Target::Step(self.destination().saturating_add(1))),
            Control::Back => seek(0, Target::Step(self.destination().saturating_sub(1))),
            Control::Over => seek(ahead, self.lanes.get(ahead)?.snapshot.step_over()),
            Control::Out => seek(ahead, self.lanes.get(ahead)?.snapshot.step_out()),
            Control::NextSolution => {
                let found = match self.motion {
                    Motion::Seek(Target::Solution(number))
                        if self.is_travelling() && self.frames_under_way == 0 =>
                    {
                        number
                    }
                    _ => self.lanes.get(ahead)?.snapshot.counters.solutions,
                };
                seek(ahead, Target::Solution(found.saturating_add(1)))
            }
            Control::PreviousSolution => seek(behind, Target::Solution(self.previous_solution())),
            Control::Seek(target) => seek(0, target),
            Control::NextBreakpoint => Some((ahead, self.forward(u64::MAX))),
            Control::PreviousBreakpoint => {
                Some((behind, Motion::Backward(self.breakpoints.clone())))
            }
            Control::Speed(speed) => {
                self.speed = speed.min(SPEEDS.len() - 1);
                self.is_playing = was_playing;
                if was_playing { here } else { None }
            }
            Control::Breakpoints(breakpoints) => {
                self.breakpoints = breakpoints;
                self.is_playing = was_playing;
                if was_playing { here } else { None }
            }
        }?;
        Some(self.go(lead, motion))
    }

    /// Called once an animation frame while [`Self::wants_ticks`].
    pub fn tick(&mut self, now: f64) -> Option<Command> {
        let elapsed =
            self.last_tick.replace(now).map_or(0.0, |last| (now - last).min(LONGEST_TICK_MS));
        let rate = SPEEDS[self.speed].map_or(f64::MAX, f64::from);
        let most = (rate * LONGEST_TICK_MS / 1000.0).max(2.0);
        self.owed = (self.owed + elapsed / 1000.0 * rate).min(most);
        if self.awaits_frame || (self.is_blur() && now < self.last_asked + BLUR_FRAME_MS) {
            return None;
        }
        if self.is_playing && !self.is_travelling() && self.owed >= 1.0 {
            let steps = self.owed.floor();
            self.owed -= steps;
            self.last_asked = now;
            let motion = self.forward(self.position().saturating_add(steps as u64));
            return Some(self.go(self.lead_forward(), motion));
        }
        let is_awaited = self.is_travelling() && !self.is_on_long_move();
        let is_report_due =
            (self.is_travelling() || self.is_indexing) && now >= self.last_asked + PROGRESS_MS;
        if !is_awaited && !is_report_due {
            return None;
        }
        self.awaits_frame = true;
        self.last_asked = now;
        Some(Command::Peek)
    }

    pub fn wants_ticks(&self) -> bool {
        self.is_playing || self.is_travelling() || self.is_indexing
    }

    pub fn is_travelling(&self) -> bool {
        matches!(self.travel, Travel::Running | Travel::Retracing)
    }

    /// Whether the step on show is only being passed.
    pub fn is_under_way(&self) -> bool {
        self.is_playing || self.travel == Travel::Running
    }

    /// Whether the move in progress has lasted long enough to deserve a progress line.
    pub fn is_on_long_move(&self) -> bool {
        self.is_travelling() && !self.is_playing && self.frames_under_way > LONG_MOVE_FRAMES
    }

    /// Whether steps go by too quickly to read or to animate.
    pub fn is_fast(&self) -> bool {
        self.travel == Travel::Running
            || (self.is_playing && SPEEDS[self.speed].is_none_or(|speed| speed > 4))
    }

    pub fn is_blur(&self) -> bool {
        self.is_playing && SPEEDS[self.speed].is_none_or(|speed| speed >= BLUR_SPEED)
    }

    /// The step on show. A search that has ended stays at its last step while the other goes on.
    pub fn position(&self) -> u64 {
        self.lanes.iter().map(|lane| lane.snapshot.counters.step).max().unwrap_or(0)
    }

    /// The step on show, or the one about to be, so that quick key presses all count.
    pub fn destination(&self) -> u64 {
        match self.motion {
            Motion::Seek(Target::Step(step)) if self.is_travelling() => step,
            _ => self.position(),
        }
    }

    pub fn is_at_end(&self) -> bool {
        let has_ended = self.lanes.iter().all(|lane| lane.snapshot.next.is_none());
        !self.lanes.is_empty() && (has_ended || self.position() >= *self.steps.end())
    }

    /// The number of the latest solution before this step, or 0.
    pub fn previous_solution(&self) -> u64 {
        self.lanes.get(self.lead_backward()).map_or(0, |Lane { snapshot, .. }| {
            snapshot.counters.solutions - u64::from(snapshot.event == Some(Event::Solution))
        })
    }

    /// The lane whose breakpoints and calls decide where a move stops.
    pub fn lead_forward(&self) -> usize {
        self.lanes.iter().position(|lane| lane.snapshot.next.is_some()).unwrap_or(0)
    }

    fn lead_backward(&self) -> usize {
        self.lanes
            .iter()
            .position(|lane| lane.snapshot.counters.step == self.position())
            .unwrap_or(0)
    }

    fn forward(&self, until: u64) -> Motion {
        let until = until.min(*self.steps.end());
        Motion::Forward { until, breakpoints: self.breakpoints.clone() }
    }

    fn go(&mut self, lead: usize, mut motion: Motion) -> Command {
        if let Motion::Seek(target) = &mut motion {
            *target = self.confined(*target);
        }
        self.depart(motion.clone());
        Command::Go { lead, motion }
    }

    fn depart(&mut self, motion: Motion) {
        self.motion = motion;
        self.travel = Travel::Retracing;
        self.awaits_frame = true;
        self.frames_under_way = 0;
    }
}

#[cfg(test)]
#[path = "playback_tests.rs"]
mod tests;
