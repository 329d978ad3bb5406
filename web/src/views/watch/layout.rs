//! Arranges Watch's panes.

use super::code::Code;
use super::compare::{Costs, CostsProps, Prunings};
use super::tree::Tree;
use super::turns::Part;
use super::{
    Message, Track, Watch, breakpoints, extras, on_board, replay, stack, text, toolbar, transport,
};
use crate::components::board::{Picture, StrokeKind};
use crate::components::{button, checkbox, rich, segmented, status, toggle, worker_failure};
use crate::link::{Link, Lock, Pane};
use crate::puzzle_api::search_view::Stage;
use crate::puzzles;
use crate::state::App;
use messages::Locale;
use solver::engine::{Entry, Event, Snapshot};
use std::rc::Rc;
use yew::html::Scope;
use yew::prelude::*;

/// The panes that the teacher left in. A narrow screen shows one, and a wide one all but the map.
fn offered(link: &Link) -> Vec<Pane> {
    let has_map = extras(Locale::default(), link.puzzle).map.is_some() && link.replay.is_none();
    let exists = |pane: &Pane| *pane != Pane::Map || has_map;
    Pane::ALL
        .into_iter()
        .filter(|pane| exists(pane) && link.activity.panes.contains(pane))
        .collect()
}

impl Track {
    fn name(&self, locale: Locale) -> String {
        let Some((method, ..)) = self.setup.describe() else {
            return replay::text::your_program(locale).to_owned();
        };
        let ui = puzzles::ui(self.puzzle);
        ui.search_name(locale, method).unwrap_or_else(|| ui.algo_name(locale, self.algo).to_owned())
    }

    /// A program that tests squares in the middle of a line makes no checks that can be seen.
    fn counters(&self, locale: Locale, snapshot: &Snapshot, prefix: &str) -> Html {
        let is_check = |entry: &Entry| matches!(entry, Entry::Step(Event::Check(..)));
        let hides_checks = self.replay.as_ref().is_some_and(|replay| {
            replay.seen.is_some() && !replay.recording.entries.iter().take(20).any(is_check)
        });
        let counters = toolbar::counters(locale, snapshot, self.puzzle, self.algo, prefix);
        if hides_checks {
            html! { <div class="without-checks">{ counters }</div> }
        } else {
            counters
        }
    }
}

impl Watch {
    pub(super) fn draw(&self, app: &App, scope: &Scope<Self>) -> Html {
        let locale = app.locale;
        let lanes: Vec<(&Track, &Rc<Snapshot>)> =
            self.shown.iter().zip(self.playback.lanes.iter().map(|lane| &lane.snapshot)).collect();
        let offered = offered(&app.link);
        let first = offered.first().copied().unwrap_or(Pane::Code);
        let has_map = offered.contains(&Pane::Map) && lanes.len() == 1;
        let is_offered =
            if self.pane == Pane::Map { has_map } else { offered.contains(&self.pane) };
        let pane = if is_offered { self.pane } else { first };
        let columns =
            offered.len() - usize::from(offered.contains(&Pane::Map) && first != Pane::Map);
        let (counters, panes) = match lanes[..] {
            [(track, snapshot)] => (
                Some(track.counters(locale, snapshot, "")),
                self.panes(app, scope, track, self.turns.shown(Part::Panes, snapshot), pane),
            ),
            [(first, _), (second, _)] if first.replay.is_none() => {
                (None, self.costs(app, [first, second]))
            }
            _ => (None, Html::default()),
        };
        let other_pane = if pane == Pane::Map { first } else { Pane::Map };
        let map_toggle = (has_map && first != Pane::Map).then(|| {
            toggle(
                "wide-only",
                text::pane(locale, app.link.puzzle, Pane::Map).into(),
                pane == Pane::Map,
                scope.callback(move |()| Message::Show(other_pane)),
            )
        });
        let warning = puzzles::ui(app.link.puzzle).warning(locale, &app.link).map(|why| {
            html! { <p class="notice" role="alert"><span>{ rich(&why.text) }</span></p> }
        });
        let choices = match &app.link.replay {
            Some(replay) => html! {
                <>
                    { replay::heading(replay, locale, &self.send.control) }
                    if let Some(seen) = &replay.seen {
                        { on_board::board_choice(app, seen) }
                        { toolbar::comparison(app) }
                    }
                </>
            },
            None => toolbar::choices(app),
        };
        let class = classes!(
            "watch",
            app.link.replay.is_some().then_some("replaying"),
            (lanes.len() == 2).then_some("comparing"),
            if lanes.len() < 2 {
                ["no-pane", "one-pane", "two-panes"].get(columns).copied()
            } else {
                None
            },
            (self.playback.is_fast() || self.playback.has_jumped).then_some("still"),
            ["shows-code", "shows-stack", "shows-tree", "shows-map"][pane as usize],
        );
        let stages = lanes.iter().enumerate().map(|(index, (track, snapshot))| {
            self.stage(app, scope, index, track, self.turns.shown(Part::Stage, snapshot))
        });
        let (opener, panel) = self.breakpoints(app, scope);
        html! {
            <div {class}>
                <div class="toolbar">
                    { choices }
                    { map_toggle.unwrap_or_default() }
                    { counters.unwrap_or_default() }
                    { warning.unwrap_or_default() }
                    if self.has_failed {
                        { worker_failure(locale) }
                    }
                </div>
                <div class="stages">
                    { for stages }
                    if lanes.is_empty() && !self.has_failed {
                        <p class="preparing">{ text::preparing(locale) }</p>
                    }
                </div>
                { transport::transport(app, &self.playback, &self.send.control, opener) }
                { panel }
                { panes }
            </div>
        }
    }

