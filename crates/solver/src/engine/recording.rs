//! A search that was written down elsewhere, right or wrong, and is only played back.

use super::{Choice, Event, Search};
use crate::{Encoded, Size};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recording {
    pub size: Size,
    pub course: Course,
    pub entries: Vec<Entry>,
}

/// What one level of the search stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Course {
    #[default]
    Rows,
    Columns,
    Tour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Entry {
    Step(Event),
    /// A backtrack that leaves its piece on the board.
    Abandon(Choice),
    /// An abandoned piece is cleared after all. This is not a step.
    Sweep(Choice),
}

#[derive(Clone)]
pub(crate) struct Playing {
    recording: Arc<Recording>,
    next: usize,
    abandoned: Vec<Choice>,
}

impl Playing {
    pub(crate) fn new(recording: Arc<Recording>) -> Self {
        Self { recording, next: 0, abandoned: Vec::new() }
    }
}

impl Search for Playing {
    fn step(&mut self) -> Option<Event> {
        loop {
            let entry = *self.recording.entries.get(self.next)?;
            self.next += 1;
            if let Entry::Step(Event::Place(square)) | Entry::Sweep(square) = entry {
                self.abandoned.retain(|&other| other != square);
            }
            match entry {
                Entry::Step(event) => return Some(event),
                Entry::Abandon(square) => {
                    self.abandoned.push(square);
                    return Some(Event::Backtrack(square));
                }
                Entry::Sweep(_) => {}
            }
        }
    }

    /// A recording holds what was tried, not what was going to be.
    fn untried(&self, _: usize) -> Vec<Choice> {
        Vec::new()
    }

    /// The pieces that the search has returned from and not taken back.
    fn detail(&self) -> Encoded {
        Encoded::of(&self.abandoned)
    }

    fn heap_bytes(&self) -> usize {
        size_of_val(&self.abandoned[..])
    }
}
