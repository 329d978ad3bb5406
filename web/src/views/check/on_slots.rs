//! Check for a puzzle with slots: an answer or a program, judged on the link's instance.

use super::program::Program;
use super::verdict::{counts, tone};
use super::{Check, VERDICT_ID, on_slots_text as words, text};
use crate::components::{Sentence, Tone, rich, select, status_about, text_button, worker_failure};
use crate::link::Lock;
use crate::puzzle_api::PuzzleUi;
use crate::puzzle_api::slots::{Scene, SlotPages, change_instance};
use crate::puzzle_api::watch::WatchUi;
use crate::state::App;
use homework::BoardTask;
use homework::on_slots::{Fault, Homework, Judged, MAX_BYTES, Report, Verdict};
use messages::Locale;
use protocol::Request;
use solver::Encoded;
use solver::engine::Goal;
use yew::prelude::*;

impl Check {
    pub(super) fn ask_about_slots(&self, task: BoardTask) {
        let text = match &self.program {
            Some(program) => program.answer().map(str::to_owned),
            None => (!self.draft.is_empty() && self.draft.bytes() <= MAX_BYTES)
                .then(|| self.draft.text()),
        };
        let program = self
            .program
            .as_ref()
            .map(|program| [program.launch.source.clone(), program.launch.input.clone()]);
        let puzzle = task.puzzle;
        self.slots_job.ask(text.map(|text| {
            Request::CheckOnBoard(puzzle, Encoded::of(&Homework { task, text, program }))
        }));
    }

    pub(super) fn draw_on_slots(&self, app: &App, pages: SlotPages) -> Html {
        let (locale, program) = (app.locale, self.program.as_ref());
        let report: Option<Report> = self.slots_job.job().decoded();
        html! {
            <div class={classes!("checker", program.map(|_| "has-program"))}>
                <section class="card output">
                    <h2>{ if program.is_some() { text::your_program(locale) } else { text::your_output(locale) } }</h2>
                    { task(app, pages) }
                    { self.input(app) }
                    { program.map(|program| program.settings(locale, &self.send)).unwrap_or_default() }
                </section>
                <div class="results">
                    { self.slots_verdict(app, pages, report.as_ref()) }
                    { program.map(|program| program.help(app, &self.send)).unwrap_or_default() }
                    { program.map(|program| program.console(locale)).unwrap_or_default() }
                    { self.figures(app, pages, &report.unwrap_or_default()) }
                </div>
            </div>
        }
    }

    fn slots_verdict(&self, app: &App, pages: SlotPages, report: Option<&Report>) -> Html {
        let (locale, program) = (app.locale, self.program.as_ref());
        let said = report.map(|report| {
            tone(report.verdict.status()).says(words::verdict(locale, report, program.is_some()))
        });
        let sentence: Sentence = match (program, said) {
            (Some(program), said) => program.sentence(locale, said),
            (None, Some(said)) => said,
            (None, None) if self.draft.is_empty() => Tone::Plain.says(words::invitation(locale)),
            (None, None) if self.draft.bytes() > MAX_BYTES => Tone::Plain.says(words::verdict(
                locale,
                &Report { verdict: Verdict::TooLong, ..Report::default() },
                false,
            )),
            (None, None) => Tone::Plain.says(text::checking(locale)),
        };
        let details = report.map(|report| {
            html! {
                <>
                    if report.answers > 0 {
                        { counts(words::counts(locale), [report.answers, report.valid, report.distinct]) }
                        <p class="note">{ words::notation(locale, report.notation) }</p>
                    }
                    if !report.unread.is_empty() {
                        <div class="unread" data-say-after="">
                            <p>{ words::unread(locale) }for &line in &report.unread { { " " }{ self.line_link(locale, line) } }</p>
                        </div>
                    }
                </>
            }
        });
        html! {
            <section id={VERDICT_ID} class="card verdict" tabindex="-1" aria-label={text::verdict(locale)}>
                { status_about(&sentence, program.and_then(Program::line), program.is_some_and(Program::is_running)) }
                { program.map(|program| program.actions(app, &self.send)).unwrap_or_default() }
                { program.and_then(|program| adopt_input(app, pages, &program.launch.input)).unwrap_or_default() }
                { details.unwrap_or_default() }
                if self.slots_job.job().has_failed { { worker_failure(locale) } }
            </section>
        }
    }

