//! Any two puzzles' programs side by side, with the four parts that they share marked.

use super::code;
use crate::components::listing::coloured;
use crate::components::select;
use crate::link::Link;
use crate::puzzles;
use crate::state::ViewProps;
use listings::Line;
use messages::phrases;
use solver::puzzles::Puzzle;
use yew::prelude::*;

#[component]
pub fn Skeletons(ViewProps { app }: &ViewProps) -> Html {
    let locale = app.locale;
    let pair = use_state(|| [Puzzle::default(), app.link.puzzle]);
    let names: Vec<(Puzzle, AttrValue)> =
        Puzzle::ALL.iter().map(|&it| (it, puzzles::ui(it).name(locale).into())).collect();
    let side = |(place, name): (usize, &str)| {
        let (link, pair) = (Link::new(pair[place]), pair.clone());
        let search = code::function(app, &link, 0);
        let line = |line: &Line| {
            let part = line.part(locale).map(|part| (part + 1).to_string());
            html! { <div data-part={part}><code>{ for line.tokens.iter().map(|(token, text)| coloured(*token, text)) }</code></div> }
        };
        let change = Callback::from(move |puzzle| {
            let mut changed = *pair;
            changed[place] = puzzle;
            pair.set(changed);
        });
        html! {
            <div>
                { select(name, &names, link.puzzle, &change) }
                <div class="listing" tabindex="0" role="group" aria-label={puzzles::ui(link.puzzle).name(locale)}>{ for search.iter().map(line) }</div>
            </div>
        }
    };
    html! {
        <div class="card skeletons">
            { code::language_choice(app) }
            { for [first(locale), second(locale)].into_iter().enumerate().map(side) }
        </div>
    }
}

phrases! {
    first: "First puzzle", "第一个问题";
    second: "Second puzzle", "第二个问题";
}
