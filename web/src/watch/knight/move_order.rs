//! The editor for the student's own order of the eight moves.

use super::text;
use crate::components::{Icon, icon_button, menu, rose};
use crate::state::App;
use solver::knight::{MOVES, MoveOrder};
use solver::search::Target;
use yew::prelude::*;

pub fn move_order(app: &App) -> Html {
    let (voice, indices) = (app.voice, app.link.order.indices());
    let exchange = |place: usize, other: Option<usize>| {
        let mut indices = indices;
        indices.swap(place, other.filter(|&other| other < MOVES.len())?);
        let order = MoveOrder::new(indices)?;
        Some(app.edit(move |link, ()| (link.order, link.at) = (order, Target::Step(0))))
    };
    // Rows keep their moves and only the ranks change, so the focus never has to follow a row.
    let entry = |(&(down, across), index): (&(i16, i16), u8)| {
        let place = indices.iter().position(|&other| other == index).unwrap_or(0);
        let name = text::offset(voice, &format!("{down:+}"), &format!("{across:+}"));
        html! {
            <li style={format!("order:{place}")}>
                <b>{ place + 1 }</b>
                <span>{ name.clone() }</span>
                { icon_button(Icon::Back, &text::earlier(voice, &name), exchange(place, place.checked_sub(1))) }
                { icon_button(Icon::Forward, &text::later(voice, &name), exchange(place, Some(place + 1))) }
            </li>
        }
    };
    let body = html! {
        <div class="move-order">
            { rose(indices.map(|index| MOVES[usize::from(index)])) }
            <ul>{ for MOVES.iter().zip(0..).map(entry) }</ul>
        </div>
    };
    menu("", text::reorder(voice).into(), body)
}
