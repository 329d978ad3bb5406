//! Passes a clicker's keys on to the host, when the embed has no use for them.

use super::parent::Parent;
use crate::browser::dom;
use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::{body, document_element, window};
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement, KeyboardEvent};

pub fn listen(parent: Rc<Parent>) -> [EventListener; 2] {
    // Looked up before the page hears the key, since by then a menu has closed.
    let has_use = Rc::new(Cell::new(false));
    let noted = has_use.clone();
    let capture = EventListenerOptions::run_in_capture_phase();
    let before = EventListener::new_with_options(&window(), "keydown", capture, move |event| {
        noted.set(event.dyn_ref().is_none_or(is_for_the_embed));
    });
    let after = EventListener::new(&window(), "keydown", move |event| {
        if !has_use.get() && !event.default_prevented() {
            parent.tell_key(event.unchecked_ref());
        }
    });
    [before, after]
}

fn is_for_the_embed(event: &KeyboardEvent) -> bool {
    let is_in = |selector| dom::closest(event, selector).is_some();
    if event.ctrl_key() || event.meta_key() || event.alt_key() || event.is_composing() {
        return true;
    }
    let around = dom::target(event).map(dom::ancestry).unwrap_or_default();
    match event.key().as_str() {
        // In the editor, Escape frees the Tab key.
        "Escape" => {
            is_in(".editor") || dom::find(&body(), ".menu[open], .more, dialog[open]").is_some()
        }
        "PageDown" => is_in("textarea") || around.iter().any(|it| can_move(it, true)),
        "PageUp" => is_in("textarea") || around.iter().any(|it| can_move(it, false)),
        _ => true,
    }
}

/// Whether a slider or a scrolling box has further to go.
fn can_move(element: &Element, is_down: bool) -> bool {
    if let Some(input) = element.dyn_ref::<HtmlInputElement>() {
        let end = if is_down { input.min() } else { input.max() };
        return input.type_() == "range" && input.value() != end;
    }
    let style = window().get_computed_style(element).ok().flatten();
    let overflow = style.and_then(|style| style.get_property_value("overflow-y").ok());
    let scrolls = *element == document_element() || overflow.as_deref() == Some("auto");
    let below = element.scroll_height() - element.client_height() - element.scroll_top();
    scrolls && if is_down { below > 1 } else { element.scroll_top() > 0 }
}
