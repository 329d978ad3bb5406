//! The numbers above the gallery: a queens position's solutions, or the knight's tours by start.

use super::pool::Pool;
use super::progress::Progress;
use super::source::Source;
use crate::browser::job::Errand;
use protocol::{Answer, List, Query};
use solver::knight::{Census, Walk};
use solver::queens::{Givens, Tally};
use solver::{Size, Square};
use yew::Callback;

/// Up to 6 × 6, the knight's count takes seconds and starts unasked.
const UNASKED_AREA: usize = 36;
/// Up to this side, the filter's board shows how many solutions use each square.
const HEAT_SIDE: u16 = 12;
/// Positions whose count is kept, so that lifting a filter does not start a long count again.
const POOLS_KEPT: usize = 16;
/// Drawing takes a core from the workers, so a bar that only creeps is redrawn this seldom.
const REDRAW_MS: f64 = 400.0;

pub struct Counts {
    pub progress: Progress,
    pub tally: Option<Tally>,
    /// In reading order: solutions with a queen on the square, or tours that start there.
    pub by_square: Vec<Option<u64>>,
    /// The current position's is the last.
    pools: Vec<Pool>,
    census: Option<TourCount>,
    squares: Errand,
    drawn_at: f64,
    on_change: Callback<()>,
}

struct TourCount {
    size: Size,
    closed: bool,
    /// The start that was chosen when the count began. Choosing another does not restart it.
    first: Square,
    is_allowed: bool,
}

impl Counts {
    pub fn new(on_change: Callback<()>) -> Self {
        Self {
            progress: Progress::default(),
            tally: None,
            by_square: Vec::new(),
            pools: Vec::new(),
            census: None,
            drawn_at: 0.0,
            squares: Errand::new(on_change.clone()),
            on_change,
        }
    }

    pub fn allow(&mut self, is_allowed: bool) {
        match (&mut self.census, self.pools.last_mut()) {
            (Some(census), _) => census.is_allowed = is_allowed,
            (None, Some(pool)) => pool.allow(is_allowed),
            (None, None) => {}
        }
    }

    /// The length of the gallery's list, once it is counted.
    pub fn len(&self, list: &List) -> Option<u64> {
        match list {
            List::Solutions(_) => self.tally.map(|tally| tally.total),
            List::Families(_) => self.tally.map(Tally::unique),
            List::Tours(walk, _) => *self.by_square.get(walk.size().index(walk.head()?))?,
        }
    }

    /// True when there is something new to show.
    pub fn advance(&mut self, source: &Source) -> bool {
        let before = (self.progress, self.by_square.clone());
        self.progress = match &source.list {
            List::Solutions(givens) | List::Families(givens) => self.count_queens(givens),
            List::Tours(walk, _) => self.count_tours(walk),
        };
        let now = js_sys::Date::now();
        let is_running = |progress| matches!(progress, Progress::Running { .. });
        let is_fresh = (self.drawn_at..self.drawn_at + REDRAW_MS).contains(&now);
        if is_running(before.0) && is_running(self.progress) && is_fresh {
            self.progress = before.0;
        }
        if before.0 != self.progress {
            self.drawn_at = now;
        }
        before.0 != self.progress || before.1 != self.by_square
    }

    fn count_queens(&mut self, givens: &Givens) -> Progress {
        self.census = None;
        let placed = Vec::new();
        let heat = Query::Advise { givens: givens.clone(), placed, with_heat: true };
        self.squares.query((givens.n() <= HEAT_SIDE).then_some(heat));
        self.by_square = match self.squares.job().answer() {
            Some(Answer::Advice(advice)) => {
                advice.heat.iter().flatten().copied().map(Some).collect()
            }
            _ => Vec::new(),
        };
        if self.pools.last().is_none_or(|pool| pool.givens() != givens) {
            self.pools.retain(|pool| pool.result().is_some());
            let pool = match self.pools.iter().position(|pool| pool.givens() == givens) {
                Some(place) => Some(self.pools.remove(place)),
                None => Pool::new(givens.clone(), self.on_change.clone()),
            };
            self.pools.drain(..self.pools.len().saturating_sub(POOLS_KEPT));
            self.pools.extend(pool);
        }
        self.tally = None;
        let Some(pool) = self.pools.last_mut().filter(|pool| pool.givens() == givens) else {
            return Progress::TooLarge;
        };
        let progress = pool.advance();
        self.tally = pool.result();
        progress
    }

    fn count_tours(&mut self, walk: &Walk) -> Progress {
        let (size, closed) = (walk.size(), walk.closed());
        self.census.take_if(|census| (census.size, census.closed) != (size, closed));
        let &mut TourCount { first, is_allowed, .. } = self.census.get_or_insert_with(|| {
            self.pools.clear();
            (self.by_square, self.tally) = (Vec::new(), None);
            let is_allowed = size.area() <= UNASKED_AREA || size.rows.min(size.cols) < 3;
            TourCount { size, closed, first: walk.head().unwrap_or_default(), is_allowed }
        });
        let is_feasible = Census::is_feasible(size);
        let census = Query::Census { size, closed, first };
        self.squares.query((is_feasible && is_allowed).then_some(census));
        let job = self.squares.job();
        match job.answer() {
            _ if !is_feasible => Progress::TooLarge,
            _ if !is_allowed => Progress::Asking { percent: 0, seconds: None },
            _ if job.has_failed => Progress::Failed,
            Some(&Answer::Census { ref counts, percent }) => {
                self.by_square.clone_from(counts);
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
