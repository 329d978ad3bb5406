//! How the knight's search is drawn.

mod move_order;
mod start_map;
pub mod text;

pub use move_order::move_order;
pub use start_map::StartMap;

use super::subject::{Call, Candidate, Subject, candidates};
use super::text::{call_stack, ending, press_play};
use crate::components::board::{Mark, Picture, StrokeKind};
use crate::components::{Sentence, Tone};
use messages::board::{no_tour, pair};
use messages::{Grouped, Voice, counted};
use solver::Square;
use solver::knight::{NoTour, Order, Walk};
use solver::search::{Detail, Event, Outcome, Rejection, Setup, Snapshot};
use yew::prelude::*;

pub struct Knight<'a> {
    pub setup: &'a Setup,
    pub walk: &'a Walk,
    pub order: Order,
    pub voice: Voice,
}

impl Knight<'_> {
    fn path(&self, snapshot: &Snapshot) -> Vec<Square> {
        [self.setup.fixed(), &snapshot.path].concat()
    }

    /// The step number of the search's piece at `depth`.
    fn step_number(&self, depth: usize) -> usize {
        self.setup.fixed().len() + depth + 1
    }

    fn call_name(&self, square: Square, depth: usize) -> String {
        let (row, col) = (self.voice.index(square.row), self.voice.index(square.col));
        format!("visit({row}, {col}, {})", self.step_number(depth))
    }

    fn opening(&self) -> Sentence {
        let voice = self.voice;
        if let Some(reason) = NoTour::of(self.walk) {
            return Tone::Plain
                .says(no_tour(voice, reason))
                .then(voice, text::watch_it_fail(voice));
        }
        let idea = match self.order {
            Order::Clockwise => text::clockwise_idea(voice),
            Order::Warnsdorff => text::warnsdorff_idea(voice),
            Order::Edges => text::edges_idea(voice),
            Order::Custom(_) => text::custom_idea(voice),
        };
        let path = if self.setup.fixed().is_empty() { "" } else { text::path_stays(voice) };
        Tone::Plain.says(press_play(voice)).then(voice, idea).then(voice, path)
    }

    fn arrival(&self, snapshot: &Snapshot, square: Square) -> Sentence {
        let (voice, step) = (self.voice, self.step_number(snapshot.path.len() - 1));
        let listed = &snapshot.levels[snapshot.path.len()].untried;
        let (tone, next) = match (listed.first(), scores(snapshot, snapshot.path.len() - 1).first())
        {
            _ if snapshot.next == Some(Event::Solution) => {
                (Tone::Plain, text::last_square(voice).to_owned())
            }
            _ if step == self.walk.size().area() => {
                (Tone::Conflict, text::does_not_close(voice).to_owned())
            }
            (None, _) => (Tone::Conflict, text::dead_end(voice).to_owned()),
            (Some(&first), score) => {
                let count =
                    counted(voice, listed.len() as u64, ["candidate", "candidates", "个候选格"]);
                let first = pair(voice, first);
                let next = match (score, self.order) {
                    (Some(score), Order::Warnsdorff) => {
                        text::fewest_unvisited(voice, &count, &first, score)
                    }
                    (Some(score), _) => text::fewest_on_board(voice, &count, &first, score),
                    (None, _) => text::first_in_order(voice, &count, &first),
                };
                (Tone::Plain, next)
            }
        };
        tone.says(text::stepped(voice, &step, &pair(voice, square))).then(voice, &next)
    }

    fn backtrack(&self, snapshot: &Snapshot, square: Square) -> Sentence {
        let voice = self.voice;
        let next = match (snapshot.path.last(), snapshot.next) {
            (Some(&back), Some(Event::Place(next))) => {
                text::back_and_on(voice, &pair(voice, back), &pair(voice, next))
            }
            (Some(&back), _) => text::back_and_stuck(voice, &pair(voice, back)),
            (None, _) if self.setup.fixed().is_empty() => text::all_zeros(voice).to_owned(),
            (None, _) => String::new(),
        };
        Tone::Plain.says(text::reset(voice, &pair(voice, square))).then(voice, &next)
    }
}

/// The scores that the call at `depth` gave its candidates.
fn scores(snapshot: &Snapshot, depth: usize) -> &[u8] {
    match &snapshot.detail {
        Detail::Knight { scores, .. } => scores.get(depth).map_or(&[], Vec::as_slice),
        _ => &[],
    }
}

/// Replaces the numbers on the board with how often the search has stepped on each square.
pub fn show_visits(picture: &mut Picture, snapshot: &Snapshot) {
    if let Detail::Knight { visits, .. } = &snapshot.detail {
        picture.add_heat(visits);
        picture.strokes.clear();
        for (cell, &count) in picture.cells.iter_mut().zip(visits) {
            (cell.count, cell.mark) = (Some(count), None);
        }
    }
}

impl Subject for Knight<'_> {
    fn picture(&self, snapshot: &Snapshot) -> Picture {
        let path = self.path(snapshot);
        let mut picture = Picture::of_path(self.walk.size(), &path);
        picture.cells.iter_mut().for_each(|cell| cell.step = cell.step.or(Some(0)));
        let depth = snapshot.path.len();
        let level = &snapshot.levels[depth];
        picture.mark(&level.untried, Mark::Legal);
        let scored = depth.checked_sub(1).map_or(&[][..], |caller| scores(snapshot, caller));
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
        picture
    }

    fn sentence(&self, snapshot: &Snapshot) -> Sentence {
        let sentence = match snapshot.event {
            Some(Event::Place(square)) => self.arrival(snapshot, square),
            Some(Event::Backtrack(square)) => self.backtrack(snapshot, square),
            Some(_) => {
                Tone::Success.says(text::tour(self.voice, &Grouped(snapshot.counters.solutions)))
            }
            None => self.opening(),
        };
        if snapshot.next.is_none() {
            ending(self.voice, sentence, snapshot, self.setup.goal)
        } else {
            sentence
        }
    }

    fn data(&self, _: &Snapshot, _: &Callback<Option<[Square; 2]>>) -> (Html, u8) {
        (Html::default(), 0)
    }

    fn calls(&self, snapshot: &Snapshot, most: usize) -> (&'static str, Vec<Call>) {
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
            let scores = scores(snapshot, depth);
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
        (call_stack(self.voice), returning.into_iter().chain(waiting).take(most).collect())
    }

    fn level_name(&self, depth: usize) -> String {
        text::step(self.voice, &self.step_number(depth))
    }

    fn node_name(&self, square: Square) -> String {
        format!("{},{}", self.voice.index(square.row), self.voice.index(square.col))
    }

    /// The knight lists only squares that it may step on, so nothing is rejected.
    fn explain(&self, square: Square, _: Rejection) -> String {
        pair(self.voice, square)
    }
}
