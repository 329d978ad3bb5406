//! The line between Watch's player and the rest of the page, a host included.

use solver::engine::{Counters, Target};
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use yew::Callback;

#[derive(Clone, Copy, PartialEq)]
pub enum PlayerCommand {
    Play,
    Pause,
    Step,
    Back,
    Seek(Target),
    /// Steps a second.
    Speed(u64),
}

impl PlayerCommand {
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

/// Commands queue up, since a step can be taken only once the move before it has arrived.
#[derive(Clone, Default, PartialEq)]
pub struct Remote {
    /// Makes each new command a change of the player's properties.
    sent: u32,
    commands: Rc<RefCell<VecDeque<PlayerCommand>>>,
    /// Counts the times that a lesson's figures were told to stop.
    pub pauses: u32,
    pub report: Callback<Moment>,
    /// The step on show while it runs ahead of the link's. Telling the link would redraw the page.
    pub passing_step: Rc<Cell<Option<u64>>>,
}

impl Remote {
    pub fn new(report: Callback<Moment>) -> Self {
        Self { report, ..Self::default() }
    }

    pub fn send(&mut self, command: PlayerCommand) {
        self.sent += 1;
        if matches!(command, PlayerCommand::Seek(_)) {
            self.drop_steps();
        }
        self.commands.borrow_mut().push_back(command);
    }

    /// For when the player is sent elsewhere, and would otherwise wait for a move that it has left.
    pub fn drop_steps(&self) {
        self.commands.borrow_mut().retain(|command| !command.is_step());
    }

    pub fn next_command(&self, has_arrived: bool) -> Option<PlayerCommand> {
        self.commands.borrow_mut().pop_front_if(|command| has_arrived || !command.is_step())
    }
}
