//! Work that a puzzle does in the worker, a little at a time.

use crate::Encoded;
use serde::{Deserialize, Serialize};

/// How a count of solutions stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Count {
    Running { percent: u8 },
    Exactly(u64),
    TooMany,
}

pub trait Job {
    /// Does about a millisecond of work, and gives whether the answer is now final.
    fn work(&mut self) -> bool;

    /// What is known so far, in the puzzle's own type.
    fn answer(&self) -> Option<Encoded>;

    /// Turns to another question if the tables that this job has built serve it too.
    fn take_on(&mut self, _question: &Encoded) -> bool {
        false
    }
}

/// A job of one function, which is called until it gives the answer.
pub(crate) struct ShortJob {
    attempt: Box<dyn FnMut() -> Option<Encoded>>,
    answer: Option<Encoded>,
}

impl ShortJob {
    pub(crate) fn boxed(attempt: impl FnMut() -> Option<Encoded> + 'static) -> Box<dyn Job> {
        Box::new(Self { attempt: Box::new(attempt), answer: None })
    }
}

impl Job for ShortJob {
    fn work(&mut self) -> bool {
        self.answer = (self.attempt)();
        self.answer.is_some()
    }

    fn answer(&self) -> Option<Encoded> {
        self.answer.clone()
    }
}