    /// A few of the answers and one that is missing, or else the instance itself.
    fn figures(&self, app: &App, pages: SlotPages, report: &Report) -> Html {
        let (locale, instance) = (app.locale, &app.link.instance);
        let view = pages.0.view(instance, locale);
        let first_faulty = report.shown.iter().find(|judged| judged.fault.is_some());
        let figure = |judged: &Judged| {
            let (tone, remark) = match &judged.fault {
                None => (Tone::Plain, view.standing(&judged.choices)),
                Some(Fault::Stray(word)) => {
                    (Tone::Conflict, words::stray(locale, &word.replace('*', "∗")))
                }
                Some(Fault::Breaks(choice, why)) => (Tone::Conflict, view.explain(*choice, *why)),
                Some(Fault::FallsShort) => (
                    Tone::Conflict,
                    messages::sentences(
                        locale,
                        &[words::falls_short(locale), &view.standing(&judged.choices)],
                    ),
                ),
                Some(Fault::Repeats(line)) => (Tone::Conflict, words::repeats_line(locale, line)),
            };
            let is_solution =
                judged.fault.is_none() && pages.rules().open(instance).is_answer(&judged.choices);
            let said = if is_solution {
                Tone::Success.says(view.achieved(&judged.choices))
            } else {
                tone.says(remark)
            };
            html! {
                <div class="still">
                    <h2>{ words::your_answer(locale) }{ " " }{ self.line_link(locale, judged.line) }</h2>
                    { pages.board(instance, locale, Scene::of(&judged.choices)) }
                    <p class={classes!("sentence", said.tone.class())} data-say-after={(first_faulty == Some(judged)).then_some("")}>{ rich(&said.text) }</p>
                </div>
            }
        };
        // Which solution is missing is the answer to the homework.
        let missing = report.missing.as_ref().filter(|_solution| app.link.hints);
        html! {
            <section class="card slot-figures">
                if let Some(solution) = missing {
                    <div class="still">
                        <h2>{ if app.link.goal == Goal::Best { words::a_better_one(locale) } else { words::a_missing_one(locale) } }</h2>
                        { pages.board(instance, locale, Scene::of(solution)) }
                    </div>
                }
                { for report.shown.iter().map(figure) }
                if report.shown.is_empty() && missing.is_none() {
                    { pages.board(instance, locale, Scene::of(&[])) }
                }
            </section>
        }
    }
}

/// A locked instance locks what is asked of it too.
fn task(app: &App, pages: SlotPages) -> Html {
    let (locale, link): (Locale, _) = (app.locale, &app.link);
    if !link.allows(Lock::Board) {
        let (slots, _) = pages.open(&link.instance, locale);
        return html! { <div class="set-board"><p>{ pages.name(locale) }{ " · " }{ pages.goal_name(locale, link.goal) }</p><pre>{ slots.typed() }</pre></div> };
    }
    let goals: Vec<(Goal, AttrValue)> = pages
        .about()
        .goals
        .iter()
        .map(|&goal| (goal, pages.goal_name(locale, goal).into()))
        .collect();
    html! {
        <div class="toolbar">
            { pages.board_controls(app) }
            if goals.len() > 1 { { select(text::task(locale), &goals, link.goal, &app.restart(|link, goal| link.goal = goal)) } }
        </div>
    }
}

/// Offered where the program's input reads as another instance.
fn adopt_input(app: &App, pages: SlotPages, input: &str) -> Option<Html> {
    let read = pages.rules().read_typed(input).ok()?;
    let is_other = read.typed() != pages.rules().open(&app.link.instance).typed();
    let (page, instance) = (app.clone(), read.instance());
    let adopt = Callback::from(move |()| change_instance(&page, instance.clone()));
    (is_other && app.link.allows(Lock::Board))
        .then(|| text_button(words::adopt(app.locale), Some(adopt)))
}
