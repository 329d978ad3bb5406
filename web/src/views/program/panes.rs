//! Arranges the view, and draws the tree of calls and the output.

use super::listing::SearchBoard;
use super::sentence::just_returned;
use super::{Message, ProgramWatch, text, variables};
use crate::components::{
    Icon, Tone, button, labelled_button, segmented, stat, status_about, worker_failure,
};
use crate::state::App;
use crate::views::lecture::{self, Parts};
use crate::views::source::{Source, edit_button};
use messages::{Locale, program as say};
use program::{Call, Ending, Frame, Marks, Moment, Motion};
use yew::prelude::*;

/// Deeper calls are indented no further.
const DEEPEST_INDENT: u32 = 16;

#[derive(Clone, Copy, PartialEq)]
pub enum Pane {
    /// A listing has this in place of the calls.
    Board,
    Variables,
    Calls,
    Output,
}

impl ProgramWatch {
    pub(super) fn draw(&self, app: &App, send: &Callback<Message>) -> Html {
        let (locale, moment) = (app.locale, self.moment.as_deref());
        let ending = moment.map_or(self.refusal.as_ref(), |moment| moment.ending.as_ref());
        let line = moment
            .map(|moment| moment.line)
            .or(ending.and_then(Ending::line))
            .filter(|&line| line > 0);
        let wrong_step = app
            .link
            .program_view
            .wrong_step
            .as_ref()
            .filter(|wrong| moment.is_some_and(|moment| moment.step == wrong.step));
        let sentence = match wrong_step {
            Some(wrong) => Tone::Conflict.says(say::diagnosis::wrong_step(locale, wrong)),
            None => self.sentence(locale, ending),
        };
        let go = send.reform(Message::Go);
        let (variables, output_pane) =
            ((Pane::Variables, text::variables(locale)), (Pane::Output, text::output(locale)));
        let tabs = if self.marks.is_some() {
            [variables, (Pane::Board, text::board(locale)), output_pane]
        } else {
            [variables, (Pane::Calls, text::calls(locale)), output_pane]
        };
        let pane = |(pane, name): (Pane, &'static str)| {
            let (class, body) = match pane {
                Pane::Board => {
                    ("search-board", moment.map(|moment| board(app, moment, self.marks.as_ref())))
                }
                Pane::Variables => (
                    "variables",
                    moment.map(|moment| variables::draw(locale, moment, self.marks.is_some(), &go)),
                ),
                Pane::Calls => ("calls", moment.map(|moment| calls(locale, moment, &go))),
                Pane::Output => ("printed", moment.map(|moment| output(locale, moment, &go))),
            };
            html! {
                <section class={classes!("card", "pane", class, (pane == self.pane).then_some("chosen-pane"))}>
                    <div class="pane-head"><h2>{ name }</h2></div>
                    <div class="pane-body" tabindex="0" role="group" aria-label={name}>{ body.unwrap_or_default() }</div>
                </section>
            }
        };
        let landing = moment
            .and_then(just_returned)
            .map(|call| (call.from_line, call.returned.clone().unwrap_or_default()));
        let waiting: Vec<u32> = moment
            .iter()
            .flat_map(|moment| moment.frames.iter().skip(1))
            .map(|frame| frame.line)
            .collect();
        let source = html! {
            <Source
                launch={self.launch.clone()}
                {locale}
                title={self.marks.is_some().then(|| self.launch.language.name())}
                {line}
                {landing}
                {waiting}
                is_wrong={sentence.tone == Tone::Conflict}
                breakpoints={self.breakpoints.clone()}
                on_break={send.reform(Message::Break)}
            >
                { lecture::opener(app, &send.reform(Message::Lecture)) }
                { self.ways_out(app) }
            </Source>
        };
        if let Some(lecture) = &self.lecture {
            let parts = Parts {
                panes: [(text::code(locale), source)]
                    .into_iter()
                    .chain(tabs.map(|tab| (tab.1, pane(tab))))
                    .collect(),
                sentence: Some(sentence),
                question: None,
                buttons: self.main_buttons(locale, send),
                counters: html! { <p class="counters">{ text::step_number(locale) }{ stat("step", self.step) }</p> },
                is_still: false,
                is_under_way: self.is_under_way(),
            };
            return lecture.draw(locale, parts, &send.reform(Message::Lecture));
        }
        html! {
            <div class={classes!("program-watch", self.marks.is_some().then_some("own-listing"))}>
                { source }
                <div class="told">
                    { status_about(&sentence, line, self.is_under_way()) }
                    if self.job.job().has_failed { { worker_failure(locale) } }
                </div>
                { segmented(text::pane(locale), &tabs.map(|(pane, name)| (pane, name.into())), self.pane, &send.reform(Message::Pane)) }
                { for tabs.into_iter().map(pane) }
                { self.transport(locale, send) }
            </div>
        }
    }

    fn ways_out(&self, app: &App) -> Html {
        if self.marks.is_some() {
            return labelled_button(
                Icon::Back,
                text::to_search(app.locale),
                Some(app.edit(|link, ()| link.line_step = None)),
            );
        }
        let step = self.step;
        let to_board = app.edit(move |link, ()| {
            link.program_view.board = Some(String::new());
            link.program_view.board_at = Some(step);
        });
        html! { <>{ button("quiet", text::on_board(app.locale).into(), Some(to_board)) }{ edit_button(app) }</> }
    }
}

fn board(app: &App, moment: &Moment, marks: Option<&Marks>) -> Html {
    let is_marked = |frame: &Frame| marks.is_some_and(|marks| marks.others.contains(&frame.line));
    let is_testing = moment.frames.iter().skip(1).any(is_marked);
    match moment.search_step {
        Some(search_step) => {
            html! { <SearchBoard key={app.link.board_name()} link={app.link.clone()} locale={app.locale} {search_step} {is_testing} /> }
        }
        None => html! { <p class="note">{ text::too_far_for_board(app.locale) }</p> },
    }
}

fn calls(locale: Locale, moment: &Moment, go: &Callback<Motion>) -> Html {
    let shallowest = moment.calls.iter().map(|call| call.depth).min().unwrap_or(0);
    let innermost = moment.calls.iter().rposition(|call| call.returned.is_none());
    let item = |(index, call): (usize, &Call)| {
        let (step, indent) = (call.step, (call.depth - shallowest).min(DEEPEST_INDENT));
        let result = match call.returned.as_deref() {
            None => String::new(),
            Some("") => format!(" {}", text::has_returned(locale)),
            Some(value) => format!(" → {value}"),
        };
        html! {
            <li style={format!("--indent:{indent}")} class={call.returned.is_none().then_some("open")} aria-current={(Some(index) == innermost).then_some("step")}>
                { button("", html! { <>{ &call.label }<span>{ result }</span></> }, Some(go.reform(move |()| Motion::To(step)))) }
            </li>
        }
    };
    html! { <ol data-empty={text::no_calls(locale)}>{ for moment.calls.iter().enumerate().map(item) }</ol> }
}

fn output(locale: Locale, moment: &Moment, go: &Callback<Motion>) -> Html {
    let line = |(byte, line): &(u64, String)| {
        let byte = *byte;
        if line.is_empty() {
            html! { <br /> }
        } else {
            button("", line.into(), Some(go.reform(move |()| Motion::PrintOf(byte))))
        }
    };
    html! { <div data-output="" data-empty={text::nothing_printed(locale)}>{ for moment.output.iter().map(line) }</div> }
}
