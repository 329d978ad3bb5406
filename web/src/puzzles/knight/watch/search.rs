//! How the knight's search is drawn.

use super::text;
use crate::components::board::{Counted, Mark, Picture, StrokeKind};
use crate::components::{Sentence, Tone};
use crate::puzzle_api::search_view::{Call, Candidate, SearchView, Sketch, Stage, candidates};
use crate::puzzle_api::watch::{call_stack, ending, press_play};
use crate::puzzles::knight::KNIGHT;
use messages::board::{no_tour, pair};
use messages::{Grouped, Locale, counted};
use solver::Square;
use solver::engine::{Event, Outcome, Rejection, Snapshot};
use solver::puzzles::Setup;
use solver::puzzles::knight::{NoTour, Order, Walk, Workings};
use yew::prelude::*;

pub struct KnightSearch<'a> {
    pub setup: &'a Setup,
    pub walk: &'a Walk,
    pub order: Order,
    pub locale: Locale,
}

impl KnightSearch<'_> {
    fn path(&self, snapshot: &Snapshot) -> Vec<Square> {
        [self.setup.fixed(), &snapshot.path].concat()
    }

    /// The step number of the search's piece at `depth`.
    fn step_number(&self, depth: usize) -> usize {
        self.setup.fixed().len() + depth + 1
    }

    fn call_name(&self, square: Square, depth: usize) -> String {
        let (row, col) = (self.locale.index(square.row), self.locale.index(square.col));
        format!("visit({row}, {col}, {})", self.step_number(depth))
    }

    fn opening(&self) -> Sentence {
        let locale = self.locale;
        if let Some(reason) = NoTour::of(self.walk) {
            return Tone::Plain
                .says(no_tour(locale, reason))
                .then(locale, text::watch_it_fail(locale));
        }
        let idea = match self.order {
            Order::Clockwise => text::clockwise_idea(locale),
            Order::Warnsdorff => text::warnsdorff_idea(locale),
            Order::Edges => text::edges_idea(locale),
            Order::Custom(_) => text::custom_idea(locale),
        };
        let path = if self.setup.fixed().is_empty() { "" } else { text::path_stays(locale) };
        Tone::Plain.says(press_play(locale)).then(locale, idea).then(locale, path)
    }

    fn arrival(&self, snapshot: &Snapshot, square: Square) -> Sentence {
        let (locale, step) = (self.locale, self.step_number(snapshot.path.len() - 1));
        let workings = Workings::of(snapshot);
        let listed = &snapshot.levels[snapshot.path.len()].untried;
        let (tone, next) =
            match (listed.first(), scores(&workings, snapshot.path.len() - 1).first()) {
                _ if snapshot.next == Some(Event::Solution) => {
                    (Tone::Plain, text::last_square(locale).to_owned())
                }
                _ if step == self.walk.size().area() => {
                    (Tone::Conflict, text::does_not_close(locale).to_owned())
                }
                (None, _) => (Tone::Conflict, text::dead_end(locale).to_owned()),
                (Some(&first), score) => {
                    let count = counted(
                        locale,
                        listed.len() as u64,
                        ["candidate", "candidates", "个候选格"],
                    );
                    let first = pair(locale, first);
                    let next = match (score, self.order) {
                        (Some(score), Order::Warnsdorff) => {
                            text::fewest_unvisited(locale, &count, &first, score)
                        }
                        (Some(score), _) => text::fewest_on_board(locale, &count, &first, score),
                        (None, _) => text::first_in_order(locale, &count, &first),
                    };
                    (Tone::Plain, next)
                }
            };
        tone.says(text::stepped(locale, &step, &pair(locale, square))).then(locale, &next)
    }

    fn backtrack(&self, snapshot: &Snapshot, square: Square) -> Sentence {
        let locale = self.locale;
        let next = match (snapshot.path.last(), snapshot.next) {
            (Some(&back), Some(Event::Place(next))) => {
                text::back_and_on(locale, &pair(locale, back), &pair(locale, next))
            }
            (Some(&back), _) => text::back_and_stuck(locale, &pair(locale, back)),
            (None, _) if self.setup.fixed().is_empty() => text::all_zeros(locale).to_owned(),
            (None, _) => String::new(),
        };
        Tone::Plain.says(text::reset(locale, &pair(locale, square))).then(locale, &next)
    }
}

/// The scores that the call at `depth` gave its candidates.
fn scores(workings: &Workings, depth: usize) -> &[u8] {
    workings.scores.get(depth).map_or(&[], Vec::as_slice)
}

