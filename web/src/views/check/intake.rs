//! Text and files on their way in from the browser.

use super::draft;
use super::entry::Content;
use crate::browser::file_jobs::FileJobs;
use crate::browser::incoming::{self, Files};
use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::document;
use homework::{MAX_BYTES, Obstacle};
use js_sys::JsString;
use wasm_bindgen::prelude::*;
use web_sys::{ClipboardEvent, Event, HtmlTextAreaElement};
use yew::{Callback, NodeRef};

// `web_sys` returns a `String`, and reserves three bytes a character for it if any is Chinese.
#[wasm_bindgen]
extern "C" {
    type TextSource;
    #[wasm_bindgen(method, js_name = getData)]
    fn pasted(this: &TextSource, format: &str) -> Option<JsString>;
    #[wasm_bindgen(method, getter = data)]
    fn typed(this: &TextSource) -> Option<JsString>;

    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsString) -> Vec<u8>;
}

/// Stands in the box for a long paste until it has been folded.
const PASTE_MARK: &str = "\u{e000}";

pub enum Arrival {
    /// Each with its name.
    Files(Vec<(String, Content)>),
    /// What the box holds around a long text, and that text.
    LongPaste([String; 3]),
}

/// Why a file has no text.
#[derive(Clone, Copy)]
pub enum Refusal {
    Limit(Obstacle),
    Unreadable,
    /// A dropped folder that the browser would not list.
    Folder,
    /// It did not outlast a reload.
    Lost,
}

/// Catches files that are dropped anywhere on the page, and long text before the box lays it out.
pub fn listen(area: &NodeRef, arrive: &Callback<Arrival>) -> Vec<EventListener> {
    let listener = |kind: &'static str| {
        let (area, arrive) = (area.clone(), arrive.clone());
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&document(), kind, options, move |event| {
            if let Some(arrival) = catch(kind, event, area.cast()) {
                arrive.emit(arrival);
            }
        })
    };
    // Check stays mounted while another view is on show.
    let drops = incoming::listen_for_drops(".checker [type=file]", &arrive.reform(arrival));
    ["paste", "beforeinput"].map(listener).into_iter().chain(drops).collect()
}

fn catch(kind: &str, event: &Event, area: Option<HtmlTextAreaElement>) -> Option<Arrival> {
    let text = if kind == "paste" {
        let clipboard = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?;
        clipboard.unchecked_ref::<TextSource>().pasted("text/plain")?
    } else {
        event.unchecked_ref::<TextSource>().typed()?
    };
    let area = &area?;
    let text = String::from_utf8(TextEncoder::new().encode(&text)).ok()?;
    if !draft::is_long(&text) || event.target().as_ref() != Some(area) {
        return None;
    }
    area.set_range_text(PASTE_MARK).ok()?;
    event.prevent_default();
    let held = area.value();
    let (before, after) = held.split_once(PASTE_MARK)?;
    Some(Arrival::LongPaste([before.into(), text, after.into()]))
}

pub fn arrival(files: Files) -> Arrival {
    let with_content =
        |(name, file): (String, Option<_>)| (name, file.map_or(Content::Unlisted, Content::File));
    Arrival::Files(files.into_iter().map(with_content).collect())
}

pub fn read(decoder: &FileJobs, content: Content, done: Callback<Result<String, Refusal>>) {
    let file = match content {
        Content::File(file) if file.size() > MAX_BYTES as f64 => {
            return done.emit(Err(Refusal::Limit(Obstacle::TooLong)));
        }
        Content::File(file) => file,
        Content::Text(text) => return done.emit(Ok(text.to_string())),
        Content::Unlisted => return done.emit(Err(Refusal::Folder)),
        Content::Lost => return done.emit(Err(Refusal::Lost)),
    };
    let decoder = decoder.clone();
    let decode = move |bytes| match bytes {
        Some(bytes) => decoder.decode(bytes, done.reform(checked)),
        None => done.emit(Err(Refusal::Unreadable)),
    };
    incoming::read(&file, decode.into());
}

fn checked(text: Option<String>) -> Result<String, Refusal> {
    let text = text.ok_or(Refusal::Unreadable)?;
    if homework::is_binary(&text) { Err(Refusal::Limit(Obstacle::Binary)) } else { Ok(text) }
}
