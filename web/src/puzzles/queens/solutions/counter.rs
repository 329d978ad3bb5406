//! Counts the solutions of a position, in all and through each square.

use super::pool::Pool;
use super::source::Source;
use super::text;
use crate::browser::job::WorkerJob;
use crate::puzzle_api::solutions::progress::Progress;
use crate::puzzle_api::solutions::{Counter, Counts, Figure};
use crate::puzzles::queens::ask;
use crate::state::App;
use solver::keys::{Value, digest};
use solver::puzzles::queens::{Answer, Givens, Question};
use yew::prelude::*;

/// Up to this side, the filter's board shows how many solutions use each square.
const HEAT_SIDE: u16 = 12;
/// Positions whose count is kept, so that lifting a filter does not start a long count again.
const POOLS_KEPT: usize = 16;
/// A count with this many empty rows is slow enough to be saved.
const SAVED_ROWS: usize = 15;

pub struct QueensCounter {
    /// The current position's is the last.
    pools: Vec<Pool>,
    squares: WorkerJob,
    on_change: Callback<()>,
}

#[derive(Clone, Copy)]
struct Totals {
    all: u64,
    /// Up to symmetry.
    unique: u64,
}

impl QueensCounter {
    pub fn new(on_change: Callback<()>) -> Self {
        Self { pools: Vec::new(), squares: WorkerJob::new(on_change.clone()), on_change }
    }

    fn by_square(&self, givens: &Givens) -> Vec<Option<u64>> {
        let heat = Question::Advise { givens: givens.clone(), placed: Vec::new(), with_heat: true };
        self.squares.ask((givens.n() <= HEAT_SIDE).then(|| ask(&heat)));
        match self.squares.job().decoded() {
            Some(Answer::Advice(advice)) => advice.heat.into_iter().flatten().map(Some).collect(),
            _ => Vec::new(),
        }
    }

    fn totals(&mut self, givens: &Givens, app: &App) -> (Progress, Option<Totals>) {
        let note = note_name(givens);
        if let Some(&[all, unique]) = app.notes.get::<Vec<u64>>(&note).as_deref() {
            self.pools.retain(|pool| pool.result().is_some());
            return (Progress::Done, Some(Totals { all, unique }));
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
        let Some(pool) = self.pools.last_mut().filter(|pool| pool.givens() == givens) else {
            return (Progress::TooLarge, None);
        };
        let progress = pool.advance();
        let Some(tally) = pool.result() else { return (progress, None) };
        if usize::from(givens.n()) - givens.fixed().len() >= SAVED_ROWS {
            app.note(&note, &vec![tally.total, tally.unique()]);
        }
        (progress, Some(Totals { all: tally.total, unique: tally.unique() }))
    }
}

impl Counter for QueensCounter {
    fn allow(&mut self, is_allowed: bool) {
        if let Some(pool) = self.pools.last_mut() {
            pool.allow(is_allowed);
        }
    }

    fn count(&mut self, app: &App) -> Counts {
        let (locale, source) = (app.locale, Source::of(&app.link));
        let by_square = self.by_square(source.givens());
        let (progress, totals) = self.totals(source.givens(), app);
        let (all, unique) = (totals.map(|totals| totals.all), totals.map(|totals| totals.unique));
        let caption = if all == Some(1) { text::total_of_one(locale) } else { text::total(locale) };
        let mut figures = vec![Figure { hook: "total", value: all, caption }];
        if source.through.is_empty() {
            figures.push(Figure { hook: "unique", value: unique, caption: text::unique(locale) });
        }
        Counts {
            progress,
            len: if source.is_families() { unique } else { all },
            figures,
            by_square,
        }
    }
}

fn note_name(givens: &Givens) -> String {
    let squares = [givens.fixed().to_vec().write(), givens.blocked().to_vec().write()].join(":");
    format!("solutions-{}-{}", givens.n(), digest(&squares))
}
