//! The first stop of the Tab key, which leads straight to a view's main control.

use crate::browser::dom;
use crate::components::button;
use crate::link::View;
use gloo_utils::body;
use messages::{Locale, phrases};
use yew::prelude::*;

pub fn skip_link(locale: Locale, view: View) -> Html {
    let (label, selector) = match view {
        View::Play => (to_board(locale), ".play .stage :is([tabindex='0'], button)"),
        View::Watch => (to_step(locale), ".main-buttons .step"),
        View::Solutions => (to_solutions(locale), ".shelf [tabindex='0']"),
        View::Check => (to_work(locale), ".checker :is(textarea, .cm-content)"),
        View::Learn | View::Practice | View::Assignment => {
            (to_exercise(locale), ".exercise, .set-result, .assignment input")
        }
        View::Marks => return Html::default(),
    };
    let skip =
        move |()| dom::focus(dom::find_all(&body(), selector).into_iter().find(dom::is_shown));
    button("skip", label.into(), Some(skip.into()))
}

phrases! {
    to_board: "Skip to the board", "跳到棋盘";
    to_step: "Skip to the playback buttons", "跳到播放按钮";
    to_solutions: "Skip to the solutions", "跳到解的列表";
    to_work: "Skip to your work", "跳到作业输入框";
    to_exercise: "Skip to the exercise", "跳到练习";
}
