//! What surrounds the gallery: the toolbar, the counts, the board that filters, and the chosen board.

use super::gallery::columns;
use super::progress::{self, Progress};
use super::source::has_families;
use super::{Input, Solutions, drawing, text};
use crate::components::board::{Board, Mark, Picture, Standing};
use crate::components::{
    Icon, ReformSome, Tone, board_size, button, icon, input_text, labelled_button, rich, segmented,
    stat, status, text_button, worker_failure,
};
use crate::link::{Listing, Lock};
use messages::Grouped;
use messages::board::no_tour;
use protocol::{Answer, List};
use solver::knight::NoTour;
use yew::prelude::*;

/// On a narrower page the filter would push the gallery out of sight, so it starts folded.
const THREE_COLUMNS_WIDTH: i32 = 1080;

impl Solutions {
    pub(super) fn toolbar(&self) -> Html {
        let (app, voice) = (&self.app, self.app.voice);
        let groupings = [(false, text::all(voice).into()), (true, text::families(voice).into())];
        let group =
            app.edit(|link, families| link.listing = Listing { families, ..Listing::default() });
        let onkeydown = self
            .send
            .reform_some(|event: KeyboardEvent| (event.key() == "Enter").then_some(Input::Go));
        let oninput = self.send.reform(|event: InputEvent| Input::Typed(input_text(&event)));
        html! {
            <div class="toolbar">
                { board_size(app) }
                if has_families(&app.link) {
                    { segmented(text::grouping(voice), &groupings, self.source.is_families(), &group) }
                }
                <span class="joined go-to">
                    <input
                        aria-label={text::go_to(voice)}
                        placeholder={text::go_to(voice)}
                        inputmode="numeric"
                        autocomplete="off"
                        {oninput}
                        {onkeydown}
                    />
                    { text_button(text::go(voice), Some(self.send.reform(|()| Input::Go))) }
                </span>
                { self.save_menu() }
            </div>
        }
    }

