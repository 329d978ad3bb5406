//! Arranges Watch's panes.

use super::code::Code;
use super::compare::Costs;
use super::knight::{self, StartMap};
use super::subject::subject;
use super::tree::Tree;
use super::turns::Part;
use super::{Message, Track, Watch, breakpoints, replay, stack, text, toolbar, transport};
use crate::components::board::{Board, StrokeKind};
use crate::components::{Tone, button, checkbox, rich, segmented, status, toggle, worker_failure};
use crate::link::{Link, Lock, Pane, Puzzle};
use crate::state::App;
use solver::Square;
use solver::queens::GivensError;
use solver::search::Snapshot;
use std::rc::Rc;
use yew::html::Scope;
use yew::prelude::*;

/// The panes that the teacher left in. A narrow screen shows one, and a wide one all but the map.
fn offered(link: &Link) -> Vec<Pane> {
    let has_map = link.puzzle == Puzzle::Knight && link.replay.is_none();
    let exists = |pane: &Pane| *pane != Pane::Map || has_map;
    Pane::ALL
        .into_iter()
        .filter(|pane| exists(pane) && link.activity.panes.contains(pane))
        .collect()
}

impl Watch {
    pub(super) fn draw(&self, app: &App, scope: &Scope<Self>) -> Html {
        let voice = app.voice;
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
                Some(toolbar::counters(voice, snapshot.counters, track.algo, "")),
                self.panes(app, scope, track, self.turns.shown(Part::Panes, snapshot), pane),
            ),
            [(first, _), (second, _)] => (None, self.costs(app, [first, second])),
            _ => (None, Html::default()),
        };
        let other_pane = if pane == Pane::Map { first } else { Pane::Map };
        let map_toggle = (has_map && first != Pane::Map).then(|| {
            toggle(
                "wide-only",
                knight::text::map(voice).into(),
                pane == Pane::Map,
                scope.callback(move |()| Message::Show(other_pane)),
            )
        });
        let clash = match app.link.givens() {
            Err(GivensError::Clash(clash)) if app.link.from_position => {
                let why = Tone::Conflict
                    .says(messages::board::conflict(voice, clash))
                    .then(voice, text::cannot_continue(voice));
                Some(html! { <p class="notice" role="alert"><span>{ rich(&why.text) }</span></p> })
            }
            _ => None,
        };
        let choices = match &app.link.replay {
            Some(replay) => replay::heading(replay, voice, &self.send.control),
            None => toolbar::choices(app),
        };
        let class = classes!(
            "watch",
            app.link.replay.is_some().then_some("replaying"),
            (lanes.len() == 2).then_some("comparing"),
            ["no-pane", "one-pane", "two-panes"].get(columns).copied().filter(|_| lanes.len() < 2),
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
                    { clash.unwrap_or_default() }
                    if self.has_failed {
                        { worker_failure(voice) }
                    }
                </div>
                <div class="stages">
                    { for stages }
                    if lanes.is_empty() && !self.has_failed {
                        <p class="preparing">{ text::preparing(voice) }</p>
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
        let (voice, size, set) = (app.voice, app.link.size, &app.link.breakpoints);
        let show = scope.callback(Message::ShowBreakpoints);
        let panel = html! {
            if self.shows_breakpoints {
                <breakpoints::Panel
                    set={set.clone()}
                    deepest={if app.link.puzzle == Puzzle::Queens { size.rows.into() } else { size.area() }}
                    is_comparing={self.playback.lanes.len() > 1}
                    {voice}
                    control={&self.send.control}
                    on_change={&self.send.set_breakpoints}
                    may_scroll={!app.link.embed}
                />
            }
        };
        (breakpoints::opener(voice, set.count(), self.shows_breakpoints, &show), panel)
    }

    fn stage(
        &self,
        app: &App,
        scope: &Scope<Self>,
        index: usize,
        track: &Track,
        snapshot: &Snapshot,
    ) -> Html {
        let (voice, subject) = (app.voice, subject(&track.setup, app.voice));
        let mut picture = subject.picture(snapshot);
        let is_knight = app.link.puzzle == Puzzle::Knight;
        if self.shows_heat {
            knight::show_visits(&mut picture, snapshot);
        }
        self.pointed.iter().for_each(|ends| picture.add_stroke(StrokeKind::Path, ends));
        let is_lead = index == self.playback.lead_forward();
        let stops = |square: &&Square| is_lead && track.setup.size().contains(**square);
        for &square in self.playback.breakpoints.squares.iter().filter(stops) {
            picture.cell(square).has_breakpoint = true;
        }
        let mut sentence = subject.sentence(snapshot);
        if self.picks_start(&app.link) {
            sentence = sentence.then(voice, knight::text::pick_start(voice));
        }
        if let Some(replay) = &track.replay {
            replay::annotate(replay, voice, snapshot, &mut picture, &mut sentence);
        }
        let (data, data_lines) = subject.data(snapshot, &scope.callback(Message::Point));
        let heading = (self.shown.len() == 2).then(|| {
            html! {
                <>
                    <h2>{ text::algo(voice, track.algo) }</h2>
                    { toolbar::counters(voice, snapshot.counters, track.algo, ["", "vs-"][index]) }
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
                <Board {picture} {voice} on_pick={&self.send.pick} leaves_space={app.settings.shortcuts.unwrap_or(true)} />
                { data }
                if index == 0 {
                    { status(&sentence, is_unread) }
                } else {
                    <p class={classes!("sentence", sentence.tone.class())}>{ rich(&sentence.text) }</p>
                }
                <div class="stage-foot">
                    if is_knight {
                        { checkbox(knight::text::heat(voice), self.shows_heat, scope.callback(Message::Heat)) }
                    } else {
                        <p class="note board-key">for (class, name) in text::board_key(voice) { <span {class}>{ name }</span> }</p>
                    }
                    { app.link.allows(Lock::View).then(|| button("quiet", text::open_in_play(voice).into(), open_in_play)) }
                </div>
            </section>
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
        let (voice, setup) = (app.voice, &track.setup);
        let offered = offered(&app.link);
        let name = |pane| match pane {
            Pane::Code if track.replay.is_some() => replay::text::tab(voice),
            _ => text::pane(voice, pane),
        };
        let tabs: Vec<_> = offered.iter().map(|&pane| (pane, name(pane).into())).collect();
        html! {
            <>
                <div class="pane-tabs">
                    { (tabs.len() > 1).then(|| segmented(text::panes(voice), &tabs, pane, &scope.callback(Message::Show))) }
                    { (app.link.allows(Lock::Algo) && track.replay.is_none()).then(|| toolbar::compare_button(app, "quiet")) }
                </div>
                if let Some(replay) = &track.replay {
                    { replay::pane(replay, voice) }
                } else if offered.contains(&Pane::Code) {
                    <Code
                        {setup}
                        {voice}
                        language={app.settings.code.unwrap_or_default()}
                        step={snapshot.event.map(|event| (event.kind(), event.fault().is_some()))}
                        breaks={self.playback.breakpoints.kinds.clone()}
                        on_language={&self.send.language}
                        on_break={app.link.allows(Lock::Options).then(|| self.send.break_on.clone())}
                    />
                }
                if offered.contains(&Pane::Stack) {
                    { stack::stack(&*subject(setup, voice), snapshot, voice, self.calls_shown, scope.callback(Message::ShowCalls)) }
                }
                if offered.contains(&Pane::Tree) {
                    <Tree {setup} {snapshot} {voice} on_seek={&self.send.seek} />
                }
                if pane == Pane::Map {
                    <StartMap app={app.clone()} />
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
        let Track { setup, algo, .. } = tracks[0];
        let puzzle =
            if Puzzle::Queens.algos().contains(algo) { Puzzle::Queens } else { Puzzle::Knight };
        html! {
            <Costs
                {puzzle}
                {setup}
                algos={tracks.map(|track| track.algo)}
                order={app.link.order}
                totals={total(0).zip(total(1)).map(<[_; 2]>::from)}
                voice={app.voice}
            />
        }
    }
}
