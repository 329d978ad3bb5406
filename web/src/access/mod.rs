//! The page for someone who cannot see it: the focus is never lost, and each action is answered
//! in one spoken message. Both follow the document itself, so that no view can forget them.

mod focus;
mod message;
mod speech;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::{body, window};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{MutationObserver, MutationObserverInit};

/// Starts both, for as long as the page is open.
pub fn start() {
    let (keeper, speaker) = (Rc::new(focus::Keeper::default()), speech::Speaker::new());
    let capture = EventListenerOptions::run_in_capture_phase();
    for kind in ["focusin", "pointerdown", "click", "keydown", "input", "resize"] {
        let (keeper, speaker) = (keeper.clone(), speaker.clone());
        EventListener::new_with_options(&window(), kind, capture, move |event| {
            keeper.notice(event);
            speaker.notice(event);
        })
        .forget();
    }
    let on_change = Closure::<dyn Fn()>::new(move || {
        keeper.check_soon();
        speaker.listen_soon();
    });
    let options = MutationObserverInit::new();
    options.set_subtree(true);
    options.set_child_list(true);
    options.set_character_data(true);
    if let Ok(observer) = MutationObserver::new(on_change.into_js_value().unchecked_ref()) {
        observer.observe_with_options(&body(), &options).ok();
    }
}
