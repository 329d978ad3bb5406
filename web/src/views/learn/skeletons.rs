//! Any two puzzles' programs side by side, with the four parts that they share marked.

use crate::components::listing::coloured;
use crate::components::{segmented, select};
use crate::link::Link;
use crate::puzzles;
use crate::state::ViewProps;
use listings::{Language, Line};
use messages::phrases;
use solver::puzzles::Puzzle;
use yew::prelude::*;

#[component]
pub fn Skeletons(ViewProps { app }: &ViewProps) -> Html {
    let (locale, language) = (app.locale, app.settings.code.unwrap_or_default());
    let pair = use_state(|| [Puzzle::default(), app.link.puzzle]);
    let names: Vec<(Puzzle, AttrValue)> =
        Puzzle::ALL.iter().map(|&it| (it, puzzles::ui(it).name(locale).into())).collect();
    let side = |(place, name): (usize, &str)| {
        let (link, pair) = (Link::new(pair[place]), pair.clone());
        let listing = puzzles::ui(link.puzzle).listing(&link.setup(link.algo), language, locale);
        let search: Vec<&Line> = listing.lines[listing.core]
            .iter()
            .take_while(|line| !line.text().is_empty())
            .filter(|line| !line.is_counting())
            .collect();
        let indent =
            search.first().map_or(0, |first| first.text().len() - first.text().trim_start().len());
        let line = |line: &&Line| {
            let token = |(index, (token, text)): (usize, &(_, String))| {
                coloured(*token, &text[if index == 0 { indent } else { 0 }..])
            };
            let part = line.part(locale).map(|part| (part + 1).to_string());
            html! { <div data-part={part}><code>{ for line.tokens.iter().enumerate().map(token) }</code></div> }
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
    let languages = Language::ALL.map(|language| (language, language.name().into()));
    html! {
        <div class="card skeletons">
            { segmented(crate::views::watch::text::language(locale), &languages, language, &app.prefer(|settings| &mut settings.code)) }
            { for [first(locale), second(locale)].into_iter().enumerate().map(side) }
        </div>
    }
}

phrases! {
    first: "First puzzle", "第一个问题";
    second: "Second puzzle", "第二个问题";
}
