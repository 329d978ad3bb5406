//! Text and files on their way in from the browser, and the copy that outlasts a reload.

use super::draft::{self, MOST_BYTES};
use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::{document, window};
use homework::{MAX_BYTES, Obstacle};
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    ClipboardEvent, DragEvent, Event, File, FileList, HtmlTextAreaElement, InputEvent, TextDecoder,
};
use yew::{Callback, NodeRef};

/// In the tab's session storage, so that the next student at a shared computer does not find it.
const KEPT_TEXT: &str = "backtrack-lab:check-text:v1";
const MOST_KEPT: usize = 24 * MOST_BYTES;
/// Stands in the box for a long paste until it has been folded.
const PASTE_MARK: &str = "\u{e000}";

pub enum Arrival {
    Files(Vec<File>),
    /// What the box holds around a long text, and that text.
    LongPaste([String; 3]),
}

/// Why a file has no text: a limit, or `None` where the browser could not read it.
pub type Refusal = Option<Obstacle>;

/// Catches files that are dropped anywhere on the page, and long text before the box lays it out.
pub fn listen(area: &NodeRef, arrive: &Callback<Arrival>) -> Vec<EventListener> {
    let listener = |kind: &'static str| {
        let (area, arrive) = (area.clone(), arrive.clone());
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&document(), kind, options, move |event| {
            if let Some(arrival) = area.cast().and_then(|area| catch(kind, event, &area)) {
                arrive.emit(arrival);
            }
        })
    };
    ["dragover", "drop", "paste", "beforeinput"].map(listener).into()
}

fn catch(kind: &str, event: &Event, area: &HtmlTextAreaElement) -> Option<Arrival> {
    let text = match kind {
        "paste" => {
            event.unchecked_ref::<ClipboardEvent>().clipboard_data()?.get_data("text/plain").ok()?
        }
        "beforeinput" => event.unchecked_ref::<InputEvent>().data()?,
        _ => {
            let dragged = event.unchecked_ref::<DragEvent>().data_transfer()?;
            dragged.types().includes(&"Files".into(), 0).then(|| event.prevent_default())?;
            return (kind == "drop").then(|| Arrival::Files(files(dragged.files())));
        }
    };
    if !draft::is_long(&text) || event.target().as_ref() != Some(area) {
        return None;
    }
    area.set_range_text(PASTE_MARK).ok()?;
    event.prevent_default();
    let held = area.value();
    let (before, after) = held.split_once(PASTE_MARK)?;
    Some(Arrival::LongPaste([before.into(), text, after.into()]))
}

pub fn files(list: Option<FileList>) -> Vec<File> {
    list.iter().flat_map(|list| (0..list.length()).filter_map(|index| list.get(index))).collect()
}

pub fn read(file: File, done: Callback<Result<String, Refusal>>) {
    spawn_local(async move { done.emit(text_of(&file).await) });
}

async fn text_of(file: &File) -> Result<String, Refusal> {
    if file.size() > MAX_BYTES as f64 {
        return Err(Some(Obstacle::TooLong));
    }
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| None)?;
    let encoding = homework::encoding_of(&Uint8Array::new(&buffer).to_vec());
    let decoder = TextDecoder::new_with_label(encoding).map_err(|_| None)?;
    let text = decoder.decode_with_buffer_source(buffer.unchecked_ref()).map_err(|_| None)?;
    if homework::is_binary(&text) { Err(Some(Obstacle::Binary)) } else { Ok(text) }
}

pub fn kept_text() -> Option<String> {
    window().session_storage().ok()??.get_item(KEPT_TEXT).ok()?
}

/// Whether the text will outlast a reload.
pub fn keep(text: &str) -> bool {
    let Ok(Some(storage)) = window().session_storage() else { return false };
    let is_kept = text.len() <= MOST_KEPT && storage.set_item(KEPT_TEXT, text).is_ok();
    if !is_kept {
        storage.remove_item(KEPT_TEXT).ok();
    }
    is_kept
}
