//! A puzzle's part in Play.

mod table;
pub mod text;
mod turn;
pub mod typed;

use crate::components::board::{Board, Picture};
use crate::components::{Sentence, Tone};
use crate::link::{Link, Settings};
use messages::Locale;
use solver::Square;
pub use table::{Table, TableProps};
use yew::prelude::*;

#[cfg(test)]
pub use turn::play_all;
pub use turn::{Outcome, Turn, can_clear, take_turn};

pub trait PlayUi {
    fn table(&self, props: TableProps) -> Html;
    /// The board alone, for a lesson.
    fn lesson_board(
        &self,
        locale: Locale,
        link: &Link,
        outcome: &Outcome,
        on_turn: &Callback<Turn>,
    ) -> LessonBoard;
    /// The preferences that a teacher can set for it.
    fn aids(&self) -> Vec<Aid>;
}

pub struct LessonBoard {
    pub board: Html,
    pub sentence: Sentence,
}

impl LessonBoard {
    pub fn on_grid(
        locale: Locale,
        picture: Picture,
        sentence: Sentence,
        on_pick: Callback<Square>,
    ) -> Self {
        let class = classes!((sentence.tone == Tone::Success).then_some("won"));
        Self { board: html! { <Board {picture} {locale} {class} {on_pick} /> }, sentence }
    }
}

pub struct Aid {
    pub label: fn(Locale) -> &'static str,
    pub setting: fn(&mut Settings) -> &mut Option<bool>,
    /// Whether it is a hint, and so goes when hints are off.
    pub is_hint: bool,
}
