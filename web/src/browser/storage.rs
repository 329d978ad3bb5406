//! `localStorage` and `sessionStorage`, which may be blocked or full.

use gloo_utils::window;

pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// False when storage is blocked or full.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
}

#[derive(Clone, Copy)]
pub enum BrowserStorage {
    Local,
    /// Lasts until the tab is closed.
    Session,
    /// Behaves as if it were blocked.
    Off,
}

impl BrowserStorage {
    fn storage(self) -> Option<web_sys::Storage> {
        match self {
            Self::Local => window().local_storage().ok()?,
            Self::Session => window().session_storage().ok()?,
            Self::Off => None,
        }
    }
}

impl Storage for BrowserStorage {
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
