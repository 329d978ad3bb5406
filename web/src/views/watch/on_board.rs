//! A student's program on a board. The worker records its search, and Watch plays that beside the source.

use super::Watch;
use super::text::line_by_line;
use crate::browser::job::use_job;
use crate::components::{Tone, button, field, select, status, text_button, worker_failure};
use crate::link::{Help, Link};
use crate::puzzles;
use crate::state::{Action, App, ViewProps};
use crate::views::source::{Source, edit_button};
use homework::{Replay, Seen};
use messages::{Locale, phrases};
use protocol::{ProgramRequest, ProgramTask, Reply, Request};
use solver::engine::{Entry, Event, Goal, Snapshot, Target};
use std::rc::Rc;
use yew::prelude::*;

#[component]
pub fn ProgramOnBoard(props: &ViewProps) -> Html {
    let (app, locale) = (&props.app, props.app.locale);
    let board = app.link.program_view.board.clone().unwrap_or_default();
    let request = app.link.program.as_ref().map(|launch| ProgramRequest {
        launch: (**launch).clone(),
        task: ProgramTask::Record { board },
    });
    let job = use_job(request.map(|request| Request::Program(request.into())));
    let may_blame = app.link.activity.help >= Help::Moment;
    let replay = use_memo((job.reply.as_ref().map(Rc::as_ptr), job.is_done, may_blame), |_| {
        match job.reply.as_deref() {
            Some(Reply::Recorded(Some(replay))) if may_blame => Some(Rc::new((**replay).clone())),
            Some(Reply::Recorded(Some(replay))) => Some(Rc::new(without_blame((**replay).clone()))),
            _ => None,
        }
    });
    match &*replay {
        Some(replay) => html! { <Watch app={watching(app, replay)} /> },
        None if job.has_failed => worker_failure(locale),
        None if job.is_done => html! {
            <section class="card no-board">
                { status(&Tone::Plain.says(no_board(locale)), false) }
                { text_button(line_by_line(locale), Some(to_lines(app, app.link.program_view.board_at.unwrap_or(1), None))) }
            </section>
        },
        None => html! { <p class="preparing">{ super::text::preparing(locale) }</p> },
    }
}

fn without_blame(mut replay: Replay) -> Replay {
    replay.wrong_step = None;
    replay.seen.iter_mut().for_each(|seen| seen.wrong_step = None);
    replay
}

/// The app as Watch is to see it: on the program's own board, and counting as the program does.
fn watching(app: &App, replay: &Rc<Replay>) -> App {
    let events =
        || {
            replay.recording.entries.iter().filter_map(|entry| {
                if let Entry::Step(event) = entry { Some(*event) } else { None }
            })
        };
    let mut link = app.link.on_board(puzzles::of_reader(replay.puzzle()), replay.recording.size);
    if link.method().by_hand().is_path() {
        link.instance.start = events().find_map(Event::square);
    }
    let finds_several = events().filter(|event| *event == Event::Solution).nth(1).is_some();
    link.goal =
        if finds_several || !link.method().by_hand().is_path() { Goal::All } else { Goal::First };
    link.versus = app.link.versus.filter(|_algo| link.puzzle == app.link.puzzle);
    link.breakpoints = app.link.breakpoints.clone();
    link.program = app.link.program.clone();
    link.program_view = app.link.program_view.clone();
    link.at = match (link.program_view.board_at.take(), &replay.seen) {
        (Some(step), Some(seen)) => Target::Step(board_step(replay, seen, step)),
        _ => app.link.at,
    };
    link.replay = Some(replay.clone());
    // The link that is kept has the program, and so needs no recording.
    let dispatch = app.dispatch.reform(|action| match action {
        Action::Open(link) => Action::Open(Rc::new(Link { replay: None, ..Link::clone(&link) })),
        other => other,
    });
    let one_based = replay.seen.as_ref().is_some_and(|seen| seen.one_based);
    App { link: Rc::new(link), dispatch, locale: Locale { one_based, ..app.locale }, ..app.clone() }
}

fn board_step(replay: &Replay, seen: &Seen, program_step: u64) -> u64 {
    let is_wrong_step = seen.wrong_step.as_ref().is_some_and(|wrong| wrong.step == program_step);
    replay
        .wrong_step
        .filter(|_step| is_wrong_step)
        .unwrap_or(seen.program_steps.partition_point(|&step| step < program_step) as u64)
}

fn to_lines(app: &App, step: u64, seen: Option<&Seen>) -> Callback<()> {
    let wrong_step = seen.and_then(|seen| seen.wrong_step.clone()).map(Rc::new);
    app.edit(move |link, ()| {
        link.at = Target::Step(step);
        link.versus = None;
        link.program_view.board = None;
        link.program_view.board_at = None;
        link.program_view.wrong_step = wrong_step.clone().or(link.program_view.wrong_step.take());
    })
}

/// Says which variable was taken for the board, and offers the others.
pub(super) fn board_choice(app: &App, seen: &Seen) -> Html {
    let mut names = seen.boards.clone();
    names.sort();
    let chosen = names.iter().position(|name| Some(name) == seen.boards.first()).unwrap_or(0);
    let options: Vec<(usize, AttrValue)> =
        names.iter().map(|name| name.clone().into()).enumerate().collect();
    let choose =
        app.restart(move |link, index: usize| link.program_view.board = Some(names[index].clone()));
    let control = match &options[..] {
        [(_, only)] => html! { <code>{ only }</code> },
        _ => select(board_is(app.locale), &options, chosen, &choose),
    };
    html! { <div class="board-choice">{ field(board_is(app.locale), control) }</div> }
}

/// The student's source, on the line that made the step.
pub(super) fn source(app: &App, replay: &Replay, seen: &Seen, snapshot: &Snapshot) -> Html {
    let Some(launch) = app.link.program.clone() else { return Html::default() };
    let wrong =
        seen.wrong_step.as_ref().filter(|_wrong| replay.wrong_step == Some(snapshot.counters.step));
    let index = (snapshot.counters.step as usize).checked_sub(1);
    let line =
        wrong.map(|wrong| wrong.line).or(index.and_then(|index| replay.lines.get(index).copied()));
    let step = wrong
        .map(|wrong| wrong.step)
        .or(index.and_then(|index| seen.program_steps.get(index).copied()));
    html! {
        <Source {launch} locale={app.locale} {line} is_wrong={wrong.is_some()} breakpoints={Vec::new()} on_break={None}>
            { button("quiet", line_by_line(app.locale).into(), Some(to_lines(app, step.unwrap_or(1), Some(seen)))) }
            { edit_button(app) }
        </Source>
    }
}

phrases! {
    board_is: "The board is in", "棋盘变量";
    no_board:
        "**No variable of this program reads as a board of queens or a knight’s tour.** One that keeps only flags or masks has none. You can still follow it line by line.",
        "**没有找到可以当作皇后棋盘或马的路线的变量。**只用标记数组或位运算的程序就没有这样的变量。你仍然可以逐行查看它的运行。";
}
