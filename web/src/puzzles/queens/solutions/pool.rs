//! Counts a queens position on as many workers as the machine has cores. They share no memory.

use super::schedule::Schedule;
use crate::browser::job::WorkerJob;
use crate::puzzle_api::solutions::progress::Progress;
use crate::puzzles::queens::ask;
use solver::puzzles::queens::{Answer, Batch, Counter, Givens, Question, Tally};
use yew::Callback;

/// With more empty rows than this, the reader is asked first.
const UNASKED_ROWS: usize = 16;
/// Each worker holds its own tables.
const MAX_WORKERS: u32 = 16;
/// A worker is not worth starting for fewer units.
const UNITS_A_WORKER: u32 = 4;
const SAMPLE_UNITS: u32 = 2;

pub struct Pool {
    givens: Givens,
    schedule: Schedule,
    helpers: Vec<Helper>,
    /// Lowered whenever a worker cannot be kept running.
    workers: u32,
    mode: Mode,
    seconds_left: Option<u64>,
    on_change: Callback<()>,
}

struct Helper {
    worker_job: WorkerJob,
    batch: Option<Batch>,
}

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    /// Timing a few units, for the estimate.
    Sampling,
    Waiting,
    Counting,
}

impl Pool {
    /// `None` for a board that is too large to count.
    pub fn new(givens: Givens, on_change: Callback<()>) -> Option<Self> {
        let schedule = Schedule::new(Counter::new(&givens)?.units());
        let empty_rows = usize::from(givens.n()) - givens.fixed().len();
        let cores = gloo_utils::window().navigator().hardware_concurrency() as u32;
        Some(Self {
            givens,
            helpers: Vec::new(),
            workers: cores.min(schedule.units / UNITS_A_WORKER).clamp(1, MAX_WORKERS),
            schedule,
            mode: if empty_rows <= UNASKED_ROWS { Mode::Counting } else { Mode::Sampling },
            seconds_left: None,
            on_change,
        })
    }

    pub fn givens(&self) -> &Givens {
        &self.givens
    }

    pub fn result(&self) -> Option<Tally> {
        self.schedule.result()
    }

    /// Stopping keeps what is counted, so a count can be taken up again.
    pub fn allow(&mut self, is_allowed: bool) {
        self.mode = if is_allowed { Mode::Counting } else { Mode::Waiting };
        self.schedule.forget_pace();
        if !is_allowed {
            self.helpers.drain(..).for_each(|mut helper| helper.hand_in(&mut self.schedule));
        }
    }

    /// Takes in finished batches and helpers out new ones.
    pub fn advance(&mut self) -> Progress {
        self.helpers.retain_mut(|helper| {
            let job = helper.worker_job.job();
            if job.is_done || job.has_failed {
                helper.hand_in(&mut self.schedule);
            }
            self.workers -= u32::from(job.has_failed);
            !job.has_failed
        });
        if self.result().is_some() {
            self.helpers.clear();
            return Progress::Done;
        }
        if self.workers == 0 {
            return Progress::Failed;
        }
        let under_way = self.helpers.iter().map(|helper| helper.counted().0).sum();
        if self.mode != Mode::Waiting
            && let Some(left) = self.schedule.time_left(js_sys::Date::now(), under_way)
        {
            self.seconds_left = Some((left / 1000.0).ceil() as u64);
            if self.mode == Mode::Sampling {
                self.mode = Mode::Waiting;
            }
        }
        if self.mode != Mode::Waiting {
            self.employ();
        }
        let (percent, seconds) = (self.schedule.percent(under_way), self.seconds_left);
        match self.mode {
            Mode::Sampling => Progress::Estimating,
            Mode::Waiting => Progress::Asking { percent, seconds },
            Mode::Counting => Progress::Running { percent, seconds },
        }
    }

    fn employ(&mut self) {
        while self.helpers.len() < self.workers as usize {
            self.helpers
                .push(Helper { worker_job: WorkerJob::new(self.on_change.clone()), batch: None });
        }
        for helper in self.helpers.iter_mut().filter(|helper| helper.batch.is_none()) {
            helper.batch = match self.mode {
                Mode::Sampling => self.schedule.take_up_to(SAMPLE_UNITS),
                _ => self.schedule.take(self.workers),
            };
            let count = |batch| ask(&Question::Count { givens: self.givens.clone(), batch });
            helper.worker_job.ask(helper.batch.map(count));
        }
    }
}

impl Helper {
    /// The units of its batch that are done, and what they found.
    fn counted(&self) -> (u32, Tally) {
        match self.worker_job.job().decoded() {
            Some(Answer::Count { done, tally }) => (done, tally),
            _ => Default::default(),
        }
    }

    fn hand_in(&mut self, schedule: &mut Schedule) {
        let Some(batch) = self.batch.take() else { return };
        let (done, tally) = self.counted();
        schedule.hand_in(batch, done, tally);
        self.worker_job.ask(None);
    }
}
