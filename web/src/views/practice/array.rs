//! The array under an exercise's board.

use super::card::Sheet;
use super::{picture, text};
use crate::components::select;
use solver::Square;
use solver::exercise::Mistake;
use solver::puzzle_api::Kind;
use yew::prelude::*;

impl Sheet<'_> {
    /// The search's array, where the question is about it. With `on_pick` it can be edited.
    pub(super) fn array(&self, on_pick: Option<Callback<Square>>) -> Option<Html> {
        let Self { props, locale, task, answer, .. } = *self;
        let (method, n) = (task.method(), task.instance.size.rows);
        if method.is_path() || !task.exercise.kind.follows_search() {
            return None;
        }
        let shown = match props.attempt.is_right {
            Some(_) => picture::shown_answer(task, answer, self.shows_right()),
            None => answer.to_vec(),
        };
        let mut entries = task.board(&shown);
        if matches!(task.exercise.kind, Kind::Trace | Kind::Backup) {
            entries = method.array(task.instance.size, &entries);
        }
        let mistake = props.attempt.is_right.and(task.mistake(&shown));
        // The value `n` stands for an empty cell.
        let label =
            |value| if value == n { "–".to_owned() } else { locale.index(value).to_string() };
        let values: Vec<(u16, AttrValue)> =
            (0..=n).map(|value| (value, label(value).into())).collect();
        let cell = |index: u16| {
            let entry = entries.iter().map(|&at| method.upright(at)).find(|at| at.row == index);
            let (name, value) = (text::cell(locale, index), entry.map_or(n, |entry| entry.col));
            let content = match &on_pick {
                // Picking the entry that is there empties its cell.
                Some(pick) => {
                    let square = move |to| Square::new(index, if to == n { value } else { to });
                    let method = task.exercise.method;
                    select(
                        &name,
                        &values,
                        value,
                        &pick.reform(move |to| method.by_hand().upright(square(to))),
                    )
                }
                None => html! { <b>{ label(value) }</b> },
            };
            let is_wrong =
                matches!(mistake, Some(Mistake::Differs { index: at, .. }) if at == index);
            html! { <div class={is_wrong.then_some("conflict")}><span>{ name }</span>{ content }</div> }
        };
        Some(html! {
            <div class="array" role="group" aria-label={text::the_array(locale)} style={format!("--cols:{n}")}>
                { for (0..n).map(cell) }
            </div>
        })
    }
}
