//! What each puzzle gives the views, and the parts that it builds that from. It names no puzzle.

pub mod check;
pub mod play;
pub mod practice;
pub mod recorded;
pub mod search_view;
pub mod slots;
pub mod solutions;
pub mod watch;

use crate::components::{self, stepper};
use crate::link::Link;
use crate::state::{Action, App};
use check::CheckUi;
use messages::{Lang, Locale};
use play::PlayUi;
use practice::Practising;
use solutions::SolutionsUi;
use solver::keys::BadValue;
use solver::puzzle_api::{Algo, Instance};
use solver::{MAX_SIDE, Size, Square};
use watch::WatchUi;
use yew::prelude::*;

/// A puzzle's half of the page. Its rules and link keys are in `solver`.
pub trait PuzzleUi: PlayUi + WatchUi + SolutionsUi + CheckUi {
    fn name(&self, locale: Locale) -> &'static str;
    /// Its picture in the menu of puzzles: an SVG path on a 100 × 100 square, filled even-odd.
    fn emblem(&self) -> &'static str;
    fn algo_name(&self, locale: Locale, algo: Algo) -> &'static str;
    /// The controls that choose the board.
    fn board_controls(&self, app: &App) -> Html;
    /// Why a link's value for one of its keys cannot be used, where it can say more than that.
    fn why_bad(&self, locale: Locale, bad: &BadValue) -> Option<String>;
    /// The text of one of its lessons, in the format that docs/practice.md gives.
    fn lesson(&self, number: u16, lang: Lang) -> &'static str;
    /// The starting position that a teacher composes in Share.
    fn position_board(&self, locale: Locale, link: &Link, on_pick: Callback<Square>) -> Html;
    /// A click on that picture.
    fn pick_position(&self, link: &mut Link, square: Square);
    fn practising(&self) -> Practising;
    /// What a solution of this board is, for an assignment.
    fn task(&self, locale: Locale, instance: &Instance) -> String;
    /// How `Rules::program_input` is laid out, and a way to print an answer.
    fn program_terms(&self, locale: Locale) -> &'static str;
}

/// A lesson's text in the reader's language. One that lacks a language does not compile.
macro_rules! lesson_text {
    ($number:literal, $lang:expr) => {
        match $lang {
            messages::Lang::En => include_str!(concat!("lessons/", $number, ".en.txt")),
            messages::Lang::Zh => include_str!(concat!("lessons/", $number, ".zh.txt")),
        }
    };
}

pub(crate) use lesson_text;

/// Chooses the side of a square board.
pub fn square_boards(app: &App) -> Html {
    let (locale, Size { rows, cols }) = (app.locale, app.link.instance.size);
    stepper(
        locale,
        components::text::board_size(locale),
        rows,
        1..=MAX_SIDE,
        format!("× {cols}"),
        &resize(app).reform(Size::square),
    )
}

pub fn resize(app: &App) -> Callback<Size> {
    let link = app.link.clone();
    app.dispatch.reform(move |size| Action::ChangeBoard(link.rules().resized(&link.instance, size)))
}
