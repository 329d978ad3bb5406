//! The verdict: its sentence, how the text was read, the facts about the set, and the causes.

use super::fields::Fields;
use super::{Check, Message, text};
use crate::components::{Icon, Sentence, Tone, button, icon, rich, stat, status};
use crate::link::{Link, Lock, View};
use crate::state::App;
use homework::{Bug, Cause, Finding, Incident, Obstacle, Report, Shape, Status};
use messages::Voice;
use messages::homework as say;
use std::rc::Rc;
use yew::prelude::*;

pub fn tone(status: Status) -> Tone {
    match status {
        Status::Right => Tone::Success,
        Status::Wrong => Tone::Conflict,
        Status::Undecided => Tone::Plain,
    }
}

/// A lone board is often worked out by hand, so it is answered in the student's own numbering.
pub fn voice_for(app: &App, report: &Report) -> Voice {
    if report.boards == 1 { say::in_own_numbering(app.voice, report) } else { app.voice }
}

impl Check {
    pub(super) fn verdict(&self, app: &App, fields: &Fields) -> Html {
        let report = self.answer.as_ref().map(|answer| &answer.report);
        let voice = report.map_or(app.voice, |report| voice_for(app, report));
        let is_busy = matches!(self.pending, Some(super::Pending::Own(_)));
        let sentence: Sentence = match report {
            Some(report) => tone(report.status()).says(say::headline(voice, report)),
            None if is_busy => Tone::Plain.says(text::checking(voice)),
            None => Tone::Plain.says(text::invitation(voice)),
        };
        // Yew rebuilds the siblings of a child that comes or goes, so each part always has its place.
        let mut parts = Vec::new();
        if let Some(report) = report {
            let is_refused = matches!(
                report.obstacle,
                Some(Obstacle::TooLong | Obstacle::Binary | Obstacle::NotOutput)
            );
            let has_boards = report.obstacle.is_none() && report.boards > 0;
            let sections = [
                report.incident.map(|incident| self.incident(voice, incident)),
                report.question().map(|question| fields.question(question)),
                (has_boards && report.reading.shape != Shape::Log).then(|| counts(voice, report)),
                (!is_refused).then(|| reading(voice, report, fields)),
                (report.unread_count > 0).then(|| self.unread(voice, report)),
                findings(voice, report),
                (report.boards != 1).then(|| look_at(voice, report)),
                (report.reading.shape == Shape::Log && report.obstacle.is_none()).then(|| {
                    watch_button(
                        app,
                        text::replay(voice),
                        self.send.reform(|()| Message::Replay(0)),
                    )
                }),
            ];
            parts.extend(sections.map(Option::unwrap_or_default));
            parts.push(
                report
                    .causes
                    .iter()
                    .zip(0..)
                    .map(|(&cause, index)| self.cause(app, report, cause, index))
                    .collect(),
            );
        }
        let has_no_output = match report {
            Some(report) => {
                report.obstacle == Some(Obstacle::NothingFound) && report.incident.is_none()
            }
            None => !is_busy,
        };
        html! {
            <section id={super::VERDICT_ID} class="card verdict" tabindex="-1" aria-label={text::verdict(voice)} data-busy={is_busy.then_some("true")}>
                { status(&sentence, false) }
                { Html::from_iter(parts) }
                { if has_no_output { no_output(voice) } else { Html::default() } }
            </section>
        }
    }

    fn incident(&self, voice: Voice, incident: Incident) -> Html {
        html! {
            <div class="incident" data-incident={incident.kind.id()}>
                <p>{ rich(&say::incident(voice, incident)) }</p>
                <p>{ self.line_link(voice, incident.line) }</p>
            </div>
        }
    }

    fn cause(&self, app: &App, report: &Report, cause: Cause, index: u32) -> Html {
        let voice = voice_for(app, report);
        let action = match cause.bug {
            _ if report.reading.shape == Shape::Log => None,
            Bug::ImpossibleStart => self.watch_it_fail(app, report),
            _ => Some(self.send.reform(move |()| Message::Replay(index))),
        };
        html! {
            <div class="cause" data-cause={cause.bug.id()}>
                <h2>{ rich(&say::cause(voice, cause)) }</h2>
                <p>{ say::evidence(voice, cause, report.reading.puzzle) }</p>
                <p><b>{ text::look_for(voice) }</b>{ say::advice(voice, cause.bug) }</p>
                { action.map(|action| watch_button(app, text::watch_bug(voice), action)) }
            </div>
        }
    }

    fn unread(&self, voice: Voice, report: &Report) -> Html {
        html! {
            <div class="unread" role="alert">
                <p>{ say::unread(voice, report.unread_count) }</p>
                for excerpt in &report.unread {
                    <p><b>{ self.line_link(voice, excerpt.line) }</b><code>{ &excerpt.text }</code></p>
                }
            </div>
        }
    }

    /// Nothing is broken in a search that has no tour to find, so the app's own search shows it.
    fn watch_it_fail(&self, app: &App, report: &Report) -> Option<Callback<()>> {
        let size =
            report.reading.size.filter(|size| size.rows.max(size.cols) <= solver::MAX_SIDE)?;
        let link = Rc::new(Link {
            view: View::Watch,
            start: report.reading.start,
            closed: self.form.options(app.voice, &app.link).task.closed,
            ..super::link_for(app, report.reading.puzzle, size)
        });
        Some(app.dispatch.reform(move |()| super::detour(link.clone())))
    }
}

fn watch_button(app: &App, label: &str, action: Callback<()>) -> Html {
    if !app.link.allows(Lock::View) {
        return Html::default();
    }
    button("primary", html! { <>{ icon(Icon::Play) }{ label }</> }, Some(action))
}

fn counts(voice: Voice, report: &Report) -> Html {
    let values =
        [("boards", report.boards), ("valid", report.valid), ("distinct", report.distinct_valid)];
    let count = |((name, value), label): ((&'static str, u32), &str)| {
        html! { <span>{ label }{ stat(name, value.into()) }</span> }
    };
    html! { <div class="counters">{ for values.into_iter().zip(text::counts(voice).split('|')).map(count) }</div> }
}

fn reading(voice: Voice, report: &Report, fields: &Fields) -> Html {
    let summary =
        if say::has_reading(report) { say::reading(voice, report) } else { String::new() };
    html! {
        <details class="reading">
            <summary>{ summary }{ " " }<u>{ text::change_reading(voice) }</u></summary>
            { fields.reading(report) }
        </details>
    }
}

fn findings(voice: Voice, report: &Report) -> Option<Html> {
    let findings = say::other_findings(report);
    let item = |&finding: &Finding| {
        let class = finding.is_fault().then_some("conflict");
        html! { <li {class}>{ rich(&say::finding(voice, finding, report)) }</li> }
    };
    (!findings.is_empty())
        .then(|| html! { <ul class="findings">{ for findings.iter().map(item) }</ul> })
}

pub fn look_at(voice: Voice, report: &Report) -> Html {
    if report.look_at.is_empty() {
        return Html::default();
    }
    html! {
        <div class="look-at">
            <p>{ rich(say::look_at_heading(voice)) }</p>
            <ul>
                for &part in &report.look_at {
                    <li>{ rich(say::look_at(voice, part)) }</li>
                }
            </ul>
        </div>
    }
}

fn no_output(voice: Voice) -> Html {
    html! {
        <details class="no-output">
            <summary>{ text::no_output(voice) }</summary>
            for help in say::silent_failures(voice) {
                <p>{ rich(&help) }</p>
            }
        </details>
    }
}
