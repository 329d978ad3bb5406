//! The transport: buttons, timeline, speed, and the line that reports on long moves.

use super::playback::{Control, Playback, SPEEDS};
use super::{text, timeline};
use crate::components::{
    self, Icon, icon, icon_button, named_button, rich, select, stat, text_button,
};
use crate::state::App;
use messages::{Grouped, Locale};
use protocol::Travel;
use solver::engine::{Arrival, Motion, Target};
use yew::prelude::*;

/// The keys + and −, and a host page, reach the other speeds.
const SPEEDS_ON_SHOW: [Option<u32>; 4] = [Some(1), Some(4), Some(100), None];

/// `more` stands beside the speed.
pub fn transport(app: &App, playback: &Playback, control: &Callback<Control>, more: Html) -> Html {
    let locale = app.locale;
    let is_on_show =
        |&index: &usize| SPEEDS_ON_SHOW.contains(&SPEEDS[index]) || index == playback.speed;
    let named = |index: usize| (index, text::speed_name(locale, SPEEDS[index]).into());
    let speeds: Vec<(usize, AttrValue)> = (0..SPEEDS.len()).filter(is_on_show).map(named).collect();
    let has_previous =
        playback.position() > *playback.steps.start() && playback.previous_solution() > 0;
    html! {
        <section class="transport" aria-label={text::transport(locale)}>
            { progress(locale, playback, control).unwrap_or_default() }
            { main_buttons(locale, playback, control) }
            <span class="joined solution-buttons" data-say-first={text::speed_is(locale, SPEEDS[playback.speed])}>
                { icon_button(Icon::Back, text::previous_solution(locale), action(control, Control::PreviousSolution, has_previous)) }
                { text_button(text::next_solution(locale), action(control, Control::NextSolution, !playback.is_at_end())) }
            </span>
            <div class="scrubber" data-say-first={whereabouts(locale, playback)}>
                { timeline::timeline(playback, locale, control) }
                { position(locale, playback).unwrap_or_default() }
            </div>
            { select(text::speed(locale), &speeds, playback.speed, &control.reform(Control::Speed)) }
            { more }
        </section>
    }
}

fn action(control: &Callback<Control>, action: Control, is_possible: bool) -> Option<Callback<()>> {
    is_possible.then(|| control.reform(move |()| action.clone()))
}

pub fn main_buttons(locale: Locale, playback: &Playback, control: &Callback<Control>) -> Html {
    let act = |what, is_possible| action(control, what, is_possible);
    let (can_rewind, can_advance) =
        (playback.position() > *playback.steps.start(), !playback.is_at_end());
    let before = |symbol, label: &str| html! { <>{ icon(symbol) }<span>{ label }</span></> };
    let step = html! { <><span>{ text::step(locale) }</span>{ icon(Icon::Forward) }</> };
    let (symbol, label) = if playback.is_playing {
        (Icon::Pause, text::pause(locale))
    } else {
        (Icon::Play, text::play(locale))
    };
    html! {
        <div class="row main-buttons" data-say-first={components::text::motion(locale, playback.is_playing)}>
            { icon_button(Icon::Restart, text::restart(locale), act(Control::Seek(Target::Step(0)), can_rewind)) }
            { named_button("worded", Some(text::back(locale)), before(Icon::Back, text::back(locale)), act(Control::Back, can_rewind)) }
            { named_button("primary", None, before(symbol, label), act(Control::PlayOrPause, true)) }
            { named_button("worded step", Some(text::step(locale)), step, act(Control::Step, can_advance)) }
            { icon_button(Icon::End, text::go_to_end(locale), act(Control::Seek(Target::End), can_advance)) }
        </div>
    }
}

fn position(locale: Locale, playback: &Playback) -> Option<Html> {
    let longest = playback.lanes.iter().map(|lane| lane.reach.indexed.step).max()?;
    let total = match playback.lanes.iter().all(|lane| lane.reach.complete) {
        _ if longest >= *playback.steps.end() => Grouped(*playback.steps.end()).to_string(),
        true => Grouped(longest).to_string(),
        false if playback.is_indexing => text::indexing(locale, &Grouped(longest)),
        false => text::more_than(locale, &Grouped(longest)),
    };
    Some(
        html! { <p class="note">{ text::step_label(locale) }{ stat("step", playback.position()) }{ " / " }{ total }</p> },
    )
}

/// For a screen reader: where the latest move has ended, and why there.
fn whereabouts(locale: Locale, playback: &Playback) -> Option<String> {
    if playback.is_on_long_move() {
        return Some(text::searching(locale).to_owned());
    }
    let step = text::at_step(locale, &Grouped(playback.position()));
    let why = remark(locale, playback).unwrap_or_default();
    (!playback.is_under_way())
        .then(|| messages::sentences(locale, &[&messages::plain(&why), &step]))
}

/// Why a move is taking long, or why it stopped where it did.
fn remark(locale: Locale, playback: &Playback) -> Option<String> {
    Some(match (playback.travel, &playback.motion) {
        (Travel::Endless(steps), _) => text::endless(locale, steps),
        _ if playback.is_on_long_move() => under_way(locale, playback),
        (Travel::Arrived(Arrival::Breakpoint), _) => text::at_breakpoint(locale).to_owned(),
        (Travel::Arrived(_), Motion::Forward { breakpoints, .. })
            if breakpoints.count() > 0 && playback.is_at_end() =>
        {
            text::no_later_hit(locale).to_owned()
        }
        // A range may reach past the search's end.
        (_, Motion::Seek(Target::Step(step))) if step == playback.steps.end() => return None,
        (Travel::Arrived(Arrival::RanOut), Motion::Backward(_)) => {
            text::no_earlier_hit(locale).to_owned()
        }
        (
            Travel::Arrived(Arrival::RanOut),
            Motion::Seek(Target::Solution(_) | Target::Check(_) | Target::Step(_)),
        ) => text::past_the_end(locale).to_owned(),
        _ => return None,
    })
}

fn progress(locale: Locale, playback: &Playback, control: &Callback<Control>) -> Option<Html> {
    let message = remark(locale, playback)?;
    let label =
        if playback.is_travelling() { components::text::cancel(locale) } else { text::ok(locale) };
    Some(html! {
        <div class="progress">
            <p>{ rich(&message) }</p>
            { text_button(label, Some(control.reform(|()| Control::Pause))) }
        </div>
    })
}

fn under_way(locale: Locale, playback: &Playback) -> String {
    let unfinished =
        || playback.lanes.iter().map(|lane| &lane.reach).filter(|reach| !reach.complete);
    let estimate =
        unfinished().map(|reach| reach.estimate).reduce(|a, b| Some(a?.max(b?))).flatten();
    match (&playback.motion, estimate) {
        _ if playback.travel == Travel::Retracing => text::retracing(locale).to_owned(),
        (Motion::Seek(Target::End), Some(steps)) => {
            text::toward_end(locale, steps, playback.position())
        }
        _ => text::searching(locale).to_owned(),
    }
}
