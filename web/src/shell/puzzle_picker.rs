//! The header's menu of puzzles, each with a small picture.

use crate::browser::dom;
use crate::components::menu;
use crate::puzzles;
use crate::state::{Action, App};
use crate::views::names;
use solver::puzzles::Puzzle;
use yew::prelude::*;

pub fn puzzle_picker(app: &App) -> Html {
    let (locale, shown) = (app.locale, app.link.puzzle);
    let labelled = |puzzle: Puzzle| {
        html! {
            <>
                <svg viewBox="0 0 100 100" aria-hidden="true"><path fill-rule="evenodd" d={puzzles::ui(puzzle).emblem()} /></svg>
                { names::puzzle(locale, puzzle) }
            </>
        }
    };
    let entry = |&puzzle: &Puzzle| {
        let dispatch = app.dispatch.clone();
        let onclick = move |event: MouseEvent| {
            if let Some(menu) = dom::closest(&event, "details") {
                menu.remove_attribute("open").ok();
                dom::focus(dom::find(&menu, "summary"));
            }
            if puzzle != shown {
                dispatch.emit(Action::ChangePuzzle(puzzle));
            }
        };
        html! { <button type="button" aria-pressed={(puzzle == shown).to_string()} {onclick}>{ labelled(puzzle) }</button> }
    };
    let summary = html! { <><span class="unseen">{ names::puzzle_choice(locale) }{ " " }</span>{ labelled(shown) }</> };
    let body = html! { <div role="group" aria-label={names::puzzle_choice(locale)}>{ for Puzzle::ALL.iter().map(entry) }</div> };
    menu("puzzle-picker", summary, body)
}
