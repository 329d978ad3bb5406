//! Text and files on their way in from the browser.

use super::decoder::Decoder;
use super::entry::Content;
use super::{draft, folders};
use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::document;
use homework::{MAX_BYTES, Obstacle};
use js_sys::{JsString, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ClipboardEvent, DragEvent, Event, File, FileList, HtmlTextAreaElement};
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
    /// Chromium does not list a folder that is dropped on a page from a disk. It does list one that is chosen.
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
            if let Some(arrival) = catch(kind, event, area.cast(), &arrive) {
                arrive.emit(arrival);
            }
        })
    };
    ["dragover", "drop", "paste", "beforeinput"].map(listener).into()
}

/// A folder takes time to read, and so goes to `arrive_later`.
fn catch(
    kind: &str,
    event: &Event,
    area: Option<HtmlTextAreaElement>,
    arrive_later: &Callback<Arrival>,
) -> Option<Arrival> {
    // Check stays mounted while another view is on show.
    crate::browser::dom::find(&gloo_utils::body(), ".checker [type=file]")?;
    let text = match kind {
        "paste" => {
            let clipboard = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?;
            clipboard.unchecked_ref::<TextSource>().pasted("text/plain")?
        }
        "beforeinput" => event.unchecked_ref::<TextSource>().typed()?,
        _ => {
            let dragged = event.unchecked_ref::<DragEvent>().data_transfer()?;
            dragged.types().includes(&"Files".into(), 0).then(|| event.prevent_default())?;
            if kind != "drop" {
                return None;
            }
            let Some(entries) = folders::entries(&dragged) else {
                return Some(Arrival::Files(files(dragged.files())));
            };
            let arrive = arrive_later.clone();
            spawn_local(async move {
                let named = |(name, file): (String, Option<File>)| {
                    (name, file.map_or(Content::Unlisted, Content::File))
                };
                arrive.emit(Arrival::Files(
                    folders::files(entries).await.into_iter().map(named).collect(),
                ));
            });
            return None;
        }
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

pub fn files(list: Option<FileList>) -> Vec<(String, Content)> {
    let files = list.iter().flat_map(|list| (0..list.length()).filter_map(|index| list.get(index)));
    let mut by_name = Vec::new();
    for file in files {
        // A chosen folder's files are named as a dropped one's are.
        let path = js_sys::Reflect::get(&file, &"webkitRelativePath".into())
            .ok()
            .and_then(|path| path.as_string());
        let name = path.filter(|path| !path.is_empty()).unwrap_or_else(|| file.name());
        if !name.contains("/.") {
            by_name.push((name, Content::File(file)));
        }
    }
    by_name
}

pub fn read(decoder: &Decoder, content: Content, done: Callback<Result<String, Refusal>>) {
    let decoder = decoder.clone();
    spawn_local(async move {
        match content {
            Content::File(file) => match bytes_of(&file).await {
                Ok(bytes) => decoder.decode(bytes, done.reform(checked)),
                Err(why) => done.emit(Err(why)),
            },
            Content::Text(text) => done.emit(Ok(text.to_string())),
            Content::Unlisted => done.emit(Err(Refusal::Folder)),
            Content::Lost => done.emit(Err(Refusal::Lost)),
        }
    });
}

async fn bytes_of(file: &File) -> Result<Uint8Array, Refusal> {
    if file.size() > MAX_BYTES as f64 {
        return Err(Refusal::Limit(Obstacle::TooLong));
    }
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| Refusal::Unreadable)?;
    Ok(Uint8Array::new(&buffer))
}

fn checked(text: Option<String>) -> Result<String, Refusal> {
    let text = text.ok_or(Refusal::Unreadable)?;
    if homework::is_binary(&text) { Err(Refusal::Limit(Obstacle::Binary)) } else { Ok(text) }
}
