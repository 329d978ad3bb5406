//! What an exercise asks, with every rule that is needed to answer it.

use super::text;
use crate::components::rich;
use crate::puzzles;
use messages::{Locale, phrases};
use solver::exercise::{Exercise, Task};
use yew::prelude::*;

pub fn question(locale: Locale, task: &Task) -> Html {
    let (exercise, puzzle) = (task.exercise, task.exercise.method.puzzle());
    let rules = exercise.kind.follows_search().then(|| {
        let (rule, diagram) = puzzles::on_grid(puzzle).rule(locale, exercise.method);
        (puzzles::ui(puzzle).algo_name(locale, task.method().algo()), rule, diagram)
    });
    laid_out(locale, exercise, &puzzles::on_grid(puzzle).prompt(locale, task), rules)
}

/// `rules` are an algorithm's name, its rule and a diagram.
pub fn laid_out(
    locale: Locale,
    exercise: Exercise,
    prompt: &str,
    rules: Option<(&str, &str, Html)>,
) -> Html {
    html! {
        <div class="exercise-question">
            <h2>{ text::title(locale, exercise) }</h2>
            <p data-say-first="">{ rich(prompt) }</p>
            if let Some((name, rule, diagram)) = rules {
                <div class="exercise-rules"><p>{ rich(&named_rule(locale, &name, &rule)) }</p>{ diagram }</div>
            }
        </div>
    }
}

phrases! {
    named_rule(name, rule): "**{name}.** {rule}", "**{name}：**{rule}";
}
