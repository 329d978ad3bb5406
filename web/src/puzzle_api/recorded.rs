//! How a recorded search is drawn. It may break any rule, so nothing is taken for granted.

use super::search_view::{Call, SearchView, Stage};
use super::watch::{call_stack, press_play};
use crate::components::board::Picture;
use crate::components::{Sentence, Tone};
use messages::board::pair;
use messages::{Grouped, Locale, phrases};
use solver::Square;
use solver::engine::{Event, Rejection, Snapshot};
use yew::prelude::*;

/// What a puzzle adds to the drawing of a recording.
pub trait RecordedRules {
    fn picture(&self, snapshot: &Snapshot) -> Picture;
    /// Why the last of these pieces may not stand together with one before it, if so.
    fn clash(&self, locale: Locale, pieces: &[Square]) -> Option<String>;
    fn level_name(&self, locale: Locale, depth: usize) -> String;
    fn node_name(&self, locale: Locale, square: Square) -> String;
}

pub struct Recorded<'a> {
    pub rules: Box<dyn RecordedRules + 'a>,
    pub locale: Locale,
}

/// The pieces that the search has returned from and not taken back.
pub fn abandoned(snapshot: &Snapshot) -> Vec<Square> {
    snapshot.detail.decode().unwrap_or_default()
}

impl SearchView for Recorded<'_> {
    fn draw(&self, snapshot: &Snapshot, stage: &Stage) -> Html {
        stage.board(self.rules.picture(snapshot))
    }

    fn sentence(&self, snapshot: &Snapshot) -> Sentence {
        let locale = self.locale;
        let at = |square| pair(locale, square);
        let with_clash = |text: String, tone: Tone| match self.rules.clash(locale, &snapshot.path) {
            Some(clash) => Tone::Conflict.says(text).then(locale, &clash),
            None => tone.says(text),
        };
        match snapshot.event {
            Some(Event::Check(square, Some(why))) => Tone::Conflict.says(self.explain(square, why)),
            Some(Event::Check(square, None)) => Tone::Plain.says(passes(locale, &at(square))),
            Some(Event::Place(square)) => with_clash(placed(locale, &at(square)), Tone::Plain),
            Some(Event::Backtrack(square)) if abandoned(snapshot).contains(&square) => {
                Tone::Conflict.says(left_behind(locale, &at(square)))
            }
            Some(Event::Backtrack(square)) => Tone::Plain.says(removed(locale, &at(square))),
            Some(_) => {
                with_clash(full(locale, &Grouped(snapshot.counters.solutions)), Tone::Success)
            }
            None => Tone::Plain.says(press_play(locale)),
        }
    }

    fn data(&self, _: &Snapshot, _: &Callback<Option<[Square; 2]>>) -> (Html, u8) {
        (Html::default(), 0)
    }

    fn calls(&self, snapshot: &Snapshot, most: usize) -> (&'static str, Vec<Call>) {
        let call = |(depth, &square): (usize, &Square)| Call {
            depth,
            name: self.level_name(depth),
            variables: pair(self.locale, square),
            candidates: Vec::new(),
            is_running: depth + 1 == snapshot.path.len(),
        };
        (
            call_stack(self.locale),
            snapshot.path.iter().enumerate().rev().take(most).map(call).collect(),
        )
    }

    fn level_name(&self, depth: usize) -> String {
        self.rules.level_name(self.locale, depth)
    }

    fn node_name(&self, square: Square) -> String {
        self.rules.node_name(self.locale, square)
    }

    fn choice_name(&self, square: Square) -> String {
        pair(self.locale, square)
    }

    fn explain(&self, square: Square, rejection: Rejection) -> String {
        let Rejection::ClashesWith(earlier) = rejection else { return String::new() };
        self.rules.clash(self.locale, &[earlier, square]).unwrap_or_default()
    }
}

phrases! {
    passes(square): "{square} passes this program’s test.", "{square} 通过了这个程序的检查。";
    placed(square): "A piece is placed on {square}.", "在 {square} 放下棋子。";
    removed(square): "The piece on {square} is taken back.", "撤销 {square} 上的棋子。";
    left_behind(square): "The call returns, and **{square} is not cleared**.", "调用返回了，但 **{square} 没有清除**。";
    full(number): "The board is full: the program’s answer {number}.", "棋盘放满了，这是程序得到的第 {number} 个结果。";
}
