//! The call stack pane.

use super::text;
use crate::components::text_button;
use crate::puzzle_api::search_view::{Call, Candidate, CandidateState, SearchView};
use messages::Locale;
use solver::engine::{Event, Snapshot};
use yew::prelude::*;

/// A path's stack can be 1,024 deep, so the pane grows by this on request.
pub const CALLS_AT_A_TIME: usize = 36;
/// All that is drawn until the pane is scrolled or focused.
pub const CALLS_IN_VIEW: usize = 12;

pub fn stack(
    search_view: &dyn SearchView,
    snapshot: &Snapshot,
    locale: Locale,
    most: usize,
    show: Callback<usize>,
) -> Html {
    let (title, calls) = search_view.calls(snapshot, most);
    let has_more = calls.iter().map(|call| call.depth).min().is_some_and(|depth| depth > 0);
    let show_more = show.reform(move |()| most + CALLS_AT_A_TIME);
    let fill = (most < CALLS_AT_A_TIME).then(|| show.reform(|()| CALLS_AT_A_TIME));
    // Tabbing on would scroll, and so take away the button that it had just reached.
    let onfocus = fill.as_ref().map(|fill| fill.reform(|_| ()));
    let onscroll = fill.map(|fill| fill.reform(|_| ()));
    // The two classes take turns, so that each of several returns in a row is animated.
    let has_returned = matches!(snapshot.event, Some(Event::Backtrack(_)));
    let class = has_returned.then_some(["popped-even", "popped-odd"][snapshot.path.len() % 2]);
    let has_scores =
        calls.iter().flat_map(|call| &call.candidates).any(|candidate| candidate.score.is_some());
    html! {
        <section class="card pane stack">
            <div class="pane-head">
                <h2>{ title }</h2>
                if has_scores {
                    <span class="note">{ text::scores_key(locale) }</span>
                }
            </div>
            <div class="pane-body" tabindex="0" role="group" aria-label={title} {onscroll} {onfocus}>
                if calls.is_empty() {
                    <p class="note">{ text::no_calls(locale) }</p>
                }
                <ol {class}>{ for calls.into_iter().map(frame) }</ol>
                if has_more {
                    { text_button(text::more_calls(locale), Some(show_more)) }
                }
            </div>
        </section>
    }
}

fn frame(call: Call) -> Html {
    // A row of bars is one gradient, since 32 rows of 32 elements would be redrawn on every step.
    let has_labels = call.candidates.iter().any(|candidate| candidate.label.is_some());
    let candidates = if has_labels {
        html! { <div class="chips">{ for call.candidates.into_iter().map(chip) }</div> }
    } else {
        bars(&call.candidates)
    };
    html! {
        <li key={call.depth} aria-current={call.is_running.then_some("true")}>
            <code>{ call.name }</code>
            <code>{ call.variables }</code>
            { candidates }
        </li>
    }
}

fn chip(candidate: Candidate) -> Html {
    let class = match candidate.state {
        CandidateState::Done | CandidateState::Failing => "done",
        CandidateState::Current => "current",
        CandidateState::Waiting => "waiting",
    };
    html! { <span {class}>{ candidate.label }{ candidate.score.map(|score| html! { <sub>{ score }</sub> }) }</span> }
}

fn bars(candidates: &[Candidate]) -> Html {
    let count = |state| candidates.iter().filter(|candidate| candidate.state == state).count();
    let (failing, current) = (count(CandidateState::Failing), count(CandidateState::Current));
    let style = format!(
        "--all:{};--done:{};--now:{}",
        candidates.len(),
        count(CandidateState::Done),
        failing + current
    );
    html! {
        if !candidates.is_empty() {
            <div class={classes!("bars", (failing > 0).then_some("conflict"))} {style} />
        }
    }
}
