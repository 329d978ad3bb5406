//! Learn: short lessons around live boards, each ending in an exercise.

mod code;
mod lesson;
mod skeletons;
mod stepper;
#[cfg(test)]
mod tests;
mod text;

pub use lesson::Lesson;

use crate::browser::dom;
use crate::components::{button, in_figure, rich, text_button, toggle};
use crate::link::{Link, Lock, View};
use crate::state::{Action, App, Change};
use crate::views::play::Sandbox;
use crate::views::practice::{Card, focus_exercise, mark};
use crate::views::skip::skip_link;
use lesson::Block;
use solver::exercise::Exercise;
use solver::keys::{Reader, digest};
use std::rc::Rc;
use stepper::Stepper;
use yew::prelude::*;

const TITLE_ID: &str = "lesson-title";

pub fn learn(app: &App) -> Html {
    let (locale, number) = (app.locale, app.progress.lesson(&app.link));
    let lesson = Lesson::new(number, locale.lang);
    // A course page that names a lesson has its own way to the others.
    let is_alone = app.link.sole_lesson().is_some();
    let offered = app.link.lessons_on_offer();
    let previous = offered.iter().copied().rfind(|&other| other < number);
    let entry = |other: u16| {
        let is_done = app.progress.attempt(usize::from(other) - 1).is_right.filter(|&right| right);
        let title = Lesson::new(other, locale.lang).title;
        let label =
            html! { <><b>{ other }</b><span>{ " " }{ title }</span>{ mark(locale, is_done) }</> };
        toggle("", label, other == number, open(app, other))
    };
    let block = |(index, block): (usize, &Block)| {
        let link = |fragment| Rc::new(Link::read_whole(&mut Reader::new(fragment)));
        let id = format!("figure-{index}");
        // A figure that a later release changes starts afresh.
        let name = |fragment| format!("figure-{number}-{index}-{}", digest(fragment));
        let is_live = |block: &&Block| matches!(block, Block::Board(_) | Block::Search(..));
        let label = text::figure(locale, &lesson.blocks[..=index].iter().filter(is_live).count());
        match *block {
            Block::Paragraph(text) => html! { <p>{ prose(text) }</p> },
            Block::Code(both) => code::written(app, both),
            Block::Function(fragment, index) => {
                let lines = code::function(app, &link(fragment), index);
                code::figure(app, lines.into_iter().map(|line| line.tokens).collect())
            }
            Block::Board(fragment) => {
                let board = html! { <Sandbox app={app.clone()} link={link(fragment)} name={name(fragment)} /> };
                html! { <div class="card live-board" role="group" aria-label={label.clone()}>{ in_figure(label, board) }</div> }
            }
            Block::Search(fragment, pane) => in_figure(
                label.clone(),
                html! { <Stepper app={app.clone()} link={link(fragment)} name={name(fragment)} {id} {label} {pane} /> },
            ),
            Block::Skeletons => html! { <skeletons::Skeletons app={app.clone()} /> },
            Block::Exercise(exercise) => {
                in_figure(text::your_turn(locale).to_owned(), your_turn(app, number, exercise))
            }
        }
    };
    // The key makes each lesson's boards start afresh.
    let article = html! {
        <article class="lesson" key={number}>
            <h2 id={TITLE_ID} tabindex="-1"><small>{ text::lesson(locale, &number) }</small>{ " " }{ lesson.title }</h2>
            { skip_link(locale, View::Learn) }
            { for lesson.blocks.iter().enumerate().map(block) }
            if !is_alone {
                <div class="row turn-page">
                    { text_button(text::previous(locale), previous.map(|previous| open(app, previous))) }
                    { text_button(text::next(locale), next_lesson(app, number)) }
                </div>
            }
        </article>
    };
    html! {
        <div class="learn">
            if !is_alone {
                <div class="stops lesson-list" role="group" aria-label={text::lessons(locale)}>{ for offered.iter().copied().map(entry) }</div>
            }
            <div>{ for [article] }</div>
        </div>
    }
}

fn open(app: &App, number: u16) -> Callback<()> {
    app.dispatch.reform(move |()| {
        dom::focus_soon(TITLE_ID.to_owned());
        Action::OpenLesson(number)
    })
}

fn next_lesson(app: &App, number: u16) -> Option<Callback<()>> {
    if app.link.sole_lesson().is_some() {
        return None;
    }
    let next = app.link.lessons_on_offer().into_iter().find(|&other| other > number)?;
    Some(open(app, next))
}

fn your_turn(app: &App, number: u16, exercise: Exercise) -> Html {
    let (locale, index) = (app.locale, usize::from(number) - 1);
    let (attempt, change) = (app.progress.attempt(index), app.dispatch.reform(Action::Progress));
    let retry = change.reform(move |()| {
        focus_exercise();
        Change::Retry(index)
    });
    let practise = app.edit(move |link: &mut Link, ()| {
        let another = Exercise { seed: exercise.seed + 1, ..exercise };
        link.view = View::Practice;
        link.exercise = Some(another);
    });
    let (label, action) = match attempt.is_right {
        Some(true) if let Some(next) = next_lesson(app, number) => (text::next(locale), Some(next)),
        Some(true) if app.link.allows(Lock::View) && !app.link.embed => {
            (text::practise(locale), Some(practise))
        }
        Some(true) => (text::done(locale), None),
        _ => (text::try_again(locale), Some(retry)),
    };
    html! {
        <>
            <h2>{ text::your_turn(locale) }</h2>
            <Card
                app={app.clone()}
                {exercise}
                {attempt}
                on_change={change.reform(move |attempt| Change::Answer(index, attempt))}
                onward={button("primary", label.into(), action)}
            />
        </>
    }
}

/// A paragraph with its `**stress**` and its code between backticks.
fn prose(text: &str) -> Html {
    let part = |(index, part): (usize, &str)| match index % 2 {
        0 => rich(&part.replace(" × ", "\u{a0}×\u{a0}")),
        _ => html! { <code>{ part }</code> },
    };
    text.split('`').enumerate().map(part).collect()
}
