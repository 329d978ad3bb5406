//! Whether anyone can see the page.

use gloo_events::EventListener;
use gloo_utils::{body, document};
use js_sys::Array;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{IntersectionObserver, IntersectionObserverEntry};
use yew::Callback;

pub struct Sight {
    /// False for an embed that is scrolled away or folded up, and until the browser has said.
    is_on_screen: Rc<Cell<bool>>,
    observer: Option<IntersectionObserver>,
    _on_crossing: Closure<dyn Fn(Array)>,
    _on_hiding: EventListener,
}

impl Sight {
    pub fn new(on_change: Callback<()>) -> Self {
        let is_on_screen = Rc::new(Cell::new(false));
        let (shared, changed) = (is_on_screen.clone(), on_change.clone());
        let on_crossing = Closure::<dyn Fn(Array)>::new(move |entries: Array| {
            let latest: IntersectionObserverEntry = entries.at(-1).unchecked_into();
            shared.set(latest.is_intersecting());
            changed.emit(());
        });
        let observer = IntersectionObserver::new(on_crossing.as_ref().unchecked_ref()).ok();
        if let Some(observer) = &observer {
            observer.observe(&body());
        }
        let on_hiding =
            EventListener::new(&document(), "visibilitychange", move |_| on_change.emit(()));
        Self { is_on_screen, observer, _on_crossing: on_crossing, _on_hiding: on_hiding }
    }

    pub fn is_on_screen(&self) -> bool {
        self.is_on_screen.get()
    }

    pub fn is_seen(&self) -> bool {
        self.is_on_screen.get() && !document().hidden()
    }
}

impl Drop for Sight {
    fn drop(&mut self) {
        if let Some(observer) = &self.observer {
            observer.disconnect();
        }
    }
}
