//! The editor for the student's own order of the eight moves.

use super::text;
use crate::components::{Icon, icon_button, menu};
use crate::puzzles::knight::move_diagram::move_diagram;
use crate::state::App;
use solver::puzzles::knight::{MOVES, MoveOrder, move_order, set_move_order};
use yew::prelude::*;

pub fn editor(app: &App) -> Html {
    let (locale, indices) = (app.locale, move_order(&app.link.search_keys).indices());
    let exchange = |place: usize, other: Option<usize>| {
        let mut indices = indices;
        indices.swap(place, other.filter(|&other| other < MOVES.len())?);
        let order = MoveOrder::new(indices)?;
        Some(app.restart(move |link, ()| set_move_order(&mut link.search_keys, order)))
    };
    // Rows keep their moves and only the ranks change, so the focus never has to follow a row.
    let entry = |(&(down, across), index): (&(i16, i16), u8)| {
        let place = indices.iter().position(|&other| other == index).unwrap_or(0);
        let name = text::offset(locale, &format!("{down:+}"), &format!("{across:+}"));
        html! {
            <li style={format!("order:{place}")}>
                <b>{ place + 1 }</b>
                <span>{ name.clone() }</span>
                { icon_button(Icon::Back, &text::earlier(locale, &name), exchange(place, place.checked_sub(1))) }
                { icon_button(Icon::Forward, &text::later(locale, &name), exchange(place, Some(place + 1))) }
            </li>
        }
    };
    let body = html! {
        <div class="move-order">
            { move_diagram(indices.map(|index| MOVES[usize::from(index)])) }
            <ul>{ for MOVES.iter().zip(0..).map(entry) }</ul>
        </div>
    };
    menu("", text::reorder(locale).into(), body)
}
