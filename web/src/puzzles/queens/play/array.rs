//! The one-dimensional array under the board, which can be typed into.

use super::game::Move;
use super::text;
use super::typing::{Cell, Reaction, Typing};
use crate::browser::dom;
use crate::components::input_text;
use messages::Locale;
use solver::Square;
use solver::puzzles::queens::Conflict;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ArrayProps {
    pub n: u16,
    pub queens: Vec<Square>,
    pub fixed: Vec<Square>,
    pub locale: Locale,
    pub on_move: Callback<Move>,
}

#[component]
pub fn Array(props: &ArrayProps) -> Html {
    let (typing, redraw) = (use_mut_ref(Typing::default), use_force_update());
    let (n, locale) = (props.n, props.locale);
    let cell = |row: u16| {
        let queens = || props.queens.iter().filter(|queen| queen.row == row);
        let is_fixed = props.fixed.iter().any(|queen| queen.row == row);
        let cell = Cell { locale, n, row, columns: queens().map(|queen| queen.col).collect() };
        let value = if is_fixed { cell.text() } else { typing.borrow().shown_in(&cell) };
        let in_conflict =
            queens().any(|&a| props.queens.iter().any(|&b| Conflict::between(a, b).is_some()));
        let react = {
            let (redraw, on_move) = (redraw.clone(), props.on_move.clone());
            move |event: &Event, reaction: Reaction| {
                for next in reaction.moves {
                    on_move.emit(next);
                }
                redraw.force_update();
                if reaction.goes_on {
                    focus_next(event);
                }
            }
        };
        let onkeydown = {
            let (typing, cell) = (typing.clone(), cell.clone());
            move |event: KeyboardEvent| {
                let key = event.key();
                if key == "Enter" && !event.is_composing() {
                    focus_next(&event);
                } else if is_fixed && key.chars().count() == 1 {
                    // A read-only cell has no input events, and a whole array is typed across it.
                    let reaction = typing.borrow_mut().key(&cell, &key, false);
                    if reaction.goes_on {
                        event.prevent_default();
                        focus_next(&event);
                    }
                }
            }
        };
        let oninput = {
            let (typing, cell, react) = (typing.clone(), cell.clone(), react.clone());
            move |event: InputEvent| {
                let text = input_text(&event);
                let reaction = match event.data() {
                    _ if event.is_composing() => typing.borrow_mut().compose(&cell, text),
                    Some(key) if key.chars().count() == 1 => {
                        typing.borrow_mut().key(&cell, &key, text == key)
                    }
                    _ => typing.borrow_mut().replace(&cell, &text),
                };
                react(&event, reaction);
            }
        };
        let onblur = {
            let typing = typing.clone();
            move |event: FocusEvent| {
                let reaction = typing.borrow_mut().leave(&cell);
                if !is_fixed {
                    react(&event, reaction);
                }
            }
        };
        html! {
            <label class={classes!(in_conflict.then_some("conflict"))}>
                <span>{ crate::components::text::array_cell(locale, row) }</span>
                <input
                    {value}
                    {oninput}
                    {onblur}
                    onfocus={|event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select()}
                    {onkeydown}
                    readonly={is_fixed}
                    inputmode="numeric"
                    autocomplete="off"
                />
            </label>
        }
    };
    html! {
        <div class="array" role="group" aria-label={text::array(locale)} style={format!("--cols:{n}")}>
            { for (0..n).map(cell) }
        </div>
    }
}

/// The last cell is left too, so that what was typed in it counts.
fn focus_next(event: &Event) {
    let next = dom::closest(event, "label").and_then(|label| label.next_element_sibling());
    let input = event.target_unchecked_into::<HtmlInputElement>();
    input.blur().ok();
    dom::focus(next.and_then(|label| dom::find(&label, "input")).or(Some(input.into())));
}
