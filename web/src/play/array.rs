//! The one-dimensional array under the board, which can be typed into.

use super::game::Move;
use super::{text, typed};
use crate::browser::dom;
use crate::components::{ReformSome, input_text};
use messages::Voice;
use solver::Square;
use solver::queens::Conflict;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ArrayProps {
    pub n: u16,
    pub queens: Vec<Square>,
    pub fixed: Vec<Square>,
    pub voice: Voice,
    pub on_move: Callback<Move>,
}

#[component]
pub fn Array(props: &ArrayProps) -> Html {
    // A row's text while it is not yet a move: "1" may be on its way to "12".
    let draft = use_state(|| None::<(u16, String)>);
    let (n, voice) = (props.n, props.voice);
    let cell = |row: u16| {
        let queens = || props.queens.iter().filter(|queen| queen.row == row);
        let value = match &*draft {
            Some((drafted, text)) if *drafted == row => text.clone(),
            _ => queens()
                .map(|queen| voice.index(queen.col).to_string())
                .collect::<Vec<_>>()
                .join("/"),
        };
        let in_conflict =
            queens().any(|&a| props.queens.iter().any(|&b| Conflict::between(a, b).is_some()));
        let commit = {
            let (draft, on_move) = (draft.clone(), props.on_move.clone());
            Callback::from(move |text: String| {
                draft.set(None);
                on_move.emit(typed::array_entry(voice, n, row, &text));
            })
        };
        let oninput = {
            let (draft, commit) = (draft.clone(), commit.clone());
            move |event: InputEvent| {
                let text = input_text(&event);
                let may_grow = text
                    .parse::<u16>()
                    .is_ok_and(|number| (1..=voice.index(n - 1) / 10).contains(&number));
                if may_grow || event.is_composing() {
                    return draft.set(Some((row, text)));
                }
                commit.emit(text);
                select_text(&event);
            }
        };
        let has_draft = draft.as_ref().is_some_and(|(drafted, _)| *drafted == row);
        let onblur =
            commit.reform_some(move |event: FocusEvent| has_draft.then(|| input_text(&event)));
        html! {
            <label class={classes!(in_conflict.then_some("conflict"))}>
                <span>{ crate::components::text::array_cell(voice, row) }</span>
                <input
                    {value}
                    {oninput}
                    {onblur}
                    onfocus={|event: FocusEvent| select_text(&event)}
                    onkeydown={advance}
                    readonly={props.fixed.iter().any(|queen| queen.row == row)}
                    inputmode="numeric"
                    autocomplete="off"
                />
            </label>
        }
    };
    html! {
        <div class="array" role="group" aria-label={text::array(voice)} style={format!("--cols:{n}")}>
            { for (0..n).map(cell) }
        </div>
    }
}

/// Leaves the text selected, so that the next digit replaces it.
fn select_text(event: &Event) {
    event.target_unchecked_into::<HtmlInputElement>().select();
}

/// Space, a comma or Enter goes on to the next row, so a whole array can be typed in one go.
fn advance(event: KeyboardEvent) {
    if matches!(event.key().as_str(), " " | "," | "Enter") && !event.is_composing() {
        event.prevent_default();
        let next = dom::closest(&event, "label").and_then(|label| label.next_element_sibling());
        let input = event.target_unchecked_into::<HtmlInputElement>();
        input.blur().ok();
        dom::focus(next.and_then(|label| dom::find(&label, "input")).or(Some(input.into())));
    }
}
