//! Small DOM helpers.

use gloo_timers::callback::Timeout;
use gloo_utils::document;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement, ResizeObserver};

/// The nearest element at or above the event's target that matches `selector`.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub fn number_attribute(element: &Element, name: &str) -> Option<u64> {
    element.get_attribute(name)?.parse().ok()
}

pub fn focus(element: Option<Element>) {
    if let Some(element) = element {
        element.unchecked_into::<HtmlElement>().focus().ok();
    }
}

/// Takes the focus off a control that got it from a click or a tap. The keyboard's focus stays.
pub fn drop_pointer_focus() {
    if let Some(element) = document().active_element()
        && matches!(element.matches(":focus-visible"), Ok(false))
    {
        element.unchecked_into::<HtmlElement>().blur().ok();
    }
}

/// Focuses the element with this id once the page has been redrawn.
pub fn focus_soon(id: String) {
    Timeout::new(0, move || focus(document().get_element_by_id(&id))).forget();
}

pub fn find(within: &Element, selector: &str) -> Option<Element> {
    within.query_selector(selector).ok()?
}

/// Setting one restyles the whole page, even to the value that it has.
pub fn set_root_attribute(name: &str, value: &str) {
    let root = gloo_utils::document_element();
    if root.get_attribute(name).as_deref() != Some(value) {
        root.set_attribute(name, value).ok();
    }
}

/// Calls back whenever the element's size changes, until dropped.
pub struct SizeWatcher {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn()>,
}

impl SizeWatcher {
    pub fn new(element: &Element, on_resize: Box<dyn Fn()>) -> Option<Self> {
        let callback = Closure::wrap(on_resize);
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).ok()?;
        observer.observe(element);
        Some(Self { observer, _callback: callback })
    }
}

impl Drop for SizeWatcher {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// Whether the end of the file, which holds the worker, is still on its way.
pub fn is_loading() -> bool {
    gloo_utils::document().ready_state() == "loading"
}
