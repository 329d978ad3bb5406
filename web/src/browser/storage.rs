//! `localStorage`, which may be blocked or full.

use crate::app::Storage;
use gloo_utils::window;

pub struct LocalStorage;

fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        storage().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }
}
