//! Help with a wrong program, a stage at a time: the moment, the line, and last the edit.

use super::diagnosing::State;
use super::program::{Program, ProgramChange};
use super::{Message, VERDICT_ID, help_text as text, program_text};
use crate::browser::dom;
use crate::components::{Icon, button, icon, labelled_button, rich, text_button};
use crate::link::{Help, Link, Lock, ProgramView, View};
use crate::state::App;
use crate::views::source::proven_edit;
use messages::program::diagnosis as say;
use messages::{Locale, sentences};
use program::diagnosis::{Departure, Fix, Standing, Suspect, WrongStep};
use solver::engine::Target;
use std::rc::Rc;
use yew::prelude::*;

fn id_of(stage: Help) -> String {
    format!("help-{}", stage as usize)
}

/// Where only the output is judged, no wrong step is known.
pub(super) fn first_stage(app: &App) -> Help {
    if app.link.rules().as_slots().is_some() { Help::Line } else { Help::Moment }
}

impl Program {
    /// Whether there is help that the student has not begun to take.
    pub(super) fn offers_help(&self, app: &App) -> bool {
        let standing = self.diagnosing.found.standing;
        (standing.is_wrong() || standing == Standing::Doubtful)
            && self.diagnosing.stage == Help::Result
            && app.link.activity.help >= first_stage(app)
    }

    pub(super) fn ask_for(&self, stage: Help, label: &str, send: &Callback<Message>) -> Html {
        let ask = send.reform(move |()| {
            dom::focus_soon(id_of(stage));
            Message::Program(ProgramChange::Help(stage))
        });
        button("primary", label.into(), Some(ask))
    }

    pub(super) fn notes(&self, locale: Locale) -> Html {
        html! { for note in &self.diagnosing.found.notes { <li class={(!note.is_warning()).then_some("note")}>{ rich(&say::note(locale, note)) }</li> } }
    }

    pub(super) fn help(&self, app: &App, send: &Callback<Message>) -> Html {
        let (locale, found, stage) = (app.locale, &self.diagnosing.found, self.diagnosing.stage);
        if stage == Help::Result {
            return Html::default();
        }
        let is_busy = self.diagnosing.state == State::Busy;
        let section = |shown: Help, title: &str, body: Html| {
            html! { if stage >= shown && shown >= first_stage(app) { <section id={id_of(shown)} tabindex="-1" aria-label={title.to_owned()}><h2>{ title }</h2>{ body }</section> } }
        };
        let moment = match &found.wrong_step {
            Some(wrong) => self.wrong_step(app, wrong),
            None if is_busy => self.progress(locale, send),
            None if found.standing.is_wrong() => {
                html! { <p data-say-after="">{ text::no_wrong_step(locale) }</p> }
            }
            None => html! { <p data-say-after="">{ text::nothing_proven(locale) }</p> },
        };
        let lines = if is_busy { self.progress(locale, send) } else { self.suspects(locale, send) };
        let next = match stage {
            _ if stage >= app.link.activity.help => Html::default(),
            Help::Moment if found.standing.is_wrong() => {
                self.ask_for(Help::Line, text::which_line(locale), send)
            }
            Help::Line if found.fix.is_some() => {
                self.ask_for(Help::Edit, text::show_edit(locale), send)
            }
            _ => Html::default(),
        };
        html! {
            <div class="card help" data-busy={is_busy.then_some("true")}>
                { section(Help::Moment, text::first_wrong_step(locale), moment) }
                { section(Help::Line, text::where_to_look(locale), lines) }
                { section(Help::Edit, text::the_edit(locale), found.fix.as_ref().map(|fix| edit(locale, fix, send)).unwrap_or_default()) }
                { next }
            </div>
        }
    }

    fn progress(&self, locale: Locale, send: &Callback<Message>) -> Html {
        let (tried, total) = self.diagnosing.found.progress;
        html! {
            <div class="row searching">
                <label>{ text::trying_edits(locale) }<progress value={(total > 0).then(|| tried.to_string())} max={total.max(1).to_string()} /></label>
                { text_button(text::cancel(locale), Some(send.reform(|()| Message::Program(ProgramChange::CancelHelp)))) }
            </div>
        }
    }

    fn wrong_step(&self, app: &App, wrong: &WrongStep) -> Html {
        let locale = app.locale;
        let is_about_squares = !matches!(
            wrong.departure,
            Departure::Stopped(_)
                | Departure::SharedRows(_)
                | Departure::Overwritten { .. }
                | Departure::Printed(_)
        );
        let program_view = ProgramView {
            board: self
                .diagnosing
                .found
                .board
                .clone()
                .filter(|_name| is_about_squares && self.diagnosing.found.is_board_clear),
            is_copy: wrong.smaller_side.is_some(),
            board_at: Some(wrong.step),
            wrong_step: Some(Rc::new(wrong.clone())),
        };
        let link = Link {
            view: View::Watch,
            at: Target::Step(wrong.step),
            versus: None,
            program: Some(wrong.launch.clone().into()),
            program_view,
            ..Link::clone(&app.link)
        };
        html! {
            <>
                <p data-line={wrong.line.to_string()} data-say-after="">{ rich(&sentences(locale, &[&say::wrong_step(locale, wrong), &say::smaller_board(locale, wrong)])) }</p>
                if app.link.allows(Lock::View) {
                    { button("", html! { <>{ icon(Icon::Play) }{ text::watch_it(locale) }</> }, Some(app.detour(link, id_of(Help::Moment)))) }
                }
            </>
        }
    }

    fn suspects(&self, locale: Locale, send: &Callback<Message>) -> Html {
        let found = &self.diagnosing.found;
        // Once one line is proven, the others would only distract.
        let shown = &found.suspects[..if found.fix.is_some() { 1 } else { found.suspects.len() }];
        let item = |&suspect: &Suspect| {
            let show =
                send.reform(move |()| Message::Program(ProgramChange::ShowLine(suspect.line)));
            html! {
                <li data-line={suspect.line.to_string()} data-say-after={say::suspect(locale, suspect)}>
                    { say::suspect(locale, suspect) }{ " " }{ button("link", program_text::show_line(locale, &suspect.line).into(), Some(show)) }
                </li>
            }
        };
        let certainty = match (&found.fix, self.diagnosing.state) {
            (Some(_), _) => text::certain(locale),
            (None, State::Cancelled) => text::cancelled(locale),
            (None, _) if shown.is_empty() => text::no_lines(locale),
            (None, _) => text::not_certain(locale),
        };
        html! { <><ul>{ for shown.iter().map(item) }</ul><p class="note" data-say-after="">{ certainty }</p></> }
    }

    pub(super) fn undo_button(&self, locale: Locale, send: &Callback<Message>) -> Html {
        let undo = |before: &String| {
            let before = before.clone();
            labelled_button(
                Icon::Undo,
                text::undo(locale),
                Some(replace_source(send, move || Message::Typed(before.clone()))),
            )
        };
        self.before_fix.as_ref().map(undo).unwrap_or_default()
    }
}

/// The button goes away with the old source, so the focus moves to the verdict.
fn replace_source(
    send: &Callback<Message>,
    message: impl Fn() -> Message + 'static,
) -> Callback<()> {
    send.reform(move |()| {
        dom::focus_soon(VERDICT_ID.to_owned());
        message()
    })
}

fn edit(locale: Locale, fix: &Fix, send: &Callback<Message>) -> Html {
    let source = fix.source.clone();
    html! {
        <>
            { proven_edit(locale, fix) }
            { button("primary", text::apply(locale).into(), Some(replace_source(send, move || Message::ApplyFix(source.clone())))) }
        </>
    }
}