    /// The button that opens the breakpoints' panel, and the panel.
    fn breakpoints(&self, app: &App, scope: &Scope<Self>) -> (Html, Html) {
        if !app.link.allows(Lock::Options) {
            return Default::default();
        }
        let (locale, size, set) = (app.locale, app.link.instance.size, &app.link.breakpoints);
        let show = scope.callback(Message::ShowBreakpoints);
        let panel = html! {
            if self.shows_breakpoints {
                <breakpoints::Panel
                    set={set.clone()}
                    deepest={app.link.rules().deepest(size)}
                    has_squares={!extras(locale, app.link.puzzle).has_no_squares}
                    is_comparing={self.playback.lanes.len() > 1}
                    {locale}
                    control={&self.send.control}
                    on_change={&self.send.set_breakpoints}
                    may_scroll={!app.link.embed}
                />
            }
        };
        (breakpoints::opener(locale, set.count(), self.shows_breakpoints, &show), panel)
    }

    fn stage(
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
        let mut sentence = search_view.sentence(snapshot);
        if self.picks_start(&app.link) {
            sentence = sentence.then(locale, extras.pick_start.unwrap_or_default());
        }
        if let Some(replay) = &track.replay {
            replay::narrate(replay, locale, snapshot, &mut sentence);
        }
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
        let is_unread =
            self.playback.is_playing && self.playback.speed > 0 || self.playback.is_fast();
        html! {
            <section class="card stage" style={format!("--data-lines:{data_lines}")}>
                { heading }
                { search_view.draw(snapshot, &stage) }
                { data }
                if index == 0 {
                    { status(&sentence, is_unread) }
                } else {
                    <p class={classes!("sentence", sentence.tone.class())}>{ rich(&sentence.text) }</p>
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

    fn panes(
        &self,
        app: &App,
        scope: &Scope<Self>,
        track: &Track,
        snapshot: &Rc<Snapshot>,
        pane: Pane,
    ) -> Html {
        let (locale, setup) = (app.locale, &track.setup);
        let offered = offered(&app.link);
        let seen = track.replay.as_ref().and_then(|replay| replay.seen.as_ref());
        let name = |pane| match pane {
            Pane::Code if track.replay.is_some() && seen.is_none() => replay::text::tab(locale),
            _ => text::pane(locale, track.puzzle, pane),
        };
        let tabs: Vec<_> = offered.iter().map(|&pane| (pane, name(pane).into())).collect();
        html! {
            <>
                <div class="pane-tabs">
                    { (tabs.len() > 1).then(|| segmented(text::panes(locale), &tabs, pane, &scope.callback(Message::Show))) }
                    { (app.link.allows(Lock::Algo) && (track.replay.is_none() || seen.is_some())).then(|| toolbar::compare_button(app, "quiet")) }
                </div>
                if let (Some(replay), Some(seen)) = (&track.replay, seen) {
                    { on_board::source(app, replay, seen, snapshot) }
                } else if let Some(replay) = &track.replay {
                    { replay::pane(replay, locale) }
                } else if offered.contains(&Pane::Code) {
                    <Code
                        puzzle={track.puzzle}
                        {setup}
                        {locale}
                        language={app.settings.code.unwrap_or_default()}
                        step={snapshot.event.map(|event| (event.kind(), event.fault().is_some()))}
                        breaks={self.playback.breakpoints.kinds.clone()}
                        on_language={&self.send.language}
                        on_break={app.link.allows(Lock::Options).then(|| self.send.break_on.clone())}
                        on_edit={(!app.link.embed && app.link.allows(Lock::View)).then(|| self.send.edit.clone())}
                    />
                }
                if offered.contains(&Pane::Stack) {
                    { stack::stack(&*puzzles::ui(track.puzzle).search_view(setup, locale), snapshot, locale, self.calls_shown, scope.callback(Message::ShowCalls)) }
                }
                if offered.contains(&Pane::Tree) {
                    <Tree puzzle={track.puzzle} {setup} {snapshot} {locale} on_seek={&self.send.seek} />
                }
                if let (Pane::Map, Some(map)) = (pane, extras(locale, app.link.puzzle).map) {
                    { (map.draw)(app) }
                }
            </>
        }
    }

    fn costs(&self, app: &App, tracks: [&Track; 2]) -> Html {
        let total = |index: usize| {
            self.playback
                .lanes
                .get(index)
                .filter(|lane| lane.reach.complete)
                .map(|lane| lane.reach.indexed)
        };
        let Track { setup, puzzle, .. } = tracks[0];
        let props = CostsProps {
            puzzle: *puzzle,
            setup: setup.clone(),
            algos: tracks.map(|track| track.algo),
            search_keys: app.link.search_keys.clone(),
            totals: total(0).zip(total(1)).map(<[_; 2]>::from),
            locale: app.locale,
        };
        match puzzles::ui(*puzzle).cost_table(app.locale, setup.goal) {
            Some(_) => html! { <Costs ..props /> },
            None => html! { <Prunings ..props /> },
        }
    }
}
