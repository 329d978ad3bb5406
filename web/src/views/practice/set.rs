//! A teacher's set: each exercise is handed in once, in any order, and a result follows.

use super::{Card, focus_exercise, text};
use crate::components::{Tone, button, stat, status, text_button, toggle};
use crate::state::{Action, App, Change, Score};
use messages::Locale;
use yew::prelude::*;

/// The toolbar, and what goes under it.
pub fn draw(app: &App) -> (Html, Html) {
    let (locale, set, progress) = (app.locale, &app.link.set, &app.progress);
    let Some(score) = progress.score(&app.link) else { return Default::default() };
    let at = progress.at.min(set.len() - usize::from(!score.is_finished));
    let change = app.dispatch.reform(Action::Progress);
    let stop = |index: usize| {
        let label = match set.get(index) {
            Some(_) => html! {
                <>
                    <span class="unseen">{ text::exercise(locale) }</span>
                    { index + 1 }
                    { mark(locale, progress.attempt(index).is_right) }
                </>
            },
            None => text::result(locale).into(),
        };
        toggle("", label, index == at, change.reform(move |()| Change::Show(index)))
    };
    let toolbar = html! {
        <>
            <div class="stops" role="group" aria-label={text::exercises(locale)}>
                { for (0..set.len() + usize::from(score.is_finished)).map(stop) }
            </div>
            <p class="right-so-far">
                { text::right_so_far(locale) }{ stat("right", score.earned as u64) }{ " / " }{ set.len() }
                { " · " }{ text::pass_mark(locale, &app.link.pass) }
            </p>
        </>
    };
    let go = change.reform(|change| {
        focus_exercise();
        change
    });
    let Some(&exercise) = set.get(at) else { return (toolbar, result(app, score, &go)) };
    let open =
        (at..set.len()).chain(0..at).find(|&index| progress.attempt(index).is_right.is_none());
    let label = if open.is_some() { text::next_exercise(locale) } else { text::see_result(locale) };
    let next = open.unwrap_or(set.len());
    let card = html! {
        <Card
            app={app.clone()}
            {exercise}
            attempt={progress.attempt(at)}
            on_change={change.reform(move |attempt| Change::Answer(at, attempt))}
            onward={button("primary", label.into(), Some(go.reform(move |()| Change::Show(next))))}
        />
    };
    (toolbar, card)
}

/// A tick or a cross, with its meaning for a screen reader.
pub fn mark(locale: Locale, is_right: Option<bool>) -> Html {
    let (class, outline, name) = match is_right {
        Some(true) => ("icon right", "M4 13l5 5L20 7", text::was_right(locale)),
        Some(false) => ("icon wrong", "M6 6l12 12M18 6L6 18", text::was_wrong(locale)),
        None => return Html::default(),
    };
    html! { <svg {class} viewBox="0 0 24 24" role="img" aria-label={name}><path d={outline} /></svg> }
}

fn result(app: &App, score: Score, go: &Callback<Change>) -> Html {
    let (locale, pass) = (app.locale, app.link.pass);
    let verdict = match score.passes(pass) {
        true => Tone::Success.says(text::passed(locale)),
        false => Tone::Plain.says(text::not_passed(locale)),
    };
    let summary = text::summary(locale, &score.earned, &score.total, &pass);
    let line = |index: usize| {
        let exercise = app.link.set[index];
        let label = html! {
            <>
                { mark(locale, app.progress.attempt(index).is_right) }
                { index + 1 }{ ". " }{ text::title(locale, exercise) }
            </>
        };
        button("", label, Some(go.reform(move |()| Change::Show(index))))
    };
    html! {
        <section id={super::card::ID} class="card set-result" tabindex="-1" aria-label={text::result(locale)}>
            <h2>{ stat("score", score.percent().into()) }{ "%" }</h2>
            { status(&verdict.then(locale, &summary), false) }
            <p class="note">{ text::review(locale) }</p>
            <div class="set-review">{ for (0..score.total).map(line) }</div>
            <Restart {locale} on_restart={go.reform(|()| Change::Restart)} />
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct RestartProps {
    locale: Locale,
    on_restart: Callback<()>,
}

/// Clearing cannot be undone, so it asks first. The same button then keeps the answers.
#[component]
fn Restart(props: &RestartProps) -> Html {
    let is_asking = use_state(|| false);
    let (locale, set_asking, was_asking) = (props.locale, is_asking.setter(), *is_asking);
    let label = if was_asking { text::keep_answers(locale) } else { text::restart(locale) };
    html! {
        <>
            <div class="row">
                { text_button(label, Some(Callback::from(move |()| set_asking.set(!was_asking)))) }
                if was_asking {
                    { text_button(text::really_restart(locale), Some(props.on_restart.clone())) }
                }
            </div>
            if was_asking {
                <p class="notice" role="alert">{ text::restart_question(locale) }</p>
            }
        </>
    }
}
