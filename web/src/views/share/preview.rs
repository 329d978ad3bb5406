//! The live preview: this very page in a sandboxed frame, driven as a host page would drive it.

use super::text;
use crate::components::segmented;
use crate::host::build_in;
use crate::host::wire::{self, Incoming};
use crate::link::Link;
use gloo_events::EventListener;
use gloo_utils::window;
use messages::Locale;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Window};
use yew::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The page as it was before it started. Set up by `loader.js`.
    #[wasm_bindgen(js_namespace = backtrackLab)]
    pub fn source(with_programs: bool) -> String;
}

pub struct Preview {
    pub height: u64,
    /// The step on show in Watch.
    pub step: u64,
    is_phone: bool,
    is_ready: bool,
    /// What the frame was last given.
    shown: Option<Link>,
    frame: NodeRef,
    send: Callback<News>,
    _listener: EventListener,
}

pub enum News {
    Message(Incoming),
    Phone(bool),
}

impl Preview {
    pub fn new(send: Callback<News>) -> Self {
        let frame = NodeRef::default();
        let (sender, forward) = (frame.clone(), send.clone());
        let listener = EventListener::new(&window(), "message", move |event| {
            if let Some(message) = Incoming::sent_by(&window_of(&sender), event) {
                forward.emit(News::Message(message));
            }
        });
        let (is_phone, is_ready) = (false, false);
        Self {
            height: 700,
            step: 0,
            is_phone,
            is_ready,
            shown: None,
            frame,
            send,
            _listener: listener,
        }
    }

    pub fn is_new(&self) -> bool {
        self.shown.is_none()
    }

    /// Gives whether the dialog must be drawn again.
    pub fn receive(&mut self, news: News) -> bool {
        match news {
            News::Phone(is_phone) => self.is_phone = is_phone,
            News::Message(message) => match message.text("subject").as_deref() {
                Some(wire::READY) => self.is_ready = true,
                Some(wire::RESIZE) => self.height = message.count("height").unwrap_or(self.height),
                Some(wire::PLAYBACK) => self.step = message.count("step").unwrap_or_default(),
                _ => return false,
            },
        }
        true
    }

    /// Without a usable activity, the last one stays on show.
    pub fn show(&mut self, activity: Option<Link>) {
        let Some(frame) = self.frame.cast::<Element>() else { return };
        if self.is_new() {
            let link =
                activity.unwrap_or_else(|| Link { embed: true, ..Link::new(Default::default()) });
            frame.set_attribute("srcdoc", &build_in(&source(true), &link, false)).ok();
            self.shown = Some(link);
        } else if let Some(link) =
            activity.filter(|link| self.is_ready && self.shown.as_ref() != Some(link))
        {
            wire::post(&window_of(&self.frame), wire::OPEN, &[("link", link.write().into())]);
            self.shown = Some(link);
        }
    }

    pub fn view(&self, locale: Locale) -> Html {
        let widths = [(false, text::column(locale).into()), (true, text::phone(locale).into())];
        html! {
            <>
                { segmented(text::preview_width(locale), &widths, self.is_phone, &self.send.reform(News::Phone)) }
                <iframe
                    ref={&self.frame}
                    title={text::preview(locale)}
                    sandbox="allow-scripts"
                    width={if self.is_phone { "360" } else { "600" }}
                    height={self.height.to_string()}
                />
            </>
        }
    }
}

fn window_of(frame: &NodeRef) -> Window {
    wire::field(&frame.get().into(), "contentWindow").unchecked_into()
}
