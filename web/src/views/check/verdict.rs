//! The verdict: its sentence, how the text was read, the facts about the set, and the causes.

use super::fields::Fields;
use super::program::Program;
use super::readers::found;
use super::{Check, Message, text};
use crate::components::{Icon, Sentence, Tone, button, icon, rich, stat, status_about};
use crate::link::{Link, Lock, View};
use crate::state::App;
use homework::{Bug, Cause, Finding, Incident, Obstacle, Report, Shape, Status};
use messages::{Locale, homework as say};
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
pub fn locale_for(app: &App, report: &Report) -> Locale {
    if report.boards == 1 { say::in_own_numbering(app.locale, report) } else { app.locale }
}

impl Check {
    pub(super) fn verdict(&self, app: &App, fields: &Fields) -> Html {
        let report = self.answer.as_ref().map(|answer| &answer.report);
        let locale = report.map_or(app.locale, |report| locale_for(app, report));
        let is_busy = matches!(self.pending, Some(super::Pending::Own(_)));
        let sentence: Sentence = match report {
            Some(report) => tone(report.status()).says(say::headline(locale, report)),
            None if is_busy => Tone::Plain.says(text::checking(locale)),
            None => Tone::Plain.says(text::invitation(locale)),
        };
        let program = self.program.as_ref();
        let sentence = program.map_or(sentence.clone(), |program| {
            program.sentence(app.locale, report.map(|_| sentence))
        });
        // Yew rebuilds the siblings of a child that comes or goes, so each part always has its place.
        let mut parts = Vec::new();
        if let Some(report) = report {
            let is_refused = matches!(
                report.obstacle,
                Some(Obstacle::TooLong | Obstacle::Binary | Obstacle::NotOutput)
            );
            let has_boards = report.obstacle.is_none() && report.boards > 0;
            let sections = [
                report.incident.map(|incident| self.incident(locale, incident)),
                report.question().map(|question| fields.question(question)),
                (has_boards && report.reading.shape != Shape::Log).then(|| {
                    counts(
                        text::counts(locale),
                        [report.boards, report.valid, report.distinct_valid],
                    )
                }),
                (!is_refused).then(|| reading(locale, report, fields)),
                (report.unread_count > 0).then(|| self.unread(locale, report)),
                findings(locale, report),
                (report.boards != 1 && program.is_none()).then(|| look_at(locale, report)),
                (report.reading.shape == Shape::Log && report.obstacle.is_none()).then(|| {
                    watch_button(
                        app,
                        text::replay(locale),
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
                    // A program has its own help, which the student takes a stage at a time.
                    .filter(|(cause, _)| program.is_none() || cause.bug == Bug::ImpossibleStart)
                    .map(|(&cause, index)| self.cause(app, report, cause, index))
                    .collect(),
            );
        }
        let has_no_output = match report {
            Some(report) => {
                report.obstacle == Some(Obstacle::NothingFound)
                    && report.incident.is_none()
                    && program.is_none()
            }
            None => !is_busy && program.is_none(),
        };
        html! {
            <section id={super::VERDICT_ID} class="card verdict" tabindex="-1" aria-label={text::verdict(locale)} data-busy={is_busy.then_some("true")}>
                { status_about(&sentence, program.and_then(Program::line), is_busy || program.is_some_and(Program::is_running)) }
                { program.map(|program| program.actions(app, &self.send)).unwrap_or_default() }
                { Html::from_iter(parts) }
                { if has_no_output { no_output(locale) } else { Html::default() } }
            </section>
        }
    }

    fn incident(&self, locale: Locale, incident: Incident) -> Html {
        html! {
            <div class="incident" data-incident={incident.kind.id()}>
                <p data-say-after="">{ rich(&say::incident(locale, incident)) }</p>
                <p>{ self.line_link(locale, incident.line) }</p>
            </div>
        }
    }

    fn cause(&self, app: &App, report: &Report, cause: Cause, index: u32) -> Html {
        let locale = locale_for(app, report);
        let action = match cause.bug {
            _ if report.reading.shape == Shape::Log => None,
            Bug::ImpossibleStart => self.watch_it_fail(app, report),
            _ => Some(self.send.reform(move |()| Message::Replay(index))),
        };
        html! {
            <div class="cause" data-cause={cause.bug.id()}>
                <h2 data-say-after="">{ rich(&say::cause(locale, cause)) }</h2>
                <p>{ say::evidence(locale, cause, report.reading.puzzle) }</p>
                <p><b>{ text::look_for(locale) }</b>{ say::advice(locale, cause.bug) }</p>
                { action.map(|action| watch_button(app, text::watch_bug(locale), action)) }
            </div>
        }
    }

    fn unread(&self, locale: Locale, report: &Report) -> Html {
        html! {
            <div class="unread">
                <p data-say-after="">{ say::unread(locale, report.unread_count) }</p>
                for excerpt in &report.unread {
                    <p><b>{ self.line_link(locale, excerpt.line) }</b><code>{ &excerpt.text }</code></p>
                }
            </div>
        }
    }

    /// Nothing is broken in a search that has no tour to find, so the app's own search shows it.
    fn watch_it_fail(&self, app: &App, report: &Report) -> Option<Callback<()>> {
        let size =
            report.reading.size.filter(|size| size.rows.max(size.cols) <= solver::MAX_SIDE)?;
        let mut task = self.form.options(app.locale, &app.link).task;
        task.start = report.reading.start;
        let (puzzle, reader) = found(report.reading.puzzle);
        let board = app.link.on_instance(puzzle, reader.instance(size, &task));
        let link = Rc::new(Link { view: View::Watch, ..board });
        Some(app.dispatch.reform(move |()| super::detour(link.clone())))
    }
}

fn watch_button(app: &App, label: &str, action: Callback<()>) -> Html {
    if !app.link.allows(Lock::View) {
        return Html::default();
    }
    button("primary", html! { <>{ icon(Icon::Play) }{ label }</> }, Some(action))
}

/// `labels` are the three, with `|` between them.
pub fn counts(labels: &str, values: [u32; 3]) -> Html {
    let values = ["boards", "valid", "distinct"].into_iter().zip(values);
    let count = |((name, value), label): ((&'static str, u32), &str)| {
        html! { <span>{ label }{ stat(name, value.into()) }</span> }
    };
    html! { <div class="counters">{ for values.zip(labels.split('|')).map(count) }</div> }
}

fn reading(locale: Locale, report: &Report, fields: &Fields) -> Html {
    let summary =
        if say::has_reading(report) { say::reading(locale, report) } else { String::new() };
    html! {
        <details class="reading">
            <summary>{ summary }{ " " }<u>{ text::change_reading(locale) }</u></summary>
            { fields.reading(report) }
        </details>
    }
}

fn findings(locale: Locale, report: &Report) -> Option<Html> {
    let findings = say::other_findings(report);
    let item = |&finding: &Finding| {
        let class = finding.is_fault().then_some("conflict");
        html! { <li {class} data-say-after={finding.is_fault().then_some("")}>{ rich(&say::finding(locale, finding, report)) }</li> }
    };
    (!findings.is_empty())
        .then(|| html! { <ul class="findings">{ for findings.iter().map(item) }</ul> })
}

pub fn look_at(locale: Locale, report: &Report) -> Html {
    if report.look_at.is_empty() {
        return Html::default();
    }
    html! {
        <div class="look-at">
            <p>{ rich(say::look_at_heading(locale)) }</p>
            <ul>
                for &part in &report.look_at {
                    <li>{ rich(say::look_at(locale, part)) }</li>
                }
            </ul>
        </div>
    }
}

fn no_output(locale: Locale) -> Html {
    html! {
        <details class="no-output">
            <summary>{ text::no_output(locale) }</summary>
            for help in say::silent_failures(locale) {
                <p>{ rich(&help) }</p>
            }
        </details>
    }
}
