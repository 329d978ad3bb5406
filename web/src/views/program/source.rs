//! The student's source, with the line that runs next marked.

use super::text;
use crate::components::button;
use crate::components::listing::{coloured, reveal_current_line};
use gloo_render::request_animation_frame;
use listings::Token;
use messages::Locale;
use program::{Language, Launch};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SourceProps {
    pub launch: Rc<Launch>,
    pub locale: Locale,
    pub line: Option<u32>,
    pub is_wrong: bool,
    pub breakpoints: Vec<u32>,
    pub on_break: Callback<u32>,
    pub on_edit: Option<Callback<()>>,
}

#[component]
pub fn Source(props: &SourceProps) -> Html {
    let (locale, body) = (props.locale, use_node_ref());
    let lines = use_memo(props.launch.clone(), |launch| coloured_lines(launch));
    let scrolled = body.clone();
    use_effect_with(props.line, move |_| {
        let frame = request_animation_frame(move |_| reveal_current_line(&scrolled));
        || drop(frame)
    });
    let line = |(code, number): (&Html, u32)| {
        let is_current = props.line == Some(number);
        html! {
            <div class={(is_current && props.is_wrong).then_some("conflict")} aria-current={is_current.then_some("step")}>
                <button class="gutter" aria-label={text::break_on(locale, &number)} aria-pressed={props.breakpoints.contains(&number).to_string()} onclick={props.on_break.reform(move |_| number)}>
                    { number }
                </button>
                { code.clone() }
            </div>
        }
    };
    html! {
        <section class="card pane code">
            <div class="pane-head">
                <h2>{ text::your_program(locale, &props.launch.language.name()) }</h2>
                if props.on_edit.is_some() { { button("quiet", text::edit(locale).into(), props.on_edit.clone()) } }
            </div>
            <div class="pane-body" ref={body} tabindex="0" role="group" aria-label={text::source(locale)}>
                <div class="listing">{ for lines.iter().zip(1..).map(line) }</div>
            </div>
        </section>
    }
}

/// Lines are counted as the runner counts them, whatever ends them.
fn coloured_lines(launch: &Launch) -> Vec<Html> {
    let language = if launch.language == Language::Python {
        listings::Language::Python
    } else {
        listings::Language::Cpp
    };
    let piece = |(token, text): &(Token, String)| coloured(*token, text);
    let source = launch.source.replace("\r\n", "\n").replace('\r', "\n");
    source.lines().map(|line| html! { <code>{ for listings::tokens(line, language).iter().map(piece) }</code> }).collect()
}
