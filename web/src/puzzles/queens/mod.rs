//! N queens in the page.

mod check;
mod listing;
mod play;
mod practice;
mod solutions;
mod text;
mod variables;
mod watch;

use crate::components::CROWN;
use crate::components::board::{Board, Mark, Picture, PieceKind, Standing};
use crate::link::Link;
use crate::puzzle_api::practice::Practising;
use crate::puzzle_api::{PuzzleUi, lesson_text, square_boards};
use crate::state::App;
use messages::{Lang, Locale};
use protocol::Request;
use solver::keys::BadValue;
use solver::puzzle_api::Algo;
use solver::puzzle_api::Instance;
use solver::puzzles::Puzzle;
use solver::puzzles::queens::{Algorithm, Givens, Question, conflicts, givens};
use solver::{Encoded, Size, Square};
use yew::prelude::*;

pub struct QueensUi;

static QUEEN: PieceKind = PieceKind {
    id: "queen",
    outline: CROWN,
    name: |locale, standing| {
        if standing == Standing::Fixed { text::fixed_queen(locale) } else { text::queen(locale) }
    },
};

impl PuzzleUi for QueensUi {
    fn name(&self, locale: Locale) -> &'static str {
        text::name(locale)
    }

    fn emblem(&self) -> &'static str {
        CROWN
    }

    fn task(&self, locale: Locale, instance: &Instance) -> String {
        text::set_task(locale, &instance.size.rows)
    }

    fn program_terms(&self, locale: Locale) -> &'static str {
        text::program_terms(locale)
    }

    fn practising(&self) -> Practising {
        Practising::OnGrid(&QueensUi)
    }

    fn algo_name(&self, locale: Locale, algo: Algo) -> &'static str {
        match Algorithm::named(algo) {
            Algorithm::Scan => watch::text::scan(locale),
            Algorithm::Swap => watch::text::permutations(locale),
            Algorithm::Flags => watch::text::flags(locale),
            Algorithm::Loop => watch::text::looping(locale),
            Algorithm::Brute => watch::text::brute(locale),
            Algorithm::Bits => watch::text::bits(locale),
            Algorithm::Forward => watch::text::forward(locale),
        }
    }

    fn board_controls(&self, app: &App) -> Html {
        square_boards(app)
    }

    fn why_bad(&self, _: Locale, _: &BadValue) -> Option<String> {
        None
    }

    fn lesson(&self, number: u16, lang: Lang) -> &'static str {
        match number {
            1 => lesson_text!(1, lang),
            2 => lesson_text!(2, lang),
            3 => lesson_text!(3, lang),
            4 => lesson_text!(4, lang),
            5 => lesson_text!(5, lang),
            16 => lesson_text!(16, lang),
            17 => lesson_text!(17, lang),
            18 => lesson_text!(18, lang),
            _ => lesson_text!(6, lang),
        }
    }

    fn position_board(&self, locale: Locale, link: &Link, on_pick: Callback<Square>) -> Html {
        let mut picture = queens_picture(link.instance.size.rows, &link.pieces());
        picture.mark(&link.position.blocked, Mark::Blocked);
        html! { <Board {picture} {locale} {on_pick} /> }
    }

    /// Takes away what is on the square, or else adds a queen.
    fn pick_position(&self, link: &mut Link, square: Square) {
        let Link { instance, position, .. } = link;
        let is_empty = ![&instance.fixed, &position.blocked, &position.placed]
            .iter()
            .any(|list| list.contains(&square));
        for list in [&mut instance.fixed, &mut position.blocked, &mut position.placed] {
            list.retain(|&other| other != square);
        }
        if is_empty {
            position.placed.push(square);
        }
    }
}

/// Queens with every conflict between them drawn.
fn queens_picture(n: u16, queens: &[Square]) -> Picture {
    let mut picture = Picture::empty(Size::square(n));
    for &queen in queens {
        picture.add_piece(&QUEEN, picture.size.index(queen) as u16, queen, Standing::Placed);
    }
    for conflict in conflicts(queens) {
        picture.add_clash(conflict.a, conflict.b);
    }
    picture
}

/// The fixed queens and the blocked squares, without the student's queens.
fn givens_of(link: &Link) -> Givens {
    givens(&link.instance, &link.position)
}

fn ask(question: &Question) -> Request {
    Request::Puzzle(Puzzle::Queens, Encoded::of(question))
}
