//! The controls that choose the board.

use super::{field, menu, segmented, select, text};
use crate::link::{Lock, Puzzle};
use crate::state::{Action, App};
use solver::search::Target;
use solver::{MAX_SIDE, Size};
use yew::prelude::*;

pub fn board_size(app: &App) -> Html {
    board_choices(app, Html::default())
}

/// `more` joins the knight's menu.
pub fn board_choices(app: &App, more: Html) -> Html {
    if !app.link.allows(Lock::Board) {
        return Html::default();
    }
    let (voice, puzzle, Size { rows, cols }) = (app.voice, app.link.puzzle, app.link.size);
    let resize = app.dispatch.reform(Action::Resize);
    let sides = |label: &dyn Fn(u16) -> String| -> Vec<(u16, AttrValue)> {
        (1..=MAX_SIDE).map(|side| (side, label(side).into())).collect()
    };
    let boards = sides(&|side| text::board(voice, &side, &side));
    let side = if rows == cols { rows } else { 0 };
    let square = select(text::board_size(voice), &boards, side, &resize.reform(Size::square));
    if puzzle == Puzzle::Queens {
        return square;
    }
    let lengths = sides(&|side| side.to_string());
    let length =
        |name, value, change: Callback<u16>| field(name, select(name, &lengths, value, &change));
    let kinds = [(false, text::open_tour(voice).into()), (true, text::closed_tour(voice).into())];
    let change_kind = app.edit(|link, closed| (link.closed, link.at) = (closed, Target::Step(0)));
    let kind = text::tour_kind(voice);
    let body = html! {
        <>
            { field(text::square_board(voice), square) }
            <div class="row">
                { length(text::rows(voice), rows, resize.reform(move |rows| Size::new(rows, cols))) }
                { length(text::columns(voice), cols, resize.reform(move |cols| Size::new(rows, cols))) }
            </div>
            { field(kind, segmented(kind, &kinds, app.link.closed, &change_kind)) }
            { more }
        </>
    };
    let name = if app.link.closed { text::closed_board } else { text::board };
    menu("", name(voice, &rows, &cols).into(), body)
}
