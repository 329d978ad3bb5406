//! The foot of an embed: back to the start, and the same thing at full size.

use super::text;
use crate::browser::dom;
use crate::components::{Icon, button, icon};
use crate::host::ALONE;
use crate::link::{Link, View};
use crate::state::{Action, App};
use gloo_utils::{document, document_element, window};
use yew::prelude::*;

/// `task` is what the teacher set up. A platform's score must not be left behind in another tab.
pub fn buttons(app: &App, task: &Link, is_on_platform: bool) -> Html {
    // The other views hold answers, and have their own ways to begin again.
    let is_figure = matches!(task.view, View::Play | View::Watch | View::Solutions);
    let action = |symbol, label: &str, action: Callback<()>| {
        button("quiet", html! { <>{ icon(symbol) }{ label }</> }, Some(action))
    };
    let is_framed = dom::parent_window().is_some();
    let has_address =
        window().location().protocol().is_ok_and(|it| it.starts_with("http") || it == "file:");
    let full_size = if document().fullscreen_element().is_some() {
        action(
            Icon::Close,
            text::leave_full_size(app.locale),
            (|()| document().exit_fullscreen()).into(),
        )
    } else if is_framed && document().fullscreen_enabled() {
        let fill_screen = |()| drop(document_element().request_fullscreen());
        action(Icon::Screen, text::full_size(app.locale), fill_screen.into())
    } else if is_framed && is_figure && has_address && !is_on_platform {
        let whole = Link { embed: false, ..Link::clone(&app.link) };
        let address = window().location().href().unwrap_or_default();
        let href = format!(
            "{}#{}&{ALONE}=1",
            address.split('#').next().unwrap_or_default(),
            whole.write()
        );
        html! { <a {href} target="_blank" rel="noopener">{ icon(Icon::Screen) }{ text::full_size(app.locale) }</a> }
    } else {
        Html::default()
    };
    html! {
        <>
            if is_figure { { action(Icon::Undo, text::start_over(app.locale), app.dispatch.reform(|()| Action::StartOver)) } }
            { full_size }
        </>
    }
}
