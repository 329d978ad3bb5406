//! What the page asks the worker about the knight's tour.

use super::{Census, Finding, Walk, WayBack, WayBackSearch, find_tour};
use crate::puzzle_api::ShortJob;
use crate::puzzles::Job;
use crate::{Encoded, Size, Square};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Tour(Walk),
    /// For a walk that is proven to have no tour.
    WayBack(Walk),
    /// Tours by start square, those from `first` before the others.
    Census {
        size: Size,
        closed: bool,
        first: Square,
    },
}

/// Each answers the [`Question`] of the same name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Tour(Finding),
    WayBack(WayBack),
    /// `counts` is in reading order, and holds what is known so far.
    Census {
        counts: Vec<Option<u64>>,
        percent: u8,
    },
}

pub(super) fn start(question: Question) -> Box<dyn Job> {
    match question {
        Question::Tour(walk) => {
            ShortJob::boxed(move || Some(Encoded::of(&Answer::Tour(find_tour(&walk)))))
        }
        Question::WayBack(walk) => {
            let mut search = WayBackSearch::new(walk);
            ShortJob::boxed(move || Some(Encoded::of(&Answer::WayBack(search.round()?))))
        }
        Question::Census { size, closed, first } => Box::new(Census::new(size, closed, first)),
    }
}

impl Job for Census {
    fn work(&mut self) -> bool {
        Census::work(self);
        self.is_finished()
    }

    fn answer(&self) -> Option<Encoded> {
        let percent = (self.fraction_done() * 100.0) as u8;
        Some(Encoded::of(&Answer::Census { counts: self.counts().to_vec(), percent }))
    }
}
