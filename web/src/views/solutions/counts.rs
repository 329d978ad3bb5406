//! Keeps the puzzle's count going, and says when it is worth drawing again.

use super::App;
use crate::puzzle_api::solutions::progress::Progress;
use crate::puzzle_api::solutions::{Counter, Counts};
use crate::puzzles;
use solver::puzzles::Puzzle;
use yew::prelude::*;

/// Drawing takes a core from the workers, so a bar that only creeps is redrawn this seldom.
const REDRAW_MS: f64 = 400.0;

pub struct Counting {
    pub counts: Counts,
    pub counter: Box<dyn Counter>,
    puzzle: Puzzle,
    drawn_at: f64,
    on_change: Callback<()>,
}

impl Counting {
    pub fn new(puzzle: Puzzle, on_change: Callback<()>) -> Self {
        let counter = puzzles::ui(puzzle).counter(on_change.clone());
        Self { counts: Counts::default(), counter, puzzle, drawn_at: 0.0, on_change }
    }

    /// True when there is something new to show.
    pub fn advance(&mut self, app: &App) -> bool {
        if app.link.puzzle != self.puzzle {
            *self = Self::new(app.link.puzzle, self.on_change.clone());
        }
        let mut counts = self.counter.count(app);
        let now = js_sys::Date::now();
        let is_running = |counts: &Counts| matches!(counts.progress, Progress::Running { .. });
        let is_fresh = (self.drawn_at..self.drawn_at + REDRAW_MS).contains(&now);
        if is_running(&self.counts) && is_running(&counts) && is_fresh {
            counts.progress = self.counts.progress;
        }
        if counts.progress != self.counts.progress {
            self.drawn_at = now;
        }
        let is_new = counts != self.counts;
        self.counts = counts;
        is_new
    }
}
