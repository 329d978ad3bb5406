//! Free practice: the student chooses the kind, the level and the algorithm.

use super::{Card, focus_exercise, text};
use crate::components::{ReformSome, button, segmented, select, stat};
use crate::link::{Link, Lock};
use crate::puzzles;
use crate::state::{Action, App, Change};
use crate::views::watch;
use solver::exercise::Exercise;
use solver::puzzle_api::{Kind, Level};
use solver::puzzles::Method;
use std::rc::Rc;
use yew::prelude::*;

/// The toolbar, and what goes under it.
pub fn draw(app: &App) -> (Html, Html) {
    let (locale, exercise) = (app.locale, current(app));
    // Every change moves on a seed, so an exercise whose answer was seen does not come round again.
    let fresh = Exercise { seed: exercise.seed.wrapping_add(1), ..exercise };
    let open = app.edit(|link, exercise| link.exercise = Some(exercise));
    let kinds = exercise
        .method
        .puzzle()
        .rules()
        .exercise_kinds()
        .iter()
        .map(|&kind| (kind, text::kind(locale, kind).into()))
        .collect::<Vec<_>>();
    let levels = Level::ALL.map(|level| (level, text::level(locale, level).into()));
    let algorithm = (exercise.kind.follows_search() && app.link.allows(Lock::Algo)).then(|| {
        let (puzzle, keys) = (exercise.method.puzzle(), app.link.pruned_keys());
        let named = |&algo| (algo, puzzles::ui(puzzle).algo_name(locale, algo).into());
        let algos: Vec<_> = puzzle.rules().exercise_algos().iter().map(named).collect();
        let change = open.reform(move |method| Exercise { method, ..fresh });
        let choose = change.reform(move |algo| puzzle.method(algo, &keys));
        html! {
            <>
                if algos.len() > 1 {
                    { select(watch::text::algorithm(locale), &algos, exercise.method.by_hand().algo(), &choose) }
                }
                if puzzle.rules().as_slots().is_none() {
                    { method_editor(app, exercise.method, &change).unwrap_or_default() }
                }
            </>
        }
    });
    let [right, tried] = app.progress.tally(exercise).map(u64::from);
    let toolbar = html! {
        <>
            { select(text::kind_choice(locale), &kinds, exercise.kind, &open.reform(move |kind| Exercise { kind, ..fresh })) }
            { algorithm.unwrap_or_default() }
            { segmented(text::level_choice(locale), &levels, exercise.level, &open.reform(move |level| Exercise { level, ..fresh })) }
            <p class="right-so-far">{ text::right_so_far(locale) }{ stat("right", right) }{ " / " }{ stat("tried", tried) }</p>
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
            onward={button("primary", text::another(locale).into(), Some(another))}
        />
    };
    (toolbar, card)
}

/// Watch's own controls, on the exercise's method in place of the link's.
fn method_editor(app: &App, method: Method, change: &Callback<Method>) -> Option<Html> {
    let dispatch = change.reform_some(|action| match action {
        Action::Open(link) => Some(link.method()),
        _ => None,
    });
    let link = Link {
        algo: method.by_hand().algo(),
        search_keys: method.by_hand().search_keys(),
        ..Link::new(method.puzzle())
    };
    puzzles::ui(method.puzzle()).search_controls(&App {
        link: Rc::new(link),
        dispatch,
        ..app.clone()
    })
}

/// The link's exercise, else the one last worked on, if the link's puzzle and algorithm allow.
fn current(app: &App) -> Exercise {
    let (link, method) = (&app.link, app.link.exercise_method());
    let is_chosen = link.algo != Link::new(link.puzzle).algo;
    let agrees = |saved: &Exercise| {
        saved.method == method || !is_chosen && saved.method.puzzle() == method.puzzle()
    };
    let first = Exercise { kind: Kind::Finish, level: Level::Easy, seed: 1, method };
    let afresh = |saved: Exercise| Exercise { seed: saved.seed.wrapping_add(1), method, ..saved };
    let saved =
        app.progress.exercise.map(|saved| if agrees(&saved) { saved } else { afresh(saved) });
    link.exercise.or(saved).unwrap_or(first).offered()
}
