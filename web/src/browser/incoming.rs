//! Files that the reader drops or chooses.

use super::{dom, folders};
use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::{body, document};
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DragEvent, Event, File, FileList};
use yew::Callback;

/// Each with its path. `None` is a folder that the browser would not list: Chromium does not list one that is
/// dropped on a page from a disk. It does list one that is chosen.
pub type Files = Vec<(String, Option<File>)>;

/// Catches files that are dropped anywhere on the page, while an element matches `selector`.
pub fn listen_for_drops(selector: &'static str, arrive: &Callback<Files>) -> [EventListener; 2] {
    ["dragover", "drop"].map(|kind| {
        let (arrive, options) = (arrive.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(&document(), kind, options, move |event| {
            if dom::find(&body(), selector).is_some() {
                catch(event, arrive.clone());
            }
        })
    })
}

fn catch(event: &Event, arrive: Callback<Files>) {
    let dragged = event.unchecked_ref::<DragEvent>().data_transfer();
    let Some(dragged) = dragged.filter(|dragged| dragged.types().includes(&"Files".into(), 0))
    else {
        return;
    };
    event.prevent_default();
    if event.type_() != "drop" {
        return;
    }
    match folders::entries(&dragged) {
        Some(entries) => spawn_local(async move { arrive.emit(folders::files(entries).await) }),
        None => arrive.emit(listed(dragged.files())),
    }
}

pub fn listed(list: Option<FileList>) -> Files {
    let files = list.iter().flat_map(|list| (0..list.length()).filter_map(|index| list.get(index)));
    let mut by_name = Vec::new();
    for file in files {
        // A chosen folder's files are named as a dropped one's are.
        let path = js_sys::Reflect::get(&file, &"webkitRelativePath".into())
            .ok()
            .and_then(|path| path.as_string());
        let name = path.filter(|path| !path.is_empty()).unwrap_or_else(|| file.name());
        if !name.contains("/.") {
            by_name.push((name, Some(file)));
        }
    }
    by_name
}

/// `done` gets `None` if the file cannot be read.
pub fn read(file: &File, done: Callback<Option<Uint8Array>>) {
    let buffer = JsFuture::from(file.array_buffer());
    spawn_local(async move { done.emit(buffer.await.ok().map(|buffer| Uint8Array::new(&buffer))) });
}
