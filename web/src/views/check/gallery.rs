//! The boards of the text, a page at a time, and the solutions that it lacks.

use super::readers::{found, link_for};
use super::verdict::locale_for;
use super::{Check, Message, text};
use crate::components::board::Board;
use crate::components::{Gradually, Icon, Tone, button, icon_button, in_figure, rich, segmented};
use crate::link::Lock;
use crate::state::App;
use homework::{Drawing, Fault, Filter, Finding, Judged, Report};
use messages::{Grouped, homework as say};
use protocol::Appraisal;
use solver::Square;
use std::rc::Rc;
use yew::prelude::*;

const SQUARES_AT_A_TIME: usize = 200;

impl Check {
    pub(super) fn boards(&self, app: &App, answer: &Appraisal) -> Html {
        let (filter, send) = (self.filter, &self.send);
        let (report, page) = (&answer.report, answer.page);
        let locale = locale_for(app, report);
        if answer.boards.is_empty() {
            return Html::default();
        }
        let faulty = report.boards - report.distinct_valid;
        let filters = [
            text::faulty_boards(locale, &Grouped(faulty.into())).into(),
            text::all_boards(locale, &Grouped(report.boards.into())).into(),
        ];
        let filters: Vec<(usize, AttrValue)> = filters.into_iter().enumerate().collect();
        let choose =
            send.reform(|index: usize| Message::List([Filter::Faulty, Filter::All][index], 0));
        let turn = |symbol, name, to: Option<u32>| {
            icon_button(symbol, name, to.map(|to| send.reform(move |()| Message::List(filter, to))))
        };
        let last = answer.pages - 1;
        let mut head = vec![
            html! { <h2>{ text::your_boards(locale) }</h2> },
            Html::default(),
            Html::default(),
        ];
        if faulty > 0 && report.distinct_valid > 0 {
            head[1] = segmented(
                text::show(locale),
                &filters,
                usize::from(filter == Filter::All),
                &choose,
            );
        }
        if last > 0 {
            head[2] = html! {
                <span class="row">
                    { turn(Icon::Restart, text::first_page(locale), (page > 0).then_some(0)) }
                    { turn(Icon::Back, text::previous_page(locale), page.checked_sub(1)) }
                    { format!("{} / {}", page + 1, last + 1) }
                    { turn(Icon::Forward, text::next_page(locale), (page < last).then_some(page + 1)) }
                    { turn(Icon::End, text::last_page(locale), (page < last).then_some(last)) }
                </span>
            };
        }
        let is_half_done =
            report.findings.iter().any(|found| matches!(found, Finding::HalfDone { .. }));
        let is_right = |board: &Judged| board.fault.is_none() && board.repeats.is_none();
        let first_faulty = answer.boards.iter().find(|board| !is_right(board));
        let judged = |board: &Judged| {
            let is_spoken = first_faulty.is_some_and(|first| first.number == board.number);
            let place = text::board_at(locale, &board.number);
            let tone = if is_right(board) { Tone::Success } else { Tone::Conflict };
            let caption = html! {
                <>
                    <p class="note">{ place }{ self.line_link(locale, board.line) }</p>
                    if !is_half_done {
                        <p class={classes!("sentence", tone.class())} data-say-after={is_spoken.then_some("")}>{ rich(&say::board_verdict(locale, board)) }</p>
                    }
                </>
            };
            let name = text::board_number(locale, &board.number);
            in_figure(name, figure(app, report, &board.drawing, board.fault, caption))
        };
        section(report, head, answer.boards.iter().map(judged).collect())
    }
}

pub fn missing(app: &App, answer: &Appraisal) -> Html {
    let report = &answer.report;
    if report.missing.is_empty() {
        return Html::default();
    }
    let drawn = |(drawing, number): (&Drawing, u32)| {
        let name = text::missing_number(app.locale, &number);
        in_figure(name, figure(app, report, drawing, None, Html::default()))
    };
    let head = html! { <h2>{ text::missing(app.locale) }</h2> };
    section(report, vec![head], report.missing.iter().zip(1..).map(drawn).collect())
}

fn section(report: &Report, head: Vec<Html>, figures: Vec<Html>) -> Html {
    let squares = report.reading.size.map_or(1, |size| size.area().max(1));
    let class = classes!("judged-boards", (figures.len() == 1).then_some("lone"));
    let at_a_time = (SQUARES_AT_A_TIME / squares).max(1);
    html! {
        <section class="card judged">
            <div class="row">{ for head }</div>
            <div {class}><Gradually items={figures} {at_a_time} /></div>
        </section>
    }
}

fn figure(
    app: &App,
    report: &Report,
    drawing: &Drawing,
    fault: Option<Fault>,
    caption: Html,
) -> Html {
    let (locale, puzzle, size) = (locale_for(app, report), report.reading.puzzle, drawing.size);
    if size.rows.max(size.cols) > solver::MAX_SIDE {
        return html! { <div>{ caption }<p class="note">{ text::too_large_to_draw(locale, &say::size(size)) }</p></div> };
    }
    let mut squares: Vec<Square> = drawing.marks.iter().map(|mark| mark.square).collect();
    let picture = found(puzzle).1.checked_picture(drawing, fault);
    let board = link_for(app, puzzle, size);
    // Play takes a board only as far as it keeps the rules that Play never lets a student break.
    let fits =
        |pieces: &[Square]| board.rules().fits(&board.instance, &board.playing(pieces).position);
    let lengths: Vec<usize> = (1..=squares.len()).collect();
    squares.truncate(lengths.partition_point(|&length| fits(&squares[..length])));
    let link = Rc::new(board.playing(&squares));
    let play = app.dispatch.reform(move |()| super::detour(link.clone()));
    let can_play = app.link.allows(Lock::View) && !squares.is_empty();
    html! {
        <div class={classes!("still", (size.cols > 9).then_some("large"))}>
            <Board {picture} {locale} />
            { caption }
            { can_play.then(|| button("link", text::open_in_play(locale).into(), Some(play))) }
        </div>
    }
}
