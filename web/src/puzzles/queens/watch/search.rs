//! How the queens' searches are drawn.

use super::{data, text};
use crate::components::Sentence;
use crate::components::board::{Mark, Picture, Standing, StrokeKind};
use crate::puzzle_api::search_view::{Call, Candidate, SearchView, Sketch, Stage, candidates};
use crate::puzzle_api::watch::call_stack;
use crate::puzzles::queens::{QUEEN, variables};
use messages::Locale;
use solver::engine::{Event, Goal, Outcome, Rejection, Snapshot};
use solver::puzzles::queens::{Algorithm, Conflict, Givens, Workings};
use solver::{Size, Square};
use yew::prelude::*;

pub struct QueensSearch<'a> {
    pub(super) givens: &'a Givens,
    pub(super) algorithm: Algorithm,
    pub(super) goal: Goal,
    pub(super) locale: Locale,
    pub(super) n: u16,
    /// The row (for `flags`, the column) that each depth fills.
    pub(super) lines: Vec<u16>,
}

impl<'a> QueensSearch<'a> {
    pub fn new(givens: &'a Givens, algorithm: Algorithm, goal: Goal, locale: Locale) -> Self {
        let mut queens = Self { givens, algorithm, goal, locale, n: givens.n(), lines: Vec::new() };
        let is_free =
            |&line: &u16| givens.fixed().iter().all(|&queen| queens.upright(queen).row != line);
        queens.lines = (0..queens.n).filter(is_free).collect();
        queens
    }

    /// Forward checking chooses its rows as it goes, so their order depends on the step.
    fn at(&self, snapshot: &Snapshot) -> Self {
        let mut lines = self.lines.clone();
        if let Workings::Forward { rows } = Workings::of(snapshot) {
            lines.sort_by_key(|line| rows.iter().position(|row| row == line).unwrap_or(rows.len()));
        }
        Self { lines, ..*self }
    }

    /// Turns a square so that the search runs down its rows. It is its own inverse.
    pub(super) fn upright(&self, square: Square) -> Square {
        if self.algorithm == Algorithm::Flags { square.transposed() } else { square }
    }

    /// The line of the call at `depth`. The call below the last queen has `n`.
    pub(super) fn line(&self, depth: usize) -> u16 {
        self.lines.get(depth).copied().unwrap_or(self.n)
    }

    pub(super) fn standing(&self, snapshot: &Snapshot) -> Vec<Square> {
        [self.givens.fixed(), &snapshot.path].concat()
    }

    fn mark_squares(&self, picture: &mut Picture, snapshot: &Snapshot) {
        let (mut queens, active) = (self.standing(snapshot), snapshot.active_level());
        let looks_ahead = self.algorithm == Algorithm::Forward;
        if let (true, Some(Event::Check(square, _))) = (looks_ahead, snapshot.event) {
            queens.push(square);
        }
        let is_free = |square| {
            queens
                .iter()
                .all(|&queen| queen != square && Conflict::between(square, queen).is_none())
        };
        let squares_of =
            |line: u16| (0..self.n).map(move |place| self.upright(Square::new(line, place)));
        if looks_ahead || (self.algorithm != Algorithm::Brute && !queens.is_empty()) {
            for square in self.lines.iter().skip(active + 1).flat_map(|&line| squares_of(line)) {
                picture.cell(square).mark = is_free(square).then_some(Mark::Free);
            }
        }
        if let Some(&line) = self.lines.get(active) {
            picture.band = Some((
                self.upright(Square::new(line, 0)),
                self.upright(Square::new(line, self.n - 1)),
            ));
            if self.algorithm == Algorithm::Bits || looks_ahead {
                squares_of(line).for_each(|square| picture.mark(&[square], Mark::Attacked));
                picture.mark(&snapshot.levels[active].untried, Mark::Free);
            }
        }
        for branch in &snapshot.levels[active].tried {
            picture.cell(branch.square).mark = match branch.outcome {
                Outcome::Pruned(_) if branch.step < snapshot.counters.step => Some(Mark::Pruned),
                Outcome::Explored { .. } => Some(Mark::Explored),
                _ => None,
            };
        }
        if let Some((_, Rejection::Starves(row))) = snapshot.event.and_then(Event::fault) {
            picture.add_stroke(
                StrokeKind::Attack,
                &[Square::new(row, 0), Square::new(row, self.n - 1)],
            );
        }
        picture.mark(self.givens.blocked(), Mark::Blocked);
    }

    fn call(&self, snapshot: &Snapshot, depth: usize) -> Call {
        let (locale, level) = (self.locale, &snapshot.levels[depth]);
        let line = locale.index(self.line(depth));
        let place = level.tried.last().map(|branch| self.upright(branch.square).col);
        let variable = |(name, value): (&str, u16)| format!("{name} = {}", locale.index(value));
        let counter = variables::counter(self.algorithm, snapshot, depth).map(variable);
        let (name, variables) = match &Workings::of(snapshot) {
            Workings::Loop { .. } => {
                let array = variables::array(self.givens, self.algorithm, snapshot);
                let held = array.get(usize::from(self.line(depth))).copied().flatten();
                let held = held.map(|col| variable((&format!("columns[{line}]"), col)));
                (format!("row {line}"), counter.or(held).unwrap_or_default())
            }
            Workings::Bits(masks) => {
                let masks = masks[depth];
                let bit = place.map(|col| format!(" bit = {}", 1u32 << col)).unwrap_or_default();
                (
                    format!("place({line}, {}, {}, {})", masks.cols, masks.diag, masks.anti),
                    format!("free = {}{bit}", masks.free),
                )
            }
            Workings::Forward { .. } if depth == self.lines.len() => {
                ("place()".to_owned(), String::new())
            }
            Workings::Forward { .. } => {
                ("place()".to_owned(), format!("row = {line} {}", counter.unwrap_or_default()))
            }
            _ => (format!("place({line})"), counter.unwrap_or_default()),
        };
        let bar = |(_, state)| Candidate { label: None, score: None, state };
        let candidates = candidates(level, snapshot.counters.step).map(bar).collect();
        Call { depth, name, variables, candidates, is_running: depth == snapshot.active_level() }
    }
}

