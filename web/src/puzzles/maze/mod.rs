//! The maze in the page.

mod check;
mod editor;
mod listing;
mod maze_menu;
mod picture;
mod play;
mod practice;
mod solutions;
mod text;
mod watch;

use crate::components::board::Board;
use crate::link::Link;
use crate::puzzle_api::lesson_text;
use crate::puzzle_api::practice::Practising;
use crate::puzzles::PuzzleUi;
use crate::state::App;
use messages::{Lang, Locale};
use solver::Square;
use solver::keys::BadValue;
use solver::puzzle_api::Instance;
use solver::puzzle_api::{Algo, Position};
use solver::puzzles::maze::{Pasted, Strategy, instance_of, maze_of};
use yew::prelude::*;

pub struct MazeUi;

impl PuzzleUi for MazeUi {
    fn name(&self, locale: Locale) -> &'static str {
        text::name(locale)
    }

    fn emblem(&self) -> &'static str {
        "M10 10h80v58h-7V17H34v15h-7V17H17v15h-7zM10 48h24v20h-7V55H17v28h73v7H10zM46 29h26v7H53v12h19v35h-7V55H46z"
    }

    fn task(&self, locale: Locale, _: &Instance) -> String {
        play::task(locale).to_owned()
    }

    fn program_terms(&self, locale: Locale) -> &'static str {
        text::program_terms(locale)
    }

    fn practising(&self) -> Practising {
        Practising::OnGrid(&MazeUi)
    }

    fn algo_name(&self, locale: Locale, algo: Algo) -> &'static str {
        if algo == Strategy::KEEP { text::keep_marks(locale) } else { text::unmark(locale) }
    }

    fn board_controls(&self, app: &App) -> Html {
        html! { <maze_menu::MazeMenu app={app.clone()} /> }
    }

    fn why_bad(&self, locale: Locale, bad: &BadValue) -> Option<String> {
        if bad.key != "maze" {
            return None;
        }
        Pasted::read(&bad.value).err().map(|cause| text::bad_maze(locale, cause))
    }

    fn lesson(&self, _: u16, lang: Lang) -> &'static str {
        lesson_text!(9, lang)
    }

    fn position_board(&self, locale: Locale, link: &Link, on_pick: Callback<Square>) -> Html {
        let picture = picture::of_path(&maze_of(&link.instance), &link.position.path);
        html! { <Board {picture} {locale} {on_pick} /> }
    }

    /// A teacher lays out the maze itself, so a click makes or removes a wall.
    fn pick_position(&self, link: &mut Link, square: Square) {
        let mut maze = maze_of(&link.instance);
        maze.set_wall(square, !maze.is_wall(square));
        link.instance = instance_of(&maze);
        link.position = Position::default();
    }
}
