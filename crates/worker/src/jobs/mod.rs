//! Jobs that run to a result.

mod animation;
mod costs;
mod lists;
mod outlooks;

use protocol::{MAX_TREE_NODES, Reply, Request};
use solver::engine::{Run, whole_tree};
use solver::puzzles::Puzzle;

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

/// A hint or a count, which only its puzzle understands.
struct PuzzleJob {
    puzzle: Puzzle,
    job: Box<dyn solver::puzzle_api::Job>,
}

impl Job for PuzzleJob {
    fn work(&mut self) -> Work {
        if self.job.work() {
            Work::Done(Reply::Puzzle(self.job.answer().unwrap_or_default()))
        } else {
            Work::More
        }
    }

    fn progress(&self) -> Option<Reply> {
        self.job.answer().map(Reply::Puzzle)
    }

    fn take_on(&mut self, request: &Request) -> bool {
        match request {
            Request::Puzzle(puzzle, question) => {
                *puzzle == self.puzzle && self.job.take_on(question)
            }
            _ => false,
        }
    }
}

pub(crate) fn start(request: Request) -> Option<Box<dyn Job>> {
    Some(match request {
        Request::Cancel
        | Request::Watch { .. }
        | Request::NewText { .. }
        | Request::MoreText(_)
        | Request::File(_)
        | Request::Mark(_)
        | Request::Program(_)
        | Request::Check(_) => return None,
        Request::Tree(setup) => {
            Box::new(move || Reply::Tree(whole_tree(Run::new(&setup), MAX_TREE_NODES)))
        }
        Request::Costs { setups, budget } => Box::new(costs::Costs::new(setups, budget)),
        Request::Exercise(exercise) => Box::new(move || Reply::Task(exercise.generate().into())),
        Request::Moment(setup, at) => {
            Box::new(move || Reply::Moment(Run::new(&setup).run_to(at).snapshot()))
        }
        Request::Puzzle(puzzle, question) => {
            Box::new(PuzzleJob { puzzle, job: puzzle.start_job(&question)? })
        }
        Request::CheckOnBoard(puzzle, question) => Box::new(move || {
            Reply::Puzzle(homework::puzzles::check_on_board(puzzle, &question).unwrap_or_default())
        }),
        Request::GifFrame(frame) => Box::new(move || Reply::Gif(animation::encode(&frame))),
        Request::Outlooks(questions) => Box::new(outlooks::Outlooks::new(questions)),
        Request::Solutions(query) => lists::start(query)?,
    })
}
