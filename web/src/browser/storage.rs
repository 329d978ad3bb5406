//! `localStorage`, which may be blocked or full.

use crate::app::Storage;
use gloo_utils::window;

pub struct LocalStorage {
    /// Off, it behaves as if it were blocked.
    pub is_on: bool,
}

impl LocalStorage {
    fn storage(&self) -> Option<web_sys::Storage> {
        self.is_on.then(window)?.local_storage().ok()?
    }
}

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.storage()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.storage().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }
}
