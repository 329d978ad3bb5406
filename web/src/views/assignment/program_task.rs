//! What a programming task asks, with its input and its board.

use super::board_card::board_link;
use super::text;
use crate::components::rich;
use crate::puzzles;
use crate::views::practice::code_text;
use assignment::Board;
use homework::SetTask;
use messages::{Locale, plain, sentences};
use program::Language;
use yew::prelude::*;

pub fn statement(locale: Locale, task: &SetTask, languages: &[Language]) -> Html {
    let (ui, mut instance) = (puzzles::ui(task.puzzle), task.instance.clone());
    // The program is given a start even where the teacher chose none.
    instance.start = task.options().and_then(|options| options.task.start);
    let link = board_link(&Board { puzzle: task.puzzle, instance }, &[]);
    let print = text::print(locale, &text::asked(locale, task.asked));
    let wanted = sentences(
        locale,
        &[&plain(&ui.task(locale, &link.instance)), &print, &text::in_languages(locale, languages)],
    );
    html! {
        <div class="task-statement">
            <div>
                <p>{ rich(&wanted) }</p>
                <p class="note">{ sentences(locale, &[ui.program_terms(locale), text::may_skip_input(locale)]) }</p>
                <pre tabindex="0" role="group" aria-label={code_text::input(locale)}>{ task.puzzle.rules().program_input(&task.instance) }</pre>
            </div>
            <div class="stage" inert=true>{ ui.position_board(locale, &link, Callback::noop()) }</div>
        </div>
    }
}
