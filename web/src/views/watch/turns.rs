//! In a blur, the board and the panes take turns to be drawn, which halves the cost of a frame.

use solver::engine::Snapshot;
use std::rc::Rc;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Part {
    #[default]
    Stage,
    Panes,
}

/// The part that sits this frame out, and what it already shows.
#[derive(Default)]
pub struct Turns {
    waiting: Part,
    held: Option<Rc<Snapshot>>,
}

impl Turns {
    /// `previous` is `None` unless the new frame is one of a blur.
    pub fn pass(&mut self, previous: Option<Rc<Snapshot>>) {
        self.held = previous;
        self.waiting = if self.waiting == Part::Stage { Part::Panes } else { Part::Stage };
    }

    pub fn shown<'a>(&'a self, part: Part, latest: &'a Rc<Snapshot>) -> &'a Rc<Snapshot> {
        match &self.held {
            Some(held) if self.waiting == part => held,
            _ => latest,
        }
    }
}
