//! The code pane: a runnable listing, with the line of the current step marked.

use super::text;
use crate::browser::files;
use crate::components::listing::{coloured, reveal_current_line};
use crate::components::text::on_line;
use crate::components::{Icon, button, checkbox, icon_button, segmented};
use crate::link::{Link, View};
use crate::puzzle_api::check::Checking;
use crate::puzzles;
use crate::state::App;
use gloo_render::request_animation_frame;
use listings::{Language, Line, Listing};
use messages::Locale;
use program::Launch;
use solver::engine::StepKind;
use solver::puzzles::{Puzzle, Setup};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct CodeProps {
    pub puzzle: Puzzle,
    pub setup: Rc<Setup>,
    pub language: Language,
    pub locale: Locale,
    /// The kind of the current step, and whether it is a test that failed.
    pub step: Option<(StepKind, bool)>,
    /// On a narrow screen it is hidden until then, and cannot scroll.
    pub is_chosen: bool,
    pub breaks: Vec<StepKind>,
    pub on_language: Callback<Language>,
    /// `None` where breakpoints are locked.
    pub on_break: Option<Callback<StepKind>>,
    /// Takes the whole program to Check's editor. `None` where that is out of reach.
    pub on_edit: Option<Callback<String>>,
    pub on_line_by_line: Option<Callback<()>>,
}

#[component]
pub fn Code(props: &CodeProps) -> Html {
    let (locale, language) = (props.locale, props.language);
    let listing = use_memo((props.setup.clone(), language, locale), |(setup, ..)| {
        puzzles::ui(props.puzzle).listing(setup, language, locale)
    });
    let is_whole = use_state(|| false);
    let copied = use_state(|| None::<(Rc<Listing>, bool)>);
    let body = use_node_ref();
    let scrolled = body.clone();
    use_effect_with(
        (props.step.map(|step| step.0), Rc::as_ptr(&listing), *is_whole, props.is_chosen),
        move |_| {
            // Measuring lays the page out, so it waits for the frame that would do so anyway.
            let frame = request_animation_frame(move |_| reveal_current_line(&scrolled));
            || drop(frame)
        },
    );

    // What is copied, saved or edited keeps its counters, so that it can be held against the page's.
    let shown = use_memo((listing.clone(), *is_whole), |(listing, is_whole)| {
        let bare = listing.without_counters();
        listings::without_margin(if *is_whole { &bare.lines } else { &bare.lines[bare.core] })
    });
    let lines = shown.iter().zip(1..).map(|(line, number)| code_line(props, line, number));
    let copy = {
        let (listing, copied, is_whole) = (listing.clone(), copied.setter(), is_whole.setter());
        Callback::from(move |()| {
            let (text, listing, copied, is_whole) =
                (listing.text(), listing.clone(), copied.clone(), is_whole.clone());
            files::copy(
                &text,
                Callback::from(move |worked: bool| {
                    copied.set(Some((listing.clone(), worked)));
                    if !worked {
                        is_whole.set(true);
                    }
                }),
            );
        })
    };
    let edited = listing.clone();
    let edit = props.on_edit.as_ref().map(|on_edit| {
        button(
            "quiet",
            text::edit_and_run(locale).into(),
            Some(on_edit.reform(move |()| edited.text())),
        )
    });
    let saved = listing.clone();
    let save = Callback::from(move |()| {
        files::download(language.file_name(), "text/plain", saved.text().as_bytes())
    });
    let note = match copied.as_ref().filter(|(which, _)| Rc::ptr_eq(which, &listing)) {
        Some((_, true)) => text::copied(locale),
        Some((_, false)) => text::not_copied(locale),
        None if locale.one_based => text::code_counts_from_zero(locale),
        None => "",
    };
    let languages = Language::ALL.map(|language| (language, language.name().into()));
    let set_whole = is_whole.setter();
    html! {
        <section class="card pane code">
            <div class="pane-head">
                <h2>{ text::code(locale) }</h2>
                if let Some(open) = &props.on_line_by_line {
                    { button("", text::line_by_line(locale).into(), Some(open.clone())) }
                }
                { segmented(text::language(locale), &languages, language, &props.on_language) }
            </div>
            <p class="note" aria-live="polite">{ note }</p>
            <div class="pane-body" ref={body} tabindex="0" role="group" aria-label={text::code(locale)}>
                <div class="listing">{ for lines }</div>
                <div class="row listing-foot">
                    { checkbox(text::whole_program(locale), *is_whole, (move |on| set_whole.set(on)).into()) }
                    { edit.unwrap_or_default() }
                    { icon_button(Icon::Copy, text::copy_program(locale), Some(copy)) }
                    { icon_button(Icon::Download, text::download_program(locale), Some(save)) }
                </div>
            </div>
        </section>
    }
}

fn code_line(props: &CodeProps, line: &Line, number: u32) -> Html {
    let current = props.step.filter(|&(kind, _)| line.step == Some(kind));
    let gutter = match line.step.zip(props.on_break.as_ref()) {
        Some((kind, on_break)) => html! {
            <button
                class="gutter"
                aria-label={text::break_on_line(props.locale, &number)}
                title={text::break_on_line(props.locale, &number)}
                aria-pressed={props.breaks.contains(&kind).to_string()}
                onclick={on_break.reform(move |_| kind)}
            >
                { number }
            </button>
        },
        None => html! { <span class="gutter">{ number }</span> },
    };
    let (tone, verdict) = match current {
        Some((_, true)) => (Some("conflict"), Some(text::check_fails(props.locale))),
        Some((StepKind::Check, _)) => (None, Some(text::check_passes(props.locale))),
        Some((StepKind::Solution, _)) => (Some("success"), None),
        _ => (None, None),
    };
    let said = current.map(|_| {
        let code: String = line.tokens.iter().map(|(_, text)| text.as_str()).collect();
        on_line(props.locale, &number, &code.trim())
    });
    html! {
        <div class={tone} aria-current={current.map(|_| "step")} data-say-after={said}>
            { gutter }
            <code>{ for line.tokens.iter().map(|(token, text)| coloured(*token, text)) }</code>
            { verdict.map(|verdict| html! { <em>{ verdict }</em> }).unwrap_or_default() }
        </div>
    }
}

pub fn edit_and_run(app: &App, source: &str) {
    // A Check of a puzzle's own has no editor.
    let has_editor = !matches!(puzzles::ui(app.link.puzzle).checking(), Checking::Own(_));
    let link = if has_editor {
        Link::clone(&app.link)
    } else {
        app.link.on_board(Puzzle::default(), solver::Size::square(8))
    };
    let launch = Launch {
        waits_for_input: true,
        ..Launch::new(source, program::Language::detect(source), "")
    };
    app.open(Link { view: View::Check, program: Some(launch.into()), ..link });
}