    pub(super) fn summary(&self) -> Html {
        let (voice, counts, list) = (self.app.voice, &self.counts, &self.source.list);
        let figure = |name: &'static str, value: Option<u64>, caption: &str| {
            let number = value.map_or_else(
                || html! { <b data-stat={name}>{ "?" }</b> },
                |value| stat(name, value),
            );
            html! { <p class="figure">{ number }<span>{ caption }</span></p> }
        };
        let figures = if self.source.is_tours() {
            let all = (counts.progress == Progress::Done)
                .then(|| counts.by_square.iter().flatten().sum());
            [
                figure("from-start", self.len(), text::from_start(voice)),
                figure("total", all, text::from_all(voice)),
            ]
        } else {
            let unique =
                figure("unique", counts.totals.map(|totals| totals.unique), text::unique(voice));
            let total = counts.totals.map(|totals| totals.all);
            let noun =
                if total == Some(1) { text::total_of_one(voice) } else { text::total(voice) };
            let total = figure("total", total, noun);
            [total, if self.source.through.is_empty() { unique } else { Html::default() }]
        };
        let reason = match list {
            List::Tours(walk, _) => {
                NoTour::of(walk).map(|reason| no_tour(voice, reason).to_owned())
            }
            _ => None,
        };
        let sentence = reason.unwrap_or_else(|| {
            text::standing(voice, &self.app.link, &self.source, counts.progress, self.len())
        });
        let is_running = matches!(counts.progress, Progress::Running { .. });
        html! {
            <section class="card summary">
                { for figures }
                { status(&Tone::Plain.says(sentence), is_running) }
                { counts.progress.controls(voice, &self.send.reform(Input::Allow)).unwrap_or_default() }
            </section>
        }
    }

    /// What the reader should know of the search for boards, a file, or their last request.
    pub(super) fn notices(&self) -> Html {
        let voice = self.app.voice;
        let beyond = self.len().filter(|&len| len > 0 && self.chosen() >= len);
        let beyond = beyond.map(|len| text::no_such_number(voice, &Grouped(len)));
        let complaint = self.complaint.clone().or(beyond);
        let seeking = self.blocks.seeking.map(|(sought, passed)| {
            let stop = self.send.reform(|()| Input::Seek(false));
            let words = text::seeking(voice, &self.source.list, sought, passed);
            line(&words, progress::bar(voice, text::searching_name(voice), None, stop))
        });
        let stopped = self.is_stopped.then(|| {
            let go_on = self.send.reform(|()| Input::Seek(true));
            line(text::search_stopped(voice), text_button(text::go_on(voice), Some(go_on)))
        });
        let has_failed = self.blocks.has_failed
            || self.counts.progress == Progress::Failed
            || self.saving.has_failed();
        html! {
            <div class="remarks">
                if let Some(complaint) = complaint { <p class="notice" role="alert">{ complaint }</p> }
                if has_failed { { worker_failure(voice) } }
                { seeking.or(stopped).unwrap_or_default() }
                { self.saving_line().unwrap_or_default() }
            </div>
        }
    }

    pub(super) fn chooser(&self) -> Html {
        let (link, voice, is_tours) = (&self.app.link, self.app.voice, self.source.is_tours());
        let (mut picture, known) = (Picture::empty(link.size), &self.counts.by_square);
        let queens = [&link.fixed[..], &self.source.through].concat();
        let counts: Vec<u64> = known.iter().map(|count| count.unwrap_or(0)).collect();
        picture.add_counts(&counts, &|square| {
            let count = known[link.size.index(square)];
            count.is_some_and(|count| is_tours || count > 0 && !queens.contains(&square))
        });
        for (&queen, key) in queens.iter().zip(0..) {
            let is_fixed = link.fixed.contains(&queen);
            picture.add_queen(
                key,
                queen,
                if is_fixed { Standing::Fixed } else { Standing::Placed },
            );
        }
        picture.mark(&link.position.blocked, Mark::Blocked);
        picture.band = is_tours.then(|| (link.first_square(), link.first_square()));
        let (title, key) = match (is_tours, known.is_empty()) {
            (true, true) => (text::start_title(voice), ""),
            (true, false) => (text::start_title(voice), text::start_key(voice)),
            (false, true) => (text::filter_title(voice), ""),
            (false, false) => (text::filter_title(voice), text::filter_key(voice)),
        };
        let how = if is_tours { text::start_how(voice) } else { text::filter_how(voice) };
        let on_pick =
            (!is_tours || link.allows(Lock::Board)).then(|| self.send.reform(Input::Square));
        let note = messages::sentences(voice, &[if on_pick.is_some() { how } else { "" }, key]);
        let is_beside = gloo_utils::document_element().client_width() >= THREE_COLUMNS_WIDTH;
        let clear = self.app.edit(|link, ()| link.listing = Listing::default());
        html! {
            <details class="card chooser" open={is_beside || is_tours && self.counts.progress != Progress::TooLarge}>
                <summary><h2>{ title }</h2></summary>
                <Board {picture} {voice} class="still" {on_pick} />
                <p class="note">{ note }</p>
                if !is_tours {
                    { text_button(text::clear_filter(voice), (!self.source.through.is_empty()).then_some(clear)) }
                }
            </details>
        }
    }

    pub(super) fn detail(&self) -> Option<Html> {
        let (app, voice, source) = (&self.app, self.app.voice, &self.source);
        let (symmetry, board) = self.chosen_board()?;
        let found_as = match self.numbering.job().answer() {
            Some(Answer::Number(before)) => Some(before + 1),
            _ => source.numbering(&app.link, &board).is_none().then(|| self.chosen() + 1),
        };
        let go = |link| {
            let app = app.clone();
            Callback::from(move |()| app.open(Clone::clone(&link)))
        };
        let watch = found_as.map(|number| go(source.watching(&app.link, number)));
        let mut title = text::entry_name(voice, &source.list, self.chosen());
        if source.is_families() {
            title = format!("{title} · {}", text::symmetry(voice, symmetry));
        }
        let renumbered = found_as.filter(|_| source.numbering(&app.link, &board).is_some());
        let save = |as_png| Some(self.send.reform(move |()| Input::SavePicture { as_png }));
        Some(html! {
            <section class="card chosen">
                <h2>{ title }</h2>
                { drawing::inline(&source.list, &board, true) }
                if !source.is_tours() { <code>{ columns(voice, &board) }</code> }
                if let Some(number) = renumbered {
                    <p class="note">{ rich(&text::found_as(voice, &Grouped(number))) }</p>
                }
                if app.link.allows(Lock::View) {
                    { button("primary", html! { <>{ icon(Icon::Play) }{ text::watch_found(voice) }</> }, watch) }
                    { text_button(text::open_in_play(voice), Some(go(app.link.playing(&board)))) }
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
