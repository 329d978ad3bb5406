//! The button that ends a detour from a lesson or an exercise.

use super::text;
use crate::browser::dom;
use crate::components::{Icon, icon};
use crate::link::View;
use crate::state::{App, WAY_BACK_ID};
use yew::prelude::*;

/// The focus goes back to the element whose id is `origin`, and the page scrolls with it.
pub fn way_back(app: &App, view: View, origin: &str) -> Html {
    let label = match view {
        View::Learn => text::back_to_lesson,
        View::Check => text::back_to_check,
        View::Marks => text::back_to_marks,
        View::Practice | View::Assignment => text::back_to_exercise,
        _ => text::back_to_activity,
    };
    let origin = origin.to_owned();
    let onclick = app.edit(move |link, _: MouseEvent| {
        dom::focus_soon(origin.clone());
        link.view = view;
    });
    html! {
        <p class="way-back">
            <button id={WAY_BACK_ID} type="button" {onclick}>{ icon(Icon::Back) }{ label(app.locale) }</button>
        </p>
    }
}