/// Replaces the numbers on the board with how often the search has stepped on each square.
fn show_visits(picture: &mut Picture, visits: &[u64]) {
    picture.add_heat(visits);
    picture.strokes.clear();
    for (cell, &count) in picture.cells.iter_mut().zip(visits) {
        cell.count = Some(count);
        cell.counted = Counted::Visits;
        cell.mark = None;
    }
}

impl SearchView for KnightSearch<'_> {
    fn draw(&self, snapshot: &Snapshot, stage: &Stage) -> Html {
        let workings = Workings::of(snapshot);
        let path = self.path(snapshot);
        let mut picture = Picture::of_path(&KNIGHT, self.walk.size(), &path);
        picture.cells.iter_mut().for_each(|cell| cell.step = cell.step.or(Some(0)));
        let depth = snapshot.path.len();
        let level = &snapshot.levels[depth];
        picture.mark(&level.untried, Mark::Legal);
        let scored = depth.checked_sub(1).map_or(&[][..], |caller| scores(&workings, caller));
        for (&square, &score) in level.untried.iter().zip(scored.iter().skip(level.tried.len())) {
            picture.cell(square).count = Some(score.into());
        }
        for branch in
            level.tried.iter().filter(|branch| matches!(branch.outcome, Outcome::Explored { .. }))
        {
            picture.mark(&[branch.square], Mark::Explored);
        }
        match snapshot.event {
            Some(Event::Backtrack(square)) => picture.mark(&[square], Mark::Reset),
            Some(Event::Solution) if self.walk.closed() => {
                picture.add_stroke(StrokeKind::Guide, &[path[path.len() - 1], path[0]])
            }
            _ => {}
        }
        if stage.shows_heat {
            show_visits(&mut picture, &workings.visits);
        }
        stage.board(picture)
    }

    fn sentence(&self, snapshot: &Snapshot) -> Sentence {
        let sentence = match snapshot.event {
            Some(Event::Place(square)) => self.arrival(snapshot, square),
            Some(Event::Backtrack(square)) => self.backtrack(snapshot, square),
            Some(_) => {
                Tone::Success.says(text::tour(self.locale, &Grouped(snapshot.counters.solutions)))
            }
            None => self.opening(),
        };
        if snapshot.next.is_none() {
            ending(self.locale, sentence, snapshot, self.setup.goal)
        } else {
            sentence
        }
    }

    fn data(&self, _: &Snapshot, _: &Callback<Option<[Square; 2]>>) -> (Html, u8) {
        (Html::default(), 0)
    }

    fn calls(&self, snapshot: &Snapshot, most: usize) -> (&'static str, Vec<Call>) {
        let workings = Workings::of(snapshot);
        let returning = match snapshot.event {
            Some(Event::Backtrack(square)) => Some(Call {
                depth: snapshot.path.len(),
                name: self.call_name(square, snapshot.path.len()),
                variables: "return".to_owned(),
                candidates: Vec::new(),
                is_running: true,
            }),
            _ => None,
        };
        let running = returning.is_none().then_some(snapshot.path.len());
        let call = |(depth, &square): (usize, &Square)| {
            let scores = scores(&workings, depth);
            let listed =
                candidates(&snapshot.levels[depth + 1], snapshot.counters.step).enumerate();
            let candidates: Vec<Candidate> = listed
                .map(|(place, (square, state))| Candidate {
                    label: Some(self.node_name(square)),
                    score: scores.get(place).copied(),
                    state,
                })
                .collect();
            let variables = if candidates.is_empty() { "[]" } else { "" }.to_owned();
            Call {
                depth,
                name: self.call_name(square, depth),
                variables,
                candidates,
                is_running: running == Some(depth + 1),
            }
        };
        let waiting = snapshot.path.iter().enumerate().rev().map(call);
        (call_stack(self.locale), returning.into_iter().chain(waiting).take(most).collect())
    }

    fn level_name(&self, depth: usize) -> String {
        text::step(self.locale, &self.step_number(depth))
    }

    fn node_name(&self, square: Square) -> String {
        format!("{},{}", self.locale.index(square.row), self.locale.index(square.col))
    }

    fn sketch(&self, path: &[Square]) -> Option<Sketch> {
        Sketch::of_path(self.walk.size(), Vec::new(), [self.setup.fixed(), path].concat())
    }

    fn choice_name(&self, square: Square) -> String {
        messages::board::pair(self.locale, square)
    }

    /// The knight lists only squares that it may step on, so nothing is rejected.
    fn explain(&self, square: Square, _: Rejection) -> String {
        pair(self.locale, square)
    }
}
