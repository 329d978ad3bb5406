//! Jobs that run to a result.

mod costs;
mod solutions;

use protocol::{MAX_TREE_NODES, Reply, Request};
use solver::knight::{WayBackSearch, find_tour};
use solver::search::{Run, whole_tree};

pub(crate) trait Job {
    /// Does about a millisecond of work. A call that takes seconds is taken for a dead worker.
    fn work(&mut self) -> Work;

    /// Asked for about ten times a second.
    fn progress(&self) -> Option<Reply> {
        None
    }

    /// Turns to `request` if the tables that this job has built serve it too.
    fn take_on(&mut self, _request: &Request) -> bool {
        false
    }
}

pub(crate) enum Work {
    More,
    Done(Reply),
}

/// A closure is a job that is short enough to do in one go.
impl<F: FnMut() -> Reply> Job for F {
    fn work(&mut self) -> Work {
        Work::Done(self())
    }
}

impl Job for WayBackSearch {
    fn work(&mut self) -> Work {
        match self.round() {
            Some(way_back) => Work::Done(Reply::WayBack(way_back)),
            None => Work::More,
        }
    }
}

pub(crate) fn start(request: Request) -> Option<Box<dyn Job>> {
    Some(match request {
        Request::Cancel
        | Request::Watch { .. }
        | Request::NewText { .. }
        | Request::MoreText(_)
        | Request::Check(_) => return None,
        Request::Tree(setup) => {
            Box::new(move || Reply::Tree(whole_tree(Run::new(&setup), MAX_TREE_NODES)))
        }
        Request::Costs { setups, budget } => Box::new(costs::Costs::new(setups, budget)),
        Request::Exercise(exercise) => Box::new(move || Reply::Task(exercise.generate())),
        Request::Moment(setup, at) => {
            Box::new(move || Reply::Moment(Run::at(&setup, at).snapshot()))
        }
        Request::FindTour(walk) => Box::new(move || Reply::Tour(find_tour(&walk))),
        Request::FindWayBack(walk) => Box::new(WayBackSearch::new(walk)),
        Request::Solutions(query) => solutions::start(query),
    })
}
