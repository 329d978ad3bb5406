//! Versioned records in the browser's storage. `docs/links.md` describes them.

use crate::link::{Reader, Writer};

const PREFIX: &str = "backtrack-lab:";
pub const VERSION: u64 = 1;

pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// False when storage is blocked or full.
    fn set(&self, key: &str, value: &str) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoreError {
    /// Damaged, or from a newer release. Such a record is never overwritten.
    Unreadable,
    Unavailable,
}

pub struct Store {
    storage: Box<dyn Storage>,
    /// Records that this page could not read.
    unreadable: Vec<String>,
}

impl Store {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, unreadable: Vec::new() }
    }

    pub fn load(
        &mut self,
        name: &str,
        read: &mut dyn FnMut(&mut Reader),
    ) -> Result<(), StoreError> {
        let Some(mut reader) = self.open(name)? else { return Ok(()) };
        read(&mut reader);
        if reader.bad.is_empty() {
            return Ok(());
        }
        self.unreadable.push(name.to_owned());
        Err(StoreError::Unreadable)
    }

    pub fn save(&self, name: &str, write: &dyn Fn(&mut Writer)) -> Result<(), StoreError> {
        // Another tab, of a newer release, may have written it since it was loaded.
        self.open(name)?;
        let mut writer = Writer::default();
        writer.put("v", &VERSION);
        write(&mut writer);
        let is_saved = self.storage.set(&[PREFIX, name].concat(), &writer.finish());
        if is_saved { Ok(()) } else { Err(StoreError::Unavailable) }
    }

    fn open(&self, name: &str) -> Result<Option<Reader>, StoreError> {
        let Some(text) = self.storage.get(&[PREFIX, name].concat()) else { return Ok(None) };
        let mut reader = Reader::new(&text);
        let is_known =
            reader.read("v") == Some(VERSION) && !self.unreadable.iter().any(|bad| bad == name);
        if is_known { Ok(Some(reader)) } else { Err(StoreError::Unreadable) }
    }
}
