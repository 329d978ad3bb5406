//! One worker's share of a count.

use super::finish_if;
use crate::jobs::{Job, Work};
use protocol::{Answer, Batch, Query, Reply, Request};
use solver::queens::{Counter, Givens, Tally};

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
    fn work(&mut self) -> Work {
        if let Some(counter) = self.counter.as_mut().filter(|_| self.done < self.batch.len) {
            self.tally = self.tally + counter.count(self.batch.first + self.done);
            self.done += 1;
        }
        finish_if(self.counter.is_none() || self.done == self.batch.len, self)
    }

    fn progress(&self) -> Option<Reply> {
        Some(Reply::Solutions(Answer::Count { tally: self.tally, done: self.done }))
    }

    fn take_on(&mut self, request: &Request) -> bool {
        match request {
            Request::Solutions(Query::Count { givens, batch }) if *givens == self.givens => {
                (self.batch, self.done, self.tally) = (*batch, 0, Tally::default());
                true
            }
            _ => false,
        }
    }
}
