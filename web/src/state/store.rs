//! Versioned records in the browser's storage. `docs/links.md` describes them.

use crate::browser::storage::{BrowserStorage, Storage};
use solver::keys::{Reader, Writer};
use std::rc::Rc;

const PREFIX: &str = "backtrack-lab:";
pub const VERSION: u64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreError {
    /// Damaged, or from a newer release. Such a record is never overwritten.
    Unreadable,
    Unavailable,
}

pub struct Store {
    /// `None` once the store is closed.
    storage: Option<Rc<dyn Storage>>,
    /// Records that this page could not read.
    unreadable: Vec<String>,
    /// Records that did not exist before this page wrote them.
    created: Vec<String>,
    /// Whether any other record was read. On a shared computer it may be someone else's.
    pub has_read_earlier_records: bool,
    /// What went wrong since this was last emptied.
    pub errors: Vec<StoreError>,
}

impl Store {
    pub fn new(storage: Rc<dyn Storage>) -> Self {
        Self {
            storage: Some(storage),
            unreadable: Vec::new(),
            created: Vec::new(),
            has_read_earlier_records: false,
            errors: Vec::new(),
        }
    }

    pub fn in_browser(storage: BrowserStorage) -> Self {
        Self::new(Rc::new(storage))
    }

    /// `None` if there is no such record, or if it cannot be read.
    pub fn load<T>(&mut self, name: &str, read: impl FnOnce(&mut Reader) -> T) -> Option<T> {
        let mut reader = self.open(name).ok()??;
        let value = read(&mut reader);
        if !reader.bad.is_empty() {
            self.unreadable.push(name.to_owned());
            self.errors.push(StoreError::Unreadable);
            return None;
        }
        if !self.created.iter().any(|created| created == name) {
            self.has_read_earlier_records = true;
        }
        Some(value)
    }

    /// Gives whether the record was written.
    pub fn save(&mut self, name: &str, write: &dyn Fn(&mut Writer)) -> bool {
        let Some(storage) = self.storage.clone() else { return false };
        // Another tab, of a newer release, may have written it since it was loaded.
        let Ok(earlier) = self.open(name) else { return false };
        let mut writer = Writer::default();
        writer.put("v", &VERSION);
        write(&mut writer);
        if !storage.set(&key(name), &writer.finish()) {
            self.errors.push(StoreError::Unavailable);
            return false;
        }
        if earlier.is_none() {
            self.created.push(name.to_owned());
        }
        true
    }

    /// Takes back the records that this page created, and reads and writes no more.
    pub fn close(&mut self) {
        if let Some(storage) = self.storage.take() {
            for name in &self.created {
                storage.remove(&key(name));
            }
        }
        self.has_read_earlier_records = false;
    }

    fn open(&mut self, name: &str) -> Result<Option<Reader>, StoreError> {
        let Some(storage) = &self.storage else { return Ok(None) };
        let Some(text) = storage.get(&key(name)) else { return Ok(None) };
        let mut reader = Reader::new(&text);
        if reader.read("v") != Some(VERSION) || self.unreadable.iter().any(|bad| bad == name) {
            self.errors.push(StoreError::Unreadable);
            return Err(StoreError::Unreadable);
        }
        Ok(Some(reader))
    }
}

fn key(name: &str) -> String {
    [PREFIX, name].concat()
}
