//! Counts a queens position on as many workers as the machine has cores. They share no memory.

use super::progress::Progress;
use super::schedule::Schedule;
use crate::browser::job::Errand;
use protocol::{Answer, Batch, Query};
use solver::queens::{Givens, MAX_COUNTED, Tally};
use yew::Callback;

/// With more empty rows than this, the reader is asked first.
const UNASKED_ROWS: usize = 16;
/// Each worker holds its own tables.
const MAX_WORKERS: u32 = 16;
/// A worker is not worth starting for fewer units.
const UNITS_A_WORKER: u32 = 4;

pub struct Pool {
    givens: Givens,
    schedule: Schedule,
    hands: Vec<Hand>,
    /// Lowered whenever a worker cannot be kept running.
    most_hands: u32,
    mode: Mode,
    seconds_left: Option<u64>,
    on_change: Callback<()>,
}

struct Hand {
    errand: Errand,
    batch: Option<Batch>,
}

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    /// One worker times a few units, for the estimate.
    Sampling,
    Waiting,
    Counting,
}

impl Pool {
    pub fn new(givens: Givens, on_change: Callback<()>) -> Self {
        let empty_rows = usize::from(givens.n()) - givens.fixed().len();
        let cores = gloo_utils::window().navigator().hardware_concurrency() as u32;
        Self {
            givens,
            schedule: Schedule::default(),
            hands: Vec::new(),
            most_hands: cores.clamp(1, MAX_WORKERS),
            mode: if empty_rows <= UNASKED_ROWS { Mode::Counting } else { Mode::Sampling },
            seconds_left: None,
            on_change,
        }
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
        for mut hand in std::mem::take(&mut self.hands) {
            hand.hand_in(&mut self.schedule);
        }
    }

    /// Takes in finished batches and hands out new ones.
    pub fn advance(&mut self) -> Progress {
        if self.givens.n() > MAX_COUNTED {
            return Progress::TooLarge;
        }
        self.hands.retain_mut(|hand| {
            let job = hand.errand.job();
            if job.is_done || job.has_failed {
                hand.hand_in(&mut self.schedule);
            }
            self.most_hands -= u32::from(job.has_failed);
            !job.has_failed
        });
        if self.result().is_some() {
            self.hands.clear();
            return Progress::Done;
        }
        if self.most_hands == 0 {
            return Progress::Failed;
        }
        let workers = (self.schedule.units() / UNITS_A_WORKER).clamp(1, self.most_hands);
        let under_way = self.hands.iter().map(Hand::units_done).sum();
        let percent = self.schedule.percent(under_way);
        if self.mode != Mode::Waiting
            && let Some(left) = self.schedule.time_left(js_sys::Date::now(), under_way)
        {
            let sharing = if self.mode == Mode::Sampling { workers } else { 1 };
            self.seconds_left = Some((left / 1000.0 / f64::from(sharing)).ceil() as u64);
            if self.mode == Mode::Sampling {
                self.allow(false);
            }
        }
        let seconds = self.seconds_left;
        match self.mode {
            Mode::Waiting => return Progress::Asking { percent, seconds },
            Mode::Sampling => self.employ(1),
            Mode::Counting => self.employ(workers),
        }
        match self.mode {
            Mode::Counting => Progress::Running { percent, seconds },
            _ => Progress::Estimating,
        }
    }

    fn employ(&mut self, workers: u32) {
        while self.hands.len() < workers as usize {
            self.hands.push(Hand { errand: Errand::new(self.on_change.clone()), batch: None });
        }
        for hand in self.hands.iter_mut().filter(|hand| hand.batch.is_none()) {
            hand.batch = match self.mode {
                Mode::Sampling => self.schedule.take_up_to(1),
                _ => self.schedule.take(workers),
            };
            let count = |batch| Query::Count { givens: self.givens.clone(), batch };
            hand.errand.query(hand.batch.map(count));
        }
    }
}

impl Hand {
    fn units_done(&self) -> u32 {
        match self.errand.job().answer() {
            Some(&Answer::Count { done, .. }) => done,
            _ => 0,
        }
    }

    fn hand_in(&mut self, schedule: &mut Schedule) {
        let Some(batch) = self.batch.take() else { return };
        match self.errand.job().answer() {
            Some(&Answer::Count { tally, done, units }) => {
                schedule.hand_in(batch, done, tally, units)
            }
            _ => schedule.put_back(batch, 0),
        }
        self.errand.query(None);
    }
}