impl SearchView for QueensSearch<'_> {
    fn draw(&self, snapshot: &Snapshot, stage: &Stage) -> Html {
        let mut picture = Picture::empty(Size::square(self.n));
        self.at(snapshot).mark_squares(&mut picture, snapshot);
        picture.has_waiting_column = self.algorithm == Algorithm::Loop;
        let held = match snapshot.event {
            Some(Event::Check(square, _)) => Some(square),
            Some(Event::Backtrack(square)) if picture.has_waiting_column => Some(square),
            _ => None,
        };
        // One key a line, so a queen slides along her row, and to and from the waiting column.
        for line in 0..self.n {
            let in_line = |squares: &[Square]| {
                squares.iter().copied().find(|&square| self.upright(square).row == line)
            };
            let waiting = picture.has_waiting_column.then_some(Square::new(line, self.n));
            match (
                in_line(self.givens.fixed()),
                in_line(&snapshot.path),
                in_line(held.as_slice()).or(waiting),
            ) {
                (Some(square), ..) => picture.add_piece(&QUEEN, line, square, Standing::Fixed),
                (_, Some(square), _) => picture.add_piece(&QUEEN, line, square, Standing::Placed),
                (.., Some(square)) => picture.add_piece(&QUEEN, line, square, Standing::Ghost),
                _ => {}
            }
        }
        if let Some(square) = snapshot.event.and_then(Event::square)
            && self.algorithm == Algorithm::Flags
        {
            for flag in data::flags_of(self.n, square) {
                picture.add_stroke(StrokeKind::Guide, &flag.ends(self.n));
            }
        }
        if let Some((square, Rejection::ClashesWith(queen))) = snapshot.event.and_then(Event::fault)
        {
            Conflict::between(square, queen)
                .into_iter()
                .for_each(|conflict| picture.add_clash(conflict.a, conflict.b));
        }
        stage.board(picture)
    }

    fn sentence(&self, snapshot: &Snapshot) -> Sentence {
        self.at(snapshot).narrate(snapshot)
    }

    fn data(&self, snapshot: &Snapshot, point: &Callback<Option<[Square; 2]>>) -> (Html, u8) {
        self.draw_data(snapshot, point)
    }

    fn calls(&self, snapshot: &Snapshot, most: usize) -> (&'static str, Vec<Call>) {
        let search = self.at(snapshot);
        let calls = (0..=snapshot.active_level()).map(|depth| search.call(snapshot, depth));
        match self.algorithm {
            // In the board's order, so that the pointer moves down and up as it does there.
            Algorithm::Loop => (text::row_pointer(self.locale), calls.collect()),
            _ => (call_stack(self.locale), calls.rev().take(most).collect()),
        }
    }

    fn level_name(&self, depth: usize) -> String {
        if self.algorithm == Algorithm::Forward {
            return text::nth_queen(self.locale, &(depth + 1));
        }
        self.line_name(self.line(depth))
    }

    fn node_name(&self, square: Square) -> String {
        if self.algorithm == Algorithm::Forward {
            return format!("{},{}", self.locale.index(square.row), self.locale.index(square.col));
        }
        self.locale.index(self.upright(square).col).to_string()
    }

    fn choice_name(&self, square: Square) -> String {
        messages::board::pair(self.locale, square)
    }

    fn clash_name(&self, square: Square, queen: Square) -> &'static str {
        match (square.row == queen.row, square.col == queen.col) {
            (true, _) => text::same_row(self.locale),
            (_, true) => text::same_column(self.locale),
            _ if (square.row > queen.row) == (square.col > queen.col) => "↘",
            _ => "↙",
        }
    }

    fn sketch(&self, path: &[Square]) -> Option<Sketch> {
        Sketch::of_pieces(
            Size::square(self.n),
            self.givens.blocked().to_vec(),
            [self.givens.fixed(), path].concat(),
        )
    }

    fn unpruned_choices(&self, path: &[Square]) -> Vec<Square> {
        // It never tries an attacked square, so its cuts are only a part of what it saves.
        if self.algorithm == Algorithm::Forward {
            return Vec::new();
        }
        let is_empty = |&line: &u16| path.iter().all(|&queen| self.upright(queen).row != line);
        let Some(line) = self.lines.iter().copied().find(is_empty) else { return Vec::new() };
        let mut squares: Vec<Square> =
            (0..self.n).map(|place| self.upright(Square::new(line, place))).collect();
        if self.algorithm == Algorithm::Swap {
            squares.retain(|square| {
                path.iter().chain(self.givens.fixed()).all(|queen| queen.col != square.col)
            });
        }
        squares
    }

    fn explain(&self, square: Square, rejection: Rejection) -> String {
        let conflict = match rejection {
            Rejection::ClashesWith(queen) => Conflict::between(square, queen),
            Rejection::Starves(row) => {
                return text::starves(self.locale, &self.choice_name(square), &self.line_name(row));
            }
            _ => None,
        };
        match conflict {
            Some(conflict) => messages::board::conflict(self.locale, conflict),
            None => text::blocked(self.locale, &messages::board::pair(self.locale, square)),
        }
    }
}
