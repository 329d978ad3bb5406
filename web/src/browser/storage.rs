//! `localStorage`, which may be blocked or full.

use gloo_utils::window;

pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// False when storage is blocked or full.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
}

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

    fn remove(&self, key: &str) {
        if let Some(storage) = self.storage() {
            storage.remove_item(key).ok();
        }
    }
}
