//! When the focused control goes away, the focus moves to what is left of its surroundings.

use crate::browser::dom;
use crate::state::WAY_BACK_ID;
use gloo_timers::callback::Timeout;
use gloo_utils::{body, document};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use web_sys::{Element, Event};

/// Long enough for a view that knows a better place to put the focus there first.
const DELAY_MS: u32 = 30;
const SURROUNDINGS: &str = "section, dialog, header, .card, .toolbar, .transport, main";

#[derive(Default)]
pub struct Keeper {
    /// The element that last had the focus, and all that held it then.
    ancestry: RefCell<Vec<Element>>,
    is_check_due: Cell<bool>,
}

impl Keeper {
    pub fn notice(self: &Rc<Self>, event: &Event) {
        if event.type_() == "focusin" {
            self.ancestry.replace(dom::target(event).map(dom::ancestry).unwrap_or_default());
        } else {
            self.check_soon();
        }
    }

    pub fn check_soon(self: &Rc<Self>) {
        if !self.is_check_due.replace(true) {
            let keeper = self.clone();
            Timeout::new(DELAY_MS, move || keeper.check()).forget();
        }
    }

    fn check(&self) {
        self.is_check_due.set(false);
        let ancestry = self.ancestry.borrow().clone();
        let Some((focused, around)) = ancestry.split_first() else { return };
        let has_moved_on = document()
            .active_element()
            .is_some_and(|active| active != *focused && active != *body());
        // An embed must not take the focus from its host.
        if has_moved_on || !document().has_focus().unwrap_or(false) || dom::is_shown(focused) {
            return;
        }
        let is_refuge = |element: &&Element| {
            element.matches(SURROUNDINGS).unwrap_or(false) && dom::is_shown(element)
        };
        match around.iter().find(is_refuge) {
            Some(refuge) if refuge.tag_name() != "MAIN" => dom::focus_container(refuge),
            // The whole view has changed, so its top is scrolled into sight.
            _ => dom::focus(
                document().get_element_by_id(WAY_BACK_ID).or(dom::find(&body(), "main h1")),
            ),
        }
    }
}
