//! Arranges Watch's panes.

use super::code::Code;
use super::compare::{Costs, CostsProps, Prunings};
use super::tree::Tree;
use super::turns::Part;
use super::{Message, Track, Watch, extras, on_board, replay, stack, text, toolbar, transport};
use crate::components::{rich, segmented, toggle, worker_failure};
use crate::link::{Link, Lock, Pane};
use crate::puzzles;
use crate::state::App;
use crate::views::lecture::{self, Lecture, Parts};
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

/// Beside a pane, a phone has no room for a larger board.
const LARGEST_SHARED_SIDE: u16 = 12;

pub(super) fn first_pane(link: &Link) -> Option<Pane> {
    let size = link.instance.size;
    let is_large = size.rows.max(size.cols) > LARGEST_SHARED_SIDE
        && !extras(Locale::default(), link.puzzle).has_no_squares;
    (!is_large).then_some(Pane::Code)
}

impl Track {
    pub(super) fn name(&self, locale: Locale) -> String {
        let Some((method, ..)) = self.setup.describe() else {
            return replay::text::your_program(locale).to_owned();
        };
        let ui = puzzles::ui(self.puzzle);
        ui.search_name(locale, method).unwrap_or_else(|| ui.algo_name(locale, self.algo).to_owned())
    }

