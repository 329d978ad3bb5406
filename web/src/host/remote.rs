//! The line between a host page and Watch's player.

use solver::search::{Counters, Target};
use std::cell::RefCell;
use std::rc::Rc;
use yew::Callback;

#[derive(Clone, Copy, PartialEq)]
pub enum Cue {
    Play,
    Pause,
    Step,
    Back,
    Seek(Target),
    /// Steps a second.
    Speed(u64),
}

/// Where the player stands.
#[derive(Clone, Copy, PartialEq)]
pub struct Moment {
    pub counters: Counters,
    pub is_playing: bool,
    /// At the end of the search, or of the teacher's range.
    pub is_at_end: bool,
}

/// Cues queue up, since several may arrive between two drawings.
#[derive(Clone, Default, PartialEq)]
pub struct Remote {
    /// Makes each new cue a change of the player's properties.
    sent: u32,
    cues: Rc<RefCell<Vec<Cue>>>,
    pub report: Callback<Moment>,
}

impl Remote {
    pub(super) fn new(report: Callback<Moment>) -> Self {
        Self { report, ..Self::default() }
    }

    pub(super) fn send(&mut self, cue: Cue) {
        self.sent += 1;
        self.cues.borrow_mut().push(cue);
    }

    pub fn take_cues(&self) -> Vec<Cue> {
        self.cues.take()
    }
}
