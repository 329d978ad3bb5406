//! Handing text and files to the reader.

use gloo_file::{Blob, ObjectUrl};
use gloo_timers::callback::Timeout;
use gloo_utils::{document, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::HtmlAnchorElement;
use yew::Callback;

const LONGEST_FILE_NAME: usize = 40;

pub fn download(name: &str, media_type: &str, bytes: &[u8]) {
    download_blob(name, Blob::new_with_options(bytes, Some(media_type)));
}

/// A sandbox drops a download without a word, so callers also offer the content another way.
pub fn download_blob(name: &str, blob: impl Into<Blob>) {
    let url = ObjectUrl::from(blob.into());
    let Ok(anchor) = document().create_element("a") else { return };
    let anchor: HtmlAnchorElement = anchor.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    // The browser reads the blob some time after the click.
    Timeout::new(60_000, move || drop(url)).forget();
}

/// Tells `done` whether the text reached the clipboard.
pub fn copy(text: &str, done: Callback<bool>) {
    let clipboard = window().navigator().clipboard();
    // Pages served over plain http have none.
    if clipboard.is_undefined() {
        return done.emit(false);
    }
    let written = JsFuture::from(clipboard.write_text(text));
    spawn_local(async move { done.emit(written.await.is_ok()) });
}

/// The title's letters and digits, which every system allows in a name.
pub fn name_from(title: &str) -> String {
    let words: Vec<&str> = title
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let name: String = words.join("-").chars().take(LONGEST_FILE_NAME).collect();
    if name.is_empty() { "backtrack-lab".to_owned() } else { name }
}
