//! The menu that chooses the board, the kind of tour and, in Watch, the start.

use super::watch;
use crate::components::text::{board, columns, rows};
use crate::components::{field, menu, segmented, select, stepper};
use crate::link::View;
use crate::puzzle_api::{resize, square_boards};
use crate::state::App;
use messages::phrases;
use solver::puzzles::knight::{is_closed, set_closed};
use solver::{MAX_SIDE, Size, Square};
use yew::prelude::*;

pub fn board_menu(app: &App) -> Html {
    let (locale, link, resize) = (app.locale, &app.link, resize(app));
    let size = link.instance.size;
    let length = |name, value, change: Callback<u16>| {
        field(name, stepper(locale, name, value, 1..=MAX_SIDE, String::new(), &change))
    };
    let kinds = [(false, open_tour(locale).into()), (true, closed_tour(locale).into())];
    let change_kind = app.restart(|link, closed| set_closed(&mut link.instance, closed));
    let (kind, closed) = (tour_kind(locale), is_closed(&link.instance));
    let has_start = link.view == View::Watch && !(link.has_position() && link.from_position);
    let body = html! {
        <>
            { field(square_board(locale), square_boards(app)) }
            <div class="row">
                { length(rows(locale), size.rows, resize.reform(move |rows| Size { rows, ..size })) }
                { length(columns(locale), size.cols, resize.reform(move |cols| Size { cols, ..size })) }
            </div>
            { field(kind, segmented(kind, &kinds, closed, &change_kind)) }
            { if has_start { start_fields(app) } else { Html::default() } }
        </>
    };
    let name = if closed { closed_board } else { board };
    menu("", name(locale, &size.rows, &size.cols).into(), body)
}

fn start_fields(app: &App) -> Html {
    let (locale, size, start) = (app.locale, app.link.instance.size, app.link.first_square());
    let move_to = app.choose_start();
    let axis = |name, length: u16, value, change: Callback<u16>| {
        let indices: Vec<(u16, AttrValue)> =
            (0..length).map(|index| (index, locale.index(index).to_string().into())).collect();
        field(name, select(name, &indices, value, &change))
    };
    html! {
        <div class="row">
            { axis(watch::text::start_row(locale), size.rows, start.row, move_to.reform(move |row| Square { row, ..start })) }
            { axis(watch::text::start_column(locale), size.cols, start.col, move_to.reform(move |col| Square { col, ..start })) }
        </div>
    }
}

phrases! {
    closed_board(rows, cols): "Closed {rows} × {cols}", "闭合 {rows} × {cols}";
    square_board: "Square board", "正方形棋盘";
    tour_kind: "Kind of tour", "周游类型";
    open_tour: "End anywhere", "终点不限";
    closed_tour: "Closed tour", "闭合回路";
}
