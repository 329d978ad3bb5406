//! The one live region that answers the reader's actions. It waits until the answer is whole.

use super::message::Message;
use crate::browser::dom;
use gloo_timers::callback::Timeout;
use gloo_utils::{body, document};
use js_sys::Date;
use std::cell::RefCell;
use std::rc::Rc;
use web_sys::{Element, Event};

/// A message is whole once it has stayed the same for this long.
const STEADY_MS: u32 = 100;
const PAUSE_IN_TYPING_MS: f64 = 900.0;
/// After this, a part that is still being worked out follows by itself.
const PATIENCE_MS: f64 = 2000.0;
/// Old words are removed, or they would be met again at the end of the page.
const LINGER_MS: u32 = 7000;

pub struct Speaker {
    region: Element,
    hearing: RefCell<Hearing>,
}

#[derive(Default)]
struct Hearing {
    /// The control last used, and all that held it then. Empty until the reader acts.
    ancestry: Vec<Element>,
    acted_at: f64,
    typed_at: f64,
    /// What the reader knows of that control's figure.
    known: Message,
    /// What it said at the last look.
    seen: Option<Message>,
    is_look_due: bool,
    clearing: Option<Timeout>,
}

impl Speaker {
    pub fn new() -> Rc<Self> {
        let region = document().create_element("div").expect("div is an element's name");
        for (name, value) in [("id", "speech"), ("class", "unseen"), ("aria-live", "polite")] {
            region.set_attribute(name, value).ok();
        }
        body().append_child(&region).ok();
        Rc::new(Self { region, hearing: RefCell::default() })
    }

    /// Hears an event before the page does.
    pub fn notice(self: &Rc<Self>, event: &Event) {
        let kind = event.type_();
        if matches!(kind.as_str(), "focusin" | "resize") {
            return;
        }
        let mut hearing = self.hearing.borrow_mut();
        let ancestry = dom::ancestry(dom::target(event).unwrap_or(body().into()));
        // While an answer is on its way, the reader knows no more than before.
        if !hearing.is_look_due {
            hearing.known = Message::of_figure(&ancestry);
        }
        hearing.ancestry = ancestry;
        hearing.acted_at = Date::now();
        let fields = "textarea, .cm-content, input:not([type=checkbox], [type=range])";
        if kind != "keydown" || dom::closest(event, fields).is_none() {
            hearing.typed_at = 0.0;
        }
        if kind == "input" && dom::closest(event, fields).is_some() {
            hearing.typed_at = hearing.acted_at;
        }
        drop(hearing);
        self.listen_soon();
    }

    pub fn listen_soon(self: &Rc<Self>) {
        let mut hearing = self.hearing.borrow_mut();
        if !hearing.ancestry.is_empty() && !std::mem::replace(&mut hearing.is_look_due, true) {
            let speaker = self.clone();
            Timeout::new(STEADY_MS, move || speaker.look()).forget();
        }
    }

    fn look(self: &Rc<Self>) {
        let mut hearing = self.hearing.borrow_mut();
        hearing.is_look_due = false;
        let (message, now) = (Message::of_figure(&hearing.ancestry), Date::now());
        let is_steady = hearing.seen.replace(message.clone()).as_ref() == Some(&message);
        let is_awaited = message.is_busy && now < hearing.acted_at + PATIENCE_MS;
        if !is_steady || is_awaited || now < hearing.typed_at + PAUSE_IN_TYPING_MS {
            drop(hearing);
            return self.listen_soon();
        }
        let news = message.news_since(&hearing.known);
        hearing.known = message;
        if !news.is_empty() {
            self.region.set_text_content(Some(&news));
            let region = self.region.clone();
            hearing.clearing = Some(Timeout::new(LINGER_MS, move || region.set_text_content(None)));
        }
    }
}
