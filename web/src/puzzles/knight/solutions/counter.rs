//! Counts the tours from each start.

use super::text;
use crate::browser::job::WorkerJob;
use crate::puzzle_api::solutions::progress::Progress;
use crate::puzzle_api::solutions::{Counter, Counts, Figure};
use crate::puzzles::knight::ask;
use crate::state::App;
use solver::keys::Value;
use solver::puzzles::knight::{Answer, Census, Question, is_closed};
use solver::{Size, Square};
use yew::prelude::*;

/// Up to 6 × 6, the count takes seconds and starts unasked.
const UNASKED_AREA: usize = 36;
/// A count on a board of this area is slow enough to be saved.
const SAVED_AREA: usize = 30;

pub struct TourCounter {
    board: Option<CountedBoard>,
    by_square: Vec<Option<u64>>,
    worker_job: WorkerJob,
}

struct CountedBoard {
    size: Size,
    closed: bool,
    /// The start that was chosen when the count began. Choosing another does not restart it.
    first: Square,
    is_allowed: bool,
}

impl TourCounter {
    pub fn new(on_change: Callback<()>) -> Self {
        Self { board: None, by_square: Vec::new(), worker_job: WorkerJob::new(on_change) }
    }

    fn advance(&mut self, app: &App) -> Progress {
        let (size, closed) = (app.link.instance.size, is_closed(&app.link.instance));
        self.board.take_if(|board| (board.size, board.closed) != (size, closed));
        let &mut CountedBoard { first, is_allowed, .. } = self.board.get_or_insert_with(|| {
            self.by_square.clear();
            let is_allowed = size.area() <= UNASKED_AREA || size.rows.min(size.cols) < 3;
            CountedBoard { size, closed, first: app.link.first_square(), is_allowed }
        });
        let note = format!("tours-{}x{}-{}", size.rows, size.cols, closed.write());
        if let Some(counts) = app.notes.get::<Vec<u64>>(&note)
            && counts.len() == size.area()
        {
            self.worker_job.ask(None);
            self.by_square = counts.into_iter().map(Some).collect();
            return Progress::Done;
        }
        let is_feasible = Census::is_feasible(size);
        let census = Question::Census { size, closed, first };
        self.worker_job.ask((is_feasible && is_allowed).then(|| ask(&census)));
        let job = self.worker_job.job();
        match job.decoded() {
            _ if !is_feasible => Progress::TooLarge,
            _ if !is_allowed => Progress::Asking { percent: 0, seconds: None },
            _ if job.has_failed => Progress::Failed,
            Some(Answer::Census { counts, percent }) => {
                if job.is_done && size.area() >= SAVED_AREA {
                    app.note(&note, &counts.iter().flatten().copied().collect::<Vec<u64>>());
                }
                self.by_square = counts;
                if job.is_done {
                    Progress::Done
                } else {
                    Progress::Running { percent, seconds: None }
                }
            }
            _ => Progress::Running { percent: 0, seconds: None },
        }
    }
}

impl Counter for TourCounter {
    fn allow(&mut self, is_allowed: bool) {
        if let Some(board) = &mut self.board {
            board.is_allowed = is_allowed;
        }
    }

    fn count(&mut self, app: &App) -> Counts {
        let progress = self.advance(app);
        let start = app.link.instance.size.index(app.link.first_square());
        let len = self.by_square.get(start).copied().flatten();
        let all = (progress == Progress::Done).then(|| self.by_square.iter().flatten().sum());
        let figures = vec![
            Figure { hook: "from-start", value: len, caption: text::from_start(app.locale) },
            Figure { hook: "total", value: all, caption: text::from_all(app.locale) },
        ];
        Counts { progress, len, figures, by_square: self.by_square.clone() }
    }
}
