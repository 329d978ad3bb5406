//! Small DOM helpers.

use gloo_timers::callback::Timeout;
use gloo_utils::document;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, FocusOptions, HtmlElement, ResizeObserver, Window};

/// The nearest element at or above the event's target that matches `selector`.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    target(event)?.closest(selector).ok()?
}

pub fn number_attribute(element: &Element, name: &str) -> Option<u64> {
    element.get_attribute(name)?.parse().ok()
}

pub fn focus(element: Option<Element>) {
    if let Some(element) = element {
        element.unchecked_into::<HtmlElement>().focus().ok();
    }
}

/// Passes the focus from a control that got it from a click or a tap to the section around it.
/// The keyboard's focus stays.
pub fn release_pointer_focus() {
    if let Some(element) = document().active_element()
        && matches!(element.matches(":focus-visible"), Ok(false))
        && let Ok(Some(section)) = element.closest("section")
    {
        focus_container(&section);
    }
}

/// Focuses something that is no control, without scrolling or drawing a ring round it.
pub fn focus_container(element: &Element) {
    if !element.has_attribute("tabindex") {
        element.set_attribute("tabindex", "-1").ok();
        element.set_attribute("data-container", "").ok();
    }
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    element.unchecked_ref::<HtmlElement>().focus_with_options(&options).ok();
}

/// False for an element that is removed, or hidden by a style or a closed menu.
pub fn is_shown(element: &Element) -> bool {
    let is_folded_away = element.matches("details:not([open]) > :not(summary) *").unwrap_or(false);
    element.get_bounding_client_rect().height() > 0.0 && !is_folded_away
}

/// The element, and then everything that holds it.
pub fn ancestry(element: Element) -> Vec<Element> {
    std::iter::successors(Some(element), |inner| inner.parent_element()).collect()
}

pub fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

/// Focuses the element with this id once the page has been redrawn.
pub fn focus_soon(id: String) {
    Timeout::new(0, move || focus(document().get_element_by_id(&id))).forget();
}

pub fn find(within: &Element, selector: &str) -> Option<Element> {
    within.query_selector(selector).ok()?
}

pub fn find_all(within: &Element, selector: &str) -> Vec<Element> {
    let Ok(found) = within.query_selector_all(selector) else { return Vec::new() };
    (0..found.length()).filter_map(|index| Some(found.get(index)?.unchecked_into())).collect()
}

/// `None` for a page that is not in a frame.
pub fn parent_window() -> Option<Window> {
    let own = gloo_utils::window();
    own.parent().ok()?.filter(|parent| *parent != own)
}

pub fn matches_media(query: &str) -> bool {
    gloo_utils::window().match_media(query).ok().flatten().is_some_and(|query| query.matches())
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
