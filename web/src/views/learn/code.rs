//! A lesson's code, in the reader's programming language.

use crate::components::listing::coloured;
use crate::components::segmented;
use crate::link::Link;
use crate::puzzles;
use crate::state::App;
use crate::views::watch::text;
use listings::{Language, Line, Token};
use yew::prelude::*;

/// One function of the listing that Watch shows for this link.
pub fn function(app: &App, link: &Link, index: usize) -> Vec<Line> {
    let language = app.settings.code.unwrap_or_default();
    let listing = puzzles::ui(link.puzzle)
        .listing(&link.setup(link.algo), language, app.locale)
        .without_counters();
    listings::without_margin(listing.functions().nth(index).unwrap_or_default())
}

pub fn written(app: &App, [python, curly]: [&str; 2]) -> Html {
    let language = app.settings.code.unwrap_or_default();
    let code = if language == Language::Python { python } else { curly };
    figure(app, code.lines().map(|line| listings::tokens(line, language)).collect())
}

pub fn figure(app: &App, lines: Vec<Vec<(Token, String)>>) -> Html {
    let line = |tokens: &Vec<(Token, String)>| html! { <>for (token, text) in tokens { { coloured(*token, text) } }{ "\n" }</> };
    html! {
        <div class="lesson-code">
            { language_choice(app) }
            <pre class="listing" tabindex="0"><code>{ for lines.iter().map(line) }</code></pre>
        </div>
    }
}

pub fn language_choice(app: &App) -> Html {
    let languages = Language::ALL.map(|language| (language, language.name().into()));
    let change = app.prefer(|settings| &mut settings.code);
    segmented(
        text::language(app.locale),
        &languages,
        app.settings.code.unwrap_or_default(),
        &change,
    )
}