    /// A program that tests squares in the middle of a line makes no checks that can be seen.
    pub(super) fn counters(&self, locale: Locale, snapshot: &Snapshot, prefix: &str) -> Html {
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
        let stages = lanes.iter().enumerate().map(|(index, (track, snapshot))| {
            self.stage(app, scope, index, track, self.turns.shown(Part::Stage, snapshot))
        });
        if let Some(lecture) = &self.lecture {
            return self.draw_lecture(
                lecture,
                app,
                scope,
                &lanes,
                html! { <div class="stages">{ for stages }</div> },
            );
        }
        let offered = offered(&app.link);
        let first = offered.first().copied().unwrap_or(Pane::Code);
        let has_map = offered.contains(&Pane::Map) && lanes.len() == 1;
        let is_offered =
            |pane: &Pane| if *pane == Pane::Map { has_map } else { offered.contains(pane) };
        let pane = self.pane.filter(is_offered).unwrap_or(first);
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
                scope.callback(move |()| Message::Show(Some(other_pane))),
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
            self.is_still().then_some("still"),
            ["shows-code", "shows-stack", "shows-tree", "shows-map"][pane as usize],
            (self.pane.is_none() || offered.is_empty() || lanes.len() == 2)
                .then_some("board-alone"),
        );
        html! {
            <div {class}>
                <div class="toolbar">
                    { choices }
                    { map_toggle.unwrap_or_default() }
                    { lecture::opener(app, &scope.callback(Message::Lecture)) }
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
                { transport::transport(app, &self.playback, &self.send.control, self.more(app, scope)) }
                { panes }
            </div>
        }
    }

    fn is_still(&self) -> bool {
        self.playback.is_fast() || self.playback.has_jumped
    }

    /// Compare has only its two boards.
    pub(super) fn lecture_pane_count(&self, link: &Link) -> usize {
        let others = offered(link).into_iter().filter(|&pane| pane != Pane::Map).count();
        if self.wanted.len() == 1 { 1 + others } else { 1 }
    }

    fn draw_lecture(
        &self,
        lecture: &Lecture,
        app: &App,
        scope: &Scope<Self>,
        lanes: &[(&Track, &Rc<Snapshot>)],
        stages: Html,
    ) -> Html {
        let locale = app.locale;
        let mut parts = Parts {
            panes: vec![(text::board_tab(locale), stages)],
            sentence: None,
            question: None,
            buttons: transport::main_buttons(locale, &self.playback, &self.send.control),
            counters: Html::default(),
            is_still: self.is_still(),
            is_under_way: self.playback.is_under_way(),
        };
        if let [(track, snapshot)] = *lanes {
            for pane in offered(&app.link).into_iter().filter(|&pane| pane != Pane::Map) {
                parts.panes.push((
                    text::pane(locale, track.puzzle, pane),
                    self.pane(app, scope, track, snapshot, pane),
                ));
            }
            parts.sentence = Some(self.sentence(app, track, snapshot));
            if let Some(Event::Check(choice, _)) = snapshot.next {
                let choice =
                    puzzles::ui(track.puzzle).search_view(&track.setup, locale).choice_name(choice);
                parts.question = Some(text::will_it_pass(locale, &choice));
            }
            parts.counters = track.counters(locale, snapshot, "");
        }
        lecture.draw(locale, parts, &scope.callback(Message::Lecture))
    }

    fn panes(
        &self,
        app: &App,
        scope: &Scope<Self>,
        track: &Track,
        snapshot: &Rc<Snapshot>,
        pane: Pane,
    ) -> Html {
        let (locale, offered) = (app.locale, offered(&app.link));
        let name = |pane| match pane {
            Pane::Code if track.replay.as_ref().is_some_and(|replay| replay.seen.is_none()) => {
                replay::text::tab(locale)
            }
            _ => text::pane(locale, track.puzzle, pane),
        };
        let mut tabs = vec![(None, text::board_tab(locale).into())];
        tabs.extend(offered.iter().map(|&pane| (Some(pane), name(pane).into())));
        let is_drawn = |&other: &Pane| match other {
            Pane::Code if track.replay.is_some() => true,
            Pane::Map => pane == Pane::Map,
            _ => offered.contains(&other),
        };
        html! {
            <>
                <div class="pane-tabs">
                    { (tabs.len() > 1).then(|| segmented(text::panes(locale), &tabs, self.pane.map(|_chosen| pane), &scope.callback(Message::Show))) }
                </div>
                { for Pane::ALL.into_iter().filter(is_drawn).map(|pane| self.pane(app, scope, track, snapshot, pane)) }
            </>
        }
    }

    fn pane(
        &self,
        app: &App,
        scope: &Scope<Self>,
        track: &Track,
        snapshot: &Rc<Snapshot>,
        pane: Pane,
    ) -> Html {
        let (locale, setup) = (app.locale, &track.setup);
        match (pane, &track.replay) {
            (Pane::Code, Some(replay)) => match &replay.seen {
                Some(seen) => on_board::source(app, replay, seen, snapshot),
                None => replay::pane(replay, locale),
            },
            (Pane::Code, None) => {
                let may_leave = !app.link.embed && app.link.allows(Lock::View);
                html! {
                    <Code
                        puzzle={track.puzzle}
                        {setup}
                        {locale}
                        language={app.settings.code.unwrap_or_default()}
                        step={snapshot.event.map(|event| (event.kind(), event.fault().is_some()))}
                        is_chosen={self.pane == Some(Pane::Code)}
                        breaks={self.playback.breakpoints.kinds.clone()}
                        on_language={&self.send.language}
                        on_break={app.link.allows(Lock::Options).then(|| self.send.break_on.clone())}
                        on_edit={may_leave.then(|| self.send.edit.clone())}
                        on_line_by_line={may_leave.then(|| self.send.line_by_line.clone())}
                    />
                }
            }
            (Pane::Stack, _) => {
                let search_view = puzzles::ui(track.puzzle).search_view(setup, locale);
                stack::stack(
                    &*search_view,
                    snapshot,
                    locale,
                    self.calls_shown,
                    scope.callback(Message::ShowCalls),
                )
            }
            (Pane::Tree, _) => {
                let hides_future =
                    self.lecture.as_ref().is_some_and(|lecture| lecture.asks_the_class);
                html! { <Tree puzzle={track.puzzle} {setup} {snapshot} {locale} on_seek={&self.send.seek} {hides_future} /> }
            }
            (Pane::Map, _) => {
                extras(locale, app.link.puzzle).map.map(|map| (map.draw)(app)).unwrap_or_default()
            }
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
