//! A lesson's search: Watch's picture and sentence, with only the simplest controls.

use super::lesson::Pane;
use super::text;
use crate::browser::job::use_job;
use crate::components::text::motion;
use crate::components::{Icon, icon_button, labelled_button, status, text_button, worker_failure};
use crate::link::{Link, Lock};
use crate::puzzle_api::search_view::Stage;
use crate::puzzles;
use crate::state::App;
use crate::views::watch::{CALLS_AT_A_TIME, Tree, counters, stack, text as words};
use gloo_timers::callback::Timeout;
use gloo_utils::document;
use protocol::{Reply, Request};
use solver::engine::{Goal, Snapshot, Target};
use std::rc::Rc;
use yew::prelude::*;

/// Slow enough to follow on the board.
const STEP_MS: u32 = 600;

#[derive(PartialEq, Properties)]
pub struct StepperProps {
    pub app: App,
    pub link: Rc<Link>,
    pub id: String,
    /// What a screen reader calls it.
    pub label: String,
    /// The note that keeps its step.
    pub name: String,
    pub pane: Pane,
}

#[component]
pub fn Stepper(StepperProps { app, link, id, label, name, pane }: &StepperProps) -> Html {
    let (locale, setup) = (app.locale, Rc::new(link.setup(link.algo)));
    let wanted = use_state(|| (app.notes.get(name).unwrap_or(link.at), false));
    let (target, is_playing) = *wanted;
    let set_wanted = wanted.setter();
    use_effect_with(app.remote.pauses, move |_| {
        if is_playing {
            set_wanted.set((target, false));
        }
    });
    let job = use_job(Some(Request::Moment((*setup).clone(), target)));
    // The last moment stays on show until the next arrives.
    let memory = use_mut_ref(|| (None::<Rc<Snapshot>>, None::<Timeout>));
    let (shown, timer) = &mut *memory.borrow_mut();
    if let Some(Reply::Moment(snapshot)) = job.reply.as_deref() {
        *shown = Some(Rc::new(snapshot.clone()));
    }
    // Boards grow as they arrive, and would push away the one that the student has come back to.
    use_effect_with(shown.is_some(), |_| {
        if let Ok(Some(card)) = document().query_selector(".lesson > .card:focus") {
            card.scroll_into_view();
        }
    });
    let frame = |body: Html| html! { <div id={id.clone()} class="card live-board" role="group" aria-label={label.clone()} tabindex="-1">{ body }</div> };
    if job.has_failed {
        return frame(worker_failure(locale));
    }
    let Some(snapshot) = shown.clone() else {
        return frame(Html::default());
    };

    let (noter, name) = (app.clone(), name.clone());
    let go = Callback::from(move |next: (Target, bool)| {
        wanted.set(next);
        noter.note(&name, &next.0);
    });
    let act = |target, plays, is_possible: bool| {
        is_possible.then(|| go.reform(move |()| (target, plays)))
    };
    // Counting from the step asked for lets quick presses all count.
    let step = match target {
        Target::Step(step) if !job.is_done => step,
        _ => snapshot.counters.step,
    };
    let (can_advance, next) = (snapshot.next.is_some(), Target::Step(step + 1));
    let is_playing = is_playing && (can_advance || !job.is_done);
    let tick = act(next, true, is_playing && job.is_done);
    *timer = tick.map(|tick| Timeout::new(STEP_MS, move || tick.emit(())));
    let (symbol, label, play) = match is_playing {
        true => (Icon::Pause, words::pause(locale), Target::Step(step)),
        false => {
            (Icon::Play, words::play(locale), if can_advance { next } else { Target::Step(0) })
        }
    };
    let next_solution = Target::Solution(snapshot.counters.solutions + 1);
    let has_next_solution =
        can_advance && (setup.goal == Goal::All || snapshot.counters.solutions == 0);
    let watch = app.detour(app.link.watching(&setup, Target::Step(step)), id.clone());

    let search_view = puzzles::ui(link.puzzle).search_view(&setup, locale);
    let on_seek = go.reform(|step| (Target::Step(step), false));
    frame(html! {
        <div>
            <div class="stage">
                { search_view.draw(&snapshot, &Stage { locale, ..Stage::default() }) }
                { search_view.data(&snapshot, &Callback::noop()).0 }
            </div>
            <div class="beside-board">
                <div class="row step-buttons" data-say-first={motion(locale, is_playing)}>
                    { icon_button(Icon::Restart, words::restart(locale), act(Target::Step(0), false, step > 0)) }
                    { labelled_button(Icon::Back, words::back(locale), act(Target::Step(step.saturating_sub(1)), false, step > 0)) }
                    { labelled_button(symbol, label, act(play, !is_playing, true)) }
                    { labelled_button(Icon::Forward, words::step(locale), act(next, false, can_advance)) }
                </div>
                { status(&search_view.sentence(&snapshot), is_playing) }
                if *pane == Pane::Stack {
                    { stack(&*search_view, &snapshot, locale, CALLS_AT_A_TIME, Callback::noop()) }
                }
                { counters(locale, &snapshot, link.puzzle, link.algo, "") }
                <div class="row fill">
                    { text_button(words::next_solution(locale), act(next_solution, false, has_next_solution)) }
                    { app.link.allows(Lock::View).then(|| text_button(text::open_in_watch(locale), Some(watch))) }
                </div>
            </div>
            if *pane == Pane::Tree {
                <Tree puzzle={link.puzzle} setup={&setup} snapshot={&snapshot} {locale} {on_seek} opens_fitted=true />
            }
        </div>
    })
}
