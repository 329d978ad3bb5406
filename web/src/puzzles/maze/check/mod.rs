//! Check for the maze: the paths that a program printed, judged on the link's maze.

mod text;

use super::{MazeUi, picture};
use crate::browser::job::use_job;
use crate::browser::storage::{BrowserStorage, Storage};
use crate::components::board::Board;
use crate::components::{Tone, in_figure, rich, select, stat, status, worker_failure};
use crate::link::Lock;
use crate::puzzle_api::PuzzleUi;
use crate::puzzle_api::check::{CheckUi, Checking};
use crate::puzzle_api::watch::WatchUi;
use crate::state::{App, ViewProps};
use homework::Status;
use homework::puzzles::maze::{Fault, Homework, Judged, MAX_BYTES, Report};
use messages::Locale;
use protocol::Request;
use solver::Encoded;
use solver::engine::Goal;
use solver::puzzles::Puzzle;
use solver::puzzles::maze::{Maze, maze_of};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

/// In the tab's own storage, like the text of the other puzzles' Check.
const KEPT_TEXT: &str = "backtrack-lab:maze-check-text:v1";

impl CheckUi for MazeUi {
    fn checking(&self) -> Checking {
        Checking::Own(|app| html! { <MazeCheck app={app.clone()} /> })
    }
}

#[component]
fn MazeCheck(ViewProps { app }: &ViewProps) -> Html {
    let (locale, maze, goal) = (app.locale, maze_of(&app.link.instance), app.link.goal);
    let storage = if app.link.embed { BrowserStorage::Off } else { BrowserStorage::Session };
    let typed = use_state(|| storage.get(KEPT_TEXT).unwrap_or_default());
    let can_check = !typed.trim().is_empty() && typed.len() <= MAX_BYTES;
    let job = use_job(can_check.then(|| {
        let homework = Homework { maze: maze.clone(), goal, text: typed.to_string() };
        Request::CheckOnBoard(Puzzle::Maze, Encoded::of(&homework))
    }));
    let report: Option<Report> = job.decoded();
    let sentence = match &report {
        Some(report) => {
            let tone = match report.verdict.status() {
                Status::Right => Tone::Success,
                Status::Wrong => Tone::Conflict,
                Status::Undecided => Tone::Plain,
            };
            tone.says(text::verdict(locale, report, goal))
        }
        None if can_check => Tone::Plain.says(text::checking(locale)),
        None if typed.len() > MAX_BYTES => {
            Tone::Plain.says(text::too_long(locale, &(MAX_BYTES / 1_000_000)))
        }
        None => Tone::Plain.says(text::invitation(locale)),
    };
    let set_typed = typed.setter();
    let oninput = move |event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        if text.len() > MAX_BYTES || !storage.set(KEPT_TEXT, &text) {
            storage.remove(KEPT_TEXT);
        }
        set_typed.set(text);
    };
    let boards = match &report {
        Some(report) if !report.shown.is_empty() => {
            let first_faulty = report.shown.iter().position(|path| path.fault.is_some());
            let drawn = |(place, path)| figure(locale, &maze, path, first_faulty == Some(place));
            report.shown.iter().enumerate().map(drawn).collect()
        }
        _ => {
            html! { <div class="still"><Board picture={picture::of_path(&maze, &[])} {locale} /></div> }
        }
    };
    let is_large =
        maze.size().cols > 9 || report.as_ref().is_none_or(|report| report.shown.len() < 2);
    html! {
        <div class="checker">
            <section class="card output">
                <h2>{ text::your_output(locale) }</h2>
                <textarea aria-label={text::your_output(locale)} placeholder={text::paste_here(locale)} value={typed.to_string()} wrap="off" spellcheck="false" autocapitalize="off" {oninput} />
                { task(app) }
            </section>
            <div class="results">
                <section class="card verdict">
                    { status(&sentence, false) }
                    { report.map(|report| details(locale, &report)).unwrap_or_default() }
                    if job.has_failed { { worker_failure(locale) } }
                </section>
                <section class="card judged">
                    <div class={classes!("judged-boards", is_large.then_some("lone"))}>{ boards }</div>
                </section>
            </div>
        </div>
    }
}

/// A locked board locks what is asked of it too.
fn task(app: &App) -> Html {
    let name = |goal| MazeUi.goal_name(app.locale, goal);
    if !app.link.allows(Lock::Board) {
        return html! { <p>{ text::asked_for(app.locale, &name(app.link.goal)) }</p> };
    }
    let goals: Vec<(Goal, AttrValue)> =
        app.link.rules().goals().iter().map(|&goal| (goal, name(goal).into())).collect();
    let change = app.restart(|link, goal| link.goal = goal);
    html! { <div class="row">{ MazeUi.board_controls(app) }{ select(text::task(app.locale), &goals, app.link.goal, &change) }</div> }
}

fn details(locale: Locale, report: &Report) -> Html {
    let counts = [
        ("boards", text::read(locale), report.paths),
        ("valid", text::valid(locale), report.valid),
        ("distinct", text::distinct(locale), report.distinct_valid),
    ];
    let lines: Vec<String> = report.unread.iter().map(u32::to_string).collect();
    html! {
        <>
            if report.paths > 0 && let Some(reading) = report.reading {
                <div class="counters">
                    for (hook, label, value) in counts { <span>{ label }{ stat(hook, value.into()) }</span> }
                </div>
                <p class="note">{ text::reading(locale, reading) }</p>
            }
            if !lines.is_empty() {
                <p class="unread" data-say-after="">{ text::unread(locale, &lines.join(super::text::comma(locale))) }</p>
            }
        </>
    }
}

fn figure(locale: Locale, maze: &Maze, judged: &Judged, is_spoken: bool) -> Html {
    let mut picture = picture::of_path(maze, &judged.path);
    if let (Some(Fault::Step(bad)), Some(&head)) = (judged.fault, judged.path.last()) {
        picture::add_bad_step(&mut picture, head, bad);
    }
    let tone = if judged.fault.is_some() { Tone::Conflict } else { Tone::Success };
    html! {
        <div class="still">
            { in_figure(messages::homework::line(locale, judged.line), html! { <Board {picture} {locale} /> }) }
            <p class="note">{ messages::homework::line(locale, judged.line) }</p>
            <p class={classes!("sentence", tone.class())} data-say-after={is_spoken.then_some("")}>{ rich(&text::path_verdict(locale, judged)) }</p>
        </div>
    }
}
