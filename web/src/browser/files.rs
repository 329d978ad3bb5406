//! Handing text and files to the reader.

use gloo_timers::callback::Timeout;
use gloo_utils::{document, window};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, Url};
use yew::Callback;

pub fn download(name: &str, media_type: &str, bytes: &[u8]) {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let parts = Array::of1(&Uint8Array::from(bytes));
    if let Ok(blob) = Blob::new_with_u8_array_sequence_and_options(&parts, &options) {
        download_blob(name, &blob);
    }
}

/// A sandbox drops a download without a word, so callers also offer the content another way.
pub fn download_blob(name: &str, blob: &Blob) {
    let (Ok(url), Ok(anchor)) =
        (Url::create_object_url_with_blob(blob), document().create_element("a"))
    else {
        return;
    };
    let anchor: HtmlAnchorElement = anchor.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    // The browser reads the blob some time after the click.
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&url))).forget();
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
