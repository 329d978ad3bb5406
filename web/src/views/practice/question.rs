//! What an exercise asks, with every rule that is needed to answer it.

use super::text;
use crate::components::rich;
use crate::puzzles;
use messages::{Locale, phrases};
use solver::exercise::Task;
use yew::prelude::*;

pub fn question(locale: Locale, task: &Task) -> Html {
    let (exercise, ui) = (task.exercise, puzzles::ui(task.exercise.method.puzzle()));
    let rules = exercise.kind.follows_search().then(|| {
        let name = ui.algo_name(locale, task.method().algo());
        let (rule, diagram) = ui.rule(locale, exercise.method);
        html! { <div class="exercise-rules"><p>{ rich(&named_rule(locale, &name, &rule)) }</p>{ diagram }</div> }
    });
    html! {
        <div class="exercise-question">
            <h2>{ text::title(locale, exercise) }</h2>
            <p>{ rich(&ui.prompt(locale, task)) }</p>
            { rules }
        </div>
    }
}

phrases! {
    named_rule(name, rule): "**{name}.** {rule}", "**{name}：**{rule}";
}
