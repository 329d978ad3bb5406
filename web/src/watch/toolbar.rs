//! The choices that name a search, and its counters.

use super::knight::{self, move_order};
use super::text;
use crate::components::{
    Icon, board_choices, button, checkbox, field, icon, icon_button, menu, select, stat,
};
use crate::link::{Algo, Link, Lock, Puzzle};
use crate::state::App;
use messages::{Lang, Voice};
use solver::Square;
use solver::queens::Algorithm;
use solver::search::{Counters, Goal, Target};
use yew::prelude::*;

pub fn choices(app: &App) -> Html {
    let (link, voice) = (&app.link, app.voice);
    let algos: Vec<(Algo, AttrValue)> = link
        .puzzle
        .algos()
        .into_iter()
        .map(|algo| (algo, text::algo(voice, algo).into()))
        .collect();
    let goals = [
        (Goal::First, text::first_solution(voice).into()),
        (Goal::All, text::all_solutions(voice).into()),
    ];
    let compare = match link.versus {
        Some(versus) => html! {
            <span class="joined">
                { select(text::second_algorithm(voice), &algos, versus, &restart(app, |link, algo| link.versus = Some(algo))) }
                { icon_button(Icon::Close, text::stop_comparing(voice), Some(restart(app, |link, ()| link.versus = None))) }
            </span>
        },
        None => compare_button(app, "quiet wide-only"),
    };
    // A lone start square is no position to continue from: the start menu already covers it.
    let has_position = !link.position.is_empty() && link.position.path.len() != 1;
    let has_start = link.puzzle == Puzzle::Knight && !(has_position && link.from_position);
    let board = board_choices(app, if has_start { start_fields(app) } else { Html::default() });
    if !link.allows(Lock::Algo) {
        let name = link.versus.is_none().then(|| text::algo(voice, link.algo));
        return html! { <>{ board }<b>{ name }</b></> };
    }
    html! {
        <>
            { board }
            { select(text::goal(voice), &goals, link.goal, &restart(app, |link, goal| link.goal = goal)) }
            { select(text::algorithm(voice), &algos, link.algo, &restart(app, |link, algo| link.algo = algo)) }
            { compare }
            if link.algo == Algo::Custom || link.versus == Some(Algo::Custom) {
                { move_order(app) }
            }
            if has_position {
                { checkbox(text::from_my_position(voice), link.from_position, restart(app, |link, on| link.from_position = on)) }
            }
        </>
    }
}

pub fn compare_button(app: &App, class: &'static str) -> Html {
    let begin = restart(app, |link, ()| link.versus = Some(rival(link.algo)));
    button(class, html! { <>{ icon(Icon::Plus) }{ text::compare(app.voice) }</> }, Some(begin))
}

/// A change that makes it another search, which opens at its start.
pub fn restart<T: 'static>(app: &App, edit: impl Fn(&mut Link, T) + 'static) -> Callback<T> {
    app.edit(move |link, value| {
        edit(link, value);
        link.at = Target::Step(0);
    })
}

pub fn set_start(link: &mut Link, start: Square) {
    (link.start, link.from_position) = (Some(start), false);
}

/// The comparison that teaches most.
fn rival(algo: Algo) -> Algo {
    match algo {
        Algo::Queens(Algorithm::Brute) => Algo::Queens(Algorithm::Scan),
        Algo::Queens(_) => Algo::Queens(Algorithm::Brute),
        Algo::Warnsdorff => Algo::Clockwise,
        _ => Algo::Warnsdorff,
    }
}

fn start_fields(app: &App) -> Html {
    let (voice, size, start) = (app.voice, app.link.size, app.link.first_square());
    let move_to = restart(app, set_start);
    let axis = |name, length: u16, value, change: Callback<u16>| {
        let indices: Vec<(u16, AttrValue)> =
            (0..length).map(|index| (index, voice.index(index).to_string().into())).collect();
        field(name, select(name, &indices, value, &change))
    };
    html! {
        <div class="row">
            { axis(knight::text::start_row(voice), size.rows, start.row, move_to.reform(move |row| Square { row, ..start })) }
            { axis(knight::text::start_column(voice), size.cols, start.col, move_to.reform(move |col| Square { col, ..start })) }
        </div>
    }
}

/// `prefix` goes before each hook's name, to tell Compare's second search from the first.
pub fn counters(voice: Voice, counters: Counters, algo: Algo, prefix: &str) -> Html {
    let counter = |name: &str, value: u64, [one, many, zh]: [&'static str; 3]| {
        let noun = if voice.lang == Lang::Zh {
            zh
        } else if value == 1 {
            one
        } else {
            many
        };
        html! { <span>{ stat([prefix, name].concat(), value) }{ " " }{ noun }</span> }
    };
    let remark = match algo {
        Algo::Queens(Algorithm::Flags) => Some(text::flags_checks(voice)),
        Algo::Queens(Algorithm::Brute) => Some(text::brute_checks(voice)),
        Algo::Queens(Algorithm::Bits) => Some(text::bits_checks(voice)),
        Algo::Queens(_) => None,
        _ => Some(text::knight_checks(voice)),
    };
    let about = |remark: &str| {
        let summary = html! { <><span aria-hidden="true">{ "?" }</span><span class="unseen">{ text::about_checks(voice) }</span></> };
        menu("plain about", summary, html! { <p>{ remark }</p> })
    };
    html! {
        <div class="counters">
            <span class="row">{ counter("checks", counters.checks, text::CHECKS) }{ remark.map(about) }</span>
            { counter("placements", counters.placements, text::PLACEMENTS) }
            { counter("backtracks", counters.backtracks, ["backtrack", "backtracks", "次回溯"]) }
            { counter("solutions", counters.solutions, ["solution", "solutions", "个解"]) }
        </div>
    }
}
