//! The knight's tour in the page.

mod board_menu;
mod check;
mod listing;
mod move_diagram;
mod play;
mod practice;
mod solutions;
mod watch;

use crate::components::board::{Board, Picture, PieceKind};
use crate::link::Link;
use crate::puzzle_api::practice::Practising;
use crate::puzzle_api::{PuzzleUi, lesson_text};
use crate::state::App;
use messages::{Lang, Locale};
use protocol::Request;
use solver::keys::{BadValue, OwnKeys};
use solver::puzzle_api::Instance;
use solver::puzzle_api::{Algo, Searches};
use solver::puzzles::Puzzle;
use solver::puzzles::knight::{Knight, Order, Question, Walk, walk};
use solver::{Encoded, Square};
use yew::prelude::*;

pub struct KnightUi;

static KNIGHT: PieceKind = PieceKind {
    id: "knight",
    outline: "M31 72C32 58 46 56 47 43C42 48 37 48 32 54C27 59 18 56 18 49C19 43 28 33 33 25L34 12\
                 L43 19L49 11L54 20C72 25 78 46 75 72ZM29 77H77A4 4 0 0 1 77 86H29A4 4 0 0 1 29 77Z\
                 M38 31A2.5 2.5 0 1 0 38.1 31Z",
    name: |locale, _| piece_name(locale),
};

impl PuzzleUi for KnightUi {
    fn name(&self, locale: Locale) -> &'static str {
        puzzle_name(locale)
    }

    fn emblem(&self) -> &'static str {
        KNIGHT.outline
    }

    fn task(&self, locale: Locale, instance: &Instance) -> String {
        let from = instance
            .start
            .map(|start| set_start(locale, &messages::board::pair(locale, start)))
            .unwrap_or_default();
        let closing =
            if solver::puzzles::knight::is_closed(instance) { set_closed(locale) } else { "" };
        messages::sentences(locale, &[set_task(locale), &from, closing])
    }

    fn program_terms(&self, locale: Locale) -> &'static str {
        program_terms(locale)
    }

    fn practising(&self) -> Practising {
        Practising::OnGrid(&KnightUi)
    }

    fn algo_name(&self, locale: Locale, algo: Algo) -> &'static str {
        match Knight::method(algo, &OwnKeys::default()) {
            Order::Clockwise => watch::text::clockwise(locale),
            Order::Warnsdorff => watch::text::warnsdorff(locale),
            Order::Edges => watch::text::edges(locale),
            Order::Custom(_) => watch::text::custom(locale),
        }
    }

    fn board_controls(&self, app: &App) -> Html {
        board_menu::board_menu(app)
    }

    fn why_bad(&self, _: Locale, _: &BadValue) -> Option<String> {
        None
    }

    fn lesson(&self, number: u16, lang: Lang) -> &'static str {
        if number == 7 { lesson_text!(7, lang) } else { lesson_text!(8, lang) }
    }

    fn position_board(&self, locale: Locale, link: &Link, on_pick: Callback<Square>) -> Html {
        let picture = Picture::of_path(&KNIGHT, link.instance.size, &link.position.path);
        html! { <Board {picture} {locale} {on_pick} /> }
    }

    /// Cuts the path back to before the square, or else moves there if that is legal.
    fn pick_position(&self, link: &mut Link, square: Square) {
        let is_legal = walk_of(link).push(square).is_ok();
        let path = &mut link.position.path;
        match path.iter().position(|&step| step == square) {
            Some(index) => path.truncate(index),
            None if is_legal => path.push(square),
            None => {}
        }
        link.instance.start = path.first().copied();
    }
}

/// The student's path.
fn walk_of(link: &Link) -> Walk {
    walk(&link.instance, &link.position.path)
}

fn ask(question: &Question) -> Request {
    Request::Puzzle(Puzzle::Knight, Encoded::of(question))
}

messages::phrases! {
    puzzle_name: "Knight", "马踏棋盘";
    piece_name: "knight", "马";
    program_terms:
        "The input is the side (or the rows and the columns, if they differ), and then the start’s row and column, from 0. Print a tour as a grid of step numbers, or as its squares.",
        "输入是棋盘边长（长方形棋盘则是行数和列数），然后是起点的行号和列号（从 0 开始）。路线可以输出成步数矩阵，也可以输出成坐标序列。";
    set_task: "**Take the knight to every square** exactly once.", "**让马走遍棋盘，**每格恰好走一次。";
    set_start(square): "It starts on {square}.", "起点是 {square}。";
    set_closed: "It must end one move from its start.", "终点要能一步跳回起点。";
}
