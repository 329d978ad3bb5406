//! What surrounds the gallery: the toolbar, the counts and the chosen board.

use super::{Input, Solutions, text};
use crate::components::{
    Icon, ReformSome, Tone, button, icon, input_text, labelled_button, rich, stat, status,
    text_button, worker_failure,
};
use crate::link::Lock;
use crate::puzzle_api::solutions::Figure;
use crate::puzzle_api::solutions::progress::{self, Progress};
use crate::views::board_controls;
use messages::Grouped;
use yew::prelude::*;

impl Solutions {
    pub(super) fn toolbar(&self) -> Html {
        let (app, locale) = (&self.app, self.app.locale);
        let onkeydown = self
            .send
            .reform_some(|event: KeyboardEvent| (event.key() == "Enter").then_some(Input::Go));
        let oninput = self.send.reform(|event: InputEvent| Input::Typed(input_text(&event)));
        let beyond = self.len().filter(|&len| len > 0 && self.chosen() >= len);
        let beyond = beyond.map(|len| text::no_such_number(locale, &Grouped(len)));
        html! {
            <div class="toolbar">
                { board_controls(app) }
                { self.gallery.grouping(app).unwrap_or_default() }
                <span class="joined go-to">
                    <input
                        aria-label={text::go_to(locale)}
                        placeholder={text::go_to(locale)}
                        inputmode="numeric"
                        autocomplete="off"
                        {oninput}
                        {onkeydown}
                    />
                    { text_button(text::go(locale), Some(self.send.reform(|()| Input::Go))) }
                </span>
                { self.save_menu() }
                if let Some(complaint) = self.complaint.clone().or(beyond) { <p class="notice" role="alert">{ complaint }</p> }
            </div>
        }
    }

    pub(super) fn summary(&self) -> Html {
        let (locale, counts) = (self.app.locale, &self.counting.counts);
        let figures =
            counts.figures.iter().enumerate().map(|(index, &Figure { hook, value, caption })| {
                // A list that has run out has its length, counted or not.
                let value = if index == 0 && !self.gallery.is_grouped() {
                    value.or(self.len())
                } else {
                    value
                };
                let number = match value {
                    Some(value) => stat(hook, value),
                    None => html! { <b data-stat={hook}>{ "?" }</b> },
                };
                html! { <p class="figure">{ number }<span>{ caption }</span></p> }
            });
        let sentence =
            text::standing(locale, &self.gallery.words(locale), counts.progress, self.len());
        let is_running = matches!(counts.progress, Progress::Running { .. });
        html! {
            <section class="card summary">
                { for figures }
                { status(&Tone::Plain.says(sentence), is_running) }
                { counts.progress.controls(locale, &self.send.reform(Input::Allow)).unwrap_or_default() }
            </section>
        }
    }

    /// What the reader should know of the search for boards, or of a file.
    pub(super) fn notices(&self) -> Html {
        let locale = self.app.locale;
        let seeking = self.blocks.seeking.map(|(sought, passed)| {
            let stop = self.send.reform(|()| Input::Seek(false));
            let words = text::seeking(locale, self.gallery.is_walked(), sought, passed);
            line(&words, progress::bar(locale, text::searching_name(locale), None, stop))
        });
        let stopped = self.is_stopped.then(|| {
            let go_on = self.send.reform(|()| Input::Seek(true));
            line(text::search_stopped(locale), text_button(text::go_on(locale), Some(go_on)))
        });
        let has_failed = self.blocks.has_failed
            || self.counting.counts.progress == Progress::Failed
            || self.saving.has_failed();
        html! {
            <div class="remarks">
                if has_failed { { worker_failure(locale) } }
                { seeking.or(stopped).unwrap_or_default() }
                { self.saving_line().unwrap_or_default() }
            </div>
        }
    }

    pub(super) fn detail(&self) -> Option<Html> {
        let (app, locale, gallery) = (&self.app, self.app.locale, &self.gallery);
        let (name, board) = self.chosen_board()?;
        let renumbering = gallery.renumbering(&board);
        let renumbered = renumbering.as_ref().and_then(|it| (it.read)(&self.numbering.job()));
        let found_as = if renumbering.is_some() { renumbered } else { Some(self.chosen() + 1) };
        let go = |link| {
            let app = app.clone();
            Callback::from(move |()| app.open(Clone::clone(&link)))
        };
        let watch = found_as.map(|number| go(gallery.watching(number)));
        let mut title = (gallery.words(locale).entry)(locale, &Grouped(self.chosen() + 1));
        if gallery.is_grouped() {
            title = format!("{title} · {name}");
        }
        let save = |as_png| Some(self.send.reform(move |()| Input::SavePicture { as_png }));
        Some(html! {
            <section class="card chosen">
                <h2>{ title }</h2>
                { self.drawing(&board, true) }
                if let Some(caption) = gallery.caption(locale, &board) { <code>{ caption }</code> }
                if let Some(number) = renumbered {
                    <p class="note">{ rich(&text::found_as(locale, &Grouped(number))) }</p>
                }
                if app.link.allows(Lock::View) {
                    { button("primary", html! { <>{ icon(Icon::Play) }{ text::watch_found(locale) }</> }, watch) }
                    { text_button(text::open_in_play(locale), Some(go(app.link.playing(&board)))) }
                }
                <div class="row fill">
                    { labelled_button(Icon::Download, "SVG", save(false)) }
                    { labelled_button(Icon::Download, "PNG", save(true)) }
                </div>
            </section>
        })
    }
}

pub fn line(words: &str, control: Html) -> Html {
    html! { <div class="notice"><span>{ words }</span>{ control }</div> }
}
