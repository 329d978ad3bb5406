//! One worker's share of a count.

use crate::Encoded;
use crate::puzzles::Job;
use crate::puzzles::queens::{Answer, Batch, Counter, Givens, Question, Tally};

pub(super) struct Count {
    givens: Givens,
    /// `None` for a board that is too large, which has no units.
    counter: Option<Counter>,
    batch: Batch,
    done: u32,
    tally: Tally,
}

impl Count {
    pub(super) fn new(givens: Givens, batch: Batch) -> Self {
        Self { counter: Counter::new(&givens), givens, batch, done: 0, tally: Tally::default() }
    }
}

impl Job for Count {
    fn work(&mut self) -> bool {
        if let Some(counter) = self.counter.as_mut()
            && self.done < self.batch.len
        {
            self.tally = self.tally + counter.count(self.batch.first + self.done);
            self.done += 1;
        }
        self.counter.is_none() || self.done == self.batch.len
    }

    fn answer(&self) -> Option<Encoded> {
        Some(Encoded::of(&Answer::Count { tally: self.tally, done: self.done }))
    }

    fn take_on(&mut self, question: &Encoded) -> bool {
        match question.decode() {
            Some(Question::Count { givens, batch }) if givens == self.givens => {
                self.batch = batch;
                self.done = 0;
                self.tally = Tally::default();
                true
            }
            _ => false,
        }
    }
}
