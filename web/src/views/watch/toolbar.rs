//! The choices that name a search, and its counters.

use super::text;
use crate::components::{Icon, button, checkbox, icon, icon_button, menu, select, stat};
use crate::link::{Link, Lock};
use crate::puzzles;
use crate::state::App;
use crate::views::board_controls;
use messages::{Lang, Locale};
use solver::engine::{Goal, Snapshot};
use solver::puzzle_api::Algo;
use solver::puzzles::Puzzle;
use yew::prelude::*;

pub fn choices(app: &App) -> Html {
    let (link, locale) = (&app.link, app.locale);
    let ui = puzzles::ui(link.puzzle);
    let board = board_controls(app);
    if !link.allows(Lock::Algo) {
        let name = link.versus.is_none().then(|| ui.algo_name(locale, link.algo));
        return html! { <>{ board }<b>{ name }</b></> };
    }
    html! {
        <>
            { board }
            { select(text::algorithm(locale), &algos(app), link.algo, &app.restart(|link, algo| link.algo = algo)) }
            { comparison(app) }
            { ui.search_controls(app).unwrap_or_default() }
            if link.has_position() {
                { checkbox(text::from_my_position(locale), link.from_position, app.restart(|link, on| link.from_position = on)) }
            }
        </>
    }
}

/// The choices that stand behind More.
pub fn further_choices(app: &App) -> Html {
    let (link, locale) = (&app.link, app.locale);
    let named = |&goal: &Goal| (goal, puzzles::ui(link.puzzle).goal_name(locale, goal).into());
    let goals: Vec<(Goal, AttrValue)> = link.rules().goals().iter().map(named).collect();
    let is_own_search = link.replay.is_none();
    html! {
        if link.allows(Lock::Algo) && link.replay.as_ref().is_none_or(|replay| replay.seen.is_some()) {
            <div class="row">
                if goals.len() > 1 && is_own_search {
                    <label class="beside">
                        { text::goal(locale) }
                        { select(text::goal(locale), &goals, link.goal, &app.restart(|link, goal| link.goal = goal)) }
                    </label>
                }
                if link.versus.is_none() { { compare_button(app, "narrow-only") } }
            </div>
        }
    }
}

fn algos(app: &App) -> Vec<(Algo, AttrValue)> {
    let named = |&algo| (algo, puzzles::ui(app.link.puzzle).algo_name(app.locale, algo).into());
    app.link.rules().algos().iter().map(named).collect()
}

/// The second search, or the button that adds one.
pub(super) fn comparison(app: &App) -> Html {
    let Some(versus) = app.link.versus else { return compare_button(app, "quiet wide-only") };
    html! {
        <span class="joined">
            { select(text::second_algorithm(app.locale), &algos(app), versus, &app.restart(|link, algo| link.versus = Some(algo))) }
            { icon_button(Icon::Close, text::stop_comparing(app.locale), Some(app.restart(|link, ()| link.versus = None))) }
        </span>
    }
}

fn compare_button(app: &App, class: &'static str) -> Html {
    // A student's program is set against the plain search first, and a search that does not prune against itself.
    let rival = |link: &Link| {
        if link.replay.is_some() || link.pruned_keys() != link.search_keys {
            link.algo
        } else {
            puzzles::ui(link.puzzle).rival(link.algo)
        }
    };
    let begin = app.restart(move |link, ()| link.versus = Some(rival(link)));
    button(class, html! { <>{ icon(Icon::Plus) }{ text::compare(app.locale) }</> }, Some(begin))
}

/// `prefix` goes before each hook's name, to tell Compare's second search from the first.
pub fn counters(
    locale: Locale,
    snapshot: &Snapshot,
    puzzle: Puzzle,
    algo: Algo,
    prefix: &str,
) -> Html {
    let counters = snapshot.counters;
    let counter = |name: &str, value: u64, [one, many, zh]: [&'static str; 3]| {
        let noun = if locale.lang == Lang::Zh {
            zh
        } else if value == 1 {
            one
        } else {
            many
        };
        html! { <span>{ stat([prefix, name].concat(), value) }{ " " }{ noun }</span> }
    };
    let remark = puzzles::ui(puzzle).about_checks(locale, algo);
    let about = |remark: &str| {
        let summary = html! { <><span aria-hidden="true">{ "?" }</span><span class="unseen">{ text::about_checks(locale) }</span></> };
        menu("plain about", summary, html! { <p>{ remark }</p> })
    };
    html! {
        <div class="counters">
            <span class="row">{ counter("checks", counters.checks, text::CHECKS) }{ remark.map(about) }</span>
            { counter("placements", counters.placements, text::PLACEMENTS) }
            { counter("backtracks", counters.backtracks, ["backtrack", "backtracks", "次回溯"]) }
            { counter("solutions", counters.solutions, ["solution", "solutions", "个解"]) }
            if let Some(best) = snapshot.best {
                <span>{ text::best(locale) }{ stat([prefix, "best"].concat(), best) }</span>
            }
        </div>
    }
}
