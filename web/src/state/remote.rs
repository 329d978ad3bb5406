//! The line between Watch's player and the rest of the page, a host included.

use solver::search::{Counters, Target};
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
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

impl Cue {
    fn is_step(self) -> bool {
        matches!(self, Self::Step | Self::Back)
    }
}

/// Where the player stands.
#[derive(Clone, Copy, PartialEq)]
pub struct Moment {
    pub counters: Counters,
    pub is_playing: bool,
    /// At the end of the search, or of the teacher's range.
    pub is_at_end: bool,
}

/// Cues queue up, since a step can be taken only once the move before it has arrived.
#[derive(Clone, Default, PartialEq)]
pub struct Remote {
    /// Makes each new cue a change of the player's properties.
    sent: u32,
    cues: Rc<RefCell<VecDeque<Cue>>>,
    pub report: Callback<Moment>,
    /// The step on show while it runs ahead of the link's. Telling the link would redraw the page.
    pub passing_step: Rc<Cell<Option<u64>>>,
}

impl Remote {
    pub fn new(report: Callback<Moment>) -> Self {
        Self { report, ..Self::default() }
    }

    pub fn send(&mut self, cue: Cue) {
        self.sent += 1;
        if matches!(cue, Cue::Seek(_)) {
            self.drop_steps();
        }
        self.cues.borrow_mut().push_back(cue);
    }

    /// For when the player is sent elsewhere, and would otherwise wait for a move that it has left.
    pub fn drop_steps(&self) {
        self.cues.borrow_mut().retain(|cue| !cue.is_step());
    }

    pub fn next_cue(&self, has_arrived: bool) -> Option<Cue> {
        self.cues.borrow_mut().pop_front_if(|cue| has_arrived || !cue.is_step())
    }
}
