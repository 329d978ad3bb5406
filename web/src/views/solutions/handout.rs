//! The print layout: the block of boards around the chosen one. It is made only while the page is
//! printed, whether by our button or by the browser's own command.

use super::blocks::BLOCK;
use super::{Input, Solutions, text};
use crate::components::rich;
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use gloo_utils::window;
use messages::Grouped;
use wasm_bindgen::prelude::*;
use web_sys::EventTarget;
use yew::prelude::*;

/// On a larger board, a path's step numbers would print too small to read.
const STEPS_UP_TO_SIDE: u16 = 12;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = EventTarget)]
    type MediaQuery;
    #[wasm_bindgen(js_name = matchMedia)]
    fn match_media(query: &str) -> MediaQuery;
    #[wasm_bindgen(method, getter)]
    fn matches(this: &MediaQuery) -> bool;
}

pub struct Printer {
    /// Between `beforeprint` and `afterprint`.
    pub is_preparing: bool,
    media: MediaQuery,
    _listeners: [EventListener; 3],
}

impl Printer {
    pub fn new(send: &Callback<Input>) -> Self {
        let listen = |target: &EventTarget, kind: &'static str, is_preparing: Option<bool>| {
            let send = send.clone();
            EventListener::new(target, kind, move |_| send.emit(Input::Printing(is_preparing)))
        };
        let media = match_media("print");
        let _listeners = [
            listen(&window(), "beforeprint", Some(true)),
            listen(&window(), "afterprint", Some(false)),
            listen(&media, "change", None),
        ];
        Self { is_preparing: false, media, _listeners }
    }
}

/// Not at once: the page cannot draw the handout from within the event that it is handling.
pub fn print() {
    Timeout::new(0, || _ = window().print()).forget();
}

impl Solutions {
    /// `None` while there is nothing to print.
    pub(super) fn handout_title(&self) -> Option<String> {
        let (first, count) =
            (self.chosen() / BLOCK * BLOCK, self.blocks.around(self.chosen()).len() as u64);
        (count > 0)
            .then(|| text::handout_title(self.app.locale, &*self.gallery, first, count, self.len()))
    }

    pub(super) fn handout(&self) -> Option<Html> {
        let is_printing = self.printer.is_preparing || self.printer.media.matches();
        if !is_printing {
            return None;
        }
        let title = self.handout_title()?;
        let (locale, size) = (self.app.locale, self.list.size);
        let side = size.rows.max(size.cols);
        let is_large = side > if self.app.link.method().by_hand().is_path() { 6 } else { 10 };
        let boards =
            self.blocks.around(self.chosen()).iter().zip(self.chosen() / BLOCK * BLOCK + 1..);
        Some(html! {
            <section class="handout" style={if is_large { "--across:4" } else { "--across:6" }}>
                <h2>{ title }</h2>
                <p>{ rich(&self.gallery.words(locale).scope) }</p>
                for (board, number) in boards {
                    <figure>
                        { self.drawing(board, side <= STEPS_UP_TO_SIDE) }
                        <b>{ Grouped(number).to_string() }</b>
                        { self.gallery.caption(locale, board).unwrap_or_default() }
                    </figure>
                }
            </section>
        })
    }
}
