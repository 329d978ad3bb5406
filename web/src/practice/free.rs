//! Free practice: the student chooses the kind, the level and the algorithm.

use super::{Card, focus_exercise, text};
use crate::components::{ReformSome, button, segmented, select, stat};
use crate::link::{Algo, Link, Lock};
use crate::state::{Action, App, Change};
use crate::watch;
use solver::exercise::{Exercise, Kind, Level, Method};
use solver::knight::{MoveOrder, Order};
use std::rc::Rc;
use yew::prelude::*;

/// The toolbar, and what goes under it.
pub fn draw(app: &App) -> (Html, Html) {
    let (voice, exercise) = (app.voice, current(app));
    // Every change moves on a seed, so an exercise whose answer was seen does not come round again.
    let fresh = Exercise { seed: exercise.seed.wrapping_add(1), ..exercise };
    let open = app.edit(|link, exercise| link.exercise = Some(exercise));
    let kinds = Kind::ALL.map(|kind| (kind, text::kind(voice, kind).into()));
    let levels = Level::ALL.map(|level| (level, text::level(voice, level).into()));
    let algorithm = (exercise.kind.follows_search() && app.link.allows(Lock::Algo)).then(|| {
        let (algo, order) = (Algo::of(exercise.method), app.link.order);
        let named = |algo| (algo, watch::algo_name(voice, algo).into());
        let algos: Vec<_> = algo.puzzle().algos().into_iter().map(named).collect();
        let choose =
            open.reform(move |algo: Algo| Exercise { method: algo.method(order), ..fresh });
        html! {
            <>
                { select(watch::text::algorithm(voice), &algos, algo, &choose) }
                if let Method::Knight(Order::Custom(order)) = exercise.method {
                    { order_editor(app, order, &open.reform(move |method| Exercise { method, ..fresh })) }
                }
            </>
        }
    });
    let [right, tried] = app.progress.tally(exercise).map(u64::from);
    let toolbar = html! {
        <>
            { select(text::kind_choice(voice), &kinds, exercise.kind, &open.reform(move |kind| Exercise { kind, ..fresh })) }
            { algorithm.unwrap_or_default() }
            { segmented(text::level_choice(voice), &levels, exercise.level, &open.reform(move |level| Exercise { level, ..fresh })) }
            <p class="right-so-far">{ text::right_so_far(voice) }{ stat("right", right) }{ " / " }{ stat("tried", tried) }</p>
        </>
    };
    let another = open.reform(move |()| {
        focus_exercise();
        fresh
    });
    let card = html! {
        <Card
            app={app.clone()}
            {exercise}
            attempt={app.progress.free_attempt(exercise)}
            on_change={app.dispatch.reform(move |attempt| Action::Progress(Change::AnswerFree(exercise, attempt)))}
            onward={button("primary", text::another(voice).into(), Some(another))}
        />
    };
    (toolbar, card)
}

/// Watch's editor, on the exercise's order in place of the link's.
fn order_editor(app: &App, order: MoveOrder, change: &Callback<Method>) -> Html {
    let dispatch = change.reform_some(|action| match action {
        Action::Open(link) => Some(Algo::Custom.method(link.order)),
        _ => None,
    });
    let link = Rc::new(Link { order, ..Link::clone(&app.link) });
    watch::move_order(&App { link, dispatch, ..app.clone() })
}

/// The link's exercise, else the one last worked on, if the link's puzzle and algorithm allow.
fn current(app: &App) -> Exercise {
    let (link, method) = (&app.link, app.link.method());
    let is_chosen = link.algo != Link::new(link.puzzle).algo;
    let agrees = |saved: &Exercise| {
        saved.method == method || !is_chosen && saved.method.is_knight() == method.is_knight()
    };
    let first = Exercise { kind: Kind::Finish, level: Level::Easy, seed: 1, method };
    let afresh = |saved: Exercise| Exercise { seed: saved.seed.wrapping_add(1), method, ..saved };
    let saved =
        app.progress.exercise.map(|saved| if agrees(&saved) { saved } else { afresh(saved) });
    link.exercise.or(saved).unwrap_or(first)
}
