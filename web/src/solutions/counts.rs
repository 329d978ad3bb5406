//! The numbers above the gallery: a queens position's solutions, or the knight's tours by start.

use super::pool::Pool;
use super::progress::Progress;
use super::source::Source;
use crate::browser::job::Errand;
use crate::link::{Value, digest};
use crate::state::App;
use protocol::{Answer, List, Query};
use solver::knight::{Census, Walk};
use solver::queens::Givens;
use solver::{Size, Square};
use yew::Callback;

/// Up to 6 × 6, the knight's count takes seconds and starts unasked.
const UNASKED_AREA: usize = 36;
/// Up to this side, the filter's board shows how many solutions use each square.
const HEAT_SIDE: u16 = 12;
/// Positions whose count is kept, so that lifting a filter does not start a long count again.
const POOLS_KEPT: usize = 16;
/// A count with this many empty rows, or on a board of this area, is slow enough to be saved.
const SAVED_ROWS: usize = 15;
const SAVED_AREA: usize = 30;
/// Drawing takes a core from the workers, so a bar that only creeps is redrawn this seldom.
const REDRAW_MS: f64 = 400.0;

pub struct Counts {
    pub progress: Progress,
    pub totals: Option<Totals>,
    /// In reading order: solutions with a queen on the square, or tours that start there.
    pub by_square: Vec<Option<u64>>,
    /// The current position's is the last.
    pools: Vec<Pool>,
    census: Option<TourCount>,
    squares: Errand,
    drawn_at: f64,
    on_change: Callback<()>,
}

#[derive(Clone, Copy)]
pub struct Totals {
    pub all: u64,
    /// Up to symmetry.
    pub unique: u64,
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
            totals: None,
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
            List::Solutions(_) => self.totals.map(|totals| totals.all),
            List::Families(_) => self.totals.map(|totals| totals.unique),
            List::Tours(walk, _) => *self.by_square.get(walk.size().index(walk.head()?))?,
        }
    }

    /// True when there is something new to show.
    pub fn advance(&mut self, source: &Source, app: &App) -> bool {
        let before = (self.progress, self.by_square.clone());
        self.progress = match &source.list {
            List::Solutions(givens) | List::Families(givens) => self.count_queens(givens, app),
            List::Tours(walk, _) => self.count_tours(walk, app),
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

    fn count_queens(&mut self, givens: &Givens, app: &App) -> Progress {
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
        let note = queens_note(givens);
        if let Some(&[all, unique]) = app.notes.get::<Vec<u64>>(&note).as_deref() {
            self.pools.retain(|pool| pool.result().is_some());
            self.totals = Some(Totals { all, unique });
            return Progress::Done;
        }
        if self.pools.last().is_none_or(|pool| pool.givens() != givens) {
            self.pools.retain(|pool| pool.result().is_some());
            let pool = match self.pools.iter().position(|pool| pool.givens() == givens) {
                Some(place) => Some(self.pools.remove(place)),
                None => Pool::new(givens.clone(), self.on_change.clone()),
            };
            self.pools.drain(..self.pools.len().saturating_sub(POOLS_KEPT));
            self.pools.extend(pool);
        }
        self.totals = None;
        let Some(pool) = self.pools.last_mut().filter(|pool| pool.givens() == givens) else {
            return Progress::TooLarge;
        };
        let progress = pool.advance();
        if let Some(tally) = pool.result() {
            self.totals = Some(Totals { all: tally.total, unique: tally.unique() });
            if usize::from(givens.n()) - givens.fixed().len() >= SAVED_ROWS {
                app.note(&note, &vec![tally.total, tally.unique()]);
            }
        }
        progress
    }

    fn count_tours(&mut self, walk: &Walk, app: &App) -> Progress {
        let (size, closed) = (walk.size(), walk.closed());
        self.census.take_if(|census| (census.size, census.closed) != (size, closed));
        let &mut TourCount { first, is_allowed, .. } = self.census.get_or_insert_with(|| {
            self.pools.clear();
            (self.by_square, self.totals) = (Vec::new(), None);
            let is_allowed = size.area() <= UNASKED_AREA || size.rows.min(size.cols) < 3;
            TourCount { size, closed, first: walk.head().unwrap_or_default(), is_allowed }
        });
        let note = format!("tours-{}x{}-{}", size.rows, size.cols, closed.write());
        if let Some(counts) = app.notes.get::<Vec<u64>>(&note)
            && counts.len() == size.area()
        {
            self.squares.query(None);
            self.by_square = counts.into_iter().map(Some).collect();
            return Progress::Done;
        }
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
                if job.is_done && size.area() >= SAVED_AREA {
                    app.note(&note, &counts.iter().flatten().copied().collect::<Vec<u64>>());
                }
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

fn queens_note(givens: &Givens) -> String {
    let squares = [givens.fixed().to_vec().write(), givens.blocked().to_vec().write()].join(":");
    format!("solutions-{}-{}", givens.n(), digest(&squares))
}
