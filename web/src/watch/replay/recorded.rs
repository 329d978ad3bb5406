//! How a recorded search is drawn. It may break any rule, so nothing is taken for granted.

use super::text;
use crate::components::board::{Mark, Picture, Standing};
use crate::components::{Sentence, Tone};
use crate::watch::subject::{Call, Subject};
use crate::watch::text::{call_stack, press_play};
use messages::board::{conflict, pair};
use messages::{Grouped, Voice};
use solver::Square;
use solver::queens::{Conflict, conflicts};
use solver::search::{Course, Detail, Event, Outcome, Recording, Rejection, Snapshot};
use yew::prelude::*;

pub struct Recorded<'a> {
    pub recording: &'a Recording,
    pub voice: Voice,
}

fn abandoned(snapshot: &Snapshot) -> &[Square] {
    match &snapshot.detail {
        Detail::Abandoned(squares) => squares,
        _ => &[],
    }
}

impl Recorded<'_> {
    fn clash(&self, snapshot: &Snapshot) -> Option<Conflict> {
        conflicts(&snapshot.path).last().filter(|_| self.recording.course != Course::Tour)
    }
}

impl Subject for Recorded<'_> {
    fn picture(&self, snapshot: &Snapshot) -> Picture {
        let size = self.recording.size;
        if self.recording.course == Course::Tour {
            let mut picture = Picture::of_path(size, &snapshot.path);
            picture.mark(abandoned(snapshot), Mark::Trouble);
            return picture;
        }
        let mut picture = Picture::of_queens(size.rows, &snapshot.path);
        for &square in abandoned(snapshot) {
            picture.add_queen(size.index(square) as u16, square, Standing::Placed);
            picture.pieces.last_mut().into_iter().for_each(|piece| piece.in_conflict = true);
        }
        for branch in &snapshot.levels[snapshot.active_level()].tried {
            if matches!(branch.outcome, Outcome::Pruned(_)) && branch.step < snapshot.counters.step
            {
                picture.mark(&[branch.square], Mark::Pruned);
            }
        }
        if let Some(Event::Check(square, rejection)) = snapshot.event {
            picture.add_queen(size.index(square) as u16, square, Standing::Ghost);
            if let Some(Rejection::AttackedBy(queen)) = rejection {
                Conflict::between(square, queen)
                    .into_iter()
                    .for_each(|clash| picture.add_conflict(clash));
            }
        }
        // A piece's key is its square, and a broken search may put two on one.
        picture.pieces.iter_mut().zip(0..).for_each(|(piece, index): (_, u16)| {
            if snapshot.path.iter().take(index.into()).any(|&square| square == piece.square) {
                piece.key = size.area() as u16 + index;
            }
        });
        picture
    }

    fn sentence(&self, snapshot: &Snapshot) -> Sentence {
        let voice = self.voice;
        let at = |square| pair(voice, square);
        let with_clash = |text: String, tone: Tone| match self.clash(snapshot) {
            Some(clash) => Tone::Conflict.says(text).then(voice, &conflict(voice, clash)),
            None => tone.says(text),
        };
        match snapshot.event {
            Some(Event::Check(square, Some(why))) => Tone::Conflict.says(self.explain(square, why)),
            Some(Event::Check(square, None)) => Tone::Plain.says(text::passes(voice, &at(square))),
            Some(Event::Place(square)) => with_clash(text::placed(voice, &at(square)), Tone::Plain),
            Some(Event::Backtrack(square)) if abandoned(snapshot).contains(&square) => {
                Tone::Conflict.says(text::left_behind(voice, &at(square)))
            }
            Some(Event::Backtrack(square)) => Tone::Plain.says(text::removed(voice, &at(square))),
            Some(_) => {
                with_clash(text::full(voice, &Grouped(snapshot.counters.solutions)), Tone::Success)
            }
            None => Tone::Plain.says(press_play(voice)),
        }
    }

    fn data(&self, _: &Snapshot, _: &Callback<Option<[Square; 2]>>) -> (Html, u8) {
        (Html::default(), 0)
    }

    fn calls(&self, snapshot: &Snapshot, most: usize) -> (&'static str, Vec<Call>) {
        let call = |(depth, &square): (usize, &Square)| Call {
            depth,
            name: self.level_name(depth),
            variables: pair(self.voice, square),
            candidates: Vec::new(),
            is_running: depth + 1 == snapshot.path.len(),
        };
        (
            call_stack(self.voice),
            snapshot.path.iter().enumerate().rev().take(most).map(call).collect(),
        )
    }

    fn level_name(&self, depth: usize) -> String {
        let line = self.voice.index(depth as u16);
        match self.recording.course {
            Course::Rows => crate::watch::queens::text::row(self.voice, &line),
            Course::Columns => crate::watch::queens::text::column(self.voice, &line),
            Course::Tour => crate::watch::knight::text::step(self.voice, &(depth + 1)),
        }
    }

    fn node_name(&self, square: Square) -> String {
        let (row, col) = (self.voice.index(square.row), self.voice.index(square.col));
        match self.recording.course {
            Course::Rows => col.to_string(),
            Course::Columns => row.to_string(),
            Course::Tour => format!("{row},{col}"),
        }
    }

    fn explain(&self, square: Square, rejection: Rejection) -> String {
        let Rejection::AttackedBy(queen) = rejection else { return String::new() };
        Conflict::between(square, queen)
            .map(|clash| conflict(self.voice, clash))
            .unwrap_or_default()
    }
}
