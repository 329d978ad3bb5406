//! Hints, counts and lists of solutions.

mod advice;
mod count;
mod reader;
#[cfg(test)]
mod tests;

use super::{Job, Work};
use protocol::{Answer, Query, Reply};
use solver::Square;
use solver::knight::Census;
use solver::queens::Catalogue;

pub(super) fn start(query: Query) -> Box<dyn Job> {
    match query {
        Query::Advise { givens, placed, with_heat } => {
            Box::new(advice::Adviser::new(givens, placed, with_heat))
        }
        Query::Count { givens, batch } => Box::new(count::Count::new(givens, batch)),
        Query::Census { size, closed, first } => Box::new(Census::new(size, closed, first)),
        Query::Boards { list, first, most } => {
            Box::new(reader::Reader::new(list, first, reader::Sink::boards(most)))
        }
        Query::Text { list, first, format } => {
            Box::new(reader::Reader::new(list, first, reader::Sink::text(format)))
        }
        Query::Number { givens, queens } => {
            Box::new(Numbering { catalogue: Catalogue::new(&givens), queens })
        }
    }
}

/// Ends a job whose result has the same form as its progress.
fn finish_if(is_finished: bool, job: &dyn Job) -> Work {
    is_finished.then(|| job.progress()).flatten().map_or(Work::More, Work::Done)
}

impl Job for Census {
    fn work(&mut self) -> Work {
        Census::work(self);
        finish_if(self.is_finished(), self)
    }

    fn progress(&self) -> Option<Reply> {
        let percent = (self.fraction_done() * 100.0) as u8;
        Some(Reply::Solutions(Answer::Census { counts: self.counts().to_vec(), percent }))
    }
}

struct Numbering {
    catalogue: Catalogue,
    queens: Vec<Square>,
}

impl Job for Numbering {
    fn work(&mut self) -> Work {
        let number = self.catalogue.number_of(&self.queens);
        number.map_or(Work::More, |number| Work::Done(Reply::Solutions(Answer::Number(number))))
    }
}
