//! A recording from Check: the student's own search, or one with their bug in it.

pub mod text;

use super::playback::Control;
use crate::components::board::{Mark, Picture, StrokeKind};
use crate::components::{Sentence, Tone, button, rich};
use homework::{Bug, Fault, Replay, Slip};
use messages::{Grouped, Locale, homework as say};
use program::diagnosis::Departure;
use solver::engine::{Course, Snapshot, Target};
use yew::prelude::*;

/// The toolbar's title, and the way back to the first wrong step.
pub fn heading(replay: &Replay, locale: Locale, control: &Callback<Control>) -> Html {
    let size = say::size(replay.recording.size);
    let title = if replay.bug.is_some() { text::broken_search } else { text::own_search };
    let go = replay.wrong_step.map(|step| {
        let seek = control.reform(move |()| Control::Seek(Target::Step(step)));
        button("", text::go_to_wrong(locale, &Grouped(step)).into(), Some(seek))
    });
    html! { <><b>{ title(locale, &size) }</b>{ go }</> }
}

/// Marks what goes wrong, at the step where it does.
pub fn mark_slip(replay: &Replay, snapshot: &Snapshot, picture: &mut Picture) {
    if replay.wrong_step == Some(snapshot.counters.step) {
        match replay
            .seen
            .as_ref()
            .and_then(|seen| seen.wrong_step.as_ref())
            .map(|wrong| &wrong.departure)
        {
            Some(
                &(Departure::QueenLeftOut(square, _)
                | Departure::MoveLeftOut { to: square, .. }
                | Departure::GivesUp(square)),
            ) => picture.mark(&[square], Mark::Hint),
            Some(&Departure::NotUndone { square, .. }) => picture.mark(&[square], Mark::Trouble),
            Some(&Departure::Jump { from, to }) => {
                picture.add_stroke(StrokeKind::Attack, &[from, to])
            }
            _ => {}
        }
        match replay.slip {
            Some(Slip::Skipped(square)) => picture.mark(&[square], Mark::Hint),
            Some(Slip::NothingToRemove(square)) if picture.size.contains(square) => {
                picture.mark(&[square], Mark::Trouble)
            }
            Some(Slip::Illegal(Fault::Jump { from, to, .. })) => {
                picture.add_stroke(StrokeKind::Attack, &[from, to])
            }
            _ => {}
        }
        if replay.bug == Some(Bug::OffByOnePrint) || replay.recording.course == Course::Tour {
            picture.pieces.last_mut().into_iter().for_each(|piece| piece.in_conflict = true);
        }
    }
}

/// Adds what only the checker knows: the log's line, and what goes wrong.
pub fn narrate(replay: &Replay, locale: Locale, snapshot: &Snapshot, sentence: &mut Sentence) {
    let step = snapshot.counters.step;
    if replay.wrong_step == Some(step) {
        *sentence = Tone::Conflict.says(what_goes_wrong(replay, locale));
    } else if let Some(line) = step
        .checked_sub(1)
        .and_then(|index| replay.lines.get(index as usize))
        .filter(|_line| replay.seen.is_none())
    {
        sentence.text = text::on_line(locale, line, &sentence.text);
    }
    if snapshot.next.is_none() && replay.wrong_step != Some(step) {
        let end = if replay.is_cut { text::cut(locale) } else { text::ends(locale) };
        *sentence = std::mem::take(sentence).then(locale, end);
    }
}

/// Stands where the code pane would: the app's listings are not the student's program.
pub fn pane(replay: &Replay, locale: Locale) -> Html {
    let title = if replay.wrong_step.is_some() {
        text::first_wrong(locale)
    } else {
        text::no_wrong(locale)
    };
    let paragraphs = [
        replay.bug.map(|bug| text::the_bug(locale, &say::bug(locale, bug))),
        Some(if replay.wrong_step.is_some() {
            what_goes_wrong(replay, locale)
        } else {
            text::sound(locale).into()
        }),
        replay.bug.map(|bug| say::advice(locale, bug).into()),
        replay.bug.map(|_| text::own_order(locale).into()),
    ];
    html! {
        <section class="card pane code">
            <div class="pane-head"><h2>{ title }</h2></div>
            <div class="pane-body diagnosis" tabindex="0" role="group" aria-label={title}>
                { for paragraphs.iter().flatten().map(|paragraph| html! { <p>{ rich(paragraph) }</p> }) }
            </div>
        </section>
    }
}

fn what_goes_wrong(replay: &Replay, locale: Locale) -> String {
    if let Some(wrong) = replay.seen.as_ref().and_then(|seen| seen.wrong_step.as_ref()) {
        return messages::program::diagnosis::wrong_step(locale, wrong);
    }
    let what = match (replay.slip, replay.bug) {
        (Some(slip), _) => say::slip(locale, slip, replay.recording.size),
        (_, Some(Bug::StoredWithoutCopy)) => text::saved_board_changes(locale).into(),
        (_, Some(Bug::MirrorDuplicates)) => text::mirrored_middle(locale).into(),
        (_, Some(Bug::GlobalState)) => text::second_run(locale).into(),
        (_, Some(Bug::StartRevisited)) => text::start_again(locale).into(),
        (_, Some(Bug::NeverBacksUp)) => text::stops_at_dead_end(locale).into(),
        (_, Some(Bug::EdgeNeverEntered)) => text::edge_left_out(locale).into(),
        _ => text::last_not_printed(locale).into(),
    };
    replay.slip_line.map_or(what.clone(), |line| text::on_line(locale, &line, &what))
}
