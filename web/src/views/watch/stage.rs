//! One search's board, with its sentence.

use super::{Message, Track, Watch, replay, text};
use crate::components::board::{Picture, StrokeKind};
use crate::components::{Sentence, button, checkbox, in_figure, rich, status};
use crate::link::Lock;
use crate::puzzle_api::search_view::Stage;
use crate::puzzles;
use crate::state::App;
use solver::engine::Snapshot;
use yew::html::Scope;
use yew::prelude::*;

impl Watch {
    pub(super) fn sentence(&self, app: &App, track: &Track, snapshot: &Snapshot) -> Sentence {
        let (locale, ui) = (app.locale, puzzles::ui(track.puzzle));
        let mut sentence = ui.search_view(&track.setup, locale).sentence(snapshot);
        if self.picks_start(&app.link) {
            sentence =
                sentence.then(locale, ui.extras(locale, track.algo).pick_start.unwrap_or_default());
        }
        if let Some(replay) = &track.replay {
            replay::narrate(replay, locale, snapshot, &mut sentence);
        }
        sentence
    }

    pub(super) fn stage(
        &self,
        app: &App,
        scope: &Scope<Self>,
        index: usize,
        track: &Track,
        snapshot: &Snapshot,
    ) -> Html {
        let (locale, ui) = (app.locale, puzzles::ui(track.puzzle));
        let (search_view, extras) =
            (ui.search_view(&track.setup, locale), ui.extras(locale, track.algo));
        let annotate = |picture: &mut Picture| self.annotate(picture, index, track, snapshot);
        let stage = Stage {
            locale,
            shows_heat: self.shows_heat,
            on_pick: Some(self.send.pick.clone()),
            leaves_space: app.settings.shortcuts.unwrap_or(true),
            annotate: Some(&annotate),
        };
        // A lecture has the one search's sentence under all its panes.
        let has_sentence = self.lecture.is_none() || self.shown.len() == 2;
        let sentence = has_sentence.then(|| self.sentence(app, track, snapshot));
        let (data, data_lines) = search_view.data(snapshot, &scope.callback(Message::Point));
        let heading = (self.shown.len() == 2).then(|| {
            html! {
                <>
                    <h2>{ track.name(locale) }</h2>
                    { track.counters(locale, snapshot, ["", "vs-"][index]) }
                </>
            }
        });
        let pieces = [track.setup.fixed(), &snapshot.path].concat();
        let is_current = self.shown == self.wanted && !pieces.is_empty() && track.replay.is_none();
        let open_in_play =
            is_current.then(|| app.edit(move |link, ()| *link = link.playing(&pieces)));
        let mut board = search_view.draw(snapshot, &stage);
        if self.shown.len() == 2 {
            board = in_figure(track.name(locale), board);
        }
        html! {
            <section class="card stage" style={format!("--data-lines:{data_lines}")}>
                { heading }
                { board }
                { data }
                if let (Some(sentence), 0) = (&sentence, index) {
                    { status(sentence, self.playback.is_under_way()) }
                } else if let Some(sentence) = &sentence {
                    <p class={classes!("sentence", sentence.tone.class())} data-say-after={text::named(locale, &track.name(locale), &messages::plain(&sentence.text))}>{ rich(&sentence.text) }</p>
                }
                <div class="stage-foot">
                    if let Some(heat) = extras.heat {
                        { checkbox(heat, self.shows_heat, scope.callback(Message::Heat)) }
                    } else if extras.has_no_squares {
                        <span />
                    } else {
                        <p class="note board-key">for (class, name) in text::board_key(locale) { <span {class}>{ name }</span> }</p>
                    }
                    { app.link.allows(Lock::View).then(|| button("quiet", text::open_in_play(locale).into(), open_in_play)) }
                </div>
            </section>
        }
    }

    fn annotate(&self, picture: &mut Picture, index: usize, track: &Track, snapshot: &Snapshot) {
        if let Some(ends) = &self.pointed {
            picture.add_stroke(StrokeKind::Path, ends);
        }
        if index == self.playback.lead_forward() {
            for &square in &self.playback.breakpoints.squares {
                if picture.size.contains(square) {
                    picture.cell(square).has_breakpoint = true;
                }
            }
        }
        if let Some(replay) = &track.replay {
            replay::mark_slip(replay, snapshot, picture);
        }
    }
}
